import type { FindContent, FoundPackage } from '#authoring/game/arrange.ts';
import { manifestOf } from '#authoring/project/project.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import type { Bytes } from '#pipeline/check/source.ts';
import { pinOf } from '#pipeline/game/saved-game.ts';
import type { Workbench } from '../project/workbench.ts';

/** By package hash, so that a change at setup reads no package again. */
const opened = new Map<string, Promise<FoundPackage>>();
const mostKept = 12;

/** Finds each package in the version that is in use. The open project, as it stands now, stands in for its own id. */
export function contentOf(library: PackageLibrary, workbench?: Workbench): FindContent {
  const project = workbench && !workbench.certified ? workbench.project : undefined;
  return async (id) => {
    if (project && manifestOf(project).id === id) {
      return {
        source: {
          ...project,
          readBlob: (path) => workbench!.session.readBlob(project.blobs.get(path)!) as Promise<Bytes>,
        },
      };
    }
    const record = (await library.enabled()).find(({ manifest, fault }) => manifest.id === id && !fault);
    if (!record) return undefined;
    const { packageHash } = record;
    if (!opened.has(packageHash)) {
      if (opened.size >= mostKept) opened.clear();
      const opening = library
        .open(packageHash)
        .then((source) => ({ source, pin: record.source.kind === 'developer' ? undefined : pinOf(record) }));
      opened.set(packageHash, opening);
      opening.catch(() => opened.delete(packageHash));
    }
    return opened.get(packageHash);
  };
}
