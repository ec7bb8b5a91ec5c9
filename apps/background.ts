import type { ProjectShelf } from '#authoring/project/project-shelf.ts';
import type { Notice } from '#components/base/services.ts';
import { mirroring } from '#editors/keeping/keeping.ts';
import { developing } from '#editors/mod-manager/developing.ts';
import type { Shell } from '#editors/shell/shell.ts';
import { readStored } from '#editors/workshop/stored.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import { messages } from '#schemas/message.ts';

const text = messages('app.update', {
  /** A notice. */
  ready: 'A new version is ready. This page keeps working until you reload it.',
  /** Button of that notice. */
  reload: 'Reload',
  /** A notice. */
  unsaved: 'The page was not reloaded, because some of your work could not be saved. Export it first.',
});

interface Services {
  readonly library: PackageLibrary;
  readonly shelf: ProjectShelf;
  readonly shell: Shell;
  readonly notify: (notice: Notice) => void;
}

async function workOffline({ shelf, notify }: Services, pageScript: string): Promise<void> {
  const { serviceWorker } = navigator;
  void navigator.locks.request(`elc-page ${pageScript}`, { mode: 'shared' }, () => new Promise(() => undefined));
  async function reload(): Promise<void> {
    await shelf.flush();
    if (shelf.hasFailedSave) notify({ kind: 'error', message: text.unsaved });
    else location.reload();
  }
  async function offerReload(): Promise<void> {
    const newest = (await caches.keys()).findLast((name) => name.startsWith('elc-app-'));
    const isCurrent = await caches.match(pageScript, { cacheName: newest });
    if (!isCurrent) notify({ kind: 'info', message: text.ready, action: { label: text.reload, run: reload } });
  }
  serviceWorker.addEventListener('controllerchange', () => void offerReload());
  // With no network, or in a private window, the page works as it would without.
  const registration = await serviceWorker.register('/service-worker.js').catch(() => undefined);
  document.addEventListener(
    'visibilitychange',
    () => void (!document.hidden && registration?.update().catch(() => undefined)),
  );
}

/** Only for someone who has signed in to a workshop: a guest's browser calls none unasked. */
async function followSubscriptions({ shell }: Services): Promise<void> {
  if (readStored().sessions.length === 0) return;
  const { SubscriptionWatch } = await import('#editors/workshop/subscription-watch.ts');
  shell.renderRoot.append(Object.assign(new SubscriptionWatch(), { hidden: true }));
}

/** A cross-origin-isolated page needs more headers of the workshop that was chosen, and says so at once (MOD-125). */
async function checkContentOrigin({ notify }: Services): Promise<void> {
  const { server } = readStored();
  if (!crossOriginIsolated || !navigator.onLine || !server) return;
  const [{ originFault }, { WorkshopClient }] = await Promise.all([
    import('#pipeline/library/download.ts'),
    import('#workshop-client/client.ts'),
  ]);
  const fault = await originFault(new WorkshopClient(server).urlOf('service', {}));
  for (const { message } of fault?.problems ?? []) notify({ kind: 'error', message });
}

/** What goes on behind every screen: the mirror, developer mode, subscriptions and the offline copy. `pageScript` marks this version. */
export function startBackground(services: Services, pageScript: string): void {
  void mirroring.start(services.notify);
  developing.resume(services);
  void followSubscriptions(services);
  void checkContentOrigin(services);
  if ('serviceWorker' in navigator) void workOffline(services, pageScript);
}
