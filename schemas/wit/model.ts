/** The subset of WIT that plugin interfaces use. It has no floats (MOD-600). Names are in camel case. */

export const integerBytes = { u8: 1, s8: 1, u16: 2, s16: 2, u32: 4, s32: 4, u64: 8, s64: 8 } as const;
export type WitInteger = keyof typeof integerBytes;

export type WitMembers = Readonly<Record<string, WitType>>;

export interface WitRecord {
  readonly kind: 'record';
  readonly fields: WitMembers;
}

export interface WitNames {
  readonly kind: 'enum' | 'flags';
  readonly names: readonly string[];
}

/** A `result` is a variant with the cases `ok` and `err`. */
export interface WitVariant {
  readonly kind: 'variant';
  readonly cases: Readonly<Record<string, WitType | null>>;
}

export interface WitList {
  readonly kind: 'list';
  readonly item: WitType;
}

export interface WitOption {
  readonly kind: 'option';
  readonly item: WitType;
}

export type WitType = WitInteger | 'bool' | 'string' | WitRecord | WitNames | WitVariant | WitList | WitOption;

export interface WitFunction {
  readonly params: WitMembers;
  readonly result?: WitType;
}

export interface WitInterface {
  /** As in `empire:host/log`. */
  readonly id: string;
  readonly version: string;
  readonly functions: Readonly<Record<string, WitFunction>>;
}

/** What one kind of plugin may call and must provide. `Api` gives the host's types of both. */
export interface WitWorld<Api = unknown> {
  readonly name: string;
  readonly version: string;
  readonly imports: Readonly<Record<string, WitInterface>>;
  readonly exports: Readonly<Record<string, WitInterface>>;
  /** Never set: it only carries the type. */
  readonly api?: Api;
}

export const isInteger = (type: WitType): type is WitInteger =>
  typeof type === 'string' && Object.hasOwn(integerBytes, type);

export const kebabCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
