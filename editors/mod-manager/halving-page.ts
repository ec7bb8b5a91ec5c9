import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { isFinished, trialsLeft } from '#pipeline/library/halving.ts';
import type { Halving } from '#pipeline/store/state.ts';
import { messages, say } from '#schemas/message.ts';
import { ModElement } from './mod-element.ts';
import { modStyles } from './mod.styles.ts';
import { announce } from './operations.ts';
import { nameOf } from './wording.ts';

const text = messages('mods.halving', {
  /** Heading. */
  heading: 'Find the package behind a problem',
  /** Explains the search. */
  about:
    'This turns packages off by halves, and asks you each time whether the problem is still there. It also finds two packages that only misbehave together. Your profile is not changed, and the search survives a reload.',
  /** Shown when there is nothing to search among. */
  none: 'No package is enabled, so a problem that you see now does not come from one.',
  /** Button. */
  start: 'Start the search',
  /** The present step of the search. */
  trial:
    '{count, plural, =0 {Every package is off.} one {One package is on.} other {# packages are on.}} Go and try what went wrong, then come back and answer.',
  /** How long the search may go on. */
  left: '{count, plural, one {This may be the last question.} other {About # questions are left.}}',
  /** Opens the list of the packages that are on. */
  which: 'Which are on',
  /** An answer. */
  yes: 'The problem is still there',
  /** An answer. */
  no: 'The problem is gone',
  /** Button that ends the search. */
  stop: 'End the search',
  /** The result. {names} is a list. */
  result:
    '{count, plural, =0 {The problem shows with every package off, so no package causes it.} one {{names} causes the problem.} other {{names} cause the problem when they are on together.}}',
  /** Button under the result. */
  disable: 'Disable {name}',
  /** A notice. */
  disabled: 'Disabled {name}. The other packages are on again.',
});

/** The guided halving search. */
@customElement('elc-halving-page')
export class HalvingPage extends ModElement {
  static override styles = modStyles;

  #step(step: 'start' | 'stop' | { showsProblem: boolean }): () => Promise<void> {
    return () => this.library.change((api) => api.halve(step));
  }

  async #disable(id: string): Promise<void> {
    const done = say(text.disabled, { name: nameOf(this.view, id) });
    announce(this, await this.library.apply({ kind: 'disable', ids: [id] }), [id], done);
  }

  get #on() {
    return this.view.inUse.filter((record) => !this.view.builtIns.includes(record));
  }

  #renderTrial(halving: Halving) {
    const on = this.#on;
    const list = html`<details>
      <summary>${this.t(text.which)}</summary>
      <ul>
        ${on.map(({ manifest }) => html`<li><bdi>${manifest.name}</bdi></li>`)}
      </ul>
    </details>`;
    return html`<p role="status">
        <strong>${this.t(text.trial, { count: on.length })}</strong>
        ${this.t(text.left, { count: trialsLeft(halving) })}
      </p>
      ${on.length > 0 ? list : nothing}
      <div class="row wrap">
        <button class="primary" @click=${this.#step({ showsProblem: true })}>${this.t(text.yes)}</button>
        <button class="primary" @click=${this.#step({ showsProblem: false })}>${this.t(text.no)}</button>
        <button @click=${this.#step('stop')}>${this.t(text.stop)}</button>
      </div>`;
  }

  #renderResult({ culprits }: Halving) {
    const names = culprits.map((id) => nameOf(this.view, id));
    return html`<p role="status"><strong>${this.t(text.result, { count: names.length, names })}</strong></p>
      <div class="row wrap">
        ${culprits.map((id, index) => html`<button class="primary" @click=${() => this.#disable(id)}>${this.t(text.disable, { name: names[index]! })}</button>`)}
        <button @click=${this.#step('stop')}>${this.t(text.stop)}</button>
      </div>`;
  }

  #renderStart() {
    if (this.#on.length === 0) return html`<p class="muted">${this.t(text.none)}</p>`;
    return html`<div class="row">
      <button class="primary" @click=${this.#step('start')}>${this.t(text.start)}</button>
    </div>`;
  }

  override render() {
    const { halving } = this.view.state;
    return html`<div class="page">
      <section class="card stack">
        <h2>${this.t(text.heading)}</h2>
        <p>${this.t(text.about)}</p>
        ${!halving ? this.#renderStart() : isFinished(halving) ? this.#renderResult(halving) : this.#renderTrial(halving)}
      </section>
    </div>`;
  }
}
