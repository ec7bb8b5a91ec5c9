/** A codec that throws from inside WebAssembly is left with its stack and heap as they were, so it must be renewed. */
export interface Renewable {
  readonly renew: () => unknown;
}

let starting: Promise<unknown> = Promise.resolve();

/**
 * Starts a wasm-bindgen library, whose glue makes one instance and keeps it for good. While `init` runs, the glue is
 * handed a stand-in for that instance, behind which a new one can be put.
 */
export function startRenewable(module: WebAssembly.Module, init: (module: WebAssembly.Module) => Promise<unknown>) {
  const exports: { memory?: WebAssembly.Memory } = {};
  let imports: WebAssembly.Imports | undefined;
  function renew(): void {
    // Growing detaches the glue's views of the old memory, which makes it take new ones.
    exports.memory?.grow(0);
    Object.assign(exports, new WebAssembly.Instance(module, imports).exports);
  }
  async function start(): Promise<Renewable> {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = ((source: WebAssembly.Module, given?: WebAssembly.Imports) => {
      if (source !== module) return instantiate(source, given);
      imports = given;
      renew();
      return Promise.resolve({ instance: { exports }, module });
    }) as typeof instantiate;
    try {
      await init(module);
      return { renew };
    } finally {
      WebAssembly.instantiate = instantiate;
    }
  }
  const started = starting.then(start, start);
  starting = started;
  return started;
}
