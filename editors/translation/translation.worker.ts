import { expose } from 'comlink';
import { patch, type Delta } from '#authoring/project/delta.ts';
import { reviewKit } from '#authoring/translation/kit-import.ts';
import { readKit, writeKit, type FullKit, type KitFormat } from '#authoring/translation/kit.ts';
import { suggestionsFor } from '#authoring/translation/suggestions.ts';
import { entryIn, progressOf, type Translation } from '#authoring/translation/translation.ts';
import '#pipeline/problem-transfer.ts';
import { checkMessage } from '#pipeline/translation/check-message.ts';
import type { SourceString } from '#pipeline/translation/content-strings.ts';
import { states, type State } from './states.ts';

/** What the page has sent so far. Each call brings a delta from it. */
export interface Inputs {
  readonly locale: string;
  /** The strings of each thing that is being translated. */
  readonly subjects: readonly (readonly SourceString[])[];
  readonly translation: Translation;
  /** Other packages' translations into the same language. */
  readonly memory: readonly Translation[];
}

let inputs: Inputs;
const checked = new WeakMap<SourceString, { name: string; isFailing: boolean }>();

function stateOf(string: SourceString): State {
  const entry = entryIn(inputs.translation, string.key);
  const progress = progressOf(entry, string);
  if (progress === 'missing' || progress === 'stale') return progress;
  const name = `${inputs.locale} ${entry.text}`;
  if (checked.get(string)?.name !== name) {
    checked.set(string, { name, isFailing: checkMessage(entry.text, string.source, inputs.locale).length > 0 });
  }
  return checked.get(string)!.isFailing ? 'failing' : progress;
}

const translator = {
  update(delta: Delta): void {
    inputs = patch(inputs, delta);
  },

  /** For each subject, the position in `states` of each string's state. */
  survey: () =>
    inputs.subjects.map((strings) => Uint8Array.from(strings, (string) => states.names.indexOf(stateOf(string)))),

  suggest(string: SourceString) {
    const sources = new Map(inputs.subjects.flat().map(({ key, source }) => [key, source]));
    return suggestionsFor(string, [inputs.translation, ...inputs.memory], sources);
  },

  exportKit: (format: KitFormat, subject: number, about: Omit<FullKit, 'entries'>) =>
    writeKit(format, about, inputs.subjects[subject]!, inputs.translation),

  importKit: async (file: File) =>
    reviewKit(await readKit(file, file.name), inputs.subjects.flat(), inputs.translation, inputs.locale),
};

export type TranslationWorker = typeof translator;

expose(translator);
