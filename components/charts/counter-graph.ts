import { arc, max, path, pointRadial, scaleLinear } from 'd3';
import { css, html, nothing, svg } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { marginIn, verdictIn } from '#engine/balance/counter-web.ts';
import { decisiveMargin } from '#engine/balance/margin.ts';
import { titleOf } from '#engine/units/traits.ts';
import { messages } from '#schemas/message.ts';
import { domains } from '#schemas/unit-vocabulary.ts';
import { ElcElement } from '../base/elc-element.ts';
import { chartStyles } from './chart.styles.ts';
import { Room, shortened } from './room.ts';
import { describePairing, type Roster } from './roster.ts';

const text = messages('counterGraph', {
  /** Accessible name of a chart. */
  label: 'Counter web: an arrow runs from each unit to each unit that it beats',
  /** Accessible name of one unit in that chart. */
  unit: '{name}: beats {wins, number}, loses to {losses, number}',
});

/** More units than this leave no room for their names around the ring. */
export const mostUnitsInGraph = 60;

type Point = readonly [x: number, y: number];
const longestLabel = 16;
/** A short window scrolls, so that the ring never gets too small to read. */
const smallestRadius = 130;
const radiusPerUnit = 4.5;
const strokeFor = scaleLinear([decisiveMargin, 1000], [1, 3]).clamp(true);

/** Each unit's angle. It follows only the domains and the roster's order, so no change to a number moves a unit. */
function ringOf({ units, shown }: Roster) {
  const sectors = domains.names.map((domain) => ({
    domain,
    places: shown.filter((at) => units[at]!.domain === domain),
  }));
  const filled = sectors.filter(({ places }) => places.length > 0);
  const step = (2 * Math.PI) / (shown.length + (filled.length > 1 ? filled.length : 0));
  const angles = new Map<number, number>();
  const arcs = filled.map(({ domain, places }, gaps) => {
    const gapAngle = (angles.size + gaps) * step;
    places.forEach((place, index) => angles.set(place, gapAngle + (index + 1) * step));
    return { domain, startAngle: gapAngle + step * 0.6, endAngle: gapAngle + (places.length + 0.4) * step };
  });
  return { angles, arcs };
}

/** A curve that bows towards the centre, more so between far units, and stops short of its target for an arrowhead. */
function curve(from: Point, to: Point, radius: number): string {
  const bow = Math.max(0, 0.85 - Math.hypot(to[0] - from[0], to[1] - from[1]) / (radius * 2.2)) / 2;
  const [x, y] = [(from[0] + to[0]) * bow, (from[1] + to[1]) * bow];
  const short = 17 / Math.hypot(x - to[0], y - to[1]);
  const line = path();
  line.moveTo(...from);
  line.quadraticCurveTo(x, y, to[0] + (x - to[0]) * short, to[1] + (y - to[1]) * short);
  return line.toString();
}

/**
 * Who beats whom, as arrows between units on a ring. The unit under the pointer, or else `selected`, stands out.
 *
 * @fires elc-pick-unit
 * @fires elc-pick-pairing
 */
@customElement('elc-counter-graph')
export class CounterGraph extends ElcElement {
  static override styles = [
    chartStyles,
    css`
      :host {
        overflow: hidden auto;
      }
      .sector {
        fill: var(--elc-control-line);
      }
      .edge {
        fill: none;
        stroke: var(--elc-muted);
        opacity: 0.3;
        cursor: pointer;
      }
      .focused .edge.other {
        opacity: 0.08;
        pointer-events: none;
      }
      .edge.wins {
        stroke: var(--elc-side-a);
        opacity: 1;
      }
      .edge.loses {
        stroke: var(--elc-side-b);
        stroke-dasharray: 6 3;
        opacity: 1;
      }
      .edge:hover {
        opacity: 1;
      }
      .edge .reach {
        stroke: transparent;
        stroke-width: 9;
        stroke-dasharray: none;
      }
      marker {
        fill: var(--elc-muted);
      }
      #wins {
        fill: var(--elc-side-a);
      }
      #loses {
        fill: var(--elc-side-b);
      }
      .unit {
        cursor: pointer;
        outline: none;
      }
      .unit .dot {
        fill: var(--elc-surface);
        stroke: var(--elc-text);
        stroke-width: 1.5;
      }
      .unit.outlier .dot {
        fill: var(--elc-warning-wash);
        stroke: var(--elc-warning);
        stroke-width: 3;
      }
      .unit[aria-pressed='true'] .dot {
        fill: var(--elc-text);
      }
      .unit[aria-pressed='true'] text {
        font-weight: 700;
      }
      .unit .halo {
        fill: transparent;
      }
      .unit:focus-visible .halo {
        stroke: var(--elc-accent);
        stroke-width: 2;
      }
    `,
  ];

  @property({ attribute: false }) roster!: Roster;
  @property({ attribute: false }) selected?: number;
  @state() private hovered?: number;

  readonly #room: Room = new Room(this);

  #edges(points: ReadonlyMap<number, Point>, radius: number, focus: number | undefined) {
    const { web, shown } = this.roster;
    const pairings = shown.flatMap((attacker) =>
      shown.filter((defender) => verdictIn(web, attacker, defender) > 0).map((defender) => ({ attacker, defender })),
    );
    const isFocused = ({ attacker, defender }: (typeof pairings)[number]) =>
      Number(attacker === focus || defender === focus);
    return pairings
      .sort((a, b) => isFocused(a) - isFocused(b))
      .map((pairing) => {
        const { attacker, defender } = pairing;
        const look = attacker === focus ? 'wins' : defender === focus ? 'loses' : 'other';
        const line = curve(points.get(attacker)!, points.get(defender)!, radius);
        return svg`<g class="edge ${look}" @click=${() => this.emit('elc-pick-pairing', pairing)}>
          <title>${look !== 'other' ? this.t(describePairing(this.roster, pairing)) : nothing}</title>
          <path d=${line} stroke-width=${strokeFor(marginIn(web, attacker, defender))} marker-end="url(#${look})" />
          <path class="reach" d=${line} />
        </g>`;
      });
  }

  #onKeyDown(event: KeyboardEvent, ring: readonly number[], place: number): void {
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1, Enter: 0, ' ': 0 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const next = (ring.indexOf(place) + step + ring.length) % ring.length;
    this.emit('elc-pick-unit', ring[next]!);
    this.renderRoot.querySelectorAll<SVGElement>('.unit')[next]?.focus();
  }

  #unit(place: number, angle: number, [x, y]: Point, ring: readonly number[]) {
    const { web, units } = this.roster;
    const [name, wins, losses] = [titleOf(units[place]!), web.wins[place]!, web.losses[place]!];
    const isOnLeft = angle > Math.PI;
    const turn = (angle * 180) / Math.PI + (isOnLeft ? 90 : -90);
    const isTabStop = place === (ring.includes(this.selected ?? -1) ? this.selected : ring[0]);
    return svg`<g
      class="unit ${wins === 0 || losses === 0 ? 'outlier' : ''}"
      role="button"
      tabindex=${isTabStop ? 0 : -1}
      aria-pressed=${place === this.selected}
      aria-label=${this.t(text.unit, { name, wins, losses })}
      transform="translate(${x} ${y}) rotate(${turn})"
      @click=${() => this.emit('elc-pick-unit', place)}
      @keydown=${(event: KeyboardEvent) => this.#onKeyDown(event, ring, place)}
      @pointerenter=${() => (this.hovered = place)}
      @pointerleave=${() => (this.hovered = undefined)}
    >
      <circle class="halo" r="12" /><circle class="dot" r="6" />
      <text x=${isOnLeft ? -20 : 20} text-anchor=${isOnLeft ? 'end' : 'start'}>${shortened(name, longestLabel)}</text>
    </g>`;
  }

  override render() {
    const { width, height } = this.#room;
    if (width === 0) return nothing;
    const letters = max(this.roster.shown, (place) => titleOf(this.roster.units[place]!).length) ?? 0;
    const labelRoom = 24 + 6.2 * Math.min(longestLabel, letters);
    const radius = Math.max(
      smallestRadius,
      this.roster.shown.length * radiusPerUnit,
      Math.min(width, height) / 2 - labelRoom,
    );
    const { angles, arcs } = ringOf(this.roster);
    const points = new Map([...angles].map(([place, angle]) => [place, pointRadial(angle, radius)]));
    const focus = [this.hovered, this.selected].find((place) => place !== undefined && angles.has(place));
    const band = arc().cornerRadius(2);
    const half = radius + labelRoom;
    const arrow = (id: string) =>
      svg`<marker id=${id} markerUnits="userSpaceOnUse" markerWidth="10" markerHeight="8" refX="1" refY="4" orient="auto"><path d="M0 0 10 4 0 8z" /></marker>`;
    return html`<svg
      class="chart"
      role="group"
      aria-label=${this.t(text.label)}
      width=${width}
      height=${Math.max(height, Math.floor(Math.min(width, 2 * half)))}
      viewBox="${-half} ${-half} ${2 * half} ${2 * half}"
    >
      <defs>${['other', 'wins', 'loses'].map(arrow)}</defs>
      ${arcs.map(
        (sector) =>
          svg`<path class="sector" d=${band({ ...sector, innerRadius: radius + 11, outerRadius: radius + 14 })}><title>${this.t(domains.terms[sector.domain].label)}</title></path>`,
      )}
      <g class=${focus === undefined ? '' : 'focused'} aria-hidden="true">${this.#edges(points, radius, focus)}</g>
      ${[...angles].map(([place, angle]) => this.#unit(place, angle, points.get(place)!, [...angles.keys()]))}
    </svg>`;
  }
}
