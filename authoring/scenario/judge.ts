import { HARBOUR_RADIUS } from '#engine/game/board/world.ts';
import { citiesIn } from '#engine/map/city-table.ts';
import { layersOf } from '#engine/map/game-map.ts';
import { boundsOf, modulo, pointOf, wrapsX, wrapsY, type Rect } from '#engine/map/grid.ts';
import { tryPlacing } from '#engine/scenario/trial.ts';
import type { Message } from '#schemas/message.ts';
import { readArea } from '../map/copy-layer.ts';
import { piecesOf } from '../map/tile-set.ts';
import type { Canvas } from '../map/work.ts';
import { ownersOf, seatsOf, stacksOf, unitsOf } from './layer.ts';

/** Nothing further from a tile than this decides who may stand on it: a harbour's city, and that city's coast. */
export const PLACING_REACH = HARBOUR_RADIUS + 1;

function surroundings({ map }: Canvas, tile: number): Rect {
  const { x, y } = pointOf(map, tile);
  const span = (at: number, side: number, wraps: boolean) => {
    const [start, end] = [at - PLACING_REACH, at + PLACING_REACH + 1];
    return wraps ? [modulo(start, side), end - start] : [Math.max(0, start), Math.min(side, end) - Math.max(0, start)];
  };
  const bounds = boundsOf(map);
  const [[left, width], [top, height]] = [span(x, bounds.width, wrapsX(map)), span(y, bounds.height, wrapsY(map))];
  return { x: left!, y: top!, width: width!, height: height! };
}

/**
 * Why the game would leave out each unit of one tile that it would, by position in the scenario's list. The game's own
 * rules are run on the few tiles around it. A unit that the set lacks, or its cargo, is not judged (MOD-770).
 */
export function faultsAt(canvas: Canvas, tile: number): Map<number, Message> {
  const { map, set: terrainSet, unitSet } = canvas;
  const all = unitsOf(map);
  const kindOf = (index: number) => unitSet?.units.find(({ id }) => id === all[index]!.type);
  const stack = (stacksOf(all).get(tile) ?? []).filter(
    (index) => kindOf(index) && kindOf(all[index]!.carrier ?? index),
  );
  if (!unitSet || stack.length === 0) return new Map();

  const area = surroundings(canvas, tile);
  const within = (each: number) => {
    const { x, y } = pointOf(map, each);
    return modulo(y - area.y, map.height) * area.width + modulo(x - area.x, map.width);
  };
  const cities = piecesOf(map, area).flatMap((piece) => citiesIn(map, piece));
  const owner = ownersOf(seatsOf(map)).get(tile);
  const { omitted } = tryPlacing({
    terrainSet,
    unitSet: { ...unitSet, units: [...new Set(stack.map((index) => kindOf(index)!))] },
    map: {
      ...{ width: area.width, height: area.height, topology: 'flat', palette: map.palette, regions: [] },
      layers: layersOf((name) => readArea(map, map.layers[name], area)),
      cities: cities.map((city) => ({ ...city, tile: within(city.tile) })),
    },
    seats: seatsOf(map).map((_, seat) => ({ cities: seat === owner ? [within(tile)] : [] })),
    units: stack.map((index) => {
      const { carrier, ...unit } = all[index]!;
      return { ...unit, tile: within(tile), carrier: carrier === undefined ? null : stack.indexOf(carrier) };
    }),
  });
  return new Map([...omitted].map(([position, reason]) => [stack[position]!, reason]));
}
