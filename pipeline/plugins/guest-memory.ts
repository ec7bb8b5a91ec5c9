import { PluginFault } from './fault.ts';
import { limits } from './limits.ts';

type Allocator = (old: number, oldSize: number, align: number, size: number) => number;

/** A plugin's memory, every address of which is checked before use. */
export class GuestMemory {
  view: DataView<ArrayBuffer>;
  /** The weight of what has crossed since `begin`. */
  weight = 0;

  constructor(
    private readonly memory: WebAssembly.Memory,
    private readonly allocator: Allocator,
  ) {
    this.view = new DataView(memory.buffer);
  }

  /** Growing a memory detaches its buffer, so this follows every run of the plugin's code. */
  private refresh(): void {
    if (this.view.buffer !== this.memory.buffer) this.view = new DataView(this.memory.buffer);
  }

  begin(): void {
    this.refresh();
    this.weight = 0;
  }

  /** Many lists may point at the same bytes, so the size of the memory does not bound the size of a value. */
  weigh(bytes: number): void {
    this.weight += bytes;
    if (this.weight > limits.valueBytes) throw new PluginFault('oversized', { max: limits.valueBytes / 2 ** 20 });
  }

  bytesAt(address: number, size: number, align: number): Uint8Array<ArrayBuffer> {
    if (address % align !== 0 || address + size > this.view.byteLength) {
      throw new PluginFault('pointer', { address, size });
    }
    this.weigh(size);
    return new Uint8Array(this.view.buffer, address, size);
  }

  /** An empty list takes no memory, and the plugin does not free it. */
  allocate(size: number, align: number): Uint8Array<ArrayBuffer> {
    const address = size === 0 ? align : this.allocator(0, 0, align, size) >>> 0;
    this.refresh();
    return this.bytesAt(address, size, align);
  }
}
