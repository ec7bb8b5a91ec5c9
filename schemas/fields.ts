import type { Message, Term } from './message.ts';
import type { Vocabulary } from './vocabulary.ts';

/** What every field description carries. Types, JSON Schemas, checks, forms and reference pages all come from these. */
interface Described extends Term {
  /** The rule that owns the field. */
  readonly rule: string;
  /** A group may leave this member out, which means the same as its default. */
  readonly optional?: true;
  /** What it means to leave this member out, where that is not its default. */
  readonly whenAbsent?: Message;
  readonly nullable?: true;
  /** The editor keeps this value; forms show it but do not change it. */
  readonly managed?: true;
}

export interface IntegerField extends Described {
  readonly kind: 'integer';
  readonly min: number;
  readonly max: number;
  readonly default: number;
  /** The only values allowed, where the range has gaps. */
  readonly only?: readonly number[];
}

export interface TextPattern {
  /** Anchored, with the `u` flag, so that JSON Schema reads it the same way. */
  readonly regex: RegExp;
  /** Completes the sentence "It must be …". */
  readonly expected: Message;
}

/** What a text can name. Renames follow these references, and forms offer what exists. */
export type ReferenceTarget = 'unit' | 'terrain' | 'mix' | 'asset' | 'doctrine' | 'template';

export interface TextField extends Described {
  readonly kind: 'text';
  readonly default: string;
  /** Lengths are counted in code points. */
  readonly minLength: number;
  readonly maxLength: number;
  readonly pattern?: TextPattern;
  readonly multiline?: true;
  readonly localizable?: true;
  readonly refersTo?: ReferenceTarget;
}

export interface BooleanField extends Described {
  readonly kind: 'boolean';
  readonly default: boolean;
}

export interface ChoiceField<Name extends string = string> extends Described {
  readonly kind: 'choice';
  readonly vocabulary: Vocabulary<Name>;
  readonly default: Name;
}

/** An object of booleans in which absent means false. */
export interface FlagsField<Name extends string = string> extends Described {
  readonly kind: 'flags';
  readonly vocabulary: Vocabulary<Name>;
  /** Headings for the form, each over some of the names. */
  readonly groups?: readonly (Term & { readonly names: readonly Name[] })[];
  /** The names that are costs rather than features. */
  readonly restrictive?: readonly Name[];
}

export interface ListField<Item extends Field = Field> extends Described {
  readonly kind: 'list';
  readonly item: Item;
  readonly minItems: number;
  readonly maxItems: number;
  /** No text or choice may appear twice. */
  readonly unique?: true;
  /** The member that identifies an item, which no two items share. */
  readonly idMember?: string;
}

export type Members = Readonly<Record<string, Field>>;

export interface GroupField<M extends Members = Members> extends Described {
  readonly kind: 'group';
  readonly members: M;
  /** Kinds of member that authors try and the format rules out, each with the rule that says why. */
  readonly ruledOut?: readonly { readonly names: RegExp; readonly rule: string; readonly reason: Message }[];
}

/** An object whose keys the author chooses. Its key order means nothing. */
export interface TableField<Entry extends Field = Field> extends Described {
  readonly kind: 'table';
  readonly key: TextField | ChoiceField;
  readonly entry: Entry;
}

export type Field =
  IntegerField | TextField | BooleanField | ChoiceField | FlagsField | ListField | GroupField | TableField;

type OptionalKeys<M> = { [K in keyof M]: M[K] extends { optional: true } ? K : never }[keyof M];

type GroupValue<M> = { readonly [K in Exclude<keyof M, OptionalKeys<M>>]: ValueOf<M[K]> } & {
  readonly [K in OptionalKeys<M>]?: ValueOf<M[K]>;
};

type PresentValue<F> = F extends { kind: 'integer' }
  ? number
  : F extends { kind: 'text' }
    ? string
    : F extends { kind: 'boolean' }
      ? boolean
      : F extends ChoiceField<infer Name>
        ? Name
        : F extends FlagsField<infer Name>
          ? Readonly<Partial<Record<Name, boolean>>>
          : F extends { kind: 'list'; item: infer Item }
            ? readonly ValueOf<Item>[]
            : F extends { kind: 'group'; members: infer M }
              ? GroupValue<M>
              : F extends { kind: 'table'; entry: infer Entry }
                ? Readonly<Record<string, ValueOf<Entry>>>
                : never;

/** The type of the values that a field description admits. */
export type ValueOf<F> = Field extends F ? unknown : PresentValue<F> | (F extends { nullable: true } ? null : never);

/** Only the words, so that a whole field may stand in for its term. */
const wordsOf = ({ label, help }: Term): Term => ({ label, help });

type Options<F> = Partial<Omit<F, 'kind' | 'rule' | keyof Term>>;

export function integer(
  about: Term,
  rule: string,
  min: number,
  max: number,
  options?: Options<IntegerField>,
): IntegerField {
  return { kind: 'integer', ...wordsOf(about), rule, min, max, default: min, ...options };
}

export function text(about: Term, rule: string, options?: Options<TextField>): TextField {
  return { kind: 'text', ...wordsOf(about), rule, default: '', minLength: 0, maxLength: 200, ...options };
}

export function boolean(about: Term, rule: string, options?: Options<BooleanField>): BooleanField {
  return { kind: 'boolean', ...wordsOf(about), rule, default: false, ...options };
}

export function choice<Name extends string>(
  about: Term,
  rule: string,
  vocabulary: Vocabulary<Name>,
  options?: Options<ChoiceField<NoInfer<Name>>>,
): ChoiceField<Name> {
  return { kind: 'choice', ...wordsOf(about), rule, vocabulary, default: vocabulary.names[0]!, ...options };
}

export function flags<Name extends string>(
  about: Term,
  rule: string,
  vocabulary: Vocabulary<Name>,
  options?: Options<FlagsField<NoInfer<Name>>>,
): FlagsField<Name> {
  return { kind: 'flags', ...wordsOf(about), rule, vocabulary, ...options };
}

export function list<Item extends Field>(
  about: Term,
  rule: string,
  item: Item,
  options?: Omit<Options<ListField>, 'item'>,
): ListField<Item> {
  return { kind: 'list', ...wordsOf(about), rule, item, minItems: 0, maxItems: 1000, ...options };
}

export function group<M extends Members>(
  about: Term,
  rule: string,
  members: M,
  options?: Omit<Options<GroupField>, 'members'>,
): GroupField<M> {
  return { kind: 'group', ...wordsOf(about), rule, members, ...options };
}

export function table<Entry extends Field>(
  about: Term,
  rule: string,
  key: TextField | ChoiceField,
  entry: Entry,
): TableField<Entry> {
  return { kind: 'table', ...wordsOf(about), rule, key, entry };
}

export const optional = <F extends Field>(field: F): F & { optional: true } => ({ ...field, optional: true });

export const nullable = <F extends Field>(field: F): F & { nullable: true } => ({ ...field, nullable: true });
