import { messages, say } from '#schemas/message.ts';
import { isError, warning, type Problem } from '#schemas/problem.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import type { UnitSet } from '#schemas/unit-set.ts';
import { startGame } from '../game/start.ts';
import { checkGeography } from '../map/check-map.ts';
import { Findings } from '../map/findings.ts';
import { layerParameters, termsOf } from '../presets/parameters.ts';
import { forcesOf, parametersOf, type FlatScenario } from './setup.ts';
import { tryPlacing } from './trial.ts';

const text = messages('scenario.check', {
  /** A seat of a scenario cannot start. */
  noCity: '{seat} holds no city. Give it one with the Seat tool.',
  /** Two seats of a scenario cannot be told apart. */
  sameColours: '{seat} has the same colours as {other}.',
  /** A seat's Charter has no effect. */
  chartersOff: '{seat} has a Charter, but this scenario does not turn Charters on.',
  /** Button of a one-click repair. */
  openCharters: 'Deal open Charters',
  /** A count at the top of a scenario's file disagrees with its list. */
  seatCount: 'seatCount is {stated}, but the scenario has {count} seats.',
  /** Button of a one-click repair. */
  correct: 'Change it to {count}',
});

/** A warning while the scenario is edited, and an error when it is published (MOD-800). */
export const beforePublishing = (problem: Problem): Problem => ({
  ...problem,
  severity: 'warning',
  blocksPublish: true,
});

function checkSeats({ seats, seatCount }: FlatScenario & { seatCount: number }, hasCharters: boolean): Problem[] {
  const problems = seats.flatMap(({ name: seat, cities, charter, background, foreground }, index) => {
    const at = `/seats/${index}`;
    const twin = seats
      .slice(0, index)
      .find((other) => other.background === background && other.foreground === foreground);
    const fix = { label: text.openCharters, changes: [{ pointer: '/parameters/victory.charterMode', value: 1 }] };
    return [
      cities.length === 0 && beforePublishing(warning('MOD-780', `${at}/cities`, say(text.noCity, { seat }))),
      twin && warning('MOD-780', `${at}/background`, say(text.sameColours, { seat, other: twin.name })),
      charter && !hasCharters && warning('MOD-1110', `${at}/charter`, say(text.chartersOff, { seat }), { fix }),
    ].flatMap((problem) => problem || []);
  });
  const count = seats.length;
  if (seatCount === count) return problems;
  const fix = { label: say(text.correct, { count }), changes: [{ pointer: '/seatCount', value: count }] };
  const miscount = warning('MOD-810', '/seatCount', say(text.seatCount, { stated: seatCount, count }), { fix });
  return [beforePublishing(miscount), ...problems];
}

/** The linter points into a Terms preset. */
function parameterAt(pointer: string): string {
  const [first, track, name = 'enabled'] = pointer.split('/').slice(2);
  return `/parameters/victory.${first === 'tracks' ? `${track}.${name}` : first}`;
}

/** What game setup says of the parameters and the Terms, with these seats on this map. */
function aboutTerms(atSetup: readonly Problem[]): Problem[] {
  return atSetup.flatMap((problem) => {
    const { pointer } = problem;
    if (!/^\/(parameters|terms)\//.test(pointer)) return [];
    const placed = pointer.startsWith('/terms') ? { ...problem, pointer: parameterAt(pointer) } : problem;
    return isError(placed) ? beforePublishing(placed) : placed;
  });
}

/** MOD-800, for a scenario whose structure is sound. Without both of its sets, only what does not depend on them. */
export function checkScenario(
  map: FlatScenario & { readonly seatCount: number },
  terrainSet: TerrainSet | undefined,
  unitSet: UnitSet | undefined,
): Problem[] {
  const findings = new Findings(map);
  checkGeography(map, terrainSet, findings);
  const { values: parameters } = layerParameters({ scenario: parametersOf(map) });
  const problems = [...findings.problems, ...checkSeats(map, termsOf(parameters).charterMode !== 'off')];
  if (!terrainSet || !unitSet || problems.some(isError)) return problems;
  const board = { map, terrainSet, unitSet, ...forcesOf(map) };
  const { omitted, problems: ofUnits } = tryPlacing(board);
  const leftOut = new Set([...omitted.keys()].map((index) => `/units/${index}`));
  return [
    ...problems,
    ...ofUnits.map((problem) => (leftOut.has(problem.pointer) ? beforePublishing(problem) : problem)),
    ...aboutTerms(startGame({ ...board, units: [], parameters, seed: '0' }).problems),
  ];
}
