import type { Rect } from '#engine/map/grid.ts';
import { inflateUpTo } from '#pipeline/map/inflate.ts';
import { failure } from '#pipeline/problem-error.ts';
import { isList, type JsonObject } from '#schemas/json.ts';
import { MAX_SIDE } from '#schemas/map.ts';
import { messages, say } from '#schemas/message.ts';
import { IMPORT_RULE, isOff, numberOf, objectsIn, textOf } from './tiled-document.ts';

const text = messages('map.tiledLayers', {
  /** Why a Tiled map cannot be imported. {compression} is a name such as zstd. */
  compression:
    'The layer “{name}” is compressed with {compression}. In Tiled’s map properties, choose CSV, zlib or gzip.',
  /** Why a Tiled map cannot be imported. */
  damaged: 'The tiles of the layer “{name}” are damaged: there should be {count} of them, each a whole number.',
  /** Why a Tiled map cannot be imported. */
  size: 'It is {width} × {height} tiles, but each side of a map is from 1 to {max}.',
  /** Why a Tiled map cannot be imported. */
  tooMany: 'It has more than {max} layers.',
});

/** The top four bits of a tile's number say how it is flipped. */
const ID_MASK = 0x0fffffff;
const MOST_LAYERS = 256;

export interface TiledLayer {
  readonly layer: JsonObject;
  readonly name: string;
  readonly isShown: boolean;
}

/** The layers from the lowest to the highest, taken out of their groups. */
export function flatLayers(map: JsonObject): TiledLayer[] {
  const layers = objectsIn(map.layers).map((layer) => ({
    layer,
    name: textOf(layer.name),
    isShown: !isOff(layer.visible),
  }));
  for (let at = 0; at < layers.length; at++) {
    if (layers.length > MOST_LAYERS) throw failure(IMPORT_RULE, say(text.tooMany, { max: MOST_LAYERS }));
    const { layer: group, isShown } = layers[at]!;
    const inside = objectsIn(group.layers).slice(0, MOST_LAYERS);
    layers.splice(
      at + 1,
      0,
      ...inside.map((layer) => ({ layer, name: textOf(layer.name), isShown: isShown && !isOff(layer.visible) })),
    );
  }
  return layers;
}

const rectOf = ({ x, y, width, height }: JsonObject): Rect => ({
  x: numberOf(x),
  y: numberOf(y),
  width: numberOf(width),
  height: numberOf(height),
});

/** The tiles that a map covers. An infinite one covers whatever its chunks do. */
export function extentOf(map: JsonObject, layers: readonly TiledLayer[]): Rect {
  const chunks = layers.flatMap(({ layer }) => objectsIn(layer.chunks)).map(rectOf);
  const extent = chunks.reduce(
    (all, chunk) => {
      const [x, y] = [Math.min(all.x, chunk.x), Math.min(all.y, chunk.y)];
      const [right, bottom] = [
        Math.max(all.x + all.width, chunk.x + chunk.width),
        Math.max(all.y + all.height, chunk.y + chunk.height),
      ];
      return { x, y, width: right - x, height: bottom - y };
    },
    chunks[0] ?? { ...rectOf(map), x: 0, y: 0 },
  );
  const fits = ({ width, height }: Rect) =>
    [width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE);
  const misfit = [extent, ...chunks].find((rect) => !fits(rect));
  if (misfit) throw failure(IMPORT_RULE, say(text.size, { width: misfit.width, height: misfit.height, max: MAX_SIDE }));
  return extent;
}

function fromBase64(written: string, { layer, name }: TiledLayer, count: number): Uint32Array | undefined {
  const compression = textOf(layer.compression);
  if (compression && compression !== 'zlib' && compression !== 'gzip') {
    throw failure(IMPORT_RULE, say(text.compression, { name, compression }));
  }
  let binary: string;
  try {
    binary = atob(written);
  } catch {
    return undefined;
  }
  const packed = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  const bytes = compression ? inflateUpTo(packed, compression as 'zlib' | 'gzip', 4 * count) : packed;
  return typeof bytes === 'string' || bytes.length % 4 !== 0 ? undefined : new Uint32Array(bytes.buffer);
}

function numbersOf(data: unknown, owner: TiledLayer, count: number): Uint32Array {
  const isPacked = typeof data === 'string' && owner.layer.encoding === 'base64';
  const listed = isPacked ? undefined : typeof data === 'string' ? data.split(',', count + 1).map(Number) : data;
  const isSound = isList(listed) && listed.every((each) => Number.isInteger(each));
  const numbers = isPacked
    ? fromBase64(data, owner, count)
    : isSound
      ? Uint32Array.from(listed as number[])
      : undefined;
  if (numbers?.length !== count) throw failure(IMPORT_RULE, say(text.damaged, { name: owner.name, count }));
  return numbers;
}

/** Lays a layer's tiles over those in `target`, which covers `extent`. */
export function layTiles(owner: TiledLayer, extent: Rect, target: Uint32Array): Uint32Array {
  const { layer } = owner;
  const isEmpty = !layer.chunks && (layer.data === undefined || (typeof layer.data === 'string' && !layer.data.trim()));
  const pieces = layer.chunks || isEmpty ? objectsIn(layer.chunks) : [{ ...extent, data: layer.data }];
  for (const piece of pieces) {
    const { x, y, width, height } = rectOf(piece);
    const numbers = numbersOf(piece.data, owner, width * height);
    for (let row = 0, at = 0; row < height; row++) {
      for (let tile = (y - extent.y + row) * extent.width + x - extent.x, end = at + width; at < end; at++, tile++) {
        if (numbers[at] !== 0) target[tile] = numbers[at]! & ID_MASK;
      }
    }
  }
  return target;
}
