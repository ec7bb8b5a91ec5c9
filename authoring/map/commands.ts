import { allCities, editCities } from '#engine/map/city-table.ts';
import { unfordedRivers } from '#engine/map/edges.ts';
import { flatten } from '#engine/map/game-map.ts';
import { forEachWithin } from '#engine/map/grid.ts';
import { packLayer, readRect } from '#engine/map/layer.ts';
import { depthsByDistance, shoreDistances } from '#engine/map/water-depth.ts';
import { below, openStream, shuffled } from '#engine/random/stream.ts';
import { defaultOf } from '#schemas/field-values.ts';
import { generationField } from '#schemas/generation.ts';
import { edgeCodes, type City } from '#schemas/map.ts';
import { Refusal } from '#schemas/problem.ts';
import { unitsOf } from '../scenario/layer.ts';
import { unitsPart } from '../scenario/parts.ts';
import { cityNamer, newCity, tooManyCities } from './cities.ts';
import { paletteValue } from './palette.ts';
import { putEdges } from './parts/edges.ts';
import { citiesOn, matching } from './search.ts';
import type { TileSet } from './tile-set.ts';
import type { Step } from './work.ts';

// Each of these works on some tiles: the selection, or the whole map.

/** GR-1540. Water that has the right depth keeps its terrain. */
export const assignDepths =
  (tiles: TileSet): Step =>
  (work) => {
    const depths = depthsByDistance(work.set);
    const values: number[] = [];
    const terrain = readRect(work.map.layers.terrain);
    const { depth } = work.ground;
    const distances = shoreDistances(work.map, terrain, work.ground);
    for (const wanted of depths[1] === 0 ? [] : depths.slice(1)) {
      const value = paletteValue(work, work.set.terrains.find((each) => each.depth === wanted)!.id);
      if (value instanceof Refusal) return value;
      values.push(value);
    }
    let isChanged = false;
    tiles.forEach((tile) => {
      const distance = distances[tile]!;
      if (distance === 0 || depth[terrain[tile]!] === depths[distance]) return;
      terrain[tile] = values[distance - 1]!;
      isChanged = true;
    });
    if (!isChanged) return undefined;
    work.setLayer('terrain', packLayer(work.map, terrain));
    return unitsPart.tidy!(work, tiles);
  };

/** GR-1550. A Ford goes on a plain stretch near the middle of each River that needs one. */
export const addFords =
  (tiles: TileSet): Step =>
  (work) => {
    const flat = flatten(work.map);
    const fords = unfordedRivers(flat).flatMap((chain) => {
      const plain = chain.filter(({ layer, tile }) => flat.layers[layer][tile] === edgeCodes.river && tiles.has(tile));
      return plain.sort((a, b) => a.tile - b.tile)[plain.length >> 1] ?? [];
    });
    putEdges(
      work,
      fords.map((edge) => ({ ...edge, code: edgeCodes.ford })),
    );
  };

export const nameCities =
  (tiles: TileSet, seed: number): Step =>
  (work) => {
    const namer = cityNamer(work.map, seed);
    work.update({
      cities: editCities(
        work.map,
        citiesOn(work.map, tiles).map((city) => ({ ...city, name: namer.city() })),
      ),
    });
  };

/** Adds cities on free, firm ground until the land has the default density of them. */
export const scatterCities =
  (tiles: TileSet, seed: number): Step =>
  (work) => {
    const { map, ground } = work;
    const { cityDensity, minCitySpacing } = defaultOf(generationField);
    const land = matching(map.layers.terrain, tiles, (value) => ground.depth[value] === 0).size;
    const wanted = Math.round((land * cityDensity) / 1000) - citiesOn(map, tiles).length;
    const refusal = tooManyCities(map, wanted);
    if (refusal) return refusal;
    const sites: number[] = [];
    matching(map.layers.terrain, tiles, (value) => ground.holdsCity[value] === 1).forEach((tile) => sites.push(tile));
    const blocked = readRect(map.layers.installations);
    const clear = (tile: number) => forEachWithin(map, tile, minCitySpacing, (near) => (blocked[near] = 1));
    for (const { tile } of allCities(map.cities)) clear(tile);
    for (const { tile } of unitsOf(map)) blocked[tile] = 1;
    const stream = openStream(BigInt(seed), 'sites');
    const namer = cityNamer(map, seed);
    const founded: City[] = [];
    for (const tile of shuffled(stream, sites)) {
      if (founded.length >= wanted) break;
      if (blocked[tile]) continue;
      const roll = below(stream, 20);
      founded.push(newCity(tile, namer.city(), roll < 12 ? 'town' : roll < 19 ? 'city' : 'metropolis'));
      clear(tile);
    }
    return work.update({ cities: editCities(map, founded) });
  };
