import { highestValue } from '#engine/map/check-structure.ts';
import type { MapHead } from '#engine/map/game-map.ts';
import { checkShape } from '#engine/shape.ts';
import { failure } from '#pipeline/problem-error.ts';
import { mapLayers, mapMembers, topologies, type LayerName } from '#schemas/map.ts';
import { messages, say, verbatim, type Message } from '#schemas/message.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import { isNameOf } from '#schemas/vocabulary.ts';
import { deepestTerrain } from '../palette.ts';
import { terrainByColour, type Imported, type Swatch } from './imported.ts';
import { citiesOf } from './tiled-cities.ts';
import { IMPORT_RULE, numberOf, parseTiled, propertiesOf, textOf } from './tiled-document.ts';
import { extentOf, flatLayers, layTiles } from './tiled-layers.ts';
import { openTilesets, type ReadBeside, type TiledTile } from './tiled-tilesets.ts';

const text = messages('map.tiledImport', {
  /** Why a file cannot be imported. */
  notMap: 'It is not a Tiled map.{kind, select, tileset { It is a tileset: choose the map that uses it.} other {}}',
  /** Why a Tiled map cannot be imported. {orientation} is Tiled's word, such as hexagonal. */
  orientation: 'It is {orientation}, and only orthogonal maps can be imported.',
  /** Why a Tiled map cannot be imported. */
  tooManyTiles: 'It uses more than {max, number} different tiles.',
  /** The places of a Tiled map that have no tile. */
  empty: 'No tile',
  /** A tile that has no name. {tileset} is its tileset's name. */
  tile: '{tileset} {id}',
  /** A Tiled map has no tiles. */
  noTiles: 'It has no tile layer that is shown, so the whole map is one terrain.',
  /** Some of a Tiled map's layers were not imported. */
  hidden: '{count, plural, one {# hidden layer was} other {# hidden layers were}} left out.',
});

const MOST_SWATCHES = 4096;

async function swatchOf(number: number, tile: TiledTile, tiles: number, set: TerrainSet): Promise<Swatch> {
  if (number === 0) return { key: '0', label: text.empty, tiles, suggested: deepestTerrain(set) };
  const names = tile.names.map((name) => name.toLowerCase());
  const named = names.flatMap((wish) =>
    set.terrains.filter(({ id, name }) => id === wish || name.toLowerCase() === wish),
  );
  const colour = await tile.colour();
  const suggested =
    named[0]?.id ?? (colour ? terrainByColour(set, colour) : set.terrains[tile.id % set.terrains.length]!.id);
  const label = tile.names[0] ? verbatim(tile.names[0]) : say(text.tile, { tileset: tile.tileset, id: tile.id });
  return { key: String(number), label, colour, tiles, suggested };
}

/** The different numbers among some tiles, how often each comes, and each tile's place among them. */
function indexed(numbers: Uint32Array) {
  const places = new Map<number, number>();
  const counts: number[] = [];
  const indexes = new Uint16Array(numbers.length);
  for (let tile = 0, place = 0; tile < numbers.length; tile++) {
    const number = numbers[tile]!;
    if (number !== numbers[tile - 1]) {
      if (!places.has(number)) places.set(number, counts.push(0) - 1);
      if (counts.length > MOST_SWATCHES) throw failure(IMPORT_RULE, say(text.tooManyTiles, { max: MOST_SWATCHES }));
      place = places.get(number)!;
    }
    counts[place]!++;
    indexes[tile] = place;
  }
  return { numbers: [...places.keys()], counts, indexes };
}

function headOf(properties: ReadonlyMap<string, string>): Partial<MapHead> {
  const members = (['name', 'description', 'author', 'seatCount'] as const).flatMap((name) => {
    const value = name === 'seatCount' ? Number(properties.get(name)) : properties.get(name);
    return checkShape(mapMembers[name], value).length === 0 ? [[name, value]] : [];
  });
  return Object.fromEntries(members) as Partial<MapHead>;
}

/**
 * Reads an orthogonal TMX or JSON map. Each place takes its highest tile that is shown. The layers and properties that
 * `exportTiled` writes come back as what they were.
 */
export async function importTiled(bytes: Uint8Array, readBeside: ReadBeside, set: TerrainSet): Promise<Imported> {
  const map = parseTiled(bytes);
  const orientation = textOf(map.orientation);
  if (map.type === 'tileset' || !orientation) throw failure(IMPORT_RULE, say(text.notMap, { kind: textOf(map.type) }));
  if (orientation !== 'orthogonal') throw failure(IMPORT_RULE, say(text.orientation, { orientation }));
  const all = flatLayers(map);
  const extent = extentOf(map, all);
  const notes: Message[] = [];
  const tileOf = await openTilesets(map, readBeside, notes);
  const blank = () => new Uint32Array(extent.width * extent.height);

  const ground = blank();
  const layers: Partial<Record<LayerName, Uint8Array>> = {};
  const tileLayers = all.filter(({ layer }) => layer.type === 'tilelayer');
  let [shown, hidden] = [0, 0];
  for (const each of tileLayers) {
    const holds = propertiesOf(each.layer).get('layer');
    if (isNameOf(mapLayers, holds) && holds !== 'terrain') {
      const { numbers, indexes } = indexed(layTiles(each, extent, blank()));
      const values = numbers.map((number) =>
        number ? Math.trunc(numberOf(tileOf(number).properties.get(holds))) & highestValue(holds, []) : 0,
      );
      layers[holds] = new Uint8Array(indexes.length).map((_, tile) => values[indexes[tile]!]!);
    } else if (each.isShown || holds === 'terrain') {
      layTiles(each, extent, ground);
      shown++;
    } else hidden++;
  }
  if (shown === 0) notes.push(text.noTiles);
  if (hidden > 0) notes.push(say(text.hidden, { count: hidden }));

  const { numbers, counts, indexes } = indexed(ground);
  const swatches = await Promise.all(
    numbers.map((number, place) => swatchOf(number, tileOf(number), counts[place]!, set)),
  );
  const properties = propertiesOf(map);
  const topology = properties.get('topology');
  return {
    ...{ width: extent.width, height: extent.height, topology: isNameOf(topologies, topology) ? topology : 'flat' },
    ...{ swatches, indexes, layers, head: headOf(properties), notes },
    ...citiesOf(map, all, extent, notes),
  };
}
