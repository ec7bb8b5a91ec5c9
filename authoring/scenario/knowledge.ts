import type { Grid } from '#engine/map/grid.ts';
import { sameJson } from '#schemas/json.ts';
import type { Seat } from '#schemas/scenario.ts';
import { TileSet } from '../map/tile-set.ts';

const unpacked = new WeakMap<readonly number[], TileSet>();

/** The tiles that a seat knows from the start. The set is shared, so it must not be added to. */
export function knownTiles(grid: Grid, { known }: Seat): TileSet {
  const kept = known && unpacked.get(known);
  if (kept?.grid.topology === grid.topology && kept.grid.width === grid.width) return kept;
  const tiles = new TileSet(grid);
  for (let index = 0, at = 0; known && index < known.length; index += 2) {
    const end = at + known[index + 1]!;
    while (known[index] === 1 && at < end) {
      const x = at % grid.width;
      const width = Math.min(end - at, grid.width - x);
      tiles.addRect({ x, y: (at - x) / grid.width, width, height: 1 });
      at += width;
    }
    at = end;
  }
  if (known) unpacked.set(known, tiles);
  return tiles;
}

function runsOf(tiles: TileSet): number[] {
  const { width, height } = tiles.grid;
  const bounds: number[] = [];
  tiles.forEachSpan((x, y, length) => bounds.push(y * width + x, y * width + x + length));
  // Where two spans meet, their bound comes twice and is no change.
  const changes = Int32Array.from(bounds)
    .sort()
    .filter((at, index, all) => at !== all[index - 1] && at !== all[index + 1]);
  return [...changes, width * height].flatMap((end, index) => {
    const run = end - (changes[index - 1] ?? 0);
    return run > 0 ? [index % 2, run] : [];
  });
}

/** The seat, knowing just these tiles. */
export function knowing(seat: Seat, tiles: TileSet): Seat {
  const { known: before, ...rest } = seat;
  if (tiles.isEmpty) return before ? rest : seat;
  const known = runsOf(tiles);
  unpacked.set(known, tiles);
  return sameJson(known, before) ? seat : { ...rest, known };
}
