import { html, nothing } from 'lit';
import { customElement, queryAll } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { addMix, mixListOf, setTerrainValues } from '#authoring/terrain/terrain-edits.ts';
import '#components/base/panes.ts';
import { commandButton } from '#components/commands/command-controls.ts';
import { offerCommands } from '#components/commands/offer-commands.ts';
import type { Slot } from '#components/form/form-context.ts';
import { revealIn, type Form, type FormChange } from '#components/form/form.ts';
import { isWater } from '#engine/terrain/ground.ts';
import { scaledShares, sumOfShares } from '#engine/terrain/mix-rules.ts';
import { titleOf } from '#engine/units/traits.ts';
import { conform } from '#schemas/field-values.ts';
import { own, pointerTo, stepsOf, valueAt } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { terrainColour } from '#schemas/terrain-colour.ts';
import { terrainMixField, terrainSetField, type Terrain, type TerrainSet } from '#schemas/terrain-set.ts';
import '../generator/mix-preview.ts';
import { ItemView } from '../project/item-view.ts';
import { changeRecordId, positionOf, recordCommands, type RecordEditing } from '../project/record-commands.ts';
import { renameControl } from '../project/rename-control.ts';
import type { Place } from '../project/workbench.ts';
import { mixEditorStyles } from './mix-editor.styles.ts';

const text = messages('mixEditor', {
  /** Command, title of its dialog and name of its undo step. */
  add: 'Add a mix',
  /** Shown when a terrain set has no mix. */
  empty: 'A map generator needs at least one mix.',
  /** The sum of a mix's shares. */
  sum: '{sum}%',
  /** Under a mix's shares. */
  total:
    'The shares sum to {sum}%{state, select, over {, which is {gap} too many} under {, which is {gap} short} other {}}.',
  /** Button, and name of its undo step. */
  scale: 'Scale to 100',
  /** Label of a number box, and name of an undo step. {terrain} is a terrain's name. */
  share: 'Share of {terrain}',
  /** Label of the slider beside that box. */
  slider: 'Slider for the share of {terrain}',
});

type Mix = TerrainSet['mixes'][number];
const whole = 100;

/** The recipes that map generators follow, each with its sum (MOD-307). The route names the selected `mix`. */
@customElement('elc-mix-editor')
export class MixEditor extends ItemView {
  static override styles = mixEditorStyles;

  @queryAll('elc-form') private forms!: NodeListOf<Form>;
  #lastPosition = 0;

  constructor() {
    super();
    offerCommands(this, () => recordCommands(this.#editing));
  }

  get #set(): TerrainSet {
    return conform(terrainSetField, this.draft);
  }

  get #position(): number {
    return (this.#lastPosition = positionOf(this.#set.mixes, this.params.mix, this.#lastPosition));
  }

  readonly #select = (position: number): void => {
    this.#lastPosition = position;
    this.router.setParams({ mix: this.#set.mixes[position]?.id });
    this.requestUpdate();
  };

  get #editing(): RecordEditing {
    return {
      host: this,
      list: mixListOf(this.item),
      position: this.#position,
      select: this.#select,
      addLabel: text.add,
      newId: 'new_mix',
      add: addMix,
    };
  }

  override async reveal({ pointer }: Place): Promise<boolean> {
    const [, position, member, id] = stepsOf(pointer);
    if (position === undefined) return true;
    this.#select(Number(position));
    await this.updateComplete;
    if (member !== 'shares') return revealIn(this.forms, pointer);
    const box =
      id === undefined
        ? this.renderRoot.querySelector<HTMLElement>('[type=number]')
        : this.shadowRoot!.getElementById(pointer);
    box?.focus();
    return box !== null;
  }

  #bar({ shares }: Mix) {
    const total = Math.max(whole, sumOfShares(shares));
    const part = (terrain: Terrain) =>
      html`<span
        title=${titleOf(terrain)}
        style="flex:0 1 ${(own(shares, terrain.id)! * 100) / total}%;background:${terrainColour(terrain)}"
      ></span>`;
    return html`<span class="bar" aria-hidden="true"
      >${this.#set.terrains.filter(({ id }) => own(shares, id)).map(part)}</span
    >`;
  }

  #renderShare(mix: Mix, terrain: Terrain) {
    const pointer = pointerTo(`/mixes/${this.#position}/shares`, terrain.id);
    const share = own(mix.shares, terrain.id) ?? 0;
    const name = { terrain: titleOf(terrain) };
    const onInput = (event: Event) => {
      const value = (event.target as HTMLInputElement).valueAsNumber || 0;
      if (Number.isSafeInteger(value))
        this.apply(say(text.share, name), setTerrainValues(this.item, [{ pointer, value }]), { merge: pointer });
    };
    const isWrong = this.problemsIn(this.item.path).some((problem) => problem.pointer === pointer);
    return html`<span class="swatch" style="background:${terrainColour(terrain)}"></span>
      <bdi class="clip">${titleOf(terrain)}</bdi>
      <input
        type="range"
        tabindex="-1"
        max=${whole}
        aria-label=${this.t(text.slider, name)}
        ?disabled=${this.readOnly}
        .value=${live(String(share))}
        @input=${onInput}
      />
      <input
        id=${pointer}
        type="number"
        min="0"
        max=${whole}
        placeholder="0"
        aria-label=${this.t(text.share, name)}
        aria-invalid=${isWrong}
        ?readonly=${this.readOnly}
        .value=${share === 0 ? '' : String(share)}
        @input=${onInput}
      />`;
  }

  #renderMix(mix: Mix) {
    const { t } = this;
    const pointer = `/mixes/${this.#position}`;
    const sum = sumOfShares(mix.shares);
    const terrains = this.#set.terrains.filter(
      (terrain) => !isWater(terrain) || own(mix.shares, terrain.id) !== undefined,
    );
    const controlFor = (slot: Slot) =>
      slot.field === terrainMixField.members.id
        ? renameControl(this, slot, (id) => changeRecordId(this.#editing, id))
        : undefined;
    const scale = () =>
      this.apply(
        text.scale,
        setTerrainValues(this.item, [{ pointer: `${pointer}/shares`, value: scaledShares(mix.shares) }]),
      );
    const { shares } = terrainMixField.members;
    return html`<elc-form
        class="card"
        .field=${terrainMixField}
        .only=${['name', 'id']}
        .value=${valueAt(this.draft, pointer)}
        .pointer=${pointer}
        .problems=${this.problemsIn(this.item.path)}
        .controlFor=${controlFor}
        .readOnly=${this.readOnly}
        @elc-change=${({ detail }: CustomEvent<FormChange>) => this.applyFormChange(this.item.path, detail)}
      ></elc-form>
      <section class="card stack" aria-label=${t(shares.label)}>
        <div class="row">
          <h3 class="grow" title=${t(shares.help)}>${t(shares.label)}</h3>
          <elc-rule-link rule=${shares.rule}></elc-rule-link>
        </div>
        ${this.#bar(mix)}
        <div class="row">
          <p role="status" class="grow ${sum === whole ? 'success' : 'error'}">
            ${t(text.total, { sum, gap: Math.abs(sum - whole), state: sum > whole ? 'over' : sum < whole ? 'under' : 'right' })}
          </p>
          ${this.readOnly ? nothing : html`<button ?disabled=${sum === whole || sum <= 0} @click=${scale}>${t(text.scale)}</button>`}
        </div>
        <div class="shares">${terrains.map((terrain) => this.#renderShare(mix, terrain))}</div>
      </section>`;
  }

  override render() {
    const { mixes } = this.#set;
    const selected = mixes[this.#position];
    const commands = recordCommands(this.#editing);
    if (!selected)
      return html`<div class="empty">
        <p>${this.t(text.empty)}</p>
        ${commandButton(this, commands[0]!, 'primary')}
      </div>`;
    const entry = (mix: Mix, position: number, sum = sumOfShares(mix.shares)) =>
      html`<li>
        <button class="quiet" aria-current=${mix === selected} @click=${() => this.#select(position)}>
          <bdi class="clip">${titleOf(mix)}</bdi
          ><span class="badge ${sum === whole ? '' : 'error'}">${this.t(text.sum, { sum })}</span>${this.#bar(mix)}
        </button>
      </li>`;
    return html`<elc-panes name="mixes" side="start" size="240">
      <div slot="side" class="mixes">
        <ul class="plain" aria-label=${this.t(terrainSetField.members.mixes.label)}>
          ${mixes.map((mix, position) => entry(mix, position))}
        </ul>
        ${this.readOnly ? nothing : html`<div class="toolbar">${commands.map((command) => commandButton(this, command))}</div>`}
      </div>
      <div class="beside">
        <div class="work stack">${this.#renderMix(selected)}</div>
        <elc-mix-preview .terrainSet=${this.#set} .terrainName=${this.artScope[0]} .mix=${selected}></elc-mix-preview>
      </div>
    </elc-panes>`;
  }
}
