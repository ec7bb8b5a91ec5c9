import { failure } from '#pipeline/problem-error.ts';
import { messages, say } from '#schemas/message.ts';
import type { PublishedRelease } from '#workshop-client/views.ts';
import type { Workbench } from '../../project/workbench.ts';
import type { Workbenches } from '../../project/workbenches.ts';
import { fetchPackage, transfers } from '../../mod-manager/transfers.ts';
import { offerOf } from '../catalogue.ts';

const text = messages('workshop.releaseFile', {
  /** Shown with a progress bar. */
  fetching: 'Fetching {name} {version}',
  /** A download is not what the workshop promised. */
  mismatch: 'The download has the hash {actual}, but {expected} was advertised.',
});

/** A published version's archive, with progress. Undefined if the user cancels. */
export async function fileOfRelease(release: PublishedRelease): Promise<File | undefined> {
  const { id, name, version } = release.manifest;
  const fetched = await transfers.run(say(text.fetching, { name, version }), (reporter) =>
    fetchPackage(offerOf(release).source.url, reporter),
  );
  return fetched && new File([fetched.file], `${id}-${version}.elcmod`);
}

/** Opens a published version for review, held to its hash and without installing it. Undefined if the user cancels. */
export async function openRelease(workbenches: Workbenches, release: PublishedRelease): Promise<Workbench | undefined> {
  const expected = release.packageHash;
  const atHand = await workbenches.open(['review', expected]).catch(() => undefined);
  if (atHand) return atHand;
  const file = await fileOfRelease(release);
  const opened = file && (await workbenches.reviewFile(file));
  if (opened && opened.path[1] !== expected)
    throw failure('MOD-145', say(text.mismatch, { actual: opened.path[1], expected }));
  return opened;
}
