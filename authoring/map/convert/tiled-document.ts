import { DOMParser, ParseError, type Element } from '@xmldom/xmldom';
import { failure } from '#pipeline/problem-error.ts';
import { isList, isObject, type JsonObject } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';

// Tiled's XML is first turned into the shape of its JSON, so that one reader serves both.

const text = messages('map.tiledDocument', {
  /** Why a file cannot be imported. */
  badXml: 'It is not well-formed XML, at line {line}.',
  /** Why a file cannot be imported. {cause} is the parser's own words. */
  badJson: 'It is not valid JSON: {cause}',
  /** Why a file cannot be imported. */
  utf16: 'It is text in UTF-16. Save it as UTF-8.',
});

export const IMPORT_RULE = 'MOD-700';

export const objectsIn = (value: unknown): JsonObject[] => (isList(value) ? value.filter(isObject) : []);
export const textOf = (value: unknown): string =>
  ['string', 'number', 'boolean'].includes(typeof value) ? String(value) : '';
export const numberOf = (value: unknown): number => Number(textOf(value)) || 0;
export const isOff = (value: unknown): boolean => ['0', 'false'].includes(textOf(value));

/** Custom properties by name. Before version 1.2, JSON held them as one object. */
export function propertiesOf({ properties }: JsonObject): Map<string, string> {
  const pairs = isObject(properties)
    ? Object.entries(properties)
    : objectsIn(properties).map(({ name, value }) => [name, value]);
  return new Map(pairs.map(([name, value]) => [textOf(name), textOf(value)]));
}

const childrenOf = (element: Element | undefined, ...names: string[]): Element[] =>
  [...(element?.childNodes ?? [])].filter((node): node is Element => names.includes(node.nodeName));

const attributesOf = (element: Element | undefined) =>
  Object.fromEntries([...(element?.attributes ?? [])].map(({ name, value }) => [name, value]));

function described(element: Element): JsonObject {
  const properties = childrenOf(childrenOf(element, 'properties')[0], 'property');
  return {
    ...attributesOf(element),
    properties: properties.map((property) => ({ value: property.textContent, ...attributesOf(property) })),
    image: attributesOf(childrenOf(element, 'image')[0]).source,
  };
}

function tilesOf(holder: Element, encoding: string | undefined) {
  return encoding ? holder.textContent : childrenOf(holder, 'tile').map((tile) => Number(tile.getAttribute('gid')));
}

function layerOf(element: Element): JsonObject {
  const common = described(element);
  if (element.nodeName === 'group') return { ...common, type: 'group', layers: layersIn(element) };
  if (element.nodeName === 'objectgroup')
    return { ...common, type: 'objectgroup', objects: childrenOf(element, 'object').map(described) };
  const [data] = childrenOf(element, 'data');
  const { encoding, compression } = attributesOf(data);
  const chunks = childrenOf(data, 'chunk').map((chunk) => ({ ...attributesOf(chunk), data: tilesOf(chunk, encoding) }));
  return {
    ...common,
    type: 'tilelayer',
    encoding,
    compression,
    ...(chunks.length > 0 ? { chunks } : { data: data && tilesOf(data, encoding) }),
  };
}

const layersIn = (parent: Element) => childrenOf(parent, 'layer', 'objectgroup', 'group').map(layerOf);
const tilesetOf = (element: Element) => ({ ...described(element), tiles: childrenOf(element, 'tile').map(described) });

function fromXml(source: string): JsonObject {
  try {
    const root = new DOMParser({ onError: () => undefined }).parseFromString(source, 'text/xml').documentElement!;
    if (root.nodeName === 'tileset') return { ...tilesetOf(root), type: 'tileset' };
    return {
      ...described(root),
      type: root.nodeName,
      layers: layersIn(root),
      tilesets: childrenOf(root, 'tileset').map(tilesetOf),
    };
  } catch (thrown) {
    if (!(thrown instanceof ParseError)) throw thrown;
    const { lineNumber: line = 1 } = (thrown.locator ?? {}) as { lineNumber?: number };
    throw failure(IMPORT_RULE, say(text.badXml, { line }));
  }
}

const decoder = new TextDecoder();
const isUtf16 = (bytes: Uint8Array) =>
  (bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] === 0xfe && bytes[1] === 0xff);

/** Whether a file is text that could be Tiled's, and not a picture. */
export function mayBeTiled(bytes: Uint8Array): boolean {
  const start = decoder.decode(bytes.subarray(0, 4096)).trimStart();
  return isUtf16(bytes) || /^[{[]/.test(start) || (start.startsWith('<') && !start.includes('<svg'));
}

/** A map or a tileset, from either of Tiled's formats. */
export function parseTiled(bytes: Uint8Array): JsonObject {
  if (isUtf16(bytes)) throw failure(IMPORT_RULE, text.utf16);
  const source = decoder.decode(bytes).trimStart();
  if (source.startsWith('<')) return fromXml(source);
  try {
    const value: unknown = JSON.parse(source);
    return isObject(value) ? value : {};
  } catch (thrown) {
    throw failure(IMPORT_RULE, say(text.badJson, { cause: (thrown as Error).message }));
  }
}
