import { html, nothing } from 'lit';
import type { KeyGroup } from '#authoring/assets/coverage.ts';
import type { LoadElement } from '#components/base/lazy-element.ts';
import { contentTypes } from '#schemas/content-types.ts';
import type { Item } from '#schemas/manifest.ts';
import { messages, type Message } from '#schemas/message.ts';
import type { ChosenItem } from '../project/chosen-item.ts';
import type { ItemChoice } from '../project/item-picker.ts';
import '../project/item-picker.ts';
import { hrefOf } from '../shell/router.ts';
import type { PackView } from './pack-view.ts';

const text = messages('packNavigation', {
  /** Name of the list of groups, for screen readers. */
  groups: 'Groups of keys',
  /** How many of a group's keys the pack has. */
  coverage: '{covered, number}/{total, number}',
  /** Tooltip of that figure. */
  coverageHelp: 'This pack has {covered, number} of these {total, plural, one {# key} other {# keys}}.',
  /** Link to the page for a unit's pictures when it is damaged, entrenched and so on. */
  sprites: 'Sprite states',
  /** Link to the page for Integration bands and city states. */
  cities: 'City bands and states',
  /** Heading over the choice of the unit set and terrain set that the pack is previewed with. */
  shownWith: 'Shown with',
});

interface RulePage {
  readonly id: string;
  readonly label: Message;
  readonly load: LoadElement<PackView>;
}

const sprites: RulePage = {
  id: 'sprites',
  label: text.sprites,
  load: async () => (await import('./unit-sprites.ts')).UnitSprites,
};
const cities: RulePage = {
  id: 'cities',
  label: text.cities,
  load: async () => (await import('./city-sprites.ts')).CitySprites,
};

/** The pages that say which picture shows when. */
export const rulePagesOf = ({ type }: Item): readonly RulePage[] =>
  type === 'unitSets' ? [sprites, cities] : [cities];

/** The groups of keys with the pack's coverage of each, the rule pages, and the sets that the pack is shown with. */
export function packNavigation(host: PackView, groups: readonly KeyGroup[], current: string) {
  const { t, item, router } = host;
  const link = (id: string, label: Message, figure: unknown = nothing) =>
    html`<a
      class="row"
      href=${hrefOf(router.route.path, { group: id, unit: host.params.unit })}
      aria-current=${id === current}
    >
      <span class="grow clip">${t(label)}</span>${figure}
    </a>`;
  const coverage = ({ covered, total }: KeyGroup) =>
    total === undefined
      ? html`<small class="muted">${covered}</small>`
      : html`<small class=${covered === total ? 'success' : 'muted'} title=${t(text.coverageHelp, { covered, total })}
          >${t(text.coverage, { covered, total })}</small
        >`;
  const picker = (type: 'unitSets' | 'terrainSets', chosen: ChosenItem) =>
    item.type === type
      ? nothing
      : html`<elc-item-picker
          type=${type}
          label=${t(contentTypes.terms[type].label)}
          .value=${chosen.name}
          @elc-choose-item=${({ detail }: CustomEvent<ItemChoice>) => chosen.choose(detail)}
        ></elc-item-picker>`;
  const [own, ...others] = groups.map((group) => link(group.id, group.label, coverage(group)));
  return html`<nav slot="side" aria-label=${t(text.groups)}>
    ${own}
    <hr />
    ${others}
    <hr />
    ${rulePagesOf(item).map(({ id, label }) => link(id, label))}
    <div class="shown-with stack" ?hidden=${item.type === 'terrainSets'}>
      <small class="muted">${t(text.shownWith)}</small
      >${picker('unitSets', host.unitSet)}${picker('terrainSets', host.terrainSet)}
    </div>
  </nav>`;
}
