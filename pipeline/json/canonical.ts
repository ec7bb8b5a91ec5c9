import { isList, isObject } from '#schemas/json.ts';

export const isPlainValue = (value: unknown): boolean => typeof value !== 'object' || value === null;

/**
 * RFC 8785 for what `parseJson` admits. Each such number is a safe integer, whose decimal text is exactly what was
 * written, so nothing is rounded on the way (MOD-140).
 */
export function canonicalJson(value: unknown): string {
  if (isList(value)) return value.every(isPlainValue) ? JSON.stringify(value) : `[${value.map(canonicalJson).join()}]`;
  if (!isObject(value)) return JSON.stringify(value);
  let members = '';
  for (const key of Object.keys(value).sort()) {
    if (value[key] !== undefined) members += `${members && ','}${JSON.stringify(key)}:${canonicalJson(value[key])}`;
  }
  return `{${members}}`;
}
