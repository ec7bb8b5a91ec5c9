import type { City } from '#schemas/map.ts';
import { messages, say } from '#schemas/message.ts';
import type { ScenarioLayer } from '#schemas/scenario.ts';
import type { Findings } from '../map/findings.ts';
import type { Size } from '../map/grid.ts';

const text = messages('scenario.references', {
  /** A mistake in a scenario's file. */
  notCity: '{seat} is given tile {tile}, where there is no city.',
  /** A mistake in a scenario's file. */
  heldTwice: '{seat} is given the city on tile {tile}, which is held already.',
  /** A mistake in a scenario's file. A Seat, with a capital S, is a seat's capital city. */
  capital: 'The Seat of {seat} must be one of its cities.',
  /** A mistake in a scenario's file. */
  known: 'The known tiles of {seat} must be runs of 0 and 1 that cover all {tiles} tiles.',
  /** A mistake in a scenario's file. {unit} is an id. */
  noSeat: 'This {unit} is given to seat {seat}, but the seats are numbered from 0 to {last}.',
  /** A mistake in a scenario's file. */
  offMap: 'This {unit} is on tile {tile}, but the map has {tiles} tiles.',
  /** A mistake in a scenario's file. */
  carrier: 'The carrier of this {unit} must be another unit on the same tile, which is not cargo itself.',
});

function coversExactly(runs: readonly number[], tiles: number): boolean {
  const isSound = runs.length % 2 === 0 && runs.every((entry, index) => (index % 2 === 0 ? entry <= 1 : entry > 0));
  return isSound && runs.reduce((sum, entry, index) => sum + (index % 2) * entry, 0) === tiles;
}

/** Whether each tile, seat and carrier that a well-shaped scenario names is there. */
export function checkScenarioReferences(
  { seats, units, cities, width, height }: ScenarioLayer & Size & { readonly cities: readonly City[] },
  findings: Findings,
): void {
  const report = (rule: string, pointer: string, message: keyof typeof text, args: Record<string, string | number>) =>
    findings.add('error', pointer, { rule, message: say(text[message], args) });
  const tiles = width * height;
  const sites = new Set(cities.map(({ tile }) => tile));
  const held = new Set<number>();
  seats.forEach(({ name: seat, cities: own, capital, known }, index) => {
    own.forEach((tile, position) => {
      const fault = !sites.has(tile) ? 'notCity' : held.has(tile) ? 'heldTwice' : undefined;
      if (fault) report('MOD-780', `/seats/${index}/cities/${position}`, fault, { seat, tile });
      held.add(tile);
    });
    if (capital === null ? own.length > 0 : !own.includes(capital))
      report('MOD-770', `/seats/${index}/capital`, 'capital', { seat });
    if (known && !coversExactly(known, tiles)) report('MOD-810', `/seats/${index}/known`, 'known', { seat, tiles });
  });
  units.forEach(({ type: unit, seat, tile, carrier }, index) => {
    const at = `/units/${index}`;
    if (seat >= seats.length) report('MOD-770', `${at}/seat`, 'noSeat', { unit, seat, last: seats.length - 1 });
    if (tile >= tiles) report('GR-140', `${at}/tile`, 'offMap', { unit, tile, tiles });
    if (carrier !== undefined && (units[carrier]?.tile !== tile || units[carrier].carrier !== undefined))
      report('US-310', `${at}/carrier`, 'carrier', { unit });
  });
}
