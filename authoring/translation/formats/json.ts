import { parseTree, type Node } from 'jsonc-parser';
import { parseJsonBytes } from '#pipeline/json/parse.ts';
import { failure, ProblemError } from '#pipeline/problem-error.ts';
import { isList, isObject } from '#schemas/json.ts';
import { messages } from '#schemas/message.ts';
import { decodeKit, type Kit, type KitCodec, type KitEntry } from '../kit.ts';

const text = messages('kit.json', {
  /** A JSON file is not a translation kit. Leave "strings" in English. */
  notKit: 'A JSON kit is an object with a list named “strings”, or a flat object of keys and translations.',
});

const textOf = (value: unknown) => (typeof value === 'string' ? value : undefined);

function entryOf(value: unknown): KitEntry {
  const { key, source, translation, review } = isObject(value) ? value : ({} as Record<string, unknown>);
  return {
    key: textOf(key) ?? '',
    source: textOf(source),
    translation: textOf(translation) ?? '',
    review: review === true,
  };
}

/** A package's own translation file. It is read member by member, so that a key given twice is seen twice. */
function flatEntries(source: string): KitEntry[] | undefined {
  const errors: [] = [];
  const root = parseTree(source, errors, { disallowComments: true });
  const pairs =
    root?.type === 'object' && errors.length === 0
      ? root.children!.map(({ children }) => children as [Node, Node])
      : undefined;
  if (!pairs?.every(([, value]) => value.type === 'string')) return undefined;
  return pairs.map(([key, value]) => ({ key: key.value as string, translation: value.value as string }));
}

export const json: KitCodec = {
  read(bytes): Kit {
    const { value, problems } = parseJsonBytes(bytes);
    if (problems.length === 0 && isObject(value) && isList(value.strings)) {
      return { locale: textOf(value.locale), entries: value.strings.map(entryOf) };
    }
    const entries = flatEntries(decodeKit(bytes));
    if (entries) return { entries };
    throw problems.length > 0 ? new ProblemError(problems) : failure('MOD-560', text.notKit);
  },

  write: ({ entries, ...about }) => `${JSON.stringify({ format: 1, ...about, strings: entries }, null, 2)}\n`,
};
