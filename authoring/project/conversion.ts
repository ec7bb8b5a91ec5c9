import { manifestOf, type Bytes, type PackageSource } from '#pipeline/check/source.ts';
import type { OpenPackage } from '#pipeline/package/contents.ts';
import { itemsOf } from '#schemas/manifest.ts';
import { draftCodecs } from './draft-codecs.ts';
import { itemsIn, type BlobRef, type Project } from './project.ts';
import { blobRefOf } from './session.ts';

/** A project, and the way to the bytes that it names. A `Session` is one. */
export interface Draft {
  readonly project: Project;
  readBlob(blob: Pick<BlobRef, 'hash'>): Promise<Uint8Array>;
}

/** Opens a package for editing. Its bytes are read only when asked for. */
export async function draftOf(source: OpenPackage): Promise<Draft> {
  const documents = new Map(source.documents);
  const blobs = new Map([...source.blobs].map(([path, { hash, size }]) => [path, { hash, size }]));
  const paths = new Map([...blobs].map(([path, { hash }]) => [hash, path]));
  for (const { type, path } of itemsOf(manifestOf(source))) {
    const read = documents.has(path) ? await (await draftCodecs[type]?.())?.read(source, path) : undefined;
    if (!read) continue;
    documents.set(path, read.draft);
    for (const absorbed of read.absorbed) blobs.delete(absorbed);
  }
  const project = { documents, blobs, unparsed: source.unparsed };
  return { project, readBlob: ({ hash }) => source.readBlob(paths.get(hash)!) };
}

/** The bytes of every file of a project that is not JSON, by hash. */
export async function blobsOf(project: Project, from: Pick<Draft, 'readBlob'>): Promise<Map<string, Uint8Array>> {
  const bytes = new Map<string, Uint8Array>();
  for (const blob of project.blobs.values()) bytes.set(blob.hash, await from.readBlob(blob));
  return bytes;
}

/** A draft as the files of a package. Text that does not parse is left out: its file is the last draft that did. */
export async function packageOf(draft: Draft): Promise<PackageSource> {
  const { project } = draft;
  const documents = new Map(project.documents);
  const blobs = new Map(project.blobs);
  const written = new Map<string, Bytes>();
  for (const { type, path } of itemsIn(project)) {
    const files = await (await draftCodecs[type]?.())?.write(documents.get(path), path);
    for (const [file, content] of files ?? []) {
      if (content instanceof Uint8Array) {
        written.set(file, content as Bytes);
        blobs.set(file, await blobRefOf(content));
      } else documents.set(file, content);
    }
  }
  return {
    documents,
    blobs,
    readBlob: async (path) => written.get(path) ?? ((await draft.readBlob(blobs.get(path)!)) as Bytes),
  };
}
