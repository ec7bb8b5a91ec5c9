import { installationBits } from '#schemas/map.ts';
import { canCarry } from '../../units/traits.ts';
import { NONE, type Game, type GameUnit } from '../state.ts';
import type { Kind } from './kinds.ts';
import { depthAt, isCityTile, Mark } from './world.ts';

/** GR-720. */
export const stackLimits = { tile: 3, city: 12 } as const;

const noUnits: readonly GameUnit[] = [];

export const stackAt = (game: Game, tile: number): readonly GameUnit[] =>
  game.occupants[tile] === 0 ? noUnits : game.stacks.get(tile)!;

export const isAlive = (unit: GameUnit): boolean => unit.hits > 0;

export const ownerAt = (game: Game, tile: number): number =>
  isCityTile(game.world, tile) ? game.cities.get(tile)!.owner : NONE;

/** Aircraft and surface units do not block each other. */
export const sharesLayer = (a: Kind, b: Kind): boolean => (a.domain === 'air') === (b.domain === 'air');

/** Whether the ground admits a kind of unit, whoever holds it (GR-290, GR-420, GR-590). */
export function admits({ world, map }: Pick<Game, 'world' | 'map'>, kind: Kind, tile: number): boolean {
  const mark = world.marks[tile]!;
  if (mark & Mark.city || (kind.domain === 'land' && map.layers.installations[tile]! & installationBits.road))
    return true;
  if (kind.entry[world.terrain[tile]!] === 0) return false;
  return (mark & Mark.harbour) !== 0 || depthAt(world, tile) >= kind.unit.draft;
}

/** Whether one more unit fits among those on a tile. A city of another seat has no room. */
export function hasRoom(game: Game, kind: Kind, seat: number, tile: number): boolean {
  const stack = stackAt(game, tile);
  if (isCityTile(game.world, tile)) return ownerAt(game, tile) === seat && stack.length < stackLimits.city;
  let count = 0;
  for (const other of stack) {
    if (!sharesLayer(kind, other.kind)) continue;
    if (other.seat !== seat) return false;
    count++;
  }
  return count < stackLimits.tile;
}

/** Whether a unit could be put on a tile from nowhere. */
export function canStand(game: Game, kind: Kind, seat: number, tile: number): boolean {
  if (isCityTile(game.world, tile)) {
    if (kind.domain === 'sea' && !game.cities.get(tile)!.coastal) return false;
  } else if (kind.flags.garrisonOnly) return false;
  return admits(game, kind, tile) && hasRoom(game, kind, seat, tile);
}

/** US-310. */
export function canLoad(carrier: GameUnit, unit: Pick<GameUnit, 'kind' | 'seat' | 'cargo'>): boolean {
  if (carrier === unit || carrier.seat !== unit.seat || carrier.carrier !== 0 || unit.cargo.length > 0) return false;
  if (!canCarry(carrier.kind.unit, unit.kind.unit)) return false;
  const used = carrier.cargo.reduce((slots, { kind }) => slots + kind.unit.slots, 0);
  return used + unit.kind.unit.slots <= carrier.kind.unit.capacity;
}

function insertById(units: GameUnit[], unit: GameUnit): void {
  let at = units.length;
  for (; at > 0 && units[at - 1]!.id > unit.id; at--) units[at] = units[at - 1]!;
  units[at] = unit;
}

/** Takes a unit off its tile, or out of its carrier. */
export function lift(game: Game, unit: GameUnit): void {
  if (unit.carrier !== 0) {
    const carrier = game.units.get(unit.carrier)!;
    carrier.cargo = carrier.cargo.filter((other) => other !== unit);
    unit.carrier = 0;
    return;
  }
  const stack = game.stacks.get(unit.tile)!;
  let occupants = 0;
  let kept = 0;
  for (const other of stack) {
    if (other === unit) continue;
    stack[kept++] = other;
    occupants |= 1 << other.seat;
  }
  stack.pop();
  if (kept === 0) game.stacks.delete(unit.tile);
  game.occupants[unit.tile] = occupants;
}

/** Puts a lifted unit, with its cargo, on a tile. */
export function put(game: Game, unit: GameUnit, tile: number): void {
  if (game.occupants[tile] === 0) game.stacks.set(tile, [unit]);
  else insertById(game.stacks.get(tile)!, unit);
  game.occupants[tile]! |= 1 << unit.seat;
  unit.tile = tile;
  for (const carried of unit.cargo) carried.tile = tile;
}

/** Puts a lifted unit aboard a carrier. */
export function stow(carrier: GameUnit, unit: GameUnit): void {
  insertById(carrier.cargo, unit);
  unit.carrier = carrier.id;
  unit.tile = carrier.tile;
}
