import { messages, say } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';
import type { WitWorld } from '#schemas/wit/model.ts';
import { declaredKinds } from './check-interface.ts';
import { checkModule, functionName, openModule } from './check-plugin.ts';
import { limits, pageBytes } from './limits.ts';
import { meter } from './wasm/meter.ts';

const text = messages('plugin.compile', {
  /** {detail} is the browser's own description, in English. */
  refused: 'The plugin passes the checks, but is too large or complex for this WebAssembly engine: {detail}',
});

/** A checked and metered plugin. It can be posted to a worker, and is never stored or hashed (MOD-615). */
export interface CompiledPlugin {
  readonly module: WebAssembly.Module;
  /** The version of its world that it was built for. */
  readonly version: string;
  readonly memoryMiB: number;
  /** Each function's name by its index, when it was compiled for profiling. */
  readonly functionNames?: readonly string[];
}

export interface CompileOptions {
  readonly memoryMiB?: number;
  readonly profile?: boolean;
}

/** The only way from bytes to something that runs: validate, meter, compile. */
export async function compilePlugin(
  bytes: Uint8Array,
  world: WitWorld,
  { memoryMiB = limits.defaultMemoryMiB, profile }: CompileOptions = {},
): Promise<CompiledPlugin | Problem[]> {
  const source = openModule(bytes);
  if ('severity' in source) return [source];
  const problems = checkModule(source, world, memoryMiB);
  if (problems.length > 0) return problems;
  try {
    const module = await WebAssembly.compile(meter(source, { maxPages: (memoryMiB * 2 ** 20) / pageBytes, profile }));
    const functionNames = profile ? source.functions.map((_, index) => functionName(source, index)) : undefined;
    return { module, version: declaredKinds(source).get(world.name)!, memoryMiB, functionNames };
  } catch (cause) {
    if (!(cause instanceof WebAssembly.CompileError)) throw cause;
    return [error('MOD-610', '', say(text.refused, { detail: cause.message }))];
  }
}
