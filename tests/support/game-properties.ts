import assert from 'node:assert/strict';
import { lose } from '#engine/game/board/lives.ts';
import { canStand, lift, put } from '#engine/game/board/stacks.ts';
import { sees, Sense, shows } from '#engine/game/board/vision.ts';
import { breachesOf } from '#engine/game/invariants.ts';
import { Replay } from '#engine/game/replay.ts';
import { buildOptions, previewAttack, previewRoute } from '#engine/game/seat/previews.ts';
import { submit } from '#engine/game/seat/submit.ts';
import { chartOf, fogOf, seatView } from '#engine/game/seat/view.ts';
import { restoreGame, snapshotOf } from '#engine/game/snapshot.ts';
import { startGame } from '#engine/game/start.ts';
import { resolveTurn } from '#engine/game/turn.ts';
import { below, chance, openStream, pick } from '#engine/random/stream.ts';
import { turnBriefing } from '#pipeline/plugins/ai/briefing.ts';
import { randomGame, randomOrder } from './random-games.ts';

function giveOrders(stream, game, ...copies) {
  for (const { index } of game.seats) {
    for (let count = 0; count < 10; count++) {
      const order: any = randomOrder(stream, game, index);
      for (const each of [game, ...copies]) submit(each, index, order);
    }
  }
}

/**
 * Plays random orders to the end. No rule of state breaks, a copy restored at any turn goes the same way, and so does
 * a replay. It gives the kinds of event that came up.
 */
export function checkRandomGame(seed: number): Set<string> {
  const stream = openStream(BigInt(seed), 'game');
  const game = randomGame(stream);
  const kinds = new Set<string>();
  while (!game.result) {
    const copies = chance(stream, 200) ? [restoreGame(game.setup, snapshotOf(game))] : [];
    giveOrders(stream, game, ...copies);
    for (const event of resolveTurn(game)) kinds.add(event.kind);
    assert.deepEqual(breachesOf(game), [], `seed ${seed}, turn ${game.turn}`);
    for (const copy of copies) {
      resolveTurn(copy);
      assert.deepEqual(snapshotOf(copy), snapshotOf(game), `seed ${seed}, turn ${game.turn}`);
    }
  }
  assert.ok(game.result.turn <= game.terms.H);
  const replay = new Replay(startGame(game.setup).game, game.log, game.turn);
  replay.seek(game.turn);
  replay.seek(below(stream, game.turn));
  assert.deepEqual([snapshotOf(replay.seek(game.turn)), replay.refused], [snapshotOf(game), undefined], `seed ${seed}`);
  return kinds;
}

/** All that seat 0 is shown or can ask for. The victory board is public by rule, and changes only at a Seal. */
function everythingShown(game) {
  const view = seatView(game, 0);
  const places = [...game.cities.keys(), ...game.occupants.keys()].filter(
    (tile, at) => at < game.cities.size || tile % 23 === 0,
  );
  const previews = view.units
    .slice(0, 6)
    .flatMap(({ id }) =>
      places.map((tile) => [previewRoute(game, 0, id, [tile]), previewAttack(game, 0, id, tile)?.prediction.fight]),
    );
  const options = view.cities.map(({ tile }) => buildOptions(game, 0, tile));
  return {
    view,
    chart: chartOf(game, 0),
    fog: fogOf(game, 0),
    briefing: turnBriefing(game, 0, true),
    previews,
    options,
  };
}

/** Changes all that seat 0 cannot see in the middle of a random game, and gives how many things that was. */
export function checkFog(seed: number): number {
  const stream = openStream(BigInt(seed), 'fog');
  const game = randomGame(stream);
  for (let turns = below(stream, 12); turns > 0; turns--) {
    giveOrders(stream, game);
    resolveTurn(game);
  }
  const before = everythingShown(game);
  const [seat] = game.seats;
  const hidden = [...game.units.values()].filter((unit) => unit.carrier === 0 && !sees(seat, unit));
  for (const unit of hidden) {
    const tile = below(stream, game.occupants.length);
    unit.hits = 1;
    if (chance(stream, 300)) lose(game, unit, 'disbanded');
    else if (canStand(game, unit.kind, unit.seat, tile) && !shows(seat.watch[tile], unit.kind, unit.exposed)) {
      lift(game, unit);
      put(game, unit, tile);
    }
  }
  const unseen = [...game.cities.values()].filter(({ tile }) => !(seat.watch[tile] & Sense.ground));
  for (const city of unseen)
    Object.assign(city, {
      industry: 4,
      population: 77,
      owner: game.stacks.has(city.tile) ? city.owner : pick(stream, [-1, 1]),
    });
  seat.record.forEach(
    (isKnown, tile) => isKnown || (game.world.terrain[tile] = below(stream, game.map.palette.length)),
  );
  for (const other of game.seats.slice(1)) {
    other.units = other.units.filter(({ hits }) => hits > 0);
    other.formations = [];
    for (let count = 0; count < 30; count++) submit(game, other.index, randomOrder(stream, game, other.index) as any);
  }
  assert.deepEqual(everythingShown(game), before, `seed ${seed}`);
  return hidden.length + unseen.length;
}
