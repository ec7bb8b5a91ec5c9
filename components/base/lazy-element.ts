import { AsyncDirective, directive } from 'lit/async-directive.js';
import { nothing, type ChildPart } from 'lit';

export type LoadElement<E extends HTMLElement = HTMLElement> = () => Promise<new () => E>;

class LazyElement extends AsyncDirective {
  #load: LoadElement | undefined;
  #element: HTMLElement | undefined;
  #properties: object = {};
  /** Waits while the part is out of the page: a part that has been cleared cannot be given a value. */
  #show: (() => void) | undefined;
  #part!: ChildPart;

  override update(part: ChildPart, values: Parameters<this['render']>): unknown {
    this.#part = part;
    return super.update(part, values);
  }

  render(load: LoadElement, properties: object = {}, onShown?: (element: HTMLElement) => unknown): unknown {
    this.#properties = properties;
    if (load !== this.#load) {
      this.#load = load;
      this.#element = this.#show = undefined;
      void load().then((Loaded) => {
        // `keyed` discards a template without telling the directives in it.
        if (load !== this.#load || !this.#part.startNode?.parentNode) return;
        this.#show = () => {
          this.#show = undefined;
          this.#element = Object.assign(new Loaded(), this.#properties);
          this.setValue(this.#element);
          onShown?.(this.#element);
        };
        if (this.isConnected) this.#show();
      });
    }
    return this.#element ? Object.assign(this.#element, properties) : nothing;
  }

  protected override reconnected(): void {
    this.#show?.();
  }
}

/** Renders an element whose code is loaded on first use. The element stays for as long as `load` is the same function. */
export const lazyElement = directive(LazyElement);
