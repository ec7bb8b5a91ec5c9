import { Reader, Unreadable } from './bytes.ts';

export const sectionIds = {
  custom: 0,
  type: 1,
  import: 2,
  function: 3,
  table: 4,
  memory: 5,
  global: 6,
  export: 7,
  start: 8,
  element: 9,
  dataCount: 12,
  code: 10,
  data: 11,
} as const;

export const preamble = [0x00, 0x61, 0x73, 0x6d, 0x01, 0x00, 0x00, 0x00];

export const typeCodes = { i32: 0x7f, i64: 0x7e, f32: 0x7d, f64: 0x7c, v128: 0x7b, funcref: 0x70, externref: 0x6f };
export type ValueType = keyof typeof typeCodes;

const typesByCode = new Map(Object.entries(typeCodes).map(([name, code]) => [code, name as ValueType]));

export const externalKinds = ['function', 'table', 'memory', 'global'] as const;
type ExternalKind = (typeof externalKinds)[number];

export interface FunctionType {
  readonly params: readonly ValueType[];
  readonly results: readonly ValueType[];
}

export interface Limits {
  readonly min: number;
  readonly max: number | undefined;
}

export interface Span {
  readonly at: number;
  readonly end: number;
}

/** A module's declarations. Its code is left as spans of `bytes`. */
export interface WasmModule {
  readonly bytes: Uint8Array;
  readonly sections: Map<number, Span>;
  types: FunctionType[];
  imports: {
    readonly module: string;
    readonly name: string;
    readonly kind: ExternalKind;
    readonly type?: FunctionType;
  }[];
  /** The index of each function's type, the imported functions first. */
  readonly functions: number[];
  tables: (Limits & { readonly type: ValueType })[];
  memories: Limits[];
  globalCount: number;
  exports: { readonly name: string; readonly kind: ExternalKind; readonly index: number }[];
  start?: number;
  bodies: Span[];
  /** What the toolchain called each function, where it says. */
  readonly names: Map<number, string>;
}

export function valueType(reader: Reader): ValueType {
  const code = reader.byte();
  const isException = code === 0x69 || code === 0x74;
  return (
    typesByCode.get(code) ??
    reader.refuse(isException ? 'exceptions' : code >= 0x63 ? 'garbageCollection' : 'malformed')
  );
}

function functionType(reader: Reader): FunctionType {
  if (reader.byte() !== 0x60) reader.refuse('garbageCollection');
  return { params: reader.list(() => valueType(reader)), results: reader.list(() => valueType(reader)) };
}

function limits(reader: Reader): Limits {
  const flags = reader.byte();
  if (flags > 1) reader.refuse(flags & 2 ? 'threads' : flags & 4 ? 'memory64' : 'malformed');
  return { min: reader.number(), max: flags === 1 ? reader.number() : undefined };
}

function table(reader: Reader): WasmModule['tables'][number] {
  if (reader.peek() === 0x40) reader.refuse('garbageCollection');
  return { type: valueType(reader), ...limits(reader) };
}

/** Steps over an initial value, which must be one constant. */
function constant(reader: Reader): void {
  const opcode = reader.byte();
  if (opcode === 0x41 || opcode === 0x42 || opcode === 0xd2) reader.number();
  else if (opcode === 0x43 || opcode === 0x44) reader.skip(opcode === 0x43 ? 4 : 8);
  else if (opcode === 0xd0) valueType(reader);
  else if (opcode === 0xfd && reader.number() === 12) reader.skip(16);
  else reader.refuse('constantExpressions');
  if (reader.byte() !== 0x0b) reader.refuse('constantExpressions');
}

function globalType(reader: Reader): void {
  valueType(reader);
  if (reader.byte() > 1) reader.refuse('threads');
}

function externalKind(reader: Reader): ExternalKind {
  const code = reader.byte();
  return externalKinds[code] ?? reader.refuse(code === 4 ? 'exceptions' : 'malformed');
}

function importEntry(module: WasmModule, reader: Reader): WasmModule['imports'][number] {
  const entry = { module: reader.name(), name: reader.name(), kind: externalKind(reader) };
  if (entry.kind === 'function') {
    module.functions.push(reader.index(module.types.length));
    return { ...entry, type: module.types[module.functions.at(-1)!] };
  }
  ({ table, memory: limits, global: globalType })[entry.kind](reader);
  return entry;
}

function elementSegment(reader: Reader): void {
  const flags = reader.number();
  if ((flags & 3) === 2) reader.number();
  if ((flags & 1) === 0) constant(reader);
  if (flags & 3) (flags & 4 ? valueType : () => reader.byte())(reader);
  reader.list(() => (flags & 4 ? constant(reader) : reader.number()));
}

function dataSegment(reader: Reader): void {
  const flags = reader.number();
  if (flags === 2) reader.number();
  if (flags !== 1) constant(reader);
  reader.sized();
}

/** A damaged name section is no fault: engines ignore one too. */
function readNames(module: WasmModule, reader: Reader): void {
  try {
    while (reader.at < reader.end) {
      const [id, part] = [reader.byte(), reader.sized()];
      if (id === 1) part.list(() => module.names.set(part.number(), part.name()));
    }
  } catch (cause) {
    if (!(cause instanceof Unreadable)) throw cause;
  }
}

function readSection(module: WasmModule, id: number, reader: Reader): unknown {
  switch (id) {
    case sectionIds.custom:
      return reader.name() === 'name' && readNames(module, reader);
    case sectionIds.type:
      return (module.types = reader.list(() => functionType(reader)));
    case sectionIds.import:
      return (module.imports = reader.list(() => importEntry(module, reader)));
    case sectionIds.function:
      return reader.list(() => module.functions.push(reader.index(module.types.length)));
    case sectionIds.table:
      return (module.tables = reader.list(() => table(reader)));
    case sectionIds.memory:
      module.memories = reader.list(() => limits(reader));
      return module.memories.length > 1 && reader.refuse('multipleMemories');
    case sectionIds.global:
      return (module.globalCount = reader.list(() => [globalType(reader), constant(reader)]).length);
    case sectionIds.export:
      return (module.exports = reader.list(() => ({
        name: reader.name(),
        kind: externalKind(reader),
        index: reader.number(),
      })));
    case sectionIds.start:
      return (module.start = reader.number());
    case sectionIds.element:
      return reader.list(() => elementSegment(reader));
    case sectionIds.code:
      return (module.bodies = reader.list(() => reader.sized()));
    case sectionIds.data:
      return reader.list(() => dataSegment(reader));
    case sectionIds.dataCount:
      return reader.number();
    default:
      return reader.refuse(id === 13 ? 'exceptions' : 'malformed');
  }
}

/** Reads everything but the code of a module that starts with the preamble. Throws `Unreadable`. */
export function readModule(bytes: Uint8Array): WasmModule {
  const module: WasmModule = {
    ...{ bytes, sections: new Map(), types: [], imports: [], functions: [], tables: [], memories: [] },
    ...{ globalCount: 0, exports: [], bodies: [], names: new Map() },
  };
  const reader = new Reader(bytes, preamble.length);
  while (reader.at < reader.end) {
    const [id, section] = [reader.byte(), reader.sized()];
    module.sections.set(id, { at: section.at, end: section.end });
    readSection(module, id, section);
  }
  return module;
}
