import { nextU32, type Stream } from '#engine/random/stream.ts';
import type { FuelApi, LogApi, RandomApi } from '#schemas/wit/generated/host.ts';
import { allocatorName, cleanUpName, exportName } from '#schemas/wit/lowering.ts';
import type { WitFunction, WitWorld } from '#schemas/wit/model.ts';
import { abortShim, importedFunction } from './check-interface.ts';
import type { CompiledPlugin } from './compile.ts';
import { carriersOf, type CoreValue } from './crossing.ts';
import { PluginFault } from './fault.ts';
import { GuestMemory } from './guest-memory.ts';
import { limits, prices } from './limits.ts';
import { PluginLog, tamed } from './log.ts';
import { meterExports } from './wasm/meter.ts';

interface HostImports {
  log: LogApi;
  random: RandomApi;
  fuel: FuelApi;
}

interface WorldApi {
  readonly imports: object;
  readonly exports: object;
}

type CoreFunction = (...values: CoreValue[]) => CoreValue | undefined;
type Methods = Record<string, (...args: unknown[]) => unknown>;

/**
 * One running plugin, in the thread of whoever makes it: outside tests, that is a worker. Give it fuel with `refuel`,
 * then call `exports`. A call throws `PluginFault` when the plugin is stopped, and so does every call after that.
 */
export class PluginInstance<Api extends WorldApi> {
  readonly exports: Api['exports'];
  log = new PluginLog();
  private raw: WebAssembly.Exports | undefined;
  private heap!: GuestMemory;
  private tank = new WebAssembly.Global({ value: 'i64', mutable: true }, 0n);
  private budget = 0;
  private mayCallHost = true;
  private fault: PluginFault | undefined;

  /** `imports` are the world's own interfaces. The plugin's draws advance `stream`. */
  constructor(
    private readonly plugin: CompiledPlugin,
    private readonly world: WitWorld<Api>,
    private readonly stream: Stream,
    private readonly imports: Omit<Api['imports'], keyof HostImports>,
  ) {
    const interfaces = Object.entries(world.exports).map(([name, { id, functions }]) => {
      const methods = Object.entries(functions).map(([method, func]) => {
        const exported = exportName({ id, version: plugin.version }, method);
        return [method, (...args: unknown[]) => this.contain(() => this.callExport(exported, func, args))];
      });
      return [name, Object.fromEntries(methods) as Methods];
    });
    this.exports = Object.fromEntries(interfaces) as Api['exports'];
  }

  /** Sets the budget for the calls that follow, and starts a new log. */
  refuel(budget: number): void {
    this.budget = budget;
    this.tank.value = BigInt(budget);
    this.log = new PluginLog();
  }

  /** Since the last `refuel`. After a crash it is counted up to the last call or return, the same on every engine. */
  get fuelUsed(): number {
    return this.budget - Number(this.tank.value);
  }

  /** The fuel that each function has used itself. Empty unless the plugin was compiled for profiling. */
  profile(): [name: string, fuel: number][] {
    return (this.plugin.functionNames ?? []).flatMap((name, index) => {
      const spent = Number(this.counter(meterExports.spent(index)) ?? 0);
      return spent > 0 ? [[name, spent]] : [];
    });
  }

  /** Takes fuel for the host's own work, which an import does before that work. */
  charge(units: number): void {
    this.tank.value = this.tank.value - BigInt(Math.ceil(units));
    if (this.tank.value < 0n) throw new PluginFault('fuel', { budget: this.budget });
  }

  private counter(name: string): CoreValue | undefined {
    return (this.raw?.[name] as WebAssembly.Global | undefined)?.value as CoreValue | undefined;
  }

  private hostImports(): HostImports {
    return {
      log: { write: (level, text) => this.log.write(level, text), fail: (detail) => this.stop(detail) },
      random: {
        draw: (count) => {
          this.heap.weigh(4 * count);
          this.charge(4 * count);
          const draws = new Uint32Array(count);
          for (let index = 0; index < count; index++) draws[index] = nextU32(this.stream);
          return draws;
        },
      },
      fuel: { remaining: () => this.tank.value },
    };
  }

  private stop(detail: string): never {
    throw new PluginFault('failed', { detail: tamed(detail) });
  }

  /** AssemblyScript's strings are UTF-16, with their size in bytes just before them. */
  private readonly abort = (message: number, file: number, line: number, column: number): never => {
    this.heap.begin();
    const [words, path] = [message >>> 0, file >>> 0].map((address) => {
      if (address < 4) return '';
      const size = this.heap.view.getUint32(this.heap.bytesAt(address - 4, 4, 4).byteOffset, true);
      return new TextDecoder('utf-16le').decode(
        this.heap.bytesAt(address, Math.min(size, 2 * limits.logLineLength), 2),
      );
    });
    return this.stop(`${words} (${path}:${line}:${column})`.trim());
  };

  /** The allocator and clean-up functions may not call the host, so the host's own frames never nest. */
  private sealed<T>(run: () => T): T {
    this.mayCallHost = false;
    const result = run();
    this.mayCallHost = true;
    return result;
  }

  private answer(func: WitFunction, implementation: Methods[string], values: CoreValue[]): CoreValue | undefined {
    if (!this.mayCallHost) throw new PluginFault('reentry');
    const { params, result } = carriersOf(func);
    this.heap.begin();
    const args = Object.values(params.lift(values, this.heap) as object) as unknown[];
    this.charge(prices.hostCall + this.heap.weight / prices.hostBytesPerUnit);
    const value = implementation(...args);
    if (!result) return undefined;
    this.heap.begin();
    const address = result.isByPointer ? Number(values.at(-1)) >>> 0 : undefined;
    const [first] = this.sealed(() => result.lower(value, this.heap, address));
    this.charge(this.heap.weight / prices.hostBytesPerUnit);
    return first;
  }

  /** The import object is made of the world's functions alone (MOD-575). */
  private importObject(): WebAssembly.Imports {
    const provided = { ...this.imports, ...this.hostImports() } as unknown as Record<string, Methods>;
    const modules: WebAssembly.Imports = { [abortShim.module]: { [abortShim.name]: this.abort } };
    for (const entry of WebAssembly.Module.imports(this.plugin.module)) {
      const known = importedFunction(this.world, entry);
      if (!known) continue;
      const owner = provided[known.ownerName]!;
      const implementation = owner[known.method]!.bind(owner);
      (modules[entry.module] ??= {})[entry.name] = (...values: CoreValue[]) =>
        this.answer(known.func, implementation, values);
    }
    return modules;
  }

  private start(): WebAssembly.Exports {
    const raw = (this.raw = new WebAssembly.Instance(this.plugin.module, this.importObject()).exports);
    this.heap = new GuestMemory(raw.memory as WebAssembly.Memory, raw[allocatorName] as () => number);
    this.tank = raw[meterExports.fuel] as typeof this.tank;
    this.tank.value = BigInt(this.budget);
    (raw[meterExports.stack] as WebAssembly.Global).value = limits.stackSlots;
    for (const name of [meterExports.start, '_initialize']) (raw[name] as CoreFunction | undefined)?.();
    return raw;
  }

  private callExport(name: string, func: WitFunction, args: unknown[]): unknown {
    const raw = this.raw ?? this.start();
    const { params, result } = carriersOf(func);
    const record = Object.fromEntries(Object.keys(func.params).map((param, index) => [param, args[index]]));
    this.heap.begin();
    const returned = (raw[name] as CoreFunction)(...this.sealed(() => params.lower(record, this.heap)));
    const values = returned === undefined ? [] : [returned];
    this.heap.begin();
    const value = result?.lift(values, this.heap);
    this.sealed(() => (raw[cleanUpName(name)] as CoreFunction | undefined)?.(...values));
    this.charge(0);
    return value;
  }

  private explain(cause: unknown): PluginFault {
    // An engine reports its own stack's overflow as a RangeError or, in Firefox, an InternalError.
    const isOverflow = cause instanceof Error && /call stack|recursion/.test(cause.message);
    // The machine itself had no memory for the instance.
    if (!this.raw && !isOverflow && cause instanceof RangeError)
      return new PluginFault('worker', { detail: cause.message });
    if (!(cause instanceof PluginFault || cause instanceof WebAssembly.RuntimeError || isOverflow)) throw cause;
    if (cause instanceof PluginFault && cause.kind !== 'failed') return cause;
    if (this.fuelUsed > this.budget) return new PluginFault('fuel', { budget: this.budget });
    if (isOverflow || Number(this.counter(meterExports.stack)) < 0) return new PluginFault('stack');
    if (this.counter(meterExports.memoryRefused)) return new PluginFault('memory', { max: this.plugin.memoryMiB });
    return cause instanceof PluginFault ? cause : new PluginFault('trap', { detail: cause.message });
  }

  private contain(run: () => unknown): unknown {
    if (this.fault) throw this.fault;
    try {
      return run();
    } catch (cause) {
      throw (this.fault = this.explain(cause));
    }
  }
}
