import type { LitElement, ReactiveController } from 'lit';

/** The size of an element, which is drawn again when that changes. */
export class Room implements ReactiveController {
  width = 0;
  height = 0;
  readonly #observer = new ResizeObserver(([entry]) => {
    ({ width: this.width, height: this.height } = entry!.contentRect);
    this.host.requestUpdate();
  });

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer.observe(this.host);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }
}

/** A label cut to some characters, since SVG text has no ellipsis of its own. */
export function shortened(label: string, most: number): string {
  const letters = [...label];
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : label;
}
