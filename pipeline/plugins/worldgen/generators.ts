import type { JsonObject } from '#schemas/json.ts';
import type { Provenance } from '#schemas/map.ts';
import type { PackageSource } from '../../check/source.ts';
import { canonicalJson } from '../../json/canonical.ts';
import { pluginsOfType, type NamedPlugin } from '../named-plugins.ts';
import type { MapSettings } from './settings.ts';

export interface GeneratorName {
  readonly package: string;
  readonly key: string;
}

export const stockGenerator: GeneratorName = { package: 'elc.worldgen', key: 'standard' };

export const sameGenerator = (a: GeneratorName, b: GeneratorName): boolean =>
  a.package === b.package && a.key === b.key;

export const generatorsIn = (source: PackageSource): NamedPlugin[] => pluginsOfType(source, 'mapGenerators');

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
