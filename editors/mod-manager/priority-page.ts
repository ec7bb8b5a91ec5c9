import { Task } from '@lit/task';
import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { ArrowDown, ArrowUp, GripVertical } from 'lucide';
import { iconButton } from '#components/base/buttons.ts';
import { icon } from '#components/base/icon.ts';
import type { Contest } from '#pipeline/library/contests.ts';
import { messages } from '#schemas/message.ts';
import './contest-table.ts';
import { ModElement } from './mod-element.ts';
import { modStyles } from './mod.styles.ts';
import { nameOf } from './wording.ts';

const text = messages('mods.priority', {
  /** Heading. */
  heading: 'Priority',
  /** Explains the priority list. */
  about:
    'When packages supply the same picture, sound or string, the one nearer the top wins, and the built-ins come last. Priority never changes how a game plays: you choose rules and units when you set one up.',
  /** Explains how to reorder. */
  how: 'Drag a package by its handle, or focus the handle and press ↑, ↓, Home or End.',
  /** In place of an empty list. */
  none: 'No package is enabled in this profile. Enable some under Packages, and order them here.',
  /** Name of a drag handle, for screen readers. */
  handle: 'Move {name}',
  /** Button. */
  up: 'Raise {name}',
  /** Button. */
  down: 'Lower {name}',
  /** Read out after a move. */
  moved: '{name} is now {place} of {count}.',
  /** Beside a package: how many contested keys it wins and loses. */
  score: 'Wins {won, number}, loses {lost, number}',
});

const edgeZone = 48;

function scoresOf(contests: readonly Contest[]): Map<string, { won: number; lost: number }> {
  const scores = new Map<string, { won: number; lost: number }>();
  for (const { packages } of contests) {
    packages.forEach((id, place) => {
      const score = scores.get(id) ?? scores.set(id, { won: 0, lost: 0 }).get(id)!;
      score[place === 0 ? 'won' : 'lost']++;
    });
  }
  return scores;
}

/** The profile's packages in order of priority (MOD-100), and who wins each contested key. */
@customElement('elc-priority-page')
export class PriorityPage extends ModElement {
  static override styles = [
    modStyles,
    css`
      :host {
        overflow: auto;
      }
      .rows > li {
        block-size: calc(var(--elc-control) + 12px);
        padding-block: 0;
        content-visibility: auto;
        contain-intrinsic-block-size: calc(var(--elc-control) + 12px);
      }
      .handle {
        cursor: grab;
        touch-action: none;
        outline-offset: -2px;
      }
      .held {
        background: var(--elc-accent-wash);
      }
    `,
  ];

  /** The order on screen while it is ahead of the stored one. */
  @state() private ahead?: readonly string[];
  @state() private held?: string;
  @state() private spoken = '';
  #unsaved = 0;

  readonly #contests = new Task(this, {
    args: () => [this.view],
    task: () => this.library.ask((api) => api.contests()),
  });

  get #order(): readonly string[] {
    return this.ahead ?? this.view.profile.entries.map(({ id }) => id);
  }

  #preview(id: string, place: number): void {
    if (this.#order[place] !== id) this.ahead = this.#order.filter((each) => each !== id).toSpliced(place, 0, id);
  }

  async #move(id: string, wish: number): Promise<void> {
    const count = this.#order.length;
    const place = Math.max(0, Math.min(count - 1, wish));
    const focused = this.shadowRoot!.activeElement as HTMLElement | null;
    this.#preview(id, place);
    this.spoken = this.t(text.moved, { name: nameOf(this.view, id), place: place + 1, count });
    // A row loses the focus when it is moved in the page.
    void this.updateComplete.then(() => focused?.focus());
    this.#unsaved++;
    try {
      await this.library.apply({ kind: 'move', id, place });
      this.view = await this.library.view();
    } finally {
      if (--this.#unsaved === 0 && !this.held) this.ahead = undefined;
    }
  }

  #onKeyDown(event: KeyboardEvent, id: string): void {
    const place = this.#order.indexOf(id);
    const wish = { ArrowUp: place - 1, ArrowDown: place + 1, Home: 0, End: Infinity }[event.key];
    if (wish === undefined) return;
    event.preventDefault();
    void this.#move(id, wish);
  }

  #grab(event: PointerEvent, id: string): void {
    if (event.button !== 0) return;
    const list = this.renderRoot.querySelector('ol')!;
    const dragging = new AbortController();
    const listen = <Name extends keyof WindowEventMap>(name: Name, listener: (event: WindowEventMap[Name]) => void) =>
      addEventListener(name, listener, { signal: dragging.signal });
    const end = (isDrop: boolean) => {
      dragging.abort();
      this.held = undefined;
      if (isDrop && this.ahead) void this.#move(id, this.#order.indexOf(id));
      else this.ahead = undefined;
    };
    this.held = id;
    list.setPointerCapture(event.pointerId);
    listen('pointermove', ({ clientY }) => {
      const [frame, { top, height }, count] = [
        this.getBoundingClientRect(),
        list.getBoundingClientRect(),
        this.#order.length,
      ];
      this.scrollBy(0, clientY < frame.top + edgeZone ? -20 : clientY > frame.bottom - edgeZone ? 20 : 0);
      this.#preview(id, Math.max(0, Math.min(count - 1, Math.floor(((clientY - top) / height) * count))));
    });
    listen('pointerup', () => end(true));
    listen('pointercancel', () => end(false));
    listen('keydown', ({ key }) => key === 'Escape' && end(false));
  }

  #renderRow(id: string, score?: { won: number; lost: number }) {
    const name = nameOf(this.view, id);
    const step = (by: number) => () => this.#move(id, this.#order.indexOf(id) + by);
    return html`<li class="row ${id === this.held ? 'held' : ''}">
      <button
        class="handle quiet square"
        aria-label=${this.t(text.handle, { name })}
        aria-describedby="how"
        @pointerdown=${(event: PointerEvent) => this.#grab(event, id)}
        @keydown=${(event: KeyboardEvent) => this.#onKeyDown(event, id)}
      >
        ${icon(GripVertical)}
      </button>
      <strong class="grow clip"><bdi>${name}</bdi></strong>
      ${score ? html`<span class="badge">${this.t(text.score, score)}</span>` : nothing}
      ${iconButton(ArrowUp, this.t(text.up, { name }), step(-1))}${iconButton(ArrowDown, this.t(text.down, { name }), step(1))}
    </li>`;
  }

  override render() {
    const scores = scoresOf(this.#contests.value ?? []);
    const row = (id: string) => {
      const score = scores.get(id);
      return guard([nameOf(this.view, id), id === this.held, score?.won, score?.lost, this.t], () =>
        this.#renderRow(id, score),
      );
    };
    const list = html`<p id="how" class="muted">${this.t(text.how)}</p>
      <ol class="plain rows" aria-labelledby="heading">
        ${repeat(this.#order, (id) => id, row)}
      </ol>`;
    return html`<div class="page stack">
      <section class="card stack">
        <h2 id="heading">${this.t(text.heading)}</h2>
        <p>${this.t(text.about)}</p>
        ${this.#order.length > 0 ? list : html`<p class="empty">${this.t(text.none)}</p>`}
        <p class="visually-hidden" role="status">${this.spoken}</p>
      </section>
      <elc-contest-table .contests=${this.#contests.value}></elc-contest-table>
    </div>`;
  }
}
