import { messages } from '#schemas/message.ts';
import { warning, type Problem } from '#schemas/problem.ts';
import type { Unit } from '#schemas/unit.ts';
import { meetsRequirements, type BuildSite } from './industry.ts';
import { canCarry, hasFlag } from './traits.ts';

const text = messages('playable', {
  /** A warning about a whole unit set. */
  nothingAtStart: 'No unit can be built where a seat may start: in an inland city with no traits, at Industry 1.',
  /** A warning about a whole unit set. */
  noCapture: 'No unit has the Capture flag, so no city can ever be taken.',
  /** A warning about a whole unit set. */
  noOrder:
    'No unit has the Garrison or Administer flag, so a city taken from a rival stays in unrest and makes nothing.',
  /** A warning about a whole unit set. */
  landlocked:
    'No unit with the Capture flag can cross water: no ship or aircraft can carry one, and none can paradrop.',
});

const start: BuildSite = { class: 'city', industry: 1, integration: 100, coastal: false, traits: [] };

/** The shortest jump that clears one tile of water. */
const shortestCrossing = 2;

function canCrossWater(takers: readonly Unit[], units: readonly Unit[]): boolean {
  const jumps = (unit: Unit) => hasFlag(unit, 'paradrop') && (unit.capabilities?.dropRange ?? 0) >= shortestCrossing;
  const smallest = takers.reduce((least, unit) => (unit.slots < least.slots ? unit : least));
  const travels = (unit: Unit) => unit.domain !== 'land' && unit.move > 0 && !hasFlag(unit, 'garrisonOnly');
  return takers.some(jumps) || units.some((unit) => travels(unit) && canCarry(unit, smallest));
}

/** The ways in which a game with these units could not be played through. Game setup shows them too. */
export function checkPlayable(units: readonly Unit[]): Problem[] {
  const takers = units.filter((unit) => hasFlag(unit, 'capture'));
  const faults = [
    !units.some((unit) => meetsRequirements(unit, start)) && text.nothingAtStart,
    takers.length === 0 && text.noCapture,
    !units.some((unit) => hasFlag(unit, 'garrison') || hasFlag(unit, 'administer')) && text.noOrder,
    takers.length > 0 && !canCrossWater(takers, units) && text.landlocked,
  ];
  return faults.flatMap((message) => (message ? [warning('US-800', '/units', message)] : []));
}
