import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { BookOpen, Pencil, X } from 'lucide';
import { stepsLeft } from '#authoring/play/aim.ts';
import { iconButton } from '#components/base/buttons.ts';
import { icon } from '#components/base/icon.ts';
import { commandButton } from '#components/commands/command-controls.ts';
import { keysLabel, type Command } from '#components/commands/command-registry.ts';
import '#components/form/form.ts';
import type { FormChange } from '#components/form/form.ts';
import { spriteStatesOf } from '#engine/game/seat/view.ts';
import type { Order, UnitRecord } from '#engine/game/state.ts';
import { describeDoctrine } from '#engine/presets/describe-doctrine.ts';
import { checkShape } from '#engine/shape.ts';
import { doctrineField, templateField } from '#schemas/command-library.ts';
import { withChanges } from '#schemas/json.ts';
import { messages } from '#schemas/message.ts';
import { orderFields, STACK_DEPTH, type Conduct } from '#schemas/orders.ts';
import { spriteStates } from '#schemas/sprites.ts';
import { unitField } from '#schemas/unit.ts';
import { describeStep, taskOf } from './describe-orders.ts';
import { openDoctrines, openEncyclopedia } from './game-commands.ts';
import { GameElement, gameStyles } from './game-element.ts';
import { selectionCommands, stepCommands } from './order-commands.ts';
import { words } from './words.ts';

const text = messages('play.unit', {
  /** Heading, when several units are selected. */
  several: '{count, plural, one {# unit} other {# units}}',
  /** Button. */
  lookUp: 'Look it up in the encyclopedia',
  /** Heading of a unit's order stack. */
  stack: 'Orders ({count} of {most})',
  /** Button beside one step of an order stack. */
  remove: 'Remove step {number}',
  /** Label of a figure: the turns that an aircraft can still stay away from a base. */
  fuel: 'Turns of fuel',
  /** Label of a figure. */
  veterancy: 'Veterancy',
  /** Label of a figure: the slots of a carrier that are filled. */
  cargo: 'Cargo',
  /** The choice of Doctrine, for a unit that is on none. */
  ownConduct: 'None: its own Sanctions',
  /** The choice of Formation, for a unit that is in none. */
  noFormation: 'Join a Formation…',
  /** Button. */
  edit: 'Edit the Doctrines',
  /** Opens the Sanctions of the selected units. */
  sanctions: 'Sanctions of this unit',
});

const conductField = orderFields.conduct.members.conduct;

/** The selected units of the seat: their condition, their orders, and their Doctrine. */
@customElement('elc-unit-panel')
export class UnitPanel extends GameElement {
  static override styles = [
    gameStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: 12px;
      }
      header {
        --size: 48px;
      }
      .orders {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
        gap: 4px;
      }
      .orders button {
        justify-content: start;
        padding-inline: 8px 4px;
      }
      .orders span {
        text-align: start;
      }
      .orders kbd {
        padding-block: 0;
      }
      ol {
        padding-inline-start: 18px;
      }
      .badges {
        gap: 4px;
      }
      elc-form {
        --field-width: 7rem;
      }
    `,
  ];

  #toEach(order: (unit: number) => Order): Promise<void> {
    return this.commander.send(this.commander.units.map(({ id }) => order(id)));
  }

  #renderCondition(unit: UnitRecord) {
    const { t, cast } = this;
    const definition = cast.definition(unit.type);
    const { hits, endurance, capacity } = definition;
    const aboard = this.sitting.sight.own.units.filter(({ carrier }) => carrier === unit.id);
    const load = aboard.reduce((sum, { type }) => sum + cast.definition(type).slots, 0);
    const states = spriteStatesOf(unit, definition).filter((state) => state !== 'damaged' && state !== 'veteran');
    const figure = (name: 'move' | 'atkLand' | 'atkSea' | 'atkAir' | 'def') =>
      definition[name] > 0 ? this.fact(t(unitField.members[name].label), definition[name]) : nothing;
    return html`<dl class="facts">
        ${this.fact(t(unitField.members.hits.label), t(words.outOf, { part: unit.hits, whole: hits }))}
        ${(['move', 'def', 'atkLand', 'atkSea', 'atkAir'] as const).map(figure)}
        ${unit.veterancy > 0 ? this.fact(t(text.veterancy), unit.veterancy) : nothing}
        ${endurance > 0 ? this.fact(t(text.fuel), t(words.outOf, { part: endurance - unit.away, whole: endurance })) : nothing}
        ${capacity > 0 ? this.fact(t(text.cargo), t(words.outOf, { part: load, whole: capacity })) : nothing}
      </dl>
      <p class="badges row wrap" ?hidden=${states.length === 0}>
        ${states.map((state) => html`<span class="badge" title=${t(spriteStates.terms[state].help)}>${t(spriteStates.terms[state].label)}</span>`)}
      </p>`;
  }

  #renderOrder({ label, icon: shape, keys = [], pressed, run }: Command) {
    return html`<button aria-pressed=${pressed ?? nothing} aria-keyshortcuts=${keys[0] ?? nothing} @click=${run}>
      ${icon(shape!)}<span class="grow clip">${this.t(label)}</span>
      ${keys[0] ? html`<kbd aria-hidden="true">${keysLabel(keys[0])}</kbd>` : nothing}
    </button>`;
  }

  #renderStack(unit: UnitRecord) {
    const { t, cast, commander } = this;
    const steps = stepsLeft(unit);
    const { clear, disband } = selectionCommands(cast);
    const remove = (at: number) => commander.restack((each) => stepsLeft(each).toSpliced(at, 1));
    return html`<section>
      <div class="row">
        <h3 class="grow">${t(text.stack, { count: steps.length, most: STACK_DEPTH })}</h3>
        ${this.sitting.isWatched ? nothing : [clear, disband].map((command) => commandButton(this, command))}
      </div>
      ${steps.length === 0 || unit.disbanding || unit.reflex ? html`<p class=${unit.disbanding ? 'error' : ''}>${t(taskOf(cast, unit))}</p>` : nothing}
      <ol ?hidden=${steps.length === 0}>
        ${steps.map(
          (step, at) =>
            html`<li>
              <div class="row">
                <span class="grow">${t(describeStep(cast, step))}</span>
                ${this.sitting.canOrder ? iconButton(X, t(text.remove, { number: at + 1 }), () => remove(at)) : nothing}
              </div>
            </li>`,
        )}
      </ol>
      <div class="orders">${stepCommands(cast).map((command) => this.#renderOrder(command))}</div>
    </section>`;
  }

  #onConduct({ conduct: before }: UnitRecord, { changes }: FormChange): void {
    const conduct = withChanges(before, changes) as Conduct;
    if (checkShape(conductField, conduct).length === 0)
      void this.#toEach((unit) => ({ kind: 'conduct', unit, conduct }));
  }

  #renderFormation({ id, type }: UnitRecord) {
    const { command, formations } = this.sitting.sight.own;
    const unitClass = this.cast.definition(type).class;
    const templates = command.templates?.filter(({ rows }) => rows.some((row) => row.class === unitClass)) ?? [];
    const current = formations.find(({ members }) => members.some(({ unit }) => unit === id))?.template;
    const enlist = ({ target }: Event) =>
      this.#toEach((unit) => ({ kind: 'enlist', unit, template: (target as HTMLSelectElement).value }));
    return html`<select
      aria-label=${this.t(templateField.label)}
      ?hidden=${templates.length === 0}
      ?disabled=${!this.sitting.canOrder}
      @change=${enlist}
    >
      <option disabled .selected=${live(!current)}>${this.t(text.noFormation)}</option>
      ${templates.map((each) => html`<option value=${each.id} .selected=${live(each.id === current)}>${each.name}</option>`)}
    </select>`;
  }

  #renderDoctrine(unit: UnitRecord) {
    const { t, cast } = this;
    const { canOrder, sight } = this.sitting;
    const { doctrines } = sight.own.command;
    const assign = ({ target }: Event) =>
      this.#toEach((id) => ({ kind: 'assign', unit: id, doctrine: (target as HTMLSelectElement).value }));
    return html`<section>
      <h3 id="doctrine">${t(doctrineField.label)}</h3>
      <div class="row">
        <select class="grow" aria-labelledby="doctrine" ?disabled=${!canOrder} @change=${assign}>
          <option disabled .selected=${live(!doctrines.some(({ id }) => id === unit.doctrine))}>
            ${t(text.ownConduct)}
          </option>
          ${doctrines.map((each) => html`<option value=${each.id} .selected=${live(each.id === unit.doctrine)}>${cast.doctrineName(each)}</option>`)}
        </select>
        ${iconButton(Pencil, t(text.edit), () => openDoctrines(this, unit.doctrine ?? undefined))}
      </div>
      <small
        >${describeDoctrine({ posture: unit.posture, ...unit.conduct }).map((sentence) => html`${t(sentence)} `)}</small
      >
      ${this.#renderFormation(unit)}
      <details>
        <summary>${t(text.sanctions)}</summary>
        <elc-form
          .field=${conductField}
          .value=${unit.conduct}
          .readOnly=${!canOrder}
          @elc-change=${({ detail }: CustomEvent<FormChange>) => this.#onConduct(unit, detail)}
        ></elc-form>
      </details>
    </section>`;
  }

  override render() {
    const { t, cast } = this;
    const { units } = this.commander;
    const [unit] = units;
    if (!unit) return nothing;
    const { role } = cast.definition(unit.type);
    const types = [...new Set(units.map(({ type }) => cast.typeName(type)))];
    return html`<header class="row">
        ${this.unitSprite(unit)}
        <div class="grow">
          <h2><bdi>${units.length > 1 ? t(text.several, { count: units.length }) : cast.unitName(unit)}</bdi></h2>
          <small><bdi>${(units.length > 1 ? types : [...types, role].filter(Boolean)).join(' · ')}</bdi></small>
        </div>
        ${iconButton(BookOpen, t(text.lookUp), () => openEncyclopedia(this, unit.type))}
      </header>
      ${units.length > 1 ? nothing : this.#renderCondition(unit)} ${this.#renderStack(unit)}
      ${this.#renderDoctrine(unit)}`;
  }
}
