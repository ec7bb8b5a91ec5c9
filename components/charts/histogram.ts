import { bin, curveStepAfter, line, max, scaleLinear } from 'd3';
import { css, html, nothing, svg } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ElcElement } from '../base/elc-element.ts';
import { chartStyles } from './chart.styles.ts';
import { Room } from './room.ts';

const [height, top, axisRoom, countRoom] = [150, 20, 20, 30];

/** How many values fall in each stretch of an axis, in front of the range that was expected. */
@customElement('elc-histogram')
export class Histogram extends ElcElement {
  static override styles = [
    chartStyles,
    css`
      :host {
        contain: inline-size;
      }
      .bin {
        fill: var(--elc-side-a);
      }
      .band {
        fill: var(--elc-accent-wash);
      }
      .other {
        fill: none;
        stroke: var(--elc-side-b);
        stroke-width: 2;
      }
    `,
  ];

  /** Its accessible name. */
  @property() label = '';
  @property({ attribute: false }) values: readonly number[] = [];
  /** Those of another version, which are drawn as an outline. */
  @property({ attribute: false }) others: readonly number[] = [];
  @property({ attribute: false }) band?: { readonly low: number; readonly high: number; readonly label: string };
  @property({ attribute: false }) format: (value: number) => string = String;

  readonly #room: Room = new Room(this);

  override render() {
    const { band, format } = this;
    const width = Math.max(220, this.#room.width);
    const furthest = max([...this.values, ...this.others, band?.high ?? 0])!;
    const x = scaleLinear([0, furthest + 1], [countRoom, width - 14]).nice();
    const binned = bin()
      .domain(x.domain() as [number, number])
      .thresholds(x.ticks(24).slice(1, -1));
    const [bins, others] = [binned(this.values), binned(this.others)];
    const y = scaleLinear([0, max([...bins, ...others], ({ length }) => length) || 1], [height - axisRoom, top]).nice(
      3,
    );
    const steps = others.map(({ x0, length }): [number, number] => [x(x0!), y(length)]);
    const outline = line().curve(curveStepAfter)([...steps, [width - 14, y(0)]]);
    return html`<svg class="chart" role="img" aria-label=${this.label} width=${width} height=${height}>
      ${
        band
          ? svg`<rect class="band" x=${x(band.low)} width=${Math.max(2, x(band.high) - x(band.low))} height=${y(0)} rx="3" />
            <text class="muted" x=${Math.min(width - 30, x((band.low + band.high) / 2))} y="10" text-anchor="middle">${band.label}</text>`
          : nothing
      }
      <g class="axis">
        ${y
          .ticks(3)
          .filter(Number.isInteger)
          .map(
            (count) =>
              svg`<g transform="translate(0,${y(count)})"><line x1=${countRoom} x2=${width - 14} /><text x=${countRoom - 6} text-anchor="end">${format(count)}</text></g>`,
          )}
        ${x.ticks(6).map((value) => svg`<text x=${x(value)} y=${height - 9} text-anchor="middle">${format(value)}</text>`)}
      </g>
      ${bins.map(({ x0, x1, length }) => svg`<rect class="bin" x=${x(x0!) + 0.5} y=${y(length)} width=${Math.max(1, x(x1!) - x(x0!) - 1)} height=${y(0) - y(length)} />`)}
      ${this.others.length > 0 ? svg`<path class="other" d=${outline} />` : nothing}
    </svg>`;
  }
}
