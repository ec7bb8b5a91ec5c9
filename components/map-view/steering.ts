import { boundsOf, type Grid, type Point, type Rect, type Size } from '#engine/map/grid.ts';
import { clamp, fitted, limited, limitedZoom, zoomedAbout } from './camera.ts';
import type { Camera } from './types.ts';

/** The time in which a glide covers about two thirds of what is left, in milliseconds. */
const glideTime = 55;

/** Holds the camera, and keeps it within what the map and the size of the view allow. */
export class Steering {
  grid: Grid = { width: 1, height: 1, topology: 'flat' };
  size: Size = { width: 0, height: 0 };
  readonly #onMove: () => void;
  /** An area is fitted afresh when the view changes size. Undefined is the whole map. */
  #wish: Camera | Rect | undefined;
  #glide: { zoom: number; anchor: Point; time: number } | undefined;

  constructor(onMove: () => void) {
    this.#onMove = onMove;
  }

  get camera(): Camera {
    const wish = this.#wish ?? boundsOf(this.grid);
    const size = { width: this.size.width || 1, height: this.size.height || 1 };
    return limited('zoom' in wish ? wish : fitted(wish, size), this.grid, size);
  }

  aim(wish: Camera | Rect | undefined): void {
    this.#wish = wish;
    this.#glide = undefined;
    this.#onMove();
  }

  /** Moves the camera by some CSS pixels. */
  pan(right: number, down: number): void {
    const { x, y, zoom } = this.camera;
    this.aim({ x: x + right / zoom, y: y + down / zoom, zoom });
  }

  zoomBy(factor: number, anchor: Point = this.camera): void {
    const { camera } = this;
    this.aim(zoomedAbout(camera, limitedZoom(camera.zoom * factor, this.grid, this.size), anchor));
  }

  /** As `zoomBy`, over the next few frames. */
  glideBy(factor: number, anchor: Point = this.camera): void {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return this.zoomBy(factor, anchor);
    const zoom = limitedZoom((this.#glide ?? this.camera).zoom * factor, this.grid, this.size);
    this.#glide = { zoom, anchor, time: performance.now() };
    this.#onMove();
  }

  /** Call before each frame. */
  advance(): void {
    const glide = this.#glide;
    if (!glide) return;
    const [now, left] = [performance.now(), glide.zoom / this.camera.zoom];
    const isLast = Math.abs(left - 1) < 0.005;
    this.zoomBy(isLast ? left : left ** (1 - Math.exp((glide.time - now) / glideTime)), glide.anchor);
    if (!isLast) this.#glide = { ...glide, zoom: limitedZoom(glide.zoom, this.grid, this.size), time: now };
  }

  /** The nearest camera from which a position lies well inside the view. */
  showing({ x, y }: Point): Camera {
    const { camera } = this;
    const reach = (pixels: number) => Math.max(0, (pixels / 2 - 32) / camera.zoom - 0.5);
    const [across, down] = [reach(this.size.width), reach(this.size.height)];
    return { x: clamp(camera.x, x - across, x + across), y: clamp(camera.y, y - down, y + down), zoom: camera.zoom };
  }
}
