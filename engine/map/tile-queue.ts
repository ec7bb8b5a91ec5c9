/** A binary heap of tiles that gives the one with the lowest key first. */
export class TileQueue {
  #keys = new Float64Array(256);
  #tiles = new Int32Array(256);
  size = 0;

  push(tile: number, key: number): void {
    if (this.size === this.#keys.length) this.#grow();
    const keys = this.#keys;
    const tiles = this.#tiles;
    let at = this.size++;
    for (let parent = (at - 1) >> 1; at > 0 && keys[parent]! > key; parent = (at - 1) >> 1) {
      keys[at] = keys[parent]!;
      tiles[at] = tiles[parent]!;
      at = parent;
    }
    keys[at] = key;
    tiles[at] = tile;
  }

  /** The queue must not be empty. */
  pop(): number {
    const keys = this.#keys;
    const tiles = this.#tiles;
    const first = tiles[0]!;
    const last = --this.size;
    const key = keys[last]!;
    let at = 0;
    for (let child = 1; child < last; child = 2 * at + 1) {
      if (child + 1 < last && keys[child + 1]! < keys[child]!) child++;
      if (keys[child]! >= key) break;
      keys[at] = keys[child]!;
      tiles[at] = tiles[child]!;
      at = child;
    }
    keys[at] = key;
    tiles[at] = tiles[last]!;
    return first;
  }

  #grow(): void {
    const [keys, tiles] = [this.#keys, this.#tiles];
    this.#keys = new Float64Array(2 * this.size);
    this.#tiles = new Int32Array(2 * this.size);
    this.#keys.set(keys);
    this.#tiles.set(tiles);
  }
}
