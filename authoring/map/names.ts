import { pick, type Stream } from '#engine/random/stream.ts';

const words = (list: string) => list.split(' ');

const openings = words(
  'Al Ar Ash Bel Bran Bri Cal Cas Cor Dal Dor Dun El Esk Fal Fen Gal Gar Hal Hol Il Ist Kar Kel Lan Lor Mar Mel Mor Nar Nor Ol Or Pel Quar Ran Ros Sal Sel Sten Tam Tor Ul Val Ver Wen Wyn Yar',
);
const links = words('a e i o an en in or el ar is um');
const cityEndings = words(
  'by ford ham ton wick bury stead mouth holm gate field mere haven bridge crest vik dorf mont port stow ley well worth minster',
);
const regionEndings = words('land mark shire dale moor vale wold ia reach march');

/** Makes up names for places. It never gives one twice, nor one that was taken when it was made. */
export class Namer {
  readonly #taken: Set<string>;

  constructor(
    taken: Iterable<{ readonly name: string }>,
    private readonly stream: Stream,
  ) {
    this.#taken = new Set();
    for (const { name } of taken) this.#taken.add(name);
  }

  /** Takes a name if it is free, and says whether it was. */
  claim(name: string): boolean {
    return this.#taken.size < this.#taken.add(name).size;
  }

  city = (): string => this.#invent(cityEndings);
  region = (): string => this.#invent(regionEndings);

  /** Names grow longer as the short ones run out. */
  #invent(endings: readonly string[]): string {
    for (let attempt = 0; ; attempt++) {
      const middle = Array.from({ length: attempt >> 1 }, () => pick(this.stream, links)).join('');
      const name = pick(this.stream, openings) + middle + pick(this.stream, endings);
      if (this.claim(name)) return name;
    }
  }
}
