import { cityAt } from '#engine/map/city-table.ts';
import type { Point, Rect } from '#engine/map/grid.ts';
import { valueOf } from '#engine/map/layer.ts';
import { messages, term } from '#schemas/message.ts';
import { sizeOf, type Clip } from '../clip.ts';
import { rectBetween, tileUnder } from '../footprints.ts';
import { paste as pasteClip } from '../parts.ts';
import { floodFrom } from '../search.ts';
import { TileSet } from '../tile-set.ts';
import { sameTerrain } from './painting.ts';
import { click, effectOf, reshaping, tileOf, type Effect, type Pointer, type Tool, type ToolContext } from './tool.ts';

const done = messages('map.selecting', {
  /** A step in the history. */
  paste: 'Paste',
});

/** As in Tiled: Shift adds to the selection, Ctrl takes from it, and both keep what the two share. */
function selecting({ selection }: ToolContext, tiles: TileSet, { shiftKey, modKey }: Pointer): Effect {
  if (!selection || !(shiftKey || modKey)) return { selection: tiles };
  return {
    selection: !modKey ? selection.union(tiles) : shiftKey ? selection.within(tiles) : selection.without(tiles),
  };
}

export const select: Tool = {
  ...term(
    'mapTool.select',
    'Select',
    'Drag a rectangle. Shift adds to the selection, and Ctrl takes from it. A click deselects.',
  ),
  options: [],
  drag(context, start) {
    const from = tileUnder(start);
    let hasMoved = Boolean(start.shiftKey) || Boolean(start.modKey) || !context.selection;
    return reshaping((to) => {
      hasMoved ||= to.x !== from.x || to.y !== from.y;
      return selecting(context, TileSet.covering(context.map, hasMoved ? [rectBetween(from, to)] : []), start);
    });
  },
};

export const wand: Tool = {
  ...term('mapTool.wand', 'Select an area', 'Click to select the joined tiles of one terrain.'),
  options: [],
  drag: (context, start) => click(context, start, (tile) => selecting(context, floodFrom(context.map, tile), start)),
};

export const selectTerrain: Tool = {
  ...term('mapTool.selectTerrain', 'Select by terrain', 'Click to select every tile of one terrain.'),
  options: [],
  drag: (context, start) => click(context, start, (tile) => selecting(context, sameTerrain(context, tile), start)),
};

export const eyedropper: Tool = {
  ...term(
    'mapTool.eyedropper',
    'Eyedropper',
    'Click to choose a tile’s terrain, and a city’s Region. The right button does this with any tool.',
  ),
  options: ['ink'],
  drag: (context) => (pointer) => {
    const { map } = context;
    const tile = tileOf(context, pointer);
    if (tile < 0) return {};
    const region = map.regions[cityAt(map, tile)?.region ?? -1]?.name ?? context.settings.region;
    return { settings: { ink: { terrain: map.palette[valueOf(map.layers.terrain, tile)]! }, region } };
  },
};

function centredOn({ x, y }: Point, clip: Clip): Rect {
  const { width, height } = sizeOf(clip);
  return { x: x - ((width - 1) >> 1), y: y - ((height - 1) >> 1), width, height };
}

export const paste: Tool = {
  ...term('mapTool.paste', 'Paste', 'Click to lay the clipboard down. X and Y flip it, and Z turns it.'),
  options: ['clip', 'pastes', 'keepsOwners'],
  done: done.paste,
  footprint: ({ settings: { clip } }, pointer) => (clip ? [centredOn(tileUnder(pointer), clip)] : []),
  drag(context) {
    const { clip: copied, pastes, keepsOwners } = context.settings;
    const clip = copied && keepsOwners ? { ...copied, fold: 0 } : copied;
    return reshaping((tile) => (clip ? effectOf(context, pasteClip(clip, centredOn(tile, clip), pastes)) : {}));
  },
};
