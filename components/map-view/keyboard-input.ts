import { wrapsX, wrapsY, type Point } from '#engine/map/grid.ts';
import { clamp } from './camera.ts';
import { zoomStep, type InputHost, type Modifiers } from './pointer-input.ts';
import type { MapPointer } from './types.ts';

const arrows = new Map([
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowDown', { x: 0, y: 1 }],
  ['ArrowLeft', { x: -1, y: 0 }],
]);
const zoomKeys = new Map([
  ['+', zoomStep],
  ['=', zoomStep],
  ['-', 1 / zoomStep],
]);
const longStep = 8;
const panPixels = 96;

/** A cursor that the arrow keys move from tile to tile, with Enter for its button. */
export class KeyboardInput {
  /** The middle of a tile. */
  cursor: Point | undefined;
  readonly #host: InputHost;
  #button = -1;

  constructor(surface: HTMLElement, host: InputHost) {
    this.#host = host;
    surface.addEventListener('keydown', (event) => {
      if (!this.#press(event)) return;
      event.preventDefault();
      event.stopPropagation();
    });
    surface.addEventListener('keyup', (event) => {
      if (event.key === 'Enter' || event.key === 'ContextMenu') this.#release('up', event);
    });
    surface.addEventListener('blur', () => this.cancel());
  }

  /** Returns whether there was a drag to cancel. */
  cancel(): boolean {
    return this.#release('cancel', { shiftKey: false, altKey: false, ctrlKey: false, metaKey: false });
  }

  #report(phase: MapPointer['phase'], keys: Modifiers): void {
    this.#host.report(phase, this.cursor!, this.#button, 'keyboard', keys);
  }

  #release(phase: 'up' | 'cancel', keys: Modifiers): boolean {
    if (this.#button < 0) return false;
    this.#report(phase, keys);
    this.#button = -1;
    return true;
  }

  /** Moves the cursor, which starts again from the middle of the view if it has been left outside. */
  #step(right: number, down: number): void {
    const { steering } = this.#host;
    const { camera, grid, size } = steering;
    const isInView = ({ x, y }: Point) =>
      Math.abs(x - camera.x) * camera.zoom <= size.width / 2 && Math.abs(y - camera.y) * camera.zoom <= size.height / 2;
    const from = this.cursor && isInView(this.cursor) ? this.cursor : camera;
    const [x, y] = [Math.floor(from.x) + right, Math.floor(from.y) + down];
    this.cursor = {
      x: 0.5 + (wrapsX(grid) ? x : clamp(x, 0, grid.width - 1)),
      y: 0.5 + (wrapsY(grid) ? y : clamp(y, 0, grid.height - 1)),
    };
    steering.aim(steering.showing(this.cursor));
  }

  #press(event: KeyboardEvent): boolean {
    const { steering } = this.#host;
    const [arrow, factor] = [arrows.get(event.key), zoomKeys.get(event.key)];
    const isModified = event.ctrlKey || event.metaKey;
    if (arrow && this.#host.isSpaceHeld()) steering.pan(arrow.x * panPixels, arrow.y * panPixels);
    else if (arrow) {
      const tiles = isModified ? longStep : 1;
      this.#step(arrow.x * tiles, arrow.y * tiles);
      this.#report('move', event);
    } else if ((event.key === 'Enter' && !isModified) || event.key === 'ContextMenu') {
      if (this.#button >= 0 || event.repeat) return true;
      this.#step(0, 0);
      this.#button = event.key === 'Enter' ? 0 : 2;
      this.#report('down', event);
    } else if (isModified || event.altKey) return false;
    else if (factor) steering.glideBy(factor);
    else if (event.key === '0') steering.aim(undefined);
    else return false;
    return true;
  }
}
