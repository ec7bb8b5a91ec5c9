/** The items that one call of a long pass works through. A function is optimized between calls, never during one. */
export const BATCH: i32 = 2048;

/**
 * Whole numbers, each stored as a `T`, that start as 0. No index is checked: under fuel metering, a check costs as
 * much as the work of a typical pass.
 */
@unmanaged
export class Layer<T> {
  static of<T>(length: i32): Layer<T> {
    return changetype<Layer<T>>(new StaticArray<T>(length));
  }

  static over(bytes: Uint8Array): Layer<u8> {
    return changetype<Layer<u8>>(bytes.dataStart);
  }

  clear(length: i32): void {
    memory.fill(changetype<usize>(this), 0, usize(length) << alignof<T>());
  }

  @inline
  @operator('[]')
  get(index: i32): i32 {
    return i32(load<T>(changetype<usize>(this) + (usize(index) << alignof<T>())));
  }

  @inline
  @operator('[]=')
  set(index: i32, value: i32): void {
    store<T>(changetype<usize>(this) + (usize(index) << alignof<T>()), value);
  }
}

/** As `Layer`, for fractions. */
@unmanaged
export class Reals {
  static of(length: i32): Reals {
    return changetype<Reals>(new StaticArray<f32>(length));
  }

  @inline
  @operator('[]')
  get(index: i32): f64 {
    return load<f32>(changetype<usize>(this) + (usize(index) << 2));
  }

  @inline
  @operator('[]=')
  set(index: i32, value: f64): void {
    store<f32>(changetype<usize>(this) + (usize(index) << 2), f32(value));
  }
}
