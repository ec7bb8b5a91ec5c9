import { DOMImplementation, XMLSerializer, type Element } from '@xmldom/xmldom';
import { zlibSync } from 'fflate';
import { highestValue } from '#engine/map/check-structure.ts';
import { xOf, yOf } from '#engine/map/grid.ts';
import { groundOf } from '#engine/map/ground.ts';
import { blankPixels } from '#pipeline/assets/image/pixels.ts';
import { encodePng } from '#pipeline/assets/image/png.ts';
import type { WholeMap } from '#pipeline/map/codec.ts';
import { mapLayers, type City, type LayerName } from '#schemas/map.ts';
import { terrainColour } from '#schemas/terrain-colour.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import { painterOf } from './render.ts';

export type TiledFormat = 'tmx' | 'json';

const TILE = 16;

type Scalar = string | number | boolean;

function propertyList(values: Readonly<Record<string, Scalar | undefined>>) {
  return Object.entries(values).flatMap(([name, value]) => {
    const type = typeof value === 'number' ? 'int' : typeof value === 'boolean' ? 'bool' : 'string';
    return value === undefined ? [] : [{ name, type, value }];
  });
}

/** One tile for each terrain of the palette, and then one for each value, other than 0, of each other layer. */
function tilesFor({ palette }: WholeMap): { layer: LayerName; value: number }[] {
  return mapLayers.names.flatMap((layer) =>
    Array.from({ length: highestValue(layer, palette) + 1 }, (_, value) => ({ layer, value })).slice(
      layer === 'terrain' ? 0 : 1,
    ),
  );
}

function drawTiles(map: WholeMap, set: TerrainSet) {
  const tiles = tilesFor(map);
  const pixels = blankPixels({ width: tiles.length * TILE, height: TILE });
  const painter = painterOf(pixels, TILE);
  const { terrains } = groundOf(set, map.palette);
  tiles.forEach(({ layer, value }, index) => {
    if (layer === 'installations') painter.installations(index, value, [0, 2, 4, 6]);
    else if (layer !== 'terrain') painter.edge(index, layer === 'edgeEast', value);
    else if (terrains[value]) painter.square(index, 1, terrainColour(terrains[value]));
  });
  return encodePng(pixels);
}

function packed(values: Uint8Array, numbers: readonly number[]): string {
  const tiles = new Uint32Array(values.length);
  for (let tile = 0; tile < values.length; tile++) tiles[tile] = numbers[values[tile]!]!;
  const bytes = zlibSync(new Uint8Array(tiles.buffer), { level: 1 });
  let binary = '';
  for (let at = 0; at < bytes.length; at += 8192) binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(binary);
}

function objectOf(map: WholeMap, { tile, name, traits, industry, population, landmark, ...city }: City, index: number) {
  const region = map.regions[city.region ?? -1];
  const seat = map.starts?.findIndex((tiles) => tiles.includes(tile)) ?? -1;
  const properties = propertyList({
    ...{ traits: traits.join(', '), industry, population, landmark },
    ...(region && { region: region.name, capital: region.capital === tile }),
    ...(seat >= 0 && { seat: seat + 1, seatOrder: map.starts![seat]!.indexOf(tile) + 1 }),
  });
  const place = { x: xOf(map, tile) * TILE, y: yOf(map, tile) * TILE, width: TILE, height: TILE };
  return { id: index + 1, name, type: city.class, ...place, visible: true, properties };
}

function documentOf(map: WholeMap, image: string) {
  const { width, height, topology, name, description, author, seatCount } = map;
  const tiles = tilesFor(map);
  const common = { x: 0, y: 0, opacity: 1, visible: true };
  const tileLayers = mapLayers.names.map((layer, index) => {
    const numberOf = (value: number) => tiles.findIndex((tile) => tile.layer === layer && tile.value === value) + 1;
    const numbers = Array.from({ length: highestValue(layer, map.palette) + 1 }, (_, value) => numberOf(value));
    const data = { encoding: 'base64', compression: 'zlib', data: packed(map.layers[layer], numbers) };
    return {
      type: 'tilelayer',
      id: index + 1,
      name: layer,
      width,
      height,
      ...common,
      properties: propertyList({ layer }),
      ...data,
    };
  });
  const objects = map.cities.map((city, index) => objectOf(map, city, index));
  const tileset = {
    ...{
      firstgid: 1,
      name: map.terrainSet.key,
      tilewidth: TILE,
      tileheight: TILE,
      tilecount: tiles.length,
      columns: tiles.length,
    },
    ...{ image, imagewidth: tiles.length * TILE, imageheight: TILE },
    tiles: tiles.map(({ layer, value }, id) => ({
      id,
      properties: propertyList({ [layer]: layer === 'terrain' ? map.palette[value] : value }),
    })),
  };
  return {
    ...{ type: 'map', version: '1.8', orientation: 'orthogonal', renderorder: 'right-down', width, height },
    ...{
      tilewidth: TILE,
      tileheight: TILE,
      infinite: false,
      nextlayerid: tileLayers.length + 2,
      nextobjectid: objects.length + 1,
    },
    properties: propertyList({ name, description, author, topology, seatCount }),
    tilesets: [tileset] as const,
    tileLayers,
    cities: { type: 'objectgroup', id: tileLayers.length + 1, name: 'cities', ...common, objects },
  };
}

function toTmx({ type, tilesets: [tileset], tileLayers, cities, ...map }: ReturnType<typeof documentOf>): string {
  const xml = new DOMImplementation().createDocument(null, '');
  function element(tag: string, members: object, ...children: readonly (Element | string)[][]): Element {
    const node = xml.createElement(tag);
    const { properties, ...attributes } = members as { properties?: ReturnType<typeof propertyList> };
    for (const [name, value] of Object.entries<Scalar>(attributes))
      node.setAttribute(name, String(typeof value === 'boolean' ? Number(value) : value));
    const listed = properties?.map(({ value, ...property }) =>
      element('property', { ...property, value: String(value) }),
    );
    for (const child of [...(listed ? [element('properties', {}, listed)] : []), ...children.flat()]) {
      node.appendChild(xml.createTextNode('\n'));
      node.appendChild(typeof child === 'string' ? xml.createTextNode(child) : child);
    }
    return node;
  }
  const { image: source, imagewidth: width, imageheight: height, tiles, ...sheet } = tileset;
  const { type: kind, objects, ...group } = cities;
  const root = element(
    'map',
    map,
    [
      element(
        'tileset',
        sheet,
        [element('image', { source, width, height })],
        tiles.map((tile) => element('tile', tile)),
      ),
    ],
    tileLayers.map(({ type, encoding, compression, data, ...layer }) =>
      element('layer', layer, [element('data', { encoding, compression }, [data])]),
    ),
    [
      element(
        kind,
        group,
        objects.map((object) => element('object', object)),
      ),
    ],
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n${new XMLSerializer().serializeToString(root)}\n`;
}

/** A Tiled map, and the picture of its tileset, which belongs beside it. `stem` is the map's file name, less its extension. */
export async function exportTiled(map: WholeMap, set: TerrainSet, format: TiledFormat, stem: string) {
  const imageName = `${stem}.tiles.png`;
  const document = documentOf(map, imageName);
  const { tileLayers, cities, ...rest } = document;
  const text =
    format === 'tmx' ? toTmx(document) : `${JSON.stringify({ ...rest, layers: [...tileLayers, cities] }, null, 1)}\n`;
  return { text, imageName, image: await drawTiles(map, set) };
}
