import coerce from 'semver/functions/coerce.js';
import parseVersion from 'semver/functions/parse.js';
import satisfies from 'semver/functions/satisfies.js';
import isSubset from 'semver/ranges/subset.js';
import validRange from 'semver/ranges/valid.js';
import parseLicense from 'spdx-expression-parse';
import { checkShape } from '#engine/shape.ts';
import { withSuggestion } from '#engine/suggest.ts';
import { contentTypeFacts } from '#schemas/content-types.ts';
import { conform } from '#schemas/field-values.ts';
import { idFrom, idPattern } from '#schemas/identifiers.ts';
import { isObject, own, pointerTo, valueAt } from '#schemas/json.ts';
import { engineApiVersion, itemsOf, manifestField, relations, type Item, type Manifest } from '#schemas/manifest.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';
import { isJsonPath } from '../json/parse.ts';
import { pathMistake } from './paths.ts';

const text = messages('manifestRules', {
  /** A package's version is malformed. */
  version: 'The version “{value}” is not a SemVer version: three numbers, as in 1.2.0.',
  /** A range of versions is malformed. */
  range: '“{value}” is not a SemVer range of versions, such as ^1.0.0 or >=1.2.0 <2.0.0.',
  /** A package was made for another version of the game. */
  engine: 'This package needs engine API {value}, but this engine is {engine}.',
  /** A package was made by a later version of the tools. */
  newerFormat: 'This package has format version {value}, which is newer than this program reads. Update the program.',
  /** A package's licence is malformed. */
  license: '“{value}” is not an SPDX licence expression. Use an id such as MIT, CC-BY-4.0 or LicenseRef-my-terms.',
  /** A language tag is malformed. */
  locale: '“{value}” is not a canonical BCP 47 language tag, such as fr or pt-BR.',
  /** A package's home page is malformed. */
  homepage: 'The home page must be an address that starts with https:// or http://.',
  /** A package lists itself among its dependencies. */
  selfDependency: 'A package cannot depend on itself, or conflict with itself.',
  /** A package is both needed and optional, or both needed and ruled out. */
  contradiction: 'This contradicts the dependency on {id}. Remove one of the two.',
  /** An item's key is malformed. {expected} describes the form. */
  key: 'The key “{value}” must be {expected}.',
  /** Two items have the same key. */
  sameKey: 'The key “{value}” is already used under {type}. Keys are unique across a package, whatever their case.',
  /** Two items name the same file. */
  sameFile: '“{value}” is already the file of the item “{key}”.',
  /** An item's file is of the wrong kind. {extension} is like .json. */
  extension: 'The file of this item must end in {extension}, but is “{value}”.',
  /** Button of a one-click repair. */
  change: 'Change to “{name}”',
});

function wrongValue(rule: string, pointer: string, message: Message, better?: string): Problem {
  if (!better) return error(rule, pointer, message);
  const fix = { label: say(text.change, { name: better }), changes: [{ pointer, value: better }] };
  return error(rule, pointer, withSuggestion(message, better), { fix });
}

function succeeds<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

/** Strict SemVer: the library alone would also take a leading v or space. */
const isVersion = (value: string): boolean => /^\d\S*$/.test(value) && parseVersion(value) !== null;

const isLicense = (value: string) => succeeds(() => parseLicense(value)) !== undefined;
const canonicalLocale = (tag: string) => succeeds(() => Intl.getCanonicalLocales(tag.replaceAll('_', '-'))[0]);

function* checkMetadata(manifest: Manifest): Generator<Problem> {
  const { version, engineApi, license, baseLocale, homepage } = manifest;
  if (!isVersion(version))
    yield wrongValue('MOD-030', '/version', say(text.version, { value: version }), coerce(version)?.version);
  if (validRange(engineApi) === null) yield error('MOD-030', '/engineApi', say(text.range, { value: engineApi }));
  else if (!satisfies(engineApiVersion, engineApi))
    yield error('MOD-030', '/engineApi', say(text.engine, { value: engineApi, engine: engineApiVersion }));
  if (!isLicense(license)) {
    const stem = license.trim().replaceAll(' ', '-');
    const better = [stem, stem.toUpperCase(), `${stem.toUpperCase()}-1.0`, `${stem.toUpperCase()}-4.0`].find(isLicense);
    yield wrongValue('MOD-030', '/license', say(text.license, { value: license }), better);
  }
  if (baseLocale !== undefined && canonicalLocale(baseLocale) !== baseLocale)
    yield wrongValue('MOD-030', '/baseLocale', say(text.locale, { value: baseLocale }), canonicalLocale(baseLocale));
  if (homepage && !(/^https?:\/\//i.test(homepage) && URL.canParse(homepage)))
    yield error('MOD-030', '/homepage', text.homepage);
}

function* checkRelations(manifest: Manifest): Generator<Problem> {
  for (const relation of relations) {
    const ranges = manifest[relation] ?? {};
    for (const id of Object.keys(ranges).sort()) {
      const [value, pointer] = [ranges[id]!, pointerTo('', relation, id)];
      const needed = relation === 'dependencies' ? undefined : own(manifest.dependencies, id);
      if (id === manifest.id) yield error('MOD-050', pointer, text.selfDependency);
      else if (validRange(value) === null) yield error('MOD-050', pointer, say(text.range, { value }));
      else if (needed !== undefined && (relation !== 'conflicts' || succeeds(() => isSubset(needed, value))))
        yield error('MOD-050', pointer, say(text.contradiction, { id }));
    }
  }
}

export const itemPointer = ({ type, key }: Item): string => pointerTo('/content', type, key);

function keyMistake({ type, key }: Item): Message | undefined {
  if (type === 'localizations') {
    const tag = canonicalLocale(key);
    return tag === key ? undefined : withSuggestion(say(text.locale, { value: key }), tag);
  }
  if (idPattern.regex.test(key)) return undefined;
  return withSuggestion(say(text.key, { value: key, expected: idPattern.expected }), idFrom(key));
}

function* checkItems(items: readonly Item[]): Generator<Problem> {
  const [byKey, byPath] = [new Map<string, Item>(), new Map<string, Item>()];
  for (const item of items) {
    const { key, path } = item;
    const [pointer, sameKey, sameFile] = [itemPointer(item), byKey.get(key.toLowerCase()), byPath.get(path)];
    const badKey = sameKey ? say(text.sameKey, { value: key, type: sameKey.type }) : keyMistake(item);
    if (badKey) yield error('MOD-120', pointer, badKey);
    const badPath = pathMistake(path);
    const tidied = path
      .normalize()
      .replaceAll('\\', '/')
      .replace(/^\.?\//, '');
    const extension = isJsonPath(contentTypeFacts[item.type].path) ? '.json' : '.wasm';
    if (badPath) yield wrongValue('MOD-120', pointer, badPath, pathMistake(tidied) ? undefined : tidied);
    else if (!path.toLowerCase().endsWith(extension))
      yield error('MOD-040', pointer, say(text.extension, { value: path, extension }));
    else if (sameFile && extension === '.json')
      yield error('MOD-040', pointer, say(text.sameFile, { value: path, key: sameFile.key }));
    byKey.set(key.toLowerCase(), item);
    byPath.set(path, item);
  }
}

function checkAfresh(draft: unknown): Problem[] {
  const formatVersion = valueAt(draft, '/formatVersion');
  if (typeof formatVersion === 'number' && formatVersion > manifestField.members.formatVersion.max)
    return [error('MOD-030', '/formatVersion', say(text.newerFormat, { value: formatVersion }))];
  const shape = checkShape(manifestField, draft);
  if (!isObject(draft)) return shape;
  const manifest = conform(manifestField, draft);
  const rules = [...checkMetadata(manifest), ...checkRelations(manifest), ...checkItems(itemsOf(manifest))];
  const reported = new Set(shape.map(({ pointer }) => pointer));
  return [...shape, ...rules.filter(({ pointer }) => !reported.has(pointer))];
}

const checked = new WeakMap<object, readonly Problem[]>();

/** Every problem that a manifest has on its own, without the files that it names. */
export function checkManifest(draft: unknown): readonly Problem[] {
  if (!isObject(draft)) return checkAfresh(draft);
  if (!checked.has(draft)) checked.set(draft, checkAfresh(draft));
  return checked.get(draft)!;
}
