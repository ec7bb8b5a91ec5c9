import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { setTopology } from '#authoring/map/resize.ts';
import type { Slot } from '#components/form/form-context.ts';
import '#components/form/form.ts';
import { changeLabel, type Form, type FormChange } from '#components/form/form.ts';
import { isMapDraft } from '#engine/map/game-map.ts';
import { mapField, type Topology } from '#schemas/map.ts';
import { messages } from '#schemas/message.ts';
import { isScenario } from '#schemas/scenario.ts';
import '../project/item-picker.ts';
import type { ItemChoice } from '../project/item-picker.ts';
import type { Place } from '../project/workbench.ts';
import { controlStyles } from './controls.styles.ts';
import { askToResize } from './map-commands.ts';
import { MapItemView } from './map-item-view.ts';
import { sizeNotes } from './size-notes.ts';
import { askAboutTerrains, loadChosenSet } from './terrain-dialog.ts';

const text = messages('mapDetails', {
  /** Heading over a map's size, topology and terrain set. */
  world: 'World',
  /** Button. */
  resize: 'Add or remove rows and columns',
  /** Heading above the id, GUID and revision, which the editor keeps. */
  identity: 'Identity',
  /** A notice. */
  emptySet: 'That terrain set has no terrains yet.',
});

/** What a map's document says about it, and the settings that reshape it. */
@customElement('elc-map-details')
export class MapDetails extends MapItemView {
  static override styles = [
    controlStyles,
    css`
      :host {
        overflow: auto;
      }
      :host > .stack {
        max-inline-size: 46rem;
        margin: auto;
        padding: 16px;
      }
      elc-form {
        --field-width: 9.5rem;
      }
      .card > button {
        align-self: start;
      }
    `,
  ];

  override reveal({ pointer }: Place): boolean {
    return [...this.renderRoot.querySelectorAll<Form>('elc-form')].some((form) =>
      form.reveal(pointer.split('/', 2).join('/')),
    );
  }

  async #chooseSet(choice: ItemChoice): Promise<void> {
    const chosen = await loadChosenSet(choice, this.library, this.project);
    if (chosen) await askAboutTerrains(this, chosen.reference, chosen.set, chosen.depend);
    else this.notify({ kind: 'warning', message: text.emptySet });
    this.requestUpdate();
  }

  #controlFor({ field, value, pointer }: Slot) {
    if (pointer !== '/terrainSet') return undefined;
    // A copy of the value makes the picker show it again after a change that was cancelled.
    return html`<elc-item-picker
      id=${pointer}
      type="terrainSets"
      label=${this.t(field.label)}
      .value=${{ ...(value as object) }}
      ?disabled=${this.readOnly}
      @elc-choose-item=${({ detail }: CustomEvent<ItemChoice>) => this.#chooseSet(detail)}
    ></elc-item-picker>`;
  }

  #onChange({ detail }: CustomEvent<FormChange>): void {
    const topology = detail.changes.find(({ pointer }) => pointer === '/topology');
    if (!topology) this.applyFormChange(this.item.path, detail);
    else this.run(changeLabel(mapField.members.topology), setTopology(topology.value as Topology));
  }

  #renderForm(...only: (keyof typeof mapField.members)[]) {
    return html`<elc-form
      .field=${mapField}
      .value=${this.draft}
      .only=${only}
      .problems=${this.problemsIn(this.item.path).filter(({ tile }) => tile === undefined)}
      .controlFor=${(slot: Slot) => this.#controlFor(slot)}
      .readOnly=${this.readOnly}
      @elc-change=${this.#onChange}
    ></elc-form>`;
  }

  override render() {
    const { t, draft: map, canvas } = this;
    if (!isMapDraft(map)) return this.renderWithoutCanvas();
    return html`<div class="stack">
      <section class="card stack">
        <h2>${map.name}</h2>
        ${isScenario(map) ? this.#renderForm('name', 'author', 'description') : this.#renderForm('name', 'author', 'seatCount', 'description')}
      </section>
      <section class="card stack">
        <h2>${t(text.world)}</h2>
        ${canvas ? this.#renderForm('topology', 'terrainSet') : this.#renderForm('terrainSet')} ${sizeNotes(this, map)}
        <button ?disabled=${this.readOnly || !canvas} @click=${() => askToResize(this)}>${t(text.resize)}</button>
      </section>
      <section class="card">
        <h2>${t(text.identity)}</h2>
        ${this.#renderForm('mapId', 'guid', 'revision', 'schemaVersion')}
      </section>
      ${
        map.provenance
          ? html`<details class="card">
              <summary>${t(mapField.members.provenance.label)}</summary>
              <elc-form .field=${mapField.members.provenance} .value=${map.provenance} readOnly></elc-form>
            </details>`
          : nothing
      }
    </div>`;
  }
}
