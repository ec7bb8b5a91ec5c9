import { execFileSync } from 'node:child_process';
import { findNearest } from '#engine/game/board/routes.ts';
import { admits } from '#engine/game/board/stacks.ts';
import { worldOf } from '#engine/game/board/world.ts';
import { submit } from '#engine/game/seat/submit.ts';
import { seatView } from '#engine/game/seat/view.ts';
import { restoreGame, snapshotOf } from '#engine/game/snapshot.ts';
import { openGame } from '#engine/game/start.ts';
import { resolveTurn } from '#engine/game/turn.ts';
import { distance, forEachWithin } from '#engine/map/grid.ts';
import { openStream, pick } from '#engine/random/stream.ts';
import { readSave } from '#pipeline/game/read-save.ts';
import { verifySave } from '#pipeline/game/replays.ts';
import { writeSave } from '#pipeline/game/write-save.ts';
import { launch, stockPlan } from '#tests/support/ai-games.ts';
import { median, time, type Row } from './measure.ts';

const postings = ['garrison', 'picket', 'advance', 'advance', 'scout', 'flank_guard', 'assault', 'reinforce'];

const postAtRandom = (_game, { id }, stream) => ({ kind: 'assign', unit: id, doctrine: pick(stream, postings) });

/** Patrols to a tile 24 tiles off, if it can reach one. */
function marchOff(game, unit) {
  const isFar = (tile) => distance(game.map, unit.tile, tile) >= 24 && admits(game, unit.kind, tile);
  const [far = unit.tile] = findNearest(game, unit, isFar, 3000).tiles;
  return { kind: 'stack', unit: unit.id, steps: [{ kind: 'screen', tiles: [far, unit.tile] }] };
}

/** Eight seats at war. They share the cities nearest the middle of the map, with their units around those. */
async function war(size: string, units: number, cityCount: number, orderFor) {
  const { setup } = await stockPlan({
    size,
    seats: Array(8).fill('passive'),
    set: { 'fog.mode': 1, 'victory.H': 1000, 'victory.dominion.vigil': 20 },
  });
  const { map, unitSet } = setup;
  const world = worldOf(map, setup.terrainSet, unitSet);
  const stream = openStream(1n, 'bench');
  const middle = (map.height >> 1) * map.width + (map.width >> 1);
  const cities = map.cities
    .map(({ tile }) => tile)
    .sort((a, b) => distance(map, a, middle) - distance(map, b, middle))
    .slice(0, cityCount);
  const seats = setup.seats.map((seat, index) => ({ ...seat, cities: cities.filter((_, at) => at % 8 === index) }));
  const taken = new Set(map.cities.map(({ tile }) => tile));
  const placed = [];
  const types = unitSet.units
    .filter(({ flags }) => !flags?.garrisonOnly)
    .flatMap((unit) => Array(unit.flags?.capture ? 4 : 1).fill(unit.id));
  while (placed.length < units) {
    const [seat, type] = [placed.length % 8, pick<string>(stream, types)];
    const open = [];
    forEachWithin(map, pick(stream, seats[seat].cities), 5, (tile) => {
      if (!taken.has(tile) && admits({ world, map }, world.kinds.get(type), tile)) open.push(tile);
    });
    if (open.length === 0) continue;
    placed.push({ seat, type, tile: pick(stream, open) });
    taken.add(placed.at(-1).tile);
  }
  const { game } = openGame({ ...setup, seats, units: placed });
  for (const unit of game.units.values()) submit(game, unit.seat, orderFor(game, unit, stream));
  return game;
}

async function turnTimes(game, turns: number) {
  const times = [];
  while (times.length < turns) times.push(await time(() => resolveTurn(game), 1));
  return times;
}

export default async function* (): AsyncGenerator<Row> {
  const games = [];
  let runner;
  for (let seed = 1; seed <= 9; seed++) {
    const plan = await stockPlan({ seed });
    games.push(await time(async () => (runner = await launch(plan)).playOut(), 1));
  }
  yield {
    name: 'game: two stock AIs play a whole small game, metered',
    value: median(games),
    unit: 'ms',
    target: 1000,
  };
  const bytes = await writeSave(runner.save());
  yield {
    name: 'game: read that game’s save and replay it',
    value: await time(async () => verifySave(await readSave(bytes))),
    unit: 'ms',
  };

  const simulate = () => execFileSync(process.execPath, ['dist/node/elc.js', 'simulate', '--json']);
  yield { name: 'game: elc simulate, one small game from a cold start', value: await time(simulate, 3), unit: 'ms' };

  // The first turn plans the routes, and its fights thin the armies to about 5,000.
  const marching = await war('huge', 7000, 1200, marchOff);
  const [planning] = await turnTimes(marching, 1);
  const strength = marching.units.size;
  const snapshot = snapshotOf(marching);
  const again = () => time(resolveTurn.bind(null, restoreGame(marching.setup, snapshot)), 1);
  const resolved = median([await again(), await again(), await again()]);
  yield { name: 'game: a turn of 8 seats and 7,000 units, huge, that plans every route', value: planning, unit: 'ms' };
  yield {
    name: `game: the next, with ${strength} units on their routes and fighting`,
    value: resolved,
    unit: 'ms',
    target: 250,
  };
  yield { name: 'game: one seat’s view of it', value: await time(() => seatView(marching, 0)), unit: 'ms' };
  const roaming = await war('huge', 7500, 1200, postAtRandom);
  await turnTimes(roaming, 1);
  const name = `game: a turn of ${roaming.units.size} units on Doctrines, new routes included`;
  yield { name, value: (await turnTimes(roaming, 1))[0], unit: 'ms' };

  const turns = [];
  for (const size of ['medium', 'vast']) turns.push(median(await turnTimes(await war(size, 400, 80, marchOff), 9)));
  yield {
    name: 'game: a turn of 400 units, vast map over medium (64 times the tiles)',
    value: turns[1] / turns[0],
    unit: '×',
    target: 1.5,
  };
}
