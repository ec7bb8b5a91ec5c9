import { cityKey, registeredKeys, type RegisteredKey } from '#schemas/asset-keys.ts';
import { defaultCityBands, type AssetPack } from '#schemas/asset-pack.ts';
import { compareIds } from '#schemas/identifiers.ts';
import { own, pointerTo } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { warning, type Problem } from '#schemas/problem.ts';
import { industryLevels } from '#schemas/world-vocabulary.ts';
import { nearestName, withSuggestion } from '../suggest.ts';

const text = messages('artCoverage', {
  /** An asset key is used, but no picture has it. */
  noPicture: 'Neither this package nor the built-in art has a picture with the key {key}, so a stand-in shows.',
  /** A pack has a picture or sound under a key that the game never uses. */
  neverAsked: 'The game never asks for a {kind, select, sounds {sound} other {picture}} with the key {key}.',
  /** A pack divides Integration its own way, but lacks pictures for that. {keys} is a list of asset keys. */
  bandsUncovered: 'The pack has bands of its own, but no picture for {keys}. Other packs’ cities show there.',
});

/** A place in a document that names a picture. */
export interface KeyUse {
  readonly key: string;
  readonly pointer: string;
}

/** Guessing for each of thousands of keys would take time in the square of their number. */
const mostSuggestions = 50;

export function checkKeyUses(uses: readonly KeyUse[], pictures: ReadonlySet<string>): Problem[] {
  return uses
    .filter(({ key }) => key !== '' && !pictures.has(key))
    .map(({ key, pointer }, index) => {
      const likely = index < mostSuggestions ? nearestName(key, pictures) : undefined;
      return warning('MOD-500', pointer, withSuggestion(say(text.noPicture, { key }), likely));
    });
}

const familyOf = (key: string) => key.split('.', 1)[0];

/**
 * Finds misspelt keys. A key is judged only where the registry lists its whole family, such as `city` or `river`:
 * any other may be named by a terrain or a sprite entry somewhere else.
 */
function checkAskedFor(kind: 'images' | 'sounds', keys: string[], registry: readonly RegisteredKey[]): Problem[] {
  const asked = new Set(registry.filter((entry) => `${entry.kind}s` === kind).map(({ key }) => key));
  const families = new Set([...asked].map(familyOf));
  return keys
    .filter((key) => families.has(familyOf(key)) && !asked.has(key))
    .sort(compareIds)
    .map((key, index) => {
      const likely = index < mostSuggestions ? nearestName(key, asked) : undefined;
      return warning('MOD-460', pointerTo('', kind, key), withSuggestion(say(text.neverAsked, { kind, key }), likely));
    });
}

function checkOwnBands({ cityBands = [], citySprites = [], images }: AssetPack): Problem[] {
  const isCovered = (industry: number, band: string) =>
    own(images, cityKey(industry, band)) ??
    citySprites.some(
      (each) => !each.states.length && (each.industry ?? industry) === industry && (each.band ?? band) === band,
    );
  const keys = industryLevels.names.flatMap((_, level) =>
    cityBands.filter(({ id }) => !isCovered(level + 1, id)).map(({ id }) => cityKey(level + 1, id)),
  );
  return keys.length === 0 ? [] : [warning('MOD-450', '/cityBands', say(text.bandsUncovered, { keys }))];
}

/**
 * Whether the game will ever use a pack's keys, and whether the pack has what it declares (MOD-500). `unitIds` are those
 * of the set that the pack is scoped to, and `named` the keys that sprite entries name.
 */
export function checkCoverage(pack: AssetPack, named: ReadonlySet<string>, unitIds?: readonly string[]): Problem[] {
  const registry = registeredKeys({ unitIds, cityBands: pack.cityBands ?? defaultCityBands });
  const inCityEntries = new Set(pack.citySprites?.map(({ asset }) => asset));
  const images = Object.keys(pack.images).filter((key) => !named.has(key) && !inCityEntries.has(key));
  return [
    ...checkAskedFor('images', images, registry),
    ...checkAskedFor('sounds', Object.keys(pack.sounds ?? {}), registry),
    ...checkOwnBands(pack),
  ];
}
