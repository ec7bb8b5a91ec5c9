import { css, html } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import '#components/base/panes.ts';
import type { FormChange } from '#components/form/form.ts';
import '#components/terms/parameter-form.ts';
import type { ParameterForm } from '#components/terms/parameter-form.ts';
import { layerParameters } from '#engine/presets/parameters.ts';
import { conform } from '#schemas/field-values.ts';
import { valueAt } from '#schemas/json.ts';
import { messages } from '#schemas/message.ts';
import { rulePresetField } from '#schemas/rule-preset.ts';
import { terrainSetField } from '#schemas/terrain-set.ts';
import { ChosenItem } from '../project/chosen-item.ts';
import { ItemView } from '../project/item-view.ts';
import type { Place } from '../project/workbench.ts';
import './trial-panel.ts';

const text = messages('rulePresetEditor', {
  /** Above the parameters of a rule preset. */
  intro:
    'A preset sets only the parameters that you fill in. The others keep their defaults, shown in grey, and players can change any of them at game setup.',
});

/** The parameters of a rule preset, beside a real map made with them. */
@customElement('elc-rule-preset-editor')
export class RulePresetEditor extends ItemView {
  static override styles = css`
    .work {
      overflow: auto;
      padding: 12px 14px;
    }
    .work > p {
      margin-block-end: 10px;
    }
  `;

  @query('elc-parameter-form') private form!: ParameterForm;
  readonly #terrainSet: ChosenItem = new ChosenItem(this, 'terrainSets');

  override reveal({ pointer }: Place): Promise<boolean> {
    return this.form.reveal(pointer);
  }

  override render() {
    const { path } = this.item;
    const { draft: terrainSet } = this.#terrainSet;
    return html`<elc-panes name="trial" side="end" size="400">
      <div class="work">
        <p class="muted">${this.t(text.intro)}</p>
        <elc-parameter-form
          pointer="/parameters"
          .value=${valueAt(this.draft, '/parameters')}
          .terrainSet=${terrainSet === undefined ? undefined : conform(terrainSetField, terrainSet)}
          .problems=${this.problemsIn(path)}
          .readOnly=${this.readOnly}
          @elc-change=${({ detail }: CustomEvent<FormChange>) => this.applyFormChange(path, detail)}
        ></elc-parameter-form>
      </div>
      <elc-trial-panel
        slot="side"
        .values=${layerParameters({ preset: conform(rulePresetField, this.draft).parameters }).values}
      ></elc-trial-panel>
    </elc-panes>`;
  }
}
