import { compareIds } from '#schemas/identifiers.ts';
import { isObject, pointerTo } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { error } from '#schemas/problem.ts';
import type { FileChecker } from './checker.ts';

const text = messages('localizationShape', {
  /** A translation file has the wrong form. */
  notObject: 'A translation must be an object that maps each string key to its text.',
  /** An entry of a translation file is a number, list or object. */
  notText: 'The translation of “{key}” must be text. Keys are written in full, not nested.',
  /** An entry of a translation file has a malformed key. */
  badKey: '“{key}” is not a string key. A key is package:item:field, as in example.mod:army:name, or starts with ui.',
});

const stringKey = /^(ui\.\S+|[a-z][a-z0-9-]*(\.[a-z][a-z0-9-]*)+:([a-z][a-z0-9_]{0,31})?:\S.*)$/;

/** The file beside a translation that holds each key's source text and review state. */
export const sourceTextPath = (path: string): string => path.replace(/\.json$/i, '.source.json');

export const localizationChecker: FileChecker = {
  reaches: (_document, path) => [{ path: sourceTextPath(path) }],
  check(document) {
    if (!isObject(document)) return [error('MOD-520', '', text.notObject)];
    return Object.keys(document)
      .sort(compareIds)
      .flatMap((key) => {
        const mistake = typeof document[key] !== 'string' ? text.notText : !stringKey.test(key) && text.badKey;
        return mistake ? [error('MOD-520', pointerTo('', key), say(mistake, { key }))] : [];
      });
  },
};
