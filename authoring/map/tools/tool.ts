import { tileAt, type Point, type Rect } from '#engine/map/grid.ts';
import type { Message, Term } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import type { CityClass, Crossing } from '#schemas/world-vocabulary.ts';
import type { Clip } from '../clip.ts';
import { tileUnder, type Brush } from '../footprints.ts';
import type { Ink } from '../paint.ts';
import { deepestTerrain } from '../palette.ts';
import { partNames, type PartName } from '../parts.ts';
import { withImages, type Symmetry } from '../symmetry.ts';
import { TileSet } from '../tile-set.ts';
import { perform, type Canvas, type Outcome, type Step } from '../work.ts';

/** The author's choices that tools read. They are no part of the map, nor of its history. */
export interface ToolSettings {
  readonly ink: Ink;
  readonly brush: Brush;
  /** What new rows and columns are made of. */
  readonly fillTerrain: string;
  readonly eraseTerrain: string;
  readonly symmetry: Symmetry;
  readonly filled: boolean;
  /** The per cent of the tiles under it that the scatter brush paints. */
  readonly density: number;
  /** Takes an installation, an edge feature or a Region away. Alt does the same for one drag. */
  readonly removes: boolean;
  readonly crossing: Crossing;
  readonly erases: readonly PartName[];
  readonly pastes: readonly PartName[];
  readonly cityClass: CityClass;
  /** The name of the Region that cities are put in. Without one, a drag founds a Region. */
  readonly region?: string;
  readonly clip?: Clip;
  /** Whether a clip that is flipped or turned stays with its seats. */
  readonly keepsOwners: boolean;
  /** The position of a scenario's seat, and the id of the unit to place for it. */
  readonly seat: number;
  readonly unitType?: string;
}

export function defaultSettings(set: TerrainSet): ToolSettings {
  const [{ terrains }, deepest] = [set, deepestTerrain(set)];
  return {
    ink: { terrain: (terrains.find(({ depth }) => depth === 0) ?? terrains[0]!).id },
    brush: { size: 3, round: false },
    fillTerrain: deepest,
    eraseTerrain: deepest,
    symmetry: 'none',
    filled: true,
    density: 20,
    removes: false,
    crossing: 'river',
    erases: partNames,
    pastes: partNames,
    cityClass: 'town',
    keepsOwners: false,
    seat: 0,
  };
}

export interface ToolContext extends Canvas {
  readonly settings: ToolSettings;
  /** Painting stays inside it. */
  readonly selection?: TileSet;
  /** Differs from one drag to the next. */
  readonly seed: number;
}

/** A position in tiles, with fractions. It runs on past a side that wraps. */
export interface Pointer extends Point {
  readonly shiftKey?: boolean;
  readonly altKey?: boolean;
  readonly modKey?: boolean;
}

/** All that a drag has done so far. It is shown as it goes, and then either committed as it is or dropped. */
export interface Effect {
  readonly outcome?: Outcome;
  /** Why the latest move did nothing. */
  readonly refusal?: Refusal;
  /** An empty set deselects. */
  readonly selection?: TileSet;
  readonly settings?: Partial<ToolSettings>;
  /** The tile of a city to inspect. */
  readonly city?: number;
  /** The tile whose units to inspect. */
  readonly stack?: number;
}

export interface Tool extends Term {
  /** The settings that it reads. */
  readonly options: readonly (keyof ToolSettings)[];
  /** Names its step in the history. Without it, the tool never changes the map. */
  readonly done?: Message;
  /** A click changes nothing, so it is of use on a map that cannot be changed. */
  readonly inspects?: true;
  /** What to outline under a pointer that hovers. By default, one tile. */
  footprint?(context: ToolContext, pointer: Pointer): Rect[];
  /** Starts a drag. The result is called with `start`, and then with each later position. */
  drag(context: ToolContext, start: Pointer): (pointer: Pointer) => Effect;
}

export function tileOf({ map }: Canvas, pointer: Point): number {
  const { x, y } = tileUnder(pointer);
  return tileAt(map, x, y);
}

/** The stages between a footprint and the placement rules: wrap, symmetry and the selection. */
export function reach({ map, settings, selection }: ToolContext, footprint: readonly Rect[] | TileSet): TileSet {
  const tiles = footprint instanceof TileSet ? footprint : TileSet.covering(map, footprint);
  return withImages(tiles, settings.symmetry).within(selection);
}

export const isRemoving = ({ settings }: ToolContext, { altKey = false }: Pointer): boolean =>
  settings.removes !== altKey;

export function effectOf(canvas: Canvas, step: Step): Effect {
  const result = perform(canvas, step);
  return result instanceof Refusal ? { refusal: result } : { outcome: result };
}

/** A drag that adds to its own result: `stepFor` is given each stretch between two tiles that the pointer was on. */
export function stroke(context: ToolContext, start: Point, stepFor: (from: Point, to: Point) => Step) {
  let last = tileUnder(start);
  let effect: Effect | undefined;
  return (pointer: Pointer): Effect => {
    const next = tileUnder(pointer);
    if (effect && next.x === last.x && next.y === last.y) return effect;
    effect = { outcome: effect?.outcome, ...effectOf(effect?.outcome ?? context, stepFor(last, next)) };
    last = next;
    return effect;
  };
}

/** A drag whose result depends only on where it is now. It is worked out again when the tile or a key changes. */
export function reshaping(effectAt: (tile: Point, pointer: Pointer) => Effect) {
  let last: { key: string; effect: Effect } | undefined;
  return (pointer: Pointer): Effect => {
    const tile = tileUnder(pointer);
    const key = [tile.x, tile.y, pointer.shiftKey, pointer.altKey].join();
    if (last?.key !== key) last = { key, effect: effectAt(tile, pointer) };
    return last.effect;
  };
}

/** A tool that acts where the button went down, and ignores the rest of the drag. */
export function click(context: ToolContext, start: Pointer, effectAt: (tile: number) => Effect) {
  const tile = tileOf(context, start);
  const effect = tile < 0 ? {} : effectAt(tile);
  return (): Effect => effect;
}
