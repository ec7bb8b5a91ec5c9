import { consume } from '@lit/context';
import { Task } from '@lit/task';
import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { Check, Minus } from 'lucide';
import { icon } from '#components/base/icon.ts';
import { engageThreshold } from '#engine/game/cascade/targets.ts';
import { titleOf } from '#engine/units/traits.ts';
import type { Doctrine } from '#schemas/command-library.ts';
import { contentTypes } from '#schemas/content-types.ts';
import { conform } from '#schemas/field-values.ts';
import { messages, type Message } from '#schemas/message.ts';
import { terrainField, terrainSetField } from '#schemas/terrain-set.ts';
import { unitSetField } from '#schemas/unit-set.ts';
import type { UnitClass } from '#schemas/unit-vocabulary.ts';
import type { Unit } from '#schemas/unit.ts';
import { engineContext, type EngineService } from '../engine/engine-service.ts';
import { ChosenItem } from '../project/chosen-item.ts';
import '../project/item-picker.ts';
import type { ItemChoice } from '../project/item-picker.ts';
import { ProjectElement } from '../project/project-element.ts';

const text = messages('engagementPanel', {
  /** Heading of the panel that shows which attacks a Doctrine would make. */
  title: 'Fights it would pick',
  /** Label of the choice of the unit that follows the Doctrine. */
  attacker: 'Attacker',
  /** The choice of no particular terrain. */
  open: 'Open ground',
  /** Above the list of targets. */
  summary:
    '{total, plural, =0 {{name} starts no attack on any unit.} other {{name} would attack {accepted} of the # kinds of unit that it can fight.}}',
  /** Read out for a target. */
  verdict: '{accepted, select, true {Attacks} other {Leaves alone}}',
  /** A chance to win, from 0 to 1. */
  chance: '{value, number, ::percent .0}',
  /** Under the list. */
  caveat: 'Both sides at full strength, in supply, with no Disorder. The line marks the least chance that it accepts.',
});

/** A longer list shows the targets nearest to the threshold, which are the ones that a change would move. */
const mostShown = 60;
const noUnits: readonly Unit[] = [];

/** For one unit on a Doctrine, each matchup with its odds and whether the Engage Sanction accepts it. */
@customElement('elc-engagement-panel')
export class EngagementPanel extends ProjectElement {
  static override styles = css`
    :host {
      display: flex;
      flex-direction: column;
      gap: 8px;
      overflow: auto;
      padding: 10px 14px;
    }
    :host > * {
      flex: none;
    }
    .choices {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 6px;
    }
    elc-item-picker {
      grid-column: 1 / -1;
    }
    table {
      inline-size: 100%;
      table-layout: fixed;
    }
    th,
    td {
      padding: 2px 0;
      border: 0;
      color: var(--elc-muted);
      font-weight: 400;
    }
    td:first-child {
      inline-size: 20px;
    }
    td.number {
      inline-size: 3.4rem;
    }
    .accepted > * {
      color: var(--elc-text);
    }
    .icon {
      display: block;
    }
    .bar {
      position: relative;
      block-size: 10px;
      background: var(--elc-hover);
    }
    .bar span {
      position: absolute;
      inset-block: 0;
      inset-inline-start: 0;
      background: var(--elc-control-line);
    }
    .accepted .bar span {
      background: var(--elc-accent);
    }
    .bar::after {
      position: absolute;
      inset-block: -6px;
      inset-inline-start: var(--threshold);
      border-inline-start: 1px solid var(--elc-text);
      content: '';
    }
    .note {
      font-size: 0.75rem;
    }
  `;

  @property({ attribute: false }) doctrine!: Doctrine;
  /** The classes that start on the Doctrine. One of their units is the attacker until the user picks another. */
  @property({ attribute: false }) classes: readonly UnitClass[] = [];
  @consume({ context: engineContext }) private engine!: EngineService;
  readonly #unitSet: ChosenItem = new ChosenItem(this, 'unitSets');
  readonly #terrainSet: ChosenItem = new ChosenItem(this, 'terrainSets');

  readonly #matchups = new Task(this, {
    args: () => [this.#attacker, this.#units, this.#terrainSet.draft, this.params.terrain] as const,
    task: async ([attacker, units, terrainDraft, terrain]) => {
      if (!attacker || terrainDraft === undefined) return undefined;
      const wins = await this.engine.winChancesOf(attacker, units, {
        terrainSet: conform(terrainSetField, terrainDraft),
        terrain,
      });
      return {
        attacker,
        targets: units.flatMap((unit, index) => (wins[index] === null ? [] : [{ unit, win: wins[index]! }])),
      };
    },
  });

  get #units(): readonly Unit[] {
    return this.#unitSet.draft === undefined ? noUnits : conform(unitSetField, this.#unitSet.draft).units;
  }

  get #attacker(): Unit | undefined {
    const units = this.#units;
    return (
      units.find(({ id }) => id === this.params.unit) ??
      units.find((unit) => this.classes.includes(unit.class)) ??
      units[0]
    );
  }

  #select(label: Message, name: string, options: readonly { id: string; name: string }[], value = '') {
    const onChange = (event: Event) =>
      this.router.setParams({ [name]: (event.target as HTMLSelectElement).value || undefined });
    return html`<select aria-label=${this.t(label)} title=${this.t(label)} @change=${onChange}>
      ${options.map((option) => html`<option value=${option.id} .selected=${live(option.id === value)}>${titleOf(option)}</option>`)}
    </select>`;
  }

  #renderMatchups({ attacker, targets }: { attacker: Unit; targets: readonly { unit: Unit; win: number }[] }) {
    const threshold = engageThreshold(this.doctrine);
    const accepted = targets.filter(({ win }) => win >= threshold).length;
    const nearest = targets
      .toSorted((a, b) => Math.abs(a.win - threshold) - Math.abs(b.win - threshold))
      .slice(0, mostShown);
    const row = ({ unit, win }: (typeof targets)[number]) => {
      const verdict = this.t(text.verdict, { accepted: String(win >= threshold) });
      return html`<tr class=${win >= threshold ? 'accepted' : ''}>
        <td>
          <span role="img" aria-label=${verdict} title=${verdict}>${icon(win >= threshold ? Check : Minus)}</span>
        </td>
        <th scope="row" class="clip">${titleOf(unit)}</th>
        <td>
          <div class="bar"><span style="inline-size: ${win / 10}%"></span></div>
        </td>
        <td class="number">${this.t(text.chance, { value: win / 1000 })}</td>
      </tr>`;
    };
    return html`<output>${this.t(text.summary, { name: titleOf(attacker), accepted, total: targets.length })}</output>
      <table style="--threshold: ${Math.min(100, threshold / 10)}%">
        ${nearest.sort((a, b) => b.win - a.win).map(row)}
      </table>
      <p class="note muted">${this.t(text.caveat)}</p>`;
  }

  override render() {
    const terrains =
      this.#terrainSet.draft === undefined ? [] : conform(terrainSetField, this.#terrainSet.draft).terrains;
    const matchups = this.#matchups.value;
    return html`<h2>${this.t(text.title)}</h2>
      <div class="choices">
        <elc-item-picker
          type="unitSets"
          label=${this.t(contentTypes.terms.unitSets.label)}
          .value=${this.#unitSet.name}
          @elc-choose-item=${({ detail }: CustomEvent<ItemChoice>) => this.#unitSet.choose(detail)}
        ></elc-item-picker>
        ${this.#select(text.attacker, 'unit', this.#units, this.#attacker?.id)}
        ${this.#select(terrainField.label, 'terrain', [{ id: '', name: this.t(text.open) }, ...terrains], this.params.terrain)}
      </div>
      ${matchups ? this.#renderMatchups(matchups) : nothing}`;
  }
}
