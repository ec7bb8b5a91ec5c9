import type { JsonObject } from '#schemas/json.ts';
import { itemsOf } from '#schemas/manifest.ts';
import type { Provenance } from '#schemas/map.ts';
import { manifestOf, type PackageSource } from '../../check/source.ts';
import { canonicalJson } from '../../json/canonical.ts';
import type { PluginFile } from '../module-cache.ts';
import type { MapSettings } from './settings.ts';

export interface GeneratorName {
  readonly package: string;
  readonly key: string;
}

export const stockGenerator: GeneratorName = { package: 'elc.worldgen', key: 'standard' };

export const sameGenerator = (a: GeneratorName, b: GeneratorName): boolean =>
  a.package === b.package && a.key === b.key;

/** The generators of a package whose files are there. */
export function generatorsIn(source: PackageSource): (GeneratorName & { readonly file: PluginFile })[] {
  const manifest = manifestOf(source);
  return itemsOf(manifest).flatMap(({ type, key, path }) => {
    const hash = type === 'mapGenerators' && source.blobs.get(path)?.hash;
    return hash ? [{ package: manifest.id, key, file: { hash, read: () => source.readBlob(path) } }] : [];
  });
}

/** What makes a map again (AR-400). `options` are all of them, as the generator was given them. */
export function provenanceOf(
  generator: Provenance['generator'],
  settings: MapSettings,
  options: JsonObject,
): Provenance {
  const { seed, width, height, topology, seatCount, parameters } = settings;
  const { package: id, key, version, simHash } = generator;
  return {
    generator: { package: id, key, version, simHash },
    ...{ seed: String(BigInt(seed)), width, height, topology, seatCount, parameters, options: canonicalJson(options) },
  };
}
