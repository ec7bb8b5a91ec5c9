import { interpolateLab, rgb, scaleDiverging, piecewise } from 'd3';
import { marginIn, verdictIn } from '#engine/balance/counter-web.ts';
import { noAttack } from '#engine/balance/margin.ts';
import { titleOf } from '#engine/units/traits.ts';
import { shortened } from './room.ts';
import type { Roster } from './roster.ts';

export type Palette = Record<'text' | 'surface' | 'even' | 'gain' | 'loss' | 'font', string>;

/** The part of the matrix that shows. Lengths are in CSS pixels, and a cell may be smaller than one. */
export interface MatrixFrame {
  readonly cell: number;
  /** The room for names, before the first row and column. */
  readonly margin: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export const smallestNamedCell = 11;
const smallestMarkedCell = 8;
const smallestNumberedCell = 27;
const shades = 100;

/** RGBA bytes for each shade from the worst margin to the best. */
function shadesOf({ loss, even, gain }: Palette): Uint32Array {
  const scale = scaleDiverging(piecewise(interpolateLab, [loss, even, gain])).domain([-shades, 0, shades]);
  const colours = Array.from({ length: 2 * shades + 1 }, (_, at) => rgb(scale(at - shades) as string));
  return new Uint32Array(Uint8ClampedArray.from(colours.flatMap(({ r, g, b }) => [r, g, b, 255])).buffer);
}

/** The rows or columns that lie in view, thinned to at most one a pixel. */
function inView(scroll: number, room: number, cell: number, count: number) {
  const first = Math.floor(scroll / cell);
  const length = Math.max(0, Math.min(count, Math.ceil((scroll + room) / cell)) - first);
  const samples = Math.ceil(length * Math.min(1, cell));
  const indexes = Array.from({ length: samples }, (_, at) => first + Math.floor((at * length) / samples));
  return { indexes, start: first * cell - scroll, size: length * cell };
}

/** Rows attack and columns defend. The cost follows the size of the frame, not of the roster. */
export function paintMatrix(
  context: CanvasRenderingContext2D,
  { web, units, shown }: Roster,
  frame: MatrixFrame,
  palette: Palette,
): void {
  const { cell, margin, width, height } = frame;
  const rows = inView(frame.top, height - margin, cell, shown.length);
  const columns = inView(frame.left, width - margin, cell, shown.length);
  if (rows.size === 0 || columns.size === 0) return;
  const image = new ImageData(columns.indexes.length, rows.indexes.length);
  const pixels = new Uint32Array(image.data.buffer);
  const colours = shadesOf(palette);
  const defenders = columns.indexes.map((column) => shown[column]!);
  let pixel = 0;
  for (const row of rows.indexes) {
    const start = shown[row]! * web.ids.length;
    for (const defender of defenders) {
      const value = web.margins[start + defender]!;
      pixels[pixel++] = value === noAttack ? 0 : colours[shades + Math.trunc((value * shades) / 1000)]!;
    }
  }
  const picture = new OffscreenCanvas(image.width, image.height);
  picture.getContext('2d')!.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(picture, margin + columns.start, margin + rows.start, columns.size, rows.size);

  const xOf = (column: number) => margin + (column + 0.5) * cell - frame.left;
  const yOf = (row: number) => margin + (row + 0.5) * cell - frame.top;
  context.textBaseline = 'middle';
  context.textAlign = 'center';
  context.font = `10px ${palette.font}`;
  const hasNumbers = cell >= smallestNumberedCell;
  for (const row of cell >= smallestMarkedCell ? rows.indexes : []) {
    context.fillStyle = palette.surface;
    context.fillRect(margin, yOf(row) + cell / 2 - 0.5, width, 1);
    for (const column of columns.indexes) {
      const value = marginIn(web, shown[row]!, shown[column]!);
      const wins = verdictIn(web, shown[row]!, shown[column]!) > 0;
      if (value === noAttack) continue;
      context.fillStyle = Math.abs(value) > 620 ? palette.surface : palette.text;
      const [x, y] = [xOf(column), yOf(row)];
      if (hasNumbers) context.fillText(String(value), x, y);
      if (wins) context.fillRect(x - 1.5, y + (hasNumbers ? 8 : -1.5), 3, 3);
    }
  }
  context.fillStyle = palette.surface;
  for (const column of cell >= smallestMarkedCell ? columns.indexes : [])
    context.fillRect(xOf(column) + cell / 2 - 0.5, margin, 1, height);
  context.clearRect(0, 0, margin, height);
  context.clearRect(0, 0, width, margin);
  if (cell < smallestNamedCell) return;

  const nameOf = (index: number) => shortened(titleOf(units[shown[index]!]!), 16);
  context.font = `${Math.min(12, cell - 1)}px ${palette.font}`;
  context.fillStyle = palette.text;
  context.textAlign = 'right';
  for (const row of rows.indexes)
    if (yOf(row) > margin) context.fillText(nameOf(row), margin - 6, yOf(row), margin - 8);
  context.save();
  context.rotate(-Math.PI / 2);
  context.textAlign = 'left';
  for (const column of columns.indexes)
    if (xOf(column) > margin) context.fillText(nameOf(column), 6 - margin, xOf(column), margin - 8);
  context.restore();
}
