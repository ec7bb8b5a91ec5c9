import 'pixi.js/unsafe-eval';
import { Container, Ticker, WebGLRenderer } from 'pixi.js';
import type { ChunkedMap } from '#engine/map/game-map.ts';
import { boundsOf } from '#engine/map/grid.ts';
import type { Art } from '../art/art-service.ts';
import { TintedSprites } from '../art/tinted-sprites.ts';
import {
  AreaStack,
  FogPass,
  gridFragment,
  overlayArea,
  previewArea,
  selectionArea,
  TracingPass,
} from './area-passes.ts';
import type { Viewport } from './camera.ts';
import { watcher } from './changes.ts';
import type { Legend } from './colours.ts';
import { CityDots, UnitDots } from './dots.ts';
import type { Figures } from './figures.ts';
import { Overview } from './overview.ts';
import { badgeSprites, citySprites, markerSprites, unitSprites } from './sprites.ts';
import { TileArt } from './tile-art.ts';
import { TileKit } from './tile-kit.ts';
import { TilePass } from './tile-pass.ts';
import type { MapViewProperties } from './types.ts';

/** All that one frame is drawn from. */
export interface Shot {
  readonly view: Viewport;
  readonly map: ChunkedMap;
  readonly legend: Legend;
  readonly art: Art | undefined;
  /** Whether tiles are large enough for their pictures. */
  readonly isClose: boolean;
  /** Milliseconds to spend on work that can wait for the next frame. */
  readonly budget: number;
  readonly figures: Figures;
  readonly layers: MapViewProperties;
}

/** Everything that is drawn with WebGL. It draws only when asked. */
export class Scene {
  readonly #renderer: WebGLRenderer;
  /** It stays where it is, since a tilemap would apply the root's transform twice. */
  readonly #root = new Container();
  readonly #stage = this.#root.addChild(new Container());
  // From the lowest to the highest.
  readonly #overview = this.#stage.addChild(new Overview());
  readonly #tiles = this.#stage.addChild(new TileArt());
  readonly #tracing = this.#stage.addChild(new TracingPass());
  readonly #overlays = this.#stage.addChild(new AreaStack());
  readonly #grid = this.#stage.addChild(new TilePass(gridFragment));
  readonly #cityDots = this.#stage.addChild(new CityDots());
  readonly #cities = this.#stage.addChild(new TintedSprites());
  readonly #fog = this.#stage.addChild(new FogPass());
  readonly #unitDots = this.#stage.addChild(new UnitDots());
  readonly #units = this.#stage.addChild(new TintedSprites());
  readonly #badges = this.#stage.addChild(new TintedSprites());
  readonly #markers = this.#stage.addChild(new TintedSprites());
  readonly #selection = this.#stage.addChild(new AreaStack());
  readonly #previews = this.#stage.addChild(new AreaStack());

  readonly #changed = { size: watcher(), kit: watcher(), cities: watcher(), units: watcher(), markers: watcher() };
  #kit: TileKit | undefined;
  #loading: Promise<void> | undefined;

  /** Undefined where the browser has no WebGL 2. */
  static async start(canvas: HTMLCanvasElement): Promise<Scene | undefined> {
    const context = canvas.getContext('webgl2', { antialias: false, depth: false, stencil: true });
    if (!context) return undefined;
    // Pixi's housekeeping would otherwise ask for every frame, for ever. `draw` runs it instead.
    Ticker.system.autoStart = false;
    const renderer = new WebGLRenderer();
    await renderer.init({ canvas, context, backgroundAlpha: 0, skipExtensionImports: true });
    Ticker.system.stop();
    // Rows of one-byte textures are not padded.
    context.pixelStorei(context.UNPACK_ALIGNMENT, 1);
    return new Scene(renderer);
  }

  private constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
  }

  /** Submits a frame. If that is not the last word, `unfinished` settles when another is worth drawing. */
  async draw(shot: Shot): Promise<{ unfinished?: Promise<void> }> {
    const { view, map, legend, layers } = shot;
    const hasPictures = shot.isClose && shot.art !== undefined;
    await this.#showSprites(shot);
    if (this.#stage.destroyed) return {};
    this.#loadKit(shot);
    if (this.#changed.size(view.size, view.ratio)) this.#renderer.resize(view.size.width, view.size.height, view.ratio);
    this.#stage.scale.set(view.zoom);
    this.#stage.position.set(-view.seen.x * view.zoom, -view.seen.y * view.zoom);

    const { hasGaps, isBehind } = this.#tiles.show(shot, hasPictures ? this.#kit : undefined);
    this.#overview.show(view, map, legend, !hasGaps);
    this.#tracing.show(view, layers.tracing);
    this.#overlays.show(view, layers.overlays, overlayArea);
    this.#grid.visible = layers.showGrid;
    if (layers.showGrid) this.#grid.cover(view, boundsOf(map));
    this.#cityDots.visible = this.#unitDots.visible = !hasPictures;
    if (!hasPictures) {
      this.#cityDots.show(view, map, layers.cityLook);
      this.#unitDots.show(view, layers.units);
    }
    this.#fog.show(view, layers.fog);
    this.#selection.show(view, layers.selection ? [layers.selection] : [], selectionArea);
    this.#previews.show(view, layers.previews, (preview) => previewArea(preview, legend));
    this.#renderer.render(this.#root);
    Ticker.system.update();
    return { unfinished: isBehind ? Promise.resolve() : hasPictures ? this.#loading : undefined };
  }

  destroy(): void {
    this.#root.destroy({ children: true });
    this.#kit?.destroy();
    this.#renderer.destroy();
  }

  #loadKit({ art, layers: { terrainSet } }: Shot): void {
    if (!art || !this.#changed.kit(art, terrainSet?.terrains)) return;
    const adopt = (kit?: TileKit) => {
      if (this.#loading !== loading || this.#stage.destroyed) return kit?.destroy();
      this.#kit?.destroy();
      this.#kit = kit;
      this.#loading = undefined;
    };
    // If a page cannot be loaded, the map stays in flat colours.
    const loading = (this.#loading = TileKit.load(art, terrainSet?.terrains ?? []).then(adopt, () => adopt()));
  }

  async #showSprites({ art, view, figures: { cities, units, markers } }: Shot): Promise<void> {
    if (!art) return;
    const shown = [];
    if (this.#changed.cities(art, cities)) shown.push(this.#cities.show(citySprites(art, cities)));
    if (this.#changed.units(art, cities, units)) {
      shown.push(
        this.#units.show(unitSprites(art, units, cities)),
        this.#badges.show(badgeSprites(art, cities, units)),
      );
    }
    if (this.#changed.markers(art, markers, markers.length && view.zoom)) {
      shown.push(this.#markers.show(markerSprites(art, markers, view.zoom)));
    }
    await Promise.allSettled(shown);
  }
}
