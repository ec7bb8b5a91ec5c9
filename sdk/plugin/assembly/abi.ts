// What the generated bindings stand on. Garbage is collected only between calls, so nothing here needs pinning.

/** An optional number that is present. */
export class Some<T> {
  constructor(public value: T) {}
}

/** The allocator through which the host passes strings and lists. */
export function cabi_realloc(old: usize, _oldSize: usize, _align: usize, size: usize): usize {
  return old === 0 ? heap.alloc(size) : heap.realloc(old, size);
}

/** An object whose fields the caller is about to set, all of them. */
export function unfilled<T>(): T {
  return changetype<T>(__new(offsetof<T>(), idof<T>()));
}

/** Memory that lasts until the current call has been answered. */
export function scratch(size: i32): usize {
  return __new(size, idof<ArrayBuffer>());
}

/** Frees the host's copy of the string or list whose pointer and length lie at `at`. */
export function release(at: usize): void {
  if (load<u32>(at, 4) !== 0) heap.free(load<usize>(at));
}

export function takeBytes(at: usize, into: ArrayBufferView): void {
  memory.copy(into.dataStart, load<usize>(at), into.byteLength);
  release(at);
}

export function takeString(at: usize): string {
  const text = String.UTF8.decodeUnsafe(load<usize>(at), load<usize>(at, 4));
  release(at);
  return text;
}

export function lend(at: usize, items: usize, length: i32): void {
  store<usize>(at, items);
  store<i32>(at, length, 4);
}

export function lendString(at: usize, text: string): void {
  const bytes = String.UTF8.encode(text, false, String.UTF8.ErrorMode.REPLACE);
  lend(at, changetype<usize>(bytes), bytes.byteLength);
}
