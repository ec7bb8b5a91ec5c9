import { checkShape } from '#engine/shape.ts';
import { sourceTextPath } from '#schemas/content-types.ts';
import { compareIds } from '#schemas/identifiers.ts';
import { isObject, own, pointerTo, valueAt } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { error, inFile, warning } from '#schemas/problem.ts';
import { translationSourcesField } from '#schemas/translation-sources.ts';
import { atString, checkMessage } from '../translation/check-message.ts';
import { canonicalLocale } from '../translation/locales.ts';
import type { FileChecker } from './checker.ts';

const text = messages('localizationShape', {
  /** A translation file has the wrong form. */
  notObject: 'A translation must be an object that maps each string key to its text.',
  /** An entry of a translation file is a number, list or object. */
  notText: 'The translation of “{key}” must be text. Keys are written in full, not nested.',
  /** An entry of a translation file has a malformed key. */
  badKey: '“{key}” is not a string key. A key is package:item:field, as in example.mod:army:name, or starts with ui.',
});

/** The translation editor lists the rest. */
const mostDoubts = 100;

const stringKey = /^(ui\.\S+|[a-z][a-z0-9-]*(\.[a-z][a-z0-9-]*)+:([a-z][a-z0-9_]{0,31})?:\S.*)$/;

export const localizationChecker: FileChecker = {
  reaches: (_document, path) => [{ path: sourceTextPath(path) }],
  check(document, context) {
    if (!isObject(document)) return [error('MOD-520', '', text.notObject)];
    const sourcesPath = sourceTextPath(context.path);
    const sources = context.document(sourcesPath);
    const locale = canonicalLocale(context.item.key) ?? 'en';
    const problems = sources === undefined ? [] : inFile(sourcesPath, checkShape(translationSourcesField, sources));
    let doubts = 0;
    for (const key of Object.keys(document).sort(compareIds)) {
      const translation = document[key];
      if (typeof translation !== 'string' || !stringKey.test(key)) {
        problems.push(
          error(
            'MOD-520',
            pointerTo('', key),
            say(typeof translation === 'string' ? text.badKey : text.notText, { key }),
          ),
        );
        continue;
      }
      const source = isObject(sources) ? valueAt(own(sources, key), '/source') : undefined;
      const findings =
        translation === '' || doubts >= mostDoubts
          ? []
          : checkMessage(translation, typeof source === 'string' ? source : undefined, locale);
      // The game falls back from a broken message, so one never stops an install.
      for (const { message: problem } of findings)
        problems.push(warning('MOD-520', pointerTo('', key), say(atString, { key, problem })));
      doubts += findings.length;
    }
    return problems;
  },
};
