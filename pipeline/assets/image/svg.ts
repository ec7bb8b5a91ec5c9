import type { Element } from '@xmldom/xmldom';
import { messages } from '#schemas/message.ts';
import { AssetFault, decoding } from '../asset-fault.ts';
import { svgFont, svgRenderer } from './codecs.ts';
import type { Picture } from './picture.ts';
import { unpremultiply, type Pixels } from './pixels.ts';
import { parseSvg } from './svg-parse.ts';
import { sanitizeSvg, type CleanSvg } from './svg-sanitize.ts';

const text = messages('svg', {
  /** What was taken out of an SVG picture. */
  script: 'Its script was left out.',
  /** What was taken out of an SVG picture. */
  outside: 'What it refers to outside itself was left out. Embed pictures as PNG or JPEG.',
  /** What was taken out of an SVG picture. foreignObject is the name of an SVG element. */
  foreignObject: 'Its foreignObject was left out.',
  /** A remark on an SVG picture. */
  hasText: 'Its text is drawn in Noto Sans, and only in Latin letters. Convert text to paths to keep its font.',
  /** Why a picture cannot be used. */
  undrawable: 'It is an SVG file that cannot be drawn.',
  /** Why a picture cannot be used. viewBox is the name of an SVG attribute. */
  empty: 'It has no viewBox, no width and height, and nothing to draw.',
});

type Box = readonly [x: number, y: number, width: number, height: number];

const pixelsPer: Readonly<Record<string, number>> = {
  '': 1,
  px: 1,
  pt: 96 / 72,
  pc: 16,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
};

/** Undefined for a length that is absent, or relative to something outside the file. */
function lengthOf(root: Element, name: string): number | undefined {
  const [, amount, unit = ''] = /^([\d.e+]+)\s*([a-z]{2})?$/.exec(root.getAttribute(name)?.trim() ?? '') ?? [];
  const length = Number(amount) * (pixelsPer[unit] ?? NaN);
  return length > 0 && length < Infinity ? length : undefined;
}

function viewBoxOf(root: Element): Box | undefined {
  const numbers = (root.getAttribute('viewBox') ?? '').trim().split(/[\s,]+/);
  const [x = 0, y = 0, width = 0, height = 0] = numbers.map(Number);
  return width > 0 && height > 0 && Number.isFinite(x + y + width + height) ? [x, y, width, height] : undefined;
}

async function withRenderer<T>(
  svg: CleanSvg,
  rootAttributes: string,
  use: (renderer: InstanceType<Awaited<ReturnType<typeof svgRenderer>>>) => T,
): Promise<T> {
  const Resvg = await svgRenderer();
  const options = svg.hasText ? { font: { fontBuffers: [await svgFont()] } } : {};
  return decoding(text.undrawable, () => {
    const renderer = new Resvg(svg.markup(rootAttributes), options);
    try {
      return use(renderer);
    } finally {
      renderer.free();
    }
  });
}

async function contentBox(svg: CleanSvg): Promise<Box> {
  const box = await withRenderer(svg, 'width="100" height="100"', (renderer) => renderer.getBBox());
  if (!box || !(box.width > 0 && box.height > 0)) throw new AssetFault(text.empty);
  return [box.x, box.y, box.width, box.height];
}

/** Sanitizes an SVG file, which is then drawn by a renderer that has no script engine and no way out (MOD-095). */
export async function openSvg(bytes: Uint8Array): Promise<Picture> {
  const root = parseSvg(bytes);
  const svg = await decoding(text.undrawable, () => sanitizeSvg(root));
  const [givenWidth, givenHeight] = [lengthOf(root, 'width'), lengthOf(root, 'height')];
  const page: Box | undefined = givenWidth && givenHeight ? [0, 0, givenWidth, givenHeight] : undefined;
  const viewBox = viewBoxOf(root) ?? page ?? (await contentBox(svg));
  const [, , width, height] = page ?? viewBox;
  return {
    width,
    height,
    vector: true,
    warnings: [...[...svg.removed].map((removal) => text[removal]), ...(svg.hasText ? [text.hasText] : [])],
    draw: (size) =>
      withRenderer(svg, `width="${size.width}" height="${size.height}" viewBox="${viewBox.join(' ')}"`, (renderer) => {
        const image = renderer.render();
        const data = new Uint8ClampedArray(image.pixels.buffer);
        image.free();
        unpremultiply(data);
        return { ...size, data } satisfies Pixels;
      }),
  };
}
