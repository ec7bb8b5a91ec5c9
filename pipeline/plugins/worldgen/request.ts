import type { FlatMap } from '#engine/map/game-map.ts';
import type { Size } from '#engine/map/grid.ts';
import { groundOf } from '#engine/map/ground.ts';
import { own } from '#schemas/json.ts';
import { installationBits } from '#schemas/map.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import type * as wit from '#schemas/wit/generated/worldgen.ts';
import { cityTraits, installations, movementClasses } from '#schemas/world-vocabulary.ts';
import { canonicalJson } from '../../json/canonical.ts';
import type { MapSettings } from './settings.ts';

/** Everything that decides a generated map, but for the generator (MOD-640). */
export interface MapRequest extends MapSettings {
  readonly terrainSet: TerrainSet;
  /** `<package id>:<item key>`. */
  readonly terrainSetRef: string;
}

/** GR-1560. */
export const maxAttempts = 64;

/** The fuel of one attempt. */
export const generationFuel = ({ width, height }: Size): number => 200_000_000 + 20_000 * width * height;

function terrainSetOf({ terrainSet: set, terrainSetRef: reference }: MapRequest): wit.TerrainSet {
  const ground = groundOf(set);
  const terrains = set.terrains.map((terrain, index) => ({
    ...terrain,
    costs: Object.fromEntries(
      movementClasses.names.map((name) => [name, ground.cost[name][index]]),
    ) as unknown as wit.EntryCosts,
    allows: Object.fromEntries(
      installations.names.map((name) => [name, (ground.allows[index]! & installationBits[name]) > 0]),
    ),
    holdsCity: ground.holdsCity[index] === 1,
  }));
  const mixes = set.mixes.map(({ id, shares }) => ({
    id,
    shares: Uint8Array.from(set.terrains, (terrain) => own(shares, terrain.id) ?? 0),
  }));
  return { reference, terrains, mixes };
}

/** What the plugin is given. Names and art are left out, so a translation cannot change a map. */
export function toPlugin(request: MapRequest, attempt: number): wit.Request {
  const { width, height, topology, seatCount: playerCount, parameters: setupParams } = request;
  return {
    ...{ width, height, topology, playerCount, startCities: setupParams.startCities, setupParams, attempt },
    seed: BigInt(request.seed),
    terrainSet: terrainSetOf(request),
    optionsJson: canonicalJson(request.options),
  };
}

/** What the plugin gave, as a map that is not yet checked. */
export function fromPlugin({ width, height, topology, terrainSet }: MapRequest, made: wit.GeneratedMap): FlatMap {
  const { terrain, installations, edgeEast, edgeSouth, regions } = made;
  // In tile order, as the editor keeps them.
  const cities = made.cities
    .toSorted((a, b) => a.tile - b.tile)
    .map(({ tile, name, cityClass, traits, industry, population, landmark, region }) => {
      const names = cityTraits.names.filter((trait) => traits[trait]);
      return { tile, name, class: cityClass, traits: names, industry, population, landmark, region };
    });
  return {
    ...{ width, height, topology, palette: terrainSet.terrains.map(({ id }) => id) },
    layers: { terrain, installations, edgeEast, edgeSouth },
    ...{ cities, regions, starts: made.starts.map((tiles) => [...tiles.subarray(0, 64)]) },
  };
}
