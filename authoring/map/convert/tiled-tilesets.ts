import { rgb } from 'd3';
import type { Rect } from '#engine/map/grid.ts';
import type { Pixels } from '#pipeline/assets/image/pixels.ts';
import { problemsIn } from '#pipeline/problem-error.ts';
import { folderOf } from '#schemas/content-types.ts';
import type { JsonObject } from '#schemas/json.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { decodePicture } from './picture.ts';
import { numberOf, objectsIn, parseTiled, propertiesOf, textOf } from './tiled-document.ts';

const text = messages('map.tiledTilesets', {
  /** A Tiled map names a tileset or a picture that was not given with it. */
  missing: '“{path}” could not be read, so its tiles were matched without it.',
});

/** Reads a file that a Tiled map names, by its path from the map. Undefined when it is not at hand. */
export type ReadBeside = (path: string) => Promise<Uint8Array | undefined>;

export interface TiledTile {
  readonly tileset: string;
  /** Its number within its tileset. */
  readonly id: number;
  /** What the tileset calls it, the most telling first. */
  readonly names: readonly string[];
  readonly properties: ReadonlyMap<string, string>;
  colour(): Promise<string | undefined>;
}

function averageColour({ data, width }: Pixels, area: Rect): string | undefined {
  const sums = [0, 0, 0];
  let weight = 0;
  for (let y = area.y; y < area.y + area.height && 4 * y * width < data.length; y++) {
    for (let x = area.x; x < Math.min(width, area.x + area.width); x++) {
      const at = 4 * (y * width + x);
      for (let channel = 0; channel < 3; channel++) sums[channel]! += data[at + channel]! * data[at + 3]!;
      weight += data[at + 3]!;
    }
  }
  return weight > 0 ? rgb(sums[0]! / weight, sums[1]! / weight, sums[2]! / weight).formatHex() : undefined;
}

function cellOf(tileset: JsonObject, id: number, sheet: Pixels): Rect {
  const [width = 0, height = 0, margin = 0, spacing = 0] = ['tilewidth', 'tileheight', 'margin', 'spacing'].map(
    (name) => Math.max(0, Math.trunc(numberOf(tileset[name]))),
  );
  const columns = numberOf(tileset.columns) || Math.floor((sheet.width - margin + spacing) / (width + spacing)) || 1;
  return {
    x: margin + (id % columns) * (width + spacing),
    y: margin + Math.floor(id / columns) * (height + spacing),
    width,
    height,
  };
}

/** Gives what the tilesets know about a tile's number. A file that cannot be read adds a note and stops nothing. */
export async function openTilesets(map: JsonObject, readBeside: ReadBeside, notes: Message[]) {
  async function open<T>(path: string, decode: (bytes: Uint8Array) => T | Promise<T>): Promise<T | undefined> {
    try {
      const bytes = await readBeside(path);
      if (bytes) return await decode(bytes);
    } catch (thrown) {
      problemsIn(thrown);
    }
    return void notes.push(say(text.missing, { path }));
  }
  const pictures = new Map<string, Promise<Pixels | undefined>>();
  const pictureAt = (path: string) => pictures.get(path) ?? pictures.set(path, open(path, decodePicture)).get(path)!;

  const tilesets: { first: number; source: string; tileset: JsonObject; tiles: Map<number, JsonObject> }[] = [];
  for (const entry of objectsIn(map.tilesets)) {
    const source = textOf(entry.source);
    const tileset = source ? ((await open(source, parseTiled)) ?? { name: source }) : entry;
    const tiles = new Map(objectsIn(tileset.tiles).map((tile) => [numberOf(tile.id), tile]));
    tilesets.push({ first: numberOf(entry.firstgid), source, tileset, tiles });
  }
  tilesets.sort((a, b) => a.first - b.first);

  return (number: number): TiledTile => {
    const { first = 1, source = '', tileset = {}, tiles } = tilesets.findLast((each) => each.first <= number) ?? {};
    const id = number - first;
    const tile = tiles?.get(id) ?? {};
    const properties = propertiesOf(tile);
    const image = textOf(tile.image) || textOf(tileset.image);
    const stem = textOf(tile.image).replace(/^.*\/|\.\w+$/g, '');
    const names = [properties.get('terrain'), tile.type, tile.class, properties.get('name'), stem]
      .map(textOf)
      .filter(Boolean);
    const colour = async () => {
      const sheet = image ? await pictureAt(folderOf(source) + image) : undefined;
      return sheet && averageColour(sheet, tile.image ? { ...sheet, x: 0, y: 0 } : cellOf(tileset, id, sheet));
    };
    return { tileset: textOf(tileset.name), id, names, properties, colour };
  };
}
