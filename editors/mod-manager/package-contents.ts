import { consume } from '@lit/context';
import { Task } from '@lit/task';
import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import '#components/art/sprite.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import { partsOf } from '#pipeline/check/layout.ts';
import type { PackageRecord } from '#pipeline/store/record.ts';
import { contentMessage } from '#pipeline/translation/content-strings.ts';
import { contentTypeFacts, contentTypes } from '#schemas/content-types.ts';
import { compareIds } from '#schemas/identifiers.ts';
import { isObject, valueAt } from '#schemas/json.ts';
import { itemsOf, type Item } from '#schemas/manifest.ts';
import { messages } from '#schemas/message.ts';
import { libraryContext } from '../services.ts';
import { hrefOf } from '../shell/router.ts';
import { modStyles } from './mod.styles.ts';

const text = messages('mods.contents', {
  /** Heading. */
  heading: 'Contents',
  /** In place of an empty list. */
  none: 'It has no content of its own.',
  /** Says whether an item can change a game. */
  effect: '{sim, select, true {Changes play} other {Looks and words only}}',
  /** Heading. */
  pictures: 'Pictures',
  /** Button under some of the pictures. */
  more: 'Show more ({count, number} left)',
});

/** Units and cities say most about a pack, and edges and corners least. */
const rankOf = (key: string) => [/^unit\.[^.]+$/, /^city\./, /\.(top|base)$/, /^/].findIndex((kind) => kind.test(key));
export const mostTellingFirst = (a: string, b: string) => rankOf(a) - rankOf(b) || compareIds(a, b);

type Documents = ReadonlyMap<string, unknown>;

/** The items of a package, and its pictures. */
@customElement('elc-package-contents')
export class PackageContents extends ElcElement {
  static override styles = [
    modStyles,
    css`
      elc-sprite {
        --size: 48px;
      }
      .gallery li {
        display: flex;
        padding: 4px;
        border-radius: var(--elc-radius);
        background: var(--elc-hover);
      }
      button {
        align-self: start;
      }
    `,
  ];

  @consume({ context: libraryContext }) private library!: PackageLibrary;
  @property({ attribute: false }) record!: PackageRecord;
  @state() private limit = 24;

  readonly #opened = new Task(this, {
    args: () => [this.record.packageHash, this.record.fault] as const,
    task: async ([packageHash, fault]) => {
      this.limit = 24;
      return fault ? undefined : this.library.open(packageHash);
    },
  });

  #renderItem({ type, key, path }: Item, documents: Documents) {
    const name = type === 'localizations' ? undefined : valueAt(documents.get(path), '/name');
    const label = html`<bdi
      >${typeof name === 'string' ? this.t(contentMessage({ package: this.record.manifest.id, key }, 'name', name)) : key}</bdi
    >`;
    return html`<li class="row wrap">
      <span class="grow">
        ${this.record.fault ? label : html`<a href=${hrefOf(['review', this.record.packageHash, key])}>${label}</a>`}
        <span class="muted">${this.t(contentTypes.terms[type].label)}</span>
      </span>
      <span class="badge">${this.t(text.effect, { sim: String(contentTypeFacts[type].sim) })}</span>
    </li>`;
  }

  #renderPictures(documents: Documents) {
    const { manifest } = this.record;
    const packs = partsOf(manifest, documents).filter(
      ({ item, companion }) => companion === 'assets.json' || item.type === 'assetPacks',
    );
    const pictures = packs.flatMap(({ item, path }) => {
      const [images, scope] = [valueAt(documents.get(path), '/images'), [{ package: manifest.id, key: item.key }]];
      return Object.keys(isObject(images) ? images : {})
        .sort(mostTellingFirst)
        .map((key) => ({ key, scope }));
    });
    if (pictures.length === 0) return nothing;
    const count = pictures.length - this.limit;
    return html`<h3>${this.t(text.pictures)}</h3>
      <ul class="gallery plain row wrap">
        ${pictures.slice(0, this.limit).map(({ key, scope }) => html`<li title=${key}><elc-sprite .scope=${scope} asset=${key} label=${key}></elc-sprite></li>`)}
      </ul>
      ${count > 0 ? html`<button @click=${() => (this.limit *= 5)}>${this.t(text.more, { count })}</button>` : nothing}`;
  }

  override render() {
    const opened = this.#opened.value;
    const documents =
      opened?.hashes.packageHash === this.record.packageHash ? opened.documents : new Map<string, unknown>();
    const items = itemsOf(this.record.manifest);
    return html`<section class="card stack">
      <h3>${this.t(text.heading)}</h3>
      ${
        items.length > 0
          ? html`<ul class="plain rows">
              ${items.map((item) => this.#renderItem(item, documents))}
            </ul>`
          : html`<p class="muted">${this.t(text.none)}</p>`
      }
      ${this.#renderPictures(documents)}
    </section>`;
  }
}
