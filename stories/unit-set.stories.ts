import '#editors/unit-set/unit-set-editor.ts';
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { action } from 'storybook/actions';
import { conform } from '#schemas/field-values.ts';
import { unitSetField } from '#schemas/unit-set.ts';
import stock from '../content/elc.base/units/standard/unitset.json' with { type: 'json' };
import { inProject, ofItem } from './support.ts';

export default { title: 'Editors/Unit set' } satisfies Meta;

const { units } = conform(unitSetField, stock);
const side = (id: string) => units.filter((unit) => unit.id === id).map((unit) => ({ unit, name: unit.name }))[0];

export const Editor: StoryObj = {
  render: () => ofItem('unitSets', (item) => html`<elc-unit-set-editor .item=${item}></elc-unit-set-editor>`),
};
export const List: StoryObj = {
  render: () =>
    html`<elc-unit-list
      style="block-size: 30rem; inline-size: 14rem"
      .units=${units}
      @elc-select-unit=${action('select')}
    ></elc-unit-list>`,
};
export const CombatPanel: StoryObj = {
  render: () => inProject(() => html`<elc-combat-panel .units=${units} .unit=${units[0]}></elc-combat-panel>`),
};
export const OddsAndSurvivalChart: StoryObj = {
  render: () =>
    html`<elc-combat-odds
      style="inline-size: 20rem"
      .attacker=${side('tanks')}
      .defender=${side('rifles')}
      .ground=${{ terrain: { defence: 300, view: 1 }, crossing: 'river' }}
    ></elc-combat-odds>`,
};
