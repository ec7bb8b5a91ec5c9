import type { Element } from '@xmldom/xmldom';
import { messages } from '#schemas/message.ts';
import { AssetFault, decoding } from '../asset-fault.ts';
import { svgFont, svgRenderer } from './codecs.ts';
import type { Picture } from './picture.ts';
import { blankPixels, resized, unpremultiply, withLongestSide, type Pixels, type Size } from './pixels.ts';
import { parseSvg, svgNamespace } from './svg-parse.ts';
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
  /** A remark on an SVG picture. Markers are the arrowheads and dots on a line. */
  markers: 'Markers that take their line’s colour are drawn black. Convert their strokes to paths.',
  /** Why a picture cannot be used. */
  undrawable: 'It is an SVG file that cannot be drawn. Look for shapes far outside its page, or copies of themselves.',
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

/** Nothing is left to the garbage collector, which could free it in a renderer that has since been renewed. */
function using<Held extends { free(): void }, T>(held: Held, use: (held: Held) => T): T {
  try {
    return use(held);
  } finally {
    held.free();
  }
}

async function withRenderer<T>(
  svg: CleanSvg,
  markup: string,
  use: (renderer: InstanceType<Awaited<ReturnType<typeof svgRenderer>>['Resvg']>) => T,
): Promise<T> {
  const { Resvg, renew } = await svgRenderer();
  const options = svg.hasText ? { font: { fontBuffers: [await svgFont()] } } : {};
  return decoding(text.undrawable, () => using(new Resvg(markup, options), use), renew);
}

async function contentBox(svg: CleanSvg): Promise<Box> {
  const box = await withRenderer(svg, svg.markup('width="100" height="100"'), (renderer) => {
    const found = renderer.getBBox();
    return found && using(found, ({ x, y, width, height }): Box => [x, y, width, height]);
  });
  if (!box || !(box[2] > 0 && box[3] > 0)) throw new AssetFault(text.empty);
  return box;
}

const placed = (svg: CleanSvg, { width, height }: Size, viewBox: Box) =>
  svg.markup(`width="${width}" height="${height}" viewBox="${viewBox.join(' ')}" overflow="visible"`);

/** Gives the top left corner of what is drawn, `size` large. */
function render(svg: CleanSvg, markup: string, size: Size): Promise<Pixels> {
  return withRenderer(svg, markup, (renderer) =>
    using(renderer.render(), ({ pixels, width }) => {
      const result = blankPixels(size);
      for (let y = 0; y < size.height; y++) {
        result.data.set(pixels.subarray(y * width * 4, (y * width + size.width) * 4), y * size.width * 4);
      }
      unpremultiply(result.data);
      return result;
    }),
  );
}

/**
 * The renderer fails on a translucent, clipped or filtered shape that lies more than two canvases away, as scraps beside
 * the page often do. So the second attempt is on a canvas sixteen times as wide and as high.
 */
async function renderWithMargin(svg: CleanSvg, size: Size, viewBox: Box): Promise<Pixels> {
  const page = withLongestSide(size, Math.min(256, Math.max(size.width, size.height)));
  const canvas = `xmlns="${svgNamespace}" width="${page.width * 16}" height="${page.height * 16}"`;
  return resized(await render(svg, `<svg ${canvas}>${placed(svg, page, viewBox)}</svg>`, page), size);
}

/** Sanitizes an SVG file, which is then drawn by a renderer that has no script engine and no way out (MOD-095). */
export async function openSvg(bytes: Uint8Array): Promise<Picture> {
  const root = parseSvg(bytes);
  const svg = await decoding(text.undrawable, () => sanitizeSvg(root));
  const [givenWidth, givenHeight] = [lengthOf(root, 'width'), lengthOf(root, 'height')];
  const page: Box | undefined = givenWidth && givenHeight ? [0, 0, givenWidth, givenHeight] : undefined;
  const viewBox = viewBoxOf(root) ?? page ?? (await contentBox(svg));
  const [, , width, height] = page ?? viewBox;
  const remarks = [svg.hasText && text.hasText, /context-(fill|stroke)/.test(svg.markup('')) && text.markers];
  return {
    width,
    height,
    vector: true,
    warnings: [...[...svg.removed].map((removal) => text[removal]), ...remarks.filter((remark) => remark !== false)],
    draw: (size) =>
      render(svg, placed(svg, size, viewBox), size).catch((fault: unknown) => {
        if (!(fault instanceof AssetFault)) throw fault;
        return renderWithMargin(svg, size, viewBox);
      }),
  };
}
