import { MAX_SEATS, seedField } from '#schemas/map.ts';
import { messages, say } from '#schemas/message.ts';
import { error, inFile, isError, type Problem } from '#schemas/problem.ts';
import { parameterFields } from '#schemas/rule-preset.ts';
import { checkPlacement } from '../map/check-placement.ts';
import { Findings } from '../map/findings.ts';
import { groundOf } from '../map/ground.ts';
import { checkCommand } from '../presets/check-command.ts';
import { checkParameters } from '../presets/check-parameters.ts';
import { checkShape } from '../shape.ts';
import { checkTerrainSet } from '../terrain/check.ts';
import { checkUnitSet } from '../units/check.ts';
import { checkSetsTogether } from '../units/cross-check.ts';
import { checkPlayable } from '../units/playable.ts';
import { commandOf } from './command/doctrines.ts';
import type { GameSetup } from './setup.ts';

const text = messages('game.setup', {
  /** Game setup refuses to start. */
  seats: 'A game has from 2 to {max} seats, not {count}.',
  /** Game setup refuses to start. */
  endless: 'The Horizon is off, so this game might never end.',
  /** Game setup refuses to start. {seat} counts from 1. */
  noCity: 'Seat {seat} has no city.',
  /** Game setup refuses to start. {tile} is a tile's number. */
  notCity: 'Seat {seat} is given tile {tile}, where there is no city.',
  /** Game setup refuses to start. */
  taken: 'Seat {seat} is given {name}, which another seat already has.',
  /** Game setup refuses to start. A Seat, with a capital S, is a seat's capital city. */
  capital: 'The Seat of seat {seat} is not one of its cities.',
  /** Game setup refuses to start. */
  known: 'What seat {seat} knows is for a map of another size.',
  /** Game setup refuses to start. */
  fewCities: 'The map has {count, plural, one {# city} other {# cities}}, but its seats need {needed}.',
});

function checkSeats({ seats, map, parameters }: GameSetup): Problem[] {
  const count = seats.length;
  if (count < 2 || count > MAX_SEATS) return [error('GR-240', '/seats', say(text.seats, { count, max: MAX_SEATS }))];
  const problems: Problem[] = [];
  const isAuthored = seats.some(({ cities }) => cities);
  const needed = count * parameters['generation.startCities'];
  if (!isAuthored && map.cities.length < needed) {
    problems.push(error('GR-1560', '/map', say(text.fewCities, { count: map.cities.length, needed })));
  }
  const names = new Map(map.cities.map(({ tile, name }) => [tile, name]));
  const given = new Set<number>();
  seats.forEach(({ cities = [], capital, command, known, ...limits }, index) => {
    const at = `/seats/${index}`;
    const seat = index + 1;
    const refuse = (member: string, message: keyof typeof text, args = {}) =>
      problems.push(error('MOD-780', `${at}/${member}`, say(text[message], { seat, ...args })));
    if (isAuthored && cities.length === 0) refuse('cities', 'noCity');
    for (const tile of cities) {
      if (!names.has(tile)) refuse('cities', 'notCity', { tile });
      else if (given.has(tile)) refuse('cities', 'taken', { name: names.get(tile) });
      given.add(tile);
    }
    if (capital !== undefined && !cities.includes(capital)) refuse('capital', 'capital');
    if (known && known.length !== map.width * map.height) refuse('known', 'known');
    for (const name of ['industryCap', 'startingWorks'] as const) {
      if (limits[name] === undefined) continue;
      problems.push(...checkShape(parameterFields[`economy.${name}`], limits[name], {}, `${at}/${name}`));
    }
    if (command) problems.push(...under(`${at}/command`, checkCommand(commandOf(command))));
  });
  return problems;
}

/** A part's errors, with pointers from the setup. Their one-click repairs were for the part's own file. */
const under = (pointer: string, problems: readonly Problem[]) =>
  inFile('', problems.filter(isError)).map(({ fix, ...problem }) => ({
    ...problem,
    pointer: pointer + problem.pointer,
  }));

/** All that would refuse a game, and warnings about sets that cannot be played through. The map must be well formed. */
export function checkSetup(setup: GameSetup): Problem[] {
  const { unitSet, terrainSet, map, parameters } = setup;
  const inSets = [...under('/unitSet', checkUnitSet(unitSet)), ...under('/terrainSet', checkTerrainSet(terrainSet))];
  if (inSets.length > 0) return inSets;
  const findings = new Findings(map);
  checkPlacement(map, groundOf(terrainSet, map.palette), findings);
  const isEndless = parameters['victory.horizon.enabled'] !== 1;
  return [
    ...checkShape(seedField, setup.seed, {}, '/seed'),
    ...checkSetsTogether(unitSet, terrainSet),
    ...under('/map', findings.problems),
    ...checkParameters(parameters, terrainSet, '/parameters'),
    ...(isEndless ? [error('VC-090', '/parameters/victory.horizon.enabled', text.endless)] : []),
    ...checkSeats(setup),
    ...checkPlayable(unitSet.units),
  ];
}
