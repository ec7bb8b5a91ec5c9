import { compareIds } from '#schemas/identifiers.ts';
import { inFile, type Problem } from '#schemas/problem.ts';
import type { BlobInfo, Bytes, PackageSource } from '../check/source.ts';
import { sha256Hex } from '../digest.ts';
import { isJsonPath, isTooHeavy, maxJsonWeight, parseJsonBytes } from '../json/parse.ts';
import { ProblemError } from '../problem-error.ts';
import { documentDigest, hashesFrom, type PackageHashes } from './hashes.ts';

/** A package as it was read from an archive or a folder, before its content is checked. Plain data. */
export interface PackageContents extends Omit<PackageSource, 'readBlob'> {
  /** The text of each JSON file that has a problem. Where its meaning is evident, `documents` has that too. */
  readonly unparsed: ReadonlyMap<string, string>;
  /** The errors of its names and its JSON. */
  readonly problems: readonly Problem[];
  /** Absent when there are problems, or when a sim item's file is missing. */
  readonly hashes: PackageHashes | undefined;
}

export interface OpenPackage extends PackageContents {
  /** The bytes of any file as they are stored, JSON included. */
  readBlob(path: string): Promise<Bytes>;
}

/** A package that is known to have its hashes. */
export type SoundPackage = OpenPackage & { readonly hashes: PackageHashes };

/** Broken text is kept so that an editor can show it, up to this many bytes for the whole package. */
const mostKeptText = 16 * 1024 * 1024;
/** Past this many, each further file reports only its first. */
const mostProblems = 5000;

const byPath = <Value>(map: ReadonlyMap<string, Value>) => new Map([...map].sort(([a], [b]) => compareIds(a, b)));

/** Parses and digests files in whatever order they arrive, and keeps no bytes. */
export class ContentsBuilder {
  readonly documents = new Map<string, unknown>();
  private readonly blobs = new Map<string, BlobInfo>();
  private readonly unparsed = new Map<string, string>();
  private readonly digests = new Map<string, string>();
  private weightLeft = maxJsonWeight;
  private textLeft = mostKeptText;

  constructor(readonly problems: Problem[] = []) {}

  addBlob(path: string, blob: BlobInfo): void {
    this.blobs.set(path, blob);
    this.digests.set(path, blob.hash);
  }

  async add(path: string, bytes: Bytes): Promise<void> {
    if (!isJsonPath(path)) return this.addBlob(path, { hash: await sha256Hex(bytes), size: bytes.length });
    const { value, problems, weight } = parseJsonBytes(bytes, this.weightLeft);
    if (problems.some(isTooHeavy)) throw new ProblemError(inFile(path, problems));
    this.weightLeft -= weight;
    if (value !== undefined) this.documents.set(path, value);
    if (problems.length === 0) return void this.digests.set(path, await documentDigest(value));
    this.problems.push(...inFile(path, this.problems.length < mostProblems ? problems : problems.slice(0, 1)));
    const isKept = bytes.length <= this.textLeft;
    this.unparsed.set(path, isKept ? new TextDecoder().decode(bytes) : '');
    if (isKept) this.textLeft -= bytes.length;
  }

  async finish(): Promise<PackageContents> {
    return {
      documents: byPath(this.documents),
      blobs: byPath(this.blobs),
      unparsed: byPath(this.unparsed),
      problems: this.problems.toSorted((a, b) => compareIds(a.file, b.file)),
      hashes: this.problems.length === 0 ? await hashesFrom(this.digests, this.documents) : undefined,
    };
  }
}
