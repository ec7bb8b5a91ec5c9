import { Task } from '@lit/task';
import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ElcElement } from '#components/base/elc-element.ts';
import { workshop } from './workshop-service.ts';

/**
 * A picture from the workshop, by its hash, or from a file. The page's policy lets no image load from another origin,
 * so it is fetched as data.
 *
 * @slot - Shown while there is none.
 * @cssprop --fit - Its `object-fit`.
 */
@customElement('elc-workshop-picture')
export class WorkshopPicture extends ElcElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      place-items: center;
      aspect-ratio: 16 / 9;
      overflow: hidden;
      background: var(--elc-hover);
    }
    img {
      inline-size: 100%;
      block-size: 100%;
      object-fit: var(--fit, contain);
    }
  `;

  @property({ attribute: false }) source?: string | Blob | null;
  @property() label = '';

  readonly #address = new Task(this, {
    args: () => [this.source] as const,
    task: async ([source], { signal }) => {
      const blob = typeof source === 'string' ? await workshop.call('picture', { hash: source }, { signal }) : source;
      // A browser tells raster formats apart by their bytes. The type keeps it from taking them for a document.
      return blob && URL.createObjectURL(blob.slice(0, blob.size, 'image/png'));
    },
  });

  override render() {
    const address = this.#address.value;
    const release = () => URL.revokeObjectURL(address!);
    return address
      ? html`<img src=${address} alt=${this.label} @load=${release} @error=${release} />`
      : html`<slot></slot>`;
  }
}
