import type { Terrain } from '#schemas/terrain-set.ts';
import type { Domain } from '#schemas/unit-vocabulary.ts';
import type { Crossing } from '#schemas/world-vocabulary.ts';

/** The tile that a defender stands on, and the way that the attacker comes at it. */
export interface Ground {
  readonly terrain: Pick<Terrain, 'defence' | 'view'>;
  readonly fort?: boolean;
  readonly city?: boolean;
  /** Counts only in a city. */
  readonly citadel?: boolean;
  /** The `view` of the attacker's tile; 0 when absent. */
  readonly attackerElevation?: number;
  readonly crossing?: Crossing;
}

/** In ‰. `elevation` is for each level that the defender stands above the attacker. */
export const groundBonuses = {
  fort: 500,
  city: 250,
  citadel: 500,
  elevation: 100,
  river: 250,
  ford: 125,
  bridge: 125,
} as const;

export const maxTerrainDefence = 1500;

export type GroundFactor = keyof typeof groundBonuses | 'terrain' | 'limit';

/** The terrain defence value T of GR-380, in ‰. `note` hears of each part that counts; the parts sum to T. */
export function terrainDefence(
  attacker: Domain,
  defender: Domain,
  ground: Ground,
  note?: (factor: GroundFactor, amount: number) => void,
): number {
  if (defender === 'air') return 0;
  let sum = ground.terrain.defence;
  note?.('terrain', sum);
  if (ground.fort) {
    sum += groundBonuses.fort;
    note?.('fort', groundBonuses.fort);
  }
  if (ground.city) {
    const walls = ground.citadel ? 'citadel' : 'city';
    sum += groundBonuses[walls];
    note?.(walls, groundBonuses[walls]);
  }
  if (attacker === 'land' && defender === 'land') {
    const height = groundBonuses.elevation * (ground.terrain.view - (ground.attackerElevation ?? 0));
    sum += height;
    note?.('elevation', height);
    if (ground.crossing) {
      sum += groundBonuses[ground.crossing];
      note?.(ground.crossing, groundBonuses[ground.crossing]);
    }
  }
  const held = Math.min(maxTerrainDefence, Math.max(0, sum));
  note?.('limit', held - sum);
  return held;
}
