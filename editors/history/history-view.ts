import { css, html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { RotateCcw } from 'lucide';
import { counterpartIn } from '#authoring/diff/versions.ts';
import { icon } from '#components/base/icon.ts';
import '#components/base/panes.ts';
import { messages } from '#schemas/message.ts';
import { ItemView } from '../project/item-view.ts';
import './checkpoint-list.ts';
import './item-diff.ts';
import { momentsOf, restoreItem } from './moments.ts';

const text = messages('historyView', {
  /** Heading of the column of present values. */
  now: 'Now',
  /** Button. */
  restore: 'Restore this version',
  /** Shown when no checkpoint holds the item. */
  none: 'This item is in no checkpoint yet. Name one now; the editor also keeps one after every ten minutes of work.',
});

/** An item's checkpoints, and what has changed since the one that the route's `checkpoint` names. */
@customElement('elc-history-view')
export class HistoryView extends ItemView {
  static override styles = css`
    .work {
      overflow: auto;
      padding: 12px 14px;
    }
  `;

  override render() {
    const { t, item } = this;
    const now = { files: this.project, item };
    const moments = momentsOf(this.workbench.session).filter(({ state }) => counterpartIn(state, now));
    const moment =
      moments.find(({ id }) => id === this.params.checkpoint) ??
      moments.find(({ state }) => state !== this.project) ??
      moments[0];
    const version = moment && counterpartIn(moment.state, now);
    const comparison = version
      ? html`<elc-item-diff .earlier=${version} .later=${now} .headings=${[t(moment.label), t(text.now)]}>
          <button class="primary" @click=${() => restoreItem(this, moment, item, version)}>
            ${icon(RotateCcw)}${t(text.restore)}
          </button>
        </elc-item-diff>`
      : html`<p class="empty">${t(text.none)}</p>`;
    return html`<elc-panes name="checkpoints" side="start" size="300">
      <elc-checkpoint-list
        slot="side"
        .item=${item}
        .selected=${moment?.id ?? ''}
        @elc-pick-moment=${({ detail }: CustomEvent<string>) => this.router.setParams({ checkpoint: detail })}
      ></elc-checkpoint-list>
      <div class="work">${comparison}</div>
    </elc-panes>`;
  }
}
