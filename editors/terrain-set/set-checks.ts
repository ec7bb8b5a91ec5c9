import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { CircleCheck } from 'lucide';
import { icon } from '#components/base/icon.ts';
import '#components/base/rule-link.ts';
import '#components/problems/problem-list.ts';
import { problemBadges } from '#components/problems/severity.ts';
import { checkSetsTogether } from '#engine/units/cross-check.ts';
import { messages } from '#schemas/message.ts';
import { ChosenItem } from '../project/chosen-item.ts';
import '../project/item-picker.ts';
import type { ItemChoice } from '../project/item-picker.ts';
import { ItemView } from '../project/item-view.ts';

const text = messages('setChecks', {
  /** Heading of the checks on a terrain set alone. */
  alone: 'On its own',
  /** Shown when those checks pass. */
  sound: 'It meets every rule.',
  /** Heading of the checks of a terrain set with a unit set, and label of the choice of unit set. */
  together: 'With the unit set',
  /** Shown when those checks pass. */
  fits: 'Every movement class and draft has somewhere to go.',
});

/** Whether a terrain set is sound (GR-370), and whether a chosen unit set can be played on it (MOD-306). */
@customElement('elc-set-checks')
export class SetChecks extends ItemView {
  static override styles = css`
    :host {
      display: grid;
      gap: 2px;
      padding: 6px 10px;
      border-block-start: 1px solid var(--elc-line);
      background: var(--elc-surface);
    }
    elc-problem-list {
      overflow: auto;
      max-block-size: 6rem;
    }
  `;

  readonly #unitSet: ChosenItem = new ChosenItem(this, 'unitSets');

  override render() {
    const { t } = this;
    const own = this.problemsIn(this.item.path);
    const units = this.#unitSet.draft;
    const together = units === undefined ? undefined : checkSetsTogether(units, this.draft);
    const passed = (words: string) => html`<span class="row success">${icon(CircleCheck)}${words}</span>`;
    return html`<section class="row wrap" aria-label=${t(text.alone)}>
        <h3>${t(text.alone)}</h3>
        ${own.length > 0 ? problemBadges(this, own, 'full') : this.workbench.problems && passed(t(text.sound))}
        <elc-rule-link rule="GR-370"></elc-rule-link>
      </section>
      <section aria-label=${t(text.together)}>
        <div class="row wrap">
          <h3>${t(text.together)}</h3>
          <elc-item-picker
            type="unitSets"
            label=${t(text.together)}
            .value=${this.#unitSet.name}
            @elc-choose-item=${({ detail }: CustomEvent<ItemChoice>) => this.#unitSet.choose(detail)}
          ></elc-item-picker>
          <span role="status"
            >${together?.length ? problemBadges(this, together, 'full') : together && passed(t(text.fits))}</span
          >
          <elc-rule-link rule="MOD-306"></elc-rule-link>
        </div>
        ${together?.length ? html`<elc-problem-list .problems=${together}></elc-problem-list>` : nothing}
      </section>`;
  }
}
