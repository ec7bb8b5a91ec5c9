import { interpolateLab, rgb, scaleDiverging, piecewise } from 'd3';
import { marginIn, verdictIn } from '#engine/balance/counter-web.ts';
import { noAttack } from '#engine/balance/margin.ts';
import { titleOf } from '#engine/units/traits.ts';
import { shortened } from './room.ts';
import type { Roster } from './roster.ts';

export type Palette = Record<'text' | 'surface' | 'even' | 'gain' | 'loss' | 'font', string>;

/** The part of the matrix that shows. Lengths are in CSS pixels, and a cell may be smaller than one. */
export interface MatrixFrame {
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** The room for names, before the first row and column. */
  readonly margin: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export const smallestNamedCell = 10;
const smallestMarkedCell = 8;
const smallestNumberedCell = { width: 34, height: 16 };
const shades = 100;

/** RGBA bytes for each shade from the worst margin to the best, and last a faint one for no attack. */
function shadesOf({ loss, even, gain }: Palette): Uint32Array {
  const scale = scaleDiverging(piecewise(interpolateLab, [loss, even, gain])).domain([-shades, 0, shades]);
  const colours = Array.from({ length: 2 * shades + 1 }, (_, at) => rgb(scale(at - shades) as string));
  const bytes = [...colours, rgb(even).copy({ opacity: 0.25 })].flatMap(({ r, g, b, opacity }) => [
    r,
    g,
    b,
    opacity * 255,
  ]);
  return new Uint32Array(Uint8ClampedArray.from(bytes).buffer);
}

/** The rows or columns that lie in view, thinned to at most one a pixel. */
function inView(scroll: number, room: number, cell: number, count: number) {
  const first = Math.floor(scroll / cell);
  const length = Math.max(0, Math.min(count, Math.ceil((scroll + room) / cell)) - first);
  const samples = Math.ceil(length * Math.min(1, cell));
  const indexes = Array.from({ length: samples }, (_, at) => first + Math.floor((at * length) / samples));
  return { indexes, start: first * cell - scroll, size: length * cell };
}

type Span = ReturnType<typeof inView>;

function picture({ web, shown }: Roster, rows: Span, columns: Span, palette: Palette): OffscreenCanvas {
  const image = new ImageData(columns.indexes.length, rows.indexes.length);
  const pixels = new Uint32Array(image.data.buffer);
  const colours = shadesOf(palette);
  const defenders = Int32Array.from(columns.indexes, (column) => shown[column]!);
  let pixel = 0;
  for (const row of rows.indexes) {
    const start = shown[row]! * web.ids.length;
    for (const defender of defenders) {
      const value = web.margins[start + defender]!;
      pixels[pixel++] =
        colours[value === noAttack ? colours.length - 1 : shades + Math.trunc((value * shades) / 1000)]!;
    }
  }
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d')!.putImageData(image, 0, 0);
  return canvas;
}

/** Rows attack and columns defend. The cost follows the size of the frame, not of the roster. */
export function paintMatrix(
  context: CanvasRenderingContext2D,
  roster: Roster,
  frame: MatrixFrame,
  palette: Palette,
): void {
  const { web, units, shown } = roster;
  const { cellWidth, cellHeight, margin, width, height } = frame;
  const rows = inView(frame.top, height - margin, cellHeight, shown.length);
  const columns = inView(frame.left, width - margin, cellWidth, shown.length);
  if (rows.size === 0 || columns.size === 0) return;
  context.imageSmoothingEnabled = false;
  context.drawImage(
    picture(roster, rows, columns, palette),
    margin + columns.start,
    margin + rows.start,
    columns.size,
    rows.size,
  );

  const cell = Math.min(cellWidth, cellHeight);
  const xOf = (column: number) => margin + (column + 0.5) * cellWidth - frame.left;
  const yOf = (row: number) => margin + (row + 0.5) * cellHeight - frame.top;
  const hasNumbers = cellWidth >= smallestNumberedCell.width && cellHeight >= smallestNumberedCell.height;
  Object.assign(context, { textBaseline: 'middle', textAlign: 'center', font: `11px ${palette.font}` });
  if (cell >= smallestMarkedCell) {
    for (const row of rows.indexes) {
      for (const column of columns.indexes) {
        const value = marginIn(web, shown[row]!, shown[column]!);
        const wins = verdictIn(web, shown[row]!, shown[column]!) > 0;
        if (value === noAttack || !(wins || hasNumbers)) continue;
        context.fillStyle = Math.abs(value) > 750 ? palette.surface : palette.text;
        if (hasNumbers) context.fillText(String(value), xOf(column) + (wins ? 2 : 0), yOf(row));
        if (wins) context.fillRect(xOf(column) - (hasNumbers ? cellWidth / 2 - 3 : 1.5), yOf(row) - 2, 3, 3);
      }
    }
    for (const row of rows.indexes) context.clearRect(0, yOf(row) + cellHeight / 2 - 0.5, width, 1);
    for (const column of columns.indexes) context.clearRect(xOf(column) + cellWidth / 2 - 0.5, 0, 1, height);
  }
  context.clearRect(0, 0, margin, height);
  context.clearRect(0, 0, width, margin);
  if (cell < smallestNamedCell) return;

  const nameOf = (index: number) => shortened(titleOf(units[shown[index]!]!), 16);
  Object.assign(context, {
    fillStyle: palette.text,
    textAlign: 'right',
    font: `${Math.min(12, cell)}px ${palette.font}`,
  });
  for (const row of rows.indexes)
    if (yOf(row) > margin) context.fillText(nameOf(row), margin - 6, yOf(row), margin - 8);
  context.rotate(-Math.PI / 2);
  context.textAlign = 'left';
  for (const column of columns.indexes)
    if (xOf(column) > margin) context.fillText(nameOf(column), 6 - margin, xOf(column), margin - 8);
}
