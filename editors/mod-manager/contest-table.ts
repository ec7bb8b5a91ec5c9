import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Contest } from '#pipeline/library/contests.ts';
import { messages } from '#schemas/message.ts';
import { ModElement } from './mod-element.ts';
import { modStyles } from './mod.styles.ts';
import { nameOf } from './wording.ts';

const text = messages('mods.contests', {
  /** Heading. */
  heading: 'Contested assets and strings',
  /** Shown while the packages are being read. */
  loading: 'Comparing the enabled packages…',
  /** In place of an empty table. */
  none: 'No two packages in use supply the same picture, sound or string.',
  /** Label and placeholder of a search box. */
  search: 'Find a key or a package',
  /** Column heading. */
  key: 'Key',
  /** Column heading. */
  winner: 'Winner',
  /** Column heading: the packages that lose. */
  losers: 'Overrides',
  /** What a contested key is for. */
  kind: '{kind, select, images {Picture} sounds {Sound} other {String in {locale}}}',
  /** A list of package names. */
  names: '{names}',
  /** Button under a long table. */
  more: 'Show more ({count, number} left)',
});

/** Which package wins each key that several supply. */
@customElement('elc-contest-table')
export class ContestTable extends ModElement {
  static override styles = [
    modStyles,
    css`
      table {
        inline-size: 100%;
      }
      button {
        align-self: start;
      }
    `,
  ];

  /** Undefined while they are being worked out. */
  @property({ attribute: false }) contests?: readonly Contest[];
  @state() private search = '';
  @state() private limit = 50;

  #renderRow({ kind, key, locale = '', packages }: Contest) {
    const [winner, ...names] = packages.map((id) => nameOf(this.view, id));
    return html`<tr>
      <td><code>${key}</code><br /><span class="muted">${this.t(text.kind, { kind, locale })}</span></td>
      <td>
        <strong><bdi>${winner}</bdi></strong>
      </td>
      <td>${this.t(text.names, { names })}</td>
    </tr>`;
  }

  #renderTable(contests: readonly Contest[]) {
    const has = (words: string) => words.toLowerCase().includes(this.search.toLowerCase());
    const found = contests.filter(
      ({ key, packages }) => has(key) || packages.some((id) => has(id) || has(nameOf(this.view, id))),
    );
    const count = found.length - this.limit;
    return html`<input
        type="search"
        aria-label=${this.t(text.search)}
        placeholder=${this.t(text.search)}
        @input=${(event: Event) => (this.search = (event.target as HTMLInputElement).value)}
      />
      <table aria-labelledby="heading">
        <tr>
          ${[text.key, text.winner, text.losers].map((label) => html`<th>${this.t(label)}</th>`)}
        </tr>
        ${found.slice(0, this.limit).map((contest) => this.#renderRow(contest))}
      </table>
      ${count > 0 ? html`<button @click=${() => (this.limit *= 4)}>${this.t(text.more, { count })}</button>` : nothing}`;
  }

  override render() {
    const { contests } = this;
    return html`<section class="card stack">
      <h2 id="heading">${this.t(text.heading)}</h2>
      ${contests?.length ? this.#renderTable(contests) : html`<p class="muted">${this.t(contests ? text.none : text.loading)}</p>`}
    </section>`;
  }
}
