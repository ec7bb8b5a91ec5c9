import { css, html } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { changeDocument, inOrder } from '#authoring/project/project.ts';
import type { Slot } from '#components/form/form-context.ts';
import '#components/form/form.ts';
import { changeLabel, type Form, type FormChange } from '#components/form/form.ts';
import '#components/terms/parameter-form.ts';
import type { ParameterForm } from '#components/terms/parameter-form.ts';
import '#components/terms/terms-summary.ts';
import { isMapDraft } from '#engine/map/game-map.ts';
import { layerParameters, termsOf } from '#engine/presets/parameters.ts';
import { parametersOf } from '#engine/scenario/setup.ts';
import { messages } from '#schemas/message.ts';
import { idleParameters, isScenario, scenarioField } from '#schemas/scenario.ts';
import { MapItemView } from '../map/map-item-view.ts';
import { dependencyOn } from '../map/terrain-dialog.ts';
import '../project/item-picker.ts';
import type { ItemChoice } from '../project/item-picker.ts';
import type { Place } from '../project/workbench.ts';

const text = messages('scenarioBriefing', {
  /** Heading over the parameters that a scenario fixes. */
  fixed: 'Fixed rules',
  /** Under that heading. */
  intro: 'What is set here cannot be changed at game setup. Players choose the rest.',
  /** Heading over the Terms in words. */
  terms: 'How it is won, unless players change the rest',
});

/** What a scenario tells its players, and the rules that it fixes for them. */
@customElement('elc-scenario-briefing')
export class BriefingView extends MapItemView {
  static override styles = css`
    :host {
      overflow: auto;
    }
    .columns {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
      align-items: start;
      gap: 16px;
      padding: 16px;
    }
  `;

  @query('elc-form') private form!: Form | null;
  @query('elc-parameter-form') private parameters!: ParameterForm | null;

  override async reveal({ pointer }: Place): Promise<boolean> {
    if (pointer.startsWith('/parameters')) return (await this.parameters?.reveal(pointer)) ?? false;
    return this.form?.reveal(pointer.split('/', 2).join('/')) ?? false;
  }

  /** Placed units stay as they are: the problem list names each that the new set leaves out (MOD-770). */
  #chooseUnitSet(choice: ItemChoice): void {
    const { reference: value, depend } = dependencyOn(choice, this.project);
    const change = changeDocument(this.item.path, [{ pointer: '/unitSet', value }]);
    this.apply(changeLabel(scenarioField.members.unitSet), inOrder(depend, change));
  }

  #controlFor({ field, value, pointer }: Slot) {
    if (pointer !== '/unitSet') return undefined;
    return html`<elc-item-picker
      id=${pointer}
      type="unitSets"
      label=${this.t(field.label)}
      .value=${value}
      ?disabled=${this.readOnly}
      @elc-choose-item=${({ detail }: CustomEvent<ItemChoice>) => this.#chooseUnitSet(detail)}
    ></elc-item-picker>`;
  }

  override render() {
    const { t, draft } = this;
    if (!isMapDraft(draft) || !isScenario(draft)) return this.renderWithoutCanvas();
    const { path } = this.item;
    const problems = this.problemsIn(path);
    return html`<div
      class="columns"
      @elc-change=${({ detail }: CustomEvent<FormChange>) => this.applyFormChange(path, detail)}
    >
      <div class="stack">
        <elc-form
          class="card"
          .field=${scenarioField}
          .value=${draft}
          .only=${['briefing', 'unitSet']}
          .problems=${problems}
          .controlFor=${(slot: Slot) => this.#controlFor(slot)}
          .readOnly=${this.readOnly}
        ></elc-form>
        <section class="card stack">
          <h2>${t(text.terms)}</h2>
          <elc-terms-summary
            .terms=${termsOf(layerParameters({ scenario: parametersOf(draft) }).values)}
          ></elc-terms-summary>
        </section>
      </div>
      <section class="stack">
        <div>
          <h2>${t(text.fixed)}</h2>
          <p class="muted">${t(text.intro)}</p>
        </div>
        <elc-parameter-form
          pointer="/parameters"
          .idle=${idleParameters}
          .value=${draft.parameters}
          .problems=${problems}
          .readOnly=${this.readOnly}
        ></elc-parameter-form>
      </section>
    </div>`;
  }
}
