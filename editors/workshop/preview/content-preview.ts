import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { nameOfItem } from '#authoring/project/items.ts';
import { itemsIn } from '#authoring/project/project.ts';
import { lazyElement, type LoadElement } from '#components/base/lazy-element.ts';
import { contentTypes, type ContentType } from '#schemas/content-types.ts';
import type { Item } from '#schemas/manifest.ts';
import { messages } from '#schemas/message.ts';
import { ProjectElement } from '../../project/project-element.ts';
import { hrefOf } from '../../shell/router.ts';

const text = messages('workshop.preview', {
  /** Label of the list that chooses which item of a package is shown. */
  item: 'Item to preview',
  /** One entry of that list. {type} is such as "Unit set". */
  choice: '{type}: {name}',
  /** Link that opens a package in the editor, read-only. */
  review: 'Look inside in the editor',
  /** In place of a preview. */
  none: 'It has no content of its own.',
});

const loadMap: LoadElement = async () => (await import('./map-preview.ts')).MapPreview;

/** The most telling first. */
const previews: Partial<Record<ContentType, LoadElement>> = {
  scenarios: loadMap,
  maps: loadMap,
  unitSets: async () => (await import('./roster-preview.ts')).RosterPreview,
  termsPresets: async () => (await import('./terms-preview.ts')).TermsPreview,
  terrainSets: async () => (await import('./terrain-preview.ts')).TerrainPreview,
  assetPacks: async () => (await import('./art-preview.ts')).ArtPreview,
};

const rankOf = ({ type }: Item) => [...Object.keys(previews), type].indexOf(type);

/** What is inside a package, one item at a time. It runs none of the package's plugins. */
@customElement('elc-content-preview')
export class ContentPreview extends ProjectElement {
  static override styles = css`
    select {
      max-inline-size: 100%;
    }
  `;

  @state() private chosen?: string;

  override render() {
    const items = itemsIn(this.project).toSorted((a, b) => rankOf(a) - rankOf(b));
    const item = items.find(({ key }) => key === this.chosen) ?? items[0];
    if (!item) return html`<p class="muted">${this.t(text.none)}</p>`;
    const nameOf = (each: Item) =>
      this.t(text.choice, { type: contentTypes.terms[each.type].label, name: nameOfItem(this.project, each) });
    const choice = html`<select
      aria-label=${this.t(text.item)}
      @change=${(event: Event) => (this.chosen = (event.target as HTMLSelectElement).value)}
    >
      ${items.map((each) => html`<option value=${each.key} .selected=${each === item}>${nameOf(each)}</option>`)}
    </select>`;
    const load = previews[item.type];
    return html`<div class="stack">
      <div class="row wrap">
        ${items.length > 1 ? choice : html`<h3><bdi>${nameOf(item)}</bdi></h3>`}<span class="grow"></span>
        <a href=${hrefOf([...this.workbench.path, item.key])}>${this.t(text.review)}</a>
      </div>
      ${load ? nothing : html`<p class="muted">${this.t(contentTypes.terms[item.type].help)}</p>`}
      ${load ? keyed(item.key, html`${lazyElement(load, { item })}`) : nothing}
    </div>`;
  }
}
