import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { messages } from '#schemas/message.ts';
import { isNameOf } from '#schemas/vocabulary.ts';
import type { Appeal, Report } from '#workshop-client/views.ts';
import { caseStates, reportReasons } from '#workshop-client/words.ts';
import { hrefOf } from '../../shell/router.ts';
import { Fetched } from '../fetched.ts';
import { itemHref } from '../links.ts';
import { renderPager } from '../pager.ts';
import { WorkshopElement, workshopStyles } from '../workshop-element.ts';
import { workshop } from '../workshop-service.ts';
import { batchSize } from './audit-log.ts';
import { decideAppeal, decisionText, dismissReport, moderate, suspend } from './decisions.ts';

const text = messages('workshop.moderation', {
  /** Heading. */
  heading: 'Moderation',
  /** A tab. */
  reports: 'Reports',
  /** A tab. */
  appeals: 'Appeals',
  /** A tab. */
  audit: 'Audit log',
  /** Label of the list that chooses open or closed cases. */
  state: 'Show',
  /** In place of an empty list. */
  none: 'There are none.',
  /** Under a report or an appeal. {by} is an account name, or "none" for a guest. */
  by: '{isGuest, select, true {From a guest} other {From {by}}}, on {at, date, medium}',
  /** Under a report. {contact} is the reporter's own words. */
  contact: 'Contact: {contact}',
  /** Under an appeal. {answer} is a moderator's own words. */
  answer: 'Answer: {answer}',
});

const tabs = ['reports', 'appeals', 'audit'] as const;

/** Reports, appeals and the audit log (MOD-880). The server decides who may see them. */
@customElement('elc-moderation-page')
export class ModerationPage extends WorkshopElement {
  static override styles = workshopStyles;

  /** Its tab. */
  @property() subject?: string;

  readonly #cases = new Fetched<readonly (Report | Appeal)[]>(
    this,
    async (options) => (this.#tab === 'audit' ? [] : workshop.call(this.#tab, this.#query, options)),
    () => [this.router.route.params],
  );

  get #tab() {
    return tabs.find((tab) => tab === this.subject) ?? 'reports';
  }

  get #query() {
    const { state, offset } = this.router.route.params;
    return { state: isNameOf(caseStates, state) ? state : 'open', offset: Number(offset) || 0 } as const;
  }

  #renderButtons(each: Report | Appeal) {
    const { t } = this;
    if ('reason' in each) {
      return html`<button class="primary" @click=${() => moderate(this, each.item, each.reason)}>
          ${t(decisionText.moderate)}
        </button>
        <button @click=${() => dismissReport(this, each)}>${t(decisionText.dismiss)}</button>`;
    }
    return html`<button @click=${() => decideAppeal(this, each, true)}>${t(decisionText.accept)}</button>
      <button @click=${() => decideAppeal(this, each, false)}>${t(decisionText.reject)}</button>`;
  }

  #renderCase(each: Report | Appeal) {
    const { t } = this;
    const { item, by, createdAt: at, state } = each;
    const isReport = 'reason' in each;
    const more = isReport
      ? each.contact && t(text.contact, { contact: each.contact })
      : each.answer && t(text.answer, { answer: each.answer });
    return html`<section class="card stack" aria-label=${item}>
      <div class="row wrap">
        <h3><a href=${itemHref(item)}>${item}</a></h3>
        ${isReport ? html`<span class="badge warning">${t(reportReasons.terms[each.reason].label)}</span>` : nothing}
        <span class="muted">${t(text.by, { isGuest: String(by === null), by: by ?? '', at })}</span>
      </div>
      <p class="prose" dir="auto">${isReport ? each.details : each.text}</p>
      ${more ? html`<p class="prose muted">${more}</p>` : nothing}
      <div class="row wrap">
        ${state === 'open' ? this.#renderButtons(each) : nothing}
        <a class="button quiet" href=${hrefOf(['workshop', 'moderation', 'audit'], { subject: item })}
          >${t(text.audit)}</a
        >
      </div>
    </section>`;
  }

  #renderCases(cases: readonly (Report | Appeal)[]) {
    const { state, offset } = this.#query;
    const onState = (event: Event) =>
      this.router.setParams({ state: (event.target as HTMLSelectElement).value, offset: undefined });
    return html`<label class="row">
        ${this.t(text.state)}
        <select @change=${onState}>
          ${caseStates.names.map((name) => html`<option value=${name} .selected=${live(name === state)}>${this.t(caseStates.terms[name].label)}</option>`)}
        </select>
      </label>
      ${cases.length > 0 ? cases.map((each) => this.#renderCase(each)) : html`<p class="empty">${this.t(text.none)}</p>`}
      ${renderPager(this, offset, batchSize, cases.length >= batchSize)}`;
  }

  override render() {
    const { t } = this;
    const link = (tab: (typeof tabs)[number]) =>
      html`<a
        class="button quiet"
        href=${hrefOf(['workshop', 'moderation', tab])}
        aria-current=${tab === this.#tab ? 'page' : nothing}
        >${t(text[tab])}</a
      >`;
    return html`<div class="page stack">
      <h2>${t(text.heading)}</h2>
      <div class="row wrap">
        <nav class="lead row wrap" aria-label=${t(text.heading)}>${tabs.map(link)}</nav>
        <button @click=${() => suspend(this, true)}>${t(decisionText.suspend)}</button>
        <button @click=${() => suspend(this, false)}>${t(decisionText.reinstate)}</button>
      </div>
      ${this.#tab === 'audit' ? html`<elc-audit-log></elc-audit-log>` : this.#cases.render((cases) => this.#renderCases(cases))}
    </div>`;
  }
}
