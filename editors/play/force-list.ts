import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { RowWindow } from '#components/base/row-window.ts';
import { needingOrders, type OwnCity } from '#engine/game/seat/view.ts';
import type { UnitRecord } from '#engine/game/state.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { taskOf, workOf } from './describe-orders.ts';
import { GameElement, gameStyles } from './game-element.ts';
import { words } from './words.ts';

const text = messages('play.forces', {
  /** Label of a figure: what all cities make each turn. */
  output: 'Works',
  /** Label of a figure: what all units cost each turn. */
  upkeep: 'Upkeep',
  /** Label of a figure: what is left of the Works that the player started with. */
  grant: 'Grant',
  /** Heading in a list. */
  waiting: 'Need orders ({count})',
  /** Heading in a list. */
  cities: 'Cities ({count})',
  /** Heading in a list. */
  units: 'Units ({count})',
  /** Shown in place of the list. */
  none: 'This seat has no city and no unit left.',
});

type Row = Message | OwnCity | UnitRecord;

const rowHeight = 42;

/** The seat's budget, then what needs orders, then its other cities and units. */
@customElement('elc-force-list')
export class ForceList extends GameElement {
  static override styles = [
    gameStyles,
    css`
      :host {
        display: grid;
        grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
      }
      .facts {
        padding: 8px 12px;
        border-block-end: 1px solid var(--elc-line);
      }
      .list {
        overflow: auto;
        padding-inline: 6px;
      }
      h3,
      .entry {
        block-size: ${rowHeight}px;
      }
      h3 {
        padding: 20px 6px 0;
      }
      .entry {
        display: flex;
        outline-offset: -2px;
      }
      .kind {
        font-weight: 400;
      }
      .entry .clip {
        white-space: nowrap;
      }
      .entry[aria-pressed='true'] small {
        color: inherit;
      }
    `,
  ];

  readonly #window = new RowWindow(this, rowHeight);

  get #rows(): Row[] {
    const { own } = this.sitting.sight;
    const { cities, units } = this.sitting.isWatched ? { cities: [], units: [] } : needingOrders(own);
    const waiting = new Set<Row>([...cities, ...units]);
    const group = (heading: Message, rows: readonly Row[]) =>
      rows.length > 0 ? [say(heading, { count: rows.length }), ...rows] : [];
    const others = (rows: readonly Row[]) => rows.filter((row) => !waiting.has(row));
    return [
      ...group(text.waiting, [...waiting]),
      ...group(text.cities, others(own.cities)),
      ...group(text.units, others(own.units)),
    ];
  }

  #renderRow(row: Row) {
    const { t, cast, commander } = this;
    if ('text' in row) return html`<h3>${t(row)}</h3>`;
    const { tile } = row;
    const isCity = 'site' in row;
    const kind = isCity || cast.unitName(row).includes(cast.typeName(row.type)) ? '' : cast.typeName(row.type);
    const selected = commander.selection?.tile === tile ? commander.selection.units : undefined;
    const isSelected = isCity ? selected?.length === 0 : selected?.includes(row.id) === true;
    return html`<button
      class="entry quiet"
      aria-pressed=${isSelected}
      @click=${() => commander.goTo({ tile, units: isCity ? [] : [row.id] })}
    >
      ${isCity ? this.citySprite(row) : this.unitSprite(row)}
      <span class="grow">
        <strong class="clip"
          ><bdi>${isCity ? cast.cityName(tile) : cast.unitName(row)}</bdi>
          ${kind && html`<bdi class="kind">${kind}</bdi>`}</strong
        >
        <small class="clip">${t(isCity ? workOf(cast, row) : taskOf(cast, row))}</small>
      </span>
    </button>`;
  }

  override render() {
    const { t } = this;
    const { budget, grant } = this.sitting.sight.own;
    const rows = this.#rows;
    const works = (thousandths: number) => t(words.works, { works: thousandths / 1000 });
    return html`<dl class="facts">
        ${this.fact(t(text.output), works(budget.output))}
        ${this.fact(t(text.upkeep), html`<span class=${budget.overdrawn ? 'error' : ''}>${works(budget.upkeep)}</span>`)}
        ${grant > 0 ? this.fact(t(text.grant), works(grant)) : nothing}
      </dl>
      <div class="list" @scroll=${this.#window.onScroll}>
        ${rows.length > 0 ? this.#window.render(rows, (row) => this.#renderRow(row)) : html`<p class="empty">${t(text.none)}</p>`}
      </div>`;
  }
}
