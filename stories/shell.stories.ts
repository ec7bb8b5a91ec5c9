import '#editors/json-pane/json-pane.ts';
import '#editors/manifest/manifest-editor.ts';
import '#editors/project/item-details.ts';
import '#editors/project/item-picker.ts';
import '#editors/project/project-frame.ts';
import '#editors/rules-reference/rule-drawer.ts';
import '#editors/rules-reference/rules-reference.ts';
import '#editors/shell/shell.ts';
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { verbatim } from '#schemas/message.ts';
import { inProject, ofItem } from './support.ts';

export default { title: 'Screens/Shell', parameters: { layout: 'fullscreen' } } satisfies Meta;

const page = { title: verbatim('Every Last City'), navigation: ['projects', 'mods', 'rules'] };

export const Home: StoryObj = { render: () => html`<elc-shell .page=${page}></elc-shell>` };
export const ProjectFrame: StoryObj = { render: () => inProject(() => html`<elc-project-frame></elc-project-frame>`) };
export const ManifestEditor: StoryObj = {
  render: () => inProject(() => html`<elc-manifest-editor></elc-manifest-editor>`),
};
export const ItemDetails: StoryObj = {
  render: () => ofItem('unitSets', (item) => html`<elc-item-details .item=${item}></elc-item-details>`),
};
export const ItemPicker: StoryObj = {
  render: () => html`<elc-item-picker type="terrainSets" label="Terrain set"></elc-item-picker>`,
};
export const JsonPane: StoryObj = {
  render: () => ofItem('unitSets', ({ path }) => html`<elc-json-pane path=${path}></elc-json-pane>`),
};
export const RulesReference: StoryObj = { render: () => html`<elc-rules-reference></elc-rules-reference>` };
export const RuleDrawer: StoryObj = {
  render: () => html`<elc-rule-drawer .shown=${{ rule: 'US-470' }}></elc-rule-drawer>`,
};
