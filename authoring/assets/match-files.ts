import { unitKey, unitSoundEvents, unitSoundKey } from '#schemas/asset-keys.ts';
import { idFrom } from '#schemas/identifiers.ts';
import { spriteStates, type SpriteState } from '#schemas/sprites.ts';
import type { Unit } from '#schemas/unit.ts';
import { isNameOf } from '#schemas/vocabulary.ts';
import type { Assignment } from './pack-edits.ts';

const pictureExtensions = ['png', 'svg', 'webp', 'avif'];

export const extensionsOf: Readonly<Record<Assignment['slot'], readonly string[]>> = {
  picture: pictureExtensions,
  mask: pictureExtensions,
  sound: ['ogg', 'oga', 'opus', 'wav', 'flac', 'mp3'],
  names: ['json', 'txt'],
};

export const extensionOf = (path: string): string => /\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? '';

/** What a file's name can be matched to. */
export interface KnownKeys {
  readonly images: readonly string[];
  readonly sounds: readonly string[];
  readonly units: readonly Pick<Unit, 'id' | 'name'>[];
}

export interface Match {
  readonly slot: Assignment['slot'];
  readonly key: string;
  /** Otherwise the key is only made from the file's name, and nothing asks for it yet. */
  readonly isKnown: boolean;
}

const wordsOf = (name: string): string[] =>
  name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);

/** Compares names by their letters and digits alone. The plural of a folder counts as the singular of a key. */
const squashed = (name: string) => wordsOf(name).join('');
const singular = (folder: string) => folder.replace(/ies$/i, 'y').replace(/s$/i, '');

/** From a squashed name to its key. An earlier group wins over a later one, and a tie within one matches nothing. */
function indexOf(...groups: (readonly (readonly [name: string, key: string])[])[]): Map<string, string | undefined> {
  const index = new Map<string, string | undefined>();
  for (const group of groups.toReversed()) {
    const found = new Map<string, string | undefined>();
    for (const [name, key] of group) {
      const letters = squashed(name);
      found.set(letters, found.has(letters) && found.get(letters) !== key ? undefined : key);
    }
    for (const [letters, key] of found) if (letters) index.set(letters, key);
  }
  return index;
}

const inFull = (keys: readonly string[]) => keys.map((key) => [key, key] as const);
const inShort = (keys: readonly string[]) =>
  keys.map((key) => [/\.base(_\d)?$/.test(key) ? key.replace('.base', '') : key.replace(/^\w+\./, ''), key] as const);

/** The states that the key of a unit's picture ends in, as `unit.tanks.damaged` does. */
export function statesInKey(key: string): { unit: string; states: SpriteState[] } | undefined {
  const [family, unit, ...rest] = key.split('.');
  const states = rest.filter((name) => isNameOf(spriteStates, name));
  return family === 'unit' && unit && rest.length > 0 && states.length === rest.length ? { unit, states } : undefined;
}

const isMaskWord = (word = '') => /^(masks?|tints?)$/i.test(word);

/** Without its extension, and without what export dialogs and file managers add to a name. */
const stemOf = (path: string) =>
  path.replace(/^.*\/|\.[^./]+$/g, '').replace(/(@[\d.]+x| \(\d+\)|[ -]+copy( \d+)?)+$/i, '');

/** Whether a picture's name ends in "mask", or it lies in a folder of masks. */
export const isMaskPath = (path: string): boolean =>
  isMaskWord(wordsOf(stemOf(path)).at(-1)) || path.split('/').some(isMaskWord);

/**
 * Matches files to keys by name, as people write them: `unit.rifles.png`, `Units/Heavy Tanks@2x.png`,
 * `rifles_damaged_mask.svg`, `woods/edge-n.png` or `Rifles attack.wav`. It gives undefined for another kind of file.
 */
export function fileMatcher({ images, sounds, units }: KnownKeys): (path: string) => Match | undefined {
  const byUnit = (part: 'id' | 'name') => units.map((unit) => [unit[part], unitKey(unit.id)] as const);
  const byUnitSound = (part: 'id' | 'name') =>
    units.flatMap((unit) =>
      unitSoundEvents.map((event) => [`${unit[part]} ${event}`, unitSoundKey(unit.id, event)] as const),
    );
  const pools = ['ai_player', 'game', ...units.map(({ id }) => unitKey(id))];
  const indexes = {
    picture: indexOf(inFull(images), byUnit('id'), byUnit('name'), inShort(images)),
    sound: indexOf(inFull(sounds), byUnitSound('id'), byUnitSound('name'), inShort(sounds)),
    names: indexOf(inFull(pools), byUnit('id'), byUnit('name'), [
      ['ai', 'ai_player'],
      ['ai players', 'ai_player'],
      ['games', 'game'],
    ]),
  };

  /** The more of its folders a name needs, the more exact the match. */
  function find(kind: keyof typeof indexes, folders: readonly string[], words: readonly string[]): string | undefined {
    for (let from = Math.max(0, folders.length - 3); from <= folders.length; from++) {
      const [first = '', ...rest] = folders.slice(from);
      for (const start of [first, singular(first)]) {
        const key = indexes[kind].get(squashed([start, ...rest, ...words].join(' ')));
        if (key) return key;
      }
    }
    return undefined;
  }

  function findPicture(folders: readonly string[], words: readonly string[]): string | undefined {
    const stateless = words.findLastIndex((word) => !isNameOf(spriteStates, word)) + 1;
    const unit = stateless < words.length ? find('picture', folders, words.slice(0, stateless)) : undefined;
    const states = words.slice(stateless).filter((word) => word !== 'normal');
    return find('picture', folders, words) ?? (unit?.startsWith('unit.') ? [unit, ...states].join('.') : undefined);
  }

  return (path) => {
    const extension = extensionOf(path);
    const stem = stemOf(path);
    const folders = path
      .split('/')
      .slice(0, -1)
      .filter((folder) => !isMaskWord(folder));
    const words = wordsOf(stem);
    const guess = (name: string) =>
      name
        .split('.')
        .map((part) => idFrom(part, new Set(), 'file'))
        .join('.');
    if (extensionsOf.sound.includes(extension)) {
      const key = find('sound', folders, words);
      return { slot: 'sound', key: key ?? guess(stem), isKnown: key !== undefined };
    }
    if (extensionsOf.names.includes(extension)) {
      const key = find(
        'names',
        folders,
        words.filter((word) => word !== 'names'),
      );
      return key === undefined ? undefined : { slot: 'names', key, isKnown: true };
    }
    if (!pictureExtensions.includes(extension)) return undefined;
    const endsInMask = isMaskWord(words.at(-1));
    const key = findPicture(folders, endsInMask ? words.slice(0, -1) : words);
    const slot = isMaskPath(path) ? 'mask' : 'picture';
    return {
      slot,
      key: key ?? guess(endsInMask ? stem.replace(/\P{L}*(mask|tint)s?$/iu, '') : stem),
      isKnown: key !== undefined,
    };
  };
}
