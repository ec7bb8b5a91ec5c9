import { vocabulary, type NameOf } from '#schemas/vocabulary.ts';

export const states = vocabulary('translationState', 'MOD-560', {
  missing: ['Missing', 'It has no translation, so players see the source.'],
  stale: ['Stale', 'The source has changed since it was translated.'],
  failing: ['Failing', 'A check finds something wrong with it.'],
  review: ['To review', 'Its translator is not yet sure of it.'],
  done: ['Done', 'It is translated and passes every check.'],
});
export type State = NameOf<typeof states>;

/** The class of each state's badge. */
export const stateLooks: Readonly<Record<State, string>> = {
  missing: '',
  stale: 'warning',
  failing: 'error',
  review: 'warning',
  done: 'success',
};
