import { messages, say, verbatim, type Message } from '#schemas/message.ts';
import { openStream, shuffled } from '../random/stream.ts';

const text = messages('drawnName', {
  /** The name of a unit, player or game that has no pool of names, as in "3rd Rifles". */
  ordinal: '{number, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} {kind}',
  /** A name that is used again because its pool ran out, as in "Resolute 2". */
  again: '{name} {round}',
});

/**
 * Gives the name of the `index`th thing of a kind, counted from 0: from its pool in an order that the seed fixes, or
 * without a pool by its ordinal (MOD-480). It draws from a stream of its own, so names never change a game.
 */
export function namer(
  pool: readonly string[],
  kind: string | Message,
  seed: bigint | string,
): (index: number) => Message {
  const names = shuffled(openStream(seed, 'names'), pool);
  return (index) => {
    if (names.length === 0) return say(text.ordinal, { number: index + 1, kind });
    const [name, round] = [names[index % names.length]!, Math.floor(index / names.length) + 1];
    return round === 1 ? verbatim(name) : say(text.again, { name, round });
  };
}
