import { conform } from '#schemas/field-values.ts';
import { manifestField, manifestPath, type Manifest } from '#schemas/manifest.ts';

export type Bytes = Uint8Array<ArrayBuffer>;

export interface BlobInfo {
  /** The SHA-256 of its bytes, in hex. */
  readonly hash: string;
  readonly size: number;
}

/** A package's files, wherever they are: in an archive, in a folder, or as a project's drafts. */
export interface PackageSource {
  /** Each JSON file's value, by path. They may be invalid. Work on them is remembered by identity: never mutate one. */
  readonly documents: ReadonlyMap<string, unknown>;
  /** Every other file. */
  readonly blobs: ReadonlyMap<string, BlobInfo>;
  /** The JSON files that are there but have no value. Whoever tried to parse them reports why. */
  readonly unparsed?: ReadonlyMap<string, unknown>;
  readBlob(path: string): Promise<Bytes>;
}

export const pathsOf = ({ documents, blobs, unparsed }: PackageSource): Set<string> =>
  new Set([...documents.keys(), ...blobs.keys(), ...(unparsed?.keys() ?? [])]);

/** A well-typed view of a package's manifest, valid or not. */
export const manifestOf = (source: Pick<PackageSource, 'documents'>): Manifest =>
  conform(manifestField, source.documents.get(manifestPath));
