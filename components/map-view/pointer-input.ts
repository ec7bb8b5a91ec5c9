import type { Point } from '#engine/map/grid.ts';
import { clamp } from './camera.ts';
import type { Steering } from './steering.ts';
import type { MapPointer } from './types.ts';

export type Modifiers = Pick<MouseEvent, 'shiftKey' | 'altKey' | 'ctrlKey' | 'metaKey'>;
export type Report = (
  phase: MapPointer['phase'],
  at: Point,
  button: number,
  source: MapPointer['source'],
  keys: Modifiers,
) => void;

export interface InputHost {
  readonly steering: Steering;
  readonly report: Report;
  positionAt(clientX: number, clientY: number): Point;
  dragPans(): boolean;
  isSpaceHeld(): boolean;
}

export const zoomStep = 1.4;
/** How far a click may stray, in CSS pixels. */
const clickSlack = 5;
/** Wheel events this close together, in milliseconds, come from the same device. */
const wheelPause = 200;

interface Drag {
  /** A click turns into a pan when it strays. */
  kind: 'tool' | 'click' | 'pan';
  readonly start: PointerEvent;
}

const apart = (a: MouseEvent, b: MouseEvent) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** Turns the mouse, pens and fingers into camera moves, and reports the rest. */
export class PointerInput {
  readonly #surface: HTMLElement;
  readonly #host: InputHost;
  readonly #pressed = new Map<number, PointerEvent>();
  #drag: Drag | undefined;
  #over: PointerEvent | undefined;
  #wheel = { time: -Infinity, zooms: true };

  constructor(surface: HTMLElement, host: InputHost) {
    this.#surface = surface;
    this.#host = host;
    surface.addEventListener('pointerdown', (event) => this.#press(event));
    surface.addEventListener('pointermove', (event) => this.#move(event));
    surface.addEventListener('pointerup', (event) => this.#release(event, 'up'));
    surface.addEventListener('pointercancel', (event) => this.#release(event, 'cancel'));
    surface.addEventListener('pointerleave', (event) => {
      this.#over = undefined;
      this.#report('leave', event);
    });
    surface.addEventListener('wheel', (event) => this.#turn(event), { passive: false });
    surface.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  /** Returns whether there was a drag to cancel. */
  cancel(): boolean {
    if (this.#drag?.kind !== 'tool') return false;
    this.#report('cancel', this.#over ?? this.#drag.start);
    this.#drag = undefined;
    return true;
  }

  /** Reports where a resting pointer is, now that the map has moved beneath it. */
  restate(): void {
    if (this.#over && (this.#drag?.kind === 'tool' || this.#pressed.size === 0)) this.#report('move', this.#over);
  }

  /** The keyboard has the cursor, until the pointer moves again. */
  standDown(): void {
    this.#over = undefined;
  }

  #report(phase: MapPointer['phase'], event: PointerEvent): void {
    const source = event.pointerType === 'touch' || event.pointerType === 'pen' ? event.pointerType : 'mouse';
    const button = this.#drag && this.#drag.kind !== 'pan' ? this.#drag.start.button : -1;
    this.#host.report(phase, this.#host.positionAt(event.clientX, event.clientY), button, source, event);
  }

  #startPan(start: PointerEvent): void {
    this.#drag = { kind: 'pan', start };
    this.#surface.classList.add('panning');
  }

  #press(event: PointerEvent): void {
    if (event.button > 2) return;
    // Only a real pointer can be captured.
    if (event.isTrusted) this.#surface.setPointerCapture(event.pointerId);
    this.#pressed.set(event.pointerId, event);
    this.#over = event;
    if (this.#pressed.size > 1 || event.button === 1 || this.#host.isSpaceHeld()) {
      event.preventDefault();
      this.cancel();
      return this.#startPan(event);
    }
    this.#drag = { kind: event.button === 0 && this.#host.dragPans() ? 'click' : 'tool', start: event };
    if (this.#drag.kind === 'tool') this.#report('down', event);
  }

  #move(event: PointerEvent): void {
    this.#over = event;
    const last = this.#pressed.get(event.pointerId);
    if (this.#drag?.kind === 'click') {
      if (!last || apart(event, this.#drag.start) < clickSlack) return;
      this.#startPan(event);
    }
    if (this.#drag?.kind !== 'pan') return this.#report('move', event);
    if (!last) return;
    const { steering } = this.#host;
    const other = [...this.#pressed.values()].find((pointer) => pointer !== last);
    const share = 1 / this.#pressed.size;
    steering.pan((last.clientX - event.clientX) * share, (last.clientY - event.clientY) * share);
    if (other && apart(last, other) > 0) {
      const middle = this.#host.positionAt((event.clientX + other.clientX) / 2, (event.clientY + other.clientY) / 2);
      steering.zoomBy(apart(event, other) / apart(last, other), middle);
    }
    this.#pressed.set(event.pointerId, event);
  }

  #release(event: PointerEvent, phase: 'up' | 'cancel'): void {
    if (!this.#pressed.delete(event.pointerId) || this.#pressed.size > 0) return;
    const isClick = this.#drag?.kind === 'click' && phase === 'up';
    if (isClick) this.#report('down', event);
    if (isClick || this.#drag?.kind === 'tool') this.#report(phase, event);
    this.#drag = undefined;
    this.#surface.classList.remove('panning');
  }

  /** A mouse wheel zooms, and so does a pinch, which arrives with Ctrl. Two fingers on a trackpad pan. */
  #turn(event: WheelEvent): void {
    event.preventDefault();
    const { steering } = this.#host;
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33;
    const [right, down] = [event.deltaX * unit, event.deltaY * unit];
    const isNotch = right === 0 && Math.abs(down) >= 50;
    // A slow notch on macOS is a multiple of 4.000244, where a trackpad gives whole or half pixels.
    const isWheel = isNotch || (right === 0 && !Number.isInteger(down) && Math.abs(down % 4.000244140625) < 1e-6);
    const zooms = event.timeStamp - this.#wheel.time < wheelPause ? this.#wheel.zooms : isWheel;
    this.#wheel = { time: event.timeStamp, zooms };
    const anchor = this.#host.positionAt(event.clientX, event.clientY);
    if (event.shiftKey) steering.pan(right || down, 0);
    else if ((event.ctrlKey || event.metaKey) && !isNotch) steering.zoomBy(Math.exp(-down / 100), anchor);
    else if (zooms || event.ctrlKey || event.metaKey) steering.glideBy(zoomStep ** -clamp(down / 100, -2, 2), anchor);
    else steering.pan(right, down);
  }
}
