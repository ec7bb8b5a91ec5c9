import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ElcElement } from '#components/base/elc-element.ts';
import { follow } from '#components/base/follow.ts';
import { messages } from '#schemas/message.ts';
import { modStyles } from './mod.styles.ts';
import { transfers, type Transfer } from './transfers.ts';

const text = messages('mods.transferList', {
  /** Button beside a download. */
  pause: 'Pause',
  /** Button beside a download that has stopped. */
  resume: 'Resume',
  /** Button beside a download or an install. */
  cancel: 'Cancel',
});

/** The progress of each download and install, with its controls. */
@customElement('elc-transfer-list')
export class TransferList extends ElcElement {
  static override styles = [
    modStyles,
    css`
      .banner {
        margin-block-start: 6px;
      }
      progress {
        inline-size: 10rem;
      }
    `,
  ];

  constructor() {
    super();
    follow(this, () => transfers);
  }

  #renderTransfer({ label, share, pause, resume, cancel }: Transfer) {
    const toggle = resume ?? pause;
    return html`<div class="banner row wrap">
      <p>${this.t(label)}</p>
      <progress aria-label=${this.t(label)} value=${share ?? nothing}></progress>
      ${toggle ? html`<button @click=${toggle}>${this.t(resume ? text.resume : text.pause)}</button>` : nothing}
      <button @click=${cancel}>${this.t(text.cancel)}</button>
    </div>`;
  }

  override render() {
    return Array.from(transfers.all, (transfer) => this.#renderTransfer(transfer));
  }
}
