/** Where a unit was last sent, and a place that it has failed to reach. */
export class Errand {
  goal: i32 = -1;
  shunned: i32 = -1;
  shunnedUntil: i32 = 0;
}

const FORMAT = 1;
const ERRAND_WORDS = 4;

/** All that the AI keeps from turn to turn, apart from its atlas, which the host can give it again. */
export class Recollection {
  /** For each unit type, how much of it the enemy has lately shown. */
  readonly met: Int32Array;
  errands: Map<i32, Errand> = new Map();

  constructor(typeCount: i32) {
    this.met = new Int32Array(typeCount);
  }

  save(): Uint8Array {
    const ids = this.errands.keys();
    const words = new Int32Array(1 + this.met.length + ERRAND_WORDS * ids.length);
    words[0] = FORMAT;
    words.set(this.met, 1);
    for (let index = 0, at = 1 + this.met.length; index < ids.length; index++, at += ERRAND_WORDS) {
      const errand = this.errands.get(ids[index]);
      words[at] = ids[index];
      words[at + 1] = errand.goal;
      words[at + 2] = errand.shunned;
      words[at + 3] = errand.shunnedUntil;
    }
    return Uint8Array.wrap(words.buffer);
  }

  /** A memory in another format is ignored: the AI plays on without it. */
  load(saved: Uint8Array): void {
    const words = Int32Array.wrap(saved.buffer, 0, saved.length >> 2);
    if (words.length <= this.met.length || words[0] !== FORMAT) return;
    this.met.set(words.subarray(1, 1 + this.met.length));
    for (let at = 1 + this.met.length; at + ERRAND_WORDS <= words.length; at += ERRAND_WORDS) {
      this.errands.set(words[at], { goal: words[at + 1], shunned: words[at + 2], shunnedUntil: words[at + 3] });
    }
  }
}
