import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { ArrowDownWideNarrow, ZoomIn, ZoomOut } from 'lucide';
import { messages } from '#schemas/message.ts';
import { domains } from '#schemas/unit-vocabulary.ts';
import { iconButton } from '../base/buttons.ts';
import { ElcElement } from '../base/elc-element.ts';
import { icon } from '../base/icon.ts';
import { footerHeight, matrixStyles } from './counter-matrix.styles.ts';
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
  /** A switch that reorders the heat map. */
  rank: 'Order by domain, strongest first',
  /** One end of a colour scale: what happens to the attacker. */
  loss: 'Loses',
  /** The other end of that scale. */
  gain: 'Gains',
});

const nameRoom = 100;
const largestCell = { width: 56, height: 30 };

/** Up to this many units keep their names and the roster's order, even if that takes scrolling. */
const fewUnits = 60;

function ranked(roster: Roster): Roster {
  const { web, units, shown } = roster;
  const domainOf = (place: number) => domains.names.indexOf(units[place]!.domain);
  const score = (place: number) => web.wins[place]! - web.losses[place]!;
  return { ...roster, shown: shown.toSorted((a, b) => domainOf(a) - domainOf(b) || score(b) - score(a)) };
}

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
  static override styles = matrixStyles;

  @property({ attribute: false }) roster!: Roster;
  @state() private zoom = 1;
  @state() private isRanked?: boolean;
  @state() private square?: Square;
  @query('.scroller') private scroller!: HTMLElement;
  @query('canvas') private canvas!: HTMLCanvasElement;

  readonly #room: Room = new Room(this);
  #drawn!: Roster;
  #painted: unknown[] = [];

  get #hasRanking(): boolean {
    return this.isRanked ?? this.roster.shown.length > fewUnits;
  }

  override willUpdate(changed: PropertyValues): void {
    if (changed.has('roster') || changed.has('isRanked'))
      this.#drawn = this.#hasRanking ? ranked(this.roster) : this.roster;
  }

  get #scale(): Pick<MatrixFrame, 'cellWidth' | 'cellHeight' | 'margin'> {
    const count = this.#drawn.shown.length;
    const least = count <= fewUnits ? smallestNamedCell + 1 : 0;
    const fitted = (room: number, margin: number) =>
      Math.max(least, (Math.max(nameRoom * 2, room - 6) - margin) / count) * this.zoom;
    const [width, height] = [this.#room.width, this.#room.height - footerHeight];
    const hasNames = fitted(Math.min(width, height), nameRoom) >= smallestNamedCell;
    const margin = hasNames ? nameRoom : 4;
    const cellHeight = Math.min(hasNames ? largestCell.height : smallestNamedCell - 1, fitted(height, margin));
    return { margin, cellHeight, cellWidth: Math.min(largestCell.width, cellHeight * 2, fitted(width, margin)) };
  }

  #awaitedLetters?: string;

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
    // Each letter is looked up in every font face, so none is asked about twice.
    const letters = [...new Set(this.roster.units.map(({ name }) => name).join(''))].join('');
    const font = `12px ${palette.font}`;
    if (this.#awaitedLetters === letters || document.fonts.check(font, letters)) {
      this.#awaitedLetters = letters;
      paintMatrix(context, this.#drawn, { ...this.#scale, left, top, width, height }, palette);
    } else {
      const repaint = () => {
        this.#awaitedLetters = letters;
        this.#paint();
      };
      document.fonts.load(font, letters).then(repaint, repaint);
    }
  }

  override updated(): void {
    const inputs = [this.#drawn, this.zoom, this.#room.width, this.#room.height];
    if (inputs.some((input, at) => input !== this.#painted[at])) this.#paint();
    this.#painted = inputs;
  }

  get #pairing() {
    const [attacker, defender] = [this.square?.row, this.square?.column].map((at) => this.#drawn.shown[at ?? -1]);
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
    const named = this.#drawn.shown[Math.max(this.square!.row, this.square!.column)];
    if (!this.#pairing && named !== undefined) this.emit('elc-pick-unit', named);
    this.#open();
  }

  async #onKeyDown(event: KeyboardEvent): Promise<void> {
    if (event.key === 'Enter') return this.#open();
    const step = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
    if (!step) return;
    event.preventDefault();
    const within = (at: number) => Math.max(0, Math.min(this.#drawn.shown.length - 1, at));
    const { row, column } = this.#pairing ? this.square! : { row: -1, column: -1 };
    this.square = { row: within(row + step[0]!), column: within(column + step[1]!) };
    this.emit('elc-pick-unit', this.#pairing!.attacker);
    await this.updateComplete;
    this.renderRoot.querySelector('.cursor')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  override render() {
    const { t, square } = this;
    const { cellWidth, cellHeight, margin } = this.#scale;
    const count = this.#drawn.shown.length;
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
          <button
            class="quiet square"
            aria-pressed=${this.#hasRanking}
            aria-label=${t(text.rank)}
            title=${t(text.rank)}
            @click=${() => (this.isRanked = !this.#hasRanking)}
          >
            ${icon(ArrowDownWideNarrow)}
          </button>
          ${iconButton(ZoomOut, t(text.zoomOut), () => (this.zoom /= 2), this.zoom === 1)}
          ${iconButton(ZoomIn, t(text.zoomIn), () => (this.zoom *= 2), cellHeight === largestCell.height)}
        </div>
        <p role="status" class="${pairing ? '' : 'muted'}">
          ${t(pairing ? describePairing(this.#drawn, pairing) : text.hint)}
        </p>
      </footer>`;
  }
}
