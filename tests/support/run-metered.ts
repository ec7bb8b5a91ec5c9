import { limits } from '#pipeline/plugins/limits.ts';
import { meter, meterExports } from '#pipeline/plugins/wasm/meter.ts';
import { readModule } from '#pipeline/plugins/wasm/module.ts';

/** Calls `run` of a module from `randomModule`, and tells all that can be seen of it afterwards. */
export function observe(exports: any) {
  let result;
  try {
    result = String(exports.run(7, -9n));
  } catch (thrown) {
    if (!(thrown instanceof WebAssembly.RuntimeError)) throw thrown;
    result = 'trap';
  }
  const memory = new Uint8Array(exports.memory.buffer);
  return { result, sum: String(exports.sum.value), size: memory.length, memory: memory.subarray(0, 1400).join() };
}

/** Meters any module, and starts it with some fuel. */
export function startMetered(bytes: Uint8Array, fuel: number, profile = false) {
  const metered = meter(readModule(bytes), { maxPages: 4096, profile });
  const exports: any = new WebAssembly.Instance(new WebAssembly.Module(metered)).exports;
  exports[meterExports.fuel].value = BigInt(fuel);
  exports[meterExports.stack].value = limits.stackSlots;
  exports[meterExports.start]?.();
  return {
    exports,
    used: () => fuel - Number(exports[meterExports.fuel].value),
    stack: () => exports[meterExports.stack].value,
  };
}
