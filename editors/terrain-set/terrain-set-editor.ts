import { css, html, nothing } from 'lit';
import { customElement, query, queryAll } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { deleteTerrain } from '#authoring/terrain/delete-terrain.ts';
import { addTerrain, setTerrainValues, terrainListOf } from '#authoring/terrain/terrain-edits.ts';
import { ArtController } from '#components/art/art-controller.ts';
import '#components/base/panes.ts';
import { commandButton } from '#components/commands/command-controls.ts';
import { offerCommands } from '#components/commands/offer-commands.ts';
import type { Slot } from '#components/form/form-context.ts';
import { revealIn, type Form, type FormChange } from '#components/form/form.ts';
import type { GridEdit } from '#components/grid/grid-column.ts';
import { GridView } from '#components/grid/grid-model.ts';
import '#components/grid/grid.ts';
import type { Grid } from '#components/grid/grid.ts';
import { problemsByPointer } from '#components/grid/problem-index.ts';
import { allowsInstallation, isWater } from '#engine/terrain/ground.ts';
import { titleOf } from '#engine/units/traits.ts';
import { conform } from '#schemas/field-values.ts';
import { isWithin, stepsOf, valueAt } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import { terrainField, terrainSetField, type Terrain, type TerrainSet } from '#schemas/terrain-set.ts';
import { installations } from '#schemas/world-vocabulary.ts';
import { ItemView } from '../project/item-view.ts';
import { changeRecordId, positionOf, recordCommands, type RecordEditing } from '../project/record-commands.ts';
import { renameControl } from '../project/rename-control.ts';
import type { Place } from '../project/workbench.ts';
import './defence-preview.ts';
import './set-checks.ts';
import { terrainColumns } from './terrain-columns.ts';

const text = messages('terrainSetEditor', {
  /** Command, title of its dialog and name of its undo step. */
  add: 'Add a terrain',
  /** Why an installation cannot be allowed. {name} is a terrain, and {help} a whole sentence on the installation. */
  barred:
    '{wet, select, true {Nothing can be built on {name}, which is water.} other {{name} cannot hold that. {help}}}',
  /** Shown before a terrain that other files name is deleted, above a list of those files. */
  uses: 'These files name it. On a map, its tiles become the terrain most like it, and whatever cannot stand there is removed:',
  /** Shown when a set has no terrain. */
  empty: 'This set has no terrain yet.',
});

const inForm = ['id', 'identity', 'family', 'assetKeys'];

/** Every terrain's numbers in one grid, with the selected one's text, art and defence preview beside it (MOD-385). */
@customElement('elc-terrain-set-editor')
export class TerrainSetEditor extends ItemView {
  static override styles = css`
    .work {
      display: grid;
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    }
    [slot='tools'] {
      gap: 2px;
    }
    .inspector {
      overflow: auto;
      padding: 10px 14px;
    }
    .inspector > * {
      flex: none;
    }
    header elc-sprite {
      --size: 40px;
      border-radius: 8px;
    }
  `;

  @query('elc-grid') private grid!: Grid;
  @queryAll('elc-form') private forms!: NodeListOf<Form>;
  readonly #columns = terrainColumns(this);
  readonly #art = new ArtController(this, () => this.artScope);
  #lastPosition = 0;

  constructor() {
    super();
    offerCommands(this, () => recordCommands(this.#editing));
  }

  get set(): TerrainSet {
    return conform(terrainSetField, this.draft);
  }

  problemAt(pointer: string) {
    return problemsByPointer(this.workbench.problems, this.item.path).get(pointer);
  }

  get #position(): number {
    return (this.#lastPosition = positionOf(this.set.terrains, this.params.terrain, this.#lastPosition));
  }

  #select(position: number, column?: number): Promise<void> {
    this.#lastPosition = position;
    this.router.setParams({ terrain: this.set.terrains[position]?.id });
    this.requestUpdate();
    return this.updateComplete.then(() => this.grid?.reveal(position, column));
  }

  get #editing(): RecordEditing {
    const select = (position: number) => void this.#select(position);
    return {
      host: this,
      list: terrainListOf(this.item),
      position: this.#position,
      select,
      addLabel: text.add,
      newId: 'new_terrain',
      add: addTerrain,
      remove: deleteTerrain,
      usesNote: text.uses,
    };
  }

  override async reveal({ file, pointer }: Place): Promise<boolean> {
    const [member, step] = stepsOf(pointer);
    const { terrains } = this.set;
    const position =
      member === 'terrains'
        ? Number(step)
        : member === 'movementCosts'
          ? terrains.findIndex(({ id }) => id === step)
          : -1;
    const terrain = terrains[position];
    if (file !== this.item.path) return false;
    if (!terrain) return step === undefined && (member === 'terrains' || member === 'movementCosts');
    const column = this.#columns.findIndex((each) => isWithin(each.pointer(terrain, position), pointer));
    await this.#select(position, Math.max(0, column));
    if (column >= 0) this.grid.focus();
    return column >= 0 || revealIn(this.forms, pointer);
  }

  override firstUpdated(): void {
    void this.grid?.reveal(this.#position);
  }

  #onEdit({ detail }: CustomEvent<GridEdit>): void {
    const cells = detail.edits.map(({ row, column, value }) => ({ column: this.#columns[column]!, row, value }));
    const values = cells.map(({ column, row, value }) => ({
      pointer: column.pointer(this.set.terrains[row]!, row),
      value,
    }));
    const refusal = this.workbench.session.apply(detail.label, (project) => {
      const edited = setTerrainValues(this.item, values)(project);
      if (edited instanceof Refusal) return edited;
      const set = conform(terrainSetField, edited.documents.get(this.item.path));
      const barred = cells.find(
        ({ column, row, value }) =>
          column.installation && value && !allowsInstallation(set, set.terrains[row]!, column.installation),
      );
      if (!barred) return edited;
      const terrain = set.terrains[barred.row]!;
      const { help } = installations.terms[barred.column.installation!];
      return new Refusal('GR-420', say(text.barred, { name: titleOf(terrain), wet: String(isWater(terrain)), help }));
    });
    if (refusal) detail.refuse(refusal);
  }

  #renderInspector(terrain: Terrain) {
    const pointer = `/terrains/${this.#position}`;
    const grounds = () => this.#art.value?.rules.keys('images').filter((key) => key.endsWith('.base')) ?? [];
    const controlFor = (slot: Slot) =>
      slot.field === terrainField.members.id
        ? renameControl(this, slot, (id) => changeRecordId(this.#editing, id))
        : undefined;
    return html`<header class="row">
        <elc-sprite .scope=${this.artScope} .terrain=${terrain}></elc-sprite>
        <h2 class="clip" dir="auto">${titleOf(terrain)}</h2>
      </header>
      <elc-defence-preview .terrain=${terrain}></elc-defence-preview>
      <elc-form
        .field=${terrainField}
        .only=${inForm}
        .value=${valueAt(this.draft, pointer)}
        .pointer=${pointer}
        .problems=${this.problemsIn(this.item.path)}
        .controlFor=${controlFor}
        .suggestions=${guard([this.#art.value], () => ({ asset: grounds().map((id) => ({ id })) }))}
        .readOnly=${this.readOnly}
        @elc-change=${({ detail }: CustomEvent<FormChange>) => this.applyFormChange(this.item.path, detail)}
      ></elc-form>`;
  }

  override render() {
    const { terrains } = this.set;
    const terrain = terrains[this.#position];
    const commands = recordCommands(this.#editing);
    if (!terrain)
      return html`<div class="empty">
        <p>${this.t(text.empty)}</p>
        ${commandButton(this, commands[0]!, 'primary')}
      </div>`;
    const onRow = ({ detail }: CustomEvent<number>) => {
      this.#lastPosition = detail;
      this.router.setParams({ terrain: terrains[detail]?.id });
    };
    return html`<elc-panes name="terrain" side="end" size="300">
      <div class="work">
        <elc-grid
          label=${this.t(terrainSetField.members.terrains.label)}
          .rows=${terrains}
          .columns=${this.#columns}
          .view=${this.workbench.viewState(`terrain ${this.item.key}`, () => new GridView())}
          .context=${[this.draft, this.workbench.problems]}
          .readOnly=${this.readOnly}
          @elc-grid-edit=${this.#onEdit}
          @elc-grid-row=${onRow}
        >
          ${this.readOnly ? nothing : html`<div slot="tools" class="row">${commands.map((command) => commandButton(this, command))}</div>`}
        </elc-grid>
        <elc-set-checks .item=${this.item}></elc-set-checks>
      </div>
      <div slot="side" class="inspector stack">${this.#renderInspector(terrain)}</div>
    </elc-panes>`;
  }
}
