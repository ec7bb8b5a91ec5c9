import { countLandmarks, tallyRegions } from '#engine/map/check-regions.ts';
import { chunkRect, forEachChange, forEachChunkIn } from '#engine/map/chunk-table.ts';
import { countChunk } from '#engine/map/chunk.ts';
import { allCities, type CityTable } from '#engine/map/city-table.ts';
import type { ChunkedMap } from '#engine/map/game-map.ts';
import { boundsOf } from '#engine/map/grid.ts';
import type { Layer } from '#engine/map/layer.ts';
import { cityClasses } from '#schemas/world-vocabulary.ts';

/** Counts the tiles of each value. Asked again, it looks only at the chunks that changed since. */
export class TerrainCounter {
  #layer: Layer | undefined;
  #counts = new Int32Array(256);

  count(layer: Layer): Int32Array {
    const before = this.#layer;
    if (before === layer) return this.#counts;
    const canReuse = before?.width === layer.width && before.height === layer.height;
    const counts = canReuse ? this.#counts.slice() : new Int32Array(256);
    const recount = (column: number, row: number) => {
      const { width, height } = chunkRect(layer, column, row);
      if (canReuse) countChunk(before.chunks[row]![column]!, width * height, counts, -1);
      countChunk(layer.chunks[row]![column]!, width * height, counts, 1);
    };
    if (canReuse) forEachChange(before.chunks, layer.chunks, recount);
    else forEachChunkIn(boundsOf(layer), recount);
    this.#layer = layer;
    return (this.#counts = counts);
  }
}

function takeCensus(map: ChunkedMap) {
  const cities = allCities(map.cities);
  const regions = tallyRegions({ cities, regions: map.regions });
  return {
    cities,
    landmarks: countLandmarks(cities),
    unassigned: cities.filter(({ region }) => region === null),
    /** In the order of the map's Regions. */
    regions,
    withoutCapital: regions.flatMap(({ hasCapital }, index) => (hasCapital ? [] : index)),
  };
}

export type Census = ReturnType<typeof takeCensus>;

let last: { map: ChunkedMap; census: Census } | undefined;

/** What MOD-730 shows live. Painting that leaves cities and Regions alone gives the same object. */
export function censusOf(map: ChunkedMap): Census {
  if (last?.map.cities !== map.cities || last.map.regions !== map.regions) last = { map, census: takeCensus(map) };
  return last.census;
}

const rowCounts = new WeakMap<CityTable[number], readonly number[]>();

/** The few counts that are always on show. They cost only the rows of blocks that an edit touched. */
export function countsOf(map: ChunkedMap) {
  const totals = new Array<number>(1 + cityClasses.names.length).fill(0);
  for (const row of map.cities) {
    if (!rowCounts.has(row)) {
      const cities = row.flat();
      rowCounts.set(row, [
        countLandmarks(cities),
        ...cityClasses.names.map((name) => cities.filter((city) => city.class === name).length),
      ]);
    }
    rowCounts.get(row)!.forEach((count, index) => (totals[index]! += count));
  }
  const [landmarks = 0, ...byClass] = totals;
  return { cities: byClass.reduce((sum, count) => sum + count), byClass, landmarks, regions: map.regions.length };
}
