import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { CircleCheck, CircleX, Info, TriangleAlert, X } from 'lucide';
import { messages } from '#schemas/message.ts';
import { iconButton } from '../base/buttons.ts';
import { ElcElement } from '../base/elc-element.ts';
import { icon } from '../base/icon.ts';
import '../base/rule-link.ts';
import type { Notice } from '../base/services.ts';

const text = messages('notices', {
  /** Button that removes a passing notice. */
  dismiss: 'Dismiss',
});

const icons = { info: Info, success: CircleCheck, warning: TriangleAlert, error: CircleX };
const mostShown = 3;
const lifetime = 7000;

/** Shows notices in a corner. One that is being pointed at or has the focus stays. */
@customElement('elc-notice-stack')
export class NoticeStack extends ElcElement {
  static override styles = css`
    :host {
      position: fixed;
      inset-block-end: 40px;
      inset-inline-end: 16px;
      z-index: 1000;
      max-inline-size: min(28rem, 100vw - 32px);
    }
    .card {
      padding: 6px 6px 6px 12px;
      background: var(--elc-raised);
      box-shadow: var(--elc-shadow);
      overflow-wrap: anywhere;
    }
  `;

  @state() private notices: readonly Notice[] = [];

  /** A notice replaces an earlier one with the same message. */
  show(notice: Notice): void {
    const others = this.notices.filter(({ message }) => message.id !== notice.message.id);
    this.notices = [...others, notice].slice(-mostShown);
    if (notice.kind !== 'error') this.#expire(notice);
  }

  #expire(notice: Notice): void {
    setTimeout(() => (this.matches(':hover, :focus-within') ? this.#expire(notice) : this.#remove(notice)), lifetime);
  }

  #remove(notice: Notice): void {
    this.notices = this.notices.filter((each) => each !== notice);
  }

  #renderNotice(notice: Notice) {
    const { kind, message, rule, action } = notice;
    const act = () => {
      this.#remove(notice);
      action?.run();
    };
    return html`<div class="card row">
      <span class="row ${kind}">${icon(icons[kind])}</span>
      <p class="grow">${this.t(message)}</p>
      ${rule ? html`<elc-rule-link rule=${rule}></elc-rule-link>` : nothing}
      ${action ? html`<button @click=${act}>${this.t(action.label)}</button>` : nothing}
      ${iconButton(X, this.t(text.dismiss), () => this.#remove(notice))}
    </div>`;
  }

  override render() {
    const shown = repeat(
      this.notices,
      (notice) => notice,
      (notice) => this.#renderNotice(notice),
    );
    return html`<div class="stack" role="log">${shown}</div>`;
  }
}
