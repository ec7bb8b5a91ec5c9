import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ElcElement } from '#components/base/elc-element.ts';
import type { StartReport } from '#engine/map/fairness.ts';
import type { Generation } from '#pipeline/plugins/worldgen/generator-host.ts';
import { messages } from '#schemas/message.ts';

const text = messages('generationReport', {
  /** Caption of the table that compares the seats' starts. */
  starts: 'What each start has near it',
  /** Heading of the first column, and of each row. */
  seat: 'Seat',
  /** A column of that table. */
  neutrals: 'Neutral cities',
  /** A column of that table. */
  walkable: 'Of them on foot',
  /** A column of that table. */
  land: 'Land tiles',
  /** A column of that table. */
  rivalDistance: 'Tiles to a rival',
  /** A column of that table. */
  landmarks: 'Nearest Landmarks',
  /** What the making of a map cost. Fuel counts the plugin's instructions. */
  cost: '{attempts, plural, one {# attempt} other {# attempts}}, {fuel, number} fuel',
  /** Heading above the lines that a plugin wrote. */
  log: 'The generator’s log',
  /** One of those lines. */
  line: '{level, select, debug {debug} info {info} warning {warning} other {error}}: {line}',
});

const figures = ['neutrals', 'walkable', 'land', 'rivalDistance', 'landmarks'] as const;

/** How fair a generated map's starts are, what it cost, and what its generator said. */
@customElement('elc-generation-report')
export class GenerationReport extends ElcElement {
  static override styles = css`
    :host {
      padding: 8px 12px;
      border-block-start: 1px solid var(--elc-line);
    }
    caption {
      font-weight: 650;
      text-align: start;
    }
    li {
      overflow-wrap: anywhere;
    }
  `;

  @property({ attribute: false }) generation!: Generation;

  #renderStarts(starts: readonly StartReport[]) {
    const row = (report: StartReport, seat: number) =>
      html`<tr>
        <th scope="row">${seat + 1}</th>
        ${figures.map((figure) => html`<td class="number">${report[figure]}</td>`)}
      </tr>`;
    return html`<table>
      <caption>
        ${this.t(text.starts)}
      </caption>
      <thead>
        <tr>
          <th scope="col">${this.t(text.seat)}</th>
          ${figures.map((figure) => html`<th scope="col" class="number">${this.t(text[figure])}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${starts.map(row)}
      </tbody>
    </table>`;
  }

  override render() {
    const { starts, notes, log, attempts, fuel } = this.generation;
    const lines = log.map(
      ({ level, text: line }) => html`<li dir="auto"><code>${this.t(text.line, { level, line })}</code></li>`,
    );
    return html`<div class="stack">
      ${notes.map((note) => html`<p dir="auto">${note}</p>`)} ${starts ? this.#renderStarts(starts) : nothing}
      <p class="muted">${this.t(text.cost, { attempts, fuel })}</p>
      ${
        lines.length > 0
          ? html`<h3>${this.t(text.log)}</h3>
              <ul class="plain">
                ${lines}
              </ul>`
          : nothing
      }
    </div>`;
  }
}
