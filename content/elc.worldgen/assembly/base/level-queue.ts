import { Layer } from './layer';

export const LEVELS: i32 = 1024;

/** Gives back the item of the lowest level first, in constant time. An item is queued at most once. */
export class LevelQueue {
  /** Each level is a linked list. Items are stored plus one, so that 0 ends it. */
  private readonly firsts: Layer<i32> = Layer.of<i32>(LEVELS);
  /** One bit for each level that has an item, and in `used` one for each word of those that has a bit. */
  private readonly words: Layer<i32> = Layer.of<i32>(LEVELS / 32);
  private used: i32 = 0;

  /** `links` has room for every item, and is free for other use once the queue is empty. */
  constructor(private readonly links: Layer<i32>) {}

  get isEmpty(): bool {
    return this.used === 0;
  }

  @inline
  push(item: i32, level: i32): void {
    this.links[item] = this.firsts[level];
    this.firsts[level] = item + 1;
    this.words[level >> 5] = this.words[level >> 5] | (1 << level);
    this.used |= 1 << (level >> 5);
  }

  @inline
  pop(): i32 {
    const word = ctz(this.used);
    const level = (word << 5) + ctz(this.words[word]);
    const item = this.firsts[level] - 1;
    this.firsts[level] = this.links[item];
    this.words[word] = this.words[word] & ~(i32(this.links[item] === 0) << level);
    this.used &= ~(i32(this.words[word] === 0) << word);
    return item;
  }
}
