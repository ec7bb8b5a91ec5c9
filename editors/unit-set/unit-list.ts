import { css, html, nothing, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { ElcElement } from '#components/base/elc-element.ts';
import { RowWindow } from '#components/base/row-window.ts';
import { problemBadges } from '#components/problems/severity.ts';
import { messages } from '#schemas/message.ts';
import type { Problem } from '#schemas/problem.ts';
import { unitClasses } from '#schemas/unit-vocabulary.ts';
import type { Unit } from '#schemas/unit.ts';

const text = messages('unitList', {
  /** Name of the list, for screen readers. */
  units: 'Units',
  /** Placeholder of the box that filters the list. */
  filter: 'Find a unit',
  /** Shown when the filter matches nothing. */
  none: 'No unit matches.',
  /** Under a unit's name: its class and its Industry level. */
  summary: '{class} · Industry {tier}',
});

const rowHeight = 42;

declare global {
  interface HTMLElementEventMap {
    'elc-select-unit': CustomEvent<number>;
  }
}

/** The position of the unit that a problem of a unit set's file points into. */
export const unitPositionOf = ({ pointer }: Pick<Problem, 'pointer'>): number =>
  Number(/^\/units\/(\d+)/.exec(pointer)?.[1] ?? -1);

/**
 * The units of a set, filtered by name, id or class. Only the rows in sight are drawn.
 *
 * @fires elc-select-unit - With the unit's position in the set.
 */
@customElement('elc-unit-list')
export class UnitList extends ElcElement {
  static override styles = css`
    :host {
      display: flex;
      flex-direction: column;
      min-block-size: 0;
    }
    input {
      margin: 8px;
    }
    [role='listbox'] {
      flex: 1;
      overflow: auto;
    }
    [role='listbox']:focus-visible {
      outline: none;
    }
    [role='listbox']:focus-visible [aria-selected='true'] {
      outline: 2px solid var(--elc-accent);
      outline-offset: -2px;
    }
    [role='option'] {
      inline-size: 100%;
      block-size: ${rowHeight}px;
      padding-inline: 10px;
      line-height: 1.3;
      cursor: pointer;
    }
    [role='option']:hover {
      background: var(--elc-hover);
    }
    [role='option'][aria-selected='true'] {
      background: var(--elc-accent-wash);
    }
    bdi {
      display: block;
      font-weight: 550;
    }
    small {
      display: block;
    }
  `;

  @property({ attribute: false }) units: readonly Unit[] = [];
  @property({ type: Number }) selected = 0;
  /** The problems of the set's file. */
  @property({ attribute: false }) problems: readonly Problem[] = [];
  /** Draws a unit's picture. */
  @property({ attribute: false }) picture?: (unit: Unit) => unknown;
  @state() private filter = '';
  @query('[role="listbox"]') private list!: HTMLElement;
  /** The positions that pass the filter. */
  #shown: number[] = [];
  #wasFiltered = '';
  readonly #window = new RowWindow(this, rowHeight);

  override willUpdate(): void {
    const wanted = this.filter.trim().toLowerCase();
    const matches = (unit: Unit) =>
      `${unit.name} ${unit.id} ${this.t(unitClasses.terms[unit.class].label)}`.toLowerCase().includes(wanted);
    this.#shown = this.units.flatMap((unit, position) => (wanted === '' || matches(unit) ? [position] : []));
  }

  override updated(changed: PropertyValues<this>): void {
    if (changed.has('selected') || this.#wasFiltered !== this.filter)
      requestAnimationFrame(() => this.#window.show(this.list, this.#shown.indexOf(this.selected)));
    this.#wasFiltered = this.filter;
  }

  #onKeyDown(event: KeyboardEvent): void {
    const row = this.#shown.indexOf(this.selected);
    const jumps: Record<string, number> =
      event.target === this.list ? { Home: 0, End: Infinity } : { Enter: Math.max(row, 0) };
    const to = { ArrowDown: row + 1, ArrowUp: row - 1, PageDown: row + 10, PageUp: row - 10, ...jumps }[event.key];
    const position =
      to === undefined || event.altKey ? undefined : this.#shown[Math.max(0, Math.min(this.#shown.length - 1, to))];
    if (position === undefined) return;
    event.preventDefault();
    this.emit('elc-select-unit', position);
  }

  #renderUnit(position: number, row: number) {
    const unit = this.units[position]!;
    return html`<div
      id="unit-${position}"
      role="option"
      class="row"
      aria-selected=${position === this.selected}
      aria-setsize=${this.#shown.length}
      aria-posinset=${row + 1}
      @click=${() => this.emit('elc-select-unit', position)}
    >
      ${this.picture?.(unit)}
      <span class="grow">
        <bdi class="clip">${unit.name || unit.id}</bdi>
        <small class="clip muted"
          >${this.t(text.summary, { class: unitClasses.terms[unit.class].label, tier: unit.buildRequirements.minIndustry })}</small
        >
      </span>
      ${problemBadges(
        this,
        this.problems.filter((problem) => unitPositionOf(problem) === position),
      )}
    </div>`;
  }

  override render() {
    const onFilter = (event: Event) => (this.filter = (event.target as HTMLInputElement).value);
    const rows = this.#window.render(this.#shown, (position, row) => this.#renderUnit(position, row));
    return html`<input
        type="search"
        aria-label=${this.t(text.filter)}
        placeholder=${this.t(text.filter)}
        @input=${onFilter}
        @keydown=${this.#onKeyDown}
      />
      ${this.#shown.length === 0 && this.filter ? html`<p class="empty">${this.t(text.none)}</p>` : nothing}
      <div
        role="listbox"
        tabindex="0"
        @scroll=${this.#window.onScroll}
        aria-label=${this.t(text.units)}
        aria-activedescendant=${this.#shown.includes(this.selected) ? `unit-${this.selected}` : nothing}
        @keydown=${this.#onKeyDown}
      >
        ${rows}
      </div>`;
  }
}
