import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import '#components/charts/counter-matrix.ts';
import { ItemView } from '../project/item-view.ts';
import { ArenaChoice } from './arena-choice.ts';
import { LiveWeb } from './live-web.ts';
import { RecentFlips } from './recent-flips.ts';
import { inspectorStyles, outliers } from './web-inspector.ts';

const everyUnit = () => true;

/**
 * The state of the whole roster, for the side of a view that edits it.
 *
 * @fires elc-pick-unit
 */
@customElement('elc-balance-glance')
export class BalanceGlance extends ItemView {
  static override styles = [
    inspectorStyles,
    css`
      :host {
        display: grid;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      }
      elc-counter-matrix {
        margin-inline: -10px;
        aspect-ratio: 6 / 7;
      }
      elc-counter-matrix + * {
        margin-block-start: -8px;
      }
    `,
  ];

  readonly #arena: ArenaChoice = new ArenaChoice(this);
  readonly #web: LiveWeb = new LiveWeb(this, this.#arena, () => everyUnit);
  readonly #flips: RecentFlips = new RecentFlips(this, this.#arena);

  #open({ detail }: HTMLElementEventMap['elc-pick-pairing']): void {
    const { ids } = this.#web.roster!.web;
    this.#arena.openPairing(this.item, ids[detail.attacker]!, ids[detail.defender]!);
  }

  override render() {
    const { roster } = this.#web;
    return html`<div class="inspector stack">
      <div class="row wrap">${this.#arena.render()}</div>
      ${this.#web.render((ready) => html`<elc-counter-matrix .roster=${ready} @elc-pick-pairing=${this.#open}></elc-counter-matrix>`)}
      ${roster ? outliers(this, roster) : nothing} ${this.#flips.render()}
    </div>`;
  }
}
