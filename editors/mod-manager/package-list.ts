import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { Lock, Radio, TriangleAlert } from 'lucide';
import { icon } from '#components/base/icon.ts';
import { contentTypes, type ContentType } from '#schemas/content-types.ts';
import { own } from '#schemas/json.ts';
import { messages } from '#schemas/message.ts';
import { isNameOf } from '#schemas/vocabulary.ts';
import { hrefOf } from '../shell/router.ts';
import { ModElement } from './mod-element.ts';
import { perform } from './operations.ts';
import { rowsOf, type PackageRow } from './package-rows.ts';
import { ownText } from './wording.ts';

const text = messages('mods.list', {
  /** Label and placeholder of the search box. */
  search: 'Search packages',
  /** Name of the filter, for screen readers. */
  show: 'Show',
  /** A choice of the filter. */
  all: 'All',
  /** A choice of the filter. */
  enabled: 'Enabled',
  /** A choice of the filter. */
  disabled: 'Disabled',
  /** A choice of the filter. */
  trouble: 'Needs attention',
  /** Name of the list, for screen readers. */
  packages: 'Packages',
  /** Name of a package's checkbox, for screen readers. */
  enable: 'Enable {name}',
  /** Marks a package that ships with the game. */
  builtIn: 'Built in',
  /** Marks a package that is loaded from a watched folder. */
  developer: 'Uncertified',
  /** Shown when the search finds nothing. */
  none: 'No package matches. Try fewer words, or show all.',
});

const filters = {
  all: () => true,
  enabled: (row: PackageRow) => row.enabled,
  disabled: (row: PackageRow) => !row.enabled,
  trouble: (row: PackageRow) => row.trouble !== undefined,
};

const folded = (words: string) => words.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

function matcher(search: string, show: string, t: ModElement['t']): (row: PackageRow) => boolean {
  const words = folded(search).split(/\s+/).filter(Boolean);
  return (row) => {
    const { id, name, description, authors, tags = [], content } = row.record.manifest;
    const isShown = isNameOf(contentTypes, show)
      ? own(content, show) !== undefined
      : (own(filters, show) ?? filters.all)(row);
    if (!isShown || words.length === 0) return isShown;
    const haystack = folded(
      [id, name, t(ownText(row.record.manifest, 'name')), description, ...authors, ...tags].join(' '),
    );
    return words.every((word) => haystack.includes(word));
  };
}

/** Every package, with a search, a filter and a checkbox that enables it. The arrow keys move through it. */
@customElement('elc-package-list')
export class PackageList extends ModElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
      background: var(--elc-surface);
    }
    select {
      max-inline-size: 9rem;
    }
    ul {
      overflow: auto;
    }
    li {
      gap: 0;
      border-block-end: 1px solid var(--elc-line);
      content-visibility: auto;
      contain-intrinsic-block-size: auto 52px;
    }
    li:hover {
      background: var(--elc-hover);
    }
    li:has([aria-current]) {
      background: var(--elc-accent-wash);
    }
    .switch {
      display: grid;
      flex: none;
      place-content: center;
      align-self: stretch;
      inline-size: 42px;
    }
    a {
      padding-block: 7px;
      padding-inline-end: 12px;
      color: inherit;
      text-decoration: none;
      outline-offset: -2px;
    }
    a > span {
      display: flex;
    }
    small {
      font-size: 0.75rem;
    }
  `;

  /** The id of the package whose details are shown. */
  @property() selected = '';

  /** A long list is drawn a screenful first, and then in steps that never hold up the page. */
  @state() private limit = 30;
  #isCutShort = false;

  override updated(): void {
    const { limit } = this;
    if (this.#isCutShort)
      requestAnimationFrame(() => setTimeout(() => (this.limit = Math.max(this.limit, limit + 150))));
  }

  async #toggle(event: Event, id: string): Promise<void> {
    const box = event.target as HTMLInputElement;
    const settle = async () => (box.checked = rowsOf(await this.library.view()).get(id)?.enabled ?? false);
    await perform(this, box.checked ? { kind: 'enable', id } : { kind: 'disable', ids: [id] }).finally(
      () => void settle(),
    );
  }

  #onKeyDown(event: KeyboardEvent): void {
    const from = event.target as HTMLElement;
    const item = from.closest('li');
    const next = { ArrowDown: item?.nextElementSibling, ArrowUp: item?.previousElementSibling }[event.key];
    if (!next) return;
    event.preventDefault();
    (next.querySelector<HTMLElement>(from.localName) ?? next.querySelector('a'))?.focus();
  }

  #select(event: MouseEvent, id: string): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    this.router.go(['mods'], { ...this.router.route.params, id });
  }

  #renderRow({ record: { manifest }, kind, enabled, trouble }: PackageRow, isTabStop: boolean) {
    const { id, version, content } = manifest;
    const name = this.t(ownText(manifest, 'name'));
    const types = contentTypes.names
      .filter((type) => own(content, type))
      .map((type) => this.t(contentTypes.terms[type].label));
    const tabindex = isTabStop ? 0 : -1;
    const box = html`<input
      type="checkbox"
      tabindex=${tabindex}
      aria-label=${this.t(text.enable, { name })}
      .checked=${enabled}
      @change=${(event: Event) => this.#toggle(event, id)}
    />`;
    return html`<li class="row">
      ${kind === 'installed' ? html`<label class="switch">${box}</label>` : html`<span class="switch muted">${icon(kind === 'builtIn' ? Lock : Radio)}</span>`}
      <a
        class="grow"
        tabindex=${tabindex}
        href=${hrefOf(['mods'], { id })}
        aria-current=${id === this.selected ? 'true' : nothing}
        @click=${(event: MouseEvent) => this.#select(event, id)}
      >
        <span class="row">
          <strong class="clip" dir="auto">${name || id}</strong><span class="muted grow">${version}</span>
          ${kind === 'installed' ? nothing : html`<span class="badge ${kind === 'developer' ? 'warning' : ''}">${this.t(text[kind])}</span>`}
        </span>
        <span class="row ${trouble ? 'warning' : 'muted'}">
          ${trouble ? icon(TriangleAlert) : nothing}<small class="clip"
            >${trouble ? this.t(trouble) : [id, ...types].join(' · ')}</small
          >
        </span>
      </a>
    </li>`;
  }

  override render() {
    const { q = '', show = 'all' } = this.router.route.params;
    const found = [...rowsOf(this.view).values()].filter(matcher(q, show, this.t));
    const rows = found.slice(0, this.limit);
    this.#isCutShort = rows.length < found.length;
    const idOf = (row: PackageRow) => row.record.manifest.id;
    const tabStop = rows.find((row) => idOf(row) === this.selected) ?? rows[0];
    const item = (row: PackageRow) => {
      const { record, kind, enabled, trouble } = row;
      const shown = [
        record.packageHash,
        kind,
        enabled,
        trouble && this.t(trouble),
        idOf(row) === this.selected,
        row === tabStop,
        this.t,
      ];
      return guard(shown, () => this.#renderRow(row, row === tabStop));
    };
    const take = (name: string) => (event: Event) =>
      this.router.setParams({ [name]: (event.target as HTMLInputElement).value || undefined });
    const option = (value: string, label: string) =>
      html`<option value=${value} .selected=${value === show}>${label}</option>`;
    return html`<div class="toolbar">
        <input
          class="grow"
          type="search"
          aria-label=${this.t(text.search)}
          placeholder=${this.t(text.search)}
          .value=${q}
          @input=${take('q')}
        />
        <select aria-label=${this.t(text.show)} @change=${take('show')}>
          ${(['all', 'enabled', 'disabled', 'trouble'] as const).map((name) => option(name, this.t(text[name])))}
          ${contentTypes.names.map((type: ContentType) => option(type, this.t(contentTypes.terms[type].label)))}
        </select>
      </div>
      ${
        rows.length === 0
          ? html`<p class="empty">${this.t(text.none)}</p>`
          : html`<ul class="plain" aria-label=${this.t(text.packages)} @keydown=${this.#onKeyDown}>
              ${repeat(rows, idOf, item)}
            </ul>`
      }`;
  }
}
