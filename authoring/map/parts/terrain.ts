import { term } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import { copyLayer } from '../copy-layer.ts';
import { paintLayer, recoding } from '../layer-edits.ts';
import { paletteValue } from '../palette.ts';
import { matching } from '../search.ts';
import type { MapPart } from './part.ts';

export const terrainPart: MapPart = {
  ...term('mapPart.terrain', 'Terrain', 'The ground of each tile.'),

  erase(work, tiles, terrain) {
    const value = paletteValue(work, terrain);
    return value instanceof Refusal
      ? value
      : work.setLayer('terrain', paintLayer(work.map.layers.terrain, tiles, value));
  },

  paste(work, placement) {
    const { palette, layers } = placement.clip.map;
    const values: number[] = [];
    for (const [index, id] of palette.entries()) {
      const isUnused = () => matching(layers.terrain, placement.sourceTiles, (value) => value === index).isEmpty;
      const value = !work.map.palette.includes(id) && isUnused() ? index : paletteValue(work, id);
      if (value instanceof Refusal) return value;
      values.push(value);
    }
    const recode = values.some((value, index) => value !== index) ? recoding((value) => values[value] ?? 0) : undefined;
    return work.setLayer('terrain', copyLayer(layers.terrain, work.map.layers.terrain, placement, recode));
  },

  resize(work, placement) {
    work.setLayer('terrain', copyLayer(placement.clip.map.layers.terrain, work.map.layers.terrain, placement));
  },
};
