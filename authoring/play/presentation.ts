import { contentTypes, type ContentType } from '#schemas/content-types.ts';
import { isList, isObject, type JsonObject } from '#schemas/json.ts';
import type { SeatColours } from '#schemas/seat-colours.ts';
import { isNameOf } from '#schemas/vocabulary.ts';

export interface GameItem {
  readonly type: ContentType;
  readonly package: string;
  readonly key: string;
}

/** What players see of a game, and no rule reads. It is kept in the game's saves, as their `extras`. */
export interface Presentation {
  readonly title: string;
  readonly briefing?: string;
  /** By seat. One that lacks colours has those of its position, and one that lacks a name is called after them. */
  readonly seats?: readonly { readonly name?: string; readonly colours?: SeatColours }[];
  /** The items that the game uses. Its art, translations and encyclopedia are found from them. */
  readonly items: readonly GameItem[];
}

const textOf = (value: unknown) => (typeof value === 'string' ? value : '');
const objectsIn = (value: unknown) => (isList(value) ? value.map((each) => (isObject(each) ? each : {})) : []);
const isColour = (value: unknown): value is string => /^#[0-9a-f]{6}$/i.test(textOf(value));

function seatOf({ name, colours }: JsonObject): NonNullable<Presentation['seats']>[number] {
  const { foreground, background } = isObject(colours) ? colours : ({} as JsonObject);
  return {
    name: textOf(name),
    ...(isColour(foreground) && isColour(background) && { colours: { foreground, background } }),
  };
}

/** The parts of a value that make a presentation, and nothing else. A save's `extras` may be anything. */
export function presentationOf(value: unknown): Required<Presentation> {
  const { title, briefing, seats, items } = isObject(value) ? value : ({} as JsonObject);
  return {
    title: textOf(title),
    briefing: textOf(briefing),
    seats: objectsIn(seats).map(seatOf),
    items: objectsIn(items).flatMap(({ type, package: id, key }) =>
      isNameOf(contentTypes, type) ? [{ type, package: textOf(id), key: textOf(key) }] : [],
    ),
  };
}
