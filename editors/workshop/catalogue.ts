import type { Request } from '#pipeline/library/arrange.ts';
import { releasesToFetch } from '#pipeline/library/closure.ts';
import type { Release } from '#pipeline/library/updates.ts';
import type { LibraryView } from '#pipeline/library/view.ts';
import type { Impasse } from '#pipeline/resolve/explain.ts';
import { isPrerelease, newestFirst } from '#pipeline/resolve/versions.ts';
import { WorkshopClient } from '#workshop-client/client.ts';
import type { PublishedRelease } from '#workshop-client/views.ts';
import { workshop } from './workshop-service.ts';

/** A published version, in the form that the library installs. */
export type Offer = PublishedRelease & Release;

export function offerOf(release: PublishedRelease, client = workshop.client): Offer {
  const { id, version } = release.manifest;
  const url = client.urlOf('packageFile', { id, version });
  return { ...release, source: { kind: 'workshop', server: client.server, url } };
}

/** Every version of some packages, and of all that they may need. */
export async function offersFor(ids: readonly string[], server = workshop.server): Promise<Offer[]> {
  const client = new WorkshopClient(server);
  return (await client.call('releases', { ids })).map((release) => offerOf(release, client));
}

/** The version that each pinned subscription stays on, by package id. */
export async function pinnedVersions(server = workshop.server): Promise<Map<string, string>> {
  const items = workshop.accountName && server === workshop.server ? await workshop.call('subscriptions', {}) : [];
  return new Map(items.flatMap(({ id, mine }) => (mine?.subscription?.pinned ? [[id, mine.subscription.pinned]] : [])));
}

/** What to fetch for a request. Other packages keep to their pins, and a delisted version is the last resort. */
export function closureFor(
  view: LibraryView,
  request: Request,
  offers: readonly Offer[],
  pinned: ReadonlyMap<string, string>,
): Offer[] | Impasse {
  const allowed = offers.filter(
    ({ manifest: { id, version } }) => id === request.id || (pinned.get(id) ?? version) === version,
  );
  const isUsual = ({ isListed, packageHash }: Offer) => isListed || packageHash === request.packageHash;
  const usual = releasesToFetch(view, request, allowed.filter(isUsual));
  return 'facts' in usual ? releasesToFetch(view, request, allowed) : usual;
}

/** What the Mod Manager's check for updates gets from a workshop: a package's releases, and what the newest needs. */
export async function updatesInWorkshop(view: LibraryView, server: string, id: string): Promise<Release[]> {
  const [offers, pinned] = await Promise.all([offersFor([id], server), pinnedVersions(server)]);
  if (pinned.has(id)) return [];
  const own = offers
    .filter(({ manifest, isListed }) => manifest.id === id && isListed && !isPrerelease(manifest.version))
    .sort((a, b) => newestFirst(a.manifest.version, b.manifest.version));
  const needs = own[0] ? closureFor(view, { id, packageHash: own[0].packageHash }, offers, pinned) : [];
  return 'facts' in needs ? own : [...own, ...needs];
}
