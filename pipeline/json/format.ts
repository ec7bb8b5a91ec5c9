import { childField } from '#schemas/field-values.ts';
import type { Field } from '#schemas/fields.ts';
import { isList, isObject, type JsonObject } from '#schemas/json.ts';
import { isPlainValue } from './canonical.ts';

const longestInlineList = 80;
const numbersInLine = 32;

function describedOrder(field: Field | undefined): readonly string[] {
  if (field?.kind === 'group') return Object.keys(field.members);
  if (field?.kind === 'flags') return field.vocabulary.names;
  return field?.kind === 'table' && field.key.kind === 'choice' ? field.key.vocabulary.names : [];
}

function orderedKeys(value: JsonObject, field: Field | undefined): string[] {
  const described = describedOrder(field).filter((key) => Object.hasOwn(value, key));
  const keys = new Set([...described, ...Object.keys(value).sort()]);
  return [...keys].filter((key) => value[key] !== undefined);
}

const block = (open: string, lines: readonly string[], close: string, indent: string) =>
  lines.length === 0 ? open + close : `${open}\n${indent}  ${lines.join(`,\n${indent}  `)}\n${indent}${close}`;

function writeList(items: readonly unknown[], field: Field | undefined, indent: string): string {
  if (items.length > numbersInLine && items.every((item) => typeof item === 'number')) {
    const lines = [];
    for (let at = 0; at < items.length; at += numbersInLine) lines.push(items.slice(at, at + numbersInLine).join(', '));
    return block('[', lines, ']', indent);
  }
  const lines = items.map((item) => write(item, childField(field, '0'), `${indent}  `));
  const inline = items.every(isPlainValue) && `[${lines.join(', ')}]`;
  return inline && inline.length <= longestInlineList ? inline : block('[', lines, ']', indent);
}

function write(value: unknown, field: Field | undefined, indent: string): string {
  if (isList(value)) return writeList(value, field, indent);
  if (!isObject(value)) return JSON.stringify(value);
  const member = (key: string) => `${JSON.stringify(key)}: ${write(value[key], childField(field, key), `${indent}  `)}`;
  return block('{', orderedKeys(value, field).map(member), '}', indent);
}

/**
 * The form in which files are written and shown: indented, with members in the order of their description and any
 * others sorted after them. Equal values give equal text.
 */
export const formatJson = (value: unknown, field?: Field): string => `${write(value, field, '')}\n`;
