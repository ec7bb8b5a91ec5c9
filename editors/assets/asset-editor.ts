import { html, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { FolderUp, ImagePlus } from 'lucide';
import { keyGroups, type KeyGroup, type KeySlot } from '#authoring/assets/coverage.ts';
import { isMaskPath } from '#authoring/assets/match-files.ts';
import { spritesPathOf } from '#authoring/assets/sprite-edits.ts';
import { icon } from '#components/base/icon.ts';
import { lazyElement } from '#components/base/lazy-element.ts';
import '#components/base/panes.ts';
import { commandButton } from '#components/commands/command-controls.ts';
import type { Command } from '#components/commands/command-registry.ts';
import { offerCommands } from '#components/commands/offer-commands.ts';
import { filesOf } from '#pipeline/assets/jobs.ts';
import { folderOf } from '#schemas/content-types.ts';
import { pointerTo, stepsOf } from '#schemas/json.ts';
import { messages } from '#schemas/message.ts';
import type { Place } from '../project/workbench.ts';
import { assetEditorStyles } from './asset-editor.styles.ts';
import { droppedFiles } from './dropped-files.ts';
import { chooseFiles, importAs, importFiles } from './import-actions.ts';
import { artGroup, keyCommands, slotOfTable } from './key-commands.ts';
import type { KeyGrid } from './key-grid.ts';
import './key-grid.ts';
import './key-inspector.ts';
import { packNavigation, rulePagesOf } from './pack-navigation.ts';
import { PackView } from './pack-view.ts';

const text = messages('assetEditor', {
  /** Command. */
  addFiles: 'Add files…',
  /** Command. */
  addFolder: 'Add a folder…',
  /** Placeholder of the box that filters the keys. */
  filter: 'Find a key',
  /** Checkbox that shows keys such as woods.base_2. */
  variants: 'Variants',
  /** Shown when a pack has nothing yet. */
  empty:
    'Drop pictures and sounds here, or a whole folder. Each is matched to a key by its name, as in rifles.png, rifles_mask.png or woods.svg.',
  /** Shown when a pack under review has nothing. */
  emptyUnderReview: 'This has no art of its own. Choose a group to see what it shows.',
  /** Shown when the filter matches nothing. */
  none: 'No key matches.',
  /** Shown while files are dragged over the editor. */
  drop: 'Drop to match by name, or drop one file on a key',
  /** Shown while one file is dragged over a key. */
  dropOn: 'Drop to use as {key}',
});

const loadPainter = async () => (await import('./mask-painter.ts')).MaskPainter;

/** The editor of a global pack, or of the pack that is scoped to a set or a map (MOD-390). */
@customElement('elc-asset-editor')
export class AssetEditor extends PackView {
  static override styles = assetEditorStyles;

  @state() private filter = '';
  @state() private showsVariants = false;
  /** Set while files are dragged over the editor, with the key that one file would go to. */
  @state() private drag?: { readonly key?: string };
  @query('elc-key-grid') private grid?: KeyGrid;
  #cached: { inputs: readonly unknown[]; groups: readonly KeyGroup[] } | undefined;

  constructor() {
    super();
    offerCommands(this, () => this.#commands);
    this.addEventListener('dragover', this.#onDragOver);
    this.addEventListener('dragleave', () => (this.drag = undefined));
    this.addEventListener('drop', (event) => void this.#onDrop(event));
  }

  get #commands(): Command[] {
    const common = { group: artGroup, disabled: this.readOnly };
    return [
      {
        id: 'art.addFiles',
        icon: ImagePlus,
        keys: ['n'],
        label: text.addFiles,
        run: () => chooseFiles(this, 'files'),
        ...common,
      },
      { id: 'art.addFolder', icon: FolderUp, label: text.addFolder, run: () => chooseFiles(this, 'folder'), ...common },
    ];
  }

  get #groups(): readonly KeyGroup[] {
    const { subjects } = this;
    const inputs = [this.project.documents.get(this.packPath), subjects.units, subjects.terrains, subjects.sprites];
    if (!this.#cached?.inputs.every((input, index) => input === inputs[index])) {
      this.#cached = { inputs, groups: keyGroups(this.pack, this.item.type, subjects) };
    }
    return this.#cached.groups;
  }

  override reveal({ file, pointer }: Place): boolean {
    const named = filesOf(this.pack).find((each) => folderOf(this.packPath) + each.file === file);
    const [table = '', key] = stepsOf(named?.pointer ?? pointer);
    if (file === spritesPathOf(this.item)) {
      this.router.setParams({ group: 'sprites', unit: table });
      return this.subjects.units.some(({ id }) => id === table);
    }
    if (!named && file !== this.packPath) return false;
    const slot = this.#groups[0]!.slots.find((each) => each.table === table && each.key === key);
    this.filter = '';
    if (slot) this.router.setParams({ group: 'pack', key, table, paint: undefined });
    else if (table.startsWith('city')) this.router.setParams({ group: 'cities' });
    return slot !== undefined || table.startsWith('city');
  }

  #targetOf(event: DragEvent): KeySlot | undefined {
    return event.dataTransfer?.items.length === 1 ? this.grid?.slotOf(event) : undefined;
  }

  #onDragOver(event: DragEvent): void {
    if (this.readOnly || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    const key = this.#targetOf(event)?.key;
    if (!this.drag || key !== this.drag.key) this.drag = { key };
  }

  async #onDrop(event: DragEvent): Promise<void> {
    this.drag = undefined;
    if (this.readOnly || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    const target = this.#targetOf(event);
    const files = await droppedFiles(event.dataTransfer);
    if (!target || files.length !== 1) return importFiles(this, files);
    this.#select(target);
    const isMask = target.table === 'images' && isMaskPath(files[0]!.path);
    await importAs(this, files[0]!, isMask ? 'mask' : slotOfTable[target.table], target.key);
  }

  #select({ key, table }: KeySlot): void {
    this.router.setParams({ key, table });
  }

  #shownOf({ slots }: KeyGroup): readonly KeySlot[] {
    const wanted = this.filter.trim().toLowerCase();
    const isShown = ({ table, key, unit, isVariant, isInPack }: KeySlot) =>
      (!isVariant || isInPack || this.showsVariants || this.art?.rules.supplierOf(table, key)) &&
      `${key} ${unit?.name ?? ''}`.toLowerCase().includes(wanted);
    return slots.filter(isShown);
  }

  #renderEmpty(group: KeyGroup) {
    if (group.slots.length > 0) return html`<p class="empty">${this.t(text.none)}</p>`;
    if (this.readOnly) return html`<p class="empty">${this.t(text.emptyUnderReview)}</p>`;
    return html`<div class="empty">
      ${icon(ImagePlus)}
      <p>${this.t(text.empty)}</p>
    </div>`;
  }

  #renderKeys(group: KeyGroup, slots: readonly KeySlot[], selected: KeySlot | undefined) {
    const problemsOf = ({ table, key }: KeySlot) => this.problemsAt(this.packPath, pointerTo('', table, key));
    const onOpen = ({ detail }: CustomEvent<KeySlot>) => keyCommands(this, detail)[0]?.run();
    const input = (event: Event) => event.target as HTMLInputElement;
    const variants = html`<label class="row"
      ><input
        type="checkbox"
        .checked=${this.showsVariants}
        @change=${(event: Event) => (this.showsVariants = input(event).checked)}
      />${this.t(text.variants)}</label
    >`;
    const grid = html`<elc-key-grid
      label=${this.t(group.label)}
      .slots=${slots}
      .selected=${selected}
      .scope=${this.scope}
      .art=${this.art}
      .problemsOf=${problemsOf}
      @elc-select-key=${({ detail }: CustomEvent<KeySlot>) => this.#select(detail)}
      @elc-open-key=${onOpen}
    ></elc-key-grid>`;
    return html`<div class="keys">
      <div class="toolbar wrap">
        ${this.readOnly ? nothing : this.#commands.map((command, index) => commandButton(this, command, index === 0 ? 'primary' : 'plain'))}
        <input
          type="search"
          aria-label=${this.t(text.filter)}
          placeholder=${this.t(text.filter)}
          .value=${this.filter}
          @input=${(event: Event) => (this.filter = input(event).value)}
        />
        ${group.slots.some(({ isVariant }) => isVariant) ? variants : nothing}
      </div>
      <p class="about muted">${this.t(group.help)}</p>
      ${slots.length > 0 ? grid : this.#renderEmpty(group)}
    </div>`;
  }

  #renderGroup(group: KeyGroup) {
    const { item, params } = this;
    const slots = this.#shownOf(group);
    const selected =
      slots.find(({ key, table }) => key === params.key && table === (params.table ?? table)) ?? slots[0];
    const isPainting = params.paint && selected?.table === 'images' && selected.isInPack && !this.readOnly;
    return html`<elc-panes name="asset-inspector" side="end" size="304" ?closed=${!selected}>
      ${isPainting ? keyed(selected.key, lazyElement(loadPainter, { item, key: selected.key })) : this.#renderKeys(group, slots, selected)}
      ${selected ? html`<elc-key-inspector slot="side" .item=${item} .keySlot=${selected}></elc-key-inspector>` : nothing}
    </elc-panes>`;
  }

  override render() {
    const { item, drag } = this;
    const groups = this.#groups;
    const page = rulePagesOf(item).find(({ id }) => id === this.params.group);
    const group = groups.find(({ id }) => id === this.params.group) ?? groups[0]!;
    return html`<elc-panes name="asset-groups" side="start" size="196">
        ${packNavigation(this, groups, (page ?? group).id)}
        ${page ? lazyElement(page.load, { item }) : this.#renderGroup(group)}
      </elc-panes>
      ${drag ? html`<div class="drop"><p>${drag.key ? this.t(text.dropOn, { key: drag.key }) : this.t(text.drop)}</p></div>` : nothing}`;
  }
}
