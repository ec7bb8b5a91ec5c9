import { least, max, range, scaleLinear } from 'd3';
import { css, html, nothing, svg } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { buildBand, buildTurns, costBand, powerCeilingOf, powerOf } from '#engine/units/industry.ts';
import { titleOf } from '#engine/units/traits.ts';
import { messages } from '#schemas/message.ts';
import type { Unit } from '#schemas/unit.ts';
import { industryLevels } from '#schemas/world-vocabulary.ts';
import { ElcElement } from '../base/elc-element.ts';
import { chartStyles } from './chart.styles.ts';
import { Room, shortened } from './room.ts';
import type { Roster } from './roster.ts';

const text = messages('costPower', {
  /** Heading of one of four charts. {name} is such as “Workshop”. */
  tier: 'Industry {tier}: {name}',
  /** Accessible name of that chart. */
  label: 'Cost against power, for {count, plural, one {# unit} other {# units}} of Industry {tier}',
  /** Title of an axis. */
  cost: 'Cost',
  /** Title of an axis. */
  power: 'Power',
  /** Under the charts, until a unit is pointed at. */
  hint: 'The shaded box holds costs that take {min} to {max} turns to build, up to the power ceiling. Higher and further left is a better buy.',
  /** Under the charts, about one unit. */
  unit: '{name}: cost {cost}, {turns, plural, one {# turn} other {# turns}} to build; power {power, number} of at most {ceiling}.',
});

const inset = { top: 30, right: 18, bottom: 34, left: 48 };
const footerHeight = 44;
const mostLabelled = 30;

interface Dot {
  readonly place: number;
  readonly x: number;
  readonly y: number;
  readonly name: string;
  readonly isOutside: boolean;
}

/** Puts each name beside its dot, on the first side where it covers no other name or dot. */
function labelsOf(dots: readonly Dot[], right: number) {
  const taken = dots.map(({ x, y }) => ({ x: x - 4, y, width: 8 }));
  return dots.flatMap(({ x, y, name }) => {
    const width = name.length * 6.4;
    const sides = [0, -13, 13].flatMap((down) =>
      [x + 8, x - 8 - width].map((start) => ({ x: start, y: y + down, width })),
    );
    const isFree = (box: (typeof sides)[number]) =>
      box.x > inset.left &&
      box.x + width < right &&
      taken.every(
        (other) => Math.abs(other.y - box.y) >= 12 || other.x > box.x + width || box.x > other.x + other.width,
      );
    const box = sides.find(isFree);
    if (!box) return [];
    taken.push(box);
    return svg`<text x=${box.x < x ? x - 8 : box.x} y=${box.y} text-anchor=${box.x < x ? 'end' : 'start'}>${name}</text>`;
  });
}

/** One path for any number of dots: each is a line of no length with round ends. */
const pathOf = (dots: readonly Dot[]) => dots.map(({ x, y }) => `M${x.toFixed(1)} ${y.toFixed(1)}h0`).join('');

/**
 * Each tier's units by cost and power, against the build band (US-780) and the power ceiling (US-790).
 *
 * @fires elc-pick-unit
 */
@customElement('elc-cost-power-chart')
export class CostPowerChart extends ElcElement {
  static override styles = [
    chartStyles,
    css`
      :host {
        overflow: hidden;
      }
      .tiers {
        display: grid;
        grid-template-columns: 1fr 1fr;
      }
      .band {
        fill: var(--elc-accent-wash);
      }
      .heading {
        font-weight: 650;
      }
      .dots {
        stroke: var(--elc-side-a);
        stroke-linecap: round;
      }
      .dots.outside {
        stroke: var(--elc-side-b);
      }
      circle {
        fill: none;
        stroke: var(--elc-text);
        stroke-width: 2;
      }
      p {
        padding: 4px 10px;
      }
    `,
  ];

  @property({ attribute: false }) roster!: Pick<Roster, 'units' | 'shown'>;
  @property({ attribute: false }) selected?: number;
  @state() private hovered?: number;

  readonly #room: Room = new Room(this);

  #tier(tier: number, width: number, height: number) {
    const {
      t,
      roster: { units, shown },
    } = this;
    const places = shown.filter((place) => units[place]!.buildRequirements.minIndustry === tier);
    const sample = { buildRequirements: { minIndustry: tier } } as Unit;
    const [band, ceiling] = [costBand(sample), powerCeilingOf(sample)];
    const most = (limit: number, of: (unit: Unit) => number) =>
      Math.max(limit * 1.1, max(places, (place) => of(units[place]!)) ?? 0);
    const [right, bottom] = [width - inset.right, height - inset.bottom];
    const x = scaleLinear([0, most(band.max, ({ cost }) => cost)], [inset.left, right]).nice(5);
    const y = scaleLinear([0, most(ceiling, powerOf)], [bottom, inset.top]).nice(4);
    const dots = places.map((place): Dot => {
      const unit = units[place]!;
      const isOutside = powerOf(unit) > ceiling || unit.cost < band.min || unit.cost > band.max;
      return { place, x: x(unit.cost), y: y(powerOf(unit)), name: shortened(titleOf(unit), 18), isOutside };
    });
    const nearest = ({ offsetX, offsetY }: MouseEvent) => {
      const distance = (dot: Dot) => Math.hypot(dot.x - offsetX, dot.y - offsetY);
      return least(
        dots.filter((dot) => distance(dot) < 24),
        distance,
      )?.place;
    };
    const pick = (event: MouseEvent, place = nearest(event)) =>
      place !== undefined && this.emit('elc-pick-unit', place);
    const size = dots.length > mostLabelled ? 5 : 9;
    const marked = dots.filter(({ place }) => place === this.selected || place === this.hovered);
    return html`<svg
      class="chart"
      role="img"
      aria-label=${t(text.label, { tier, count: places.length })}
      width=${width}
      height=${height}
      @pointermove=${(event: MouseEvent) => (this.hovered = nearest(event))}
      @pointerleave=${() => (this.hovered = undefined)}
      @click=${pick}
    >
      <text class="heading" x=${inset.left} y="14">
        ${t(text.tier, { tier, name: industryLevels.terms[industryLevels.names[tier - 1]!].label })}
      </text>
      <rect
        class="band"
        x=${x(band.min)}
        y=${y(ceiling)}
        width=${x(band.max) - x(band.min)}
        height=${bottom - y(ceiling)}
      />
      <g class="axis" text-anchor="middle">
        ${x.ticks(5).map((tick) => svg`<text x=${x(tick)} y=${bottom + 11}>${tick}</text>`)}
        ${y.ticks(4).map((tick) => svg`<line x1=${inset.left} x2=${right} y1=${y(tick)} y2=${y(tick)} /><text x=${inset.left - 6} y=${y(tick)} text-anchor="end">${tick}</text>`)}
        <text x=${(inset.left + right) / 2} y=${bottom + 26}>${t(text.cost)}</text>
        <text transform="translate(11 ${(inset.top + bottom) / 2}) rotate(-90)">${t(text.power)}</text>
      </g>
      <path class="dots" stroke-width=${size} d=${pathOf(dots.filter((dot) => !dot.isOutside))} />
      <path class="dots outside" stroke-width=${size} d=${pathOf(dots.filter((dot) => dot.isOutside))} />
      ${marked.map((dot) => svg`<circle cx=${dot.x} cy=${dot.y} r="7" />`)}
      ${labelsOf(dots.length > mostLabelled ? marked : dots, width)}
    </svg>`;
  }

  override render() {
    const [width, height] = [
      Math.floor(this.#room.width / 2),
      Math.max(120, Math.floor((this.#room.height - footerHeight) / 2)),
    ];
    if (width === 0) return nothing;
    const unit = this.roster.units[this.hovered ?? -1];
    const facts = unit && {
      name: titleOf(unit),
      cost: unit.cost,
      turns: buildTurns(unit),
      power: powerOf(unit),
      ceiling: powerCeilingOf(unit),
    };
    return html`<div class="tiers">
        ${range(1, industryLevels.names.length + 1).map((tier) => this.#tier(tier, width, height))}
      </div>
      <p class=${facts ? '' : 'muted'}>${facts ? this.t(text.unit, facts) : this.t(text.hint, buildBand)}</p>`;
  }
}
