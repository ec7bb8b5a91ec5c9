import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { Bell, Download } from 'lucide';
import { icon } from '#components/base/icon.ts';
import { messages } from '#schemas/message.ts';
import { isDownloadable } from '#workshop-client/catalogue-check.ts';
import type { ItemSummary, Subscription } from '#workshop-client/views.ts';
import { requireAccount } from '../account/sign-in.ts';
import { obtain, subscribe } from '../getting.ts';
import { WorkshopElement, workshopStyles } from '../workshop-element.ts';
import { workshop } from '../workshop-service.ts';

const text = messages('workshop.get', {
  /** Button that installs an item and follows its updates. */
  subscribe: 'Subscribe',
  /** Button that installs one version, with no subscription. */
  install: 'Install {version}',
  /** Button that installs a newer version. */
  update: 'Update to {version}',
  /** Button that dismisses the notice of a newer version. */
  seen: 'Mark as seen',
  /** Label of the list that says how a subscription is updated. */
  updates: 'Updates of {name}',
  /** A choice in that list. */
  automatic: 'Update automatically',
  /** A choice in that list. */
  stay: 'Stay on {version}',
  /** Button. */
  unsubscribe: 'Unsubscribe',
  /** Tooltip of that button. */
  unsubscribeHelp: 'It stays installed until you uninstall it in the Mod Manager.',
});

/** Installs an item, or subscribes to it, with automatic updates or pinned (MOD-840). */
@customElement('elc-get-controls')
export class GetControls extends WorkshopElement {
  static override styles = workshopStyles;

  @property({ attribute: false }) item!: ItemSummary;
  @state() private isBusy = false;

  #has(version: string): boolean {
    const versions = this.view.versions.get(this.item.id) ?? [];
    return versions.some(({ manifest, fault }) => manifest.version === version && !fault);
  }

  /** A second click while the first is at work does nothing. The button stays enabled, and so keeps the focus. */
  async #run(work: () => Promise<unknown>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    await work().finally(() => (this.isBusy = false));
  }

  #button(look: string, content: unknown, work: () => Promise<unknown>) {
    return html`<button class=${look} @click=${() => this.#run(work)}>${content}</button>`;
  }

  #renderOffer() {
    const { t } = this;
    const { id, version } = this.item;
    if (!isDownloadable(this.item.standing)) return nothing;
    const start = async () => (await requireAccount(this)) && subscribe(this, id, version, false);
    const label = html`${icon(Download)}${t(this.view.versions.has(id) ? text.update : text.install, { version })}`;
    return html`${this.#button('primary', html`${icon(Bell)}${t(text.subscribe)}`, start)}
    ${this.#has(version) ? nothing : this.#button('', label, () => obtain(this, { id, version }))}`;
  }

  #renderSubscription({ pinned, hasUpdate }: Subscription) {
    const { t } = this;
    const { id, name, version: latest } = this.item;
    const inUse = this.view.enabled.find(({ manifest }) => manifest.id === id && manifest.version !== latest);
    const staying = pinned ?? inUse?.manifest.version ?? latest;
    const onMode = (event: Event) => {
      const isPinned = (event.target as HTMLSelectElement).selectedIndex > 0;
      return this.#run(() => subscribe(this, id, isPinned ? staying : latest, isPinned));
    };
    const get = (version: string, isUpdate: boolean) =>
      this.#button('primary', t(isUpdate ? text.update : text.install, { version }), () =>
        subscribe(this, id, version, pinned !== null),
      );
    const isBehind = pinned ? pinned !== latest : !this.#has(latest);
    const offers = [
      pinned && !this.#has(pinned) ? get(pinned, false) : nothing,
      isBehind ? get(latest, this.view.versions.has(id)) : nothing,
      hasUpdate ? this.#button('', t(text.seen), () => workshop.call('subscribe', { id, pinned })) : nothing,
    ];
    const mode = html`<select aria-label=${t(text.updates, { name })} @change=${onMode}>
      <option .selected=${live(!pinned)}>${t(text.automatic)}</option>
      <option .selected=${live(pinned !== null)}>${t(text.stay, { version: staying })}</option>
    </select>`;
    return html`${isDownloadable(this.item.standing) ? [offers, mode] : nothing}
      <button title=${t(text.unsubscribeHelp)} @click=${() => workshop.call('unsubscribe', { id })}>
        ${t(text.unsubscribe)}
      </button>`;
  }

  override render() {
    const subscription = this.item.mine?.subscription;
    return html`<div class="row wrap" aria-busy=${this.isBusy}>
      ${subscription ? this.#renderSubscription(subscription) : this.#renderOffer()}
    </div>`;
  }
}
