import { own } from '#schemas/json.ts';
import { maxSettledFootCost, type Terrain, type TerrainSet } from '#schemas/terrain-set.ts';
import type { Unit } from '#schemas/unit.ts';
import type { Installation, MovementClass } from '#schemas/world-vocabulary.ts';

type Costs = Pick<TerrainSet, 'movementCosts'>;
type Mover = Pick<Unit, 'terrainClass' | 'draft'>;

export const isWater = (terrain: Pick<Terrain, 'depth'>): boolean => terrain.depth > 0;

/** Undefined where the class cannot enter (MOD-303). */
export function entryCost(set: Costs, terrain: Pick<Terrain, 'id'>, movementClass: MovementClass): number | undefined {
  return own(set.movementCosts, terrain.id)?.[movementClass];
}

/** On open ground: a city and its harbour approach admit more (GR-590). */
export function canStandOn(set: Costs, unit: Mover, terrain: Terrain): boolean {
  return entryCost(set, terrain, unit.terrainClass) !== undefined && terrain.depth >= unit.draft;
}

export function canHoldCity(set: Costs, terrain: Terrain): boolean {
  return !isWater(terrain) && (entryCost(set, terrain, 'foot') ?? Infinity) <= maxSettledFootCost;
}

export function allowsInstallation(set: Costs, terrain: Terrain, installation: Installation): boolean {
  if (isWater(terrain) || terrain.installations?.[installation] === false) return false;
  return installation !== 'airfield' || canHoldCity(set, terrain);
}

/** Where a unit is shown defending: on `wanted` if it can stand there, or else on the first terrain of lowest defence. */
export function standingGround(set: TerrainSet, unit: Mover, wanted?: Terrain): Terrain | undefined {
  if (wanted && canStandOn(set, unit, wanted)) return wanted;
  let lowest: Terrain | undefined;
  for (const terrain of set.terrains) {
    if (terrain.defence < (lowest?.defence ?? Infinity) && canStandOn(set, unit, terrain)) lowest = terrain;
  }
  return lowest;
}
