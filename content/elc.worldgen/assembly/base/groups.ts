/** Disjoint sets of the numbers from 0. */
export class Groups {
  private parents: i32[] = [];

  constructor(count: i32) {
    for (let member = 0; member < count; member++) this.add();
  }

  get count(): i32 {
    return this.parents.length;
  }

  add(): i32 {
    return this.parents.push(this.parents.length) - 1;
  }

  find(member: i32): i32 {
    const parents = this.parents;
    while (parents[member] !== member) {
      parents[member] = parents[parents[member]];
      member = parents[member];
    }
    return member;
  }

  /** False if they were in one set already. */
  join(a: i32, b: i32): bool {
    const rootA = this.find(a);
    const rootB = this.find(b);
    this.parents[max(rootA, rootB)] = min(rootA, rootB);
    return rootA !== rootB;
  }
}
