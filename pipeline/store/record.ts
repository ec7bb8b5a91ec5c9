import type { Manifest } from '#schemas/manifest.ts';
import type { PackageHashes } from '../package/hashes.ts';

/** Where a package came from. Updates and re-fetches go there and nowhere else. */
export type PackageOrigin =
  | { readonly kind: 'builtIn' }
  | { readonly kind: 'editor' }
  /** A watched folder. Such a package is uncertified, and no hashed context may accept it (MOD-145). */
  | { readonly kind: 'developer'; readonly name: string }
  | { readonly kind: 'file'; readonly name: string }
  /** A host's private package. Its address is a secret of that lobby, and is not kept. */
  | { readonly kind: 'lobby' }
  /** The catalogue of the workshop at `server`. */
  | { readonly kind: 'workshop'; readonly url: string; readonly server: string }
  /** `edition` is what the server called that version of the file, if anything. */
  | { readonly kind: 'url'; readonly url: string; readonly edition?: string };

/** What is known of a package without opening it (MOD-145). It is kept apart from the bytes, and outlives them. */
export interface PackageRecord extends PackageHashes {
  readonly manifest: Manifest;
  readonly source: PackageOrigin;
  /** Milliseconds since 1970; 0 for a built-in. */
  readonly installedAt: number;
  /** The size of its archive. */
  readonly size: number;
  /** The archive's modification time, in a store whose files the user can change. */
  readonly modified?: number;
  /** What was last found to be wrong with its bytes. */
  readonly fault?: 'missing' | 'damaged';
}

/** The form of `dist/content/index.json`, which pins the built-ins' hashes (MOD-060). */
export interface BuiltInIndex {
  readonly format: 1;
  readonly packages: readonly PackageRecord[];
}

export const builtInIndexName = 'index.json';
