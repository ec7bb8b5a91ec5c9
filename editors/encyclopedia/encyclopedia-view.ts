import { css, html, nothing } from 'lit';
import { customElement, queryAll } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { withDocument, type Edit } from '#authoring/project/project.ts';
import { unitsIn } from '#authoring/units/unit-edits.ts';
import '#components/base/panes.ts';
import '#components/base/rule-link.ts';
import '#components/encyclopedia/unit-card.ts';
import { revealIn, type Form, type FormChange } from '#components/form/form.ts';
import { cardOf, type Card } from '#engine/balance/card.ts';
import { titleOf } from '#engine/units/traits.ts';
import { companionPath } from '#schemas/content-types.ts';
import { encyclopediaEntryField, encyclopediaField } from '#schemas/encyclopedia.ts';
import { conform } from '#schemas/field-values.ts';
import { pointerTo, sameJson, stepsOf, valueAt, withChanges, type Change } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { seatPalettes } from '#schemas/seat-colours.ts';
import type { Unit } from '#schemas/unit.ts';
import { ArenaChoice } from '../balance/arena-choice.ts';
import { ItemView } from '../project/item-view.ts';
import type { Place } from '../project/workbench.ts';
import '../unit-set/unit-list.ts';

const text = messages('encyclopediaView', {
  /** Heading of the form for a unit's card. */
  heading: 'Authored text',
  /** Under that heading. */
  hint: 'Whatever you leave out is derived from the numbers. Nothing here changes how a game plays.',
  /** Button, and name of its undo step. */
  adopt: 'Copy the derived matchups',
  /** Button. */
  clear: 'Remove the authored text',
  /** Name of an undo step. */
  cleared: 'Remove the authored text of {name}',
  /** A warning under the form. {names} lists units. */
  unfounded: 'The numbers do not bear out what this card says of {names}.',
  /** Shown when a set has no units. */
  empty: 'Add a unit, and its card will show here.',
});

const mostAdopted = 6;

/** An entry that says nothing is left out, and so is a file with no entries. */
const changeCard =
  (path: string, pointer: string, changes: readonly Change[]): Edit =>
  (project) => {
    const changed = withChanges(project.documents.get(path), changes);
    const tidy = sameJson(valueAt(changed, pointer), {})
      ? withChanges(changed, [{ pointer, value: undefined }])
      : changed;
    return withDocument(project, path, sameJson(tidy, {}) ? undefined : tidy);
  };

/** Each unit's card as a player sees it, beside the form for its authored text (MOD-295). */
@customElement('elc-encyclopedia-view')
export class EncyclopediaView extends ItemView {
  static override styles = css`
    .page,
    .form {
      overflow: auto;
      padding: 12px 14px;
    }
    .form > * {
      flex: none;
    }
    elc-unit-card {
      max-inline-size: 46rem;
      margin-inline: auto;
    }
    elc-form {
      --field-width: 100%;
    }
  `;

  @queryAll('elc-form') private forms!: NodeListOf<Form>;
  readonly #arena: ArenaChoice = new ArenaChoice(this);

  readonly #picture = (unit: Unit) =>
    html`<elc-sprite .scope=${this.artScope} .unit=${unit} .tint=${seatPalettes[0]}></elc-sprite>`;

  get #path(): string {
    return companionPath(this.item.path, 'encyclopedia.json');
  }

  #select(id: string | undefined): void {
    this.router.setParams({ unit: id });
  }

  override async reveal({ pointer }: Place): Promise<boolean> {
    const [id] = stepsOf(pointer);
    if (!unitsIn(this.project, this.item).some((unit) => unit.id === id)) return false;
    this.#select(id);
    await this.updateComplete;
    return revealIn(this.forms, pointer);
  }

  #renderForm({ unit, beats, losesTo, derived }: Card) {
    const { t } = this;
    const pointer = pointerTo('', unit.id);
    const entry = valueAt(this.project.documents.get(this.#path), pointer);
    const units = unitsIn(this.project, this.item);
    const edit = (changes: readonly Change[]) => changeCard(this.#path, pointer, changes);
    const onChange = ({ detail }: CustomEvent<FormChange>) =>
      this.apply(detail.label, edit(detail.changes), { merge: detail.merge });
    const lists = (['beats', 'losesTo'] as const).map((name) => ({
      pointer: pointerTo(pointer, name),
      value: derived[name].slice(0, mostAdopted).map(({ id }) => id),
    }));
    const unfounded = [
      ...beats.value.filter((other) => beats.isAuthored && !derived.beats.includes(other)),
      ...losesTo.value.filter((other) => losesTo.isAuthored && !derived.losesTo.includes(other)),
    ];
    const actions = html`<div class="row wrap">
      <button @click=${() => this.apply(text.adopt, edit(lists))}>${t(text.adopt)}</button>
      <button
        ?disabled=${entry === undefined}
        @click=${() => this.apply(say(text.cleared, { name: titleOf(unit) }), edit([{ pointer, value: undefined }]))}
      >
        ${t(text.clear)}
      </button>
    </div>`;
    return html`<div class="row">
        <h2 class="grow">${t(text.heading)}</h2>
        <elc-rule-link rule=${encyclopediaField.rule}></elc-rule-link>
      </div>
      <p class="muted">${t(text.hint)}</p>
      <elc-form
        .field=${encyclopediaEntryField}
        .value=${entry ?? {}}
        .pointer=${pointer}
        .problems=${this.problemsIn(this.#path)}
        .suggestions=${guard([units], () => ({ unit: units }))}
        .readOnly=${this.readOnly}
        @elc-change=${onChange}
      ></elc-form>
      ${unfounded.length > 0 ? html`<p class="warning">${t(text.unfounded, { names: unfounded.map(titleOf) })}</p>` : nothing}
      ${this.readOnly ? nothing : actions}`;
  }

  override render() {
    const units = unitsIn(this.project, this.item);
    if (units.length === 0) return html`<p class="empty">${this.t(text.empty)}</p>`;
    const place = Math.max(
      0,
      units.findIndex(({ id }) => id === this.params.unit),
    );
    const arena = this.#arena.value;
    const encyclopedia = conform(encyclopediaField, this.project.documents.get(this.#path));
    const card = arena && cardOf(units, place, encyclopedia, { terrainSet: arena.terrainSet });
    return html`<elc-panes name="unit-list" side="start" size="208">
      <elc-unit-list
        slot="side"
        .units=${units}
        .selected=${place}
        .picture=${this.#picture}
        @elc-select-unit=${({ detail }: CustomEvent<number>) => this.#select(units[detail]?.id)}
      ></elc-unit-list>
      <elc-panes name="card-form" side="end" size="320">
        <div class="page">
          ${card && html`<elc-unit-card .card=${card} .scope=${this.artScope} @elc-open-card=${({ detail }: CustomEvent<string>) => this.#select(detail)}></elc-unit-card>`}
        </div>
        <div slot="side" class="form stack">${card && this.#renderForm(card)}</div>
      </elc-panes>
    </elc-panes>`;
  }
}
