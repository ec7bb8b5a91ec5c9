import { AsyncDirective, directive } from 'lit/async-directive.js';
import { nothing } from 'lit';

export type LoadElement<E extends HTMLElement = HTMLElement> = () => Promise<new () => E>;

class LazyElement extends AsyncDirective {
  #load: LoadElement | undefined;
  #element: HTMLElement | undefined;
  #properties: object = {};

  render(load: LoadElement, properties: object = {}, onShown?: (element: HTMLElement) => unknown): unknown {
    this.#properties = properties;
    if (load !== this.#load) {
      this.#load = load;
      this.#element = undefined;
      void load().then((Loaded) => {
        if (load !== this.#load) return;
        this.#element = Object.assign(new Loaded(), this.#properties);
        this.setValue(this.#element);
        onShown?.(this.#element);
      });
    }
    return this.#element ? Object.assign(this.#element, properties) : nothing;
  }
}

/** Renders an element whose code is loaded on first use. The element stays for as long as `load` is the same function. */
export const lazyElement = directive(LazyElement);
