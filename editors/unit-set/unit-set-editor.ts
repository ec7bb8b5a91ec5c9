import { css, html, nothing } from 'lit';
import { customElement, queryAll } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { unitsIn } from '#authoring/units/unit-edits.ts';
import { ArtController } from '#components/art/art-controller.ts';
import '#components/art/sprite.ts';
import '#components/base/panes.ts';
import '#components/base/rule-link.ts';
import { commandButton } from '#components/commands/command-controls.ts';
import { offerCommands } from '#components/commands/offer-commands.ts';
import type { Slot } from '#components/form/form-context.ts';
import { revealIn, type Form, type FormChange } from '#components/form/form.ts';
import { buildTurns, powerCeilingOf, powerOf } from '#engine/units/industry.ts';
import type { Field } from '#schemas/fields.ts';
import { isWithin, valueAt } from '#schemas/json.ts';
import { messages } from '#schemas/message.ts';
import type { Problem } from '#schemas/problem.ts';
import { seatPalettes } from '#schemas/seat-colours.ts';
import { unitField, unitPanels, type Unit } from '#schemas/unit.ts';
import '../assets/art-reference.ts';
import { ItemView } from '../project/item-view.ts';
import { changeRecordId, positionOf } from '../project/record-commands.ts';
import { renameControl } from '../project/rename-control.ts';
import type { Place } from '../project/workbench.ts';
import './combat-panel.ts';
import { unitCommands, unitEditing } from './unit-commands.ts';
import './unit-list.ts';
import { unitPositionOf } from './unit-list.ts';

const text = messages('unitSetEditor', {
  /** Shown when a set has no units. */
  empty: 'This set has no units yet.',
  /** A figure beside the unit's name. */
  buildTurns: '{turns, plural, one {# turn} other {# turns}} to build',
  /** Tooltip of that figure. */
  buildTurnsHelp: 'In a city of the unit’s own Industry level, at full Integration (US-780).',
  /** A figure beside the unit's name. */
  power: 'Power {power}, ceiling {ceiling}',
  /** Tooltip of that figure. */
  powerHelp:
    'Hits times the sum of its best attack and its defence, and the most that its Industry level should have (US-790).',
});

/** A card of the form: some members of the unit record, or all of the one that `member` names. */
interface Panel {
  readonly field: Field;
  readonly member?: string;
  readonly only?: readonly string[];
}

const inRecord = (field: (typeof unitPanels)[keyof typeof unitPanels]): Panel => ({
  field,
  only: Object.keys(field.members),
});
const { identity, combat, ...otherPanels } = unitPanels;
const panels: readonly Panel[] = [
  ...[identity, combat, ...Object.values(otherPanels)].map(inRecord),
  ...Object.entries<Field>(unitField.members).flatMap(([member, field]) =>
    field.kind === 'group' || field.kind === 'flags' ? [{ field, member }] : [],
  ),
];

/** The units on the left, the selected one's panels in the centre, and its odds on the right. */
@customElement('elc-unit-set-editor')
export class UnitSetEditor extends ItemView {
  static override styles = css`
    .roster {
      display: grid;
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    }
    .roster .toolbar {
      flex-wrap: wrap;
      justify-content: space-between;
      gap: 0;
      padding: 4px 8px;
      border-block: 1px solid var(--elc-line);
      border-block-end: 0;
    }
    /* Each of these is laid out and painted on its own. */
    elc-unit-list {
      contain: strict;
    }
    elc-form {
      contain: layout;
    }
    .unit {
      overflow: auto;
      padding: 12px 14px;
    }
    .unit > header {
      margin-block-end: 10px;
    }
    .unit > header h2 {
      font-size: 1.25rem;
    }
    .panels {
      display: flex;
      flex-wrap: wrap;
      gap: 10px;
    }
    .card {
      flex: 1 1 var(--basis, 100%);
      min-inline-size: 0;
      padding-block-start: 6px;
    }
    .card.short {
      --basis: 20rem;
    }
    elc-form {
      --field-width: 6.1rem;
    }
    .short elc-form,
    elc-form.words {
      --field-width: 7.4rem;
    }
  `;

  @queryAll('elc-form') private forms!: NodeListOf<Form>;
  readonly art = new ArtController(this, () => this.artScope);
  #lastPosition = 0;

  constructor() {
    super();
    offerCommands(this, () => unitCommands(this));
  }

  get position(): number {
    return (this.#lastPosition = positionOf(unitsIn(this.project, this.item), this.params.unit, this.#lastPosition));
  }

  select(position: number): void {
    this.#lastPosition = position;
    this.router.setParams({ unit: unitsIn(this.project, this.item)[position]?.id });
    this.requestUpdate();
  }

  override async reveal(place: Place): Promise<boolean> {
    const position = unitPositionOf(place);
    if (place.file !== this.item.path || position < 0) return false;
    this.select(position);
    await this.updateComplete;
    return place.pointer === `/units/${position}` || revealIn(this.forms, place.pointer);
  }

  readonly #controlFor = (slot: Slot) =>
    slot.field === unitField.members.id
      ? renameControl(this, slot, (id) => changeRecordId(unitEditing(this), id))
      : undefined;

  #renderPanel({ field, member, only }: Panel, unit: Unit, problems: readonly Problem[]) {
    const pointer = `/units/${this.position}${member ? `/${member}` : ''}`;
    const value = valueAt(this.draft, pointer);
    const members = only?.map((name) => `/${name}`) ?? [''];
    const mine = problems.filter((problem) => members.some((each) => isWithin(problem.pointer, pointer + each)));
    const form = () =>
      html`<elc-form
        class=${member ? 'words' : ''}
        .field=${field}
        .value=${value}
        .pointer=${pointer}
        .problems=${mine}
        .controlFor=${this.#controlFor}
        .readOnly=${this.readOnly}
        @elc-change=${({ detail }: CustomEvent<FormChange>) => this.applyFormChange(this.item.path, detail)}
      ></elc-form>`;
    // A keystroke draws only the panel that it changed.
    const shown = [pointer, JSON.stringify(mine), ...members.map((each) => valueAt(value, each))];
    return html`<section class="card ${only && only.length <= 4 ? 'short' : ''}" aria-label=${this.t(field.label)}>
      <div class="row">
        <h3 class="grow" title=${this.t(field.help)}>${this.t(field.label)}</h3>
        <elc-rule-link rule=${field.rule}></elc-rule-link>
      </div>
      ${guard(shown, form)}
      ${field === identity ? html`<elc-art-reference .item=${this.item} .unit=${unit}></elc-art-reference>` : nothing}
    </section>`;
  }

  #renderUnit(unit: Unit) {
    const problems = this.problemsIn(this.item.path).filter((problem) => unitPositionOf(problem) === this.position);
    return html`<div class="unit">
      <header class="row wrap">
        <h2 class="grow clip" dir="auto">${unit.name || unit.id}</h2>
        <span class="badge" title=${this.t(text.buildTurnsHelp)}
          >${this.t(text.buildTurns, { turns: buildTurns(unit) })}</span
        >
        <span class="badge" title=${this.t(text.powerHelp)}
          >${this.t(text.power, { power: powerOf(unit), ceiling: powerCeilingOf(unit) })}</span
        >
      </header>
      <div class="panels">${panels.map((panel) => this.#renderPanel(panel, unit, problems))}</div>
    </div>`;
  }

  override render() {
    const units = unitsIn(this.project, this.item);
    const unit = units[this.position];
    const commands = unitCommands(this);
    if (!unit)
      return html`<div class="empty">
        <p>${this.t(text.empty)}</p>
        ${commandButton(this, commands[0]!, 'primary')}
      </div>`;
    return html`<elc-panes name="unit-list" side="start" size="208">
      <div slot="side" class="roster">
        <elc-unit-list
          .units=${units}
          .selected=${this.position}
          .picture=${(each: Unit) => html`<elc-sprite .scope=${this.artScope} .unit=${each} .tint=${seatPalettes[0]}></elc-sprite>`}
          .problems=${this.problemsIn(this.item.path)}
          @elc-select-unit=${({ detail }: CustomEvent<number>) => this.select(detail)}
        ></elc-unit-list>
        ${this.readOnly ? nothing : html`<div class="toolbar">${commands.map((command) => commandButton(this, command))}</div>`}
      </div>
      <elc-panes name="combat" side="end" size="312">
        ${this.#renderUnit(unit)}
        <elc-combat-panel slot="side" .units=${units} .unit=${unit}></elc-combat-panel>
      </elc-panes>
    </elc-panes>`;
  }
}
