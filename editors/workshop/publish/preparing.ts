import { wrap } from 'comlink';
import { changelogOf } from '#authoring/diff/changelog.ts';
import { packageOutline } from '#authoring/diff/packages.ts';
import { changesBetween, rootOf } from '#authoring/diff/versions.ts';
import { packageOf } from '#authoring/project/conversion.ts';
import { manifestOf } from '#authoring/project/project.ts';
import type { Arena } from '#engine/balance/margin.ts';
import { ProblemError } from '#pipeline/problem-error.ts';
import { sameJson } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { isError } from '#schemas/problem.ts';
import type { PublishForm } from '#workshop-client/forms.ts';
import { findItem, previousRelease } from '#workshop-client/precheck.ts';
import type { ItemPage, PublishedRelease } from '#workshop-client/views.ts';
import { balanceService } from '../../balance/balance-service.ts';
import { declareDependencies } from '../../project/package-actions.ts';
import type { ProjectElement } from '../../project/project-element.ts';
import { openRelease } from '../item/release-files.ts';
import { workshop } from '../workshop-service.ts';
import type { Examine } from './publish.worker.ts';

const text = messages('workshop.preparing', {
  /** Name of a checkpoint that is made before publishing. */
  checkpoint: 'Version {version}, for publishing',
  /** The changelog that is drafted for a package's first version. */
  first: 'First release.',
});

async function examine(file: Blob, signal: AbortSignal): ReturnType<Examine> {
  const worker = new Worker(new URL('./publish.worker.ts', import.meta.url), { type: 'module' });
  const ended = new Promise<never>((_resolve, reject) => {
    worker.onerror = (event) => reject(new Error(event.message));
    signal.addEventListener('abort', () => reject(signal.reason as Error));
  });
  return Promise.race([wrap<Examine>(worker)(file, workshop.server, workshop.token), ended]).finally(() =>
    worker.terminate(),
  );
}

async function draftChangelog(host: ProjectElement, previous: PublishedRelease, arena: Arena): Promise<string> {
  const earlier = await openRelease(host.workbenches, previous);
  if (!earlier) return '';
  const { pairs, manifest, ...outline } = packageOutline(earlier.project, host.project);
  const changed = pairs.map(async ([before, after]) => ({
    item: after.item,
    ...(await changesBetween(before, after)),
    balance:
      after.item.type === 'unitSets' ? await balanceService.changes(rootOf(before), rootOf(after), arena) : undefined,
  }));
  const told = manifest.filter(({ pointer }) => pointer !== '/version');
  return changelogOf({ ...outline, manifest: told, changed: await Promise.all(changed) }, host.t);
}

/** The listing as its owner left it, except where the manifest has changed since the last version. */
function listingOf(host: ProjectElement, item: ItemPage | undefined) {
  const [manifest, last] = [manifestOf(host.project), item?.versions[0]?.manifest];
  const kept = <Name extends keyof PublishForm & keyof ItemPage>(name: Name) =>
    item && sameJson(manifest[name], last?.[name]) ? item[name] : undefined;
  return {
    name: kept('name') ?? manifest.name,
    description: kept('description') ?? manifest.description,
    tags: kept('tags') ?? manifest.tags,
  };
}

/** Checkpoints and packs the project, checks it as the workshop will, and fills in the form. Throws a project's own errors. */
export async function prepare(host: ProjectElement, arena: Arena, signal: AbortSignal) {
  await declareDependencies(host);
  const errors = (await host.workbench.check()).filter(isError);
  if (errors.length > 0) throw new ProblemError(errors);
  const { session } = host.workbench;
  const { id, version } = manifestOf(host.project);
  session.checkpoint(say(text.checkpoint, { version }));
  const { file } = await host.library.pack(await packageOf(session));
  const [service, item, examined] = await Promise.all([
    workshop.call('service', {}, { signal }),
    findItem(workshop.client, id),
    examine(file, signal),
  ]);
  const previous = examined.problems.some(isError) ? undefined : previousRelease(item, version);
  const changelog = previous ? await draftChangelog(host, previous, arena) : item ? '' : host.t(text.first);
  return { ...examined, file, service, item, initial: { ...listingOf(host, item), changelog } };
}

export type Prepared = Awaited<ReturnType<typeof prepare>>;
