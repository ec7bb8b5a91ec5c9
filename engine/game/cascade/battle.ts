import { capturedIntegration } from '#schemas/unit.ts';
import { maxConditionLevel, resolveFight, type FightResult } from '../../combat/fight.ts';
import { below } from '../../random/stream.ts';
import { lose } from '../board/lives.ts';
import { lift, put, stackAt } from '../board/stacks.ts';
import { chart, look, lookFromCity, notice, rechart, reveal } from '../board/vision.ts';
import { actorOf, announce, type Actor } from '../events.ts';
import { NONE, type Game, type GameCity, type GameUnit } from '../state.ts';
import type { Target } from './targets.ts';

export const WINS_PER_LEVEL = 2;

function survive(game: Game, unit: GameUnit, hasWon: boolean): void {
  unit.disorder = Math.min(maxConditionLevel, unit.disorder + 1);
  if (hasWon && unit.veterancy < maxConditionLevel && ++unit.wins === WINS_PER_LEVEL) {
    unit.wins = 0;
    announce(game, 1 << unit.seat, { kind: 'promoted', unit: actorOf(unit), veterancy: ++unit.veterancy });
  }
  notice(game, unit);
}

function settle(game: Game, unit: GameUnit, hits: number, enemy: Actor, enemyHits: number): void {
  unit.fought = true;
  if (hits === 0) return lose(game, unit, 'fight', enemy.seat === NONE ? undefined : enemy);
  unit.hits = hits;
  survive(game, unit, enemyHits === 0);
}

/** Fights by the predictor's own steps. The attacker shows itself to the seat that it attacks. */
export function fight(game: Game, unit: GameUnit, target: Target, interception = false): FightResult {
  const { defender, city, tile, win } = target;
  const hits = target.fight!.defenderHits;
  const attacking = actorOf(unit);
  const defending = defender ? actorOf(defender) : { id: 0, seat: city!.owner, type: '', tile, hits };
  unit.exposed = unit.fired = true;
  if (defending.seat !== NONE) reveal(game, game.seats[defending.seat]!, unit.tile);
  const parties = (1 << unit.seat) | (defending.seat === NONE ? 0 : 1 << defending.seat);
  const onlookers = notice(game, unit) & (defender ? notice(game, defender) : rechart(game, tile));

  const result = resolveFight(target.fight!, (bound) => below(game.streams.combat, bound));
  const happening = { attacker: attacking, defender: defending, interception, win, result };
  announce(game, parties | onlookers, { kind: 'fight', ...happening });
  if (defender) settle(game, defender, result.defenderHits, attacking, result.attackerHits);
  else city!.militiaLost += hits - result.defenderHits;
  settle(game, unit, result.attackerHits, defending, result.defenderHits);
  if (unit.kind.flags.expendable && result.attackerHits > 0) lose(game, unit, 'expended');
  return result;
}

/** Gives a city to a seat, or to `NONE`. It must be empty. */
export function handOver(game: Game, city: GameCity, owner: number): void {
  const loser = game.seats[city.owner];
  const winner = game.seats[owner];
  if (loser) loser.cities = loser.cities.filter((other) => other !== city);
  if (winner) winner.cities = [...winner.cities, city].sort((a, b) => a.tile - b.tile);
  city.integration = loser && winner ? 0 : capturedIntegration;
  city.owner = owner;
  city.stock = 0;
  city.production = null;
  city.upgrading = false;
  if (loser) chart(game, loser, city.tile);
}

/** The unit enters a city that has no defender left. The ships and aircraft in it are lost. */
export function capture(game: Game, unit: GameUnit, city: GameCity): void {
  const from = city.owner;
  const captor = actorOf(unit);
  const seenLeaving = notice(game, unit);
  for (const stranded of [...stackAt(game, city.tile)]) lose(game, stranded, 'city', captor);
  for (const spilled of [...stackAt(game, city.tile)]) lose(game, spilled, 'city', captor);
  handOver(game, city, unit.seat);
  lift(game, unit);
  put(game, unit, city.tile);
  unit.moved = unit.exposed = true;
  unit.entrenched = false;
  unit.post = city.tile;
  look(game, unit);
  lookFromCity(game, city);
  const seenBy = rechart(game, city.tile) | (from === NONE ? 0 : 1 << from);
  const sightings = [seenLeaving, notice(game, unit)];
  announce(game, seenLeaving | sightings[1]!, {
    kind: 'move',
    unit: captor,
    path: [captor.tile, city.tile],
    sightings,
  });
  announce(game, seenBy, { kind: 'captured', unit: actorOf(unit), city: city.tile, from });
}
