import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { TrackLine } from '#engine/game/seat/victory-board.ts';
import type { Subject } from '#engine/game/state.ts';
import { messages, type Term } from '#schemas/message.ts';
import { charters, isShareTrack, sealedOrders, tracks } from '#schemas/victory-vocabulary.ts';
import { GameElement, gameStyles } from './game-element.ts';
import { words } from './words.ts';

const text = messages('play.victory', {
  /** Name of the victory board, for screen readers. */
  label: 'Victory board',
  /** A share of the map's cities, people and so on. */
  share: '{value, number, ::percent .#}',
  /** What a share Track asks for now. A Vigil is the turns running for which it must hold. */
  shareGoal: 'Needs {value, number, ::percent .#} for {turns, plural, one {# turn} other {# turns}}.',
  /** What a points Track asks for. */
  pointsGoal: 'Needs {points, plural, one {# point} other {# points}}.',
  /** What the Horizon asks for. */
  horizon: 'The highest Standing at turn {turn} wins.',
  /** Marks a seat that is about to win: the turns that it has kept a goal, out of those it must. */
  vigil: 'Vigil {kept}/{vigil}',
  /** Marks a seat that has no city left. */
  out: 'Out',
  /** A seat meets its Charter. */
  met: 'Met',
  /** Names the Landmarks that score this turn. */
  active: 'Active now: {cities}',
  /** Heading of what only this seat has to do. */
  goals: 'Goals of {seat}',
  /** What a Warrant asks for. */
  warrantHelp: 'Take this city by turn {turn}.',
  /** Marks a goal that has been reached. */
  done: 'Done',
  /** Another seat's open goal. {charter} is such as "Usurper". */
  charter: '{seat}: {charter}',
});

/** Each Track with every seat's progress, and the seat's own Charter, Sealed Orders and Warrant. */
@customElement('elc-victory-panel')
export class VictoryPanel extends GameElement {
  static override styles = [
    gameStyles,
    css`
      .board {
        overflow: auto;
        block-size: 100%;
        padding: 12px;
        gap: 16px;
        outline-offset: -2px;
      }
      section {
        gap: 3px;
      }
      h3 {
        color: inherit;
        font-size: inherit;
      }
      ul {
        display: grid;
        grid-template-columns: fit-content(55%) 1fr 3rem;
        column-gap: 8px;
      }
      li {
        display: grid;
        grid-column: 1 / -1;
        grid-template-columns: subgrid;
        align-items: center;
      }
      li .badge {
        grid-column: 2 / -1;
        justify-self: end;
      }
      .places button {
        min-block-size: 24px;
        padding-inline: 6px;
      }
    `,
  ];

  #renderTrack({ track, goal, vigil, progress, kept }: TrackLine) {
    const { t, cast } = this;
    const { seats, horizon, activeLandmarks } = this.sitting.sight.board;
    const isShare = isShareTrack(track);
    const values = track === 'horizon' ? seats.map(({ standing }) => standing) : progress;
    const whole = goal || Math.max(1, ...values);
    const asks = isShare
      ? t(text.shareGoal, { value: goal / 1000, turns: vigil })
      : track === 'charter'
        ? ''
        : t(track === 'horizon' ? text.horizon : text.pointsGoal, { turn: horizon, points: goal });
    const figure = (value: number) =>
      isShare
        ? t(text.share, { value: value / 1000 })
        : track === 'charter'
          ? value >= goal
            ? t(text.met)
            : ''
          : value;
    const row = (value: number, seat: number) =>
      html`<li>
        <span class="clip">${this.seatTag(seat)}</span
        >${this.meter(Math.min(1, value / whole), cast.colours(seat).background)}
        <span class="number">${seats[seat]!.alive ? figure(value) : t(text.out)}</span>
        ${kept[seat]! > 0 && vigil > 1 ? html`<span class="badge warning">${t(text.vigil, { kept: kept[seat]!, vigil })}</span>` : nothing}
      </li>`;
    const cities = activeLandmarks.map((tile) => cast.cityName(tile));
    return html`<section>
      <h3>${t(tracks.terms[track].label)}</h3>
      <small
        >${track === 'horizon' ? nothing : t(tracks.terms[track].help)} ${asks}
        ${track === 'ascendancy' ? t(text.active, { cities }) : nothing}</small
      >
      <ul class="plain">
        ${values.map(row)}
      </ul>
    </section>`;
  }

  #renderGoal(title: string, help: string, { cities, region, rival }: Subject, state?: string) {
    const { cast } = this;
    const place = (tile: number) =>
      html`<button @click=${() => this.commander.goTo({ tile, units: [] })}><bdi>${cast.cityName(tile)}</bdi></button>`;
    return html`<div>
      <p class="row"><strong class="grow">${title}</strong>${state}</p>
      <small>${help}</small>
      <p class="places row wrap">
        ${region < 0 ? cities.map(place) : html`<bdi>${cast.regionName(region)}</bdi>`}
        ${rival < 0 ? nothing : html`<span>${this.seatTag(rival)}</span>`}
      </p>
    </div>`;
  }

  #renderGoals() {
    const { t, cast } = this;
    const { board, own } = this.sitting.sight;
    const named = ({ label, help }: Term) => [t(label), t(help)] as const;
    const { warrant } = board;
    const goals = [
      ...board.seats.flatMap(({ charter }, seat) => {
        if (!charter) return [];
        const [name, help] = named(charters.terms[charter.kind]);
        return this.#renderGoal(
          seat === own.seat ? name : t(text.charter, { seat: cast.seatName(seat), charter: name }),
          help,
          charter,
        );
      }),
      ...board.sealedOrders.map((order) => {
        const state =
          order.progress >= order.needed ? t(text.done) : t(words.outOf, { part: order.progress, whole: order.needed });
        return this.#renderGoal(...named(sealedOrders.terms[order.kind]), order, state);
      }),
      ...(warrant
        ? [
            this.#renderGoal(t(words.warrant), t(text.warrantHelp, { turn: warrant.until }), {
              cities: [warrant.city],
              region: -1,
              rival: -1,
            }),
          ]
        : []),
    ];
    return goals.length > 0
      ? html`<section>
          <h3>${t(text.goals, { seat: cast.seatName(own.seat) })}</h3>
          ${goals}
        </section>`
      : nothing;
  }

  override render() {
    const lines = this.sitting.sight.board.tracks.filter(({ track }) => track !== 'lastStanding');
    return html`<div class="board stack" role="group" tabindex="0" aria-label=${this.t(text.label)}>
      ${this.#renderGoals()} ${lines.map((line) => this.#renderTrack(line))}
    </div>`;
  }
}
