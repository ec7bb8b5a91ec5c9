import { isMapDraft } from '#engine/map/game-map.ts';
import { partsOf } from '#pipeline/check/layout.ts';
import { manifestOf } from '#pipeline/check/source.ts';
import { companionNames, companionPath, folderOf, type CompanionName } from '#schemas/content-types.ts';
import { companionFields, rootFields } from '#schemas/documents.ts';
import { compareIds } from '#schemas/identifiers.ts';
import { sameJson, valueAt } from '#schemas/json.ts';
import { itemsOf, type Item } from '#schemas/manifest.ts';
import { isScenario } from '#schemas/scenario.ts';
import type { describeMapChanges, MapChanges } from '../map/diff.ts';
import { filesByItem } from '../project/items.ts';
import type { Project } from '../project/project.ts';
import type { Difference } from './differences.ts';
import { RecordChanges } from './record-changes.ts';

/** A project at any moment, or a package from anywhere. */
export type Files = Project;

/** One item as some files have it. */
export interface Version {
  readonly files: Files;
  readonly item: Item;
}

export const rootOf = ({ files, item }: Version): unknown => files.documents.get(item.path);

/** The item of `files` that is another version of this one: it has the same `guid`, or else the same key. */
export function counterpartIn(files: Files, version: Version): Version | undefined {
  const items = itemsOf(manifestOf(files)).filter(({ type }) => type === version.item.type);
  const guid = valueAt(rootOf(version), '/guid');
  const hasGuid = (item: Item) => guid !== undefined && valueAt(rootOf({ files, item }), '/guid') === guid;
  const item = items.find(hasGuid) ?? items.find(({ key }) => key === version.item.key);
  return item && { files, item };
}

export interface PartChanges {
  /** Absent for the root document. */
  readonly companion?: CompanionName;
  readonly differences: readonly Difference[];
}

/** A file that has no description to compare it by. Its path is from the item's folder. */
export interface FileChange {
  readonly kind: 'added' | 'removed' | 'changed';
  readonly path: string;
}

export interface ItemChanges {
  readonly parts: readonly PartChanges[];
  readonly files: readonly FileChange[];
  /** For two maps, whose tiles, cities and Regions are not among the `parts`. */
  readonly geography?: MapChanges & { readonly lines: ReturnType<typeof describeMapChanges> };
}

export const pathOfPart = (item: Item, companion?: CompanionName) =>
  companion ? companionPath(item.path, companion) : item.path;
export const fieldOfPart = (item: Item, companion?: CompanionName) =>
  companion ? companionFields[companion] : rootFields[item.type];

async function undescribedFiles(version: Version): Promise<Map<string, unknown>> {
  const { files, item } = version;
  const parts = partsOf(manifestOf(files), files.documents).filter((part) => part.item.key === item.key);
  const described = new Set(parts.filter(({ companion }) => fieldOfPart(item, companion)).map(({ path }) => path));
  const folder = folderOf(item.path);
  const paths = [...((await filesByItem(files)).get(item.key) ?? [])].filter((path) => !described.has(path));
  const nameOf = (path: string) => (path.startsWith(folder) ? path.slice(folder.length) : path);
  return new Map(paths.map((path) => [nameOf(path), files.blobs.get(path)?.hash ?? files.documents.get(path)]));
}

function withoutGeography(draft: unknown): unknown {
  if (!isMapDraft(draft)) return draft;
  const { layers, cities, regions, starts, ...rest } = draft;
  return isScenario(rest) ? { ...rest, seats: rest.seats.map(({ known, ...seat }) => seat) } : rest;
}

async function geographyChanges(before: unknown, after: unknown): Promise<Pick<ItemChanges, 'geography'>> {
  if (!isMapDraft(before) || !isMapDraft(after)) return {};
  const { compareMaps, describeMapChanges } = await import('../map/diff.ts');
  const changes = compareMaps(before, after);
  return { geography: { ...changes, lines: describeMapChanges(changes) } };
}

function partChanges(before: Version, after: Version): PartChanges[] {
  const present = [before, after].flatMap(({ files, item }) =>
    partsOf(manifestOf(files), files.documents).filter((part) => part.item.key === item.key),
  );
  const companions = [undefined, ...companionNames].filter((name) =>
    present.some(({ companion }) => companion === name),
  );
  const records = new RecordChanges(after.item, rootOf(before), rootOf(after));
  return companions.flatMap((companion) => {
    const field = fieldOfPart(after.item, companion);
    const [was, is] = [before, after].map(({ files, item }) =>
      withoutGeography(files.documents.get(pathOfPart(item, companion))),
    );
    const differences = field ? records.differencesBetween(field, was, is) : [];
    return differences.length > 0 ? [{ companion, differences }] : [];
  });
}

/** What has changed between two items of one type, their companions and their assets included. */
export async function changesBetween(before: Version, after: Version): Promise<ItemChanges> {
  const [was, is] = await Promise.all([undescribedFiles(before), undescribedFiles(after)]);
  const paths = [...new Set([...was.keys(), ...is.keys()])].sort(compareIds);
  const changed = paths.filter((path) => !sameJson(was.get(path), is.get(path)));
  return {
    ...(await geographyChanges(rootOf(before), rootOf(after))),
    parts: partChanges(before, after),
    files: changed.map((path) => ({ path, kind: !was.has(path) ? 'added' : is.has(path) ? 'changed' : 'removed' })),
  };
}

export const countOf = ({ parts, files, geography }: ItemChanges): number =>
  parts.reduce((count, { differences }) => count + differences.length, files.length + (geography?.lines.length ?? 0));
