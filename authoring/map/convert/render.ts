import { rgb } from 'd3';
import { edgeLayers, forEachMarked } from '#engine/map/edges.ts';
import type { FlatMap } from '#engine/map/game-map.ts';
import { DX, DY, OFF_MAP, step, xOf, yOf } from '#engine/map/grid.ts';
import { groundOf } from '#engine/map/ground.ts';
import { cityClassRank } from '#engine/units/industry.ts';
import { blankPixels, wordsOf, type Pixels } from '#pipeline/assets/image/pixels.ts';
import { encodePng } from '#pipeline/assets/image/png.ts';
import { installationBits } from '#schemas/map.ts';
import { terrainColour } from '#schemas/terrain-colour.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import { ownersOf, seatsOf, unitsOf } from '../../scenario/layer.ts';

/** Below this many pixels to a tile, only terrain is drawn. */
const DETAIL_SCALE = 4;

function wordOf(colour: string): number {
  const { r, g, b } = rgb(colour);
  return new Uint32Array(Uint8Array.of(r, g, b, 255).buffer)[0]!;
}

const inks = {
  road: '#6b4f2e',
  outline: '#26221f',
  city: '#fbf7ee',
  landmark: '#f2c230',
  fort: '#a33b2e',
  airfield: '#d9dde3',
};
/** By edge code. */
const edgeInks = ['', '#1f6fc4', '#a9dcf5', '#4a3620'];
const UNKNOWN_TERRAIN = '#ff00ff';

/** Draws on the tiles of a picture. Positions are in tiles, from a tile's north-west corner. */
export function painterOf(pixels: Pixels, scale: number) {
  const words = wordsOf(pixels);
  const size = { width: pixels.width / scale, height: pixels.height / scale };
  const known = new Map<string, number>();
  function box(tile: number, x: number, y: number, width: number, height: number, colour: string): void {
    const word = known.get(colour) ?? known.set(colour, wordOf(colour)).get(colour)!;
    const [left, top] = [Math.round((xOf(size, tile) + x) * scale), Math.round((yOf(size, tile) + y) * scale)];
    const right = Math.min(pixels.width, left + Math.max(1, Math.round(width * scale)));
    const bottom = Math.min(pixels.height, top + Math.max(1, Math.round(height * scale)));
    for (let row = top; row < bottom; row++) words.fill(word, row * pixels.width + left, row * pixels.width + right);
  }
  const square = (tile: number, side: number, colour: string) =>
    box(tile, (1 - side) / 2, (1 - side) / 2, side, side, colour);
  return {
    square,
    edge(tile: number, isEast: boolean, code: number) {
      box(tile, isEast ? 0.8 : 0, isEast ? 0 : 0.8, isEast ? 0.2 : 1, isEast ? 1 : 0.2, edgeInks[code]!);
    },
    /** A Road runs from the middle of the tile towards each of some directions. */
    installations(tile: number, mask: number, directions: readonly number[]) {
      for (let along = 0; mask & installationBits.road && along < 0.55; along += 0.5 / scale) {
        square(tile, 0.2, inks.road);
        for (const way of directions)
          box(tile, 0.4 + 0.85 * along * DX[way]!, 0.4 + 0.85 * along * DY[way]!, 0.2, 0.2, inks.road);
      }
      if (mask & installationBits.fort) box(tile, 0.1, 0.1, 0.35, 0.35, inks.fort);
      if (mask & installationBits.airfield) box(tile, 0.3, 0.65, 0.6, 0.2, inks.airfield);
    },
  };
}

/** A chart of a map in flat colours, `scale` pixels to a tile. A scenario's cities and units have their seats' colours. */
export function renderMap(map: FlatMap, set: TerrainSet, scale: number): Pixels {
  const { width, height, layers } = map;
  const pixels = blankPixels({ width: width * scale, height: height * scale });
  const words = wordsOf(pixels);
  const colours = groundOf(set, map.palette).terrains.map((terrain) =>
    wordOf(terrain ? terrainColour(terrain) : UNKNOWN_TERRAIN),
  );
  for (let y = 0; y < height; y++) {
    const start = y * scale * pixels.width;
    for (let x = 0, at = start; x < width; x++) {
      for (const end = at + scale, colour = colours[layers.terrain[y * width + x]!]!; at < end; at++)
        words[at] = colour;
    }
    for (let row = 1; row < scale; row++) words.copyWithin(start + row * pixels.width, start, start + pixels.width);
  }
  if (scale < DETAIL_SCALE) return pixels;

  const painter = painterOf(pixels, scale);
  const settled = new Set(map.cities.map(({ tile }) => tile));
  const isPaved = (tile: number) =>
    tile !== OFF_MAP && ((layers.installations[tile]! & installationBits.road) !== 0 || settled.has(tile));
  for (const layer of edgeLayers)
    forEachMarked(layers[layer], (tile, code) => painter.edge(tile, layer === 'edgeEast', code));
  forEachMarked(layers.installations, (tile, mask) => {
    const paved = DX.map((dx, way) => isPaved(step(map, tile, dx, DY[way]!)));
    const isJoined = (way: number) => paved[way] && (way % 2 === 0 || !(paved[way - 1]! || paved[(way + 1) % 8]));
    painter.installations(tile, mask, [...DX.keys()].filter(isJoined));
  });
  const seats = seatsOf(map);
  for (const city of map.cities) {
    const owner = seats[ownersOf(seats).get(city.tile) ?? -1];
    const side = 0.7 + 0.15 * cityClassRank(city.class);
    painter.square(city.tile, side, inks.outline);
    painter.square(
      city.tile,
      side - Math.max(0.25, 2 / scale),
      owner?.background ?? (city.landmark ? inks.landmark : inks.city),
    );
    if (owner && city.landmark) painter.square(city.tile, 0.25, inks.landmark);
  }
  for (const { tile, seat } of unitsOf(map)) {
    if (settled.has(tile)) continue;
    painter.square(tile, 0.6, seats[seat]!.foreground);
    painter.square(tile, 0.4, seats[seat]!.background);
  }
  return pixels;
}

export const renderPng = (map: FlatMap, set: TerrainSet, scale: number) => encodePng(renderMap(map, set, scale));
