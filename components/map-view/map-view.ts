import { html, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { Maximize, Minus, Plus } from 'lucide';
import type { ChunkedMap } from '#engine/map/game-map.ts';
import { pointOf, tileAt, type Point, type Rect } from '#engine/map/grid.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import { ArtController } from '../art/art-controller.ts';
import type { ArtScope } from '../art/art-service.ts';
import { iconButton } from '../base/buttons.ts';
import { ElcElement } from '../base/elc-element.ts';
import { nearestCopy, viewportOf } from './camera.ts';
import { watcher } from './changes.ts';
import { Easel } from './easel.ts';
import { Frames } from './frames.ts';
import { KeyboardInput } from './keyboard-input.ts';
import { mapViewStyles } from './map-view.styles.ts';
import { describeTile, text } from './map-view-text.ts';
import { PointerInput, zoomStep, type InputHost, type Report } from './pointer-input.ts';
import { Steering } from './steering.ts';
import type {
  Camera,
  Fog,
  MapMarker,
  MapUnit,
  MapViewMethods,
  MapViewProperties,
  Preview,
  Route,
  TileArea,
  TileOverlay,
  Tracing,
} from './types.ts';

/** Shows a map and the layers that it is given, and reports where the user points. It knows no tool. */
@customElement('elc-map-view')
export class MapView extends ElcElement implements MapViewProperties, MapViewMethods {
  static override styles = mapViewStyles;

  @property({ attribute: false }) map?: ChunkedMap;
  @property({ attribute: false }) terrainSet?: TerrainSet;
  @property({ attribute: false }) artScope: ArtScope = [];
  @property({ attribute: false }) tracing?: Tracing;
  @property({ attribute: false }) overlays: readonly TileOverlay[] = [];
  @property({ attribute: false }) cityLook?: MapViewProperties['cityLook'];
  @property({ attribute: false }) fog?: Fog;
  @property({ attribute: false }) units: readonly MapUnit[] = [];
  @property({ attribute: false }) routes: readonly Route[] = [];
  @property({ attribute: false }) markers: readonly MapMarker[] = [];
  @property({ attribute: false }) selection?: TileArea;
  @property({ attribute: false }) previews: readonly Preview[] = [];
  @property({ type: Boolean }) showGrid = false;
  @property({ type: Boolean }) showCoordinates = false;
  @property({ type: Boolean }) showLabels = true;
  @property({ type: Boolean }) showMinimap = true;
  @property({ type: Boolean }) dragPans = false;

  /** What is said of the keyboard's cursor. Absent while a pointer is in use. */
  @state() private spokenTile?: number;
  @query('.surface', true) private surface!: HTMLElement;

  readonly #art = new ArtController(this, () => this.artScope);
  readonly #easel = new Easel(this, (share) => this.#goTo(share));
  readonly #frames = new Frames(() => this.#draw());
  readonly #steering = new Steering(() => {
    this.#told = undefined;
    this.#frames.request();
  });
  readonly #cameraMoved = watcher();
  readonly #resizes = new ResizeObserver(() => this.#measure());
  #pointer?: PointerInput;
  #keyboard?: KeyboardInput;
  #connection?: AbortController;
  #isSpaceHeld = false;
  /** The camera of the last frame, until it moves again. */
  #told?: Camera;

  get camera(): Camera {
    if (this.map) this.#steering.grid = this.map;
    return this.#steering.camera;
  }

  set camera(camera: Camera | undefined) {
    // A caller that hands back what it was told must not stop a glide.
    if (!camera || camera !== this.#told) this.#steering.aim(camera);
  }

  get drawn(): Promise<void> {
    return this.updateComplete.then(() => this.#frames.settled());
  }

  fit(area?: Rect): void {
    this.#steering.aim(area && { x: area.x, y: area.y, width: area.width, height: area.height });
  }

  zoomBy(factor: number): void {
    this.#steering.zoomBy(factor, this.camera);
  }

  reveal(tile: number): void {
    if (!this.map) return;
    const { camera } = this;
    const { x, y } = pointOf(this.map, tile);
    const middle = nearestCopy(this.map, { x: x + 0.5, y: y + 0.5 }, camera);
    const nearest = this.#steering.showing(middle);
    if (nearest.x !== camera.x || nearest.y !== camera.y) this.#steering.aim({ ...middle, zoom: camera.zoom });
    if (this.#keyboard) this.#keyboard.cursor = middle;
    this.spokenTile = tile;
  }

  positionAt(clientX: number, clientY: number): Point {
    const [box, { x, y, zoom }] = [this.getBoundingClientRect(), this.camera];
    return { x: x + (clientX - box.x - box.width / 2) / zoom, y: y + (clientY - box.y - box.height / 2) / zoom };
  }

  clientPointOf(position: Point): Point {
    const [box, { x, y, zoom }] = [this.getBoundingClientRect(), this.camera];
    return { x: box.x + box.width / 2 + (position.x - x) * zoom, y: box.y + box.height / 2 + (position.y - y) * zoom };
  }

  override focus(options?: FocusOptions): void {
    this.surface.focus(options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#connection = new AbortController());
    for (const type of ['keydown', 'keyup'] as const)
      addEventListener(type, (event) => this.#onWindowKey(event), { signal, capture: true });
    addEventListener('blur', () => this.#holdSpace(false), { signal });
    this.#watchRatio(signal);
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    this.#resizes.disconnect();
    this.#easel.reset();
  }

  protected override firstUpdated(): void {
    const host: InputHost = {
      steering: this.#steering,
      report: this.#report,
      positionAt: (clientX, clientY) => this.positionAt(clientX, clientY),
      dragPans: () => this.dragPans,
      isSpaceHeld: () => this.#isSpaceHeld,
    };
    this.#pointer = new PointerInput(this.surface, host);
    this.#keyboard = new KeyboardInput(this.surface, host);
    this.#measure();
  }

  protected override updated(): void {
    if (this.map) this.#steering.grid = this.map;
    this.#frames.request();
  }

  readonly #report: Report = (phase, { x, y }, button, source, { shiftKey, altKey, ctrlKey, metaKey }) => {
    if (!this.map) return;
    const tile = tileAt(this.map, Math.floor(x), Math.floor(y));
    if (source === 'keyboard') this.#pointer?.standDown();
    else if (phase === 'down') this.#keyboard!.cursor = { x, y };
    this.spokenTile = source === 'keyboard' ? tile : undefined;
    this.emit('elc-map-pointer', { phase, x, y, tile, button, source, shiftKey, altKey, modKey: ctrlKey || metaKey });
  };

  #measure(): void {
    const { clientWidth: width, clientHeight: height } = this;
    if (width !== this.#steering.size.width || height !== this.#steering.size.height)
      this.#steering.size = { width, height };
    this.#frames.request();
  }

  #watchRatio(signal: AbortSignal): void {
    this.#frames.request();
    const current = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    current.addEventListener('change', () => this.#watchRatio(signal), { once: true, signal });
  }

  /** Space and Escape act on a drag, wherever the focus is. */
  #onWindowKey(event: KeyboardEvent): void {
    const isDown = event.type === 'keydown';
    if (event.key === ' ') {
      this.#holdSpace(isDown);
      if (event.composedPath().includes(this.surface)) event.preventDefault();
    } else if (event.key === 'Escape' && isDown && (this.#pointer?.cancel() || this.#keyboard?.cancel()))
      event.stopPropagation();
  }

  #holdSpace(isHeld: boolean): void {
    this.#isSpaceHeld = isHeld;
    if (this.hasUpdated) this.surface.classList.toggle('grabbing', isHeld);
  }

  #goTo(share: Point): void {
    const { grid, camera } = this.#steering;
    const place = nearestCopy(grid, { x: share.x * grid.width, y: share.y * grid.height }, camera);
    this.#steering.aim({ ...place, zoom: camera.zoom });
  }

  async #draw(): Promise<{ unfinished?: Promise<void> }> {
    const { size } = this.#steering;
    if (!this.isConnected || !this.map || this.#easel.trouble || size.width * size.height === 0) return {};
    if (!this.#easel.painter) await this.#easel.open(this.surface);
    this.#steering.advance();
    const { camera } = this;
    if (this.#cameraMoved(camera.x, camera.y, camera.zoom)) {
      this.emit('elc-map-camera', (this.#told = camera));
      this.#pointer?.restate();
    }
    const cursor = this.spokenTile === undefined ? undefined : this.#keyboard?.cursor;
    const view = viewportOf(camera, this.map, size, devicePixelRatio);
    return this.#easel.painter?.draw(view, this.map, this, this.#art.value, cursor) ?? {};
  }

  protected override render() {
    const { t, map, spokenTile } = this;
    const { trouble } = this.#easel;
    return html`
      <div
        class="surface"
        role="application"
        tabindex=${trouble ? -1 : 0}
        aria-label=${t(text.map)}
        aria-describedby="keys"
      >
        <div class="notes" aria-hidden="true"></div>
        <div class="ruler columns" aria-hidden="true" ?hidden=${!this.showCoordinates}><div></div></div>
        <div class="ruler rows" aria-hidden="true" ?hidden=${!this.showCoordinates}><div></div></div>
      </div>
      <p id="keys" hidden>${t(text.keys)}</p>
      <p class="visually-hidden" role="status">
        ${map && spokenTile !== undefined ? t(describeTile(map, spokenTile, this)) : nothing}
      </p>
      <div class="corner" ?hidden=${!map || trouble !== undefined}>
        <div class="minimap" aria-hidden="true" ?hidden=${!this.showMinimap}>
          <canvas></canvas>
          <div></div>
        </div>
        <div class="zoom">
          ${iconButton(Plus, t(text.zoomIn), () => this.#steering.glideBy(zoomStep))}
          ${iconButton(Minus, t(text.zoomOut), () => this.#steering.glideBy(1 / zoomStep))}
          ${iconButton(Maximize, t(text.fit), () => this.fit())}
        </div>
      </div>
      ${
        trouble &&
        html`<div class="empty" role="alert">
          <p>${t(text[trouble])}</p>
          <button type="button" @click=${() => this.#easel.reset()}>${t(text.retry)}</button>
        </div>`
      }
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'elc-map-view': MapView;
  }
}
