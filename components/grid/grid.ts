import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { messages } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import { ElcElement } from '../base/elc-element.ts';
import { offerCommands } from '../commands/offer-commands.ts';
import { cellEditor, type Editing, type Ending } from './cell-editor.ts';
import type { GridColumn } from './grid-column.ts';
import { planTyping, type Plan } from './grid-edits.ts';
import { GridInput } from './grid-input.ts';
import { GridLayout, type Viewport } from './grid-layout.ts';
import { GridModel, GridView } from './grid-model.ts';
import { gridStatus, type Outcome } from './grid-status.ts';
import { cellId, gridTable } from './grid-table.ts';
import { gridCommands, gridToolbar } from './grid-toolbar.ts';
import { gridStyles } from './grid.styles.ts';
import { rowOrder } from './row-order.ts';

const text = messages('grid', {
  /** Shown in place of a table's rows. */
  noMatch: 'No row matches the filter.',
  /** Button under that. */
  showAll: 'Show all rows',
  /** Why a cell cannot be edited. */
  readOnly: 'This table is read-only.',
  /** After an edit of cells that had nothing to do. */
  unchanged: 'The cells already hold those values.',
});

const cursorSteps: Partial<Record<Ending, readonly [rows: number, columns: number]>> = {
  down: [1, 0],
  up: [-1, 0],
  next: [0, 1],
  previous: [0, -1],
};

/**
 * A spreadsheet over any rows: it sorts, filters, selects, copies, pastes and calculates, and draws only what shows.
 * It keeps no values of its own, and reports only edits that every column's field admits.
 *
 * @slot tools - At the end of the toolbar.
 * @fires elc-grid-edit
 * @fires elc-grid-row
 * @fires elc-grid-open
 */
@customElement('elc-grid')
export class Grid extends ElcElement {
  static override styles = gridStyles;

  /** Its accessible name. */
  @property() label = '';
  @property({ attribute: false }) rows: readonly unknown[] = [];
  /** The first stays in view and names its row. Keep the same array between renders. */
  @property({ attribute: false }) columns: readonly GridColumn[] = [];
  @property({ attribute: false }) view = new GridView();
  /** Anything else that the columns read, such as problems. A new value draws the cells again. */
  @property({ attribute: false }) context: unknown;
  @property({ type: Boolean }) readOnly = false;
  /** Leaves out the toolbar. */
  @property({ type: Boolean }) plain = false;
  /** In pixels. With a larger one and the `wrap` attribute, text runs to several lines. */
  @property({ type: Number }) rowHeight = matchMedia('(pointer: coarse)').matches ? 40 : 28;

  @state() viewport: Viewport = { top: 0, start: 0, width: 0, height: 0 };
  @state() private editing?: Editing;
  @state() private outcome?: Outcome;
  @query('[role=grid]') scroller!: HTMLElement | null;

  model!: GridModel;
  layout!: GridLayout;
  readonly #input = new GridInput(this);
  readonly #resizes = new ResizeObserver(() => this.#measure());
  #order: number[] | undefined;
  /** Rows stay where they are when their own cells are edited, and are sorted afresh on any other change. */
  #hasOwnEdit = false;
  #reportedRow: number | undefined;

  constructor() {
    super();
    offerCommands(this, () => (this.plain && !this.matches(':focus-within') ? [] : gridCommands(this)));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.updateComplete.then(() => this.isConnected && this.#resizes.observe(this.scroller!));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  get isRightToLeft(): boolean {
    return getComputedStyle(this).direction === 'rtl';
  }

  /** The index in `rows` of the cursor's row. Undefined when no row shows. */
  get cursorRow(): number | undefined {
    return this.model.order[this.view.cursor.row];
  }

  override focus(): void {
    this.scroller?.focus({ preventScroll: true });
  }

  /** Puts the cursor on a row, by its index in `rows`, and lifts a filter that hides it. */
  async reveal(row: number, column = this.view.cursor.column): Promise<void> {
    await this.updateComplete;
    if (!this.model.order.includes(row)) this.arrange({ filter: '' });
    await this.updateComplete;
    this.model.select({ row: this.model.order.indexOf(row), column });
    this.moved(true);
  }

  arrange(change: Partial<Pick<GridView, 'filter' | 'sort'>>): void {
    Object.assign(this.view, change);
    this.model.select({ ...this.view.cursor, row: 0 });
    this.#order = undefined;
    this.scroller?.scrollTo({ top: 0 });
    this.requestUpdate();
  }

  /** Call it after a change to the selection. */
  moved(shouldScroll: boolean): void {
    this.outcome = undefined;
    this.requestUpdate();
    if (shouldScroll) this.#scrollTo(this.view.corner);
  }

  /** Reports a gesture's edits, or shows why there are none. False means that it was refused. */
  perform(gesture: (model: GridModel) => Plan): boolean {
    const plan = this.readOnly ? new Refusal('MOD-310', text.readOnly) : gesture(this.model);
    if (plan instanceof Refusal) this.outcome = plan;
    else if (plan.edits.length === 0) this.outcome = { message: text.unchanged };
    else {
      this.outcome = { message: plan.label };
      this.emit('elc-grid-edit', { ...plan, refuse: (refusal) => (this.outcome = refusal) });
      this.#hasOwnEdit = true;
      setTimeout(() => (this.#hasOwnEdit = false));
    }
    return !(this.outcome instanceof Refusal);
  }

  /** Opens the cursor's cell, with `typed` in place of its value if that is given. */
  startEditing(typed?: string): void {
    const { cursor } = this.view;
    if (this.readOnly || this.columns[cursor.column]?.readOnly) {
      if (typed === undefined) this.emit('elc-grid-open', { row: this.cursorRow!, column: cursor.column });
      return;
    }
    this.#scrollTo(cursor);
    this.editing = { initial: typed ?? String(this.model.cellAt(cursor) ?? ''), isTypedOver: typed !== undefined };
    // At once, so that the next key already goes to the editor.
    this.performUpdate();
    const editor = this.renderRoot.querySelector<HTMLElement>('.editor');
    editor?.focus({ preventScroll: true });
    if (editor instanceof HTMLInputElement && typed === undefined) editor.select();
  }

  #endEditing(typed: string, ending: Ending): void {
    if (!this.editing) return;
    const isDone = ending === 'cancel' || this.perform((model) => planTyping(model, typed, ending === 'everywhere'));
    if (!isDone && ending !== 'blur') return;
    this.editing = undefined;
    if (ending === 'blur') return;
    this.focus();
    const [rows, columns] = cursorSteps[ending] ?? [0, 0];
    const { row, column } = this.view.cursor;
    if (ending !== 'cancel' && this.model.selectedCount > 1) return;
    if (ending !== 'cancel') this.model.select({ row: row + rows, column: column + columns });
    this.moved(ending !== 'cancel');
  }

  #scrollTo(position: GridView['cursor']): void {
    const { top, start } = this.layout.scrollTo(position, this.viewport);
    this.scroller?.scrollTo({ top, left: this.isRightToLeft ? -start : start });
    this.#measure();
  }

  #measure(): void {
    if (!this.scroller) return;
    const { scrollTop: top, scrollLeft, clientWidth: width, clientHeight: height } = this.scroller;
    this.viewport = { top, start: Math.abs(scrollLeft), width, height };
  }

  #cycleSort(column: number): void {
    const { name } = this.columns[column]!;
    const sort = this.view.sort?.name === name ? this.view.sort : undefined;
    this.model.select({ row: 0, column });
    this.arrange({ sort: sort?.descending ? undefined : { name, descending: sort !== undefined } });
  }

  override willUpdate(changed: PropertyValues<this>): void {
    const { rows, view, t } = this;
    const columns = this.columns as readonly GridColumn<unknown>[];
    if (changed.has('rows') && !(this.#hasOwnEdit && changed.get('rows')?.length === rows.length)) {
      const shown = this.#order;
      this.#order = rowOrder(rows, columns, view.filter, view.sort, t);
      this.outcome = undefined;
      if (shown?.[view.cursor.row] !== this.#order[view.cursor.row]) this.editing = undefined;
    }
    if (changed.get('view')) this.#order = undefined;
    this.#order ??= rowOrder(rows, columns, view.filter, view.sort, t);
    this.model = new GridModel(rows, columns, this.#order, view, t);
    this.layout = new GridLayout(this.model, this.rowHeight);
  }

  override updated(): void {
    const row = this.cursorRow;
    if (row !== undefined && row !== this.#reportedRow) this.emit('elc-grid-row', (this.#reportedRow = row));
  }

  override firstUpdated(): void {
    this.#reportedRow = this.cursorRow;
    requestAnimationFrame(() => this.#scrollTo(this.view.cursor));
  }

  override render() {
    const { model, layout, viewport, editing, t } = this;
    const { row, column } = this.view.cursor;
    const input = this.#input;
    const field = this.columns[column]?.field;
    const table = gridTable({
      ...{ model, layout, viewport, t },
      editor: editing && field && cellEditor(field, editing, t, (typed, ending) => this.#endEditing(typed, ending)),
      cycleSort: (at) => this.#cycleSort(at),
      selectColumn: (at, event) => input.selectColumn(at, event),
      startResize: (at, event) => input.startResize(at, event),
    });
    const noMatch = html`<div class="empty">
      ${t(text.noMatch)}<button @click=${() => this.arrange({ filter: '' })}>${t(text.showAll)}</button>
    </div>`;
    return html`${this.plain ? nothing : gridToolbar(this)}
      ${model.order.length === 0 && this.view.filter !== '' ? noMatch : nothing}
      <div
        role="grid"
        tabindex="0"
        aria-label=${this.label}
        aria-multiselectable="true"
        aria-readonly=${this.readOnly}
        aria-rowcount=${model.order.length + 1}
        aria-colcount=${this.columns.length}
        aria-activedescendant=${model.order.length > 0 ? cellId(row, column) : nothing}
        @scroll=${this.#measure}
        @keydown=${(event: KeyboardEvent) => input.onKeyDown(event)}
        @pointerdown=${(event: PointerEvent) => input.onPointerDown(event)}
        @dblclick=${(event: MouseEvent) => input.onDoubleClick(event)}
      >
        ${table}
      </div>
      ${gridStatus(this, model, this.outcome)}`;
  }
}
