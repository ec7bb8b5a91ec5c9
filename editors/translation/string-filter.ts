import type { Translation } from '#authoring/translation/translation.ts';
import type { SourceString } from '#pipeline/translation/content-strings.ts';
import { states, type State } from './states.ts';

/** Finds the strings to list. What it finds stays listed while it is worked on, also once it no longer matches. */
export class StringFilter {
  readonly #counts = new WeakMap<Uint8Array, number[]>();
  #last?: { asked: readonly unknown[]; rows: readonly number[] };
  #located?: { strings: readonly SourceString[]; key: string | undefined; position: number };

  rows(
    strings: readonly SourceString[],
    translation: Translation,
    survey: Uint8Array | undefined,
    state: State | undefined,
    search: string,
  ) {
    const asked = [strings, state, search, state && survey !== undefined];
    if (this.#last?.asked.every((each, index) => each === asked[index])) return this.#last.rows;
    const wanted = state && states.names.indexOf(state);
    // A case-blind pattern spares a lower-case copy of every string.
    const pattern = new RegExp(search.trim().replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'iu');
    const has = (words: unknown) => typeof words === 'string' && pattern.test(words);
    const rows: number[] = [];
    strings.forEach(({ key, source }, position) => {
      if (wanted !== undefined && survey?.[position] !== wanted) return;
      if (search === '' || has(source) || has(key) || has(translation.strings[key])) rows.push(position);
    });
    this.#last = { asked, rows };
    return rows;
  }

  positionOf(strings: readonly SourceString[], key: string | undefined): number {
    if (this.#located?.strings !== strings || this.#located.key !== key) {
      this.#located = {
        strings,
        key,
        position: key === undefined ? -1 : strings.findIndex((string) => string.key === key),
      };
    }
    return this.#located.position;
  }

  /** How many strings are in each state, by its position in `states`. */
  counts(survey: Uint8Array | undefined): readonly number[] {
    if (!survey) return [];
    if (!this.#counts.has(survey)) {
      const counts = states.names.map(() => 0);
      for (const state of survey) counts[state]!++;
      this.#counts.set(survey, counts);
    }
    return this.#counts.get(survey)!;
  }
}
