import { Task } from '@lit/task';
import { css, html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { Shuffle } from 'lucide';
import { freshSeed } from '#authoring/generation/recipe.ts';
import { icon } from '#components/base/icon.ts';
import { evennessOf } from '#engine/map/evenness.ts';
import { canonicalJson } from '#pipeline/json/canonical.ts';
import { messages } from '#schemas/message.ts';
import { GeneratorElement } from './generator-element.ts';
import { thumbnailOf } from './thumbnail.ts';

const text = messages('seedGallery', {
  /** Heading above small pictures of the maps that other seeds give. */
  heading: 'Candidates',
  /** Beside that heading. */
  about: 'Fairness compares the worst start with the best.',
  /** Button that replaces them with new ones. */
  more: 'More seeds',
  /** Under a picture. */
  fairness: '{share, number, percent} fair',
  /** Under the place of a picture. */
  failed: 'No map',
  /** Under the place of a picture that is being made. */
  waiting: 'Generating…',
});

/** Null for a seed that gives no map. */
type Candidate = { readonly picture: ImageData; readonly fairness: number } | null;

const someSeeds = () => Array.from({ length: 6 }, freshSeed);

/** A drag changes the recipe many times a second, and the preview comes first. */
const settleMilliseconds = 200;

function paint({ picture }: NonNullable<Candidate>) {
  const draw = (canvas?: Element) =>
    (canvas as HTMLCanvasElement | undefined)?.getContext('2d')!.putImageData(picture, 0, 0);
  return keyed(picture, html`<canvas width=${picture.width} height=${picture.height} ${ref(draw)}></canvas>`);
}

/**
 * The maps that some other seeds give for the same recipe, side by side with their fairness (MOD-790).
 *
 * @fires elc-seed
 */
@customElement('elc-seed-gallery')
export class SeedGallery extends GeneratorElement {
  static override styles = css`
    :host {
      padding: 6px 10px 10px;
      border-block-start: 1px solid var(--elc-line);
      background: var(--elc-surface);
    }
    p {
      font-size: 0.75rem;
    }
    ul {
      display: grid;
      grid-template-columns: repeat(6, minmax(0, 11rem));
      gap: 6px;
      margin-block-start: 6px;
    }
    li button {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0;
      inline-size: 100%;
      padding: 3px;
      font-size: 0.75rem;
      font-variant-numeric: tabular-nums;
    }
    li button[aria-pressed='true'] {
      border-color: var(--elc-accent);
      box-shadow: 0 0 0 1px var(--elc-accent);
    }
    canvas,
    .blank {
      inline-size: 100%;
      block-size: auto;
      aspect-ratio: 10 / 7;
      margin-block-end: 2px;
      border-radius: 3px;
      background: var(--elc-sunken);
      object-fit: contain;
    }
    .fairness {
      font-weight: 400;
    }
  `;

  /** A locked seed cannot be swapped for one of these. */
  @property({ type: Boolean }) locked = false;
  @state() private seeds = someSeeds();
  @state() private candidates: readonly Candidate[] = [];

  readonly #making = new Task(this, {
    args: () => {
      const { seed, ...rest } = this.recipe;
      return [this.seeds, this.isConnected && this.generator?.file.hash, this.terrainSet, canonicalJson(rest)] as const;
    },
    task: async ([seeds], { signal }) => {
      const { generator, request } = this;
      this.candidates = [];
      await new Promise((resolve) => setTimeout(resolve, settleMilliseconds));
      if (generator === undefined || !request) return;
      const host = await this.generators.host('gallery');
      for (const seed of seeds) {
        const { map, starts } = generator ? await host.generate(generator.file, { ...request, seed }, { signal }) : {};
        signal.throwIfAborted();
        const candidate = map ? { picture: thumbnailOf(map, request.terrainSet), fairness: evennessOf(starts!) } : null;
        this.candidates = [...this.candidates, candidate];
      }
    },
  });

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#making.abort();
  }

  #renderCandidate(seed: string, candidate: Candidate | undefined) {
    const caption = candidate
      ? this.t(text.fairness, { share: candidate.fairness / 1000 })
      : this.t(candidate === null ? text.failed : text.waiting);
    return html`<li>
      <button
        aria-pressed=${seed === this.recipe.seed}
        ?disabled=${this.locked}
        @click=${() => this.emit('elc-seed', { seed, locked: false })}
      >
        ${candidate ? paint(candidate) : html`<span class="blank"></span>`}
        <span class="clip">${seed}</span>
        <span class="clip fairness">${caption}</span>
      </button>
    </li>`;
  }

  override render() {
    return html`<div class="row">
        <h3 id="heading">${this.t(text.heading)}</h3>
        <p class="grow muted">${this.t(text.about)}</p>
        <button @click=${() => (this.seeds = someSeeds())}>${icon(Shuffle)}${this.t(text.more)}</button>
      </div>
      <ul class="plain" aria-labelledby="heading">
        ${this.seeds.map((seed, index) => this.#renderCandidate(seed, this.candidates[index]))}
      </ul>`;
  }
}
