import type { CityLook, UnitLook } from '#engine/art/art-rules.ts';
import type { ChunkedMap } from '#engine/map/game-map.ts';
import type { Point, Rect } from '#engine/map/grid.ts';
import type { MarkerName } from '#schemas/asset-keys.ts';
import type { City } from '#schemas/map.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import type { SeatColours } from '#schemas/seat-colours.ts';
import type { ArtScope } from '../art/art-service.ts';

// Positions are in tiles: (3.5, 0.5) is the middle of the fourth tile of the top row. They run on past the sides of
// the map, and whatever lies past a side that wraps is drawn round it. Colours are `#rrggbb` or `#rrggbbaa`.
// Everything is compared by identity: to change a layer give a new object, which may reuse its typed array.

/** The position in the middle of the view, and the side of a tile in CSS pixels. */
export interface Camera extends Point {
  readonly zoom: number;
}

/** Colours a rectangle of tiles, which may be the whole map. */
export interface TileOverlay extends Rect {
  /** An index into `colours` for each tile, row by row. */
  readonly values: Uint8Array | Uint16Array;
  /** A tile whose value has no colour is left clear. */
  readonly colours: readonly (string | undefined)[];
  /** Draws a solid line wherever the value changes. */
  readonly outlined?: boolean;
  /** Stripes the colour, so that it is not the only signal. */
  readonly hatched?: boolean;
}

/** Some of the tiles of a rectangle. */
export interface TileArea extends Rect {
  /** Not 0 for each tile that belongs, row by row. Absent means all of them. */
  readonly mask?: Uint8Array;
}

/** What a brush or a paste would cover. */
export interface Preview extends TileArea {
  /** Ghosts this value of the terrain layer, or one for each tile. Absent draws only the outline. */
  readonly terrain?: number | Uint8Array;
  readonly refused?: boolean;
}

export interface MapMarker {
  readonly tile: number;
  /** Absent draws a ring. */
  readonly name?: MarkerName;
  readonly tint?: SeatColours;
  readonly label?: string;
}

export interface MapUnit extends UnitLook {
  /** The tile's column and row. Fractions place a unit that is on its way. */
  readonly x: number;
  readonly y: number;
  readonly tint: SeatColours;
  /** With `maxHits`, draws a bar when some are lost. */
  readonly hits?: number;
  readonly maxHits?: number;
  /** Such as 0.5 for an old sighting. */
  readonly alpha?: number;
}

export interface MapCityLook extends Partial<CityLook> {
  readonly tint?: SeatColours;
  readonly isSeat?: boolean;
  readonly hidden?: boolean;
}

/** A line through some positions: tile middles for a march, whole numbers to follow the edges of tiles. */
export interface Route {
  /** Each step goes the short way round. */
  readonly points: readonly Point[];
  readonly colour?: string;
  readonly dashed?: boolean;
  readonly arrow?: boolean;
}

/** A picture to trace over, stretched to a rectangle. The caller closes the bitmap. */
export interface Tracing extends Rect {
  readonly picture: ImageBitmap;
  /** From 0 to 1. */
  readonly opacity: number;
}

/** One value for each tile: 0 is unknown, 1 remembered and 2 in sight. */
export interface Fog {
  readonly values: Uint8Array;
}

/** The properties of `<elc-map-view>`, with the layers from the lowest to the highest. */
export interface MapViewProperties {
  map?: ChunkedMap;
  terrainSet?: TerrainSet;
  /** Art comes from `artContext`. Without it, the map is drawn in flat colours. */
  artScope: ArtScope;
  tracing?: Tracing;
  overlays: readonly TileOverlay[];
  /** What a game or a scenario adds to a city. By default it is neutral, with its own Industry. */
  cityLook?: (city: City) => MapCityLook | undefined;
  fog?: Fog;
  /** Of the units on one tile, the last is drawn, with their count. */
  units: readonly MapUnit[];
  routes: readonly Route[];
  markers: readonly MapMarker[];
  selection?: TileArea;
  previews: readonly Preview[];

  showGrid: boolean;
  showCoordinates: boolean;
  showLabels: boolean;
  showMinimap: boolean;
  /** Dragging with the main button or one finger pans, and only a click or a tap is reported as down and up. */
  dragPans: boolean;
  /** Fits the map until it is set or the user moves it. */
  camera: Camera;
}

export interface MapViewMethods {
  fit(area?: Rect): void;
  zoomBy(factor: number): void;
  /** Pans to a tile unless it is in view, and puts the keyboard's cursor there. */
  reveal(tile: number): void;
  positionAt(clientX: number, clientY: number): Point;
  clientPointOf(position: Point): Point;
  /** Settles once a frame with every change so far has been submitted. */
  readonly drawn: Promise<void>;
}

/**
 * The mouse, a pen, a finger or the keyboard. Arrow keys move a cursor, and Enter is its button: press it for a click,
 * or hold it while moving for a drag. A drag ends with `up`, or with `cancel` on Escape or a second finger.
 * Panning (the middle button, Space, two fingers) is never reported.
 */
export interface MapPointer extends Point {
  readonly phase: 'down' | 'move' | 'up' | 'cancel' | 'leave';
  /** Taken round the sides that wrap, or `OFF_MAP`. `x` and `y` are not, so a drag across the seam has no jump. */
  readonly tile: number;
  /** The button of this drag, 0 or 2, or -1 while hovering. */
  readonly button: number;
  readonly source: 'mouse' | 'pen' | 'touch' | 'keyboard';
  readonly shiftKey: boolean;
  readonly altKey: boolean;
  /** Ctrl, or Cmd. */
  readonly modKey: boolean;
}

declare global {
  interface HTMLElementEventMap {
    'elc-map-pointer': CustomEvent<MapPointer>;
    'elc-map-camera': CustomEvent<Camera>;
  }
}
