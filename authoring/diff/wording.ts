import { fieldAt } from '#schemas/field-values.ts';
import type { Field } from '#schemas/fields.ts';
import { isList, isObject, own } from '#schemas/json.ts';
import { messages, say, verbatim, type Message } from '#schemas/message.ts';
import { industryLevels } from '#schemas/world-vocabulary.ts';
import type { FlippedMatchup, TierMove } from './balance-changes.ts';
import type { Difference } from './differences.ts';
import type { FileChange } from './versions.ts';

const text = messages('diff', {
  /** A ticked value in a comparison. */
  yes: 'yes',
  /** A value that is not ticked, in a comparison. */
  no: 'no',
  /** An absent or empty value in a comparison. */
  none: 'none',
  /** Stands for a long list in a comparison. */
  entries: '{count, plural, one {# entry} other {# entries}}',
  /** Joins the steps on the way to a value, as in “Movement costs › woods › Foot”. */
  trail: '{outer} › {inner}',
  /** One change. {field} is a label. */
  changed: '{field} {before} → {after}',
  /** A change to a name or another line of text. */
  reworded: '{field} “{before}” → “{after}”',
  /** A change to a long text, or to data that cannot be shown in a line. */
  rewritten: '{field} changed',
  /** A new unit, terrain or file. */
  added: 'Added {name}',
  /** A unit, terrain or file that is gone. */
  removed: 'Removed {name}',
  /** A file with other contents. */
  changedFile: 'Replaced {name}',
  /** {field} is the label of a list. */
  reordered: '{field} reordered',
  /** A unit needs another level of Industry. {from} and {to} are the levels' names. */
  tierMove: '{name} moved from {from} to {to}',
  /** A matchup has flipped. {a} and {b} are units. */
  reversal: '{a} now beats {b}, and used to lose',
  /** A matchup has flipped. {a} and {b} are units. */
  nowBeats: '{a} now beats {b}',
  /** A matchup has flipped. {a} and {b} are units. */
  noLongerLoses: '{b} no longer beats {a}',
});

const longestList = 12;

/** A value in a reader's words. Undefined for one that has parts of its own, which no line can show. */
export function wordsFor(field: Field | undefined, value: unknown): Message | undefined {
  if (value === undefined && field?.whenAbsent) return field.whenAbsent;
  if (value === undefined || value === null || value === '' || (isList(value) && value.length === 0)) return text.none;
  if (typeof value === 'boolean') return value ? text.yes : text.no;
  if (isObject(value)) return undefined;
  if (!isList(value)) {
    const written = typeof value === 'string' ? value : JSON.stringify(value);
    return (field?.kind === 'choice' && own(field.vocabulary.terms, written)?.label) || verbatim(written);
  }
  if (value.length > longestList) return say(text.entries, { count: value.length });
  const items = value.map((item) => wordsFor(field?.kind === 'list' ? field.item : undefined, item));
  return items.every((item) => item !== undefined) ? { ...verbatim(''), args: { text: items } } : undefined;
}

/** What a difference is about, within its subject. */
export function labelOf(root: Field, { trail }: Difference): Message {
  const [first = root.label, ...rest] = trail.map((step) => (typeof step === 'string' ? verbatim(step) : step));
  return rest.reduce((outer, inner) => say(text.trail, { outer, inner }), first);
}

const isShort = (value: unknown) =>
  (isList(value) ? value.length <= longestList : true) && (JSON.stringify(value) ?? '').length <= 120;

/** A difference in one line. A change leaves out its subject, so that several can share it. */
export function describeDifference(root: Field, difference: Difference): Message {
  const { kind, subject, pointer } = difference;
  const field = labelOf(root, difference);
  if (kind === 'reordered') return say(text.reordered, { field });
  if (kind !== 'changed') return say(text[kind], { name: subject!.name });
  const described = fieldAt(root, pointer);
  const leaf = described?.kind === 'list' ? described.item : described;
  const isProse = leaf?.kind === 'text' && leaf.multiline;
  const isWords = leaf?.kind === 'text' && leaf.localizable;
  const [before, after] = [difference.before, difference.after].map(
    (value) => isShort(value) && wordsFor(described, value),
  );
  const wording = isWords ? text.reworded : text.changed;
  return before && after && !isProse ? say(wording, { field, before, after }) : say(text.rewritten, { field });
}

export const describeFileChange = ({ kind, path }: FileChange): Message =>
  say(text[kind === 'changed' ? 'changedFile' : kind], { name: path });

export function describeTierMove({ unit, from, to }: TierMove): Message {
  const nameOf = (tier: number) => own(industryLevels.terms, industryLevels.names[tier - 1] ?? '')?.label ?? tier;
  return say(text.tierMove, { name: unit.name, from: nameOf(from), to: nameOf(to) });
}

export function describeFlip({ a, b, before, after }: FlippedMatchup): Message {
  const message = after.verdict === 0 ? text.noLongerLoses : before.verdict === 0 ? text.nowBeats : text.reversal;
  return say(message, { a: a.name, b: b.name });
}
