import { html, render } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { chunkRect, chunksAlong } from '#engine/map/chunk-table.ts';
import { CHUNK_SIDE, uniformValue, unpackChunk } from '#engine/map/chunk.ts';
import { modulo, wrapsX, wrapsY, xOf, yOf, type Point, type Size } from '#engine/map/grid.ts';
import type { Viewport } from './camera.ts';
import { watcher } from './changes.ts';
import { cityDotColour, pixelOf, unknownColour } from './colours.ts';
import type { Shot } from './scene.ts';

/** The longer side, in CSS pixels. */
const longestSide = 168;
const restTime = 200;
const unknown = pixelOf(unknownColour);

const dimmed = (pixel: number) => (((pixel >>> 1) & 0x7f7f7f) + ((pixel >>> 3) & 0x1f1f1f)) | 0xff000000;

/** The whole map in small, with a frame round what is in view. Pressing or dragging on it goes there. */
export class Minimap {
  readonly #box: HTMLElement;
  readonly #canvas: HTMLCanvasElement;
  readonly #frames: HTMLElement;
  readonly #changed = { size: watcher(), style: watcher(), map: watcher(), frame: watcher() };
  readonly #tiles = new Uint8Array(CHUNK_SIDE * CHUNK_SIDE);
  #image = new ImageData(1, 1);
  #pixels = new Uint32Array(1);
  #colours = new Uint32Array(256);
  /** Tiles along the side of one pixel. */
  #stride = 1;
  /** The terrain and the cities that each chunk was painted with. */
  #painted: unknown[] = [];
  #isBehind = false;
  #resting: Promise<undefined> | undefined;

  /** `goTo` is given a share of the map's width and of its height. */
  constructor(box: HTMLElement, goTo: (share: Point) => void) {
    this.#box = box;
    this.#canvas = box.querySelector('canvas')!;
    this.#frames = box.querySelector('div')!;
    const follow = ({ clientX, clientY, pointerId }: PointerEvent) => {
      const { x, y, width, height } = this.#canvas.getBoundingClientRect();
      if (box.hasPointerCapture(pointerId)) goTo({ x: (clientX - x) / width, y: (clientY - y) / height });
    };
    box.addEventListener('pointermove', follow);
    box.addEventListener('pointerdown', (event) => {
      box.setPointerCapture(event.pointerId);
      follow(event);
    });
  }

  /** While some of the map is still to be painted, gives a promise of when to be called again. */
  show(shot: Shot): Promise<void> | undefined {
    const { map, view, legend, layers } = shot;
    const longest = Math.max(map.width, map.height);
    const [width, height] = [map.width, map.height].map((side) => Math.max(24, (longestSide * side) / longest)) as [
      number,
      number,
    ];
    if (this.#changed.size(map.width, map.height)) {
      this.#stride = 2 ** Math.max(0, Math.ceil(Math.log2(longest / 256)));
      this.#canvas.width = Math.ceil(map.width / this.#stride);
      this.#canvas.height = Math.ceil(map.height / this.#stride);
      this.#image = new ImageData(this.#canvas.width, this.#canvas.height);
      this.#pixels = new Uint32Array(this.#image.data.buffer);
      this.#box.style.width = `${width}px`;
      this.#box.style.height = `${height}px`;
      this.#canvas.style.imageRendering = longest < longestSide ? 'pixelated' : 'auto';
    }
    if (this.#changed.style(this.#image, legend, layers.fog, layers.cityLook)) {
      this.#colours = Uint32Array.from(legend.colours, pixelOf);
      this.#painted = new Array<unknown>(2 * chunksAlong(map.width) * chunksAlong(map.height));
    }
    this.#isBehind = this.#changed.map(map.layers.terrain, map.cities, this.#painted) || this.#isBehind;
    if (this.#isBehind && !this.#resting) {
      this.#isBehind = !this.#paintChanges(shot);
      if (!this.#isBehind) this.#rest();
      this.#canvas.getContext('2d', { willReadFrequently: true })!.putImageData(this.#image, 0, 0);
    }
    // With all of the map in view, it would only hide a corner of it.
    const { seen } = view;
    const spans = (start: number, length: number, side: number, wraps: boolean) =>
      wraps ? length >= side : start <= 0 && start + length >= side;
    const isAllSeen =
      spans(seen.x, seen.width, map.width, wrapsX(map)) && spans(seen.y, seen.height, map.height, wrapsY(map));
    this.#box.style.visibility = isAllSeen ? 'hidden' : '';
    this.#frameView(view, { width, height });
    return this.#isBehind ? (this.#resting ?? Promise.resolve()) : undefined;
  }

  /** Showing a canvas again costs as much as the rest of a frame, so a stroke does it only a few times a second. */
  #rest(): void {
    this.#resting = new Promise<void>((resolve) => setTimeout(resolve, restTime)).then(
      () => (this.#resting = undefined),
    );
  }

  /** The frame is repeated one map to the west and to the north, so that a pan only moves it, even over a seam. */
  #frameView({ grid, seen }: Viewport, box: Size): void {
    const span = (start: number, length: number, whole: number, wraps: boolean) =>
      wraps && length >= whole
        ? ([0, 1] as const)
        : ([(wraps ? modulo(start, whole) : start) / whole, length / whole] as const);
    const [x, width] = span(seen.x, seen.width, grid.width, wrapsX(grid));
    const [y, height] = span(seen.y, seen.height, grid.height, wrapsY(grid));
    if (this.#changed.frame(width, height, grid.topology)) {
      const frameAt = (left: string, top: string) =>
        html`<span style=${styleMap({ left, top, width: `${100 * width}%`, height: `${100 * height}%` })}></span>`;
      const copies = (wraps: boolean) => (wraps ? ['0', '-100%'] : ['0']);
      render(
        copies(wrapsX(grid)).flatMap((left) => copies(wrapsY(grid)).map((top) => frameAt(left, top))),
        this.#frames,
      );
    }
    this.#frames.style.transform = `translate(${Math.round(x * box.width)}px, ${Math.round(y * box.height)}px)`;
  }

  /** Returns whether it finished in time. */
  #paintChanges(shot: Shot): boolean {
    const { layers, cities } = shot.map;
    const deadline = performance.now() + shot.budget / 2;
    const painted = this.#painted;
    for (let row = 0, at = 0, count = 0; row < cities.length; row++) {
      const [chunks, settled] = [layers.terrain.chunks[row]!, cities[row]!];
      for (let column = 0; column < chunks.length; column++, at += 2) {
        if (painted[at] === chunks[column] && painted[at + 1] === settled[column]) continue;
        if (++count % 16 === 0 && performance.now() > deadline) return false;
        painted[at] = chunks[column];
        painted[at + 1] = settled[column];
        this.#paint(shot, column, row);
      }
    }
    return true;
  }

  #paint({ map, layers: { fog, cityLook } }: Shot, column: number, row: number): void {
    const [area, chunk] = [chunkRect(map, column, row), map.layers.terrain.chunks[row]![column]!];
    const [stride, across] = [this.#stride, this.#image.width];
    const only = uniformValue(chunk);
    if (only === undefined) unpackChunk(chunk, this.#tiles, 0, CHUNK_SIDE, area.width, area.height);
    for (let y = 0; y < area.height; y += stride) {
      for (let x = 0; x < area.width; x += stride) {
        const pixel = this.#colours[only ?? this.#tiles[y * CHUNK_SIDE + x]!]!;
        const knowledge = fog?.values[(area.y + y) * map.width + area.x + x] ?? 2;
        this.#pixels[((area.y + y) / stride) * across + (area.x + x) / stride] =
          knowledge === 2 ? pixel : knowledge ? dimmed(pixel) : unknown;
      }
    }
    const cities = map.cities[row]![column]!;
    // Neutral cities are left out where they would hide the land.
    const isCrowded = stride > 1 && cities.length * 12 * stride * stride > CHUNK_SIDE * CHUNK_SIDE;
    for (const city of isCrowded && !cityLook ? [] : cities) {
      const look = cityLook?.(city);
      const colour = cityDotColour(city, look);
      if (!colour || (isCrowded && !look?.tint) || fog?.values[city.tile] === 0) continue;
      this.#pixels[Math.floor(yOf(map, city.tile) / stride) * across + Math.floor(xOf(map, city.tile) / stride)] =
        pixelOf(colour);
    }
  }
}
