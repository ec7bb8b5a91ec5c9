import { sandbox } from './limits.ts';

/** A plugin's file. It is read only when the cache lacks it. */
export interface PluginFile {
  /** The SHA-256 of its bytes. */
  readonly hash: string;
  read(): Promise<Uint8Array>;
}

const capacity = 12;

/** Compiled plugins, by their hash and the version of the fuel pass. A miss costs only time (MOD-615). */
export class ModuleCache<Loaded> {
  private readonly entries = new Map<string, Promise<Loaded>>();

  /** `variant` names whatever else the compiled form depends on. */
  get(file: PluginFile, variant: string, load: (bytes: Uint8Array) => Promise<Loaded>): Promise<Loaded> {
    const key = `${file.hash} ${sandbox.pass}@${sandbox.version} ${variant}`;
    const entry = this.entries.get(key) ?? file.read().then(load);
    this.entries.delete(key);
    this.entries.set(key, entry);
    entry.catch(() => this.entries.delete(key));
    if (this.entries.size > capacity) this.entries.delete(this.entries.keys().next().value!);
    return entry;
  }
}
