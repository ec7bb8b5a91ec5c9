import { defaultOf } from '#schemas/field-values.ts';
import type {
  ChoiceField,
  Field,
  FlagsField,
  GroupField,
  IntegerField,
  ListField,
  TableField,
  TextField,
} from '#schemas/fields.ts';
import { compareIds } from '#schemas/identifiers.ts';
import { isList, isObject, own, pointerTo, type JsonObject } from '#schemas/json.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';
import { isNameOf } from '#schemas/vocabulary.ts';
import { nearestName, withSuggestion } from './suggest.ts';

const text = messages('shape', {
  /** A value is of the wrong kind. {field} is a field's label, and {found} is the value as written. */
  wrongKind:
    '{field} must be {kind, select, integer {a whole number} text {text} boolean {true or false} list {a list} other {an object}}, not {found}.',
  /** A number is too small or too large. */
  outOfRange: '{field} is {value}, but must be from {min} to {max}.',
  /** A number is not among the few allowed. */
  notAllowed: '{field} is {value}, but must be {count, plural, one {{allowed}} other {one of {allowed}}}.',
  /** A text is empty. */
  empty: '{field} must not be empty.',
  /** A text is too short or too long. */
  textLength:
    '{field} has {length, plural, one {# character} other {# characters}}, but must have from {min} to {max}.',
  /** A text is not of the required form. {expected} describes that form. */
  pattern: '{field} cannot be {value}. It must be {expected}.',
  /** A name outside a closed vocabulary. */
  unknownName: '{field} cannot be {value}. The choices are: {names}.',
  /** A flag outside the closed vocabulary. */
  unknownFlag: 'There is no flag {value}.',
  /** A member that the format does not have. {field} is the label of what holds it. */
  unknownField: '{field} has no field {value}.',
  /** A member that the format rules out. {reason} is a whole sentence. */
  ruledOut: '{field} has no field {value}. {reason}',
  /** A required member is absent. {name} is its name in the file. */
  missing: '{field} (“{name}”) is missing.',
  /** A list is too short. */
  tooFew: '{field} needs at least {min, plural, one {# entry} other {# entries}}, but has {count}.',
  /** A list is too long. */
  tooMany: '{field} has {count, number} entries, but may have at most {max, number}.',
  /** The same name stands twice in a list. */
  repeated: '{field} lists {value} twice.',
  /** Two entries have the same id, or ids that differ only in letter case. */
  sameId: 'The id {value} is already used by entry {other} of {field}.',
  /** Button of a one-click repair. */
  change: 'Change to “{name}”',
  /** Button of a one-click repair. */
  remove: 'Remove it',
  /** Button of a one-click repair. */
  add: 'Add it',
});

/** The rules to cite. Where one is not given, a problem cites the rule that owns its field. */
export interface ShapeRules {
  /** For a wrong type, a value out of range, and a missing or unknown member. */
  readonly shape?: string;
  /** For a name outside a closed vocabulary. */
  readonly name?: string;
  /** A part that the caller checks for itself. */
  readonly except?: Field;
}

interface Walk {
  readonly rules: ShapeRules;
  readonly problems: Problem[];
}

/** A value as a message shows it: as JSON, and short. */
function quote(value: unknown): string {
  const written = isList(value) ? '[…]' : isObject(value) ? '{…}' : String(JSON.stringify(value));
  return written.length > 60 ? `${written.slice(0, 59).toWellFormed()}…` : written;
}

function report(walk: Walk, field: Field, pointer: string, message: Message, fix?: Problem['fix']): void {
  walk.problems.push(error(walk.rules.shape ?? field.rule, pointer, message, fix && { fix }));
}

const setFix = (label: Message, pointer: string, value: unknown) => ({ label, changes: [{ pointer, value }] });

/** Moves an unknown member to the name that was likely meant, or else removes it. */
function renameFix(parent: string, key: string, value: unknown, name: string | undefined): Problem['fix'] {
  const removal = setFix(text.remove, pointerTo(parent, key), undefined);
  if (name === undefined) return removal;
  return {
    label: say(text.change, { name }),
    changes: [...removal.changes, { pointer: pointerTo(parent, name), value }],
  };
}

function checkInteger(walk: Walk, field: IntegerField, value: number, pointer: string): void {
  const { label, min, max } = field;
  const only = field.only ?? (min === max ? [min] : undefined);
  if (only && !only.includes(value)) {
    const args = { field: label, value, count: only.length, allowed: only.join(', ') };
    report(walk, field, pointer, say(text.notAllowed, args));
  } else if (value < min || value > max) {
    report(walk, field, pointer, say(text.outOfRange, { field: label, value, min, max }));
  }
}

function checkText(walk: Walk, field: TextField, value: string, pointer: string): void {
  const { label, minLength: min, maxLength: max, pattern } = field;
  const length = value.length > max || value.length < 2 * min ? [...value].length : value.length;
  if (value === '' && (min > 0 || pattern?.regex.test('') === false)) {
    report(walk, field, pointer, say(text.empty, { field: label }));
  } else if (length < min || length > max) {
    report(walk, field, pointer, say(text.textLength, { field: label, length, min, max }));
  } else if (pattern && !pattern.regex.test(value)) {
    report(walk, field, pointer, say(text.pattern, { field: label, value: quote(value), expected: pattern.expected }));
  }
}

function checkChoice(walk: Walk, field: ChoiceField, value: unknown, pointer: string, isKey = false): void {
  const { names, rule } = field.vocabulary;
  if (isNameOf(field.vocabulary, value)) return;
  const name = typeof value === 'string' ? nearestName(value, names) : undefined;
  const problem = say(text.unknownName, { field: field.label, value: quote(value), names: names.join(', ') });
  const details = name === undefined || isKey ? {} : { fix: setFix(say(text.change, { name }), pointer, name) };
  walk.problems.push(error(walk.rules.name ?? rule, pointer, withSuggestion(problem, name), details));
}

const sortedKeys = (value: JsonObject) => Object.keys(value).sort(compareIds);

function checkFlags(walk: Walk, field: FlagsField, value: JsonObject, pointer: string): void {
  for (const key of sortedKeys(value)) {
    const about = own(field.vocabulary.terms, key);
    if (!about) {
      const name = nearestName(key, field.vocabulary.names);
      const message = withSuggestion(say(text.unknownFlag, { value: quote(key) }), name);
      const fix = renameFix(pointer, key, value[key], name);
      walk.problems.push(error(walk.rules.name ?? field.vocabulary.rule, pointerTo(pointer, key), message, { fix }));
    } else if (typeof value[key] !== 'boolean') {
      const args = { field: about.label, kind: 'boolean', found: quote(value[key]) };
      report(walk, field, pointerTo(pointer, key), say(text.wrongKind, args));
    }
  }
}

function checkList(walk: Walk, field: ListField, value: readonly unknown[], pointer: string): void {
  const { label, minItems: min, maxItems: max, idMember } = field;
  const count = value.length;
  if (count > max) return report(walk, field, pointer, say(text.tooMany, { field: label, count, max }));
  if (count < min) report(walk, field, pointer, say(text.tooFew, { field: label, count, min }));
  const seen = new Map<unknown, number>();
  value.forEach((item, index) => {
    const at = `${pointer}/${index}`;
    check(walk, field.item, item, at);
    if (field.unique) {
      const message = say(text.repeated, { field: label, value: quote(item) });
      if (seen.has(item)) report(walk, field, at, message, setFix(text.remove, at, undefined));
      seen.set(item, index);
    } else if (idMember !== undefined && isObject(item) && typeof item[idMember] === 'string') {
      const id = item[idMember];
      const first = seen.get(id.toLowerCase());
      if (first === undefined) return void seen.set(id.toLowerCase(), index);
      const message = say(text.sameId, { field: label, value: quote(id), other: first + 1 });
      walk.problems.push(error('MOD-120', pointerTo(at, idMember), message));
    }
  });
}

function checkGroup(walk: Walk, field: GroupField, value: JsonObject, pointer: string): void {
  const absent: string[] = [];
  let present = 0;
  for (const name in field.members) {
    if (!Object.hasOwn(value, name)) absent.push(name);
    else {
      present++;
      check(walk, field.members[name]!, value[name], `${pointer}/${name}`);
    }
  }
  const misspelt = new Set<string | undefined>();
  for (const key of Object.keys(value).length === present ? [] : sortedKeys(value)) {
    if (Object.hasOwn(field.members, key)) continue;
    const args = { field: field.label, value: quote(key) };
    const ruledOut = field.ruledOut?.find(({ names }) => names.test(key));
    const name = ruledOut ? undefined : nearestName(key, absent);
    const fix = renameFix(pointer, key, value[key], name);
    const message = ruledOut
      ? say(text.ruledOut, { ...args, reason: ruledOut.reason })
      : withSuggestion(say(text.unknownField, args), name);
    walk.problems.push(
      error(ruledOut?.rule ?? walk.rules.shape ?? field.rule, pointerTo(pointer, key), message, { fix }),
    );
    misspelt.add(name);
  }
  for (const name of absent) {
    const member = field.members[name]!;
    if (member.optional || misspelt.has(name)) continue;
    const at = pointerTo(pointer, name);
    report(walk, member, at, say(text.missing, { field: member.label, name }), setFix(text.add, at, defaultOf(member)));
  }
}

function checkTable(walk: Walk, field: TableField, value: JsonObject, pointer: string): void {
  for (const key of sortedKeys(value)) {
    const at = pointerTo(pointer, key);
    if (field.key.kind === 'choice') checkChoice(walk, field.key, key, at, true);
    else checkText(walk, field.key, key, at);
    check(walk, field.entry, value[key], at);
  }
}

function check(walk: Walk, field: Field, value: unknown, pointer: string): void {
  if ((value === null && field.nullable) || field === walk.rules.except) return;
  if (field.kind === 'integer' && Number.isSafeInteger(value))
    return checkInteger(walk, field, value as number, pointer);
  if (field.kind === 'text' && typeof value === 'string') return checkText(walk, field, value, pointer);
  if (field.kind === 'boolean' && typeof value === 'boolean') return;
  if (field.kind === 'choice') return checkChoice(walk, field, value, pointer);
  if (field.kind === 'list' && isList(value)) return checkList(walk, field, value, pointer);
  if (field.kind === 'flags' && isObject(value)) return checkFlags(walk, field, value, pointer);
  if (field.kind === 'group' && isObject(value)) return checkGroup(walk, field, value, pointer);
  if (field.kind === 'table' && isObject(value)) return checkTable(walk, field, value, pointer);
  if (value === '') return report(walk, field, pointer, say(text.empty, { field: field.label }));
  report(walk, field, pointer, say(text.wrongKind, { field: field.label, kind: field.kind, found: quote(value) }));
}

/** Every way in which a value departs from its field description. `pointer` is where the value lies in its file. */
export function checkShape(field: Field, value: unknown, rules: ShapeRules = {}, pointer = ''): Problem[] {
  const walk: Walk = { rules, problems: [] };
  check(walk, field, value, pointer);
  return walk.problems;
}
