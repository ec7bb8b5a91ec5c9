import { isError, warning, type Problem } from '#schemas/problem.ts';
import { capturedIntegration } from '#schemas/unit.ts';
import type { Starts } from '../map/game-map.ts';
import { startsFor } from '../map/starts.ts';
import { termsOf } from '../presets/parameters.ts';
import { openStream, shuffled, streamNames } from '../random/stream.ts';
import { factsOfGame, type SetupFacts } from '../terms/facts.ts';
import { lintTerms } from '../terms/lint.ts';
import { chart, freeSenses, refreshVision } from './board/vision.ts';
import { isCoastalTile, worldOf, type World } from './board/world.ts';
import { checkSetup } from './check-setup.ts';
import { commandOf, noCommand } from './command/doctrines.ts';
import { FULL_INTEGRATION } from './economy/production.ts';
import { updateSupply } from './economy/reckoning.ts';
import { placeUnits } from './placing.ts';
import type { GameSetup } from './setup.ts';
import { NONE, type Game, type GameCity, type GameSeat } from './state.ts';
import { dealGoals } from './victory/goals.ts';
import { measure } from './victory/seal.ts';

function newSeat(setup: GameSetup, index: number, capital: number): GameSeat {
  const { map, parameters } = setup;
  const { command = noCommand, industryCap, startingWorks } = setup.seats[index]!;
  const watch = new Uint8Array(map.width * map.height);
  const free = freeSenses({ setup });
  return {
    index,
    alive: true,
    resigning: false,
    capital,
    industryCap: industryCap ?? parameters['economy.industryCap'],
    grant: 1000 * (startingWorks ?? parameters['economy.startingWorks']),
    raised: 0,
    command: commandOf(command),
    formations: [],
    standing: 0,
    progress: {},
    vigils: {},
    destroyed: setup.seats.map(() => 0),
    destroyedInPeriod: 0,
    charter: null,
    sealedOrders: [],
    warrant: null,
    warrantsServed: 0,
    units: [],
    cities: [],
    record: new Uint8Array(watch.length),
    recorded: 0,
    charted: [],
    map,
    constructions: new Map(),
    sightings: new Map(),
    reports: new Map(),
    watch: free ? watch.fill(free) : watch,
    watched: [],
    inSight: [],
  };
}

/** A game with no units, in which every city is neutral and nobody knows anything. */
export function emptyGame(setup: GameSetup, world: World, capitals: readonly number[]): Game {
  const { map, seed } = setup;
  const cities = map.cities
    .toSorted((a, b) => a.tile - b.tile)
    .map((site): GameCity => {
      const { tile, industry, population } = site;
      const idle = { stock: 0, production: null, upgrading: false, militiaLost: 0 };
      const coastal = isCoastalTile(world, tile);
      return { tile, owner: NONE, industry, population, integration: capturedIntegration, ...idle, site, coastal };
    });
  return {
    setup,
    terms: termsOf(setup.parameters),
    world,
    turn: 1,
    result: null,
    streams: { combat: openStream(seed, streamNames.combat), victory: openStream(seed, streamNames.victory) },
    seats: capitals.map((capital, index) => newSeat(setup, index, capital)),
    cities: new Map(cities.map((city) => [city.tile, city])),
    units: new Map(),
    stacks: new Map(),
    occupants: new Uint8Array(map.width * map.height),
    map,
    constructions: new Map(),
    rotation: cities.filter(({ site }) => site.landmark).map(({ tile }) => tile),
    log: [],
    events: [],
  };
}

export function handOverCities(game: Game, starts: Starts): void {
  for (const seat of game.seats) {
    seat.cities = starts[seat.index]!.toSorted((a, b) => a - b).map((tile) => game.cities.get(tile)!);
    for (const city of seat.cities) Object.assign(city, { owner: seat.index, integration: FULL_INTEGRATION });
  }
}

function startsOf({ map, seats, parameters, seed }: GameSetup, world: World, problems: Problem[]): Starts {
  if (seats.every(({ cities }) => cities)) return seats.map(({ cities }) => cities!);
  const rules = {
    seats: seats.length,
    startCities: parameters['generation.startCities'],
    minStartSeparation: parameters['generation.minStartSeparation'],
  };
  const { starts, faults } = startsFor(map, world.ground, rules, seed);
  const isDealt = starts.length === seats.length && starts.every((tiles) => tiles.length > 0);
  for (const { rule, message } of faults) {
    problems.push({ ...warning(rule, '/map', message), severity: isDealt ? 'warning' : 'error' });
  }
  return isDealt ? starts : [];
}

function brief(game: Game, seat: GameSeat): void {
  if (game.setup.parameters['fog.mode'] < 2) {
    seat.record.fill(1);
    seat.recorded = seat.record.length;
    for (const tile of game.cities.keys()) chart(game, seat, tile);
  }
  game.setup.seats[seat.index]!.known?.forEach((isKnown, tile) => isKnown && chart(game, seat, tile));
}

/**
 * Opens the Orders of turn 1. With an error among the problems there is no game. Warnings name unfair starts, placed
 * units that were left out, and what the unit set lacks.
 */
export function openGame(setup: GameSetup): { game?: Game; problems: Problem[] } {
  const problems = checkSetup(setup);
  if (problems.some(isError)) return { problems };
  const world = worldOf(setup.map, setup.terrainSet, setup.unitSet);
  const starts = startsOf(setup, world, problems);
  if (starts.length === 0) return { problems };

  const capitals = starts.map((tiles, index) => setup.seats[index]!.capital ?? tiles[0]!);
  const game = emptyGame(setup, world, capitals);
  handOverCities(game, starts);
  const omissions = placeUnits(game, setup.units ?? []);
  game.rotation = shuffled(game.streams.victory, game.rotation);
  dealGoals(game);
  for (const seat of game.seats) {
    updateSupply(game, seat);
    brief(game, seat);
  }
  refreshVision(game);
  measure(game);
  return { game, problems: [...problems, ...omissions] };
}

/** Opens a new game, unless its Terms fail the setup linter on this map. Those problems point into `/terms`. */
export function startGame(setup: GameSetup): { game?: Game; problems: Problem[]; facts?: SetupFacts } {
  const { game, problems } = openGame(setup);
  if (!game) return { problems };
  const facts = factsOfGame(game);
  const findings = lintTerms(game.terms, facts).map(({ fix, ...problem }) => ({
    ...problem,
    pointer: `/terms${problem.pointer}`,
  }));
  return { game: findings.some(isError) ? undefined : game, problems: [...problems, ...findings], facts };
}
