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
  await codec.default(await compiled(url));
  return codec;
});

/** Both libraries take a compiled module, which their typings leave out. */
type Init = (module: WebAssembly.Module, options: object) => Promise<void>;

/** The decoders print to the console what they also report by throwing. */
const quiet = { print: () => undefined, printErr: () => undefined };

export const webpDecoder = once(async () => {
  const codec = await import('@jsquash/webp/decode.js');
  const url = new URL('../../../node_modules/@jsquash/webp/codec/dec/webp_dec.wasm', import.meta.url);
  await (codec.init as Init)(await compiled(url), quiet);
  return codec.default;
});

export const avifDecoder = once(async () => {
  const codec = await import('@jsquash/avif/decode.js');
  const url = new URL('../../../node_modules/@jsquash/avif/codec/dec/avif_dec.wasm', import.meta.url);
  await (codec.init as Init)(await compiled(url), quiet);
  return codec.default;
});

export const svgRenderer = once(async () => {
  const { initWasm, Resvg } = await import('@resvg/resvg-wasm');
  await initWasm(await compiled(new URL('../../../node_modules/@resvg/resvg-wasm/index_bg.wasm', import.meta.url)));
  return Resvg;
});

export const svgFont = once(() =>
  read(
    new URL(
      '../../../node_modules/@fontsource-variable/noto-sans/files/noto-sans-latin-wght-normal.woff2',
      import.meta.url,
    ),
  ),
);
