import { property } from 'lit/decorators.js';
import type { Match } from '#authoring/game/match.ts';
import { seatLabel } from '#authoring/lab/tables.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { follow } from '#components/base/follow.ts';
import { messages } from '#schemas/message.ts';
import { seatPalettes, type SeatColours } from '#schemas/seat-colours.ts';
import type { LabRun } from './lab-run.ts';

const text = messages('labSeat', {
  /** A seat's number and its name, in a chart. */
  named: '{seat}: {name}',
});

/** The base of whatever shows a run. It renders again as games come in. Another run gets a new element. */
export class RunElement extends ElcElement {
  @property({ attribute: false }) run!: LabRun;

  constructor() {
    super();
    follow(this, () => this.run);
  }

  /** That of the version under test. */
  get match(): Match {
    return this.run.series.matches[0]!;
  }

  coloursOf(seat: number): SeatColours {
    return this.run.presentation.seats?.[seat]?.colours ?? seatPalettes[seat]!;
  }

  nameOf(seat: number): string {
    const name = this.run.presentation.seats?.[seat]?.name;
    return name ? this.t(text.named, { seat: seat + 1, name }) : this.t(seatLabel(seat));
  }
}
