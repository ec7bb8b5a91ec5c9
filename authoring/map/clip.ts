import type { MapDraft } from '#engine/map/game-map.ts';
import { modulo, OFF_MAP, wrapsX, wrapsY, type Grid, type Point, type Size } from '#engine/map/grid.ts';
import { spotOfTile, tileAtSpot } from './spots.ts';
import { TileSet, type Area } from './tile-set.ts';

/** First rows and columns are swapped, and then each axis is flipped. These are all eight ways to lay a clip down. */
export interface Orientation {
  readonly swap: boolean;
  readonly flipX: boolean;
  readonly flipY: boolean;
}

export const upright: Orientation = { swap: false, flipX: false, flipY: false };

/** Part of a map. Since maps are immutable, it holds the map itself, and copying costs nothing. It is plain data. */
export interface Clip extends Orientation {
  readonly map: MapDraft;
  readonly area: Area;
  /** Which seats change places as it is laid down (`oppositeSeat`). By default 1 if it is flipped or turned, or else 0. */
  readonly fold?: number;
}

export const clipOf = (map: MapDraft, tiles: TileSet): Clip => ({ map, area: tiles.toArea(), ...upright });

export const flipped = (clip: Clip, axis: 'flipX' | 'flipY'): Clip => ({ ...clip, [axis]: !clip[axis] });

/** A quarter turn clockwise. */
export const rotated = (clip: Clip): Clip => ({ ...clip, swap: !clip.swap, flipX: !clip.flipY, flipY: clip.flipX });

export const sizeOf = ({ area: { width, height }, swap }: Clip): Size =>
  swap ? { width: height, height: width } : { width, height };

/** A clip laid on a map, with its north-west corner at `at`. What would wrap round onto the clip itself is left out. */
export class Placement {
  /** The tiles of the clip's own map. */
  readonly sourceTiles: TileSet;
  /** The tiles that it covers. */
  readonly tiles: TileSet;
  readonly #size: Size;

  constructor(
    readonly clip: Clip,
    readonly grid: Grid,
    readonly at: Point,
  ) {
    const { map, area } = clip;
    this.#size = sizeOf(clip);
    this.sourceTiles = TileSet.ofArea(map, area);
    this.tiles = new TileSet(grid);
    if (!area.mask) this.tiles.addRect({ x: at.x, y: at.y, ...this.#size });
    else {
      const { columns, rows } = this.indexes();
      const { mask } = area;
      new TileSet(grid).addRect({ x: at.x, y: at.y, ...this.#size }).forEachSpan((left, y, length) => {
        for (let x = left; x < left + length; x++) if (mask[rows[y]! + columns[x]!]) this.tiles.add(y * grid.width + x);
      });
    }
  }

  /** The tiles of an upright clip that land off a map that does not wrap. */
  get cutOff(): TileSet {
    const { area, map } = this.clip;
    const { width, height } = this.grid;
    const kept = { x: area.x - this.at.x, y: area.y - this.at.y, width, height };
    return this.sourceTiles.without(new TileSet({ ...map, topology: 'flat' }).addRect(kept));
  }

  /** Where a spot of the clip's map lands. It must be in the clip's area, or on its border. */
  moveSpot(spot: Point): Point | undefined {
    const { map, area, swap, flipX, flipY } = this.clip;
    const across = modulo(spot.x - 2 * area.x, 2 * map.width);
    const down = modulo(spot.y - 2 * area.y, 2 * map.height);
    let [x, y] = swap ? [down, across] : [across, down];
    if (flipX) x = 2 * this.#size.width - x;
    if (flipY) y = 2 * this.#size.height - y;
    const { grid, at } = this;
    if ((wrapsX(grid) && x > 2 * grid.width) || (wrapsY(grid) && y > 2 * grid.height)) return undefined;
    return { x: x + 2 * at.x, y: y + 2 * at.y };
  }

  /** Where a tile of the clip lands, or `OFF_MAP`. */
  moveTile(tile: number): number {
    const spot = this.moveSpot(spotOfTile(this.clip.map, tile));
    return spot ? tileAtSpot(this.grid, spot) : OFF_MAP;
  }

  /** The index into the clip's area of the tile that lands on a column and a row is the sum of their two entries. */
  indexes(): { columns: Int32Array; rows: Int32Array } {
    const { area, swap, flipX, flipY } = this.clip;
    const along = (side: number, wraps: boolean, start: number, length: number, flip: boolean, stride: number) =>
      new Int32Array(side).map((_, position) => {
        const offset = wraps ? modulo(position - start, side) : position - start;
        return (flip ? length - 1 - offset : offset) * stride;
      });
    const { grid, at } = this;
    return {
      columns: along(grid.width, wrapsX(grid), at.x, this.#size.width, flipX, swap ? area.width : 1),
      rows: along(grid.height, wrapsY(grid), at.y, this.#size.height, flipY, swap ? 1 : area.width),
    };
  }
}
