import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Info, TriangleAlert } from 'lucide';
import { icon } from '#components/base/icon.ts';
import { pinOf } from '#pipeline/library/pins.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { ModElement } from './mod-element.ts';
import { modStyles } from './mod.styles.ts';
import { showNeeds } from './needs-list.ts';
import { uninstallRecords } from './operations.ts';
import { nameOf } from './wording.ts';

const text = messages('mods.attention', {
  /** A banner. */
  lost: '{count, plural, one {The file of {name} is gone or damaged.} other {The files of # packages are gone or damaged.}}',
  /** A banner. */
  absent: 'This profile names {count, plural, one {a package that is} other {# packages that are}} not installed.',
  /** Button of those banners, and the title of its dialog. */
  get: '{count, plural, one {Get it} other {Get them}}',
  /** Button of a banner. */
  remove: '{count, plural, one {Remove it} other {Remove them}}',
  /** A banner. {names} is a list. */
  unneeded: 'Nothing needs {names} any more.',
  /** Button of that banner. */
  keep: '{count, plural, one {Keep it} other {Keep them}}',
  /** A banner. */
  halving: 'Some packages are off while you search for the cause of a problem.',
  /** Button of that banner. */
  toSearch: 'Go to the search',
});

type Action = readonly [label: Message, run: () => unknown];

/** Whatever about the library needs the player's attention, each with its next step. */
@customElement('elc-mod-attention')
export class Attention extends ModElement {
  static override styles = [
    modStyles,
    css`
      .banner {
        margin-block-start: 6px;
      }
    `,
  ];

  #banner(isTrouble: boolean, message: Message, count: number, ...actions: Action[]) {
    if (count === 0) return nothing;
    return html`<div class="banner row wrap ${isTrouble ? 'trouble' : ''}">
      ${icon(isTrouble ? TriangleAlert : Info)}
      <p>${this.t(message, { count })}</p>
      ${actions.map(([label, run]) => html`<button @click=${run}>${this.t(label, { count })}</button>`)}
    </div>`;
  }

  override render() {
    const { view, library } = this;
    const lost = view.installed.filter(({ fault }) => fault);
    const { absent } = view;
    const ids = view.unneeded();
    const isSearching = view.state.halving !== null && this.router.route.path[1] !== 'troubleshoot';
    return [
      ...library.problems.map(({ message }) => this.#banner(true, message, 1)),
      this.#banner(
        true,
        say(text.lost, { name: lost[0]?.manifest.name ?? '' }),
        lost.length,
        [text.get, () => showNeeds(this, say(text.get, { count: lost.length }), lost.map(pinOf))],
        [text.remove, () => uninstallRecords(this, lost)],
      ),
      this.#banner(
        true,
        text.absent,
        absent.length,
        [text.get, () => showNeeds(this, say(text.get, { count: absent.length }), absent)],
        [text.remove, () => library.apply({ kind: 'disable', ids: absent.map(({ id }) => id) })],
      ),
      this.#banner(
        false,
        say(text.unneeded, { names: ids.map((id) => nameOf(view, id)) }),
        ids.length,
        [
          text.remove,
          () =>
            uninstallRecords(
              this,
              ids.flatMap((id) => view.versions.get(id)!),
            ),
        ],
        [text.keep, () => library.apply({ kind: 'keep', ids })],
      ),
      this.#banner(false, text.halving, Number(isSearching), [
        text.toSearch,
        () => this.router.go(['mods', 'troubleshoot']),
      ]),
    ];
  }
}
