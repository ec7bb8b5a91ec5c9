import { cityAt } from '#engine/map/city-table.ts';
import { messages, term } from '#schemas/message.ts';
import { sweep } from '../map/footprints.ts';
import { imagesOf, tileImages } from '../map/symmetry.ts';
import { TileSet } from '../map/tile-set.ts';
import { underBrush } from '../map/tools/painting.ts';
import { click, effectOf, isRemoving, reshaping, stroke, tileOf } from '../map/tools/tool.ts';
import type { Tool, ToolContext } from '../map/tools/tool.ts';
import type { Step } from '../map/work.ts';
import { oppositeSeat, ownersOf, seatsOf, stacksOf, unitsOf } from './layer.ts';
import { giveCity, makeSeatCity, paintKnowledge } from './seat-edits.ts';
import { moveUnit, placeUnit, removeUnit } from './unit-edits.ts';

const done = messages('scenario.tools', {
  /** A step in the history. */
  seat: 'Change who holds a city',
  /** A step in the history. */
  knowledge: 'Paint known tiles',
  /** A step in the history. */
  unit: 'Place or remove a unit',
  /** A step in the history. */
  move: 'Move a unit',
});

const seatAcross = ({ map, settings }: ToolContext, fold: number) =>
  oppositeSeat(settings.seat, fold, seatsOf(map).length);

/** Acts on a tile for the chosen seat, or refuses, and then for the opposite seats on as many of its twins as it can. */
const mirrored =
  (context: ToolContext, tile: number, stepFor: (tile: number, seat: number) => Step): Step =>
  (work) => {
    const twins = tileImages(context.map, context.settings.symmetry, tile);
    for (const [fold, twin] of twins.entries()) {
      const refusal = twins.indexOf(twin) === fold ? stepFor(twin, seatAcross(context, fold))(work) : undefined;
      if (refusal && fold === 0) return refusal;
    }
    return undefined;
  };

/** The position of the unit that a tile shows. */
function topUnit({ map }: Pick<ToolContext, 'map'>, tile: number): number | undefined {
  const units = unitsOf(map);
  return stacksOf(units)
    .get(tile)
    ?.findLast((index) => units[index]!.carrier === undefined);
}

export const seat: Tool = {
  ...term(
    'mapTool.seat',
    'Seat',
    'Click a city to give it to the chosen seat. Click it again to make it that seat’s Seat.',
  ),
  options: ['seat', 'removes', 'symmetry'],
  done: done.seat,
  drag: (context, start) =>
    click(context, start, (tile) => {
      const { map, settings } = context;
      const removes = isRemoving(context, start);
      const isHeld = cityAt(map, tile) && ownersOf(seatsOf(map)).get(tile) === settings.seat;
      const stepFor = (twin: number, owner: number) =>
        isHeld && !removes ? makeSeatCity(twin) : giveCity(twin, removes ? undefined : owner);
      return effectOf(context, mirrored(context, tile, stepFor));
    }),
};

export const knowledge: Tool = {
  ...term('mapTool.knowledge', 'Known tiles', 'Drag over the tiles that the chosen seat knows from the start.'),
  options: ['seat', 'brush', 'removes', 'symmetry'],
  done: done.knowledge,
  footprint: underBrush,
  drag: (context, start) =>
    stroke(context, start, (from, to) => (work) => {
      const { map, settings, selection } = context;
      const tiles = TileSet.covering(map, sweep(from, to, settings.brush));
      [tiles, ...imagesOf(tiles, settings.symmetry)].forEach((image, fold) =>
        paintKnowledge(image.within(selection), seatAcross(context, fold), isRemoving(context, start))(work),
      );
    }),
};

export const unit: Tool = {
  ...term('mapTool.unit', 'Unit', 'Click to place the chosen unit. Where it cannot stand, it boards a carrier.'),
  options: ['seat', 'unitType', 'removes', 'symmetry'],
  done: done.unit,
  drag: (context, start) =>
    click(context, start, (tile) => {
      const { unitType: type = '' } = context.settings;
      const stepFor =
        (twin: number, owner: number): Step =>
        (work) => {
          if (!isRemoving(context, start)) return placeUnit({ type, seat: owner, tile: twin })(work);
          const top = topUnit(work, twin);
          return top === undefined ? undefined : removeUnit(top)(work);
        };
      return { ...effectOf(context, mirrored(context, tile, stepFor)), stack: tile };
    }),
};

export const inspectUnits: Tool = {
  ...term(
    'mapTool.inspectUnits',
    'Inspect units',
    'Click a tile to edit its units. Drag a unit to move it, or to load it.',
  ),
  options: [],
  done: done.move,
  inspects: true,
  drag(context, start) {
    const from = tileOf(context, start);
    const held = topUnit(context, from);
    return reshaping((_tile, pointer) => {
      const tile = tileOf(context, pointer);
      if (from < 0) return {};
      if (held === undefined || tile < 0 || tile === from) return { stack: from };
      const effect = effectOf(context, moveUnit(held, tile));
      return { ...effect, stack: effect.outcome ? tile : from };
    });
  },
};
