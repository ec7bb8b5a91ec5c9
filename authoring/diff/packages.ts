import type { Arena } from '#engine/balance/margin.ts';
import { manifestOf } from '#pipeline/check/source.ts';
import { itemsOf, manifestField, manifestPath, type Item } from '#schemas/manifest.ts';
import { balanceChangesBetween, type BalanceChanges } from './balance-changes.ts';
import { differencesBetween, type Difference } from './differences.ts';
import {
  changesBetween,
  counterpartIn,
  countOf,
  rootOf,
  type Files,
  type ItemChanges,
  type Version,
} from './versions.ts';

export interface ChangedItem extends ItemChanges {
  readonly item: Item;
  /** For a unit set. */
  readonly balance?: BalanceChanges;
}

export interface PackageChanges {
  readonly manifest: readonly Difference[];
  readonly added: readonly Item[];
  readonly removed: readonly Item[];
  readonly changed: readonly ChangedItem[];
}

export const versionsIn = (files: Files): Version[] => itemsOf(manifestOf(files)).map((item) => ({ files, item }));

export async function compareItems(before: Version, after: Version, arena: Arena): Promise<ChangedItem> {
  const balance =
    after.item.type === 'unitSets' ? balanceChangesBetween(rootOf(before), rootOf(after), arena) : undefined;
  return { item: after.item, ...(await changesBetween(before, after)), balance };
}

/** Pairs items by `guid`, then by key. Where one of a type is left on each side, those two are compared as well. */
export function packageOutline(before: Files, after: Files) {
  const gone = new Map(versionsIn(before).map((version) => [version.item.key, version]));
  const pairs: [Version, Version][] = [];
  const unpaired = versionsIn(after).filter((version) => {
    const earlier = counterpartIn(before, version);
    return !(earlier && gone.delete(earlier.item.key) && pairs.push([earlier, version]));
  });
  const added = unpaired.filter((version) => {
    const isAlike = ({ item }: Version) => item.type === version.item.type && item.type !== 'localizations';
    const [earlier, ...others] = [...gone.values()].filter(isAlike);
    if (!earlier || others.length > 0 || unpaired.filter(isAlike).length > 1) return true;
    pairs.push([earlier, version]);
    return !gone.delete(earlier.item.key);
  });
  const manifest = differencesBetween(
    manifestField,
    before.documents.get(manifestPath),
    after.documents.get(manifestPath),
  );
  return {
    manifest: manifest.filter(({ pointer }) => !pointer.startsWith('/content/')),
    added: added.map(({ item }) => item),
    removed: [...gone.values()].map(({ item }) => item),
    pairs,
  };
}

export async function comparePackages(before: Files, after: Files, arena: Arena): Promise<PackageChanges> {
  const { pairs, ...outline } = packageOutline(before, after);
  const compared = await Promise.all(pairs.map(([earlier, later]) => compareItems(earlier, later, arena)));
  return { ...outline, changed: compared.filter((changes) => countOf(changes) > 0) };
}
