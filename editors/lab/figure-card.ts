import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Download, Table } from 'lucide';
import type { FigureTable, TableCell } from '#authoring/lab/tables.ts';
import { iconButton } from '#components/base/buttons.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { download } from '#components/base/files.ts';
import { icon } from '#components/base/icon.ts';
import { messages } from '#schemas/message.ts';

const text = messages('figureCard', {
  /** Switch that shows a chart's numbers as a table. {title} is the chart's. */
  asTable: '{title}: show as a table',
  /** Button that saves such a table. */
  save: '{title}: save as CSV',
  /** Below a long table. */
  cut: 'These are the first {shown, number} of {all, number} rows. The CSV file has them all.',
});

const mostRows = 200;

/** A chart, which is its content, with a switch to its table. With `tabular` it is only the table. */
@customElement('elc-figure-card')
export class FigureCard extends ElcElement {
  static override styles = css`
    section {
      block-size: 100%;
    }
    header.row {
      gap: 2px;
    }
    .table {
      overflow: auto;
      max-block-size: 32rem;
    }
    table {
      inline-size: 100%;
    }
    thead th {
      position: sticky;
      inset-block-start: 0;
      background: var(--elc-surface);
    }
    tbody th {
      color: inherit;
    }
    tbody > tr > * {
      white-space: nowrap;
    }
  `;

  @property({ attribute: false }) table!: FigureTable;
  @property({ type: Boolean }) tabular = false;
  @state() private showsTable = false;

  readonly #wordsOf = (cell: TableCell) => (typeof cell === 'string' ? cell : this.t(cell));

  async #save(): Promise<void> {
    const { title, headings, rows } = this.table;
    const { writeTable } = await import('#authoring/tables/table-file.ts');
    const content = { sheetName: this.t(title), rows: [headings, ...rows].map((row) => row.map(this.#wordsOf)) };
    download(`${this.t(title)}.csv`, await writeTable('csv', content), 'text/csv');
  }

  #renderTable() {
    const { title, headings, rows } = this.table;
    const row = ([name, ...cells]: readonly TableCell[]) =>
      html`<tr>
        <th scope="row"><bdi>${this.#wordsOf(name!)}</bdi></th>
        ${cells.map((cell) => html`<td class="number">${this.#wordsOf(cell)}</td>`)}
      </tr>`;
    return html`<div class="table" tabindex="0" role="group" aria-label=${this.t(title)}>
        <table>
          <thead>
            <tr>
              ${headings.map((heading, at) => html`<th scope="col" class=${at > 0 ? 'number' : ''}>${this.t(heading)}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${rows.slice(0, mostRows).map(row)}
          </tbody>
        </table>
      </div>
      ${rows.length > mostRows ? html`<p class="muted">${this.t(text.cut, { shown: mostRows, all: rows.length })}</p>` : nothing}`;
  }

  override render() {
    const { title } = this.table;
    const label = this.t(text.asTable, { title });
    const toggle = html`<button
      class="quiet square"
      aria-label=${label}
      title=${label}
      aria-pressed=${this.showsTable}
      @click=${() => (this.showsTable = !this.showsTable)}
    >
      ${icon(Table)}
    </button>`;
    return html`<section class="card stack" aria-labelledby="title">
      <header class="row">
        <h2 id="title" class="grow">${this.t(title)}</h2>
        <slot name="tools"></slot>
        ${this.tabular ? nothing : toggle} ${iconButton(Download, this.t(text.save, { title }), () => this.#save())}
      </header>
      ${this.tabular || this.showsTable ? this.#renderTable() : html`<slot></slot>`}
      <slot name="note"></slot>
    </section>`;
  }
}
