import { chunkRect, forEachChunkIn } from '#engine/map/chunk-table.ts';
import { CHUNK_BITS, CHUNK_SIDE, packChunk, uniformValue, type Chunk } from '#engine/map/chunk.ts';
import { modulo, type Grid, type Rect } from '#engine/map/grid.ts';
import { editLayer, readRect, type Layer } from '#engine/map/layer.ts';
import type { Placement } from './clip.ts';
import { paintLayer, rewriteChunk, type Recoding } from './layer-edits.ts';
import { piecesOf } from './tile-set.ts';

/** `readRect` for a rectangle that may run past a side that wraps. */
export function readArea(grid: Grid, layer: Layer, area: Rect): Uint8Array {
  const pieces = piecesOf(grid, area);
  if (pieces.length === 1) return readRect(layer, pieces[0]);
  const values = new Uint8Array(area.width * area.height);
  for (const piece of pieces) {
    const part = readRect(layer, piece);
    const corner = modulo(piece.y - area.y, grid.height) * area.width + modulo(piece.x - area.x, grid.width);
    for (let row = 0; row < piece.height; row++) {
      values.set(part.subarray(row * piece.width, (row + 1) * piece.width), corner + row * area.width);
    }
  }
  return values;
}

function onlyValue(grid: Grid, layer: Layer, area: Rect): number | undefined {
  let only: Chunk | undefined;
  let isAlike = true;
  for (const piece of piecesOf(grid, area)) {
    forEachChunkIn(
      piece,
      (column, row) => (isAlike &&= layer.chunks[row]![column] === (only ??= layer.chunks[row]![column])),
    );
  }
  return isAlike ? uniformValue(only!) : undefined;
}

/** The target layer with a clip's layer laid on it. A whole chunk that lands squarely on another is shared. */
export function copyLayer(source: Layer, target: Layer, placement: Placement, recode?: Recoding): Layer {
  const { map, area, swap, flipX, flipY } = placement.clip;
  const only = onlyValue(map, source, area);
  if (only !== undefined) return paintLayer(target, placement.tiles, recode?.[only] ?? only);
  const { columns, rows } = placement.indexes();
  let read: Uint8Array | undefined;
  const readOnce = () => {
    const values = readArea(map, source, area);
    for (let at = 0; recode && at < values.length; at++) values[at] = recode[values[at]!]!;
    return values;
  };
  const sharedChunk = (index: number, { width, height }: Rect) => {
    const [x, y] = [area.x + (index % area.width), area.y + ((index / area.width) | 0)];
    if (recode || x % CHUNK_SIDE !== 0 || y % CHUNK_SIDE !== 0) return undefined;
    const block = chunkRect(source, x >> CHUNK_BITS, y >> CHUNK_BITS);
    return block.width === width && block.height === height
      ? source.chunks[y >> CHUNK_BITS]?.[x >> CHUNK_BITS]
      : undefined;
  };

  return editLayer(target, (put) => {
    placement.tiles.forEachBlock((column, row, bits, isWhole) => {
      const block = chunkRect(target, column, row);
      const { x, y, width, height } = block;
      const first = rows[y]! + columns[x]!;
      const last = rows[y + height - 1]! + columns[x + width - 1]!;
      const isUnbroken = last === first + (height - 1) * area.width + width - 1;
      if (isWhole && isUnbroken && !swap && !flipX && !flipY) {
        return put(
          column,
          row,
          sharedChunk(first, block) ?? packChunk((read ??= readOnce()), first, area.width, width, height),
        );
      }
      const values = (read ??= readOnce());
      const gather = (into: Uint8Array) => {
        for (let line = 0; line < height; line++) {
          for (let step = 0, word = bits[line]!, from = rows[y + line]!; word !== 0; step++, word >>>= 1) {
            if (word & 1) into[line * CHUNK_SIDE + step] = values[from + columns[x + step]!]!;
          }
        }
      };
      put(column, row, rewriteChunk(target.chunks[row]![column]!, block, gather));
    });
  });
}
