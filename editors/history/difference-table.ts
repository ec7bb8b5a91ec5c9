import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ArrowRightToLine } from 'lucide';
import { bySubject, type Difference } from '#authoring/diff/differences.ts';
import { describeDifference, labelOf, wordsFor } from '#authoring/diff/wording.ts';
import { iconButton } from '#components/base/buttons.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { fieldAt } from '#schemas/field-values.ts';
import type { Field } from '#schemas/fields.ts';
import { messages } from '#schemas/message.ts';

const text = messages('differenceTable', {
  /** Heading of the column that says what changed. */
  what: 'What',
  /** Heading of the column of buttons, for screen readers. */
  actions: 'Take across',
  /** Button that undoes one difference. {change} describes it, and {source} names the other version. */
  take: 'Take from {source}: {change}',
  /** Names a change to one unit or terrain. */
  subject: '{name}: {change}',
  /** In the column of the version that has a unit or terrain which the other lacks. */
  present: 'Present',
  /** In the other column. */
  absent: 'Absent',
  /** Marks a unit or terrain. */
  added: 'Added',
  /** Marks a unit or terrain. */
  removed: 'Removed',
  /** In place of a value that cannot be shown in a line. */
  differs: 'Differs',
  /** How far a number moved. */
  step: '{step, number, ::sign-always}',
  /** Button under a long table. */
  more: 'Show more ({count, number} left)',
});

const pageSize = 60;

declare global {
  interface HTMLElementEventMap {
    'elc-take': CustomEvent<Difference>;
  }
}

/**
 * The differences between two documents, side by side, under the record that each belongs to.
 *
 * @fires elc-take - When `takeable`.
 */
@customElement('elc-difference-table')
export class DifferenceTable extends ElcElement {
  static override styles = css`
    table {
      inline-size: 100%;
      table-layout: fixed;
    }
    th,
    td {
      overflow-wrap: anywhere;
    }
    thead th {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .take {
      inline-size: calc(var(--elc-control) + 8px);
      padding: 0 4px;
    }
    :host(:dir(rtl)) .take .icon {
      scale: -1 1;
    }
    .subject {
      color: var(--elc-text);
      font-weight: 650;
    }
    tr.heading {
      background: var(--elc-sunken);
    }
    tbody th[scope='row']:not(.subject) {
      padding-inline-start: 18px;
      font-weight: 400;
    }
    del,
    ins {
      padding: 1px 5px;
      border-radius: 4px;
      text-decoration: none;
      white-space: pre-line;
      box-decoration-break: clone;
    }
    del {
      background: var(--elc-error-wash);
    }
    ins {
      background: var(--elc-success-wash);
      font-weight: 550;
    }
    table + button {
      margin-block-start: 8px;
    }
  `;

  /** The description of the documents. */
  @property({ attribute: false }) field!: Field;
  @property({ attribute: false }) differences: readonly Difference[] = [];
  /** What the earlier and the later document are called. */
  @property({ attribute: false }) headings: readonly string[] = [];
  @property({ type: Boolean }) takeable = false;
  @state() private pages = 1;

  #take(difference: Difference) {
    if (!this.takeable) return nothing;
    const { subject, kind } = difference;
    const alone = describeDifference(this.field, difference);
    const change = subject && kind === 'changed' ? this.t(text.subject, { name: subject.name, change: alone }) : alone;
    const label = this.t(text.take, { source: this.headings[0] ?? '', change });
    return html`<td class="take">${iconButton(ArrowRightToLine, label, () => this.emit('elc-take', difference))}</td>`;
  }

  #row(difference: Difference) {
    const { t } = this;
    const { kind, subject, before, after } = difference;
    if (kind === 'added' || kind === 'removed') {
      const presence = (value: unknown) => t(value === undefined ? text.absent : text.present);
      return html`<tr class="heading">
        <th scope="row" class="subject">
          <bdi>${subject!.name}</bdi>
          <span class="badge ${kind === 'added' ? 'success' : 'error'}">${t(text[kind])}</span>
        </th>
        <td class="muted">${presence(before)}</td>
        ${this.#take(difference)}
        <td class="muted">${presence(after)}</td>
      </tr>`;
    }
    const field = kind === 'changed' ? fieldAt(this.field, difference.pointer) : undefined;
    const words = (value: unknown) => t(wordsFor(field, value) ?? text.differs);
    const step = typeof before === 'number' && typeof after === 'number' ? t(text.step, { step: after - before }) : '';
    return html`<tr>
      <th scope="row">
        ${t(kind === 'changed' ? labelOf(this.field, difference) : describeDifference(this.field, difference))}
      </th>
      <td><del dir="auto">${words(before)}</del></td>
      ${this.#take(difference)}
      <td><ins dir="auto">${words(after)}</ins> <span class="muted" dir="ltr">${step}</span></td>
    </tr>`;
  }

  #group(group: readonly Difference[]) {
    const { subject, kind } = group[0]!;
    const heading = html`<tr class="heading">
      <th scope="rowgroup" class="subject" colspan=${this.takeable ? 4 : 3}><bdi>${subject?.name}</bdi></th>
    </tr>`;
    return html`<tbody>
      ${subject && kind === 'changed' ? heading : nothing}${group.map((each) => this.#row(each))}
    </tbody>`;
  }

  override render() {
    const { t, differences } = this;
    const shown = differences.slice(0, this.pages * pageSize);
    const count = differences.length - shown.length;
    const [before, after] = this.headings.map((heading) => html`<th scope="col" title=${heading}>${heading}</th>`);
    return html`<table>
        <thead>
          <tr>
            <th scope="col">${t(text.what)}</th>
            ${before}${this.takeable ? html`<th scope="col" class="take"><span class="visually-hidden">${t(text.actions)}</span></th>` : nothing}${after}
          </tr>
        </thead>
        ${bySubject(shown).map((group) => this.#group(group))}
      </table>
      ${count > 0 ? html`<button @click=${() => this.pages++}>${t(text.more, { count })}</button>` : nothing}`;
  }
}
