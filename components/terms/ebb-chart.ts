import { curveStepAfter, line, range, scaleLinear } from 'd3';
import { css, html, nothing, svg } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { EBB_PERIOD, thresholdAt } from '#engine/game/victory/schedule.ts';
import { messages } from '#schemas/message.ts';
import { ElcElement } from '../base/elc-element.ts';
import { chartStyles } from '../charts/chart.styles.ts';

const text = messages('ebbChart', {
  /** Describes a chart of how a Track's threshold falls. Both shares are from 0 to 1. */
  summary:
    'The share needed goes from {first, number, ::percent .#} at the start to {last, number, ::percent .#} at turn {horizon}.',
  /** A share, from 0 to 1. */
  share: '{value, number, ::percent .#}',
  /** Opens the figures behind a chart. */
  table: 'Show as a table',
  /** Column heading. */
  from: 'From turn',
  /** Column heading. */
  needed: 'Share needed',
});

const frame = { width: 280, height: 72, left: 40, right: 14, top: 8, bottom: 18 };

/** The share that one Track asks for, turn by turn, up to the Horizon (VC-400). */
@customElement('elc-ebb-chart')
export class EbbChart extends ElcElement {
  static override styles = [
    chartStyles,
    css`
      svg.chart {
        inline-size: 100%;
        max-inline-size: 22rem;
        font-size: 10px;
      }
      path {
        fill: none;
        stroke: var(--elc-accent);
        stroke-width: 2;
      }
      details {
        font-size: 0.75rem;
      }
    `,
  ];

  @property({ attribute: false }) settings = { threshold: 1000, floor: 1000, ebb: 0 };
  @property({ type: Number }) horizon = 200;
  @state() private isTableOpen = false;

  #share(perMille: number): string {
    return this.t(text.share, { value: perMille / 1000 });
  }

  #renderTable(steps: readonly (readonly [number, number])[]) {
    const changes = steps.filter(([, share], index) => share !== steps[index - 1]?.[1]);
    return html`<table>
      <tr>
        <th>${this.t(text.from)}</th>
        <th>${this.t(text.needed)}</th>
      </tr>
      ${changes.map(
        ([turn, share]) =>
          html`<tr>
            <td class="number">${Math.max(1, turn)}</td>
            <td class="number">${this.#share(share)}</td>
          </tr>`,
      )}
    </table>`;
  }

  override render() {
    const { horizon, settings } = this;
    const steps = [...range(0, horizon, EBB_PERIOD), horizon].map(
      (turn) => [turn, thresholdAt(settings, turn)] as [number, number],
    );
    const [first, last] = [steps[0]![1], steps.at(-1)![1]];
    const x = scaleLinear([0, horizon], [frame.left, frame.width - frame.right]);
    const y = scaleLinear([Math.max(0, last - 60), first], [frame.height - frame.bottom, frame.top]);
    const path = line(
      ([turn]) => x(turn),
      ([, share]) => y(share),
    ).curve(curveStepAfter);
    const level = (share: number) => svg`<line x1=${x(0)} x2=${x(horizon)} y1=${y(share)} y2=${y(share)} />
      <text x=${frame.left - 5} y=${y(share)} text-anchor="end">${this.#share(share)}</text>`;
    const summary = this.t(text.summary, { first: first / 1000, last: last / 1000, horizon });
    return html`<svg class="chart" viewBox="0 0 ${frame.width} ${frame.height}" role="img" aria-label=${summary}>
        <g class="axis">
          ${level(first)} ${y(last) - y(first) > 10 ? level(last) : nothing}
          <line x1=${x(0)} x2=${x(horizon)} y1=${y.range()[0]!} y2=${y.range()[0]!} />
          ${x.ticks(5).map((turn) => svg`<text x=${x(turn)} y=${frame.height - 8} text-anchor="middle">${turn}</text>`)}
        </g>
        <path d=${path(steps) ?? ''} />
      </svg>
      <details @toggle=${(event: ToggleEvent) => (this.isTableOpen = event.newState === 'open')}>
        <summary>${this.t(text.table)}</summary>
        ${this.isTableOpen ? this.#renderTable(steps) : nothing}
      </details>`;
  }
}
