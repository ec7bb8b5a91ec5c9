import { max, scaleLinear } from 'd3';
import { css, html, nothing, svg } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ElcElement } from '../base/elc-element.ts';
import { chartStyles } from './chart.styles.ts';
import { Room, shortened } from './room.ts';

export interface Bar {
  readonly label: string;
  /** Absent where there is nothing to measure. */
  readonly value?: number;
  /** The ends of its confidence interval. */
  readonly low?: number;
  readonly high?: number;
  readonly colour?: string;
  /** The same figure for another version, which is marked with a diamond. */
  readonly other?: number;
}

const [lane, axisRoom, valueRoom, letter] = [22, 20, 52, 7.4];

/** Bars that lie on their sides, each with its figure and any interval. */
@customElement('elc-bar-chart')
export class BarChart extends ElcElement {
  static override styles = [
    chartStyles,
    css`
      :host {
        contain: inline-size;
      }
      svg {
        overflow: visible;
      }
      .bar {
        stroke: var(--elc-control-line);
        stroke-width: 0.5;
      }
      .interval {
        fill: none;
        stroke: var(--elc-text);
        stroke-width: 1.5;
      }
      .interval.halo {
        stroke: var(--elc-surface);
        stroke-width: 3.5;
      }
      .reference {
        stroke: var(--elc-text);
        stroke-dasharray: 3 3;
      }
      .other {
        fill: var(--elc-side-b);
        stroke: var(--elc-surface);
      }
    `,
  ];

  /** Its accessible name. */
  @property() label = '';
  @property({ attribute: false }) bars: readonly Bar[] = [];
  @property({ attribute: false }) format: (value: number) => string = String;
  /** The end of the axis, which otherwise fits the bars. */
  @property({ type: Number }) most?: number;
  /** A value to measure the bars against, drawn as a dashed line. */
  @property({ type: Number }) reference?: number;

  readonly #room: Room = new Room(this);

  override render() {
    const { bars, format, reference } = this;
    const width = Math.max(220, this.#room.width);
    const letters = Math.min(max(bars, ({ label }) => [...label].length) ?? 0, Math.floor((0.35 * width) / letter));
    const furthest = max(bars, ({ value, high, other }) => max([value ?? 0, high ?? 0, other ?? 0, reference ?? 0]));
    const x = scaleLinear([0, this.most ?? (furthest || 1)], [14 + letters * letter, width - valueRoom]).nice(4);
    const bottom = bars.length * lane;
    const draw = ({ label, value, low, high, colour = 'var(--elc-side-a)', other }: Bar, at: number) => {
      const whisker = low !== undefined && high !== undefined && `M${x(low)},-4v8m0,-4H${x(high)}m0,-4v8`;
      return svg`<g transform="translate(0,${(at + 0.5) * lane})">
        <title>${label}</title>
        <text x=${x(0) - 8} text-anchor="end">${shortened(label, letters)}</text>
        <rect class="bar" x=${x(0)} y="-7" width=${x(value ?? 0) - x(0)} height="14" rx="2" fill=${colour} />
        ${whisker ? svg`<path class="interval halo" d=${whisker} /><path class="interval" d=${whisker} />` : nothing}
        ${other === undefined ? nothing : svg`<path class="other" d="M${x(other)},-7l6,7l-6,7l-6,-7z" />`}
        <text x=${width} text-anchor="end">${value === undefined ? '–' : format(value)}</text>
      </g>`;
    };
    const tick = (value: number) =>
      svg`<g transform="translate(${x(value)},0)"><line y2=${bottom} /><text y=${bottom + 11} text-anchor="middle">${format(value)}</text></g>`;
    return html`<svg class="chart" role="img" aria-label=${this.label} width=${width} height=${bottom + axisRoom}>
      <g class="axis">${x.ticks(width < 400 ? 2 : 4).map(tick)}</g>
      ${bars.map(draw)}
      ${reference === undefined ? nothing : svg`<line class="reference" x1=${x(reference)} x2=${x(reference)} y2=${bottom} />`}
    </svg>`;
  }
}
