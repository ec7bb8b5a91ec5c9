import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Figures, UnitFigures } from '#authoring/lab/figures.ts';
import {
  asNumber,
  asPercent,
  labText,
  lengthTable,
  shiftsTable,
  tracksTable,
  unitsTable,
  winsTable,
} from '#authoring/lab/tables.ts';
import '#components/charts/bar-chart.ts';
import '#components/charts/histogram.ts';
import { messages, type Message } from '#schemas/message.ts';
import { tracks } from '#schemas/victory-vocabulary.ts';
import './figure-card.ts';
import { RunElement } from './run-element.ts';

const text = messages('labCharts', {
  /** Below the chart of wins. */
  winsNote: 'The whiskers are 95% intervals. The dashed line is an equal share.',
  /** Below the chart of game length. */
  lengthNote: 'How many games lasted so many turns.',
  /** Below the charts of units. */
  unitsNote:
    'Past the dashed line, a unit destroys more than it costs. Only the last blow counts, and scouting, carrying and holding do not.',
  /** Above the charts, when two versions are compared. */
  legend: 'The bars are this version. The diamonds and the outline are the other.',
  /** Below the table of differences between two versions. */
  method:
    'Each seed is played with both versions, and the two games are compared as a pair. Figures that never differed are left out.',
});

/** Wins, length, Tracks, units, and what moved between two versions. It needs a game to have been played. */
@customElement('elc-lab-charts')
export class LabCharts extends RunElement {
  static override styles = css`
    :host,
    .pair {
      display: flex;
      gap: 12px;
    }
    :host {
      flex-direction: column;
    }
    .pair {
      flex-wrap: wrap;
    }
    .pair > * {
      flex: 1 1 17rem;
      min-inline-size: 0;
    }
    .units {
      column-gap: 28px;
    }
    h3 {
      margin-block-end: 4px;
    }
  `;

  readonly #percent = (value: number) => this.t(asPercent(value));
  readonly #number = (value: number) => this.t(asNumber(value));

  #note(message: Message) {
    return html`<p slot="note" class="muted">${this.t(message)}</p>`;
  }

  #renderWins(figures: Figures, other?: Figures) {
    const bars = figures.seats.map(({ share }, seat) => ({
      ...share,
      label: this.nameOf(seat),
      colour: this.coloursOf(seat).background,
      other: other?.seats[seat]?.share.value,
    }));
    return html`<elc-figure-card .table=${winsTable(figures)}>
      <elc-bar-chart
        label=${this.t(labText.winsTitle)}
        most="1"
        .bars=${bars}
        .format=${this.#percent}
        .reference=${1 / bars.length}
      ></elc-bar-chart>
      ${this.#note(text.winsNote)}
    </elc-figure-card>`;
  }

  #renderLength(figures: Figures) {
    const [values, others = []] = this.run.sides.map(({ trials }) => trials.map(({ turns }) => turns));
    return html`<elc-figure-card .table=${lengthTable(figures)}>
      <elc-histogram
        label=${this.t(labText.lengthTitle)}
        .values=${values}
        .others=${others}
        .band=${{ ...figures.length.estimate, label: this.t(labText.estimate) }}
        .format=${this.#number}
      ></elc-histogram>
      ${this.#note(text.lengthNote)}
    </elc-figure-card>`;
  }

  #renderTracks(figures: Figures, other?: Figures) {
    const names = new Set([...figures.tracks, ...(other?.tracks ?? [])].map(({ track }) => track));
    const bars = [...names].map((name) => {
      const shareIn = (side: Figures) => side.tracks.find(({ track }) => track === name)?.share ?? { value: 0 };
      return { ...shareIn(figures), label: this.t(tracks.terms[name].label), other: other && shareIn(other).value };
    });
    return html`<elc-figure-card .table=${tracksTable(figures)}>
      <elc-bar-chart
        label=${this.t(labText.tracksTitle)}
        most="1"
        .bars=${bars}
        .format=${this.#percent}
      ></elc-bar-chart>
    </elc-figure-card>`;
  }

  #renderUnits(figures: Figures, other?: Figures) {
    const others = new Map(other?.units.map((unit) => [unit.id, unit]));
    const chart = (
      title: Message,
      read: (unit: UnitFigures, games: number) => number | undefined,
      reference?: number,
    ) => {
      const bars = figures.units.map((unit) => ({
        label: unit.name,
        value: read(unit, figures.games),
        other: others.has(unit.id) ? read(others.get(unit.id)!, other!.games) : undefined,
      }));
      return html`<div>
        <h3>${this.t(title)}</h3>
        <elc-bar-chart
          label=${this.t(title)}
          .bars=${bars}
          .format=${this.#number}
          .reference=${reference}
        ></elc-bar-chart>
      </div>`;
    };
    return html`<elc-figure-card .table=${unitsTable(figures)}>
      <div class="pair units">
        ${chart(labText.built, ({ built }, games) => built / games)}
        ${chart(labText.yield, (unit) => unit.yield ?? undefined, 1)}
      </div>
      ${this.#note(text.unitsNote)}
    </elc-figure-card>`;
  }

  #renderShifts() {
    const { comparison } = this.run;
    if (!comparison?.shifts.length) return nothing;
    return html`<elc-figure-card tabular .table=${shiftsTable(comparison)}
      >${this.#note(text.method)}</elc-figure-card
    >`;
  }

  override render() {
    const [figures, other] = this.run.sides.map((side) => (side.figures.games > 0 ? side.figures : undefined));
    if (!figures) return nothing;
    return html`${other ? html`<p class="muted">${this.t(text.legend)}</p>` : nothing}
      <div class="pair">
        ${this.#renderWins(figures, other)} ${this.#renderLength(figures)} ${this.#renderTracks(figures, other)}
      </div>
      ${this.#renderUnits(figures, other)} ${this.#renderShifts()}`;
  }
}
