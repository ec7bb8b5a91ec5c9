export function clamp<T>(value: T, least: T, most: T): T {
  return min(max(value, least), most);
}

export function squared<T>(value: T): T {
  return value * value;
}

/** 32 well-mixed bits for each index. One draw from the host, as `seed`, so serves a whole layer. */
export function scramble(seed: u32, index: i32): u32 {
  let bits = (seed ^ u32(index)) * 0x9e3779b1;
  bits = (bits ^ (bits >> 15)) * 0x2c1b3c6d;
  bits = (bits ^ (bits >> 12)) * 0x297a2d39;
  return bits ^ (bits >> 15);
}

/** From -1 to 1. */
export function scatter(seed: u32, index: i32): f64 {
  return f64(i32(scramble(seed, index))) / 2147483648.0;
}
