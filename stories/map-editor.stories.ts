import '#editors/map/city-sheet.ts';
import '#editors/map/import-dialog.ts';
import '#editors/map/map-details.ts';
import '#editors/map/map-diff.ts';
import '#editors/map/map-editor.ts';
import '#editors/map/new-map-dialog.ts';
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { action } from 'storybook/actions';
import { newHead } from '#authoring/map/blank.ts';
import { compareMaps, describeMapChanges } from '#authoring/map/diff.ts';
import { symmetrize } from '#authoring/map/symmetrize.ts';
import { defaultSettings } from '#authoring/map/tools/tool.ts';
import { perform, type Outcome } from '#authoring/map/work.ts';
import { withItem } from '#authoring/project/items.ts';
import { mapTools } from '#editors/map/tool-list.ts';
import { asDraft } from '#engine/map/game-map.ts';
import type { Item } from '#schemas/manifest.ts';
import { verbatim } from '#schemas/message.ts';
import { sampleMap, sampleTerrain as set } from './sample-map.ts';
import { inProject } from './support.ts';

export default { title: 'Editors/Map' } satisfies Meta;

const head = newHead('Isle', { package: 'example.story', key: 'world' });
const map = asDraft({ ...head, ...sampleMap() });
const item: Item = { type: 'maps', key: 'isle', path: 'maps/isle/map.json' };

const withMap = (view: unknown): StoryObj => ({
  render: () =>
    inProject(({ session }) => {
      if (!session.project.documents.has(item.path))
        session.apply(verbatim('Add'), (project) => withItem(project, item, map));
      return view;
    }),
});

export const Editor = withMap(html`<elc-map-editor .item=${item}></elc-map-editor>`);
export const Cities = withMap(html`<elc-city-sheet .item=${item}></elc-city-sheet>`);
export const Details = withMap(html`<elc-map-details .item=${item}></elc-map-details>`);

export const Stage: StoryObj = {
  render: () =>
    html`<elc-map-stage
      style="block-size: 30rem"
      .context=${{ map, set, settings: defaultSettings(set) }}
      .entry=${mapTools.brush!}
      @elc-map-effect=${action('effect')}
    ></elc-map-stage>`,
};

export const Statistics: StoryObj = {
  render: () => html`<elc-map-statistics style="inline-size: 17rem" .canvas=${{ map, set }}></elc-map-statistics>`,
};

export const Diff: StoryObj = {
  render() {
    const changes = compareMaps(map, (perform({ map, set }, symmetrize('horizontal')) as Outcome).map);
    const geography = { ...changes, lines: describeMapChanges(changes) };
    return inProject(() => html`<elc-map-diff .changes=${geography} .headings=${['Before', 'After']}></elc-map-diff>`);
  },
};

export const NewMap: StoryObj = {
  render: () => html`<elc-new-map-dialog .answer=${action('answer')}></elc-new-map-dialog>`,
};

const island = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2">
  <path d="M0 0h3v2H0z" fill="#36a"/><circle cx="1.5" cy="1" r=".8" fill="#9b6"/></svg>`;

export const Import: StoryObj = {
  render: () =>
    html`<elc-import-dialog
      .files=${[new File([island], 'island.svg')]}
      .wish=${{ head, grid: map, set, fill: 'ocean', isNamed: false }}
      .answer=${action('answer')}
    ></elc-import-dialog>`,
};
