import { referenceTile, type AssetPack, type PackImage } from '#schemas/asset-pack.ts';
import { folderOf } from '#schemas/content-types.ts';
import { compareIds } from '#schemas/identifiers.ts';
import { pointerTo } from '#schemas/json.ts';
import type { BlobInfo } from '../check/source.ts';

export interface SourceFile extends BlobInfo {
  readonly path: string;
}

export type ReadFile = (file: SourceFile) => Promise<Uint8Array>;

/** Two jobs with one `id` give the same result, whatever their paths. */
export interface SoundJob {
  readonly id: string;
  readonly file: SourceFile;
}

export interface ImageJob extends SoundJob {
  readonly mask?: SourceFile;
  readonly size: number;
}

export type Keyed<T> = readonly (readonly [key: string, value: T])[];

export const sortedEntries = <T>(table: Readonly<Record<string, T>> = {}): Keyed<T> =>
  Object.entries(table).sort(([a], [b]) => compareIds(a, b));

/** Each file that a pack names, as written there. */
export function filesOf(pack: AssetPack): { readonly file: string; readonly pointer: string }[] {
  return (['images', 'sounds', 'names'] as const).flatMap((kind) =>
    sortedEntries<{ file: string; mask?: string }>(pack[kind]).flatMap(([key, entry]) =>
      (['file', 'mask'] as const).flatMap((part) => {
        const file = entry[part];
        return file ? [{ file, pointer: pointerTo('', kind, key, part) }] : [];
      }),
    ),
  );
}

/** The work that the `assets.json` at `path` asks for. A picture or sound whose file is absent is left out. */
export function jobsOf(pack: AssetPack, path: string, blobAt: (path: string) => BlobInfo | undefined) {
  const fileAt = (name: string | undefined): SourceFile | undefined => {
    const blob = name === undefined ? undefined : blobAt(folderOf(path) + name);
    return blob && { path: folderOf(path) + name, hash: blob.hash, size: blob.size };
  };
  const images: Keyed<ImageJob> = sortedEntries<PackImage>(pack.images).flatMap(([key, image]) => {
    const [file, mask, size] = [fileAt(image.file), fileAt(image.mask), Math.max(1, image.size ?? referenceTile)];
    return file ? [[key, { id: `${file.hash} ${mask?.hash ?? ''} ${size}`, file, mask, size }] as const] : [];
  });
  const sounds: Keyed<SoundJob> = sortedEntries(pack.sounds).flatMap(([key, sound]) => {
    const file = fileAt(sound.file);
    return file ? [[key, { id: file.hash, file }] as const] : [];
  });
  return { images, sounds };
}
