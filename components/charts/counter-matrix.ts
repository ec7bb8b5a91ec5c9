import { css, html, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { ZoomIn, ZoomOut } from 'lucide';
import { messages } from '#schemas/message.ts';
import { iconButton } from '../base/buttons.ts';
import { ElcElement } from '../base/elc-element.ts';
import { paintMatrix, smallestNamedCell, type MatrixFrame, type Palette } from './matrix-painter.ts';
import { Room } from './room.ts';
import { describePairing, type Roster } from './roster.ts';

const text = messages('counterMatrix', {
  /** Accessible name of a chart. */
  label: 'Heat map of margins. Arrow keys choose a pairing, and Enter opens it.',
  /** Under a heat map, until a cell is pointed at. */
  hint: 'Rows attack, columns defend. A dot marks a won matchup; a blank cell has no attack.',
  /** Button. */
  zoomIn: 'Zoom in',
  /** Button. */
  zoomOut: 'Zoom out',
  /** One end of a colour scale. */
  loss: 'Attacker loses',
  /** The other end of that scale. */
  gain: 'Attacker gains',
});

const nameRoom = 100;
const largestCell = { width: 56, height: 30 };
const footerHeight = 70;

interface Square {
  readonly row: number;
  readonly column: number;
}

/**
 * Every margin of a counter web, as a heat map that starts with the whole roster in view.
 *
 * @fires elc-pick-unit - The attacker under the keyboard's cursor.
 * @fires elc-pick-pairing
 */
@customElement('elc-counter-matrix')
export class CounterMatrix extends ElcElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template: minmax(0, 1fr) ${footerHeight}px / minmax(0, 1fr);
    }
    .scroller {
      position: relative;
      overflow: auto;
      direction: ltr;
      outline-offset: -2px;
      cursor: crosshair;
    }
    .sheet {
      min-inline-size: 100%;
      min-block-size: 100%;
    }
    canvas {
      position: sticky;
      inset: 0;
      display: block;
      /* These bring the theme's colours to the canvas, and their transition tells of a change of theme. */
      border: 0 solid;
      border-color: var(--elc-side-a) var(--elc-side-b) var(--elc-line) var(--elc-surface);
      transition: color 1ms;
      color: var(--elc-text);
    }
    .cursor {
      position: absolute;
      outline: 2px solid var(--elc-text);
      pointer-events: none;
    }
    footer {
      gap: 2px;
      overflow: hidden;
      padding: 2px 10px;
      font-size: 0.75rem;
      line-height: 1.25;
    }
    .scale {
      inline-size: 64px;
      block-size: 10px;
      border-radius: 5px;
      background: linear-gradient(to right, var(--elc-side-b), var(--elc-line), var(--elc-side-a));
    }
  `;

  @property({ attribute: false }) roster!: Roster;
  @state() private zoom = 1;
  @state() private square?: Square;
  @query('.scroller') private scroller!: HTMLElement;
  @query('canvas') private canvas!: HTMLCanvasElement;

  readonly #room = new Room(this);
  #painted: unknown[] = [];

  get #scale(): Pick<MatrixFrame, 'cellWidth' | 'cellHeight' | 'margin'> {
    const count = this.roster.shown.length;
    const fitted = (room: number, margin: number) => ((Math.max(nameRoom * 2, room - 6) - margin) / count) * this.zoom;
    const [width, height] = [this.#room.width, this.#room.height - footerHeight];
    const hasNames = fitted(Math.min(width, height), nameRoom) >= smallestNamedCell;
    const margin = hasNames ? nameRoom : 4;
    const cellHeight = Math.min(hasNames ? largestCell.height : smallestNamedCell - 1, fitted(height, margin));
    return { margin, cellHeight, cellWidth: Math.min(largestCell.width, cellHeight * 2, fitted(width, margin)) };
  }

  #awaitedNames?: string;

  #paint(): void {
    const { canvas, scroller } = this;
    const { scrollLeft: left, scrollTop: top, clientWidth: width, clientHeight: height } = scroller;
    const style = getComputedStyle(canvas);
    const palette: Palette = {
      text: style.color,
      font: style.fontFamily,
      gain: style.borderTopColor,
      loss: style.borderRightColor,
      even: style.borderBottomColor,
      surface: style.borderLeftColor,
    };
    Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    const context = canvas.getContext('2d')!;
    context.scale(devicePixelRatio, devicePixelRatio);
    // Canvas text is not drawn again when its font arrives.
    const [font, names] = [`12px ${palette.font}`, this.roster.units.map(({ name }) => name).join('')];
    if (document.fonts.check(font, names) || this.#awaitedNames === names) {
      paintMatrix(context, this.roster, { ...this.#scale, left, top, width, height }, palette);
    } else {
      const repaint = () => {
        this.#awaitedNames = names;
        this.#paint();
      };
      document.fonts.load(font, names).then(repaint, repaint);
    }
  }

  override updated(): void {
    const inputs = [this.roster, this.zoom, this.#room.width, this.#room.height];
    if (inputs.some((input, at) => input !== this.#painted[at])) this.#paint();
    this.#painted = inputs;
  }

  get #pairing() {
    const [attacker, defender] = [this.square?.row, this.square?.column].map((at) => this.roster.shown[at ?? -1]);
    return attacker === undefined || defender === undefined ? undefined : { attacker, defender };
  }

  #point({ offsetX, offsetY }: MouseEvent): void {
    const { cellWidth, cellHeight, margin } = this.#scale;
    const { scrollTop, scrollLeft } = this.scroller;
    const indexAt = (offset: number, scroll: number, cell: number) =>
      offset < margin ? -1 : Math.floor((offset - margin + scroll) / cell);
    this.square = { row: indexAt(offsetY, scrollTop, cellHeight), column: indexAt(offsetX, scrollLeft, cellWidth) };
  }

  #open(): void {
    if (this.#pairing) this.emit('elc-pick-pairing', this.#pairing);
  }

  #onClick(event: MouseEvent): void {
    this.#point(event);
    const named = this.roster.shown[Math.max(this.square!.row, this.square!.column)];
    if (!this.#pairing && named !== undefined) this.emit('elc-pick-unit', named);
    this.#open();
  }

  async #onKeyDown(event: KeyboardEvent): Promise<void> {
    if (event.key === 'Enter') return this.#open();
    const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
    if (!step) return;
    event.preventDefault();
    const within = (at: number) => Math.max(0, Math.min(this.roster.shown.length - 1, at));
    const { row, column } = this.#pairing ? this.square! : { row: -1, column: -1 };
    this.square = { row: within(row + step[0]!), column: within(column + step[1]!) };
    this.emit('elc-pick-unit', this.#pairing!.attacker);
    await this.updateComplete;
    this.renderRoot.querySelector('.cursor')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  override render() {
    const { t, square } = this;
    const { cellWidth, cellHeight, margin } = this.#scale;
    const count = this.roster.shown.length;
    const pairing = this.#pairing;
    const box = (rows: number, columns: number) => `block-size:${rows}px;inline-size:${columns}px`;
    const place =
      pairing &&
      square &&
      `inset:${margin + square.row * cellHeight}px auto auto ${margin + square.column * cellWidth}px`;
    return html`<div
        class="scroller"
        role="application"
        tabindex="0"
        aria-label=${t(text.label)}
        @scroll=${this.#paint}
        @keydown=${this.#onKeyDown}
      >
        <div class="sheet" style="${box(margin + cellHeight * count, margin + cellWidth * count)}">
          <canvas
            @transitionend=${this.#paint}
            @pointermove=${this.#point}
            @pointerleave=${() => (this.square = undefined)}
            @click=${this.#onClick}
          ></canvas>
        </div>
        ${place ? html`<div class="cursor" style="${place};${box(cellHeight, cellWidth)};scroll-margin:${margin}px 0 0 ${margin}px"></div>` : nothing}
      </div>
      <footer class="stack">
        <div class="row muted">
          <span class="row" dir="ltr">${t(text.loss)}<span class="scale"></span>${t(text.gain)}</span
          ><span class="grow"></span>
          ${iconButton(ZoomOut, t(text.zoomOut), () => (this.zoom /= 2), this.zoom === 1)}
          ${iconButton(ZoomIn, t(text.zoomIn), () => (this.zoom *= 2), cellHeight === largestCell.height)}
        </div>
        <p role="status" class="${pairing ? '' : 'muted'}">
          ${t(pairing ? describePairing(this.roster, pairing) : text.hint)}
        </p>
      </footer>`;
  }
}
