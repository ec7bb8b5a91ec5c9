import { installationBits } from '#schemas/map.ts';
import type { Terrain, TerrainSet } from '#schemas/terrain-set.ts';
import { installations, movementClasses, type MovementClass } from '#schemas/world-vocabulary.ts';
import { allowsInstallation, canHoldCity, entryCost } from '../terrain/ground.ts';

/** What a terrain set says about each value of a map's terrain layer. Every table has 256 entries. */
export interface Ground {
  /** Undefined where the set lacks the palette's id. Such a tile counts as land that nothing can enter. */
  readonly terrains: readonly (Terrain | undefined)[];
  /** 0 is land. */
  readonly depth: Uint8Array;
  /** Entry costs, where 0 means that the class cannot enter. */
  readonly cost: Readonly<Record<MovementClass, Uint8Array>>;
  /** 1 where a city may stand. */
  readonly holdsCity: Uint8Array;
  /** The mask of the installations that may stand there. */
  readonly allows: Uint8Array;
}

/** `palette` is a map's; by default it is the set's own ids, in order. */
export function groundOf(set: TerrainSet, palette: readonly string[] = set.terrains.map(({ id }) => id)): Ground {
  const byId = new Map(set.terrains.map((terrain) => [terrain.id, terrain]));
  const terrains = palette.map((id) => byId.get(id));
  const table = (entry: (terrain: Terrain) => number) =>
    Uint8Array.from({ length: 256 }, (_, value) => (terrains[value] ? entry(terrains[value]) : 0));
  const allowed = (terrain: Terrain) =>
    installations.names
      .filter((name) => allowsInstallation(set, terrain, name))
      .reduce((mask, name) => mask | installationBits[name], 0);
  const costs = movementClasses.names.map((name) => [name, table((terrain) => entryCost(set, terrain, name) ?? 0)]);
  return {
    terrains,
    depth: table(({ depth }) => depth),
    cost: Object.fromEntries(costs) as Ground['cost'],
    holdsCity: table((terrain) => Number(canHoldCity(set, terrain))),
    allows: table(allowed),
  };
}
