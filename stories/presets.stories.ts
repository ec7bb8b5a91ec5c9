import '#editors/presets/doctrine-editor.ts';
import '#editors/presets/production-editor.ts';
import '#editors/presets/rule-preset-editor.ts';
import '#editors/presets/template-editor.ts';
import '#editors/presets/terms-editor.ts';
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { action } from 'storybook/actions';
import { layerParameters, termsOf } from '#engine/presets/parameters.ts';
import { expectedFacts } from '#engine/terms/facts.ts';
import { doctrineField } from '#schemas/command-library.ts';
import { defaultOf } from '#schemas/field-values.ts';
import { tierSizes } from '#schemas/generation.ts';
import { inProject, ofItem } from './support.ts';

export default { title: 'Editors/Presets' } satisfies Meta;

const { values } = layerParameters();

export const RulePreset: StoryObj = {
  render: () => ofItem('rulePresets', (item) => html`<elc-rule-preset-editor .item=${item}></elc-rule-preset-editor>`),
};
export const Terms: StoryObj = {
  render: () => ofItem('termsPresets', (item) => html`<elc-terms-editor .item=${item}></elc-terms-editor>`),
};
export const Doctrines: StoryObj = {
  render: () => ofItem('commandLibraries', (item) => html`<elc-doctrine-editor .item=${item}></elc-doctrine-editor>`),
};
export const Templates: StoryObj = {
  render: () => ofItem('commandLibraries', (item) => html`<elc-template-editor .item=${item}></elc-template-editor>`),
};
export const Production: StoryObj = {
  render: () =>
    ofItem('commandLibraries', (item) => html`<elc-production-editor .item=${item}></elc-production-editor>`),
};
export const TrialPanel: StoryObj = {
  render: () => inProject(() => html`<elc-trial-panel .values=${values}></elc-trial-panel>`),
};
export const EngagementPanel: StoryObj = {
  render: () =>
    inProject(() => html`<elc-engagement-panel .doctrine=${defaultOf(doctrineField)}></elc-engagement-panel>`),
};
export const ParameterForm: StoryObj = {
  render: () =>
    html`<elc-parameter-form .value=${{ 'fog.mode': 1 }} @elc-change=${action('change')}></elc-parameter-form>`,
};
export const EbbChart: StoryObj = {
  render: () => html`<elc-ebb-chart .settings=${termsOf(values).tracks.dominion}></elc-ebb-chart>`,
};
export const TermsSummary: StoryObj = {
  render: () =>
    html`<elc-terms-summary
      .terms=${termsOf(values)}
      .facts=${expectedFacts(tierSizes.small, 4, values)}
    ></elc-terms-summary>`,
};
