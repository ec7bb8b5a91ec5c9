/** Where the Canonical ABI puts each value. The host and both guest generators take every offset from here. */
import {
  integerBytes,
  isInteger,
  kebabCase,
  type WitFunction,
  type WitInteger,
  type WitInterface,
  type WitRecord,
  type WitType,
} from './model.ts';

export type CoreType = 'i32' | 'i64';

export interface Layout {
  readonly size: number;
  readonly align: number;
  /** Of a record, each field's offset. Of a variant or option, the payload's alone. */
  readonly offsets: readonly number[];
}

const maxFlatParams = 16;

const alignUp = (offset: number, align: number) => Math.ceil(offset / align) * align;

/** The integer that holds a value, or the tag of a value that has cases. */
export function tagOf(type: WitType): WitInteger {
  if (isInteger(type)) return type;
  if (typeof type === 'string' || !('names' in type)) return 'u8';
  const bits = type.kind === 'flags' ? type.names.length : 32 - Math.clz32(type.names.length - 1);
  return bits <= 8 ? 'u8' : bits <= 16 ? 'u16' : 'u32';
}

/** The payload of each case, in tag order. */
function payloadsOf(type: WitType): readonly (WitType | null)[] {
  if (typeof type === 'string') return [];
  return type.kind === 'option' ? [null, type.item] : type.kind === 'variant' ? Object.values(type.cases) : [];
}

const isSequence = (type: WitType) => type === 'string' || (typeof type === 'object' && type.kind === 'list');

export function layoutOf(type: WitType): Layout {
  if (isSequence(type)) return { size: 8, align: 4, offsets: [] };
  if (typeof type === 'object' && type.kind === 'record') {
    const fields = Object.values(type.fields).map(layoutOf);
    let end = 0;
    const offsets = fields.map(({ size, align }) => (end = alignUp(end, align) + size) - size);
    const align = Math.max(1, ...fields.map((field) => field.align));
    return { size: alignUp(end, align), align, offsets };
  }
  const tagSize = integerBytes[tagOf(type)];
  const payloads = payloadsOf(type).flatMap((payload) => (payload ? [layoutOf(payload)] : []));
  const align = Math.max(tagSize, ...payloads.map((payload) => payload.align));
  const size = alignUp(align + Math.max(0, ...payloads.map((payload) => payload.size)), align);
  return { size, align, offsets: [align] };
}

/** One integer's place both in memory and among a function's core values. */
export interface Move {
  readonly slot: number;
  readonly offset: number;
  readonly integer: WitInteger;
  /** It exists only while these earlier slots hold these tags. */
  readonly when: readonly { readonly slot: number; readonly tag: number }[];
}

const slotCount = (moves: readonly Move[]) => Math.max(0, ...moves.map(({ slot }) => slot + 1));

function movesOf(type: WitType, slot = 0, offset = 0, when: Move['when'] = []): Move[] {
  if (isSequence(type)) return [0, 1].map((at) => ({ slot: slot + at, offset: offset + 4 * at, integer: 'u32', when }));
  const { offsets } = layoutOf(type);
  if (typeof type === 'object' && type.kind === 'record') {
    return Object.values(type.fields).reduce<Move[]>((moves, field, index) => {
      return [...moves, ...movesOf(field, Math.max(slot, slotCount(moves)), offset + offsets[index]!, when)];
    }, []);
  }
  const payloads = payloadsOf(type).flatMap((payload, tag) =>
    payload ? movesOf(payload, slot + 1, offset + offsets[0]!, [...when, { slot, tag }]) : [],
  );
  return [{ slot, offset, integer: tagOf(type), when }, ...payloads];
}

/** How a function's parameters, or its result, cross the boundary. */
export interface Crossing<Type extends WitType = WitType> extends Layout {
  readonly type: Type;
  /** How to copy it between memory and core values; undefined when it is too large, and goes by pointer. */
  readonly moves: readonly Move[] | undefined;
  readonly slots: readonly CoreType[];
}

function crossing<Type extends WitType>(type: Type, maxSlots: number): Crossing<Type> {
  const moves = movesOf(type);
  if (slotCount(moves) > maxSlots) return { type, ...layoutOf(type), moves: undefined, slots: ['i32'] };
  const isWide = (index: number) => moves.some(({ slot, integer }) => slot === index && integerBytes[integer] === 8);
  const slots = Array.from({ length: slotCount(moves) }, (_, index) => (isWide(index) ? 'i64' : 'i32'));
  return { type, ...layoutOf(type), moves, slots };
}

export interface Lowered {
  readonly params: Crossing<WitRecord>;
  readonly result: Crossing | undefined;
  readonly core: { readonly params: readonly CoreType[]; readonly results: readonly CoreType[] };
}

/** A large result is returned as a pointer by an export, and written through a last parameter by an import. */
export function lower(func: WitFunction, side: 'import' | 'export'): Lowered {
  const params = crossing<WitRecord>({ kind: 'record', fields: func.params }, maxFlatParams);
  const result = func.result && crossing(func.result, 1);
  if (side === 'import' && result && !result.moves) {
    return { params, result, core: { params: [...params.slots, 'i32'], results: [] } };
  }
  return { params, result, core: { params: params.slots, results: result?.slots ?? [] } };
}

export const moduleName = ({ id, version }: Pick<WitInterface, 'id' | 'version'>): string => `${id}@${version}`;

export const exportName = (owner: Pick<WitInterface, 'id' | 'version'>, name: string): string =>
  `${moduleName(owner)}#${kebabCase(name)}`;

/** The optional export that frees a result once the host has read it. */
export const cleanUpName = (exported: string): string => `cabi_post_${exported}`;

export const allocatorName = 'cabi_realloc';
