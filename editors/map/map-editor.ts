import { html, nothing } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { Eye, Map as MapIcon, SquarePen } from 'lucide';
import type { Ink } from '#authoring/map/paint.ts';
import { countsOf } from '#authoring/map/statistics.ts';
import type { ToolContext } from '#authoring/map/tools/tool.ts';
import { seatsOf, stacksOf, unitsOf } from '#authoring/scenario/layer.ts';
import { follow } from '#components/base/follow.ts';
import { icon } from '#components/base/icon.ts';
import '#components/base/panes.ts';
import { commandMenu } from '#components/commands/command-controls.ts';
import type { Command } from '#components/commands/command-registry.ts';
import { offerCommands } from '#components/commands/offer-commands.ts';
import type { Camera, MapMarker } from '#components/map-view/types.ts';
import { cityAt } from '#engine/map/city-table.ts';
import { stepsOf } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import type { Place } from '../project/workbench.ts';
import { clipCommands, editCommands, slotCommands } from './clipboard-commands.ts';
import { clipboard, slotNumbers } from './clipboard.ts';
import { controlStyles } from './controls.styles.ts';
import { select } from './controls.ts';
import { mapCommands } from './map-commands.ts';
import { editorStyles } from './map-editor.styles.ts';
import { MapItemView } from './map-item-view.ts';
import { MapJobs } from './map-jobs.ts';
import { MapOverlays } from './map-overlays.ts';
import './map-stage.ts';
import type { MapStage } from './map-stage.ts';
import { mapPanels } from './panel-list.ts';
import { tracingOf } from './panels/defaults.ts';
import { mapTools, type ToolEntry } from './tool-list.ts';
import { renderToolbox } from './toolbox.ts';
import { brushCommands, overlayCommands, switchCommands, toolCommands, zoomCommands } from './view-commands.ts';

const text = messages('mapEditor', {
  /** Button that opens a menu. */
  edit: 'Edit',
  /** Button that opens a menu. */
  map: 'Map',
  /** Button that opens a menu. */
  view: 'View',
  /** Name of the choice of overlay. */
  overlay: 'Overlay',
  /** Name of the row of buttons that choose the side panel, and heading of those commands. */
  panels: 'Map panels',
  /** A command. {name} is a panel such as Regions. */
  showPanel: 'Show the panel {name}',
  /** In the status bar. */
  counts:
    '{cities, plural, one {# city} other {# cities}}, {regions, plural, one {# Region} other {# Regions}}, {landmarks, plural, one {# Landmark} other {# Landmarks}}',
});

/** The map under its tools, with the toolbox on one side and the panels on the other. */
@customElement('elc-map-editor')
export class MapEditor extends MapItemView {
  static override styles = [controlStyles, editorStyles];

  readonly jobs = new MapJobs(this);
  readonly overlays = new MapOverlays(this);
  @query('elc-map-stage') private stage?: MapStage | null;
  #markers: { base?: readonly MapMarker[]; city?: number; all: readonly MapMarker[] } = { all: [] };

  constructor() {
    super();
    follow(this, () => clipboard);
    offerCommands(this, () => (this.canvas ? this.#commands() : []));
  }

  get context(): Omit<ToolContext, 'seed'> | undefined {
    const { canvas, desk } = this;
    return canvas && { ...canvas, settings: desk.settings(canvas), selection: desk.selectionOn(canvas) };
  }

  /** A package under review can be looked at and copied from. */
  get entry(): ToolEntry {
    const entry = mapTools[this.desk.tool]!;
    return this.readOnly && entry.tool.done && !entry.tool.inspects ? mapTools.select! : entry;
  }

  get view() {
    return this.stage?.view;
  }

  /** The tools or panels that suit a map, or a scenario. */
  offered<Entry extends Pick<ToolEntry, 'only'>>(entries: Readonly<Record<string, Entry>>): [string, Entry][] {
    return Object.entries(entries).filter(([, { only = this.item.type }]) => only === this.item.type);
  }

  useTool(tool: string): void {
    const { desk } = this;
    if (tool === desk.tool) return;
    const { panel, overlay } = mapTools[tool]!;
    desk.choose({ removes: false });
    desk.update({ tool, formerTool: desk.tool, ...(overlay && { overlay }) });
    if (panel) this.showPanel(panel, desk.shown.panels);
  }

  useInk(ink: Ink): void {
    this.desk.choose({ ink, removes: false });
    if (!this.entry.tool.options.includes('ink') || !this.entry.tool.done) this.useTool('brush');
  }

  /** A panel brings its overlay, and takes it away again. */
  showPanel(panel: string, panels = true): void {
    const { desk } = this;
    const kept = desk.overlay === mapPanels[desk.panel]!.overlay ? 'none' : desk.overlay;
    desk.update({ panel, overlay: mapPanels[panel]!.overlay ?? kept, shown: { ...desk.shown, panels } });
  }

  /** Brings a tile into sight, and inspects its city if it has one. */
  async goTo(tile: number): Promise<void> {
    if (cityAt(this.canvas!.map, tile)) this.desk.update({ city: tile });
    await this.updateComplete;
    await this.stage?.updateComplete;
    this.view?.reveal(tile);
  }

  /** Shows a placed unit on the map and in its panel. */
  async inspectUnit(unit: number): Promise<void> {
    const stack = unitsOf(this.canvas!.map)[unit]?.tile;
    this.desk.update({ stack, unit });
    if (stack !== undefined) await this.goTo(stack);
  }

  override async reveal({ file, pointer, tile }: Place): Promise<boolean> {
    await this.whenLoaded();
    if (!this.canvas || file !== this.item.path) return false;
    const panel = this.offered(mapPanels).find(([, { shows }]) => shows?.test(pointer));
    if (panel) this.showPanel(panel[0]);
    const [list, index] = stepsOf(pointer);
    if (list === 'seats') this.desk.choose({ seat: Number(index) || 0 });
    if (list === 'units') await this.inspectUnit(Number(index));
    else if (tile !== undefined) await this.goTo(tile);
    return true;
  }

  #onEffect({ detail: { tool, effect } }: HTMLElementEventMap['elc-map-effect']): void {
    const { outcome, settings, selection, city, stack } = effect;
    if (outcome && tool.done) this.commit(tool.done, outcome);
    if (settings) this.desk.choose(settings);
    if (selection) this.desk.update({ selection });
    if (city !== undefined) this.desk.update({ city });
    if (city !== undefined) this.showPanel('city');
    if (stack !== undefined) this.desk.update({ stack, unit: undefined });
    if (stack !== undefined) this.showPanel('units');
  }

  #panelCommands(): Command[] {
    return this.offered(mapPanels).map(([id, { label, icon }]) => ({
      ...{ id: `map.panel.${id}`, label: say(text.showPanel, { name: label }), group: text.panels, icon },
      run: () => this.showPanel(id),
    }));
  }

  #commands(): Command[] {
    const sources = [
      toolCommands,
      brushCommands,
      editCommands,
      clipCommands,
      zoomCommands,
      switchCommands,
      overlayCommands,
    ];
    return [
      ...sources.flatMap((source) => source(this)),
      ...Object.values(mapCommands(this)),
      ...this.#panelCommands(),
      ...slotNumbers.flatMap((number) => slotCommands(this, number)),
    ];
  }

  #renderToolbar(controls: unknown[]) {
    const { t, desk } = this;
    const { key } = this.overlays.shown;
    const menus = () =>
      html`${commandMenu(this, SquarePen, t(text.edit), editCommands(this), 'quiet')}
      ${commandMenu(this, MapIcon, t(text.map), Object.values(mapCommands(this)), 'quiet')}
      ${commandMenu(this, Eye, t(text.view), [...switchCommands(this), ...zoomCommands(this)], 'quiet')}
      ${select(
        this.overlays.offered.map(([name, label]) => [name, t(label)] as const),
        desk.overlay,
        (overlay) => desk.update({ overlay }),
        t(text.overlay),
      )}`;
    return html`<div class="toolbar">
      ${guard(controls, menus)}
      <span class="grow clip muted" role="status" title=${key ? t(key) : nothing}>${key && t(key)}</span>
      ${this.jobs.render()}
    </div>`;
  }

  #renderPanel(context: NonNullable<MapEditor['context']>) {
    const { t, desk } = this;
    const panel = mapPanels[desk.panel]!;
    const tab = ([id, { label, icon: shape }]: [string, typeof panel]) =>
      html`<button
        class="quiet square"
        aria-label=${t(label)}
        title=${t(label)}
        aria-pressed=${id === desk.panel}
        @click=${() => this.showPanel(id)}
      >
        ${icon(shape)}
      </button>`;
    return html`<div slot="side" class="panels">
      <div class="toolbar" role="group" aria-label=${t(text.panels)}>${this.offered(mapPanels).map(tab)}</div>
      <section class="stack panel" tabindex="0" aria-label=${t(panel.label)}>
        <h2>${t(panel.label)}</h2>
        ${desk.shown.panels ? panel.render(this, context) : nothing}
      </section>
    </div>`;
  }

  #layers({ map, settings }: NonNullable<MapEditor['context']>) {
    const { desk } = this;
    const { overlays, markers: base } = this.overlays.shown;
    const stack = desk.panel === 'units' && stacksOf(unitsOf(map)).has(desk.stack ?? -1) ? desk.stack : undefined;
    const city = desk.panel === 'city' ? cityAt(map, desk.city ?? -1)?.tile : stack;
    const knower =
      desk.tool === 'knowledge' || (desk.panel === 'seats' && seatsOf(map)[settings.seat]?.known)
        ? settings.seat
        : undefined;
    if (base !== this.#markers.base || city !== this.#markers.city) {
      this.#markers = { base, city, all: [...(base ?? []), ...(city === undefined ? [] : [{ tile: city }])] };
    }
    return { ...desk.shown, overlays, knower, markers: this.#markers.all, tracing: tracingOf(desk.traced, map) };
  }

  override render() {
    const { context, desk } = this;
    if (!context) return this.renderWithoutCanvas();
    const { map, set, selection } = context;
    const { cities, regions, landmarks } = countsOf(map);
    // All that the toolbox and the menus show. A stroke changes none of it.
    const controls = [
      this.t,
      desk.version,
      clipboard.clip,
      this.artScope,
      set,
      selection,
      map.topology,
      map.regions,
      seatsOf(map),
      context.unitSet,
    ];
    return html`<elc-panes name="map-toolbox" side="start" size="224">
      <div slot="side" class="toolbox">${guard(controls, () => renderToolbox(this, context))}</div>
      <elc-panes name="map-panels" side="end" size="272" ?closed=${!desk.shown.panels}>
        <div class="middle">
          ${this.#renderToolbar(controls)}
          <elc-map-stage
            .context=${context}
            .entry=${this.entry}
            .layers=${this.#layers(context)}
            .artScope=${this.artScope}
            .camera=${desk.camera}
            @elc-map-effect=${this.#onEffect}
            @elc-map-camera=${({ detail }: CustomEvent<Camera>) => (desk.camera = detail)}
          >
            <button class="quiet counts" @click=${() => this.showPanel('regions')}>
              ${this.t(text.counts, { cities, regions, landmarks })}
            </button>
          </elc-map-stage>
        </div>
        ${this.#renderPanel(context)}
      </elc-panes>
    </elc-panes>`;
  }
}
