import { Task } from '@lit/task';
import type { Remote } from 'comlink';
import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { Swatch } from '#authoring/map/convert/imported.ts';
import { pictureModes, type PictureOptions } from '#authoring/map/convert/picture-options.ts';
import { describeLosses } from '#authoring/map/work.ts';
import '#components/base/dialog.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import '#components/map-view/map-view.ts';
import type { MapDraft } from '#engine/map/game-map.ts';
import { ProblemError } from '#pipeline/problem-error.ts';
import { mapMembers } from '#schemas/map.ts';
import { messages } from '#schemas/message.ts';
import type { Wish } from './beginnings.ts';
import { controlStyles } from './controls.styles.ts';
import { labelled, numberBox, optionsOf, select, slider, terrainOptions } from './controls.ts';
import { isAbort, MapService } from './map-service.ts';
import type { MapWorker } from './map.worker.ts';
import { sizeNotes } from './size-notes.ts';

const text = messages('mapImport', {
  /** Title of a dialog. */
  heading: 'Import a map',
  /** Main button of that dialog. */
  confirm: 'Import',
  /** Shown while a file is read. */
  reading: 'Reading…',
  /** A file could not be imported. {problem} is a whole sentence. */
  failed: '“{file}” cannot be imported. {problem}',
  /** Label of a choice. */
  mode: 'Read the picture',
  /** Label of a slider. */
  seaLevel: 'Sea level',
  /** Name of the choice of terrain for one colour or tile. */
  terrainFor: 'Terrain for {name}',
  /** How many tiles have one colour or tile. */
  tiles: '{count, plural, one {# tile} other {# tiles}}',
  /** After the list of colours or tiles. */
  more: 'The {count, number} rarest are not listed, and get the likeliest terrain.',
});

const MOST_LISTED = 150;

/** Maps the colours, heights or tiles of a source to terrains, beside the map that comes of it. */
@customElement('elc-import-dialog')
export class ImportDialog extends ElcElement {
  static override styles = [
    controlStyles,
    css`
      elc-dialog {
        --dialog-width: 58rem;
      }
      .columns {
        display: grid;
        grid-template: min(26rem, 60vh) / 22rem minmax(0, 1fr);
        gap: 14px;
      }
      .columns > .stack {
        padding: 2px;
        overflow-y: auto;
      }
      li {
        padding-block: 2px;
      }
      select {
        max-inline-size: 100%;
      }
      li select {
        inline-size: 8rem;
      }
    `,
  ];

  @property({ attribute: false }) files: readonly File[] = [];
  @property({ attribute: false }) wish!: Wish;
  @property({ attribute: false }) answer: (map?: MapDraft) => void = () => undefined;

  @state() private options?: PictureOptions;
  /** The user's own choices, by a swatch's key. */
  @state() private mapping: ReadonlyMap<string, string> = new Map();

  readonly #service = new MapService();
  #opened: Promise<{ name: string; options?: PictureOptions }> | undefined;

  readonly #result = new Task(this, {
    args: () => [this.options, this.mapping] as const,
    task: async ([chosen, mapping], { signal }) => {
      const { head, set, grid, isNamed } = this.wish;
      const opened = await (this.#opened ??= this.#service.call((worker) => worker.openSource(this.files, set)));
      const build = async (worker: Remote<MapWorker>) => {
        const source = await worker.readSource(chosen, set);
        const terrains = source.swatches.map(({ key, suggested }) => mapping.get(key) ?? suggested);
        const named = { ...head, name: opened.name || head.name, ...source.head, ...(isNamed && { name: head.name }) };
        const topology = grid.topology === 'flat' ? source.topology : grid.topology;
        return {
          ...source,
          terrains,
          options: opened.options,
          outcome: await worker.buildSource(terrains, named, topology, set),
        };
      };
      return this.#service.call(build, undefined, signal);
    },
    onError: (thrown) => thrown instanceof ProblemError || isAbort(thrown) || reportError(thrown),
  });

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#service.stop();
  }

  #renderOptions(options: PictureOptions) {
    const change = (members: Partial<PictureOptions>) => (this.options = { ...options, ...members });
    const side = (name: 'width' | 'height') =>
      numberBox(
        this,
        mapMembers[name].label,
        options[name],
        { ...mapMembers[name], min: 1 },
        (value) => value && change({ [name]: value }),
      );
    return html`${labelled(
        this,
        text.mode,
        select(optionsOf(this, pictureModes), options.mode, (mode) => change({ mode })),
      )}
      <div class="pair">${side('width')}${side('height')}</div>
      ${options.mode === 'height' ? slider(this, text.seaLevel, options.seaLevel, { min: 0, max: 100 }, (seaLevel) => change({ seaLevel })) : nothing}`;
  }

  #renderSwatch({ key, label, colour, tiles }: Swatch, terrain: string) {
    const { t } = this;
    const choose = (id: string) => (this.mapping = new Map(this.mapping).set(key, id));
    return html`<li class="row">
      <span class="chip" style=${styleMap({ background: colour })}></span>
      <bdi class="grow clip">${t(label)}</bdi>
      <span class="muted">${t(text.tiles, { count: tiles })}</span>
      ${select(terrainOptions(this.wish.set), this.mapping.get(key) ?? terrain, choose, t(text.terrainFor, { name: label }))}
    </li>`;
  }

  #renderBody() {
    const { t } = this;
    const { value, error } = this.#result;
    if (error instanceof ProblemError) {
      return error.problems.map(
        ({ file, message }) =>
          html`<p class="error" role="alert">${file ? t(text.failed, { file, problem: message }) : t(message)}</p>`,
      );
    }
    if (!value) return html`<p role="status">${t(text.reading)}</p>`;
    const { swatches, terrains, notes, outcome } = value;
    const options = this.options ?? value.options;
    const losses = describeLosses(outcome.losses, 'ahead');
    const commonest = new Set(swatches.toSorted((a, b) => b.tiles - a.tiles).slice(0, MOST_LISTED));
    return html`<div class="columns">
      <div class="stack">
        ${options ? this.#renderOptions(options) : nothing}
        ${sizeNotes(this, outcome.map, losses ? [...notes, losses] : notes)}
        <ul class="plain">
          ${swatches.map((swatch, index) => (commonest.has(swatch) ? this.#renderSwatch(swatch, terrains[index]!) : nothing))}
        </ul>
        ${swatches.length > MOST_LISTED ? html`<p class="muted">${t(text.more, { count: swatches.length - MOST_LISTED })}</p>` : nothing}
      </div>
      <elc-map-view dragPans .map=${outcome.map} .terrainSet=${this.wish.set}></elc-map-view>
    </div>`;
  }

  override render() {
    const { t } = this;
    const { value, error } = this.#result;
    const confirm = async () => this.answer((await this.#result.taskComplete).outcome.map);
    return html`<elc-dialog
      heading=${t(text.heading)}
      confirm=${error ? '' : t(text.confirm)}
      ?blocked=${!value}
      @elc-confirm=${confirm}
      @elc-dismiss=${() => this.answer()}
    >
      ${this.#renderBody()}
    </elc-dialog>`;
  }
}

export function askToImport(host: ElcElement, files: readonly File[], wish: Wish): Promise<MapDraft | undefined> {
  const { promise, resolve: answer } = Promise.withResolvers<MapDraft | undefined>();
  const dialog = Object.assign(new ImportDialog(), { files, wish, answer });
  host.renderRoot.append(dialog);
  return promise.finally(() => dialog.remove());
}
