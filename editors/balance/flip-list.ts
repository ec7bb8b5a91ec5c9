import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { BalanceChanges, FlippedMatchup } from '#authoring/diff/balance-changes.ts';
import { describeFlip } from '#authoring/diff/wording.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { noAttack } from '#engine/balance/margin.ts';
import { messages } from '#schemas/message.ts';

const text = messages('flipList', {
  /** In place of an empty list of flipped matchups. */
  none: 'No matchup has flipped.',
  /** A margin before and after a change. */
  margins: '{attacker} attacking: {before} → {after}',
  /** A margin in thousandths. */
  margin: '{margin, number, ::sign-except-zero}‰',
  /** In place of a margin. */
  noAttack: 'no attack',
  /** Button under a list. */
  more: 'Show more ({count, number} left)',
  /** Under a list that holds only the first of many. */
  unlisted: '{count, plural, one {# more has} other {# more have}} flipped.',
});

declare global {
  interface HTMLElementEventMap {
    /** Two unit ids. */
    'elc-open-fight': CustomEvent<{ readonly attacker: string; readonly defender: string }>;
  }
}

/** Of a matchup's two fights, the one whose margin moved further. */
function decidingFight({ a, b, before, after }: FlippedMatchup) {
  return Math.abs(after.margin - before.margin) >= Math.abs(after.reply - before.reply)
    ? { attacker: a, defender: b, before: before.margin, after: after.margin }
    : { attacker: b, defender: a, before: before.reply, after: after.reply };
}

/**
 * The matchups that a change has flipped.
 *
 * @fires elc-open-fight - When `openable`.
 */
@customElement('elc-flip-list')
export class FlipList extends ElcElement {
  static override styles = css`
    li > :is(button, div) {
      display: flex;
      flex-direction: column;
      align-items: start;
      gap: 0;
      inline-size: 100%;
      padding: 2px 6px;
      font-weight: 400;
      text-align: start;
      white-space: normal;
    }
    li .reversal {
      font-weight: 650;
    }
    .margins {
      font-size: 0.75rem;
    }
  `;

  @property({ attribute: false }) changes!: BalanceChanges;
  @property({ type: Number }) pageSize = 12;
  @property({ type: Boolean }) openable = false;
  @state() private pages = 1;

  #item(flip: FlippedMatchup) {
    const { t } = this;
    const { attacker, defender, before, after } = decidingFight(flip);
    const words = (margin: number) => (margin === noAttack ? t(text.noAttack) : t(text.margin, { margin }));
    const line = html`<span class=${flip.before.verdict === -flip.after.verdict ? 'reversal' : ''}
        >${t(describeFlip(flip))}</span
      >
      <span class="margins muted"
        >${t(text.margins, { attacker: attacker.name, before: words(before), after: words(after) })}</span
      >`;
    const open = () => this.emit('elc-open-fight', { attacker: attacker.id, defender: defender.id });
    return html`<li>
      ${this.openable ? html`<button class="quiet" @click=${open}>${line}</button>` : html`<div>${line}</div>`}
    </li>`;
  }

  override render() {
    const { flips, flipCount } = this.changes;
    if (flipCount === 0) return html`<p class="muted">${this.t(text.none)}</p>`;
    const shown = flips.slice(0, this.pages * this.pageSize);
    const count = flipCount - shown.length;
    const more =
      shown.length < flips.length
        ? html`<button @click=${() => this.pages++}>${this.t(text.more, { count })}</button>`
        : html`<p class="muted">${this.t(text.unlisted, { count })}</p>`;
    return html`<ul class="plain">
        ${shown.map((flip) => this.#item(flip))}
      </ul>
      ${count > 0 ? more : nothing}`;
  }
}
