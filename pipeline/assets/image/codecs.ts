import type { Pixels } from './pixels.ts';
import { startRenewable, type Renewable } from './renewable.ts';

/** Makes a loader run once. A load that fails, as when the network is down, is tried again by the next call. */
function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () =>
    (loading ??= load().catch((fault: unknown) => {
      loading = undefined;
      throw fault;
    }));
}

/** Both bundlers copy a file that `new URL` names, so the same code finds it from source, in `elc` and in a page. */
async function read(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  if (url.protocol === 'file:') return process.getBuiltinModule('node:fs').readFileSync(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.pathname}: HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

const compiled = async (url: URL) => WebAssembly.compile(await read(url));

export const pngCodec = once(async () => {
  const codec = await import('@jsquash/png/codec/pkg/squoosh_png.js');
  const url = new URL('../../../node_modules/@jsquash/png/codec/pkg/squoosh_png_bg.wasm', import.meta.url);
  return { decode: codec.decode, encode: codec.encode, ...(await startRenewable(await compiled(url), codec.default)) };
});

export interface RasterDecoder extends Renewable {
  readonly decode: (bytes: Uint8Array) => Pixels | null | Promise<Pixels | null>;
}

/** What the WebP and AVIF libraries do, which is more than their typings say. */
interface EmscriptenLibrary {
  readonly init: (module: WebAssembly.Module, options: object) => Promise<void>;
  readonly default: RasterDecoder['decode'];
}

async function startDecoder(library: unknown, url: URL): Promise<RasterDecoder> {
  const { init, default: decode } = library as EmscriptenLibrary;
  const module = await compiled(url);
  // The decoders would print what they also report by throwing.
  const renew = () => init(module, { print: () => undefined, printErr: () => undefined });
  await renew();
  return { decode, renew };
}

export const webpDecoder = once(async () =>
  startDecoder(
    await import('@jsquash/webp/decode.js'),
    new URL('../../../node_modules/@jsquash/webp/codec/dec/webp_dec.wasm', import.meta.url),
  ),
);

export const avifDecoder = once(async () =>
  startDecoder(
    await import('@jsquash/avif/decode.js'),
    new URL('../../../node_modules/@jsquash/avif/codec/dec/avif_dec.wasm', import.meta.url),
  ),
);

export const svgRenderer = once(async () => {
  const { initWasm, Resvg } = await import('@resvg/resvg-wasm');
  const url = new URL('../../../node_modules/@resvg/resvg-wasm/index_bg.wasm', import.meta.url);
  return { Resvg, ...(await startRenewable(await compiled(url), initWasm)) };
});

export const svgFont = once(() =>
  read(
    new URL(
      '../../../node_modules/@fontsource-variable/noto-sans/files/noto-sans-latin-wght-normal.woff2',
      import.meta.url,
    ),
  ),
);
