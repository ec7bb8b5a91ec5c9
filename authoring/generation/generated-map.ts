import { asDraft, isMapDraft, type ChunkedMap } from '#engine/map/game-map.ts';
import type { Item } from '#schemas/manifest.ts';
import type { Provenance } from '#schemas/map.ts';
import { newHead } from '../map/blank.ts';
import { dependOn, withItem } from '../project/items.ts';
import { manifestOf, withDocument, type Project } from '../project/project.ts';
import type { ItemName } from '../project/references.ts';

/** A generated map with what makes it again. From here on it is ordinary content (MOD-790). */
export type GeneratedMap = ChunkedMap & { readonly seatCount: number; readonly provenance: Provenance };

/** Puts a generated map in the place of a map's geography. Its name, identity and terrain set stay. */
export const replaceGeography =
  (path: string, made: GeneratedMap) =>
  (project: Project): Project => {
    const draft = project.documents.get(path);
    return isMapDraft(draft) ? withDocument(project, path, { ...draft, ...made }) : project;
  };

/** Adds a generated map as an item. It depends on its terrain set, but not on its generator. */
export const addGeneratedMap =
  (item: Item, name: string, made: GeneratedMap, terrain: ItemName & { readonly version: string }) =>
  (project: Project): Project => {
    const isOwn = terrain.package === manifestOf(project).id;
    const reference = { package: terrain.package, key: terrain.key, ...(!isOwn && { range: `^${terrain.version}` }) };
    const added = withItem(project, item, asDraft({ ...newHead(name, reference), ...made }), name);
    return dependOn({ id: terrain.package, version: terrain.version })(added);
  };
