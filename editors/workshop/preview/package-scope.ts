import { consume, ContextProvider } from '@lit/context';
import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { artContext } from '#components/art/art-service.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { artLibraryContext, type ArtLibrary } from '../../assets/service/art-library.ts';
import { workbenchContext, type Workbench } from '../../project/workbench.ts';

/**
 * Lets the editors' own views show a package that is not installed, with its art. Another package needs a new element.
 *
 * @slot - The views.
 */
@customElement('elc-package-scope')
export class PackageScope extends ElcElement {
  @consume({ context: artLibraryContext }) private art!: ArtLibrary;
  @property({ attribute: false }) workbench!: Workbench;
  readonly #provider = new ContextProvider(this, { context: workbenchContext });
  readonly #artProvider = new ContextProvider(this, { context: artContext });

  /** Those inside ask as soon as they are connected, which is before this renders. */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#provider.setValue(this.workbench);
    this.#artProvider.setValue(this.art.with(this.workbench.session));
  }

  override render() {
    return html`<slot></slot>`;
  }
}
