import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { dependsOn } from '#pipeline/resolve/graph.ts';
import { admits } from '#pipeline/resolve/versions.ts';
import type { PackageRecord } from '#pipeline/store/record.ts';
import { manifestField, relations, type Relation } from '#schemas/manifest.ts';
import { messages, type Message } from '#schemas/message.ts';
import { hrefOf } from '../shell/router.ts';
import { ModElement } from './mod-element.ts';
import { modStyles } from './mod.styles.ts';
import { rowsOf } from './package-rows.ts';

const text = messages('mods.relations', {
  /** Heading of the packages that depend on this one. */
  dependents: 'Needed by',
  /** In place of an empty list. */
  none: 'Nothing',
  /** The state of a related package. */
  state:
    '{state, select, enabled {{version} enabled} installed {Installed, not enabled} other {{state, select, absent {Not installed} other {No version in this range}}}}',
});

/** What a package needs, works with and conflicts with, and what needs it. */
@customElement('elc-package-relations')
export class PackageRelations extends ModElement {
  static override styles = modStyles;

  @property({ attribute: false }) record!: PackageRecord;

  #link(id: string) {
    const name = rowsOf(this.view).get(id)?.record.manifest.name;
    return name === undefined
      ? html`<code>${id}</code>`
      : html`<a href=${hrefOf(['mods'], { id })}><bdi>${name}</bdi></a>`;
  }

  #renderRelation(relation: Relation, id: string, range: string) {
    const row = rowsOf(this.view).get(id);
    const version = row?.record.manifest.version ?? '';
    const fits = this.view.versions.get(id)?.some(({ manifest }) => admits(range, manifest.version));
    const state = !row
      ? 'absent'
      : row.enabled && admits(range, version)
        ? 'enabled'
        : fits
          ? 'installed'
          : 'outOfRange';
    const isBad =
      relation === 'conflicts'
        ? state === 'enabled'
        : relation === 'dependencies' && (state === 'absent' || state === 'outOfRange');
    return html`<li class="row wrap">
      ${this.#link(id)}<code class="muted">${range}</code
      ><span class="badge ${isBad ? 'error' : ''}">${this.t(text.state, { state, version })}</span>
    </li>`;
  }

  #renderGroup(label: Message, items: readonly unknown[]) {
    return html`<dt>${this.t(label)}</dt>
      <dd>
        ${
          items.length > 0
            ? html`<ul class="plain stack">
                ${items}
              </ul>`
            : this.t(text.none)
        }
      </dd>`;
  }

  override render() {
    const { manifest } = this.record;
    const groups = relations.map((relation) => {
      const ids = Object.keys(manifest[relation] ?? {}).sort();
      if (ids.length === 0 && relation !== 'dependencies') return nothing;
      return this.#renderGroup(
        manifestField.members[relation].label,
        ids.map((id) => this.#renderRelation(relation, id, manifest[relation]![id]!)),
      );
    });
    const dependents = [...rowsOf(this.view)].filter(([, { record }]) => dependsOn(record, manifest.id));
    return html`<section class="card">
      <dl class="facts">
        ${groups}${this.#renderGroup(
          text.dependents,
          dependents.map(([id]) => html`<li>${this.#link(id)}</li>`),
        )}
      </dl>
    </section>`;
  }
}
