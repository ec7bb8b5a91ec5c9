import { gzipSync } from 'fflate';
import { badValue, highestValue } from '#engine/map/check-structure.ts';
import type { Findings } from '#engine/map/findings.ts';
import { layersOf, type FlatMap, type Layers } from '#engine/map/game-map.ts';
import type { Size } from '#engine/map/grid.ts';
import type { Runs } from '#engine/map/layer-runs.ts';
import { mapLayers } from '#schemas/map.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import type { Bytes } from '../check/source.ts';
import { inflateUpTo } from './inflate.ts';
import { wrongTotal, type LayerBounds } from './runs.ts';

const text = messages('map.chunkFile', {
  /** The file that holds a map's tiles cannot be unpacked. */
  damaged: 'The chunk is not a gzip file, or it is damaged or cut short.',
  /** The file that holds a map's tiles unpacks to far too much. */
  tooLarge: 'The chunk unpacks to more than a map of this size can need.',
  /** The file unpacks, but is something else. */
  notChunk: 'The chunk does not start with “ELCM”, so it does not hold a map’s tiles.',
  /** The file was written by a newer program. */
  version: 'The chunk is of version {version}, and this program reads version {known}.',
  /** The file belongs to a map of another size. */
  size: 'The chunk is for a map of {chunkWidth} × {chunkHeight} tiles, but this map is {width} × {height}.',
  /** A run in the file has no tiles. */
  emptyRun: 'The chunk holds a run of no tiles.',
  /** The file has data after its last layer. */
  trailing: 'The chunk goes on for {count, plural, one {# byte} other {# bytes}} after its last layer.',
});

/** “ELCM”, then the version, the width and the height as little-endian u16s. docs/map-format.md has the rest. */
const MAGIC = 0x454c434d;
const VERSION = 1;
const HEADER = 10;

/** A run takes a value and a length, and no length needs more bytes than it has tiles. */
const largestBody = (tiles: number) => HEADER + mapLayers.names.length * 2 * tiles;

/** Returns where the next layer starts. */
function writeLayer(body: Uint8Array, at: number, runs: Runs): number {
  for (let index = 0; index < runs.length; index += 2) {
    let run = runs[index + 1]!;
    body[at++] = runs[index]!;
    for (; run > 0x7f; run >>>= 7) body[at++] = run | 0x80;
    body[at++] = run;
  }
  return at;
}

export function writeChunk({ width, height }: Size, layers: Layers<Runs>): Bytes {
  const longRuns = (width * height) >> 7;
  const body = new Uint8Array(mapLayers.names.reduce((size, name) => size + layers[name].length + longRuns, HEADER));
  const header = new DataView(body.buffer);
  header.setUint32(0, MAGIC);
  [VERSION, width, height].forEach((value, index) => header.setUint16(4 + 2 * index, value, true));
  const end = mapLayers.names.reduce((at, name) => writeLayer(body, at, layers[name]), HEADER);
  return gzipSync(body.subarray(0, end), { level: 1, mem: 4, mtime: 0 });
}

const fault = (message: Message) => ({ rule: 'MOD-810', message });

/** With where the next layer starts. Undefined if that cannot be known. */
function readLayer(body: Uint8Array, at: number, bounds: LayerBounds, findings: Findings) {
  const { name, pointer, tiles, max } = bounds;
  const runs = new Int32Array(Math.min(2 * tiles, body.length - at));
  let [tile, count] = [0, 0];
  while (tile < tiles && at + 1 < body.length) {
    const value = body[at++]!;
    let run = 0;
    for (let shift = 0, byte = 0x80; byte > 0x7f && shift < 28; shift += 7) {
      byte = body[at++] ?? 0;
      run |= (byte & 0x7f) << shift;
    }
    if (run === 0) return void findings.add('error', pointer, fault(text.emptyRun), tile);
    if (value > max) findings.add('error', pointer, badValue(name, value, max), tile);
    runs[count++] = value;
    runs[count++] = run;
    tile += run;
  }
  return tile === tiles
    ? { runs: runs.subarray(0, count), at }
    : void findings.add('error', pointer, wrongTotal(bounds, tile));
}

function headerMistake(body: Uint8Array, width: number, height: number): Message | undefined {
  const header = new DataView(body.buffer, body.byteOffset, body.length);
  if (body.length < HEADER || header.getUint32(0) !== MAGIC) return text.notChunk;
  const [version = 0, chunkWidth = 0, chunkHeight = 0] = [4, 6, 8].map((at) => header.getUint16(at, true));
  if (version !== VERSION) return say(text.version, { version, known: VERSION });
  if (chunkWidth === width && chunkHeight === height) return undefined;
  return say(text.size, { chunkWidth, chunkHeight, width, height });
}

/** Reports each mistake at `/chunk`. What it allocates is bounded by the size of the map, whatever the file claims. */
export function readChunk(
  bytes: Uint8Array,
  { width, height, palette }: Pick<FlatMap, 'width' | 'height' | 'palette'>,
  findings: Findings,
): Layers<Runs> | undefined {
  const [tiles, pointer] = [width * height, '/chunk'];
  const refuse = (message: Message) => void findings.add('error', pointer, fault(message));
  const body = inflateUpTo(bytes, 'gzip', largestBody(tiles));
  if (typeof body === 'string') return refuse(text[body]);
  const mistake = headerMistake(body, width, height);
  if (mistake) return refuse(mistake);
  const layers = layersOf<Runs>(() => []);
  let at = HEADER;
  for (const name of mapLayers.names) {
    const read = readLayer(body, at, { name, pointer, tiles, max: highestValue(name, palette) }, findings);
    if (!read) return undefined;
    Object.assign(layers, { [name]: read.runs });
    at = read.at;
  }
  return at < body.length ? refuse(say(text.trailing, { count: body.length - at })) : layers;
}
