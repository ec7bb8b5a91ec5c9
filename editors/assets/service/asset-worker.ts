import { wrap, type Remote } from 'comlink';
import type { AssetWork } from '#pipeline/assets/browser/asset-work.ts';
import { defaultScale, largestScale } from '#pipeline/assets/bundle-format.ts';
import '#pipeline/problem-transfer.ts';
import { failure } from '#pipeline/problem-error.ts';
import { messages } from '#schemas/message.ts';

const text = messages('assetWorker', {
  /** A background script did not load. */
  noWorker: 'The part of the program that prepares art did not load. Check the connection, and reload the page.',
});

function start(): Remote<AssetWork> {
  const worker = new Worker(new URL('../../../pipeline/assets/browser/asset.worker.ts', import.meta.url), {
    type: 'module',
  });
  // The shell shows a rejection that nothing handles.
  worker.onerror = () => Promise.reject(failure('MOD-505', text.noWorker));
  return wrap<AssetWork>(worker);
}

function startedOnUse(): () => Remote<AssetWork> {
  let remote: Remote<AssetWork> | undefined;
  return () => (remote ??= start());
}

/** For what the user is waiting to see: the open project's art, and pictures for the page. */
export const assetWorker = startedOnUse();

/** For bundling installed packages, which may take a while and must not hold up the other. */
export const bundlingWorker = startedOnUse();

/** The scale at which SVG is drawn for this screen (MOD-410). */
export const deviceScale = (): number => Math.min(largestScale, Math.max(defaultScale, Math.round(devicePixelRatio)));
