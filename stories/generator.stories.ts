import '#editors/generator/generate-screen.ts';
import '#editors/generator/map-generate-view.ts';
import '#editors/generator/mix-preview.ts';
import '#editors/plugin/generator-trial.ts';
import '#editors/plugin/plugin-module.ts';
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { action } from 'storybook/actions';
import { defaultRecipe, type Recipe } from '#authoring/generation/recipe.ts';
import { blankMap, newHead } from '#authoring/map/blank.ts';
import { freeItem, withItem } from '#authoring/project/items.ts';
import { stockTerrainName, type GeneratorElement } from '#editors/generator/generator-element.ts';
import { conform } from '#schemas/field-values.ts';
import { verbatim } from '#schemas/message.ts';
import { terrainSetField } from '#schemas/terrain-set.ts';
import stock from '../content/elc.base/terrain/world/terrainset.json' with { type: 'json' };
import { inProject, ofItem } from './support.ts';

export default { title: 'Editors/Generator' } satisfies Meta;

const terrainSet = conform(terrainSetField, stock);
const tooSmall = { ...defaultRecipe, width: 16, height: 16, topology: 'torus' };
const keep = ({ currentTarget, detail }: CustomEvent<Recipe>) => ((currentTarget as GeneratorElement).recipe = detail);

export const Screen: StoryObj = { render: () => inProject(() => html`<elc-generate-screen></elc-generate-screen>`) };
export const Panel: StoryObj = {
  render: () =>
    inProject(() => html`<elc-generator-panel .terrainSet=${terrainSet} @elc-recipe=${keep}></elc-generator-panel>`),
};
export const Preview: StoryObj = {
  render: () => inProject(() => html`<elc-generator-preview .terrainSet=${terrainSet}></elc-generator-preview>`),
};
export const PreviewOfAnImpossibleMap: StoryObj = {
  render: () =>
    inProject(
      () => html`<elc-generator-preview .terrainSet=${terrainSet} .recipe=${tooSmall}></elc-generator-preview>`,
    ),
};
export const Controls: StoryObj = {
  render: () => html`<elc-generator-controls .terrainSet=${terrainSet} @elc-recipe=${keep}></elc-generator-controls>`,
};
export const Seed: StoryObj = {
  render: () => html`<elc-seed-field seed="42" @elc-seed=${action('seed')}></elc-seed-field>`,
};
export const Gallery: StoryObj = {
  render: () => html`<elc-seed-gallery .terrainSet=${terrainSet} @elc-seed=${action('seed')}></elc-seed-gallery>`,
};
export const Configurations: StoryObj = {
  render: () =>
    inProject(
      () =>
        html`<elc-generator-configurations
          .recipe=${defaultRecipe}
          @elc-recipe=${keep}
        ></elc-generator-configurations>`,
    ),
};
export const Report: StoryObj = {
  render() {
    const start = { tile: 0, neutrals: 6, walkable: 4, land: 410, rivalDistance: 31, landmarks: 2 };
    const log = [{ level: 'info', text: 'Raised 3 continents' }];
    const generation = { starts: [start, { ...start, land: 388 }], notes: [], log, attempts: 1, fuel: 9_400_000 };
    return html`<elc-generation-report .generation=${generation}></elc-generation-report>`;
  },
};
export const Mix: StoryObj = {
  render: () =>
    inProject(
      () =>
        html`<elc-mix-preview
          .terrainSet=${terrainSet}
          .terrainName=${stockTerrainName}
          .mix=${terrainSet.mixes[1]}
        ></elc-mix-preview>`,
    ),
};
export const InTheMapEditor: StoryObj = {
  render: () =>
    inProject(({ session, project }) => {
      const item = freeItem(project, 'maps', 'isles');
      const map = blankMap(newHead('Isles', stockTerrainName), defaultRecipe, terrainSet, 'ocean');
      session.apply(verbatim('Add'), (before) => withItem(before, item, map));
      return html`<elc-map-generate-view .item=${item}></elc-map-generate-view>`;
    }),
};
export const Trial: StoryObj = {
  render: () =>
    ofItem('mapGenerators', (item) => html`<elc-generator-trial .item=${item}></elc-generator-trial>`, 'elc.worldgen'),
};
export const Module: StoryObj = {
  render: () =>
    ofItem('mapGenerators', (item) => html`<elc-plugin-module .item=${item}></elc-plugin-module>`, 'elc.worldgen'),
};
