import type { ContentType } from '#schemas/content-types.ts';
import type { Item } from '#schemas/manifest.ts';
import type { Problem } from '#schemas/problem.ts';
import type { BlobInfo, Bytes } from './source.ts';

/** A file that a document names. */
export interface Reach {
  /** From the package's root. */
  readonly path: string;
  /** Where the document names it. Without a pointer, the file belongs to the item only if it happens to be there. */
  readonly pointer?: string;
}

/** An item that a document names, in its own package or in another. */
export interface ItemReference {
  readonly type: ContentType;
  readonly package: string;
  readonly key: string;
  readonly range?: string;
}

/**
 * What a checker may read. Its result is kept until something that it read through here changes, so it must read
 * nothing else.
 */
export interface CheckContext {
  /** The item that the file belongs to. For a companion, `item.path` is the root file beside it. */
  readonly item: Item;
  /** The file being checked. */
  readonly path: string;
  readonly packageId: string;
  /** A JSON file of this package, perhaps invalid; undefined when it is absent or could not be parsed. */
  document(path: string): unknown;
  /** Undefined when absent. A reached file that is absent has been reported already. */
  blob(path: string): BlobInfo | undefined;
  bytes(path: string): Promise<Bytes>;
  /** This package's items of one type. */
  items(type: ContentType): readonly Item[];
  /** The root document of an item of this package, a built-in or an installed one; undefined when it is not at hand. */
  find(reference: ItemReference): Promise<unknown>;
}

/** Checks one kind of file. `document` is its draft, of any shape; it is undefined for a file that is not JSON. */
export interface FileChecker {
  /** The further files that it brings into the package. Only these are packed, and each one missing is reported. */
  reaches?(document: unknown, path: string): readonly Reach[];
  /** The items that it names. Each is reported if it does not exist, or if its package is not a dependency. */
  references?(document: unknown): readonly (ItemReference & { readonly pointer: string })[];
  /** A problem with no `file` is placed in the file being checked. */
  check(document: unknown, context: CheckContext): readonly Problem[] | Promise<readonly Problem[]>;
}
