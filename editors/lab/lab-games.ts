import { sort } from 'd3';
import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Play } from 'lucide';
import { isPlayed, type Outcome } from '#authoring/lab/series.ts';
import { labText } from '#authoring/lab/tables.ts';
import { iconButton } from '#components/base/buttons.ts';
import { describeResult } from '#engine/game/result.ts';
import { messages } from '#schemas/message.ts';
import { RunElement } from './run-element.ts';

const text = messages('labGames', {
  /** Column heading. */
  seed: 'Seed',
  /** Column heading. */
  result: 'Result',
  /** Stands for the result of a game that could not be set up. */
  unplayed: 'Could not be played.',
  /** A button. */
  replay: 'Watch the replay of seed {seed}',
  /** That button, for the version that is compared with. */
  replayOther: 'Watch the replay of seed {seed} with the other version',
  /** Marks a game in which an AI failed, or setup left something out. */
  problems: '{count, plural, one {# problem} other {# problems}}',
  /** Label of the choice of how games are listed. */
  order: 'Order',
  /** One such choice. */
  played: 'By seed',
  /** One such choice. */
  shortest: 'Shortest first',
  /** One such choice. */
  longest: 'Longest first',
  /** Button below a list. */
  more: 'Show more',
});

declare global {
  interface HTMLElementEventMap {
    'elc-replay': CustomEvent<{ readonly side: number; readonly seed: string }>;
  }
}

const orders = { played: 0, shortest: 1, longest: -1 };
const firstShown = 12;

/**
 * Each game of a run, with a button for its replay.
 *
 * @fires elc-replay
 */
@customElement('elc-lab-games')
export class LabGames extends RunElement {
  static override styles = css`
    table {
      inline-size: 100%;
    }
    td {
      padding-block: 0;
    }
    section > button {
      align-self: start;
    }
  `;

  /** A replay is being made. */
  @property({ type: Boolean }) busy = false;
  @state() private order: keyof typeof orders = 'played';
  @state() private shown = firstShown;

  #renderOutcome(outcome: Outcome, side: number) {
    const { seed, problems } = outcome;
    if (!isPlayed(outcome)) return html`<td class="error">${this.t(text.unplayed)}</td>`;
    const label = this.t(side === 0 ? text.replay : text.replayOther, { seed });
    return html`<td>
      <span class="row">
        ${iconButton(Play, label, () => this.emit('elc-replay', { side, seed }), this.busy)}
        ${this.t(describeResult({ ...outcome, turn: outcome.turns }))}
        ${problems.length > 0 ? html`<span class="badge warning">${this.t(text.problems, { count: problems.length })}</span>` : nothing}
      </span>
    </td>`;
  }

  override render() {
    const { seeds, series } = this.run;
    const listed = sort(seeds, ([outcome]) => (isPlayed(outcome!) ? orders[this.order] * outcome.turns : 0));
    const headings = series.matches.length > 1 ? [labText.after, labText.before] : [text.result];
    const onOrder = (event: Event) => (this.order = (event.target as HTMLSelectElement).value as typeof this.order);
    const row = (outcomes: readonly Outcome[]) =>
      html`<tr>
        <th scope="row">${outcomes[0]!.seed}</th>
        ${outcomes.map((outcome, side) => this.#renderOutcome(outcome, side))}
      </tr>`;
    return html`<section class="card stack" aria-labelledby="title">
      <div class="row">
        <h2 id="title" class="grow">${this.t(labText.games)}</h2>
        <select aria-label=${this.t(text.order)} @change=${onOrder}>
          ${(Object.keys(orders) as (typeof this.order)[]).map((order) => html`<option value=${order}>${this.t(text[order])}</option>`)}
        </select>
      </div>
      <table>
        <tr>
          ${[text.seed, ...headings].map((heading) => html`<th scope="col">${this.t(heading)}</th>`)}
        </tr>
        ${listed.slice(0, this.shown).map(row)}
      </table>
      ${listed.length > this.shown ? html`<button @click=${() => (this.shown += 100)}>${this.t(text.more)}</button>` : nothing}
    </section>`;
  }
}
