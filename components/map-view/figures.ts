import { citiesIn } from '#engine/map/city-table.ts';
import type { ChunkedMap } from '#engine/map/game-map.ts';
import { pointOf, xOf, yOf, type Point } from '#engine/map/grid.ts';
import type { City } from '#schemas/map.ts';
import { forEachCopy, piecesIn, type Viewport } from './camera.ts';
import type { MapCityLook, MapMarker, MapUnit, MapViewProperties } from './types.ts';

// What stands near the view, once for each place where it shows. `x` and `y` are the corner of its tile there.

export interface CityFigure extends Point {
  readonly city: City;
  readonly look: MapCityLook;
  readonly isCapital: boolean;
}

export interface UnitFigure extends Point {
  readonly unit: MapUnit;
  /** How many units share the tile. */
  readonly count: number;
}

export interface MarkerFigure extends Point {
  readonly marker: MapMarker;
}

export interface Figures {
  readonly cities: readonly CityFigure[];
  readonly units: readonly UnitFigure[];
  readonly markers: readonly MarkerFigure[];
}

export function citiesNear({ near }: Viewport, map: ChunkedMap, { cityLook, fog }: MapViewProperties): CityFigure[] {
  const figures: CityFigure[] = [];
  for (const piece of piecesIn(map, near)) {
    for (const city of citiesIn(map, piece)) {
      const look = cityLook?.(city) ?? {};
      if (look.hidden || fog?.values[city.tile] === 0) continue;
      const isCapital = city.region !== null && map.regions[city.region]?.capital === city.tile;
      figures.push({ x: xOf(map, city.tile) + piece.dx, y: yOf(map, city.tile) + piece.dy, city, look, isCapital });
    }
  }
  return figures;
}

export function unitsNear({ grid, near }: Viewport, units: readonly MapUnit[]): UnitFigure[] {
  const stacks = new Map<string, UnitFigure>();
  const tile = { x: 0, y: 0, width: 1, height: 1 };
  let unit: MapUnit;
  const add = (dx: number, dy: number) => {
    const [x, y] = [unit.x + dx, unit.y + dy];
    stacks.set(`${x} ${y}`, { x, y, unit, count: 1 + (stacks.get(`${x} ${y}`)?.count ?? 0) });
  };
  for (unit of units) {
    tile.x = unit.x;
    tile.y = unit.y;
    forEachCopy(grid, near, tile, add);
  }
  return [...stacks.values()];
}

export function markersNear({ grid, near }: Viewport, markers: readonly MapMarker[]): MarkerFigure[] {
  const figures: MarkerFigure[] = [];
  for (const marker of markers) {
    const { x, y } = pointOf(grid, marker.tile);
    forEachCopy(grid, near, { x, y, width: 1, height: 1 }, (dx, dy) => figures.push({ x: x + dx, y: y + dy, marker }));
  }
  return figures;
}
