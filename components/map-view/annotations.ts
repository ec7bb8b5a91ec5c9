import { html, nothing, render, svg } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { styleMap } from 'lit/directives/style-map.js';
import { modulo, wrapsX, wrapsY, type Point } from '#engine/map/grid.ts';
import { cityClasses } from '#schemas/world-vocabulary.ts';
import { forEachCopy, nearestCopy, type Viewport } from './camera.ts';
import { watcher } from './changes.ts';
import type { CityFigure, MarkerFigure, UnitFigure } from './figures.ts';
import type { Shot } from './scene.ts';
import type { Route } from './types.ts';

const mostLabels = 120;
/** Further out, a stack's count would hide the stack. */
const countZoom = 24;
/** Labels keep apart on a grid of cells of about one letter by one line, in CSS pixels. */
const letter = { width: 7, height: 18 };

/** What notes are placed from. It seldom changes, so that those which stay in view are left alone. */
const originOf = ({ near }: Viewport, axis: 'x' | 'y') => Math.floor(near[axis] / 512) * 512;

const pixelsOf = (view: Viewport, x: number, y: number): Point => ({
  x: (x - originOf(view, 'x')) * view.zoom,
  y: (y - originOf(view, 'y')) * view.zoom,
});

const placeOf = ({ x, y }: Point) => `${x} ${y}`;

const placedAt = ({ x, y }: Point, more = {}) =>
  styleMap({ left: `${Math.round(x)}px`, top: `${Math.round(y)}px`, ...more });

const weightOf = ({ city, look, isCapital }: CityFigure) =>
  cityClasses.names.indexOf(city.class) + (look.tint ? 8 : 0) + (city.landmark || isCapital ? 4 : 0);

/** The names of the weightiest cities that fit without touching. */
function labels(view: Viewport, cities: readonly CityFigure[]) {
  const taken = new Set<number>();
  const shown = [];
  for (const figure of cities.toSorted((a, b) => weightOf(b) - weightOf(a)).slice(0, 4 * mostLabels)) {
    const { name } = figure.city;
    const length = Math.min(name.length, 22) + 2;
    const first = Math.round(((figure.x + 0.5) * view.zoom) / letter.width - length / 2);
    const line = (figure.y * view.zoom) / letter.height;
    const cells = [Math.floor(line), Math.ceil(line)].flatMap((row) =>
      Array.from({ length }, (_, index) => row * 2 ** 20 + first + index),
    );
    if (name === '' || cells.some((cell) => taken.has(cell))) continue;
    for (const cell of cells) taken.add(cell);
    if (shown.push(figure) === mostLabels) break;
  }
  return repeat(
    shown.sort((a, b) => a.y - b.y || a.x - b.x),
    placeOf,
    ({ x, y, city, look }) => {
      const place = placedAt(pixelsOf(view, x + 0.5, y + 0.95), { '--seat': look.tint?.background });
      return html`<span class="label" dir="auto" style=${place}>${city.name}</span>`;
    },
  );
}

function unitNotes(view: Viewport, { x, y, count, unit: { hits, maxHits } }: UnitFigure) {
  const share = hits !== undefined && maxHits ? hits / maxHits : 1;
  const bar = {
    width: `${view.zoom * 0.7}px`,
    '--share': `${share * 100}%`,
    '--health': share > 0.6 ? '#62d26f' : share > 0.3 ? '#ffc53d' : '#ff5a4d',
  };
  return [
    share < 1 ? html`<span class="hits" style=${placedAt(pixelsOf(view, x + 0.15, y + 0.9), bar)}></span>` : nothing,
    count > 1 && view.zoom >= countZoom
      ? html`<span class="count" style=${placedAt(pixelsOf(view, x + 0.9, y + 0.72))}>${count}</span>`
      : nothing,
  ];
}

function markerNotes(view: Viewport, { x, y, marker }: MarkerFigure, hasArt: boolean) {
  const side = Math.max(18, view.zoom * 1.25);
  const middle = pixelsOf(view, x + 0.5, y + 0.5);
  const seat = { '--seat': marker.tint?.background };
  return [
    marker.name && hasArt
      ? nothing
      : html`<span class="ring" style=${placedAt(middle, { ...seat, width: `${side}px` })}></span>`,
    marker.label
      ? html`<span class="label" dir="auto" style=${placedAt({ x: middle.x, y: middle.y - side / 2 - 18 }, seat)}
          >${marker.label}</span
        >`
      : nothing,
  ];
}

function routeLines(view: Viewport, { points, colour = '#ffffff', dashed, arrow }: Route) {
  const path: Point[] = [];
  for (const point of points) path.push(nearestCopy(view.grid, point, path.at(-1) ?? point));
  const [before, last] = path.slice(-2);
  if (!before || !last) return nothing;
  if (arrow) {
    const [heading, length] = [Math.atan2(last.y - before.y, last.x - before.x), Math.max(0.26, 7 / view.zoom)];
    const barb = (turn: number) => ({
      x: last.x - length * Math.cos(heading + turn),
      y: last.y - length * Math.sin(heading + turn),
    });
    path.push(barb(0.6), last, barb(-0.6));
  }
  const [xs, ys] = [path.map(({ x }) => x), path.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - 1, Math.min(...ys) - 1];
  const copies: unknown[] = [];
  forEachCopy(
    view.grid,
    view.near,
    { x, y, width: Math.max(...xs) + 1 - x, height: Math.max(...ys) + 1 - y },
    (dx, dy) => {
      const spots = path
        .map((point) => pixelsOf(view, point.x + dx, point.y + dy))
        .map((spot) => `${spot.x} ${spot.y}`);
      const lines = [spots.slice(0, points.length), spots.slice(points.length)]
        .filter((part) => part.length > 0)
        .map((part) => `M${part.join('L')}`);
      const strokes = (paint: string, width: number) =>
        lines.map(
          (d, index) =>
            svg`<path d=${d} stroke=${paint} stroke-width=${width} stroke-dasharray=${dashed && index === 0 ? '5 8' : 'none'} />`,
        );
      copies.push(strokes('#14171ecc', 5.5), strokes(colour, 3));
    },
  );
  return copies;
}

/** Numbers the columns or the rows, as closely as they fit. */
function ticks(view: Viewport, axis: 'x' | 'y') {
  const [side, wraps] =
    axis === 'x' ? (['width', wrapsX(view.grid)] as const) : (['height', wrapsY(view.grid)] as const);
  const every = 2 ** Math.max(0, Math.ceil(Math.log2(36 / view.zoom)));
  const [start, length] = [view.near[axis], view.grid[side]];
  const marks = [];
  for (let at = start; at < start + view.near[side];) {
    const number = wraps ? modulo(at, length) : at;
    const isClear = !wraps || (length - number) * 2 > every;
    if (number % every === 0 && number >= 0 && number < length && isClear) marks.push({ at, number });
    at += Math.min(every - modulo(number, every), wraps ? length - number : every);
  }
  return repeat(
    marks,
    ({ at }) => at,
    ({ at, number }) => {
      const place = { [axis === 'x' ? 'left' : 'top']: `${(at + 0.5 - originOf(view, axis)) * view.zoom}px` };
      return html`<span style=${styleMap(place)}>${number}</span>`;
    },
  );
}

/** Text and lines over the map. They are elements, so any script is shaped and stays sharp, and a pan only moves them. */
export class Annotations {
  readonly #changed = { notes: watcher(), rulers: watcher() };
  readonly #notes: HTMLElement;
  readonly #columns: HTMLElement;
  readonly #rows: HTMLElement;

  constructor(root: ParentNode) {
    this.#notes = root.querySelector('.notes')!;
    this.#columns = root.querySelector('.columns > div')!;
    this.#rows = root.querySelector('.rows > div')!;
  }

  show({ view, art, figures, layers }: Shot, cursor: Point | undefined): void {
    const { near, seen, zoom, grid, ratio } = view;
    const frame = [near.x, near.y, near.width, near.height, zoom, grid.width, grid.height, grid.topology];
    if (
      this.#changed.notes(
        ...frame,
        figures.cities,
        figures.units,
        figures.markers,
        layers.routes,
        layers.showLabels,
        art,
        cursor,
      )
    ) {
      const notes = html`
        <svg>${layers.routes.map((route) => routeLines(view, route))}</svg>
        ${layers.showLabels ? labels(view, figures.cities) : nothing}
        ${repeat(figures.units, placeOf, (figure) => unitNotes(view, figure))}
        ${figures.markers.map((figure) => markerNotes(view, figure, art !== undefined))}
        ${cursor && html`<span class="cursor" style=${placedAt(pixelsOf(view, cursor.x, cursor.y), { width: `${Math.max(8, zoom)}px` })}></span>`}
      `;
      render(notes, this.#notes);
    }
    const [x, y] = (['x', 'y'] as const).map(
      (axis) => Math.round((originOf(view, axis) - seen[axis]) * zoom * ratio) / ratio,
    );
    this.#notes.style.transform = `translate(${x}px, ${y}px)`;
    if (!layers.showCoordinates) return;
    if (this.#changed.rulers(...frame)) {
      render(ticks(view, 'x'), this.#columns);
      render(ticks(view, 'y'), this.#rows);
    }
    this.#columns.style.transform = `translateX(${x}px)`;
    this.#rows.style.transform = `translateY(${y}px)`;
  }
}
