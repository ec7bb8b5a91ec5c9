import type { PackageSource } from '../check/source.ts';
import { canonicalJson } from '../json/canonical.ts';
import { bundleIndexName, bundleVersion, defaultScale, type BundleIndex } from './bundle-format.ts';
import { compile, type CompileOptions } from './compile.ts';
import { jobsIn, mapPack, planPacks } from './plan.ts';

/**
 * Makes a package's derived bundle (MOD-505). The index is written last, so a bundle that has one is whole. What cannot
 * be used is left out: the package check names it.
 */
export async function bundlePackage(source: PackageSource, options: CompileOptions): Promise<BundleIndex> {
  const { scale = defaultScale, tints = [] } = options;
  const plans = planPacks(source);
  const { pages, frames, sounds } = await compile(jobsIn(plans), ({ path }) => source.readBlob(path), options);
  const packs = plans.map((plan) =>
    mapPack(
      plan,
      ({ id }) => frames.get(id),
      ({ id }) => sounds.get(id),
    ),
  );
  const colours = tints.map(({ foreground, background }) => ({ foreground, background }));
  const index: BundleIndex = { bundleVersion, scale, pages, tints: colours, packs };
  await options.write(bundleIndexName, new TextEncoder().encode(canonicalJson(index)));
  return index;
}
