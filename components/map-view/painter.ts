import type { ChunkedMap } from '#engine/map/game-map.ts';
import type { Point } from '#engine/map/grid.ts';
import type { Art } from '../art/art-service.ts';
import { Annotations } from './annotations.ts';
import type { Viewport } from './camera.ts';
import { watcher } from './changes.ts';
import { legendOf } from './colours.ts';
import { citiesNear, markersNear, unitsNear, type Figures } from './figures.ts';
import { Minimap } from './minimap.ts';
import { Scene } from './scene.ts';
import type { MapViewProperties } from './types.ts';

/** From this zoom on, tiles, cities and units are drawn as pictures. */
const closeZoom = 14;
/** In milliseconds: while the user pans or paints, and in the frames that catch up afterwards. */
const budgets = { busy: 1.2, idle: 8 };
const nobody: readonly never[] = [];

/** Draws frames of a map: its scene, what is written over that, and its minimap. */
export class Painter {
  readonly #annotations: Annotations;
  readonly #minimap: Minimap;
  readonly #changed = {
    activity: watcher(),
    legend: watcher(),
    cities: watcher(),
    units: watcher(),
    markers: watcher(),
  };
  #scene: Scene | undefined;
  #legend = legendOf([], undefined);
  #figures: Figures = { cities: nobody, units: nobody, markers: nobody };

  constructor(root: ParentNode, goTo: (share: Point) => void) {
    this.#annotations = new Annotations(root);
    this.#minimap = new Minimap(root.querySelector('.minimap')!, goTo);
  }

  /** Returns whether the browser can draw. A canvas serves once: its context ends with `stop`. */
  async start(canvas: HTMLCanvasElement): Promise<boolean> {
    this.#scene = await Scene.start(canvas);
    return this.#scene !== undefined;
  }

  stop(): void {
    this.#scene?.destroy();
    this.#scene = undefined;
  }

  /** Submits a frame. If that is not the last word, `unfinished` settles when another is worth drawing. */
  async draw(
    view: Viewport,
    map: ChunkedMap,
    layers: MapViewProperties,
    art?: Art,
    cursor?: Point,
  ): Promise<{ unfinished?: Promise<void> }> {
    if (!this.#scene) return {};
    if (this.#changed.legend(map.palette.join(), layers.terrainSet?.terrains))
      this.#legend = legendOf(map.palette, layers.terrainSet);
    const isClose = view.zoom >= closeZoom;
    this.#findFigures(view, map, layers, isClose);
    const budget = this.#changed.activity(map, view.seen.x, view.seen.y, view.zoom) ? budgets.busy : budgets.idle;
    const shot = { budget, view, map, legend: this.#legend, art, isClose, figures: this.#figures, layers };
    this.#annotations.show(shot, cursor);
    const minimapDue = layers.showMinimap ? this.#minimap.show(shot) : undefined;
    const { unfinished } = await this.#scene.draw(shot);
    return {
      unfinished: minimapDue && unfinished ? Promise.race([minimapDue, unfinished]) : (minimapDue ?? unfinished),
    };
  }

  /** Each list keeps its identity until it may have changed. */
  #findFigures(view: Viewport, map: ChunkedMap, layers: MapViewProperties, isClose: boolean): void {
    const { near } = view;
    const frame = [near.x, near.y, near.width, near.height, map.width, map.height, map.topology, isClose];
    const orNobody = <Figure>(figures: Figure[]) => (figures.length > 0 ? figures : nobody);
    let { cities, units, markers } = this.#figures;
    if (this.#changed.cities(...frame, map.cities, map.regions, layers.cityLook, layers.fog)) {
      cities = isClose ? orNobody(citiesNear(view, map, layers)) : nobody;
    }
    if (this.#changed.units(...frame, layers.units)) units = isClose ? orNobody(unitsNear(view, layers.units)) : nobody;
    if (this.#changed.markers(...frame, layers.markers)) markers = orNobody(markersNear(view, layers.markers));
    this.#figures = { cities, units, markers };
  }
}
