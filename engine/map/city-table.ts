import type { City } from '#schemas/map.ts';
import { editTable, forEachChunkIn, makeTable, type ChunkTable } from './chunk-table.ts';
import { CHUNK_BITS } from './chunk.ts';
import { xOf, yOf, type Rect, type Size } from './grid.ts';

/** The cities of each 32 × 32 block, in tile order, so that an edit or a view costs only the blocks that it touches. */
export type CityTable = ChunkTable<readonly City[]>;

/** A map, or as much of one as finding its cities needs. */
export interface Settled extends Size {
  readonly cities: CityTable;
}

const NONE: readonly City[] = [];
const byTile = (a: City, b: City) => a.tile - b.tile;

export const cityTable = (size: Size, cities: readonly City[] = []): CityTable =>
  editCities({ ...size, cities: makeTable(size, () => NONE) }, cities);

export function cityAt(map: Settled, tile: number): City | undefined {
  return map.cities[yOf(map, tile) >> CHUNK_BITS]?.[xOf(map, tile) >> CHUNK_BITS]?.find((city) => city.tile === tile);
}

/** The cities in a rectangle inside the map, block by block. */
export function citiesIn(map: Settled, rect: Rect): City[] {
  const found: City[] = [];
  forEachChunkIn(rect, (column, row) => {
    for (const city of map.cities[row]![column]!) {
      const x = xOf(map, city.tile) - rect.x;
      const y = yOf(map, city.tile) - rect.y;
      if (x >= 0 && y >= 0 && x < rect.width && y < rect.height) found.push(city);
    }
  });
  return found;
}

const sortedRows = new WeakMap<CityTable[number], readonly City[]>();

/** Every city, in tile order. */
export function allCities(table: CityTable): City[] {
  const rows = table.map((row) => {
    if (!sortedRows.has(row)) sortedRows.set(row, row.flat().sort(byTile));
    return sortedRows.get(row)!;
  });
  return NONE.concat(...rows);
}

/** The table without the cities on the `removed` tiles, and then with each of `placed` on its tile. */
export function editCities(map: Settled, placed: Iterable<City>, removed: Iterable<number> = []): CityTable {
  const columns = map.cities[0]!.length;
  const blocks = new Map<number, Map<number, City>>();
  const blockOf = (tile: number) => {
    const [column, row] = [xOf(map, tile) >> CHUNK_BITS, yOf(map, tile) >> CHUNK_BITS];
    let block = blocks.get(row * columns + column);
    if (!block) {
      block = new Map(map.cities[row]![column]!.map((city) => [city.tile, city]));
      blocks.set(row * columns + column, block);
    }
    return block;
  };
  for (const tile of removed) blockOf(tile).delete(tile);
  for (const city of placed) blockOf(city.tile).set(city.tile, city);
  return editTable(map.cities, (put) => {
    for (const [key, block] of blocks) {
      const [column, row] = [key % columns, (key / columns) | 0];
      const before = map.cities[row]![column]!;
      const isSame = before.length === block.size && before.every((city) => block.get(city.tile) === city);
      if (!isSame) put(column, row, block.size === 0 ? NONE : [...block.values()].sort(byTile));
    }
  });
}
