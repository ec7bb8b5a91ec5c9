import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { Gavel, TriangleAlert } from 'lucide';
import { icon } from '#components/base/icon.ts';
import { languageName } from '#pipeline/translation/locales.ts';
import { messages } from '#schemas/message.ts';
import { isDownloadable } from '#workshop-client/catalogue-check.ts';
import type { ItemPage } from '#workshop-client/views.ts';
import { caseStates, reportReasons, standings } from '#workshop-client/words.ts';
import { Fetched } from '../fetched.ts';
import '../item-cards.ts';
import { creatorLink, itemHref } from '../links.ts';
import { renderFigures, renderMarks } from '../marks.ts';
import { decisionText, moderate } from '../moderation/decisions.ts';
import { WorkshopElement, workshopStyles } from '../workshop-element.ts';
import { workshop } from '../workshop-service.ts';
import './get-controls.ts';
import './item-about.ts';
import { actionText, appeal, editListing, offerTransfer } from './item-actions.ts';
import './version-list.ts';

const text = messages('workshop.item', {
  /** Name of the tabs of an item's page, for screen readers. */
  tabs: 'Parts of this page',
  /** A tab. */
  about: 'About',
  /** A tab. */
  versions: 'Versions',
  /** A tab: the differences between two versions. */
  changes: 'Changes',
  /** A tab. */
  translations: 'Translations',
  /** Label of the list that chooses the earlier of two versions. */
  from: 'From version',
  /** Label of the list that chooses the later of two versions. */
  to: 'To version',
  /** In place of a comparison. */
  pickTwo: 'Choose two different versions.',
  /** {languages} is a list. */
  ownLanguages: 'It comes with translations into {languages}.',
  /** In place of a list of translations. */
  noTranslations:
    'Nobody has published a translation of it. To make one, install it and add a Translation to a project.',
  /** A banner. {standing} is such as "Delisted", and {help} says what that means. */
  standing: '{standing}. {help}',
  /** In that banner. {reason} is such as "Spam", and {note} is the moderator's own words. */
  decision: 'A moderator decided this on {at, date, medium} ({reason}): {note}',
  /** In that banner. {state} is such as "Open", and {answer} is the moderator's own words, if any. */
  appealed: 'Appeal: {state}. {answer}',
});

/** One item of the catalogue. It needs no account. */
@customElement('elc-item-page')
export class ItemPageView extends WorkshopElement {
  static override styles = [
    workshopStyles,
    css`
      header .lead {
        gap: 6px;
      }
      nav.row {
        gap: 2px;
      }
      .page {
        gap: 12px;
      }
    `,
  ];

  /** Its package id. */
  @property() subject = '';

  readonly #item = new Fetched(this, (options) => workshop.call('item', { id: this.subject }, options));
  readonly #account = new Fetched(this, async (options) =>
    workshop.accountName ? workshop.call('account', {}, options) : undefined,
  );

  #renderStanding(item: ItemPage) {
    const { t } = this;
    const { standing, decision, mine } = item;
    if (standing === 'listed') return nothing;
    const { label, help } = standings.terms[standing];
    const made = decision?.appeal;
    const lines = [
      t(text.standing, { standing: label, help }),
      decision &&
        t(text.decision, {
          at: decision.decidedAt,
          reason: reportReasons.terms[decision.reason].label,
          note: decision.note,
        }),
      made && t(text.appealed, { state: caseStates.terms[made.state].label, answer: made.answer }),
    ];
    const canAppeal = mine?.isOwner && decision && !made && standing !== 'deleted';
    return html`<div class="banner trouble row wrap">
      ${icon(TriangleAlert)}
      <div class="lead">${lines.map((line) => (line ? html`<p class="prose">${line}</p>` : nothing))}</div>
      ${canAppeal ? html`<button @click=${() => appeal(this, item)}>${t(actionText.appeal)}</button>` : nothing}
    </div>`;
  }

  #renderChanges({ versions }: ItemPage) {
    const { params } = this.router.route;
    const named = (version?: string) => versions.find(({ manifest }) => manifest.version === version);
    const chosen = { from: named(params.from) ?? versions[1]!, to: named(params.to) ?? versions[0]! };
    const list = (side: 'from' | 'to') =>
      html`<label class="row">
        ${this.t(text[side])}
        <select
          @change=${(event: Event) => this.router.setParams({ [side]: (event.target as HTMLSelectElement).value })}
        >
          ${versions.map((each) => html`<option .selected=${live(each === chosen[side])}>${each.manifest.version}</option>`)}
        </select>
      </label>`;
    const diff = html`<elc-release-view .release=${chosen.to} .earlier=${chosen.from}></elc-release-view>`;
    return html`<div class="row wrap">${list('from')}${list('to')}</div>
      ${chosen.from === chosen.to ? html`<p class="empty">${this.t(text.pickTwo)}</p>` : diff}`;
  }

  #renderTranslations({ locales, translations }: ItemPage) {
    const languages = locales.map((locale) => languageName(locale));
    const cards = html`<elc-item-cards label=${this.t(text.translations)} .items=${translations}></elc-item-cards>`;
    return html`${languages.length > 0 ? html`<p>${this.t(text.ownLanguages, { languages })}</p>` : nothing}
    ${translations.length > 0 ? cards : html`<p class="empty">${this.t(text.noTranslations)}</p>`}`;
  }

  #renderPowers(item: ItemPage) {
    const { t } = this;
    const owners = html`<button @click=${() => editListing(this, item)}>${t(actionText.edit)}</button>
      <button @click=${() => offerTransfer(this, item)}>${t(actionText.transfer)}</button>`;
    const moderators = html`<button @click=${() => moderate(this, item.id)}>
      ${icon(Gavel)}${t(decisionText.moderate)}
    </button>`;
    if (item.standing === 'deleted') return nothing;
    return [item.mine?.isOwner ? owners : nothing, this.#account.value?.role === 'moderator' ? moderators : nothing];
  }

  #renderItem(item: ItemPage) {
    const parts = {
      about: () => html`<elc-item-about .item=${item}></elc-item-about>`,
      versions: () => html`<elc-version-list .item=${item}></elc-version-list>`,
      changes: () => this.#renderChanges(item),
      translations: () => this.#renderTranslations(item),
    };
    const canCompare = item.versions.length > 1 && isDownloadable(item.standing);
    const tabs = (Object.keys(parts) as (keyof typeof parts)[]).filter((tab) => tab !== 'changes' || canCompare);
    const shown = tabs.find((tab) => tab === this.router.route.params.tab) ?? 'about';
    const link = (tab: keyof typeof parts) =>
      html`<a class="button quiet" href=${itemHref(item.id, { tab })} aria-current=${tab === shown ? 'page' : nothing}
        >${this.t(text[tab])}</a
      >`;
    return html`<article class="page stack" aria-label=${item.name}>
      <header class="row wrap">
        <div class="lead stack">
          <h2><bdi>${item.name}</bdi> <span class="muted">${item.version}</span></h2>
          <p class="row wrap">${creatorLink(item.owner)} ${renderMarks(this, item)}</p>
          ${renderFigures(this, item)}
        </div>
        <elc-get-controls .item=${item}></elc-get-controls>
      </header>
      ${this.#renderStanding(item)}
      <div class="row wrap">
        <nav class="lead row wrap" aria-label=${this.t(text.tabs)}>${tabs.map(link)}</nav>
        ${this.#renderPowers(item)}
      </div>
      ${parts[shown]()}
    </article>`;
  }

  override render() {
    return this.#item.render((item) => this.#renderItem(item));
  }
}
