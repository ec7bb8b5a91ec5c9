import { companionPath, type CompanionName, type ContentType } from '#schemas/content-types.ts';
import { companionFields, rootFields } from '#schemas/documents.ts';
import type { Field } from '#schemas/fields.ts';
import { itemsOf, manifestField, manifestPath, type Item, type Manifest } from '#schemas/manifest.ts';
import type { FileChecker, Reach } from './checker.ts';
import { companionCheckers, itemCheckers } from './checkers.ts';
import { manifestOf } from './source.ts';

const companionsByType: Readonly<Partial<Record<ContentType, readonly CompanionName[]>>> = {
  unitSets: ['encyclopedia.json', 'sprites.json', 'assets.json'],
  terrainSets: ['assets.json'],
  maps: ['assets.json'],
  scenarios: ['assets.json'],
};

/** An item's root file, or one of its companions. */
export interface Part {
  readonly item: Item;
  readonly path: string;
  readonly companion?: CompanionName;
}

export interface ReachedPart extends Part {
  readonly checker: FileChecker | undefined;
  readonly reaches: readonly Reach[];
}

type Paths = Pick<ReadonlySet<string>, 'has'>;

/** Each root file that the manifest names, followed by those of its companions that are among `paths`. */
export function partsOf(manifest: Pick<Manifest, 'content'>, paths: Paths): Part[] {
  const items = itemsOf(manifest);
  const roots = new Set(items.map(({ path }) => path));
  return items.flatMap((item) => [
    { item, path: item.path },
    ...(companionsByType[item.type] ?? [])
      .map((companion) => ({ item, path: companionPath(item.path, companion), companion }))
      .filter(({ path }) => paths.has(path) && !roots.has(path)),
  ]);
}

/** Each part with its checker and the files that it names. `documents` needs only the manifest and the parts. */
export function reachedParts(documents: ReadonlyMap<string, unknown>, paths: Paths): Promise<ReachedPart[]> {
  const reach = async (part: Part): Promise<ReachedPart> => {
    const checker = await (part.companion ? companionCheckers[part.companion] : itemCheckers[part.item.type])?.();
    const reaches = documents.has(part.path) ? checker?.reaches?.(documents.get(part.path), part.path) : undefined;
    return { ...part, checker, reaches: reaches ?? [] };
  };
  return Promise.all(partsOf(manifestOf({ documents }), paths).map(reach));
}

export const isNotice = (path: string): boolean => /^(readme|licen[cs]e)([ ._-][^/]*)?$/i.test(path);

/** Those of `paths` that belong to the package: the manifest, what it reaches, and README and LICENSE files. */
export function reachedPaths(parts: readonly ReachedPart[], paths: Iterable<string>): Set<string> {
  const named = new Set(parts.flatMap((part) => [part.path, ...part.reaches.map(({ path }) => path)]));
  return new Set([...paths].filter((path) => path === manifestPath || named.has(path) || isNotice(path)));
}

/** The description of each of a package's documents that has one, by path. */
export function fieldsByPath(documents: ReadonlyMap<string, unknown>): Map<string, Field> {
  const fields = new Map<string, Field>();
  for (const { item, path, companion } of partsOf(manifestOf({ documents }), documents)) {
    const field = companion ? companionFields[companion] : rootFields[item.type];
    if (field) fields.set(path, field);
  }
  return fields.set(manifestPath, manifestField);
}
