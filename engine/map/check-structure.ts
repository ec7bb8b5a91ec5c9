import { mapLayers, type LayerName } from '#schemas/map.ts';
import { messages, say } from '#schemas/message.ts';
import type { Findings } from './findings.ts';
import type { FlatMap } from './game-map.ts';
import type { Size } from './grid.ts';

const text = messages('map.structure', {
  /** A generator returned a layer of the wrong size. {layer} is a layer's name. */
  layerLength: '{layer} has {count} tiles, but the map has {tiles}.',
  /** A layer holds a number that means nothing. {layer} is a layer's name. */
  layerValue: '{layer} holds the value {value}, but its values run from 0 to {max}.',
  /** A tile number is too large for the map. */
  offMap: 'Tile {tile} is not on the map, whose last tile is {last}.',
  /** Two cities have the same tile. */
  shared: '{name} stands on the same tile as another city.',
  /** A city gives the number of a Region that does not exist. */
  noSuchRegion:
    '{name} is in Region {region}, but the map has {count, plural, one {# Region} other {# Regions}}, counted from 0.',
  /** A seat's starting tile has no city. */
  startNotCity: 'Seat {seat} starts on a tile with no city.',
  /** A city is listed twice among the starts. */
  startRepeated: 'Seat {seat} starts in a city that is already taken.',
});

const rule = 'MOD-810';

export function highestValue(layer: LayerName, palette: readonly string[]): number {
  return layer === 'terrain' ? palette.length - 1 : layer === 'installations' ? 7 : 3;
}

export const badValue = (layer: LayerName, value: number, max: number) => ({
  rule,
  message: say(text.layerValue, { layer: mapLayers.terms[layer].label, value, max }),
});

/** Whether each layer has one meaningful value for each tile. */
export function checkLayers(map: FlatMap, findings: Findings): void {
  const tiles = map.width * map.height;
  for (const name of mapLayers.names) {
    const values = map.layers[name];
    const max = highestValue(name, map.palette);
    if (values.length !== tiles) {
      const message = say(text.layerLength, { layer: mapLayers.terms[name].label, count: values.length, tiles });
      findings.add('error', `/layers/${name}`, { rule, message });
      continue;
    }
    for (let tile = 0; tile < tiles; tile++) {
      if (values[tile]! > max) findings.add('error', `/layers/${name}`, badValue(name, values[tile]!, max), tile);
    }
  }
}

/** Whether every tile and Region that the map names exists. The other checks, and the editor, rely on this. */
export function checkReferences(map: Size & Pick<FlatMap, 'cities' | 'regions' | 'starts'>, findings: Findings): void {
  const last = map.width * map.height - 1;
  const isOnMap = (tile: number, pointer: string) => {
    if (tile > last) findings.add('error', pointer, { rule: 'GR-140', message: say(text.offMap, { tile, last }) });
    return tile <= last;
  };
  const settled = new Set<number>();
  map.cities.forEach(({ tile, name, region }, index) => {
    if (!isOnMap(tile, `/cities/${index}/tile`)) return;
    if (settled.has(tile))
      findings.add('error', `/cities/${index}/tile`, { rule, message: say(text.shared, { name }) }, tile);
    settled.add(tile);
    if (region !== null && region >= map.regions.length) {
      const message = say(text.noSuchRegion, { name, region, count: map.regions.length });
      findings.add('error', `/cities/${index}/region`, { rule, message }, tile);
    }
  });
  map.regions.forEach(({ capital }, index) => capital !== null && isOnMap(capital, `/regions/${index}/capital`));
  const taken = new Set<number>();
  map.starts?.forEach((tiles, seat) => {
    tiles.forEach((tile, index) => {
      const pointer = `/starts/${seat}/${index}`;
      const fault = !settled.has(tile) ? text.startNotCity : taken.has(tile) ? text.startRepeated : undefined;
      taken.add(tile);
      if (isOnMap(tile, pointer) && fault) {
        findings.add('error', pointer, { rule: 'GR-1560', message: say(fault, { seat: seat + 1 }) }, tile);
      }
    });
  });
}
