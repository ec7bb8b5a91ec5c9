import { budgets } from '../budgets.ts';
import { wordsOf, type Pixels, type Size } from './pixels.ts';

/**
 * Each picture lies in a cell whose sides are multiples of 8, with its edge pixels repeated at least 4 times around
 * it. So no neighbour shows under bilinear filtering, down to the mipmap at one eighth.
 */
const gutter = 4;
const cellSide = (side: number) => Math.ceil(side / 8) * 8 + 2 * gutter;

interface Placed<T> {
  readonly item: T;
  /** The picture's own corner, inside its gutter. */
  readonly x: number;
  readonly y: number;
}

export interface PageLayout<T> extends Size {
  readonly placed: readonly Placed<T>[];
}

/** Puts each item on the first shelf with room. With the tallest first, that leaves little waste. */
function fillPage<T extends Size>(items: readonly T[], size: Size): { page: PageLayout<T>; rest: T[] } {
  const shelves: { top: number; height: number; used: number }[] = [];
  const placed: Placed<T>[] = [];
  const rest: T[] = [];
  let bottom = 0;
  for (const item of items) {
    const [width, height] = [cellSide(item.width), cellSide(item.height)];
    let shelf = shelves.find((each) => height <= each.height && each.used + width <= size.width);
    if (!shelf && width <= size.width && bottom + height <= size.height) {
      shelves.push((shelf = { top: bottom, height, used: 0 }));
      bottom += height;
    }
    if (!shelf) rest.push(item);
    else {
      placed.push({ item, x: shelf.used + gutter, y: shelf.top + gutter });
      shelf.used += width;
    }
  }
  return { page: { ...size, placed }, rest };
}

/** Powers of two, smallest first, and never more than twice as wide as high. */
const pageSizes: Size[] = [];
for (let side = 16; side <= budgets.pageSide; side *= 2) {
  pageSizes.push({ width: side, height: side / 2 }, { width: side, height: side });
}

/**
 * Lays items out on as many pages as they need, the last no larger than it must be (MOD-505). Those that are `early`
 * come first, so that they share few pages.
 */
export function layOut<T extends Size>(items: readonly T[], early: (item: T) => boolean): PageLayout<T>[] {
  const pages: PageLayout<T>[] = [];
  let waiting = items.toSorted((a, b) => Number(early(b)) - Number(early(a)) || b.height - a.height);
  while (waiting.length > 0) {
    const area = waiting.reduce((sum, { width, height }) => sum + cellSide(width) * cellSide(height), 0);
    for (const size of pageSizes) {
      const isLargest = size === pageSizes.at(-1);
      if (!isLargest && size.width * size.height < area) continue;
      const { page, rest } = fillPage(waiting, size);
      if (!isLargest && rest.length > 0) continue;
      pages.push(page);
      waiting = rest;
      break;
    }
  }
  return pages;
}

/** Copies a picture to its place on a page, and fills the rest of its cell from its edges. */
export function paste(page: Pixels, picture: Pixels, x: number, y: number): void {
  const [to, from] = [wordsOf(page), wordsOf(picture)];
  const { width, height } = picture;
  const [right, bottom] = [cellSide(width) - gutter, cellSide(height) - gutter];
  for (let row = -gutter; row < bottom; row++) {
    const source = Math.max(0, Math.min(height - 1, row)) * width;
    const target = (y + row) * page.width + x;
    const [first, last] = [from[source]!, from[source + width - 1]!];
    for (let column = -gutter; column < 0; column++) to[target + column] = first;
    to.set(from.subarray(source, source + width), target);
    for (let column = width; column < right; column++) to[target + column] = last;
  }
}
