import { nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { LibraryView } from '#pipeline/library/view.ts';
import { newestFirst } from '#pipeline/resolve/versions.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { WorkshopError } from '#workshop-client/client.ts';
import type { ItemSummary } from '#workshop-client/views.ts';
import { ModElement } from '../mod-manager/mod-element.ts';
import { closureFor, offersFor, pinnedVersions } from './catalogue.ts';
import { installOffers } from './getting.ts';
import { workshop } from './workshop-service.ts';

const text = messages('workshop.watch', {
  /** A notice. {names} is a list. */
  updated: 'Updated from the workshop: {names}. Games in progress keep the versions that they started with.',
  /** A notice. {names} is a list. */
  waiting: '{count, plural, one {{names} has a new version.} other {# subscriptions have new versions.}}',
  /** Button of those notices. */
  show: 'Show',
});

const leastInterval = 15 * 60_000;

/** Only a copy that came from this workshop is replaced unasked, and never one's own work or another source's. */
function isBehind(view: LibraryView, { id, version, mine }: ItemSummary): boolean {
  const newest = view.versions.get(id)?.[0];
  const isFromHere = newest?.source.kind === 'workshop' && newest.source.server === workshop.server;
  return isFromHere && mine?.subscription?.pinned === null && newestFirst(version, newest.manifest.version) < 0;
}

/** Keeps subscriptions up to date, when the page opens and when the player comes back to it (MOD-840). It shows nothing. */
@customElement('elc-subscription-watch')
export class SubscriptionWatch extends ModElement {
  #checkedAt = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('visibilitychange', this.#onReturn);
    this.#onReturn();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('visibilitychange', this.#onReturn);
  }

  readonly #onReturn = (): void => {
    if (document.hidden || !workshop.accountName || Date.now() - this.#checkedAt < leastInterval) return;
    this.#checkedAt = Date.now();
    // Nobody asked, so a workshop that is down is not reported here.
    void navigator.locks.request('elc-subscriptions', () =>
      this.#check().catch((thrown: unknown) => {
        if (!(thrown instanceof WorkshopError)) throw thrown;
      }),
    );
  };

  /** An update that would bring or change another package waits for the player's confirmation. */
  async #update({ id, version }: ItemSummary): Promise<boolean> {
    const [view, offers, pinned] = await Promise.all([this.library.view(), offersFor([id]), pinnedVersions()]);
    const release = offers.find(({ manifest }) => manifest.id === id && manifest.version === version);
    const closure = release?.isListed && closureFor(view, { id, packageHash: release.packageHash }, offers, pinned);
    if (!closure || 'facts' in closure || closure.length !== 1 || !(await installOffers(this, closure))) return false;
    await workshop.call('subscribe', { id, pinned: null });
    return true;
  }

  async #check(): Promise<void> {
    const [items, view] = await Promise.all([workshop.call('subscriptions', {}), this.library.view()]);
    const [updated, waiting] = [new Array<string>(), new Array<string>()];
    for (const item of items) {
      if (isBehind(view, item)) ((await this.#update(item)) ? updated : waiting).push(item.name);
      else if (item.mine?.subscription?.hasUpdate) waiting.push(item.name);
    }
    const action = { label: text.show, run: () => this.router.go(['workshop', 'subscriptions']) };
    const tell = (message: Message, names: string[]) =>
      names.length > 0 && this.notify({ kind: 'info', message: say(message, { names, count: names.length }), action });
    tell(text.updated, updated);
    tell(text.waiting, waiting);
  }

  override render() {
    return nothing;
  }
}
