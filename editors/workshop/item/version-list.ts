import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { download } from '#components/base/files.ts';
import { messages } from '#schemas/message.ts';
import { isDownloadable } from '#workshop-client/catalogue-check.ts';
import type { ItemPage, PublishedRelease } from '#workshop-client/views.ts';
import { standings } from '#workshop-client/words.ts';
import { sizeText } from '../../mod-manager/wording.ts';
import { obtain, subscribe } from '../getting.ts';
import { itemHref } from '../links.ts';
import { dayText } from '../marks.ts';
import { WorkshopElement, workshopStyles } from '../workshop-element.ts';
import { workshop } from '../workshop-service.ts';
import { fileOfRelease } from './release-files.ts';

const text = messages('workshop.versions', {
  /** Marks the version that this browser uses. */
  inUse: 'In use',
  /** Button beside a version. */
  install: 'Install this version',
  /** That button, for a subscriber. */
  pin: 'Pin to this version',
  /** Button that saves a version as a .elcmod file. */
  save: 'Save the file',
  /** Link to the differences from the version before. */
  compare: 'Compare with {version}',
  /** Button for the owner. */
  delist: 'Delist',
  /** Tooltip of that button. */
  delistHelp: 'Nobody is offered it any more. Those who pinned it, and games in progress, keep working.',
  /** Button for the owner. */
  relist: 'List again',
  /** In place of a changelog. */
  noChangelog: 'No changelog.',
});

/** Every version of an item, with its changelog (MOD-840). */
@customElement('elc-version-list')
export class VersionList extends WorkshopElement {
  static override styles = workshopStyles;

  @property({ attribute: false }) item!: ItemPage;

  async #save(release: PublishedRelease): Promise<void> {
    const file = await fileOfRelease(release);
    if (file) download(file.name, file);
  }

  #renderActions(release: PublishedRelease, earlier: PublishedRelease | undefined, isInUse: boolean) {
    const { t, item } = this;
    const { id, version } = release.manifest;
    const subscription = item.mine?.subscription;
    const get = subscription
      ? html`<button @click=${() => subscribe(this, id, version, true)}>${t(text.pin)}</button>`
      : html`<button @click=${() => obtain(this, { id, version })}>${t(text.install)}</button>`;
    const from = earlier?.manifest.version;
    const listing = html`<button
      title=${t(text.delistHelp)}
      @click=${() => workshop.call('listVersion', { id, version, isListed: !release.isListed })}
    >
      ${t(release.isListed ? text.delist : text.relist)}
    </button>`;
    return html`<div class="row wrap">
      ${(subscription ? subscription.pinned === version : isInUse) ? nothing : get}
      ${from ? html`<a class="button" href=${itemHref(id, { tab: 'changes', from, to: version })}>${t(text.compare, { version: from })}</a>` : nothing}
      <button @click=${() => this.#save(release)}>${t(text.save)}</button>
      ${item.mine?.isOwner ? listing : nothing}
    </div>`;
  }

  #renderVersion(release: PublishedRelease, earlier: PublishedRelease | undefined) {
    const { t } = this;
    const { manifest, changelog, isListed } = release;
    const isInUse = this.view.enabled.some(({ packageHash }) => packageHash === release.packageHash);
    return html`<section class="card stack" aria-label=${manifest.version}>
      <div class="row wrap">
        <h3>${manifest.version}</h3>
        ${isListed ? nothing : html`<span class="badge error">${t(standings.terms.delisted.label)}</span>`}
        ${isInUse ? html`<span class="badge success">${t(text.inUse)}</span>` : nothing}
        <span class="muted">${t(dayText(release.publishedAt))} · ${t(sizeText(release.size))}</span>
      </div>
      ${changelog ? html`<p class="prose" dir="auto">${changelog}</p>` : html`<p class="muted">${t(text.noChangelog)}</p>`}
      ${isDownloadable(this.item.standing) ? this.#renderActions(release, earlier, isInUse) : nothing}
    </section>`;
  }

  override render() {
    const { versions } = this.item;
    return html`<div class="stack">
      ${versions.map((release, index) => this.#renderVersion(release, versions[index + 1]))}
    </div>`;
  }
}
