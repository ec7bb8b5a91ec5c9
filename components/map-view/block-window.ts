import { citiesIn } from '#engine/map/city-table.ts';
import type { ChunkedMap } from '#engine/map/game-map.ts';
import { wrapsX, wrapsY, xOf, yOf, type Rect } from '#engine/map/grid.ts';
import { readRect } from '#engine/map/layer.ts';
import { mapLayers } from '#schemas/map.ts';
import { forEachChunkIn } from '#engine/map/chunk-table.ts';
import { grown, piecesIn } from './camera.ts';

/** Tile art is made and kept in blocks of this side. A quarter of a chunk, so that a stroke rebuilds little. */
export const blockSide = 16;

/** A block and the ring of tiles around it, which is all that its art depends on. */
export const windowSide = blockSide + 2;
const plane = windowSide * windowSide;

/** Where each layer starts in a window. */
export const planes = { terrain: 0, installations: plane, edgeEast: 2 * plane, edgeSouth: 3 * plane };

/** Set in a window's installations where a city stands. */
export const cityBit = 8;

/** The chunks that a block's window is read from. While they are the same, so is the window. */
export function chunksAround(map: ChunkedMap, block: Rect): unknown[] {
  const chunks: unknown[] = [];
  for (const piece of piecesIn(map, grown(block, 1))) {
    forEachChunkIn(piece, (column, row) => {
      for (const name of mapLayers.names) chunks.push(map.layers[name].chunks[row]![column]);
      chunks.push(map.cities[row]![column]);
    });
  }
  return chunks;
}

const scratch = new Uint8Array(plane);

/** Past a side that does not wrap, the terrain runs on, and there is nothing else. */
export function readWindow(map: ChunkedMap, block: Rect): Uint8Array {
  const values = new Uint8Array(4 * plane);
  const outer = grown(block, 1);
  for (const piece of piecesIn(map, outer)) {
    const origin = (piece.dy - outer.y) * windowSide + piece.dx - outer.x;
    for (const name of mapLayers.names) {
      readRect(map.layers[name], piece, scratch);
      for (let y = 0, from = 0; y < piece.height; y++) {
        const start = planes[name] + origin + (piece.y + y) * windowSide + piece.x;
        for (let x = 0; x < piece.width; x++) values[start + x] = scratch[from++]!;
      }
    }
    for (const { tile } of citiesIn(map, piece)) {
      values[planes.installations + origin + yOf(map, tile) * windowSide + xOf(map, tile)]! |= cityBit;
    }
  }
  for (let row = 0; row < plane && !wrapsX(map); row += windowSide) {
    if (block.x === 0) values[row] = values[row + 1]!;
    if (block.x + block.width === map.width) values[row + block.width + 1] = values[row + block.width]!;
  }
  if (!wrapsY(map)) {
    const last = block.height * windowSide;
    if (block.y === 0) values.copyWithin(0, windowSide, 2 * windowSide);
    if (block.y + block.height === map.height) values.copyWithin(last + windowSide, last, last + windowSide);
  }
  return values;
}
