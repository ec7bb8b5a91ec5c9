import { curveStepAfter, line, scaleLinear } from 'd3';
import { css, html, svg } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Distribution } from '#engine/combat/distribution.ts';
import type { Side } from '#engine/combat/fight.ts';
import { messages } from '#schemas/message.ts';
import { ElcElement } from '../base/elc-element.ts';

const text = messages('survivalChart', {
  /** Name of a chart with one line for each side of a fight. */
  title: 'Chance of being alive after each round',
  /** Heading of a chart of bars, one for each number of hits that a side may have at the end. */
  hitsLeft: 'Hits left at the end',
  /** Axis label and column heading. */
  round: 'Round',
  /** Opens the figures behind a chart. */
  table: 'Show as a table',
  /** Column heading: the chance that a side is alive. {name} is a unit's name. */
  alive: '{name} alive',
  /** Column heading: the chance of each number of hits, from none up. {name} is a unit's name. */
  hits: '{name}: chance of 0, 1, 2… hits',
  /** A chance, from 0 to 1. */
  chance: '{value, number, ::percent .#}',
  /** Tooltip of one bar. */
  bar: '{name}: {value, number, ::percent .#} to end with {hits, plural, one {# hit} other {# hits}}',
});

const sides = ['attacker', 'defender'] as const;
const frame = { width: 300, height: 124, left: 38, right: 8, top: 6, bottom: 20 };

/** How a fight is likely to go, round by round. */
@customElement('elc-survival-chart')
export class SurvivalChart extends ElcElement {
  static override styles = css`
    svg.plot {
      display: block;
      inline-size: 100%;
      max-inline-size: 420px;
      direction: ltr;
      font-size: 10px;
    }
    text {
      fill: var(--elc-muted);
    }
    .grid {
      stroke: var(--elc-line);
    }
    .attacker {
      --side: var(--elc-side-a);
    }
    .defender {
      --side: var(--elc-side-b);
      --dash: 5 3;
    }
    path {
      fill: none;
      stroke: var(--side);
      stroke-width: 2;
      stroke-dasharray: var(--dash, none);
    }
    h4 {
      font-size: 0.75rem;
    }
    .ends {
      display: grid;
      grid-template-columns: 1fr 1fr;
      gap: 12px;
    }
    .bars {
      display: flex;
      align-items: end;
      gap: 1px;
      block-size: 32px;
      margin-block-start: 2px;
      border-block-end: 1px solid var(--elc-control-line);
      direction: ltr;
    }
    .bars span {
      flex: 1;
      border-radius: 2px 2px 0 0;
      background: var(--side);
    }
    .scale {
      display: flex;
      justify-content: space-between;
      font-size: 10px;
      direction: ltr;
    }
    .legend {
      font-size: 0.75rem;
    }
    .legend svg {
      flex: none;
    }
    .figures {
      overflow: auto;
      font-size: 0.75rem;
    }
    td {
      white-space: nowrap;
    }
  `;

  @property({ attribute: false }) rounds: Distribution['rounds'] = [];
  @property({ attribute: false }) names: Readonly<Record<Side, string>> = { attacker: '', defender: '' };
  #isTableOpen = false;

  #chance(perMille: number): string {
    return this.t(text.chance, { value: perMille / 1000 });
  }

  #renderPlot() {
    const last = Math.max(1, this.rounds.length - 1);
    const x = scaleLinear([0, last], [frame.left, frame.width - frame.right]);
    const y = scaleLinear([0, 1000], [frame.height - frame.bottom, frame.top]);
    const steps = line<number>((_alive, round) => x(round), y).curve(curveStepAfter);
    return html`<svg
      class="plot"
      viewBox="0 0 ${frame.width} ${frame.height}"
      role="img"
      aria-label=${this.t(text.title)}
    >
      ${[0, 500, 1000].map(
        (level) => svg`<line class="grid" x1=${x(0)} x2=${x(last)} y1=${y(level)} y2=${y(level)} />
          <text x=${frame.left - 5} y=${y(level) + 3} text-anchor="end">${this.#chance(level)}</text>`,
      )}
      ${x
        .ticks(Math.min(last, 7))
        .filter((round) => round > 0)
        .map((round) => svg`<text x=${x(round)} y=${frame.height - 6} text-anchor="middle">${round}</text>`)}
      <text x="0" y=${frame.height - 6}>${this.t(text.round)}</text>
      ${sides.map((side) => svg`<path class=${side} d=${steps(this.rounds.map((round) => round[side].alive)) ?? ''} />`)}
    </svg>`;
  }

  #renderEnd(side: Side) {
    const chances = this.rounds.at(-1)?.[side].hits ?? [];
    const height = scaleLinear([0, Math.max(...chances)], [0, 100]);
    const name = this.names[side];
    const bar = (chance: number, hits: number) =>
      html`<span
        style="block-size: ${height(chance)}%"
        title=${this.t(text.bar, { name, hits, value: chance / 1000 })}
      ></span>`;
    return html`<div class=${side} aria-hidden="true">
      <div class="bars">${chances.map(bar)}</div>
      <div class="scale muted"><span>0</span><span>${chances.length - 1}</span></div>
    </div>`;
  }

  #renderTable() {
    const heading = (message: typeof text.alive) =>
      sides.map((side) => html`<th>${this.t(message, { name: this.names[side] })}</th>`);
    const row = (round: Distribution['rounds'][number], count: number) =>
      html`<tr>
        <th scope="row">${count}</th>
        ${sides.map((side) => html`<td class="number">${this.#chance(round[side].alive)}</td>`)}
        ${sides.map((side) => html`<td>${round[side].hits.map((chance) => this.#chance(chance)).join(' · ')}</td>`)}
      </tr>`;
    return html`<div class="figures" tabindex="0">
      <table>
        <thead>
          <tr>
            <th>${this.t(text.round)}</th>
            ${heading(text.alive)}${heading(text.hits)}
          </tr>
        </thead>
        <tbody>
          ${this.rounds.map(row)}
        </tbody>
      </table>
    </div>`;
  }

  #onToggle(event: ToggleEvent): void {
    this.#isTableOpen = event.newState === 'open';
    this.requestUpdate();
  }

  override render() {
    const key = (side: Side) =>
      html`<span class="row ${side} legend"
        ><svg width="18" height="4" aria-hidden="true"><path d="M0 2h18" /></svg
        ><bdi class="clip">${this.names[side]}</bdi></span
      >`;
    return html`<h4>${this.t(text.title)}</h4>
      ${this.#renderPlot()}
      <h4>${this.t(text.hitsLeft)}</h4>
      <div class="ends">${sides.map((side) => html`<div class="grow">${this.#renderEnd(side)}${key(side)}</div>`)}</div>
      <details @toggle=${this.#onToggle}>
        <summary>${this.t(text.table)}</summary>
        ${this.#isTableOpen ? this.#renderTable() : ''}
      </details>`;
  }
}
