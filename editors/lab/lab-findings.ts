import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { CircleCheck, Info, TriangleAlert } from 'lucide';
import { findingsOf, findingsOfComparison, problemsOf, type Finding } from '#authoring/lab/findings.ts';
import { isPlayed } from '#authoring/lab/series.ts';
import { icon } from '#components/base/icon.ts';
import '#components/problems/problem-list.ts';
import { messages, type Message } from '#schemas/message.ts';
import type { Problem } from '#schemas/problem.ts';
import { RunElement } from './run-element.ts';

const text = messages('labFindings', {
  /** Heading above what a series of games shows. */
  findings: 'What the games show',
  /** Heading above how two versions differ. */
  difference: 'The difference between the versions',
  /** Stands for the findings while games are still being played. */
  waiting: 'The verdicts come when the run ends, since early figures swing.',
  /** Heading above what went wrong in some games. */
  problems: 'Problems in the games',
  /** Below that heading. */
  unplayed:
    '{count, plural, one {# game could not be played, and is} other {# games could not be played, and are}} left out of the figures.',
  /** Below that heading. */
  gaveUp: 'The run stopped early, because none of its first games could be played.',
  /** Says where a problem arose. */
  where: '{count, plural, one {Seed {seed}} other {# games, first seed {seed}}}',
  /** Says where a problem of one seat's AI arose. {games} is such as "Seed 7". */
  whose: 'Seat {seat}. {games}',
});

const looks = {
  notable: { shape: TriangleAlert, tone: 'warning' },
  sound: { shape: CircleCheck, tone: 'success' },
  plain: { shape: Info, tone: 'muted' },
};

/** A run's verdicts in plain words, and whatever went wrong in its games. */
@customElement('elc-lab-findings')
export class LabFindings extends RunElement {
  static override styles = css`
    :host {
      display: flex;
      flex-direction: column;
      gap: 12px;
    }
    li {
      display: flex;
      gap: 8px;
      padding-block: 2px;
    }
    li .icon {
      display: block;
      margin-block-start: 1px;
    }
    elc-problem-list {
      overflow: auto;
      max-block-size: 14rem;
    }
  `;

  #renderCard(title: Message, content: unknown) {
    return html`<section class="card stack" aria-label=${this.t(title)}>
      <h2>${this.t(title)}</h2>
      ${content}
    </section>`;
  }

  #renderFindings(title: Message, findings: readonly Finding[]) {
    const item = ({ tone, message }: Finding) =>
      html`<li><span class=${looks[tone].tone}>${icon(looks[tone].shape)}</span>${this.t(message)}</li>`;
    return findings.length > 0
      ? this.#renderCard(
          title,
          html`<ul class="plain">
            ${findings.map(item)}
          </ul>`,
        )
      : nothing;
  }

  #renderProblems() {
    const { seeds, series, state } = this.run;
    const found = new Map(problemsOf(seeds.flat()).map(({ problem, seeds: where }) => [problem, [...where]]));
    if (found.size === 0) return nothing;
    const count = seeds.flat().filter((outcome) => !isPlayed(outcome)).length;
    const note = state === 'finished' && seeds.length < series.games ? text.gaveUp : text.unplayed;
    const placeOf = (problem: Problem) => {
      const where = found.get(problem) ?? [];
      const games = this.t(text.where, { count: where.length, seed: where[0] ?? '' });
      const seat = /^\/players\/(\d)/.exec(problem.pointer)?.[1];
      return seat ? this.t(text.whose, { seat: Number(seat) + 1, games }) : games;
    };
    return this.#renderCard(
      text.problems,
      html`${count > 0 ? html`<p>${this.t(note, { count })}</p>` : nothing}
        <elc-problem-list .problems=${[...found.keys()]} .describePlace=${placeOf}></elc-problem-list>`,
    );
  }

  override render() {
    const { comparison } = this.run;
    const figures = this.run.sides[0]?.figures;
    if (this.run.state === 'running')
      return html`${this.#renderProblems()}
        <p class="muted">${this.t(text.waiting)}</p>`;
    return html`${this.#renderProblems()}
    ${this.#renderFindings(text.difference, comparison ? findingsOfComparison(comparison) : [])}
    ${this.#renderFindings(text.findings, figures?.games ? findingsOf(figures) : [])}`;
  }
}
