import type { Point, Rect } from '#engine/map/grid.ts';
import { valueOf } from '#engine/map/layer.ts';
import { below, openStream } from '#engine/random/stream.ts';
import { messages, term, type Message, type Term } from '#schemas/message.ts';
import { dab, ellipseIn, rectangleIn, rectBetween, squared, sweep, tileUnder } from '../footprints.ts';
import { paint } from '../paint.ts';
import { erase } from '../parts.ts';
import { floodFrom, matching } from '../search.ts';
import { TileSet } from '../tile-set.ts';
import {
  click,
  effectOf,
  isRemoving,
  reach,
  reshaping,
  stroke,
  type Pointer,
  type Tool,
  type ToolContext,
} from './tool.ts';

const done = messages('map.painting', {
  /** A step in the history. */
  brush: 'Paint',
  /** A step in the history. */
  eraser: 'Erase',
  /** A step in the history. */
  scatter: 'Scatter',
  /** A step in the history. */
  fill: 'Fill',
  /** A step in the history. */
  replace: 'Replace a terrain',
  /** A step in the history. */
  line: 'Draw a line',
  /** A step in the history. */
  rectangle: 'Draw a rectangle',
  /** A step in the history. */
  ellipse: 'Draw an ellipse',
});

export const underBrush = ({ settings }: ToolContext, pointer: Pointer): Rect[] =>
  dab(tileUnder(pointer), settings.brush);

const inked = (context: ToolContext, footprint: readonly Rect[] | TileSet, pointer: Pointer) =>
  paint(reach(context, footprint), context.settings.ink, isRemoving(context, pointer));

export const brush: Tool = {
  ...term('mapTool.brush', 'Brush', 'Drag to paint with what is chosen in the palette.'),
  options: ['ink', 'brush', 'removes', 'symmetry'],
  done: done.brush,
  footprint: underBrush,
  drag: (context, start) =>
    stroke(context, start, (from, to) => inked(context, sweep(from, to, context.settings.brush), start)),
};

export const eraser: Tool = {
  ...term(
    'mapTool.eraser',
    'Eraser',
    'Drag to take things off the map, and to turn the ground into the erase terrain.',
  ),
  options: ['brush', 'erases', 'symmetry'],
  done: done.eraser,
  footprint: underBrush,
  drag(context, start) {
    const { brush, erases, eraseTerrain } = context.settings;
    return stroke(context, start, (from, to) => erase(reach(context, sweep(from, to, brush)), erases, eraseTerrain));
  },
};

export const scatter: Tool = {
  ...term('mapTool.scatter', 'Scatter', 'Drag to paint some of the tiles under the brush, at random.'),
  options: ['ink', 'brush', 'density', 'removes', 'symmetry'],
  done: done.scatter,
  footprint: underBrush,
  drag(context, start) {
    const { map, settings } = context;
    const stream = openStream(BigInt(context.seed), 'scatter');
    const tried = new TileSet(map);
    return stroke(context, start, (from, to) => {
      const chosen = new TileSet(map);
      TileSet.covering(map, sweep(from, to, settings.brush)).forEach((tile) => {
        if (!tried.has(tile) && below(stream, 100) < settings.density) chosen.add(tile);
        tried.add(tile);
      });
      return inked(context, chosen, start);
    });
  },
};

export const fill: Tool = {
  ...term(
    'mapTool.fill',
    'Fill',
    'Click to fill an area of one terrain. With Shift, it fills the selection or the whole map.',
  ),
  options: ['ink', 'removes', 'symmetry'],
  done: done.fill,
  drag: (context, start) =>
    click(context, start, (tile) => {
      const { map, selection, settings } = context;
      if (!start.shiftKey) return effectOf(context, inked(context, floodFrom(map, tile, selection), start));
      return effectOf(context, paint(selection ?? TileSet.all(map), settings.ink, isRemoving(context, start)));
    }),
};

/** Every tile of the terrain that lies on one tile. */
export function sameTerrain({ map }: ToolContext, tile: number, among = TileSet.all(map)): TileSet {
  const terrain = valueOf(map.layers.terrain, tile);
  return matching(map.layers.terrain, among, (value) => value === terrain);
}

export const replace: Tool = {
  ...term(
    'mapTool.replace',
    'Replace terrain',
    'Click a terrain to paint over all of it, in the selection or on the whole map.',
  ),
  options: ['ink', 'removes'],
  done: done.replace,
  drag: (context, start) =>
    click(context, start, (tile) =>
      effectOf(
        context,
        paint(sameTerrain(context, tile, context.selection), context.settings.ink, isRemoving(context, start)),
      ),
    ),
};

/** The nearest point that lies level with `from`, upright from it or on one of its diagonals. */
function snapped(from: Point, to: Point): Point {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  return across > 2 * down ? { x: to.x, y: from.y } : down > 2 * across ? { x: from.x, y: to.y } : squared(from, to);
}

export const line: Tool = {
  ...term('mapTool.line', 'Line', 'Drag to draw a straight line. Shift keeps it level, upright or diagonal.'),
  options: ['ink', 'brush', 'removes', 'symmetry'],
  done: done.line,
  footprint: underBrush,
  drag: (context, start) =>
    reshaping((to, pointer) => {
      const from = tileUnder(start);
      const footprint = sweep(from, pointer.shiftKey ? snapped(from, to) : to, context.settings.brush);
      return effectOf(context, inked(context, footprint, pointer));
    }),
};

const shape = (about: Term, label: Message, shapeIn: (rect: Rect, filled: boolean) => Rect[]): Tool => ({
  ...about,
  options: ['ink', 'filled', 'removes', 'symmetry'],
  done: label,
  drag: (context, start) =>
    reshaping((to, pointer) => {
      const from = tileUnder(start);
      const rect = rectBetween(from, pointer.shiftKey ? squared(from, to) : to);
      return effectOf(context, inked(context, shapeIn(rect, context.settings.filled), pointer));
    }),
});

export const rectangle = shape(
  term('mapTool.rectangle', 'Rectangle', 'Drag from corner to corner. Shift makes a square.'),
  done.rectangle,
  rectangleIn,
);

export const ellipse = shape(
  term('mapTool.ellipse', 'Ellipse', 'Drag from corner to corner of the box around it. Shift makes a circle.'),
  done.ellipse,
  ellipseIn,
);
