import { noChange } from 'lit';
import { Directive, directive, type PropertyPart } from 'lit/directive.js';

class UnlessTyping extends Directive {
  #isTyping: boolean | undefined;

  render(value: string): unknown {
    return value;
  }

  override update({ element }: PropertyPart, [value]: [string]): unknown {
    const box = element as HTMLInputElement;
    if (this.#isTyping === undefined) {
      this.#isTyping = false;
      for (const type of ['input', 'change', 'blur'])
        box.addEventListener(type, () => (this.#isTyping = type === 'input'), { capture: true });
    }
    if (!this.#isTyping && box.value !== value) box.value = value;
    return noChange;
  }
}

/** The `.value` of a box that commits on `change`. Like `live`, but a render never wipes text that is being typed. */
export const unlessTyping = directive(UnlessTyping);
