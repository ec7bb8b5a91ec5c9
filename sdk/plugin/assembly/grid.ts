/** What `tileAt` gives past a side that does not wrap. */
export const OFF_MAP: i32 = -1;

function shortWay(difference: i32, length: i32, wraps: bool): i32 {
  if (!wraps || 2 * abs(difference) <= length) return difference;
  return difference > 0 ? difference - length : difference + length;
}

/** Tiles by their index, which is y × width + x (GR-140, GR-190). */
export class Grid {
  constructor(
    public readonly width: i32,
    public readonly height: i32,
    public readonly wrapsX: bool,
    public readonly wrapsY: bool,
  ) {}

  get size(): i32 {
    return this.width * this.height;
  }

  xOf(tile: i32): i32 {
    return tile % this.width;
  }

  yOf(tile: i32): i32 {
    return tile / this.width;
  }

  /** The tile at any coordinates, taken round the sides that wrap. */
  tileAt(x: i32, y: i32): i32 {
    if (u32(x) >= u32(this.width)) {
      if (!this.wrapsX) return OFF_MAP;
      x = ((x % this.width) + this.width) % this.width;
    }
    if (u32(y) >= u32(this.height)) {
      if (!this.wrapsY) return OFF_MAP;
      y = ((y % this.height) + this.height) % this.height;
    }
    return y * this.width + x;
  }

  step(tile: i32, dx: i32, dy: i32): i32 {
    return this.tileAt(this.xOf(tile) + dx, this.yOf(tile) + dy);
  }

  /** Columns east from one tile to another, the short way round. */
  deltaX(from: i32, to: i32): i32 {
    return shortWay(this.xOf(to) - this.xOf(from), this.width, this.wrapsX);
  }

  /** Rows south from one tile to another, the short way round. */
  deltaY(from: i32, to: i32): i32 {
    return shortWay(this.yOf(to) - this.yOf(from), this.height, this.wrapsY);
  }

  /** The larger of the two differences, as the rules measure it. */
  distance(a: i32, b: i32): i32 {
    return max(abs(this.deltaX(a, b)), abs(this.deltaY(a, b)));
  }
}
