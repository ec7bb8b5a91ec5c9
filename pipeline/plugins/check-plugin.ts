import { contentTypeFacts } from '#schemas/content-types.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';
import type { WitWorld } from '#schemas/wit/model.ts';
import { checkExports, checkImports, checkKind } from './check-interface.ts';
import { limits, pageBytes } from './limits.ts';
import { Unreadable, type BarredFeature } from './wasm/bytes.ts';
import { preamble, readModule, type WasmModule } from './wasm/module.ts';
import { planFunctions } from './wasm/plan.ts';

const text = messages('plugin.check', {
  /** A plugin's file is something else. */
  notWasm: 'This is not a WebAssembly module. A plugin is the .wasm file that its build writes.',
  /** A component is a newer kind of WebAssembly file. */
  component: 'This is a WebAssembly component, but a plugin is a core module. Leave out the step that wraps it.',
  /** Sizes are in mebibytes. */
  tooLarge: 'The module has {size, number} MiB, but may have at most {max, number} MiB.',
  /** {offset} counts bytes from the start of the file. */
  malformed: 'The module is damaged or cut short at byte {offset, number}. Build or download it again.',
  /** The module does not pass WebAssembly's own checks. */
  invalid: 'The module is not valid WebAssembly. Build or download it again.',
  /** {offset} counts bytes from the start of the file. */
  outOfReach: 'At byte {offset, number} the module uses a variable, function or label that it does not declare.',
  /** {feature} is one of the names that follow. */
  feature: 'The plugin uses {feature}, which the sandbox does not permit. Turn that feature off in the compiler.',
  /** Sizes are in mebibytes. */
  memory: 'The plugin starts with {size, number} MiB of memory, but may have at most {max, number} MiB.',
  /** Tables are WebAssembly's lists of functions. */
  tables: 'A plugin may have at most {tables} tables, each of at most {elements, number} elements.',
  /** {name} is a function of the plugin. */
  frame:
    'The function {name} needs {size, number} stack slots, but one call may take at most {max, number}. Split it up.',
});

const featureNames: Record<BarredFeature, Message> = messages('plugin.feature', {
  /** Completes "The plugin uses …". */
  threads: 'threads or shared memory',
  /** Completes "The plugin uses …". */
  relaxedSimd: 'relaxed SIMD',
  /** Completes "The plugin uses …". */
  exceptions: 'exception handling',
  /** Completes "The plugin uses …". */
  tailCalls: 'tail calls',
  /** Completes "The plugin uses …". */
  garbageCollection: 'garbage-collected or typed references',
  /** Completes "The plugin uses …". */
  memory64: '64-bit memory',
  /** Completes "The plugin uses …". */
  multipleMemories: 'more than one memory',
  /** Completes "The plugin uses …". */
  constantExpressions: 'extended constant expressions',
});

const MiB = 2 ** 20;

export const functionName = (module: WasmModule, index: number): string => module.names.get(index) ?? `#${index}`;

function describe({ reason, offset }: Unreadable): Problem {
  if (reason === 'malformed' || reason === 'outOfReach') return error('MOD-590', '', say(text[reason], { offset }));
  return error('MOD-600', '', say(text.feature, { feature: featureNames[reason] }));
}

function checkResources(module: WasmModule, memoryMiB: number): Problem[] {
  const found: Message[] = [];
  const size = Math.ceil(((module.memories[0]?.min ?? 0) * pageBytes) / MiB);
  if (size > memoryMiB) found.push(say(text.memory, { size, max: memoryMiB }));
  if (module.tables.length > limits.tables || module.tables.some(({ min }) => min > limits.tableElements)) {
    found.push(say(text.tables, { tables: limits.tables, elements: limits.tableElements }));
  }
  for (const { index, frameSlots } of planFunctions(module)) {
    if (frameSlots <= limits.largestFrame) continue;
    found.push(say(text.frame, { name: functionName(module, index), size: frameSlots, max: limits.largestFrame }));
  }
  return found.map((message) => error('MOD-610', '', message));
}

export function checkSize(size: number): Problem | undefined {
  const { cap } = contentTypeFacts.mapGenerators;
  return size > cap
    ? error('MOD-885', '', say(text.tooLarge, { size: Math.ceil(size / MiB), max: cap / MiB }))
    : undefined;
}

/** The module's declarations, or why they cannot be read. */
export function openModule(bytes: Uint8Array): WasmModule | Problem {
  const differsAt = preamble.findIndex((byte, at) => bytes[at] !== byte);
  if (differsAt >= 0) return error('MOD-580', '', differsAt === 4 && bytes[6] === 1 ? text.component : text.notWasm);
  return checkSize(bytes.length) ?? orProblem(() => readModule(bytes));
}

function orProblem<T>(read: () => T): T | Problem {
  try {
    return read();
  } catch (cause) {
    if (cause instanceof Unreadable) return describe(cause);
    throw cause;
  }
}

const mostProblems = 50;

export function checkModule(module: WasmModule, world: WitWorld, memoryMiB: number): Problem[] {
  const wrongKind = checkKind(module, world);
  const problems = [
    ...(wrongKind ? [wrongKind] : []),
    ...(wrongKind?.rule === 'MOD-580' ? [] : checkImports(module, world)),
    ...(wrongKind ? [] : checkExports(module, world)),
  ];
  // The code is read only when its indexes mean what they will mean in the sandbox.
  if (module.imports.every(({ type }) => type))
    problems.push(...[orProblem(() => checkResources(module, memoryMiB))].flat().slice(0, mostProblems));
  if (problems.length === 0 && !WebAssembly.validate(module.bytes as Uint8Array<ArrayBuffer>)) {
    return [error('MOD-590', '', text.invalid)];
  }
  const distinct = new Map(problems.map((problem) => [JSON.stringify(problem.message), problem]));
  return [...distinct.values()].slice(0, mostProblems);
}

/** The static validator (MOD-590, MOD-600). It runs none of the plugin's code. */
export function checkPlugin(bytes: Uint8Array, world: WitWorld): Problem[] {
  const module = openModule(bytes);
  return 'severity' in module ? [module] : checkModule(module, world, limits.defaultMemoryMiB);
}
