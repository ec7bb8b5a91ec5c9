import { verbatim } from '#schemas/message.ts';

/**
 * The whole suite as one element, for a page of your own. docs/embedding.md has its attributes. It loads the rest on
 * demand, so that the style sheets come with it.
 */
class App extends HTMLElement {
  #isMounted = false;

  async connectedCallback(): Promise<void> {
    if (this.#isMounted) return;
    this.#isMounted = true;
    const navigation = (this.getAttribute('screens') ?? 'projects play mods rules').trim().split(/\s+/);
    const { mountIn } = await import('./mount.ts');
    await mountIn(this, { title: verbatim(this.getAttribute('heading') ?? document.title), navigation });
  }
}

customElements.define('elc-app', App);
