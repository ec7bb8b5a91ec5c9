import { companionNames, companionPath, sourceTextPath } from '#schemas/content-types.ts';
import { companionFields, rootFields } from '#schemas/documents.ts';
import { conform } from '#schemas/field-values.ts';
import type { ReferenceTarget } from '#schemas/fields.ts';
import { isList, isObject, pointerTo, valueAt } from '#schemas/json.ts';
import type { Item } from '#schemas/manifest.ts';
import { scenarioMembers, type ScenarioUnit } from '#schemas/scenario.ts';
import { inUnitArt } from '../assets/art-references.ts';
import { keeping } from '../scenario/layer.ts';
import { itemsIn, manifestOf, withDocument, withDocumentChanges, type Project } from './project.ts';
import { rewriteReferences } from './rewrite-references.ts';

/** Something that other parts of a project can name: a unit of a unit set, say. */
export interface Referent {
  readonly target: ReferenceTarget;
  readonly item: Item;
  readonly id: string;
}

/** Points one kind of use at the id `to`, or removes those uses when `to` is undefined. */
export type ReferenceHolder = (project: Project, referent: Referent, to: string | undefined) => Project;

const inOwnDocuments: ReferenceHolder = (project, referent, to) => {
  const { type, path } = referent.item;
  const companions = companionNames.map((name) => [companionPath(path, name), companionFields[name]] as const);
  return [[path, rootFields[type]] as const, ...companions].reduce((state, [file, field]) => {
    const draft = state.documents.get(file);
    return draft === undefined ? state : withDocument(state, file, rewriteReferences(field, draft, referent, to));
  }, project);
};

/** Changes the string keys of the project's own translations. A key that becomes undefined is removed. */
export function rewriteStringKeys(project: Project, rewrite: (key: string) => string | undefined): Project {
  const catalogues = itemsIn(project).filter((item) => item.type === 'localizations');
  const paths = catalogues.flatMap(({ path }) => [path, sourceTextPath(path)]);
  return paths.reduce((state, path) => {
    const draft = state.documents.get(path);
    if (!isObject(draft) || Object.keys(draft).every((key) => rewrite(key) === key)) return state;
    const entries = Object.entries(draft).map(([key, value]) => [rewrite(key), value] as const);
    return withDocument(state, path, Object.fromEntries(entries.filter(([key]) => key !== undefined)));
  }, project);
}

/** The list that a referent's text lies under in a string key, as in `units.rifles.name`. */
const listNames: Partial<Record<ReferenceTarget, string>> = {
  unit: 'units',
  terrain: 'terrains',
  mix: 'mixes',
  doctrine: 'doctrines',
  template: 'templates',
};

/** What the records of a document's list are, where other things can name them. */
export const targetOfList = (member: string) =>
  (Object.keys(listNames) as ReferenceTarget[]).find((target) => listNames[target] === member);

const inTranslations: ReferenceHolder = (project, { target, item, id }, to) => {
  const scope = `${manifestOf(project).id}:${item.key}:`;
  const prefixes = [`${scope}${listNames[target]}.`, ...(target === 'unit' ? [`${scope}encyclopedia.`] : [])];
  return rewriteStringKeys(project, (key) => {
    const prefix = prefixes.find((each) => key.startsWith(`${each}${id}.`));
    return prefix === undefined ? key : to && prefix + to + key.slice(prefix.length + id.length);
  });
};

/** A map cannot lose a terrain without another in its place, so a removal leaves it for the map editor to ask about. */
const inPalettes: ReferenceHolder = (project, { target, item, id }, to) => {
  if (target !== 'terrain' || to === undefined) return project;
  const users = itemsNaming(project, (each) => each.package === manifestOf(project).id && each.key === item.key);
  return users.reduce((state, { path }) => {
    const palette = valueAt(state.documents.get(path), '/palette');
    if (!isList(palette) || !palette.includes(id)) return state;
    // An entry that a deleted terrain left behind may have the new id: the two change places.
    const value = palette.map((each) => (each === id ? to : each === to ? id : each));
    return withDocumentChanges(state, path, [{ pointer: '/palette', value }]);
  }, project);
};

/** The units that a scenario places go with their kind, and so does their cargo. */
const inPlacedUnits: ReferenceHolder = (project, { target, item, id }, to) => {
  if (target !== 'unit') return project;
  const users = itemsNaming(project, (each) => each.package === manifestOf(project).id && each.key === item.key);
  return users.reduce((state, { path }) => {
    const units = conform(scenarioMembers.units, valueAt(state.documents.get(path), '/units'));
    if (!units.some(({ type }) => type === id)) return state;
    const renamed = (unit: ScenarioUnit) => (unit.type === id ? { ...unit, type: to } : unit);
    const value = to === undefined ? keeping(units, ({ type }) => type !== id) : units.map(renamed);
    return withDocumentChanges(state, path, [{ pointer: '/units', value }]);
  }, project);
};

const holders: readonly ReferenceHolder[] = [inOwnDocuments, inUnitArt, inTranslations, inPalettes, inPlacedUnits];

/** Points every use in the project at `to`, or removes every use. The referent's own record is the caller's to change. */
export function redirectReferences(project: Project, referent: Referent, to: string | undefined): Project {
  return holders.reduce((state, holder) => holder(state, referent, to), project);
}

/** The paths of the files that name the referent. */
export function filesUsing(project: Project, referent: Referent): string[] {
  const { documents } = redirectReferences(project, referent, `${referent.id}_`);
  return [...project.documents].filter(([path, draft]) => documents.get(path) !== draft).map(([path]) => path);
}

/** How one document names an item. It may have more members, such as a range of versions. */
export interface ItemName {
  readonly package: string;
  readonly key: string;
}

const isItemName = (value: unknown): value is ItemName =>
  isObject(value) && typeof value.package === 'string' && typeof value.key === 'string';

/** Rewrites each member of a root document that names an item. `rewrite` returns its argument to leave one alone. */
export function rewriteItemReferences(project: Project, rewrite: (reference: ItemName) => ItemName): Project {
  return itemsIn(project).reduce((state, { path }) => {
    const draft = state.documents.get(path);
    const members = isObject(draft) ? Object.entries(draft) : [];
    const changes = members.flatMap(([name, value]) =>
      isItemName(value) ? [{ pointer: pointerTo('', name), value: rewrite(value) }] : [],
    );
    return withDocumentChanges(state, path, changes);
  }, project);
}

/** The items whose root documents name an item that `matches`. */
export function itemsNaming(project: Project, matches: (reference: ItemName) => boolean): Item[] {
  const marked = rewriteItemReferences(project, (each) => (matches(each) ? { ...each } : each));
  return itemsIn(project).filter(({ path }) => marked.documents.get(path) !== project.documents.get(path));
}
