import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Plus, Trash2 } from 'lucide';
import { icon } from '#components/base/icon.ts';
import type { Slot } from '#components/form/form-context.ts';
import '#components/form/form.ts';
import type { FormChange } from '#components/form/form.ts';
import { commandOf, unitsOnDoctrine, withLibrary } from '#engine/game/command/doctrines.ts';
import { checkCommand } from '#engine/presets/check-command.ts';
import { describeDoctrine } from '#engine/presets/describe-doctrine.ts';
import {
  commandLibraryField,
  commandMembers,
  doctrineField,
  type Command,
  type Doctrine,
} from '#schemas/command-library.ts';
import { conform, defaultOf } from '#schemas/field-values.ts';
import type { Field } from '#schemas/fields.ts';
import { idFrom } from '#schemas/identifiers.ts';
import { sameJson, valueAt, withChanges } from '#schemas/json.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { isError } from '#schemas/problem.ts';
import { everyClass, referenceControl } from '../presets/command-controls.ts';
import { GameElement, gameStyles, listAndPageStyles } from './game-element.ts';
import './library-import.ts';

const text = messages('play.doctrines', {
  /** Button. */
  add: 'Add a Doctrine',
  /** The name that a new Doctrine starts with. */
  newName: 'New Doctrine',
  /** Button. */
  remove: 'Delete',
  /** Why a Doctrine cannot be deleted. */
  inUse: 'A class default, a Template or a Requisition names it.',
  /** Button. Editing a Doctrine changes no unit until this is pressed. */
  apply:
    '{count, plural, =0 {No unit is on this Doctrine} one {Apply to the # unit on this Doctrine} other {Apply to the # units on this Doctrine}}',
  /** Beside that button. */
  behind:
    '{count, plural, =0 {Changes reach new units only, until you apply them.} one {# unit follows an older form of it.} other {# units follow an older form of it.}}',
  /** After that button was pressed. */
  applied: '{count, plural, one {# unit is} other {# units are}} up to date.',
  /** After a library was imported. */
  imported: 'Imported {count, plural, one {# Doctrine} other {# Doctrines}}. No unit has changed.',
  /** Above the errors in the player's Doctrines. */
  invalid: 'These changes do not take effect until this is put right:',
  /** The number of units on a Doctrine, in a list. */
  count: '{count, plural, one {# unit} other {# units}}',
});

const tables = { defaults: everyClass, requisitions: commandMembers.requisitions, templates: commandMembers.templates };
type Table = keyof typeof tables;
const editable = Object.keys(doctrineField.members).filter((name) => name !== 'id');

/** The seat's Doctrines, defaults, Requisitions and Templates. No unit changes but by the counted apply (CM-800). */
@customElement('elc-doctrine-desk')
export class DoctrineDesk extends GameElement {
  static override styles = [
    gameStyles,
    listAndPageStyles,
    css`
      hr {
        inline-size: 100%;
        border: 0;
        border-block-start: 1px solid var(--elc-line);
      }
      .entry[aria-pressed='true'] small {
        color: inherit;
      }
      elc-form {
        --field-width: 9rem;
      }
      [role='status'] {
        margin-block-start: 8px;
      }
    `,
  ];

  /** The id of the Doctrine that is shown. By default it is the first. */
  @property() doctrine?: string;
  @state() private table?: Table;
  /** What the player has made of the seat's command, while that is being typed or is not valid. */
  @state() private draft?: Command;
  @state() private done?: Message;

  get #command(): Command {
    return this.draft ?? this.sitting.sight.own.command;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    void this.#commit();
  }

  /** Tells whether the seat now has what is shown. */
  async #commit(): Promise<boolean> {
    const { draft } = this;
    if (!draft) return true;
    if (checkCommand(draft).some(isError)) return false;
    const isKept =
      sameJson(draft, this.sitting.sight.own.command) ||
      (await this.sitting.submit([{ kind: 'command', command: draft }]));
    if (isKept && draft === this.draft) this.draft = undefined;
    return isKept;
  }

  #change(command: Command, isTyping = false): void {
    this.draft = commandOf(command);
    this.done = undefined;
    if (!isTyping) void this.#commit();
  }

  readonly #onForm = ({ changes, merge }: FormChange) =>
    this.#change(withChanges(this.#command, changes) as Command, merge !== undefined);

  #show(doctrine: string | undefined, table?: Table): void {
    [this.doctrine, this.table] = [doctrine, table];
  }

  #add(): void {
    const { doctrines } = this.#command;
    const name = this.t(text.newName);
    const id = idFrom(name, new Set(doctrines.map((each) => each.id)));
    this.#change({ ...this.#command, doctrines: [...doctrines, { ...defaultOf(doctrineField), id, name }] });
    this.#show(id);
  }

  #import({ detail: library }: CustomEvent<Command>): void {
    this.#change(withLibrary(this.#command, library));
    this.done = say(text.imported, { count: library.doctrines.length });
    this.#show(library.doctrines[0]?.id);
  }

  async #apply(doctrine: string, count: number): Promise<void> {
    if ((await this.#commit()) && (await this.sitting.submit([{ kind: 'apply', doctrine }])))
      this.done = say(text.applied, { count });
  }

  #renderForm(field: Field, pointer: string, only?: readonly string[]) {
    const readOnly = !this.sitting.canOrder;
    const command = conform(commandLibraryField, this.#command);
    return html`<elc-form
      ?explained=${only !== undefined}
      .field=${field}
      .only=${only}
      .value=${valueAt(this.#command, pointer)}
      .pointer=${pointer}
      .problems=${checkCommand(this.#command)}
      .controlFor=${(slot: Slot) => referenceControl(this, command, slot, this.#onForm, readOnly)}
      .readOnly=${readOnly}
      @elc-change=${({ detail }: CustomEvent<FormChange>) => this.#onForm(detail)}
      @focusout=${this.#commit}
    ></elc-form>`;
  }

  #renderDoctrine(doctrine: Doctrine, position: number) {
    const { t } = this;
    const { canOrder, sight } = this.sitting;
    const { id, name, posture, ...conduct } = doctrine;
    const units = unitsOnDoctrine(sight.own.units, id);
    const behind = units.filter((unit) => unit.posture !== posture || !sameJson(unit.conduct, conduct)).length;
    const without = { ...this.#command, doctrines: this.#command.doctrines.toSpliced(position, 1) };
    const isInUse = checkCommand(without).some(isError);
    return html`<p class="card">
        ${describeDoctrine(conform(doctrineField, doctrine)).map((sentence) => html`${t(sentence)} `)}
      </p>
      <div class="row" ?hidden=${!canOrder}>
        <button
          class=${behind > 0 ? 'primary' : ''}
          ?disabled=${units.length === 0}
          @click=${() => this.#apply(id, units.length)}
        >
          ${t(text.apply, { count: units.length })}
        </button>
        <small class="grow">${t(text.behind, { count: behind })}</small>
        <button
          class="quiet danger"
          title=${isInUse ? t(text.inUse) : nothing}
          ?disabled=${isInUse}
          @click=${() => this.#change(without)}
        >
          ${icon(Trash2)}${t(text.remove)}
        </button>
      </div>
      ${this.#renderForm(doctrineField, `/doctrines/${position}`, editable)}`;
  }

  override render() {
    const { t, cast, table } = this;
    const { canOrder, sight } = this.sitting;
    const { doctrines } = this.#command;
    const position = table
      ? -1
      : Math.max(
          0,
          doctrines.findIndex(({ id }) => id === this.doctrine),
        );
    const errors = this.draft ? checkCommand(this.draft).filter(isError) : [];
    const entry = (doctrine: Doctrine, at: number) =>
      html`<button class="entry quiet" aria-pressed=${at === position} @click=${() => this.#show(doctrine.id)}>
        <bdi class="grow">${cast.doctrineName(doctrine)}</bdi>
        <small>${t(text.count, { count: unitsOnDoctrine(sight.own.units, doctrine.id).length })}</small>
      </button>`;
    const page = table
      ? html`<p class="muted">${t(tables[table].help)}</p>
          ${this.#renderForm(tables[table], `/${table}`)}`
      : doctrines[position] && this.#renderDoctrine(doctrines[position], position);
    return html`<div class="split">
        <div class="list">
          ${doctrines.map(entry)}
          ${canOrder ? html`<button class="entry quiet" @click=${this.#add}>${icon(Plus)}${t(text.add)}</button>` : nothing}
          <hr />
          ${(Object.keys(tables) as Table[]).map(
            (name) =>
              html`<button
                class="entry quiet"
                aria-pressed=${name === table}
                @click=${() => this.#show(undefined, name)}
              >
                ${t(tables[name].label)}
              </button>`,
          )}
        </div>
        <div class="page stack">
          ${errors.length > 0 ? html`<p class="error">${t(text.invalid)} ${t(errors[0]!.message)}</p>` : nothing}
          ${page}
        </div>
      </div>
      <div class="row" role="status">
        ${canOrder ? html`<elc-library-import @elc-import-library=${this.#import}></elc-library-import>` : nothing}
        <span class="success">${this.done && t(this.done)}</span>
      </div>`;
  }
}
