import '#editors/mod-manager/developer-page.ts';
import '#editors/mod-manager/halving-page.ts';
import '#editors/mod-manager/impasse-graph.ts';
import '#editors/mod-manager/mod-manager.ts';
import '#editors/mod-manager/priority-page.ts';
import '#editors/mod-manager/profiles-page.ts';
import '#editors/mod-manager/storage-page.ts';
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { transfers } from '#editors/mod-manager/transfers.ts';
import type { Contest } from '#pipeline/library/contests.ts';
import type { Fact } from '#pipeline/resolve/solve.ts';
import { verbatim } from '#schemas/message.ts';
import { inProject } from './support.ts';

export default { title: 'Screens/Mod Manager', parameters: { layout: 'fullscreen' } } satisfies Meta;

/** `inProject` is what provides the notices. */
const story = (content: () => unknown): StoryObj => ({ render: () => inProject(content) });

const facts: Fact[] = [
  { kind: 'wish', id: 'example.navy', versions: ['1.2.0'] },
  { kind: 'wish', id: 'example.air', versions: ['2.0.0'] },
  ...[['example.navy', '^1.0.0'] as const, ['example.air', '^2.0.0'] as const].map(([id, range]): Fact => {
    return {
      kind: 'dependencies',
      id,
      versions: ['1.2.0'],
      other: 'example.core',
      range,
      available: ['2.0.0', '1.4.0'],
    };
  }),
];
const contests: Contest[] = [{ kind: 'images', key: 'unit.rifles', packages: ['example.winter', 'elc.base'] }];
const pins = [{ id: 'example.navy', version: '1.2.0', packageHash: '0'.repeat(64) }];

export const ModManager = story(() => html`<elc-mod-manager></elc-mod-manager>`);
export const Packages = story(() => html`<elc-packages-page></elc-packages-page>`);
export const PackageList = story(() => html`<elc-package-list selected="elc.base"></elc-package-list>`);
export const DetailsWithContentsAndRelations = story(
  () => html`<elc-package-details packageId="elc.base"></elc-package-details>`,
);
export const Priority = story(() => html`<elc-priority-page></elc-priority-page>`);
export const Contests = story(() => html`<elc-contest-table .contests=${contests}></elc-contest-table>`);
export const Profiles = story(() => html`<elc-profiles-page></elc-profiles-page>`);
export const Halving = story(() => html`<elc-halving-page></elc-halving-page>`);
export const Storage = story(() => html`<elc-storage-page></elc-storage-page>`);
export const Backup = story(() => html`<elc-backup-panel></elc-backup-panel>`);
export const Developer = story(() => html`<elc-developer-page></elc-developer-page>`);
export const ImpasseGraph = story(() => html`<elc-impasse-graph .facts=${facts}></elc-impasse-graph>`);
export const Needs = story(() => html`<elc-needs-list .pins=${pins}></elc-needs-list>`);
export const Transfers: StoryObj = {
  render() {
    void transfers.run(verbatim('Checking the package'), ({ signal, update }) => {
      update({ share: 0.4 });
      return new Promise((end) => signal.addEventListener('abort', end));
    });
    return html`<elc-transfer-list></elc-transfer-list>`;
  },
};
