import { css, html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { CircleX, Play } from 'lucide';
import type { GeneratedMap } from '#authoring/generation/generated-map.ts';
import { itemParam, type Recipe } from '#authoring/generation/recipe.ts';
import { icon } from '#components/base/icon.ts';
import '#components/map-view/map-view.ts';
import type { MapMarker } from '#components/map-view/types.ts';
import '#components/problems/problem-list.ts';
import { evennessOf } from '#engine/map/evenness.ts';
import { chunked, type ChunkedMap } from '#engine/map/game-map.ts';
import { canonicalJson } from '#pipeline/json/canonical.ts';
import type { Generation } from '#pipeline/plugins/worldgen/generator-host.ts';
import { provenanceOf } from '#pipeline/plugins/worldgen/generators.ts';
import { maxAttempts, type MapRequest } from '#pipeline/plugins/worldgen/request.ts';
import { problemsIn } from '#pipeline/problem-error.ts';
import { messages, say } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';
import { seatPalettes } from '#schemas/seat-colours.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import { GeneratorElement, type FoundGenerator } from './generator-element.ts';
import './generation-report.ts';

const text = messages('generatorPreview', {
  /** Shown while a map is being made. */
  working: '{attempt, plural, =0 {Generating…} one {Generating…} other {Generating, attempt # of {most}…}}',
  /** Button that stops the making of a map. */
  cancel: 'Cancel',
  /** The user has stopped the making of a map. */
  cancelled: 'Generation was cancelled.',
  /** Button that starts it again. */
  resume: 'Generate',
  /** Heading above the reasons why there is no map. */
  failed: 'No map could be made',
  /** A generator is named that is not there. {name} is its package and key. */
  missing: 'The generator {name} is not installed. Install it, or choose another.',
  /** Sums up a generated map. Fairness compares the worst start with the best. */
  summary:
    'Seed {seed}: {width} × {height}, {cities, plural, one {# city} other {# cities}}, fairness {fairness, number, percent}',
  /** Marks a seat's start on the map. */
  seat: 'Seat {seat}',
  /** Button that shows each start's figures and the generator's log. */
  details: 'Details',
});

/** The map view draws a frame for any new object that it is given. */
const noMarkers: readonly MapMarker[] = [];

/** The answer to the present recipe. */
export interface Generated {
  readonly recipe: Recipe;
  readonly generator: FoundGenerator | null;
  /** Absent when the generator could not be found or read. */
  readonly generation?: Generation;
  readonly problems: readonly Problem[];
  /** `generation.map`, as the map view and the editor hold it. */
  readonly map?: ChunkedMap;
}

/** An answer that has a map, with its provenance. */
export async function keepable({ recipe, generator, generation, map }: Generated): Promise<GeneratedMap> {
  const provenance = provenanceOf(await generator!.build(), recipe, generation!.options);
  return { ...map!, seatCount: recipe.seatCount, provenance };
}

declare global {
  interface HTMLElementEventMap {
    /** Its detail is undefined as soon as the last answer no longer holds. */
    'elc-generated': CustomEvent<Generated | undefined>;
  }
}

/**
 * The map that a recipe gives, made by the real call and made again whenever the recipe, the terrain set or the
 * generator changes (MOD-650). A superseded answer is dropped. Give it a height.
 *
 * @slot - Controls at the end of the bar under the map.
 * @fires elc-generated
 */
@customElement('elc-generator-preview')
export class GeneratorPreview extends GeneratorElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
      background: var(--elc-sunken);
    }
    elc-map-view,
    .cover {
      grid-area: 1 / 1;
      min-block-size: 0;
    }
    .cover {
      z-index: 1;
      display: grid;
      place-items: safe center;
      padding: 16px;
      overflow: auto;
      background: color-mix(in srgb, var(--elc-sunken) 75%, transparent);
    }
    .cover > * {
      max-inline-size: 36rem;
    }
    .toolbar {
      min-block-size: calc(var(--elc-control) + 13px);
      border-block: 1px solid var(--elc-line);
      border-block-end: 0;
    }
    elc-generation-report {
      max-block-size: min(13rem, 20vh);
      overflow: auto;
      background: var(--elc-surface);
    }
  `;

  /** Lets the problems that have an obvious repair offer it, by `elc-fix-problem`. Its pointers are into the recipe. */
  @property({ type: Boolean }) fixable = false;
  /** Undefined while the present recipe has no answer. */
  @state() generated: Generated | undefined;
  /** The last map that was made. It stays on screen until there is another. */
  @state() private shown?: { map: ChunkedMap; terrainSet: TerrainSet; markers: MapMarker[]; made: Generated };
  /** The attempt in hand, once a generation has taken long enough to mention. */
  @state() private progress?: number;
  @state() private isCancelled = false;
  @state() private showsDetails = false;
  #running: AbortController | undefined;
  #asked: { key: string; terrainSet: TerrainSet | undefined } | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#running?.abort();
    this.#asked = undefined;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (!this.isConnected) return;
    const { generator, terrainSet } = this;
    const key = canonicalJson([this.recipe, this.terrainName, generator === undefined, generator?.file.hash ?? null]);
    if (key === this.#asked?.key && terrainSet === this.#asked.terrainSet) return;
    this.#asked = { key, terrainSet };
    void this.#generate();
  }

  #answer(generated: Generated | undefined): void {
    this.generated = generated;
    this.progress = undefined;
    // An event sent in the middle of the parent's own update would not make it render again.
    queueMicrotask(() => this.generated === generated && this.emit('elc-generated', generated));
  }

  async #run({ file }: FoundGenerator, request: MapRequest, signal: AbortSignal): Promise<Generation> {
    let attempt = 0;
    const timer = setInterval(() => !signal.aborted && (this.progress = attempt), 200);
    try {
      const host = await this.generators.host();
      return await host.generate(file, request, { signal, onAttempt: (each) => (attempt = each) });
    } finally {
      clearInterval(timer);
    }
  }

  async #generate(): Promise<void> {
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    const { recipe, generator, request } = this;
    this.isCancelled = false;
    this.#answer(undefined);
    if (generator === null) {
      const problems = [error('MOD-640', '/generator', say(text.missing, { name: itemParam(recipe.generator) }))];
      return this.#answer({ recipe, generator, problems });
    }
    if (!generator || !request) return;
    try {
      const generation = await this.#run(generator, request, signal);
      if (signal.aborted) return;
      const map = generation.map && chunked(generation.map);
      const made = { recipe, generator, generation, problems: generation.problems, map };
      if (map) this.shown = { map, terrainSet: request.terrainSet, markers: this.#markersOf(map), made };
      this.#answer(made);
    } catch (thrown) {
      if (!signal.aborted) this.#answer({ recipe, generator, problems: problemsIn(thrown) });
    }
  }

  #markersOf({ starts = [] }: ChunkedMap): MapMarker[] {
    return starts.map(([tile], seat) => ({
      tile: tile!,
      name: 'start',
      tint: seatPalettes[seat],
      label: this.t(text.seat, { seat: seat + 1 }),
    }));
  }

  #cancel(): void {
    this.#running?.abort();
    this.progress = undefined;
    this.isCancelled = true;
  }

  #renderCover() {
    const { problems = [] } = this.generated ?? {};
    if (problems.length === 0) return nothing;
    return html`<div class="cover" tabindex="0">
      <section class="card stack" role="alert">
        <h2>${this.t(text.failed)}</h2>
        <elc-problem-list
          .problems=${problems.slice(0, 4)}
          .describePlace=${() => ''}
          ?fixable=${this.fixable}
        ></elc-problem-list>
      </section>
    </div>`;
  }

  #status(): string {
    if (this.isCancelled) return this.t(text.cancelled);
    if (this.progress !== undefined || !(this.shown ?? this.generated))
      return this.t(text.working, { attempt: this.progress ?? 0, most: maxAttempts });
    const { generation, recipe } = this.generated ?? this.shown!.made;
    if (!generation?.map) return '';
    const { width, height, cities } = generation.map;
    return this.t(text.summary, {
      seed: recipe.seed,
      width,
      height,
      cities: cities.length,
      fairness: evennessOf(generation.starts!) / 1000,
    });
  }

  override render() {
    const { shown, showsDetails } = this;
    const { generation } = this.generated ?? shown?.made ?? {};
    const hasDetails = generation && (generation.map ?? generation.log.length > 0);
    return html`<elc-map-view
        .map=${shown?.map}
        .terrainSet=${shown?.terrainSet}
        .artScope=${guard([itemParam(this.terrainName)], () => [this.terrainName])}
        .markers=${shown?.markers ?? noMarkers}
        .showMinimap=${false}
        dragPans
      ></elc-map-view>
      ${this.#renderCover()}
      <div class="toolbar">
        <p class="grow clip" role="status">${this.#status()}</p>
        ${this.progress === undefined ? nothing : html`<button @click=${this.#cancel}>${icon(CircleX)}${this.t(text.cancel)}</button>`}
        ${this.isCancelled ? html`<button @click=${this.#generate}>${icon(Play)}${this.t(text.resume)}</button>` : nothing}
        <button
          class="quiet"
          aria-expanded=${showsDetails}
          ?disabled=${!hasDetails}
          @click=${() => (this.showsDetails = !showsDetails)}
        >
          ${this.t(text.details)}
        </button>
        <slot></slot>
      </div>
      ${showsDetails && hasDetails ? html`<elc-generation-report tabindex="0" .generation=${generation}></elc-generation-report>` : nothing}`;
  }
}
