// What a project may hold beyond JSON, as JSON. Every array is tagged by its first item, so no value is ambiguous.
import type { Bytes } from '#pipeline/check/source.ts';
import { fromHex, toHex } from '#pipeline/digest.ts';
import { isList, isObject } from '#schemas/json.ts';

const mapValues = (object: object, change: (value: unknown) => unknown) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

function tagged(value: unknown): unknown {
  if (value === undefined) return ['none'];
  if (isList(value)) return ['list', value.map(tagged)];
  if (value instanceof Map) return ['map', Array.from(value as Map<unknown, unknown>, (entry) => entry.map(tagged))];
  if (value instanceof Uint8Array) return ['bytes', toHex(value)];
  if (typeof value === 'number' && !Number.isFinite(value)) return ['number', String(value)];
  if (!isObject(value)) return value;
  if (Object.getPrototypeOf(value) !== Object.prototype)
    throw new TypeError(`${value.constructor.name} cannot be kept`);
  return mapValues(value, tagged);
}

function untagged(value: unknown): unknown {
  if (!isList(value)) return isObject(value) ? mapValues(value, untagged) : value;
  const [tag, content] = value;
  if (tag === 'list') return (content as unknown[]).map(untagged);
  if (tag === 'map') return new Map((content as unknown[][]).map((entry) => entry.map(untagged) as [unknown, unknown]));
  if (tag === 'bytes') return fromHex(content as string);
  return tag === 'number' ? Number(content) : undefined;
}

export const encodeStructured = (value: unknown): Bytes => new TextEncoder().encode(JSON.stringify(tagged(value)));

export const decodeStructured = (bytes: Bytes): unknown => untagged(JSON.parse(new TextDecoder().decode(bytes)));
