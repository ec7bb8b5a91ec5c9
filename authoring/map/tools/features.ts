import { cityAt } from '#engine/map/city-table.ts';
import { across } from '#engine/map/edges.ts';
import type { Point } from '#engine/map/grid.ts';
import type { City } from '#schemas/map.ts';
import { messages, term } from '#schemas/message.ts';
import { changeCities } from '../cities.ts';
import { stairsBetween, sweep, tileUnder } from '../footprints.ts';
import { paintEdges } from '../paint.ts';
import { moveCity, placeCities } from '../place-cities.ts';
import { addRegion, assignRegion, regionNamer } from '../regions.ts';
import { buildRoad } from '../road.ts';
import { citiesOn } from '../search.ts';
import { edgeAtSpot, nearestEdgeSpot } from '../spots.ts';
import { edgeTwins, tileTwins } from '../symmetry.ts';
import { TileSet } from '../tile-set.ts';
import { underBrush } from './painting.ts';
import { click, effectOf, isRemoving, reshaping, tileOf, type Effect, type Tool } from './tool.ts';

const done = messages('map.features', {
  /** A step in the history. */
  edge: 'Draw along edges',
  /** A step in the history. */
  road: 'Build a Road',
  /** A step in the history. */
  city: 'Place or move a city',
  /** A step in the history. */
  region: 'Change a Region',
  /** A step in the history. */
  landmark: 'Mark or unmark a Landmark',
});

const cornerNear = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });
const isSame = (a: Point | undefined, b: Point) => a?.x === b.x && a.y === b.y;

export const edge: Tool = {
  ...term(
    'mapTool.edge',
    'Rivers',
    'Drag along the edges of tiles, or click one edge, for a River, a Ford or a Bridge.',
  ),
  options: ['crossing', 'removes', 'symmetry'],
  done: done.edge,
  footprint: () => [],
  drag(context, start) {
    const { map, settings, selection } = context;
    const corners = [cornerNear(start)];
    let effect: Effect | undefined;
    return (pointer) => {
      const path = stairsBetween(corners.at(-1)!, cornerNear(pointer)).slice(1);
      if (effect && path.length === 0) return effect;
      // Going back the way it came takes the line back.
      for (const corner of path) {
        if (isSame(corners.at(-2), corner)) corners.pop();
        else corners.push(corner);
      }
      const between = corners
        .slice(1)
        .map(({ x, y }, index) => ({ x: x + corners[index]!.x, y: y + corners[index]!.y }));
      const edges = (between.length > 0 ? between : [nearestEdgeSpot(start)])
        .flatMap((spot) => edgeAtSpot(map, spot) ?? [])
        .flatMap((each) => edgeTwins(map, settings.symmetry, each))
        .filter(({ layer, tile }) => !selection || selection.has(tile) || selection.has(across(map, layer, tile)));
      return (effect = effectOf(context, paintEdges(edges, settings.crossing, isRemoving(context, start))));
    };
  },
};

export const road: Tool = {
  ...term('mapTool.road', 'Road', 'Drag from one place to another. The Road finds its own way, and bridges Rivers.'),
  options: ['symmetry'],
  done: done.road,
  drag: (context, start) =>
    reshaping((_tile, pointer) => {
      const [from, to] = [tileOf(context, start), tileOf(context, pointer)];
      return from < 0 || to < 0 ? {} : effectOf(context, buildRoad(from, to, context.settings.symmetry));
    }),
};

export const city: Tool = {
  ...term('mapTool.city', 'City', 'Click to found a city, or to inspect one. Drag a city to move it.'),
  options: ['cityClass', 'symmetry'],
  done: done.city,
  drag(context, start) {
    const { map, settings } = context;
    const held = cityAt(map, tileOf(context, start));
    return reshaping((_tile, pointer) => {
      const tile = tileOf(context, pointer);
      if (tile < 0) return { city: held?.tile };
      const effect = effectOf(
        context,
        held ? moveCity(held, tile) : placeCities(tileTwins(map, settings.symmetry, tile), settings.cityClass),
      );
      return { ...effect, city: effect.outcome ? tile : held?.tile };
    });
  },
};

export const region: Tool = {
  ...term('mapTool.region', 'Region', 'Drag over cities to put them in the chosen Region, or in a new one.'),
  options: ['region', 'brush', 'removes'],
  done: done.region,
  footprint: underBrush,
  drag(context, start) {
    const { map, settings } = context;
    const index = map.regions.findIndex(({ name }) => name === settings.region);
    const name = map.regions[index]?.name ?? regionNamer(map).region();
    const swept = new TileSet(map);
    const cities = new Set<City>();
    let last = tileUnder(start);
    let effect: Effect = {};
    return reshaping((tile) => {
      const count = cities.size;
      for (const rect of sweep(last, tile, settings.brush)) swept.addRect(rect);
      for (const each of citiesOn(map, swept.within(context.selection))) cities.add(each);
      last = tile;
      if (cities.size === count) return effect;
      if (isRemoving(context, start)) return (effect = effectOf(context, assignRegion([...cities], null)));
      const step = index < 0 ? addRegion([...cities], name) : assignRegion([...cities], index);
      return (effect = { ...effectOf(context, step), settings: { region: name } });
    });
  },
};

export const landmark: Tool = {
  ...term('mapTool.landmark', 'Landmark', 'Click a city to make it a Landmark, or an ordinary city again.'),
  options: ['symmetry'],
  done: done.landmark,
  drag: (context, start) =>
    click(context, start, (tile) => {
      const { map, settings } = context;
      const cities = tileTwins(map, settings.symmetry, tile).flatMap((twin) => cityAt(map, twin) ?? []);
      if (cities[0]?.tile !== tile) return {};
      const isLandmark = !cities[0].landmark;
      return effectOf(context, changeCities(cities.map((each) => ({ ...each, landmark: isLandmark }))));
    }),
};
