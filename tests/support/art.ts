import { createHash } from 'node:crypto';
import { encodePng } from '#pipeline/assets/image/png.ts';
import { encodeWav } from '#pipeline/assets/sound/wav.ts';

/** Pixels from a function of x and y that gives [red, green, blue, alpha]. */
export function pixelsOf(width, height, colourAt) {
  const data = new Uint8ClampedArray(width * height * 4);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) data.set(colourAt(x, y), (y * width + x) * 4);
  return { width, height, data };
}

export const pixelAt = ({ data, width }, x, y) => [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)];

export const pngOf = async (width, height, colour) =>
  Buffer.from(await encodePng(pixelsOf(width, height, typeof colour === 'function' ? colour : () => colour)));

export const svgOf = (body, root = 'viewBox="0 0 10 10"') =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${root}>${body}</svg>`);

export const toneSamples = (length, rate) =>
  Int16Array.from({ length }, (_, at) => Math.round(12_000 * Math.sin((2 * Math.PI * 440 * at) / rate)));

/** A fifth of a second of 440 Hz. */
export const toneWav = () => Buffer.from(encodeWav([toneSamples(1600, 8000)], 1, 8000));

/** The files of a package with one global pack. `files` lie beside its `assets.json`. */
export function artPackage(pack, files, id = 'example.art') {
  const manifest = {
    formatVersion: 1,
    id,
    version: '1.0.0',
    name: id,
    description: '',
    authors: ['Anonymous'],
    license: 'CC0-1.0',
    engineApi: '^1.0.0',
    dependencies: {},
    content: { assetPacks: { art: 'art/assets.json' } },
  };
  const beside = Object.entries(files).map(([name, content]) => [`art/${name}`, content]);
  return {
    'manifest.json': manifest,
    'art/assets.json': { schemaVersion: 1, images: {}, ...pack },
    ...Object.fromEntries(beside),
  };
}

/** Files as a package source, which is also a project. Whatever is not bytes is a JSON document. */
export function sourceOf(files) {
  const entries = Object.entries<any>(files);
  const info = (bytes) => ({ hash: createHash('sha256').update(bytes).digest('hex'), size: bytes.length });
  return {
    documents: new Map(entries.filter(([, content]) => !(content instanceof Uint8Array))),
    blobs: new Map(
      entries.flatMap(([path, content]) => (content instanceof Uint8Array ? [[path, info(content)]] : [])),
    ),
    unparsed: new Map(),
    readBlob: async (path) => files[path],
  };
}
