import { isNormalEntry, shadowsOf, unitConditions } from '#engine/art/first-match.ts';
import { unitKey } from '#schemas/asset-keys.ts';
import { companionPath } from '#schemas/content-types.ts';
import { conform } from '#schemas/field-values.ts';
import { isObject, own, pointerTo, withChanges } from '#schemas/json.ts';
import type { Item } from '#schemas/manifest.ts';
import { spritesField, type SpriteEntry } from '#schemas/sprites.ts';
import { inOrder, withDocument, type Edit, type Project } from '../project/project.ts';

export const spritesPathOf = (set: Item): string => companionPath(set.path, 'sprites.json');

export const entriesOf = (project: Project, set: Item, unit: string): readonly SpriteEntry[] =>
  own(conform(spritesField, project.documents.get(spritesPathOf(set))), unit) ?? [];

/** Replaces a unit's sprite entries. `sprites.json` is there only while some unit has any. */
export function withEntries(project: Project, set: Item, unit: string, entries: readonly SpriteEntry[]): Project {
  const path = spritesPathOf(set);
  const change = { pointer: pointerTo('', unit), value: entries.length > 0 ? entries : undefined };
  const draft = withChanges(project.documents.get(path), [change]);
  return withDocument(project, path, isObject(draft) && Object.keys(draft).length === 0 ? undefined : draft);
}

/** The key that a unit names in place of its own, if it names one (MOD-330). */
export function artReferenceOf(project: Project, set: Item, unit: string): string | undefined {
  const key = entriesOf(project, set, unit).find(isNormalEntry)?.asset;
  return key === unitKey(unit) ? undefined : key;
}

/** Sets the picture of a unit's `normal` entry. A unit that then says only what the default does has no entries. */
export const setArtReference =
  (set: Item, unit: string, asset = unitKey(unit)): Edit =>
  (project) => {
    const entries = entriesOf(project, set, unit);
    const at = entries.findIndex(isNormalEntry);
    const next = entries.toSpliced(at < 0 ? entries.length : at, 1, { states: ['normal'], asset });
    return withEntries(project, set, unit, next.length === 1 && asset === unitKey(unit) ? [] : next);
  };

/** Adds an entry above any that would hide it, and the `normal` entry if there is none. One with these states is replaced. */
export function withStateEntry(project: Project, set: Item, unit: string, entry: SpriteEntry): Project {
  const present = entriesOf(project, set, unit);
  const normal: SpriteEntry = { states: ['normal'], asset: unitKey(unit) };
  const entries = present.some(isNormalEntry) ? present : [...present, normal];
  const at = shadowsOf([...entries, entry].map(unitConditions)).at(-1)!;
  const isSame = unitConditions(entries[at]!).length === unitConditions(entry).length;
  return withEntries(project, set, unit, entries.toSpliced(at, isSame ? 1 : 0, entry));
}

/**
 * Wraps the rename of a unit that shows a picture from outside the project, such as the stock one under its old id: its
 * `normal` entry then names that picture. Where the picture moves with the unit, no entry is left behind.
 */
export const keepingPicture = (set: Item, from: string, to: string, rename: Edit): Edit =>
  inOrder(
    (project) =>
      entriesOf(project, set, from).length > 0
        ? project
        : withEntries(project, set, from, [{ states: ['normal'], asset: unitKey(from) }]),
    rename,
    (project) => setArtReference(set, to, artReferenceOf(project, set, to))(project),
  );
