import { messages, say, type Message } from '#schemas/message.ts';
import { error, warning, type Problem } from '#schemas/problem.ts';
import { pointOf, type Size } from './grid.ts';

const text = messages('map.findings', {
  /** A problem on one tile. {x} and {y} are its column and row, and {problem} is a whole sentence. */
  at: 'At {x}, {y}: {problem}',
  /** Stands for the problems that a long list leaves out. */
  more: '{count, plural, one {# more place breaks} other {# more places break}} this rule.',
});

/** `draft` is a warning while the map is edited, and an error when it is published. */
export type Weight = 'error' | 'draft' | 'warning';

/** One slip of a brush can break a rule on a million tiles. */
const LISTED_FOR_EACH_RULE = 20;

/** Gathers a map's problems. It lists the first few under each rule, and counts the rest. */
export class Findings {
  readonly #listed: Problem[] = [];
  readonly #tallies = new Map<string, { first: Problem; count: number }>();

  constructor(private readonly size: Size) {}

  add(weight: Weight, pointer: string, { rule, message }: { rule: string; message: Message }, tile?: number): void {
    const key = weight + rule;
    const tally = this.#tallies.get(key);
    if (tally && ++tally.count > LISTED_FOR_EACH_RULE) return;
    const placed = tile === undefined ? message : say(text.at, { ...pointOf(this.size, tile), problem: message });
    const details = {
      ...(tile !== undefined && { tile }),
      ...(weight === 'draft' && { blocksPublish: true as const }),
    };
    const problem = (weight === 'error' ? error : warning)(rule, pointer, placed, details);
    this.#listed.push(problem);
    if (!tally) this.#tallies.set(key, { first: problem, count: 1 });
  }

  get problems(): Problem[] {
    const long = [...this.#tallies.values()].filter(({ count }) => count > LISTED_FOR_EACH_RULE);
    const rest = long.map(({ first: { tile, ...first }, count }) => ({
      ...first,
      message: say(text.more, { count: count - LISTED_FOR_EACH_RULE }),
    }));
    return [...this.#listed, ...rest];
  }
}
