import { consume } from '@lit/context';
import { Task } from '@lit/task';
import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Combatant, Side } from '#engine/combat/fight.ts';
import type { Prediction } from '#engine/combat/predict.ts';
import type { Ground } from '#engine/combat/terrain-defence.ts';
import { messages } from '#schemas/message.ts';
import { ElcElement } from '../base/elc-element.ts';
import { predictorContext, type Predictor } from './predictor.ts';

const text = messages('combatOdds', {
  /** Beside the large figure that gives the attacker's chance. {name} is the attacking unit. */
  toWin: 'to win, for {name}',
  /** A chance, from 0 to 1. */
  chance: '{value, number, ::percent .0}',
  /** An outcome of a fight for the attacker, with its chance in thousandths. */
  win: 'Win {value}‰',
  /** An outcome of a fight: the attacker stops with both sides alive. */
  breakOff: 'Break off {value}‰',
  /** An outcome of a fight for the attacker. */
  loss: 'Loss {value}‰',
  /** Row label. */
  expectedRounds: 'Expected rounds',
  /** A number of rounds, with decimals. */
  rounds: '{value, number, ::.000}',
  /** Row label: how likely the attacker is to win any one round. */
  roundChance: 'Chance to win a round',
  /** Row label: how likely the defender's flak is to hit before the first round. */
  flakChance: 'Chance of a flak hit',
  /** Row label above the attacker's modifiers. */
  attacker: 'Attack {value}',
  /** Row label above the defender's modifiers. */
  defender: 'Defence {value}',
  /** The factor that a side's strength is multiplied by. */
  multiplier: '× {value, number, ::.00#}',
  /** One modifier, in thousandths. */
  modifier: '{value, number, ::sign-always group-off}‰',
});

const outcomes = ['win', 'breakOff', 'loss'] as const;

export interface NamedCombatant extends Combatant {
  readonly name: string;
}

/** The engine's forecast of one fight: the odds, each modifier, and the survival chart. */
@customElement('elc-combat-odds')
export class CombatOdds extends ElcElement {
  static override styles = css`
    :host {
      display: flex;
      flex-direction: column;
      gap: 10px;
    }
    output {
      display: flex;
      align-items: baseline;
      gap: 8px;
    }
    strong {
      color: var(--elc-side-a);
      font-size: 1.75rem;
      font-variant-numeric: tabular-nums;
      line-height: 1.1;
    }
    .bar {
      display: flex;
      overflow: hidden;
      block-size: 10px;
      border-radius: 5px;
    }
    .win {
      background: var(--elc-side-a);
    }
    .breakOff {
      background: var(--elc-control-line);
    }
    .loss {
      background: var(--elc-side-b);
    }
    .outcomes {
      justify-content: space-between;
      margin-block-start: 3px;
      font-size: 0.75rem;
    }
    table {
      inline-size: 100%;
    }
    th,
    td {
      padding: 2px 0;
      border: 0;
      color: inherit;
      font-weight: 400;
    }
    .total > * {
      border-block-start: 1px solid var(--elc-line);
    }
    .part > * {
      padding-block-start: 0;
      padding-inline-start: 12px;
      color: var(--elc-muted);
      font-size: 0.75rem;
    }
  `;

  @property({ attribute: false }) attacker!: NamedCombatant;
  @property({ attribute: false }) defender!: NamedCombatant;
  @property({ attribute: false }) ground!: Ground;
  /** A forecast that the host already has, in place of the three above. */
  @property({ attribute: false }) given?: { readonly forecast: Prediction; readonly names: Record<Side, string> };
  /** Leaves out the survival chart. */
  @property({ type: Boolean }) brief = false;
  @consume({ context: predictorContext }) private predictor!: Predictor;

  /** Its one argument is the fight as text, so that an equal fight in new objects asks nothing of the worker. */
  readonly #forecast = new Task(this, {
    args: () => [JSON.stringify([this.attacker, this.defender, this.ground])],
    task: async () => (this.given ? undefined : this.predictor.predict(this.attacker, this.defender, this.ground)),
  });

  override firstUpdated(): void {
    if (!this.brief) void import('./survival-chart.ts');
  }

  #row(label: string, value: string, look = 'total') {
    return html`<tr class=${look}>
      <th scope="row">${label}</th>
      <td class="number">${value}</td>
    </tr>`;
  }

  #renderSide(side: Side, { value, multiplier, modifiers }: Prediction[Side]) {
    return html`${this.#row(this.t(text[side], { value }), this.t(text.multiplier, { value: multiplier / 1000 }))}
    ${modifiers.map(({ label, amount }) => this.#row(this.t(label), this.t(text.modifier, { value: amount }), 'part'))}`;
  }

  override render() {
    const forecast = this.given?.forecast ?? this.#forecast.value;
    if (!forecast) return nothing;
    if ('reason' in forecast) return html`<output class="muted">${this.t(forecast.reason)}</output>`;
    const chance = (perMille: number) => this.t(text.chance, { value: perMille / 1000 });
    const shown = outcomes.filter((outcome) => outcome !== 'breakOff' || forecast.breakOff > 0);
    const names = this.given?.names ?? { attacker: this.attacker.name, defender: this.defender.name };
    return html`<output>
        <strong>${chance(forecast.win)}</strong
        ><span class="muted clip">${this.t(text.toWin, { name: names.attacker })}</span>
      </output>
      <div>
        <div class="bar">
          ${shown.map((outcome) => html`<span class=${outcome} style="flex: ${forecast[outcome]}"></span>`)}
        </div>
        <p class="outcomes row">
          ${shown.map((outcome) => html`<span>${this.t(text[outcome], { value: forecast[outcome] })}</span>`)}
        </p>
      </div>
      <table>
        ${this.#renderSide('attacker', forecast.attacker)} ${this.#renderSide('defender', forecast.defender)}
        ${forecast.fight.flakChance > 0 ? this.#row(this.t(text.flakChance), chance(forecast.fight.flakChance)) : nothing}
        ${this.#row(this.t(text.roundChance), chance(forecast.fight.chance))}
        ${this.#row(this.t(text.expectedRounds), this.t(text.rounds, { value: forecast.expectedRounds / 1000 }))}
      </table>
      ${this.brief ? nothing : html`<elc-survival-chart .rounds=${forecast.rounds} .names=${names}></elc-survival-chart>`}`;
  }
}
