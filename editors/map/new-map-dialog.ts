import { consume } from '@lit/context';
import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { newHead } from '#authoring/map/blank.ts';
import { deepestTerrain } from '#authoring/map/palette.ts';
import { sizeFault } from '#authoring/map/resize.ts';
import type { Project } from '#authoring/project/project.ts';
import '#components/base/dialog.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import type { MapDraft } from '#engine/map/game-map.ts';
import type { Grid } from '#engine/map/grid.ts';
import { checkShape } from '#engine/shape.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import { sizeTiers, tierSizes, type SizeTier } from '#schemas/generation.ts';
import { mapMembers, topologies } from '#schemas/map.ts';
import { messages, type Message } from '#schemas/message.ts';
import '../project/item-picker.ts';
import type { ItemChoice } from '../project/item-picker.ts';
import { libraryContext } from '../services.ts';
import { beginnings } from './beginnings.ts';
import { controlStyles } from './controls.styles.ts';
import { labelled, numberBox, optionsOf, select, terrainOptions, valueOf } from './controls.ts';
import { sizeNotes } from './size-notes.ts';
import { loadChosenSet, type ChosenSet } from './terrain-dialog.ts';

const text = messages('newMapDialog', {
  /** Title of a dialog. */
  heading: 'New map',
  /** Main button of that dialog. */
  create: 'Create',
  /** The name that a new map is offered. */
  name: 'My map',
  /** The name that a new scenario is offered. */
  scenarioName: 'My scenario',
  /** Heading over the ways to start a map. */
  beginning: 'Start from',
  /** Label of the choice of size tier. */
  tier: 'Size',
  /** The choice of a size that is none of the tiers. */
  custom: 'Custom',
  /** Label of a choice of terrain. */
  fill: 'Filled with',
});

export interface NewMap {
  readonly map: MapDraft;
  readonly chosen: ChosenSet;
  readonly view: string;
}

/** Asks what a new map should be (MOD-700). */
@customElement('elc-new-map-dialog')
export class NewMapDialog extends ElcElement {
  static override styles = controlStyles;

  @consume({ context: libraryContext }) private library!: PackageLibrary;
  /** The project that the map is for, if there is one yet. */
  @property({ attribute: false }) project?: Project;
  @property({ attribute: false }) answer: (made?: NewMap) => void = () => undefined;

  /** The dialog's title, when the map is to be a scenario's. A generator works only on a plain map. */
  @property({ attribute: false }) scenarioHeading?: Message;

  @state() private name?: string;
  @state() private grid: Grid = { width: tierSizes.small.width, height: tierSizes.small.height, topology: 'flat' };
  @state() private seatCount = mapMembers.seatCount.default;
  @state() private beginning = beginnings[0]!;
  @state() private choice?: ItemChoice;
  @state() private chosen?: ChosenSet;
  @state() private fill = '';

  override firstUpdated(): void {
    void this.#chooseStock();
  }

  async #chooseStock(): Promise<void> {
    const { manifest, packageHash } = (await this.library.list()).find((each) => each.manifest.id === 'elc.base')!;
    await this.#choose({ package: manifest.id, version: manifest.version, key: 'world', name: '', packageHash });
  }

  async #choose(choice: ItemChoice): Promise<void> {
    this.choice = choice;
    this.chosen = undefined;
    const chosen = await loadChosenSet(choice, this.library, this.project);
    if (choice !== this.choice || !chosen) return;
    this.chosen = chosen;
    this.fill = deepestTerrain(chosen.set);
  }

  get #offeredName(): string {
    return this.t(this.scenarioHeading ? text.scenarioName : text.name);
  }

  async #create(): Promise<void> {
    const { grid, fill, seatCount, beginning } = this;
    const chosen = this.chosen!;
    const head = newHead(this.name?.trim() ?? this.#offeredName, chosen.reference, { seatCount });
    const map = await beginning.make({ head, grid, set: chosen.set, fill, isNamed: this.name !== undefined }, this);
    if (map) this.answer({ map, chosen, view: beginning.view });
  }

  #renderSize() {
    const { grid } = this;
    const tier = sizeTiers.names.find(
      (name) => tierSizes[name].width === grid.width && tierSizes[name].height === grid.height,
    );
    const chooseTier = (name: SizeTier | '') =>
      name && (this.grid = { ...grid, width: tierSizes[name].width, height: tierSizes[name].height });
    const tiers = [...optionsOf(this, sizeTiers), ...(tier ? [] : [['', this.t(text.custom)] as const])];
    const side = (name: 'width' | 'height') =>
      numberBox(
        this,
        mapMembers[name].label,
        grid[name],
        mapMembers[name],
        (value) => (this.grid = { ...grid, [name]: value }),
      );
    return html`<div class="pair">
        ${labelled(this, text.tier, select<SizeTier | ''>(tiers, tier ?? '', chooseTier))}
        <div class="pair">${side('width')}${side('height')}</div>
      </div>
      ${sizeNotes(this, grid)}`;
  }

  override render() {
    const { t, grid, chosen, beginning } = this;
    const { name: nameField, seatCount, topology, terrainSet } = mapMembers;
    const name = this.name ?? this.#offeredName;
    const asksSize = beginning.asks.includes('size');
    const isBlocked =
      !chosen ||
      !this.seatCount ||
      checkShape(nameField, name.trim()).length > 0 ||
      (asksSize && sizeFault(grid.width, grid.height) !== undefined);
    const radio = (each: typeof beginning) =>
      html`<label class="row check"
        ><input
          type="radio"
          name="beginning"
          .checked=${live(each === beginning)}
          @change=${() => (this.beginning = each)}
        />${t(each.label)}</label
      >`;
    return html`<elc-dialog
      heading=${t(this.scenarioHeading ?? text.heading)}
      confirm=${t(text.create)}
      ?blocked=${isBlocked}
      @elc-confirm=${this.#create}
      @elc-dismiss=${() => this.answer()}
    >
      <div class="stack">
        ${labelled(this, nameField.label, html`<input autofocus .value=${name} @input=${(event: Event) => (this.name = valueOf(event))} />`)}
        <fieldset>
          <legend>${t(text.beginning)}</legend>
          <div class="row wrap">
            ${beginnings.filter(({ view }) => view === 'map' || !this.scenarioHeading).map(radio)}
          </div>
          <p class="muted">${t(beginning.help)}</p>
        </fieldset>
        ${asksSize ? this.#renderSize() : nothing}
        <div class="pair">
          ${labelled(
            this,
            topology.label,
            select(optionsOf(this, topologies), grid.topology, (name) => (this.grid = { ...grid, topology: name })),
          )}
          ${numberBox(this, seatCount.label, this.seatCount, seatCount, (value) => (this.seatCount = value))}
        </div>
        <p class="muted">${t(topologies.terms[grid.topology].help)}</p>
        <div class="pair">
          <div class="control">
            <span aria-hidden="true">${t(terrainSet.label)}</span>
            <elc-item-picker
              type="terrainSets"
              label=${t(terrainSet.label)}
              .value=${this.choice}
              @elc-choose-item=${({ detail }: CustomEvent<ItemChoice>) => this.#choose(detail)}
            ></elc-item-picker>
          </div>
          ${
            chosen && beginning.asks.includes('fill')
              ? labelled(
                  this,
                  text.fill,
                  select(terrainOptions(chosen.set), this.fill, (id) => (this.fill = id)),
                )
              : nothing
          }
        </div>
      </div>
    </elc-dialog>`;
  }
}

export function askForNewMap(
  host: ElcElement,
  project?: Project,
  scenarioHeading?: Message,
): Promise<NewMap | undefined> {
  const { promise, resolve: answer } = Promise.withResolvers<NewMap | undefined>();
  const dialog = Object.assign(new NewMapDialog(), { project, scenarioHeading, answer });
  host.renderRoot.append(dialog);
  return promise.finally(() => dialog.remove());
}
