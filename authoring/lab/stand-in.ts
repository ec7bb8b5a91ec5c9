import { manifestOf, type Bytes } from '#pipeline/check/source.ts';
import type { Item } from '#schemas/manifest.ts';
import { rootOf, type Version } from '../diff/versions.ts';
import type { FindContent } from '../game/arrange.ts';
import type { Project } from '../project/project.ts';
import type { Session } from '../project/session.ts';

/** Finds content as `find` does, but for one item of a project, in whose place it gives another version. */
export function withStandIn(
  find: FindContent,
  { project, item }: { readonly project: Project; readonly item: Item },
  version: Version & { readonly session: Pick<Session, 'readBlob'> },
): FindContent {
  const blob = version.files.blobs.get(version.item.path);
  return async (id) => {
    const found = await find(id);
    if (!found || id !== manifestOf(project).id) return found;
    const { source } = found;
    if (!blob) return { source: { ...source, documents: new Map(source.documents).set(item.path, rootOf(version)) } };
    const readBlob = (path: string) =>
      path === item.path ? (version.session.readBlob(blob) as Promise<Bytes>) : source.readBlob(path);
    return { source: { ...source, blobs: new Map(source.blobs).set(item.path, blob), readBlob } };
  };
}
