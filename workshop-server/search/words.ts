/* How text becomes the tokens that are stored with an item and looked up for a query. A change needs a migration. */

/** Scripts that put no spaces between words, or that join particles to them. */
const unspaced = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}ー々`;
const runs = new RegExp(String.raw`([${unspaced}]+)|(?:(?![${unspaced}])[\p{L}\p{N}\p{M}])+`, 'gu');

/** Accents, and the vowel points of Hebrew and Arabic. Japanese voicing marks change the word, and stay. */
const accents = /(?=\p{M})[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]|\u0640/gu;
const plainLetters: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ς: 'σ',
};
const katakanaOffset = 0x60;
const longestWord = 40;

/** Drops what people do not type when they search: case, accents, width, and the choice of kana. */
function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(accents, '')
    .normalize('NFC')
    .replace(/[ßæœøłđðþıς]/g, (letter) => plainLetters[letter]!)
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - katakanaOffset));
}

function split(text: string, cut: (characters: string[], pairs: string[]) => string[]): string[] {
  return [...fold(text).matchAll(runs)].flatMap(([word, isUnspaced]) => {
    const characters = [...word];
    if (!isUnspaced) return characters.slice(0, longestWord).join('');
    return cut(
      characters,
      characters.slice(1).map((second, index) => characters[index]! + second),
    );
  });
}

/** Unspaced text is found by each character and each pair, which needs no dictionary. */
export const wordsOfText = (text: string) =>
  split(text, (characters, pairs) => characters.flatMap((each, index) => [each, ...pairs.slice(index, index + 1)]));

export const wordsOfQuery = (text: string) =>
  split(text, (characters, pairs) => (pairs.length > 0 ? pairs : characters));

/** Marks a word as part of the name, id or tags. No word starts with any of these three marks. */
export const prominent = (word: string) => `^${word}`;

export const wholeName = (name: string) => `=${wordsOfQuery(name).join(' ')}`;

export type FacetName = 'tag' | 'type' | 'size' | 'seats' | 'creator' | 'translates' | 'locale';

export const facet = (name: FacetName, value: string | number) =>
  `#${name}:${String(value).normalize('NFKC').trim().toLowerCase()}`;
