import { limits } from '../limits.ts';
import { Reader, signed, unsigned, Writer } from './bytes.ts';
import { meterFunction } from './meter-function.ts';
import { externalKinds, preamble, sectionIds, typeCodes, type Limits, type WasmModule } from './module.ts';
import { planFunctions } from './plan.ts';

/** A plugin may export no name that starts so. */
export const reservedPrefix = 'elc:';

/** What a metered module exports for the host. Its start function runs only once the host has given it fuel. */
export const meterExports = {
  fuel: `${reservedPrefix}fuel`,
  stack: `${reservedPrefix}stack`,
  memoryRefused: `${reservedPrefix}memory-refused`,
  start: `${reservedPrefix}start`,
  spent: (functionIndex: number) => `${reservedPrefix}spent:${functionIndex}`,
};

export interface MeterOptions {
  readonly maxPages: number;
  /** Also sums each function's own fuel. The fuel itself is the same. */
  readonly profile?: boolean;
}

const zeroGlobal = (type: 'i32' | 'i64') => [typeCodes[type], 1, type === 'i32' ? 0x41 : 0x42, 0, 0x0b];

const capped = ({ min, max = Infinity }: Limits, cap: number) => [1, ...unsigned(min), ...unsigned(Math.min(max, cap))];

function exportEntry(name: string, kind: 'function' | 'global', index: number): number[] {
  const text = new TextEncoder().encode(name);
  return [...unsigned(text.length), ...text, externalKinds.indexOf(kind), ...unsigned(index)];
}

function listOf(entries: readonly (readonly number[])[], before = new Reader(Uint8Array.of(0))): Uint8Array {
  const out = new Writer().put(unsigned(before.number() + entries.length)).put(before.rest());
  for (const entry of entries) out.put(entry);
  return out.take();
}

/**
 * The fuel pass (MOD-610). It only appends types, globals, locals and exports, so every index keeps its meaning. The
 * module must be valid as it stands: that is what keeps its own code from naming anything that is added here.
 */
export function meter(module: WasmModule, { maxPages, profile }: MeterOptions): Uint8Array<ArrayBuffer> {
  const { bytes, globalCount } = module;
  const counters = { fuel: globalCount, stack: globalCount + 1, memoryRefused: globalCount + 2 };
  const globals = [zeroGlobal('i64'), zeroGlobal('i32'), zeroGlobal('i32')];
  const exports = (['fuel', 'stack', 'memoryRefused'] as const).map((name) =>
    exportEntry(meterExports[name], 'global', counters[name]),
  );
  if (module.start !== undefined) exports.push(exportEntry(meterExports.start, 'function', module.start));

  const types: number[][] = [];
  const code = new Writer().put(unsigned(module.bodies.length));
  const body = new Writer();
  let position = 0;
  for (const plan of planFunctions(module)) {
    const results = plan.type.results.map((type) => typeCodes[type]);
    if (results.length > 1) types.push([0x60, 0, ...unsigned(results.length), ...results]);
    const resultType = results.length > 1 ? signed(module.types.length + types.length - 1) : [results[0] ?? 0x40];
    const spent = profile ? globalCount + globals.push(zeroGlobal('i64')) - 1 : undefined;
    if (spent !== undefined) exports.push(exportEntry(meterExports.spent(plan.index), 'global', spent));
    meterFunction(body, bytes, module.bodies[position++]!, plan, { ...counters, spent, resultType, maxPages });
    code.sized(body.take());
  }

  function original(id: number): Reader | undefined {
    const span = module.sections.get(id);
    return span && new Reader(bytes, span.at, span.end);
  }

  const replaced = new Map<number, Uint8Array>([
    [sectionIds.type, listOf(types, original(sectionIds.type))],
    [
      sectionIds.table,
      listOf(module.tables.map((table) => [typeCodes[table.type], ...capped(table, limits.tableElements)])),
    ],
    [sectionIds.memory, listOf(module.memories.map((memory) => capped(memory, maxPages)))],
    [sectionIds.global, listOf(globals, original(sectionIds.global))],
    [sectionIds.export, listOf(exports, original(sectionIds.export))],
    [sectionIds.code, code.take()],
  ]);
  const out = new Writer().put(preamble);
  for (const id of Object.values(sectionIds)) {
    const contents = replaced.get(id) ?? original(id)?.rest();
    if (contents && id !== sectionIds.custom && id !== sectionIds.start) out.put([id]).sized(contents);
  }
  return out.take();
}
