import { consume } from '@lit/context';
import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { ElcElement } from '#components/base/elc-element.ts';
import { follow } from '#components/base/follow.ts';
import { messages } from '#schemas/message.ts';
import { artLibraryContext, type ArtLibrary } from './service/art-library.ts';

const text = messages('artProgress', {
  /** Beside a progress bar in the top bar. {name} is the name of a package. */
  preparing: 'Preparing the art of {name}',
});

/** A progress bar for each package whose art is being bundled (MOD-505). Work that ends at once never shows. */
@customElement('elc-art-progress')
export class ArtProgress extends ElcElement {
  static override styles = css`
    :host {
      display: flex;
      gap: 12px;
      min-inline-size: 0;
    }
    label {
      min-inline-size: 0;
      animation: appear 0s 400ms backwards;
    }
    progress {
      flex: none;
      inline-size: 72px;
      accent-color: var(--elc-accent);
    }
    @keyframes appear {
      from {
        position: absolute;
        visibility: hidden;
      }
    }
  `;

  @consume({ context: artLibraryContext }) private art?: ArtLibrary;

  constructor() {
    super();
    follow(this, () => this.art);
  }

  override render() {
    return repeat(
      this.art?.preparing ?? [],
      ([owner]) => owner,
      ([, { name, share }]) =>
        html`<label class="row muted"
          ><span class="clip">${this.t(text.preparing, { name })}</span><progress value=${share}></progress
        ></label>`,
    );
  }
}
