import { boolean, group, optional, table, text } from './fields.ts';
import { term } from './message.ts';

/** The file beside a translation that says what each string was translated from. The game never reads it. */
export const translationSourcesField = table(
  term('translationSources', 'Source texts', 'What each string was translated from, and whether it needs review.'),
  'MOD-560',
  text(term('translationSources.key', 'String key', 'The key of a translated string.'), 'MOD-560', {
    minLength: 1,
    maxLength: 1000,
  }),
  group(term('translationSources.entry', 'Source', 'The state of one translated string.'), 'MOD-560', {
    source: text(
      term(
        'translationSources.source',
        'Source text',
        'The text that was translated. When the real one differs, the translation is stale.',
      ),
      'MOD-560',
      { maxLength: 30_000 },
    ),
    review: optional(
      boolean(term('translationSources.review', 'Needs review', 'The translator is not yet sure of it.'), 'MOD-560'),
    ),
  }),
);
