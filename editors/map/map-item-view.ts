import { html } from 'lit';
import { describeLosses, perform, type Canvas, type Outcome, type Step } from '#authoring/map/work.ts';
import { draftCodecs } from '#authoring/project/draft-codecs.ts';
import { withBlob, withDocument } from '#authoring/project/project.ts';
import type { ArtScope } from '#components/art/art-service.ts';
import { follow } from '#components/base/follow.ts';
import { isMapDraft } from '#engine/map/game-map.ts';
import type { Bytes } from '#pipeline/check/source.ts';
import { conform } from '#schemas/field-values.ts';
import { sameJson, valueAt } from '#schemas/json.ts';
import { mapMembers } from '#schemas/map.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import { isScenario, scenarioMembers } from '#schemas/scenario.ts';
import { terrainSetField, type TerrainSet } from '#schemas/terrain-set.ts';
import { unitSetField, type UnitSet } from '#schemas/unit-set.ts';
import { ChosenItem } from '../project/chosen-item.ts';
import { ItemView } from '../project/item-view.ts';
import { Desk } from './desk.ts';

const text = messages('mapItemView', {
  /** Shown while a map's terrain set loads. */
  loading: 'Loading the terrain set…',
  /** Shown in place of a map whose terrain set is not at hand. */
  noSet: 'This map is made with the terrain set {key} of {package}, which is not installed or has no terrains.',
  /** Button under that. */
  chooseSet: 'Choose another terrain set',
  /** Shown in place of a map whose file has mistakes. */
  unsound:
    'This map’s file cannot be drawn until its tiles, cities and Regions are sound. The problems below say what is wrong.',
  /** Button under that. */
  openJson: 'Open as JSON',
  /** Button under that, and name of an undo step. */
  retry: 'Read the map again',
  /** A notice. */
  stillUnsound: 'The file still has mistakes. See the problems below.',
});

/** The base of each view of a map: the map with its terrain set, the desk, and the way to change the map. */
export class MapItemView extends ItemView {
  readonly #set: ChosenItem = new ChosenItem(this, 'terrainSets', () => this.#reference);
  readonly #units: ChosenItem = new ChosenItem(this, 'unitSets', () => this.#unitsReference);
  #canvas: Canvas | undefined;
  #scope: ArtScope = [];

  constructor() {
    super();
    follow(this, () => this.desk);
  }

  get desk(): Desk {
    return this.workbench.viewState(`map ${this.item.path}`, () => new Desk());
  }

  get terrainSet(): TerrainSet | undefined {
    const set = this.#set.draft === undefined ? undefined : conform(terrainSetField, this.#set.draft);
    return set?.terrains.length ? set : undefined;
  }

  /** A scenario's, if it is at hand. */
  get unitSet(): UnitSet | undefined {
    return this.#units.draft === undefined ? undefined : conform(unitSetField, this.#units.draft);
  }

  /** The same object until the map or its set changes. Undefined while either cannot be had. */
  get canvas(): Canvas | undefined {
    const { draft: map, terrainSet: set, unitSet } = this;
    if (!isMapDraft(map) || !set || (isScenario(map) && !unitSet && this.#units.isLoading)) return undefined;
    if (this.#canvas?.map !== map || this.#canvas.set !== set || this.#canvas.unitSet !== unitSet)
      this.#canvas = { map, set, unitSet };
    return this.#canvas;
  }

  /** The map's own art, and then that of its sets. */
  override get artScope(): ArtScope {
    const names = [super.artScope[0]!, this.#unitsReference ?? [], this.#reference].flat();
    const scope = names.map(({ package: id, key }) => ({ package: id, key }));
    if (!sameJson(scope, this.#scope)) this.#scope = scope;
    return this.#scope;
  }

  get #unitsReference() {
    return this.item.type === 'scenarios'
      ? conform(scenarioMembers.unitSet, valueAt(this.draft, '/unitSet'))
      : undefined;
  }

  get #reference() {
    return conform(mapMembers.terrainSet, valueAt(this.draft, '/terrainSet'));
  }

  /** Settles once the terrain set has been looked for, and the view has rendered with it. */
  async whenLoaded(): Promise<void> {
    await Promise.all([this.#set.loaded, this.#units.loaded]);
    await this.updateComplete;
  }

  /** Makes one undo step of an outcome and says what it removed, or shows a refusal. Tells whether the map changed. */
  commit(label: Message, result: Pick<Outcome, 'map' | 'losses'> | Refusal, merge?: string): boolean {
    const before = this.draft;
    this.apply(
      label,
      (project) => (result instanceof Refusal ? result : withDocument(project, this.item.path, result.map)),
      { merge },
    );
    if (this.draft === before || result instanceof Refusal) return false;
    const losses = describeLosses(result.losses);
    if (losses) this.offerUndo(losses);
    return true;
  }

  run(label: Message, step: Step, merge?: string): boolean {
    return this.commit(label, perform(this.canvas!, step), merge);
  }

  async #readAgain(): Promise<void> {
    const { project, item } = this;
    const readBlob = (path: string) => this.workbench.session.readBlob(project.blobs.get(path)!) as Promise<Bytes>;
    const read = await (await draftCodecs[item.type]!()).read({ ...project, readBlob }, item.path);
    if (!read) return this.notify({ kind: 'warning', message: text.stillUnsound });
    this.apply(text.retry, (now) =>
      read.absorbed.reduce((state, path) => withBlob(state, path, undefined), withDocument(now, item.path, read.draft)),
    );
  }

  /** What to show, with the next step, when there is no `canvas`. */
  renderWithoutCanvas() {
    const { t } = this;
    if (!isMapDraft(this.draft)) {
      return html`<div class="empty">
        <p>${t(text.unsound)}</p>
        <div class="row">
          <button @click=${() => this.router.setParams({ json: this.item.path })}>${t(text.openJson)}</button>
          <button ?disabled=${this.readOnly} @click=${this.#readAgain}>${t(text.retry)}</button>
        </div>
      </div>`;
    }
    if (this.#set.isLoading || this.#units.isLoading)
      return html`<p class="empty" role="status">${t(text.loading)}</p>`;
    const { key, package: id } = this.#reference;
    return html`<div class="empty">
      <p>${t(say(text.noSet, { key, package: id }))}</p>
      <button @click=${() => this.openItem(this.item, 'details')}>${t(text.chooseSet)}</button>
    </div>`;
  }
}
