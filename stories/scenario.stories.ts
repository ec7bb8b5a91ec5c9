import '#editors/map/map-editor.ts';
import '#editors/scenario/briefing-view.ts';
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { ofItem } from './support.ts';

export default { title: 'Editors/Scenario' } satisfies Meta;

export const Editor: StoryObj = {
  render: () => ofItem('scenarios', (item) => html`<elc-map-editor .item=${item}></elc-map-editor>`, 'elc.scenarios'),
};

export const Briefing: StoryObj = {
  render: () =>
    ofItem('scenarios', (item) => html`<elc-scenario-briefing .item=${item}></elc-scenario-briefing>`, 'elc.scenarios'),
};
