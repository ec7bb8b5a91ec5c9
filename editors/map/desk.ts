import type { TileSet } from '#authoring/map/tile-set.ts';
import { defaultSettings, type ToolSettings } from '#authoring/map/tools/tool.ts';
import type { Canvas } from '#authoring/map/work.ts';
import { seatsOf } from '#authoring/scenario/layer.ts';
import type { Camera } from '#components/map-view/types.ts';
import type { StartRules } from '#engine/map/fairness.ts';
import { REFERENCE_SEED } from '#engine/map/starts.ts';
import { clipboard } from './clipboard.ts';
import type { AreaKind } from './map.worker.ts';

export type Overlay = 'none' | 'fairness' | AreaKind;

export interface Traced {
  readonly picture: ImageBitmap;
  readonly name: string;
  readonly opacity: number;
  readonly stretched: boolean;
}

const defaultsKey = 'elc.map.defaults.1';

type Defaults = Partial<Pick<ToolSettings, 'brush' | 'fillTerrain' | 'eraseTerrain'>>;

/** How one map is being worked on. None of it is in the document or its history, and it outlives the editor's element. */
export class Desk {
  /** Keys of `mapTools` and `mapPanels`. */
  tool = 'brush';
  panel = 'statistics';
  /** The tool to go back to when pasting ends. */
  formerTool = 'brush';
  selection?: TileSet;
  /** The tile of the city that is inspected. */
  city?: number;
  /** The tile whose units are inspected, and the position in the scenario's list of the one in the form. */
  stack?: number;
  unit?: number;
  camera?: Camera;
  overlay: Overlay = 'none';
  shown = { showGrid: false, showCoordinates: false, showLabels: true, showMinimap: true, panels: true };
  traced?: Traced;
  /** What the fairness panel asks, where that is not what the map is made for. */
  startRules: Partial<StartRules> = {};
  startSeed: string = REFERENCE_SEED;
  regionFilter = '';
  /** Rises with each update. */
  version = 0;
  #chosen: Partial<ToolSettings> = JSON.parse(localStorage.getItem(defaultsKey) ?? '{}') as Defaults;
  readonly #listeners = new Set<() => void>();

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  update(changes: Partial<Desk>): void {
    Object.assign(this, changes);
    this.version++;
    for (const listener of this.#listeners) listener();
  }

  /** A chosen terrain, unit or seat that is not there gives way to the default. */
  settings({ map, set, unitSet }: Canvas): ToolSettings {
    const defaults = defaultSettings(set);
    const settings = { ...defaults, ...this.#chosen, clip: clipboard.clip };
    const has = (id: string) => set.terrains.some((terrain) => terrain.id === id);
    return {
      ...settings,
      seat: settings.seat < seatsOf(map).length ? settings.seat : 0,
      unitType: (unitSet?.units.find(({ id }) => id === settings.unitType) ?? unitSet?.units[0])?.id,
      ink: 'terrain' in settings.ink && !has(settings.ink.terrain) ? defaults.ink : settings.ink,
      fillTerrain: has(settings.fillTerrain) ? settings.fillTerrain : defaults.fillTerrain,
      eraseTerrain: has(settings.eraseTerrain) ? settings.eraseTerrain : defaults.eraseTerrain,
    };
  }

  /** The brush and the fill and erase terrains are remembered for the next map too. */
  choose(changes: Partial<ToolSettings>): void {
    this.#chosen = { ...this.#chosen, ...changes };
    const { brush, fillTerrain, eraseTerrain } = this.#chosen;
    if (changes.brush ?? changes.fillTerrain ?? changes.eraseTerrain) {
      localStorage.setItem(defaultsKey, JSON.stringify({ brush, fillTerrain, eraseTerrain }));
    }
    this.update({});
  }

  /** Nothing, once the map has another size or topology than when the tiles were selected. */
  selectionOn({ map }: Canvas): TileSet | undefined {
    const { width, height, topology } = this.selection?.grid ?? {};
    const fits = width === map.width && height === map.height && topology === map.topology;
    return fits && !this.selection?.isEmpty ? this.selection : undefined;
  }
}
