import type { ReactiveController } from 'lit';
import { planClear, planPaste, planToggle, selectionAsText } from './grid-edits.ts';
import type { Position } from './grid-model.ts';
import type { Grid } from './grid.ts';

const narrowest = 44;

function whileDragging(event: PointerEvent, onMove: (event: PointerEvent) => void): void {
  const ended = new AbortController();
  const { signal } = ended;
  window.addEventListener('pointermove', onMove, { signal });
  for (const name of ['pointerup', 'pointercancel']) window.addEventListener(name, () => ended.abort(), { signal });
  if (event.pointerType === 'mouse') event.preventDefault();
}

/** What the keyboard, the pointer and the clipboard do to a grid while no cell is being edited. */
export class GridInput implements ReactiveController {
  #connection: AbortController | undefined;

  constructor(private readonly grid: Grid) {
    grid.addController(this);
  }

  // Outside a text box, some browsers send clipboard events to the document and not to the focused element.
  hostConnected(): void {
    const { signal } = (this.#connection = new AbortController());
    for (const name of ['copy', 'cut', 'paste'] as const) {
      document.addEventListener(name, (event) => this.#onClipboard(event), { signal });
    }
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }

  #onClipboard(event: ClipboardEvent): void {
    const { grid } = this;
    const { clipboardData, type } = event;
    if (!clipboardData || !grid.scroller?.matches(':focus') || grid.model.order.length === 0) return;
    event.preventDefault();
    if (type === 'paste') {
      if (clipboardData.types.includes('text/plain'))
        grid.perform((model) => planPaste(model, clipboardData.getData('text/plain')));
      return;
    }
    clipboardData.setData('text/plain', selectionAsText(grid.model));
    if (type === 'cut') grid.perform(planClear);
  }

  onKeyDown(event: KeyboardEvent): void {
    const { grid } = this;
    const { model, layout, viewport } = grid;
    const { key } = event;
    const isAltGraph = event.getModifierState('AltGraph');
    if (event.target !== grid.scroller || (event.altKey && !isAltGraph) || model.order.length === 0) return;
    const isBox = model.columns[model.view.cursor.column]?.field.kind === 'boolean';
    const isPlain = isAltGraph || (!event.ctrlKey && !event.metaKey);
    const page = Math.floor((viewport.height - layout.headerHeight) / layout.rowHeight);
    if (model.navigate(event, page, grid.isRightToLeft)) grid.moved(key.length > 1);
    else if (!isPlain) return;
    else if (key === 'Delete' || key === 'Backspace') grid.perform(planClear);
    else if (isBox && (key === ' ' || key === 'Enter')) grid.perform(planToggle);
    else if (key === 'Enter' || key === 'F2' || key === ' ') grid.startEditing();
    // An input method or a dead key goes on to type into the editor that this opens.
    else if (key === 'Process' || key === 'Dead') return grid.startEditing('');
    else if ([...key].length === 1) grid.startEditing(key);
    else return;
    event.preventDefault();
  }

  #positionOf({ clientX, clientY }: MouseEvent): Position {
    const { scroller, layout, viewport, isRightToLeft } = this.grid;
    const box = scroller!.getBoundingClientRect();
    return layout.positionAt(isRightToLeft ? box.right - clientX : clientX - box.left, clientY - box.top, viewport);
  }

  #isOnCell(event: Event): boolean {
    const target = event.target as Element;
    return target.closest('.body') !== null && !target.closest('.editor');
  }

  onPointerDown(event: PointerEvent): void {
    if (event.button !== 0 || !this.#isOnCell(event)) return;
    const { grid } = this;
    const position = this.#positionOf(event);
    const isOnBox = (event.target as Element).matches('.box') && !event.shiftKey;
    grid.focus();
    grid.model.select(event.shiftKey ? grid.view.cursor : position, position);
    grid.moved(false);
    if (isOnBox) grid.perform(planToggle);
    whileDragging(event, (move) => {
      grid.model.select(grid.view.cursor, this.#positionOf(move));
      grid.moved(grid.view.corner.column > 0);
    });
  }

  onDoubleClick(event: MouseEvent): void {
    const isBox = this.grid.columns[this.grid.view.cursor.column]?.field.kind === 'boolean';
    if (this.#isOnCell(event) && !isBox) this.grid.startEditing();
  }

  selectColumn(column: number, { shiftKey }: MouseEvent): void {
    const { grid } = this;
    grid.model.select({ row: 0, column: shiftKey ? grid.view.cursor.column : column }, { row: Infinity, column });
    grid.moved(false);
  }

  startResize(column: number, event: PointerEvent): void {
    const { grid } = this;
    const width = grid.layout.edges[column + 1]! - grid.layout.edges[column]!;
    whileDragging(event, ({ clientX }) => {
      const growth = (clientX - event.clientX) * (grid.isRightToLeft ? -1 : 1);
      grid.view.widths.set(grid.columns[column]!.name, Math.max(narrowest, width + growth));
      grid.requestUpdate();
    });
  }
}
