import { html, type ReactiveControllerHost } from 'lit';

const spareRows = 4;

/** Draws only the rows in sight of a scrolling list whose rows are all of one height. */
export class RowWindow {
  #first = 0;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly rowHeight: number,
  ) {}

  /** For the `scroll` event of the element that holds `render`'s result. */
  readonly onScroll = ({ target }: Event): void => {
    const first = Math.max(0, Math.floor((target as Element).scrollTop / this.rowHeight) - spareRows);
    if (first !== this.#first) this.host.requestUpdate();
    this.#first = first;
  };

  /** Scrolls as little as brings a row into sight. */
  show(list: Element, row: number): void {
    const top = Math.max(0, row) * this.rowHeight;
    list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + this.rowHeight - list.clientHeight));
  }

  render<Row>(rows: readonly Row[], draw: (row: Row, index: number) => unknown) {
    const first = Math.min(this.#first, Math.max(0, rows.length - spareRows));
    const inSight = rows.slice(first, first + Math.ceil(screen.height / this.rowHeight) + 2 * spareRows);
    return html`<div
      style="block-size: ${rows.length * this.rowHeight}px; padding-block-start: ${first * this.rowHeight}px; overflow-anchor: none"
    >
      ${inSight.map((row, offset) => draw(row, first + offset))}
    </div>`;
  }
}
