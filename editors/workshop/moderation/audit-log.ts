import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { messages } from '#schemas/message.ts';
import type { AuditEntry } from '#workshop-client/views.ts';
import { auditActions } from '#workshop-client/words.ts';
import { hrefOf } from '../../shell/router.ts';
import { Fetched } from '../fetched.ts';
import { WorkshopElement, workshopStyles } from '../workshop-element.ts';
import { workshop } from '../workshop-service.ts';

const text = messages('workshop.audit', {
  /** Name of the table. */
  heading: 'Audit log',
  /** Label of a text box that filters the log. */
  filter: 'Only this package id or account',
  /** Heading of a column. */
  at: 'When',
  /** Heading of a column. */
  actor: 'Who',
  /** Heading of a column. */
  action: 'What',
  /** Heading of a column: the package or account that something was done to. */
  subject: 'To',
  /** Heading of a column. */
  note: 'Note',
  /** A date and time. */
  time: '{at, date, medium}, {at, time, short}',
  /** In place of an account name. */
  operator: 'The operator',
  /** In place of an empty log. */
  none: 'Nothing is logged.',
  /** Link under the log. */
  older: 'Older entries',
});

const columns = ['at', 'actor', 'action', 'subject', 'note'] as const;

/** How many reports, appeals or entries the server gives at a time. */
export const batchSize = 100;

/** Who did what to which item or account, the newest first. */
@customElement('elc-audit-log')
export class AuditLog extends WorkshopElement {
  static override styles = [
    workshopStyles,
    css`
      table {
        inline-size: 100%;
        min-inline-size: 38rem;
      }
    `,
  ];

  readonly #entries = new Fetched(
    this,
    (options) => {
      const { before, subject } = this.router.route.params;
      return workshop.call('auditLog', { before: Number(before) || undefined, subject }, options);
    },
    () => [this.router.route.params],
  );

  #renderEntry({ at, actor, action, subject, note }: AuditEntry) {
    return html`<tr>
      <td>${this.t(text.time, { at })}</td>
      <td>${actor ?? this.t(text.operator)}</td>
      <td>${this.t(auditActions.terms[action].label)}</td>
      <td>${subject}</td>
      <td class="prose"><bdi>${note}</bdi></td>
    </tr>`;
  }

  #renderTable(entries: readonly AuditEntry[]) {
    if (entries.length === 0) return html`<p class="empty">${this.t(text.none)}</p>`;
    const { path, params } = this.router.route;
    const older = hrefOf(path, { ...params, before: String(entries.at(-1)!.serial) });
    return html`<section class="card scrolls" tabindex="0" aria-label=${this.t(text.heading)}>
        <table>
          <thead>
            <tr>
              ${columns.map((column) => html`<th scope="col">${this.t(text[column])}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${entries.map((entry) => this.#renderEntry(entry))}
          </tbody>
        </table>
      </section>
      ${entries.length >= batchSize ? html`<a class="button" href=${older}>${this.t(text.older)}</a>` : nothing}`;
  }

  override render() {
    const onChange = (event: Event) =>
      this.router.setParams({
        subject: (event.target as HTMLInputElement).value.trim() || undefined,
        before: undefined,
      });
    return html`<div class="stack">
      <label class="row wrap">
        ${this.t(text.filter)}
        <input type="search" maxlength="64" .value=${this.router.route.params.subject ?? ''} @change=${onChange} />
      </label>
      ${this.#entries.render((entries) => this.#renderTable(entries))}
    </div>`;
  }
}
