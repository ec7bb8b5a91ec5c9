import { wrap, type Remote } from 'comlink';
import type { AssetWork } from '#pipeline/assets/browser/asset-work.ts';
import { defaultScale, largestScale } from '#pipeline/assets/bundle-format.ts';
import '#pipeline/problem-transfer.ts';

function startedOnUse(): () => Remote<AssetWork> {
  let remote: Remote<AssetWork> | undefined;
  const start = () =>
    new Worker(new URL('../../../pipeline/assets/browser/asset.worker.ts', import.meta.url), { type: 'module' });
  return () => (remote ??= wrap<AssetWork>(start()));
}

/** For what the user is waiting to see: the open project's art, and pictures for the page. */
export const assetWorker = startedOnUse();

/** For bundling installed packages, which may take a while and must not hold up the other. */
export const bundlingWorker = startedOnUse();

/** The scale at which SVG is drawn for this screen (MOD-410). */
export const deviceScale = (): number => Math.min(largestScale, Math.max(defaultScale, Math.round(devicePixelRatio)));
