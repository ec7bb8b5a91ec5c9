import { css, html, nothing } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { FileDown, FileUp, PanelRight } from 'lucide';
import { idOf, recordsOf } from '#authoring/project/records.ts';
import { setUnitCells } from '#authoring/tables/unit-cells.ts';
import { ArtController } from '#components/art/art-controller.ts';
import { pickFiles } from '#components/base/files.ts';
import { lazyElement, type LoadElement } from '#components/base/lazy-element.ts';
import '#components/base/panes.ts';
import { commandButton, commandMenu } from '#components/commands/command-controls.ts';
import type { Command } from '#components/commands/command-registry.ts';
import { offerCommands } from '#components/commands/offer-commands.ts';
import type { GridEdit } from '#components/grid/grid-column.ts';
import { GridView } from '#components/grid/grid-model.ts';
import '#components/grid/grid.ts';
import type { Grid } from '#components/grid/grid.ts';
import { problemsByPointer } from '#components/grid/problem-index.ts';
import { messages } from '#schemas/message.ts';
import { unitSetField } from '#schemas/unit-set.ts';
import { ItemView } from '../project/item-view.ts';
import { withPictureKept } from '../unit-set/unit-commands.ts';
import { sheetColumns } from './sheet-columns.ts';

const text = messages('unitSheet', {
  /** Heading of these commands in the palette. */
  group: 'Spreadsheet',
  /** Command that reads a CSV or Excel file. */
  import: 'Import a table',
  /** Button that opens a menu of file formats. */
  export: 'Export a table',
  /** Command. */
  xlsx: 'Export as an Excel workbook',
  /** Command. */
  csv: 'Export as CSV',
  /** Command that shows or hides a side panel. */
  glance: 'Show the counter web beside the table',
});

const loadGlance: LoadElement = async () => (await import('./balance-glance.ts')).BalanceGlance;
const transfer = () => import('./table-transfer.ts');
const roomForGlance = 1280;

/** The whole unit set as a spreadsheet, with the counter web at its side. A table file can be dropped on it. */
@customElement('elc-unit-sheet')
export class UnitSheet extends ItemView {
  static override styles = css`
    elc-grid > div {
      gap: 2px;
    }
  `;

  @query('elc-grid') private grid!: Grid;
  readonly #art = new ArtController(this, () => this.artScope);
  readonly #columns = sheetColumns((pointer) =>
    problemsByPointer(this.workbench.problems, this.item.path).get(pointer),
  );

  constructor() {
    super();
    offerCommands(this, () => Object.values(this.#commands));
    this.addEventListener('elc-pick-unit', ({ detail }) => void this.grid.reveal(detail));
    this.addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
    this.addEventListener('drop', (event) => this.#onDrop(event));
  }

  get #hasGlance(): boolean {
    return (this.params.glance ?? (innerWidth >= roomForGlance ? 'yes' : 'no')) === 'yes';
  }

  get #commands() {
    const { group } = text;
    const exporting = (format: 'xlsx' | 'csv') => ({
      id: `sheet.${format}`,
      label: text[format],
      group,
      run: async () => (await transfer()).exportTable(this, format),
    });
    return {
      import: {
        id: 'sheet.import',
        label: text.import,
        group,
        icon: FileUp,
        disabled: this.readOnly,
        run: async () => this.#import((await pickFiles({ accept: '.csv,.tsv,.txt,.xlsx' }))[0]),
      },
      xlsx: exporting('xlsx'),
      csv: exporting('csv'),
      glance: {
        id: 'sheet.glance',
        label: text.glance,
        group,
        icon: PanelRight,
        pressed: this.#hasGlance,
        run: () => this.router.setParams({ glance: this.#hasGlance ? 'no' : 'yes' }),
      },
    } satisfies Record<string, Command>;
  }

  async #import(file: File | undefined): Promise<void> {
    if (file) await (await transfer()).importTable(this, file);
  }

  #onDrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file || this.readOnly || /\.(elcmod|zip)$/i.test(file.name)) return;
    event.preventDefault();
    event.stopPropagation();
    void this.#import(file);
  }

  #onEdit({ detail }: CustomEvent<GridEdit>): void {
    const cells = detail.edits.map(({ row, column, value }) => ({
      position: row,
      pointer: this.#columns[column]!.pointer!,
      value,
    }));
    const units = recordsOf(this.draft, 'units');
    const edit = cells
      .filter(({ pointer }) => pointer === '/id')
      .reduce(
        (inner, { position, value }) =>
          withPictureKept(this.#art.value, this.item, idOf(units[position]), value as string, inner),
        setUnitCells(this.item, cells),
      );
    const refusal = this.workbench.session.apply(detail.label, edit);
    if (refusal) detail.refuse(refusal);
  }

  /** The other views open at the cursor's unit. The route is not touched at each move, since browsers ration that. */
  #rememberUnit(): void {
    const unit = idOf(recordsOf(this.draft, 'units')[this.grid.cursorRow ?? -1]);
    if (unit !== '' && this.router.route.path[3] === 'sheet') this.router.setParams({ unit });
  }

  override firstUpdated(): void {
    const position = recordsOf(this.draft, 'units').findIndex((unit) => idOf(unit) === this.params.unit);
    if (position >= 0) void this.grid.reveal(position);
  }

  override render() {
    const commands = this.#commands;
    const units = recordsOf(this.draft, 'units');
    return html`<elc-panes name="glance" side="end" size="360" ?closed=${!this.#hasGlance}>
      <elc-grid
        label=${this.t(unitSetField.members.units.label)}
        .rows=${units}
        .columns=${this.#columns}
        .view=${this.workbench.viewState(`sheet ${this.item.key}`, () => new GridView())}
        .context=${this.workbench.problems}
        .readOnly=${this.readOnly}
        @elc-grid-edit=${this.#onEdit}
        @focusout=${this.#rememberUnit}
      >
        <div slot="tools" class="row">
          ${this.readOnly ? nothing : commandButton(this, commands.import, 'quiet')}
          ${commandMenu(this, FileDown, this.t(text.export), [commands.xlsx, commands.csv], 'quiet')}
          ${commandButton(this, commands.glance)}
        </div>
      </elc-grid>
      ${this.#hasGlance ? lazyElement(loadGlance, { slot: 'side', item: this.item }) : nothing}
    </elc-panes>`;
  }
}
