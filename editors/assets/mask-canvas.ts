import { css, html, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Point } from '#authoring/assets/mask-paint.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import type { Pixels } from '#pipeline/assets/image/pixels.ts';
import { messages } from '#schemas/message.ts';

const text = messages('maskCanvas', {
  /** Name of the painting surface, for screen readers. */
  label: 'Tint mask. Arrow keys move the cursor, Shift makes the steps small, and Space paints.',
});

/** `from` and `to` are the same point at the start of a stroke. */
export interface Dab {
  readonly from: Point;
  readonly to: Point;
  readonly isFirst: boolean;
}

declare global {
  interface HTMLElementEventMap {
    'elc-dab': CustomEvent<Dab>;
    'elc-stroke-end': CustomEvent<undefined>;
  }
}

const directions: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * Shows pixels as large as they fit, and turns a pointer or the keyboard into strokes, in the picture's own pixels.
 *
 * @fires elc-dab
 * @fires elc-stroke-end
 */
@customElement('elc-mask-canvas')
export class MaskCanvas extends ElcElement {
  static override shadowRootOptions = { ...ElcElement.shadowRootOptions, delegatesFocus: true };
  static override styles = css`
    :host {
      display: grid;
      place-content: center;
      container-type: size;
      margin: 12px;
      direction: ltr;
    }
    .surface {
      position: relative;
      inline-size: min(100cqi, 100cqb * var(--shape));
      aspect-ratio: var(--shape);
      overflow: hidden;
      background: repeating-conic-gradient(var(--elc-line) 0 25%, var(--elc-sunken) 0 50%) 0 0 / 20px 20px;
      cursor: crosshair;
      touch-action: none;
    }
    canvas,
    svg {
      position: absolute;
      inset: 0;
      inline-size: 100%;
      block-size: 100%;
    }
    canvas {
      image-rendering: pixelated;
    }
    circle {
      fill: none;
      vector-effect: non-scaling-stroke;
    }
    .surface:not(:hover, :focus-visible) svg {
      display: none;
    }
  `;

  @property({ attribute: false }) pixels!: Pixels;
  /** Of the cursor's ring, in the picture's pixels. */
  @property({ type: Number }) radius = 1;
  @state() private cursor?: Point;
  @query('canvas') private canvas!: HTMLCanvasElement;
  #isDown = false;

  get #at(): Point {
    return this.cursor ?? { x: this.pixels.width / 2, y: this.pixels.height / 2 };
  }

  override updated(changed: PropertyValues<this>): void {
    if (!changed.has('pixels')) return;
    const { data, width, height } = this.pixels;
    this.canvas.getContext('2d')!.putImageData(new ImageData(data as ImageDataArray, width, height), 0, 0);
  }

  #press(): void {
    if (this.#isDown) return;
    this.#isDown = true;
    this.emit('elc-dab', { from: this.#at, to: this.#at, isFirst: true });
  }

  #moveTo(to: Point): void {
    if (this.#isDown) this.emit('elc-dab', { from: this.#at, to, isFirst: false });
    this.cursor = to;
  }

  #release(): void {
    if (this.#isDown) this.emit('elc-stroke-end', undefined);
    this.#isDown = false;
  }

  #onPointer(event: PointerEvent): void {
    const box = this.canvas.getBoundingClientRect();
    const { width, height } = this.pixels;
    this.#moveTo({
      x: ((event.clientX - box.left) * width) / box.width,
      y: ((event.clientY - box.top) * height) / box.height,
    });
    if (event.type !== 'pointerdown' || event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#press();
  }

  #onKeyDown(event: KeyboardEvent): void {
    const [dx, dy] = directions[event.key] ?? [0, 0];
    if (event.key !== ' ' && !dx && !dy) return;
    event.preventDefault();
    if (event.key === ' ') return this.#press();
    const { width, height } = this.pixels;
    const step = event.shiftKey ? 1 : Math.max(1, Math.round(Math.max(width, height) / 32));
    const within = (value: number, length: number) => Math.max(0, Math.min(length - 1, Math.floor(value))) + 0.5;
    this.#moveTo({ x: within(this.#at.x + dx * step, width), y: within(this.#at.y + dy * step, height) });
  }

  override render() {
    const { width, height } = this.pixels;
    const { x, y } = this.#at;
    return html`<div
      class="surface"
      role="application"
      tabindex="0"
      aria-label=${this.t(text.label)}
      style="--shape: ${width / height}"
      @pointerdown=${this.#onPointer}
      @pointermove=${this.#onPointer}
      @lostpointercapture=${this.#release}
      @keydown=${this.#onKeyDown}
      @keyup=${(event: KeyboardEvent) => event.key === ' ' && this.#release()}
      @blur=${this.#release}
    >
      <canvas width=${width} height=${height}></canvas>
      <svg viewBox="0 0 ${width} ${height}" aria-hidden="true">
        <circle cx=${x} cy=${y} r=${this.radius} stroke="#000" stroke-width="3" />
        <circle cx=${x} cy=${y} r=${this.radius} stroke="#fff" />
      </svg>
    </div>`;
  }
}
