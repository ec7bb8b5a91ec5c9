import type { Point } from '#engine/map/grid.ts';
import type { Painter } from './painter.ts';

/** Why the map cannot be drawn. */
export type Trouble = 'noWebGl' | 'lost';

/** Keeps a canvas with a working context. Each context gets a new canvas and scene, so nothing of a lost one is relied on. */
export class Easel {
  trouble: Trouble | undefined;
  #painter: Painter | undefined;
  #canvas: HTMLCanvasElement | undefined;

  /** `goTo` is given the place that is pressed on the minimap, as a share of the map's width and of its height. */
  constructor(
    private readonly host: HTMLElement & { requestUpdate(): void },
    private readonly goTo: (share: Point) => void,
  ) {}

  /** The painter, if it is ready. */
  get painter(): Painter | undefined {
    return this.#canvas && this.#painter;
  }

  /** Loads Pixi, and puts a canvas into `surface`. */
  async open(surface: HTMLElement): Promise<void> {
    const { Painter } = await import('./painter.ts');
    this.#painter ??= new Painter(this.host.shadowRoot!, this.goTo);
    const canvas = (this.#canvas = document.createElement('canvas'));
    canvas.addEventListener('webglcontextlost', (event) => {
      event.preventDefault();
      if (canvas === this.#canvas) this.#tell('lost');
    });
    canvas.addEventListener('webglcontextrestored', () => canvas === this.#canvas && this.reset());
    surface.prepend(canvas);
    if (!(await this.#painter.start(canvas))) this.#tell('noWebGl');
    if (!this.host.isConnected || canvas !== this.#canvas) this.reset();
  }

  /** Frees the context. The next frame opens another. */
  reset(): void {
    this.#canvas?.remove();
    this.#canvas = undefined;
    this.#painter?.stop();
    this.#tell(undefined);
  }

  #tell(trouble: Trouble | undefined): void {
    this.trouble = trouble;
    this.host.requestUpdate();
  }
}
