/** The WebAssembly proposals that a plugin may not use (MOD-600). */
export type BarredFeature =
  | 'threads'
  | 'relaxedSimd'
  | 'exceptions'
  | 'tailCalls'
  | 'garbageCollection'
  | 'memory64'
  | 'multipleMemories'
  | 'constantExpressions';

/** Why some bytes are not a module that the host will run. */
export class Unreadable extends Error {
  constructor(
    readonly reason: BarredFeature | 'malformed' | 'outOfReach',
    readonly offset: number,
  ) {
    super(reason);
  }
}

export class Reader {
  constructor(
    readonly bytes: Uint8Array,
    public at = 0,
    readonly end = bytes.length,
  ) {}

  refuse(reason: Unreadable['reason']): never {
    throw new Unreadable(reason, this.at);
  }

  peek(): number {
    return this.at < this.end ? this.bytes[this.at]! : this.refuse('malformed');
  }

  byte(): number {
    const value = this.peek();
    this.at++;
    return value;
  }

  /** An unsigned LEB128. It also steps over a signed one, of either width. */
  number(): number {
    let value = 0;
    for (let scale = 1; scale < 2 ** 70; scale *= 128) {
      const byte = this.byte();
      value += (byte & 0x7f) * scale;
      if (byte < 0x80) return value;
    }
    return this.refuse('malformed');
  }

  /** An index below `count`. What the host adds to a module lies beyond the counts that the module declares. */
  index(count: number): number {
    const index = this.number();
    return index < count ? index : this.refuse('outOfReach');
  }

  skip(length: number): void {
    if (length > this.end - this.at) this.refuse('malformed');
    this.at += length;
  }

  /** Steps over a length and that many bytes, and gives a reader of them. */
  sized(): Reader {
    const length = this.number();
    this.skip(length);
    return new Reader(this.bytes, this.at - length, this.at);
  }

  rest(): Uint8Array {
    return this.bytes.subarray(this.at, this.end);
  }

  name(): string {
    return new TextDecoder().decode(this.sized().rest());
  }

  list<T>(item: () => T): T[] {
    const items: T[] = [];
    for (let count = this.number(); count > 0; count--) items.push(item());
    return items;
  }
}

export function unsigned(value: number): number[] {
  const bytes = [];
  for (; value >= 0x80; value = Math.floor(value / 128)) bytes.push((value % 128) | 0x80);
  return [...bytes, value];
}

/** A signed LEB128 of a value that is not negative. */
export function signed(value: number): number[] {
  const bytes = unsigned(value);
  return bytes.at(-1)! < 0x40 ? bytes : [...bytes.map((byte) => byte | 0x80), 0];
}

export class Writer {
  private bytes = new Uint8Array(1024);
  private length = 0;

  put(part: ArrayLike<number>): this {
    if (this.length + part.length > this.bytes.length) {
      const larger = new Uint8Array(2 * (this.length + part.length));
      larger.set(this.bytes);
      this.bytes = larger;
    }
    this.bytes.set(part, this.length);
    this.length += part.length;
    return this;
  }

  sized(part: ArrayLike<number>): this {
    return this.put(unsigned(part.length)).put(part);
  }

  /** What has been written, which lasts until the next write. The writer starts again. */
  take(): Uint8Array<ArrayBuffer> {
    const written = this.bytes.subarray(0, this.length);
    this.length = 0;
    return written;
  }
}
