/** Union-find over the numbers below `size`. Memory is touched only for the numbers that are joined. */
export class DisjointSets {
  /** The parent plus one, and 0 for a root. */
  readonly #parents: Int32Array;

  constructor(size: number) {
    this.#parents = new Int32Array(size);
  }

  /** The lowest number of the member's set. */
  find(member: number): number {
    const parents = this.#parents;
    let root = member;
    while (parents[root] !== 0) root = parents[root]! - 1;
    while (member !== root) {
      const next = parents[member]! - 1;
      parents[member] = root + 1;
      member = next;
    }
    return root;
  }

  join(a: number, b: number): void {
    const first = this.find(a);
    const second = this.find(b);
    if (first < second) this.#parents[second] = first + 1;
    else if (second < first) this.#parents[first] = second + 1;
  }
}
