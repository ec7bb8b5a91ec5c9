import { Task } from '@lit/task';
import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { styleMap } from 'lit/directives/style-map.js';
import { groundFiguresOf, type GroundFigures } from '#authoring/lab/figures.ts';
import { asNumber, asPercent, citiesTable, fightsTable, placeNamer } from '#authoring/lab/tables.ts';
import type { Trial } from '#authoring/lab/trial.ts';
import '#components/map-view/map-view.ts';
import { chunked, type FlatMap } from '#engine/map/game-map.ts';
import type { City } from '#schemas/map.ts';
import { messages } from '#schemas/message.ts';
import './figure-card.ts';
import { fightsOverlay, heatColours, holdersOverlays, usualHolder } from './ground-overlays.ts';
import { RunElement } from './run-element.ts';

const text = messages('labGround', {
  /** Name of the choice of what the map shows, for screen readers. */
  layer: 'What the map shows',
  /** One such choice. */
  fights: 'Fights',
  /** One such choice: who holds each city at the end. */
  holders: 'Holders',
  /** Label of the choice of which game's map is shown. */
  seed: 'Seed',
  /** Below the map. The words in quotes name a checkbox. */
  oneGame: 'Each game had its own map, so this is one game. Choose “One map for all games” to add them up.',
  /** Beside the colours of the seats. */
  stripes: 'Stripes: held in fewer than two games of three.',
  /** The end of a colour scale. */
  most: 'up to {fights} fights a game',
  /** What is under the pointer on the map. */
  fightsAt: '{place}: {fights} fights a game.',
  /** Follows that for a city. {holders} lists seats, each with a percentage. */
  heldBy: 'Held at the end by {holders}.',
  /** One entry of that list. */
  holder: 'seat {seat} in {share}',
});

const layers = ['fights', 'holders'] as const;

/** Where fights happen and who ends up holding what, on the map. */
@customElement('elc-lab-ground')
export class LabGround extends RunElement {
  static override styles = css`
    .board {
      overflow: hidden;
      block-size: min(62vh, 32rem);
      border-radius: var(--elc-radius);
      background: var(--elc-sunken);
    }
    .legend {
      min-block-size: 20px;
      margin-block-start: 8px;
    }
    .swatch {
      display: inline-block;
      inline-size: 14px;
      block-size: 12px;
      outline: 1px solid var(--elc-line);
    }
    .scale {
      display: inline-flex;
    }
    [slot='tools'] {
      gap: 2px;
      margin-inline-end: 8px;
    }
  `;

  @state() private layer: (typeof layers)[number] = 'fights';
  @state() private seed?: string;
  @state() private tile = -1;
  #drawn?: { key: string; map: FlatMap } & ReturnType<LabGround['draw']>;

  readonly #map = new Task(this, {
    args: () => [this.#trials[0]?.seed] as const,
    task: async ([seed], { signal }) => {
      const flat = seed === undefined ? undefined : await this.run.mapOf(seed, signal);
      const artScope = this.run.presentation.items.filter(({ type }) =>
        ['terrainSets', 'maps', 'scenarios'].includes(type),
      );
      return flat && { seed, flat, shown: chunked(flat), nameOf: placeNamer(flat), artScope };
    },
  });

  get #isOneMap(): boolean {
    return !('generator' in this.match.map);
  }

  /** The games that the map shows. */
  get #trials(): readonly Trial[] {
    const trials = this.run.sides[0]?.trials ?? [];
    return this.#isOneMap ? trials : trials.filter(({ seed }) => seed === (this.seed ?? trials[0]!.seed));
  }

  private draw(map: FlatMap, trials: readonly Trial[]) {
    const ground = groundFiguresOf(this.match, trials);
    const holders = new Map(ground.cities.map((city) => [city.tile, usualHolder(city, ground.games)]));
    const cityLook = ({ tile }: City) => {
      const seat = holders.get(tile);
      return seat === undefined ? undefined : { tint: this.coloursOf(seat) };
    };
    if (this.layer === 'fights')
      return { ground, overlays: [fightsOverlay(map, ground)], table: fightsTable(ground, placeNamer(map)) };
    const colours = this.match.players.map((_, seat) => this.coloursOf(seat).background);
    const table = citiesTable(ground, placeNamer(map));
    return { ground, cityLook, overlays: holdersOverlays(map, ground, colours), table };
  }

  override willUpdate(): void {
    const [trials, loaded] = [this.#trials, this.#map.value];
    if (!loaded || loaded.seed !== trials[0]?.seed) return;
    const key = `${this.layer} ${trials.length}`;
    if (this.#drawn?.key !== key || this.#drawn.map !== loaded.flat)
      this.#drawn = { key, map: loaded.flat, ...this.draw(loaded.flat, trials) };
  }

  #renderLegend({ fights, games }: GroundFigures) {
    const swatch = (background: string) => html`<span class="swatch" style=${styleMap({ background })}></span>`;
    if (this.layer === 'fights') {
      return html`<span class="scale">${heatColours.map(swatch)}</span>
        <span class="muted">${this.t(text.most, { fights: asNumber((fights[0]?.fights ?? 0) / games) })}</span>`;
    }
    const seat = (_: unknown, at: number) =>
      html`${swatch(this.coloursOf(at).background)}<bdi>${this.nameOf(at)}</bdi>`;
    return html`${this.match.players.map(seat)}
    ${games > 1 ? html`<span class="muted">${this.t(text.stripes)}</span>` : nothing}`;
  }

  #renderPointed({ fights, cities, games }: GroundFigures) {
    const { tile } = this;
    if (tile < 0) return nothing;
    const count = fights.find((place) => place.tile === tile)?.fights ?? 0;
    const holders = (cities.find((city) => city.tile === tile)?.held ?? []).flatMap((held, seat) =>
      held > 0 ? this.t(text.holder, { seat: seat + 1, share: asPercent(held / games) }) : [],
    );
    return html`${this.t(text.fightsAt, { place: this.#map.value!.nameOf(tile), fights: asNumber(count / games) })}
    ${holders.length > 0 ? this.t(text.heldBy, { holders }) : nothing}`;
  }

  #renderSeeds() {
    const chosen = this.#trials[0]?.seed;
    return html`<div slot="note" class="row wrap">
      <label class="row">
        ${this.t(text.seed)}
        <select @change=${(event: Event) => (this.seed = (event.target as HTMLSelectElement).value)}>
          ${this.run.sides[0]!.trials.map(({ seed }) => html`<option .selected=${live(seed === chosen)}>${seed}</option>`)}
        </select>
      </label>
      <p class="muted">${this.t(text.oneGame)}</p>
    </div>`;
  }

  override render() {
    const [drawn, loaded] = [this.#drawn, this.#map.value];
    if (!drawn || !loaded) return nothing;
    const choice = (layer: typeof this.layer) =>
      html`<button class="quiet" aria-pressed=${layer === this.layer} @click=${() => (this.layer = layer)}>
        ${this.t(text[layer])}
      </button>`;
    const onPointer = ({ detail }: HTMLElementEventMap['elc-map-pointer']) =>
      (this.tile = detail.phase === 'leave' ? -1 : detail.tile);
    return html`<elc-figure-card .table=${drawn.table}>
      <div slot="tools" class="row" role="group" aria-label=${this.t(text.layer)}>${layers.map(choice)}</div>
      <div>
        <div class="board">
          <elc-map-view
            .map=${loaded.shown}
            .terrainSet=${this.match.setup.terrainSet}
            .artScope=${loaded.artScope}
            .overlays=${drawn.overlays}
            .cityLook=${drawn.cityLook}
            .dragPans=${true}
            .showMinimap=${false}
            @elc-map-pointer=${onPointer}
          ></elc-map-view>
        </div>
        <div class="legend row wrap">
          ${this.#renderLegend(drawn.ground)}<span class="grow"></span>
          <span role="status">${this.#renderPointed(drawn.ground)}</span>
        </div>
      </div>
      ${this.#isOneMap ? nothing : this.#renderSeeds()}
    </elc-figure-card>`;
  }
}
