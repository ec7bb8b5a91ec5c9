import { edgeCodes, installationBits } from '#schemas/map.ts';
import type { Step } from '#schemas/orders.ts';
import type { Buildable } from '#schemas/unit-vocabulary.ts';
import { distance, DX, DY, neighbours } from '../../map/grid.ts';
import { crossingCode } from '../../map/movement.ts';
import { canCarry } from '../../units/traits.ts';
import { directionTo } from '../board/passage.ts';
import { canLoad, canStand, lift, ownerAt, put } from '../board/stacks.ts';
import { look, notice, rechart, reveal, Sense } from '../board/vision.ts';
import { bridgeBits, featuresAt, isCityTile, Mark, withFeatures } from '../board/world.ts';
import { actorOf, announce } from '../events.ts';
import type { Game, GameUnit } from '../state.ts';
import {
  canAttack,
  canFire,
  canWalk,
  dropRoute,
  embark,
  markMoved,
  strike,
  takeStep,
  type Activation,
} from './activation.ts';
import { canReturnFrom } from './range.ts';
import { canEnterCity, targetAt } from './targets.ts';
import { travel, type Journey } from './travel.ts';

// An action that cannot be carried out ends without a word, as one that is done does (TM-270).

/** GR-420. */
export const constructionTurns: Readonly<Record<Buildable, number>> = { road: 1, fort: 3, airfield: 3, bridge: 2 };

/** The tiles around a unit, and its own, from the nearest to some other tile. */
function placesAround({ world: { grid } }: Game, unit: GameUnit, towards: number): number[] {
  const places = [unit.tile, ...neighbours(grid, unit.tile)];
  return places.sort((a, b) => distance(grid, a, towards) - distance(grid, b, towards));
}

/** Cargo that is within reach of its target, and cannot attack from aboard, first steps ashore. */
function goAshore(act: Activation, target: number): Journey {
  const { game, unit } = act;
  const shore = placesAround(game, unit, target).find(
    (tile) => tile !== unit.tile && canStand(game, unit.kind, unit.seat, tile),
  );
  if (shore !== undefined && canWalk(act)) takeStep(act, shore);
  return 'underway';
}

function attack(act: Activation, step: Step): Journey {
  const { game, seat, unit } = act;
  const { kind } = unit;
  const tile = (step.unit && seat.sightings.get(step.unit)?.tile) ?? step.tiles![0]!;
  const isWatched = (seat.watch[tile]! & Sense.surface) !== 0;
  const isCity = isCityTile(game.world, tile) && seat.reports.has(tile) && ownerAt(game, tile) !== unit.seat;
  if (isWatched && !isCity && !targetAt(game, unit, unit.tile, tile)) return 'stuck';
  const oneWay = kind.flags.expendable;
  const isAssault = isCity && kind.flags.capture && kind.points > 0;
  const gap = () => distance(game.world.grid, unit.tile, tile);
  // To take a city, it goes round to a side from which it can step in.
  const isAtGate = () => gap() === 1 && canEnterCity(game, unit, unit.tile, tile);
  const within = isAssault ? 0 : isWatched ? kind.reach : 1;
  const journey = isAssault && isAtGate() ? 'arrived' : travel(act, tile, { within, oneWay });
  if (journey === 'short' || gap() > kind.reach) return journey;
  if (journey === 'underway' && isAssault && !isAtGate()) return journey;
  if (!canFire(unit)) return goAshore(act, tile);
  if (!canAttack(act)) return 'underway';
  if (!oneWay && !canReturnFrom(act, unit.tile, 0)) return 'short';
  const mayCapture = isAssault && isAtGate();
  if (!strike(act, tile)) return 'stuck';
  return mayCapture && ownerAt(game, tile) !== unit.seat ? 'underway' : 'arrived';
}

/** The tile whose features a construction changes, and the bits that it sets; undefined where it cannot stand. */
function constructionAt(game: Game, what: Buildable, tile: number, across = tile) {
  const { world, map } = game;
  if (what !== 'bridge') {
    const bits = installationBits[what];
    const isAllowed = world.ground.allows[world.terrain[tile]!]! & bits && !isCityTile(world, tile);
    return isAllowed && !(map.layers.installations[tile]! & bits) ? { tile, bits } : undefined;
  }
  const way = directionTo(world.grid, tile, across);
  if (distance(world.grid, tile, across) !== 1 || way % 2 === 1) return undefined;
  const edge = crossingCode(map, tile, way);
  if (edge === 0 || edge === edgeCodes.bridge) return undefined;
  return { tile: DX[way]! + DY[way]! > 0 ? tile : across, bits: DX[way] === 0 ? bridgeBits.south : bridgeBits.east };
}

function build(act: Activation, step: Step): Journey {
  const { game, unit } = act;
  const what = step.what!;
  const [site = unit.tile, across] = step.tiles ?? [];
  if (unit.tile !== site) unit.progress = 0;
  const journey = travel(act, site, {});
  if (journey !== 'arrived') return journey;
  const change = unit.tile === site && unit.carrier === 0 && constructionAt(game, what, site, across);
  if (!change) return 'stuck';
  // A turn of work is a whole turn.
  if (act.hasStepped || act.over) return 'underway';
  act.over = true;
  if (++unit.progress < constructionTurns[what]) return 'underway';
  const features = featuresAt(game.map, change.tile) | change.bits;
  game.map = withFeatures(game.map, game.setup.map, change.tile, features);
  game.constructions.set(change.tile, features);
  game.world.marks[change.tile]! |= Mark.constructed;
  rechart(game, change.tile);
  announce(game, notice(game, unit), { kind: 'constructed', unit: actorOf(unit), what });
  return 'arrived';
}

function load(act: Activation, step: Step): Journey {
  const { game, unit } = act;
  const other = game.units.get(step.unit!);
  if (!other) return 'stuck';
  const [carrier, cargo] = canCarry(other.kind.unit, unit.kind.unit) ? [other, unit] : [unit, other];
  if (cargo.carrier === carrier.id) return 'arrived';
  if (!canLoad(carrier, cargo)) return 'stuck';
  const journey = travel(act, other.tile, { within: 1 });
  if (journey === 'short') return journey;
  // The other may still be on its way, so being stuck is no reason to give up.
  if (journey !== 'arrived' || act.over || !canLoad(carrier, cargo)) return 'underway';
  embark(game, carrier, cargo);
  if (cargo === unit) act.over = true;
  return 'arrived';
}

function setDown(game: Game, unit: GameUnit, tile: number, kind: 'land' | 'paradrop'): void {
  const before = actorOf(unit);
  lift(game, unit);
  put(game, unit, tile);
  markMoved(unit);
  dropRoute(unit);
  unit.post = tile;
  look(game, unit);
  const own = 1 << unit.seat;
  announce(game, own, { kind, unit: before, tile });
  const others = notice(game, unit) & ~own;
  if (others) announce(game, others, { kind, unit: actorOf(unit), tile });
}

function unload(act: Activation, step: Step): Journey {
  const { game, unit } = act;
  const beach = step.tiles?.[0] ?? unit.tile;
  const leaving = () => unit.cargo.filter(({ id }) => id === (step.unit ?? id));
  if (leaving().length === 0) return 'stuck';
  const journey = travel(act, beach, { within: ownerAt(game, beach) === unit.seat ? 0 : 1 });
  if (journey === 'short' || journey === 'underway' || unit.hits === 0) return journey;
  const places = placesAround(game, unit, beach);
  for (const cargo of leaving()) {
    const place = places.find((tile) => canStand(game, cargo.kind, cargo.seat, tile));
    if (place === undefined) continue;
    setDown(game, cargo, place, 'land');
    cargo.spent = !cargo.kind.flags.amphibious && cargo.kind.domain !== 'air';
  }
  return 'arrived';
}

function paradrop(act: Activation, step: Step): Journey {
  const { game, seat, unit } = act;
  const tile = step.tiles![0]!;
  if (act.over) return 'underway';
  const isAtAirfield = (game.map.layers.installations[unit.tile]! & installationBits.airfield) !== 0;
  const range = unit.kind.unit.capabilities?.dropRange ?? 0;
  if (!isAtAirfield && ownerAt(game, unit.tile) !== unit.seat) return 'stuck';
  if (distance(game.world.grid, unit.tile, tile) > range) return 'stuck';
  act.over = true;
  if (canStand(game, unit.kind, unit.seat, tile)) setDown(game, unit, tile, 'paradrop');
  else reveal(game, seat, tile);
  return 'arrived';
}

export const runAction = { attack, build, load, unload, paradrop };
