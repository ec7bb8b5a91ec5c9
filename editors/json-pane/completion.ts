import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { pointerAt } from '#pipeline/json/locate.ts';
import type { Format } from '#pipeline/messages/formatter.ts';
import { childField, defaultOf, fieldAt } from '#schemas/field-values.ts';
import type { Field } from '#schemas/fields.ts';
import { isObject, valueAt } from '#schemas/json.ts';
import type { Term } from '#schemas/message.ts';

function memberNames(field: Field | undefined): readonly string[] {
  if (field?.kind === 'group') return Object.keys(field.members);
  if (field?.kind === 'flags') return field.vocabulary.names;
  return field?.kind === 'table' && field.key.kind === 'choice' ? field.key.vocabulary.names : [];
}

const explained = (t: Format, { label, help }: Term) => ({ detail: t(label), info: t(help) });

function keyOptions(t: Format, parent: Field | undefined, present: unknown, hasValue: boolean): Completion[] {
  const absent = memberNames(parent).filter((name) => !isObject(present) || !Object.hasOwn(present, name));
  return absent.map((name) => {
    const member = childField(parent, name)!;
    const value = parent?.kind === 'flags' ? true : defaultOf(member);
    const label = JSON.stringify(name);
    return {
      label,
      type: 'property',
      ...explained(t, member),
      apply: hasValue ? label : `${label}: ${JSON.stringify(value)}`,
    };
  });
}

function valueOptions(t: Format, field: Field | undefined): Completion[] {
  if (field?.kind === 'boolean') return ['true', 'false'].map((label) => ({ label, type: 'keyword' }));
  if (field?.kind !== 'choice') return [];
  return field.vocabulary.names.map((name) => ({
    label: JSON.stringify(name),
    type: 'enum',
    ...explained(t, field.vocabulary.terms[name]!),
  }));
}

/** Offers the members that an object lacks, and the names that a value can have. `draft` is the last that parsed. */
export function completeJson(
  context: CompletionContext,
  t: Format,
  root: Field,
  draft: unknown,
): CompletionResult | null {
  const typed = context.matchBefore(/"?[\w-]*/)!;
  if (typed.text === '' && !context.explicit) return null;
  const { doc } = context.state;
  const after = doc.sliceString(context.pos, doc.lineAt(context.pos).to);
  const rest = /^[\w-]*"?/.exec(after)![0];
  const { pointer, isAtKey } = pointerAt(doc.toString(), context.pos);
  const parent = pointer.slice(0, Math.max(0, pointer.lastIndexOf('/')));
  const hasValue = /^\s*:/.test(after.slice(rest.length));
  const options = isAtKey
    ? keyOptions(t, fieldAt(root, parent), valueAt(draft, parent), hasValue)
    : valueOptions(t, fieldAt(root, pointer));
  // The rest of the word goes too, with the closing quotation mark that was typed along with the opening one.
  const replacing = (option: Completion): Completion => ({
    ...option,
    apply: (view, _option, from, to) => {
      const insert = typeof option.apply === 'string' ? option.apply : option.label;
      view.dispatch({
        changes: { from, to: to + rest.length, insert },
        selection: { anchor: from + insert.length },
        userEvent: 'input.complete',
      });
    },
  });
  return { from: typed.from, options: options.map(replacing) };
}
