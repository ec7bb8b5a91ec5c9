import '#editors/workshop/account/account-page.ts';
import '#editors/workshop/item/item-page.ts';
import '#editors/workshop/lobby/games-page.ts';
import '#editors/workshop/lobby/lobby-page.ts';
import '#editors/workshop/moderation/moderation-page.ts';
import '#editors/workshop/preview/art-preview.ts';
import '#editors/workshop/preview/content-preview.ts';
import '#editors/workshop/preview/map-preview.ts';
import '#editors/workshop/preview/package-diff.ts';
import '#editors/workshop/preview/roster-preview.ts';
import '#editors/workshop/preview/terrain-preview.ts';
import '#editors/workshop/publish/publish-dialog.ts';
import '#editors/workshop/published-page.ts';
import '#editors/workshop/subscriptions-page.ts';
import '#editors/workshop/workshop-screen.ts';
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { withDocumentChanges } from '#authoring/project/project.ts';
import { callOf } from '#editors/workshop/call-form.ts';
import type { Workbench } from '#editors/project/workbench.ts';
import { conform } from '#schemas/field-values.ts';
import { reportFormField } from '#workshop-client/forms.ts';
import { itemView } from '#workshop-client/views.ts';
import { inProject, ofItem } from './support.ts';

export default { title: 'Screens/Workshop', parameters: { layout: 'fullscreen' } } satisfies Meta;

/** `inProject` is what provides the notices. A whole page shows whichever workshop is chosen, or that it is down. */
const story = (content: (workbench: Workbench) => unknown): StoryObj => ({ render: () => inProject(content) });

const at = Date.UTC(2027, 0, 1);
const release = (version: string, changelog: string) => ({
  manifest: { id: 'example.navy', version, name: 'Deep navy', authors: ['Example'], license: 'CC-BY-4.0' },
  packageHash: version.replaceAll('.', '').padEnd(64, 'a'),
  simHash: 'b'.repeat(64),
  size: 5_200_000,
  changelog,
  publishedAt: at,
  isListed: true,
  facts: { content: [{ type: 'unitSets', key: 'navy', name: 'Navy' }], units: 14 },
});
const item = conform(itemView, {
  id: 'example.navy',
  name: 'Deep navy',
  summary: 'Fourteen hulls, from pickets to carriers.',
  description: 'Fourteen hulls, from pickets to carriers.',
  tags: ['naval', 'balanced'],
  types: ['unitSets'],
  owner: { name: 'example', displayName: 'Example' },
  version: '1.1.0',
  downloads: 1280,
  ratingCount: 12,
  ratingSum: 55,
  updatedAt: at,
  standing: 'listed',
  thumbnail: null,
  minimap: null,
  mine: { downloaded: '1.0.0', stars: 4, subscription: { pinned: '1.0.0', seen: '1.0.0', hasUpdate: true } },
  versions: [release('1.1.0', '- Submarines cost less.'), release('1.0.0', 'First release.')],
});
const report = callOf({ members: reportFormField.members, send: () => Promise.resolve() });

export const Workshop = story(() => html`<elc-workshop-screen></elc-workshop-screen>`);
export const Browse = story(() => html`<elc-browse-page></elc-browse-page>`);
export const Filters = story(() => html`<elc-search-filters></elc-search-filters>`);
export const CardsWithPictures = story(() => html`<elc-item-cards .items=${[item]}></elc-item-cards>`);
export const Item = story(() => html`<elc-item-page subject="example.navy"></elc-item-page>`);
export const AboutWithRatingAndRelease = story(() => html`<elc-item-about .item=${item}></elc-item-about>`);
export const GetControls = story(() => html`<elc-get-controls .item=${item}></elc-get-controls>`);
export const Versions = story(() => html`<elc-version-list .item=${item}></elc-version-list>`);
export const Subscriptions = story(() => html`<elc-subscriptions-page></elc-subscriptions-page>`);
export const Published = story(() => html`<elc-published-page></elc-published-page>`);
export const SignIn = story(() => html`<elc-sign-in></elc-sign-in>`);
export const Account = story(() => html`<elc-account-page></elc-account-page>`);
export const Moderation = story(() => html`<elc-moderation-page></elc-moderation-page>`);
export const AuditLog = story(() => html`<elc-audit-log></elc-audit-log>`);
export const SharedGames = story(() => html`<elc-games-page></elc-games-page>`);
export const Lobby = story(() => html`<elc-lobby-page subject="example"></elc-lobby-page>`);
export const Form = story(() => html`<elc-call-form .call=${report} action="Send"></elc-call-form>`);
export const Screenshots = story(() => html`<elc-screenshot-picker></elc-screenshot-picker>`);
export const Publish = story(() => html`<elc-publish-dialog></elc-publish-dialog>`);
export const Content = story(
  (workbench) =>
    html`<elc-package-scope .workbench=${workbench}><elc-content-preview></elc-content-preview></elc-package-scope>`,
);
export const Differences = story(({ project }) => {
  const earlier = withDocumentChanges(project, 'units/standard/unitset.json', [
    { pointer: '/units/0/cost', value: 99 },
  ]);
  return html`<elc-package-diff .earlier=${earlier}></elc-package-diff>`;
});
export const Roster: StoryObj = {
  render: () => ofItem('unitSets', (shown) => html`<elc-roster-preview .item=${shown}></elc-roster-preview>`),
};
export const Terrain: StoryObj = {
  render: () => ofItem('terrainSets', (shown) => html`<elc-terrain-preview .item=${shown}></elc-terrain-preview>`),
};
export const Terms: StoryObj = {
  render: () => ofItem('termsPresets', (shown) => html`<elc-terms-preview .item=${shown}></elc-terms-preview>`),
};
export const Art: StoryObj = {
  render: () => ofItem('assetPacks', (shown) => html`<elc-art-preview .item=${shown}></elc-art-preview>`),
};
export const Scenario: StoryObj = {
  render: () =>
    ofItem('scenarios', (shown) => html`<elc-map-preview .item=${shown}></elc-map-preview>`, 'elc.scenarios'),
};
