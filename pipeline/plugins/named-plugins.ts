import { itemsOf } from '#schemas/manifest.ts';
import { manifestOf, type PackageSource } from '../check/source.ts';
import type { PluginFile } from './module-cache.ts';

export interface NamedPlugin {
  readonly package: string;
  readonly key: string;
  readonly file: PluginFile;
}

/** The plugins of one type in a package, among those whose files are there. */
export function pluginsOfType(source: PackageSource, wanted: 'mapGenerators' | 'aiPlayers'): NamedPlugin[] {
  const manifest = manifestOf(source);
  return itemsOf(manifest).flatMap(({ type, key, path }) => {
    const hash = type === wanted && source.blobs.get(path)?.hash;
    return hash ? [{ package: manifest.id, key, file: { hash, read: () => source.readBlob(path) } }] : [];
  });
}
