import { groups, linkHorizontal, max, sort } from 'd3';
import { css, html, svg } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { messages, type Message } from '#schemas/message.ts';
import { ElcElement } from '../base/elc-element.ts';
import { chartStyles } from './chart.styles.ts';
import { Room, shortened } from './room.ts';

const text = messages('slopeChart', {
  /** Names a line that stands for several units. */
  several: '{name} +{more, number}',
});

export interface Slope {
  readonly name: string;
  /** Indexes into `levels`. */
  readonly from: number;
  readonly to: number;
}

const lane = 18;
const levelRoom = 78;
const nameRoom = 120;

/** Things that moved between levels, the lowest level at the bottom. Those that made the same move share a line. */
@customElement('elc-slope-chart')
export class SlopeChart extends ElcElement {
  static override styles = [
    chartStyles,
    css`
      .level {
        fill: var(--elc-hover);
      }
      .slope {
        fill: var(--elc-side-a);
      }
      .slope path {
        fill: none;
        stroke: var(--elc-side-a);
      }
      .slope.down {
        fill: var(--elc-side-b);
      }
      .slope.down path {
        stroke: var(--elc-side-b);
      }
    `,
  ];

  /** Its accessible name. */
  @property() label = '';
  @property({ attribute: false }) levels: readonly Message[] = [];
  @property({ attribute: false }) slopes: readonly Slope[] = [];

  readonly #room: Room = new Room(this);

  override render() {
    const { t, levels } = this;
    const width = Math.max(levelRoom + nameRoom + 40, this.#room.width);
    const known = this.slopes.filter(({ from, to }) => levels[from] && levels[to]);
    const bundles = groups(known, ({ from, to }) => `${from} ${to}`).map(([, slopes]) => ({ ...slopes[0]!, slopes }));
    const lines = sort(
      bundles,
      ({ from }) => -from,
      ({ to }) => -to,
    );
    type Line = (typeof lines)[number];
    const sharing = (line: Line, end: 'from' | 'to') => lines.filter((other) => other[end] === line[end]);
    const band =
      14 + lane * (max(lines, (line) => Math.max(sharing(line, 'from').length, sharing(line, 'to').length)) ?? 1);
    const middleOf = (level: number) => (levels.length - level - 0.5) * band;
    const yOf = (line: Line, end: 'from' | 'to') => {
      const peers = sharing(line, end);
      return middleOf(line[end]) + (peers.indexOf(line) - (peers.length - 1) / 2) * lane;
    };
    const [left, right] = [levelRoom + 8, width - nameRoom];
    const draw = (line: Line) => {
      const [start, end] = [yOf(line, 'from'), yOf(line, 'to')];
      const more = line.slopes.length - 1;
      return svg`<g class="slope ${line.to < line.from ? 'down' : ''}">
        <title>${line.slopes.map(({ name }) => name).join('\n')}</title>
        <path d=${linkHorizontal()({ source: [left, start], target: [right, end] })} stroke-width=${Math.min(6, 2 + more / 2)} />
        <circle cx=${left} cy=${start} r="4" /><circle cx=${right} cy=${end} r="4" />
        <text x=${right + 9} y=${end}>${more > 0 ? t(text.several, { name: shortened(line.name, 12), more }) : shortened(line.name, 16)}</text>
      </g>`;
    };
    return html`<svg class="chart" role="img" aria-label=${this.label} width=${width} height=${band * levels.length}>
      ${levels.map(
        (
          level,
          at,
        ) => svg`<rect class="level" y=${middleOf(at) - band / 2 + 1} width=${width} height=${band - 2} rx="5" />
          <text class="muted" x="8" y=${middleOf(at)}>${t(level)}</text>`,
      )}
      ${lines.map(draw)}
    </svg>`;
  }
}
