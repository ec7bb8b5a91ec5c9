import { consume, type ContextType } from '@lit/context';
import { Task, TaskStatus } from '@lit/task';
import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Eye, Play, RotateCcw, Share2, Store } from 'lucide';
import { arrange, type Arrangement, type FindContent } from '#authoring/game/arrange.ts';
import { readWish, stockWish } from '#authoring/game/wish.ts';
import { freshSeed } from '#authoring/generation/recipe.ts';
import { ArtController } from '#components/art/art-controller.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { follow } from '#components/base/follow.ts';
import { notifyContext } from '#components/base/services.ts';
import { commandButton } from '#components/commands/command-controls.ts';
import type { Command } from '#components/commands/command-registry.ts';
import { offerCommands } from '#components/commands/offer-commands.ts';
import '#components/map-view/map-view.ts';
import '#components/problems/problem-list.ts';
import '#components/terms/terms-summary.ts';
import { namer } from '#engine/art/names.ts';
import { chunked, type ChunkedMap, type FlatMap } from '#engine/map/game-map.ts';
import { termsOf } from '#engine/presets/parameters.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import { isCertified } from '#pipeline/game/saved-game.ts';
import { problemsIn } from '#pipeline/problem-error.ts';
import type { GameWish } from '#schemas/game-wish.ts';
import { messages } from '#schemas/message.ts';
import { isError, type Problem } from '#schemas/problem.ts';
import { seatPalettes } from '#schemas/seat-colours.ts';
import { engineContext, type EngineService } from '../engine/engine-service.ts';
import '../generator/generator-preview.ts';
import type { Generated } from '../generator/generator-preview.ts';
import { gamesContext, type Games } from '../play/games.ts';
import { gameLabel } from '../play/words.ts';
import { scenarioLooks } from '../scenario/looks.ts';
import { libraryContext } from '../services.ts';
import { routerContext, type Router } from '../shell/router.ts';
import { contentOf } from './content.ts';
import { boardName, fixedSeatsOf, newGameOf, planOn } from './launching.ts';
import './wish-form.ts';
import { recipeOfWish } from './wish-form.ts';

const text = messages('setup', {
  /** Title of the screen on which a game is set up. */
  title: 'New game',
  /** Main button of that screen. */
  start: 'Start the game',
  /** That button, when no seat is human. */
  watch: 'Watch the game',
  /** Button that goes back to the stock choices. */
  reset: 'Reset',
  /** Button that makes a link to this setup and its content. */
  share: 'Share',
  /** Button that leads to the workshop. */
  more: 'Find more in the workshop',
  /** Marks a seat's start on the map. */
  seat: 'Seat {seat}',
});

const rememberedKey = 'elc.setup';

/** Game setup. The route's `wish` holds every choice as JSON, so a link sets up the same game. */
@customElement('elc-setup-screen')
export class SetupScreen extends ElcElement {
  static override styles = css`
    .page {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      align-items: start;
      gap: 12px;
    }
    .outlook {
      overflow: hidden;
      padding: 0;
    }
    .board {
      block-size: min(46vh, 26rem);
    }
    elc-terms-summary {
      padding: 12px 14px;
    }
    .outlook > .toolbar {
      flex-wrap: wrap;
      padding: 10px 14px;
      border-block-start: 1px solid var(--elc-line);
    }
    .outlook .primary {
      min-block-size: 36px;
      padding-inline: 16px;
    }
    @media (width >= 900px) {
      .page {
        grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
      }
      .page .outlook {
        position: sticky;
        inset-block-start: 12px;
        max-block-size: calc(100vh - 66px);
        overflow-y: auto;
      }
    }
  `;

  @consume({ context: routerContext }) private router!: Router;
  @consume({ context: libraryContext }) library!: PackageLibrary;
  @consume({ context: notifyContext }) notify!: ContextType<typeof notifyContext>;
  @consume({ context: engineContext }) private engine!: EngineService;
  @consume({ context: gamesContext }) private games!: Games;
  /** A host's setup, which cannot be changed, and the way to the exact packages that it pins. */
  @property({ attribute: false }) shared?: { readonly wish: GameWish; readonly find: FindContent };
  @state() private generated?: Generated;
  @state() private isStarting = false;
  readonly #art = new ArtController(this, () => [this.wish.unitSet]);
  readonly #firstSeed = freshSeed();
  readonly #shownMaps = new WeakMap<FlatMap, ChunkedMap>();
  #read?: { written: string; wish: GameWish };

  readonly #arranged = new Task(this, {
    args: () => [this.wish, this.library.view(), this.shared] as const,
    task: ([wish]) =>
      arrange(wish, this.shared?.find ?? contentOf(this.library)).then(
        (arrangement) => ({ wish, arrangement, problems: arrangement.problems }),
        (thrown: unknown) => ({ wish, arrangement: undefined, problems: problemsIn(thrown) }),
      ),
  });

  readonly #examined = new Task(this, {
    args: () => [this.#arranged.value, this.#map] as const,
    task: async ([arranged, map]) => {
      const plan = arranged?.arrangement && map && planOn(arranged.arrangement, map, arranged.wish.seed);
      return plan && { ...arranged, plan, ...(await this.engine.examine(plan.setup)) };
    },
  });

  constructor() {
    super();
    follow(this, () => this.router);
    follow(this, () => this.library);
    offerCommands(this, () => [this.#start, ...this.#changes]);
  }

  /** Without one in the route, the choices of the last game that was started, on a fresh seed. */
  get wish(): GameWish {
    if (this.shared) return this.shared.wish;
    const written = this.router.route.params.wish ?? localStorage.getItem(rememberedKey) ?? '{}';
    if (this.#read?.written !== written)
      this.#read = { written, wish: readWish(written, this.#firstSeed) ?? stockWish(this.#firstSeed) };
    return this.#read.wish;
  }

  get #map(): FlatMap | undefined {
    const map = this.#arranged.value?.arrangement?.match.map;
    return map && ('generator' in map ? this.generated?.generation?.map : map);
  }

  /** The game as it would start, once every check has caught up with the latest choice. */
  get #ready() {
    const examined = this.#examined.status === TaskStatus.COMPLETE ? this.#examined.value : undefined;
    return examined?.wish === this.wish && !examined.problems.some(isError) ? examined : undefined;
  }

  get #problems(): readonly Problem[] {
    return [...(this.#arranged.value?.problems ?? []), ...(this.#examined.value?.problems ?? [])];
  }

  override firstUpdated(): void {
    this.games.warm();
  }

  async #launch(): Promise<void> {
    const ready = this.#ready;
    if (!ready?.arrangement) return;
    const { wish, arrangement, plan } = ready;
    const drawn = (kind: 'game' | 'ai_player', index: number) => {
      const pool = this.#art.value?.rules.names(kind) ?? [];
      return pool.length > 0 ? this.t(namer(pool, kind, wish.seed)(index)) : undefined;
    };
    let namesDrawn = 0;
    const seats = wish.seats.map((seat) => ({
      ...seat,
      name: seat.name ?? (seat.kind === 'ai' && !wish.scenario ? drawn('ai_player', namesDrawn++) : undefined),
    }));
    const title = boardName(arrangement, this.t) ?? drawn('game', 0) ?? this.t(text.title);
    this.isStarting = true;
    const { path, params } = await this.games
      .start(newGameOf({ ...wish, seats }, arrangement, plan, title, this.t))
      .finally(() => (this.isStarting = false));
    if (!this.shared) localStorage.setItem(rememberedKey, JSON.stringify({ ...wish, seed: undefined }));
    this.router.go(path, params);
  }

  get #start(): Command {
    const isWatched = !this.wish.seats.some(({ kind }) => kind === 'human');
    const look = isWatched ? { label: text.watch, icon: Eye } : { label: text.start, icon: Play };
    return {
      id: 'setup.start',
      ...look,
      group: text.title,
      keys: ['$mod+Enter'],
      whileTyping: true,
      disabled: !this.#ready || this.isStarting,
      run: () => this.#launch(),
    };
  }

  get #reset(): Command {
    return {
      id: 'setup.reset',
      label: text.reset,
      group: text.title,
      icon: RotateCcw,
      run: () => this.#choose(stockWish(this.wish.seed)),
    };
  }

  async #share(): Promise<void> {
    const { wish, arrangement } = this.#ready!;
    const { shareGame } = await import('../workshop/lobby/sharing.ts');
    await shareGame(this, wish, arrangement, boardName(arrangement, this.t) ?? this.t(text.title));
  }

  /** What a shared game leaves out. */
  get #changes(): Command[] {
    const group = text.title;
    const more = { id: 'setup.more', label: text.more, group, icon: Store, run: () => this.router.go(['workshop']) };
    const share = { id: 'setup.share', label: text.share, group, icon: Share2, run: () => this.#share() };
    return this.shared ? [] : [more, this.#reset, { ...share, disabled: !this.#ready }];
  }

  #choose(wish: GameWish): void {
    this.router.setParams({ wish: JSON.stringify(wish) });
  }

  #renderBoard(wish: GameWish, arrangement: Arrangement) {
    const { map, setup } = arrangement.match;
    if ('generator' in map) {
      const onGenerated = ({ detail }: CustomEvent<Generated | undefined>) => (this.generated = detail);
      return html`<elc-generator-preview
        class="board"
        .recipe=${recipeOfWish(wish, arrangement)}
        .terrainSet=${setup.terrainSet}
        .terrainName=${wish.terrainSet}
        @elc-generated=${onGenerated}
      ></elc-generator-preview>`;
    }
    if (!this.#shownMaps.has(map)) this.#shownMaps.set(map, chunked(map));
    const fixed = fixedSeatsOf(arrangement, this.t);
    const looks = scenarioLooks({ map: this.#shownMaps.get(map)!, unitSet: setup.unitSet });
    const markers = this.#examined.value?.capitals?.map((tile, seat) => ({
      tile,
      name: 'start',
      tint: fixed?.[seat]?.colours ?? seatPalettes[wish.seats[seat]?.colours ?? seat],
      label: fixed?.[seat]?.name ?? this.t(text.seat, { seat: seat + 1 }),
    }));
    const scope = [wish.scenario ?? wish.map!, wish.terrainSet];
    return html`<elc-map-view
      class="board"
      .map=${this.#shownMaps.get(map)}
      .terrainSet=${setup.terrainSet}
      .artScope=${scope}
      .cityLook=${looks.cityLook}
      .markers=${markers ?? []}
      .showMinimap=${false}
      dragPans
    ></elc-map-view>`;
  }

  #renderLabel({ match }: Arrangement) {
    return gameLabel(this, isCertified(match));
  }

  override render() {
    const { wish, arrangement } = this.#arranged.value ?? {};
    const examined = this.#examined.value;
    const problems = this.#problems;
    const form = html`<elc-wish-form
      .wish=${this.wish}
      .arrangement=${arrangement}
      .find=${contentOf(this.library)}
      .problems=${problems}
      @elc-wish=${({ detail }: CustomEvent<GameWish>) => this.#choose(detail)}
    ></elc-wish-form>`;
    return html`<div class=${this.shared ? '' : 'page'}>
      ${this.shared ? nothing : form}
      <section class="card outlook" aria-label=${this.t(text.title)}>
        ${wish && arrangement ? this.#renderBoard(wish, arrangement) : nothing}
        <div class="toolbar">
          ${arrangement ? this.#renderLabel(arrangement) : nothing}<span class="grow"></span>
          ${this.#changes.map((command) => commandButton(this, command, command.id === 'setup.more' ? 'icon' : 'quiet'))}
          ${commandButton(this, this.#start, 'primary')}
        </div>
        ${problems.length > 0 ? html`<elc-problem-list .problems=${problems} .describePlace=${() => ''}></elc-problem-list>` : nothing}
        ${examined?.facts ? html`<elc-terms-summary .terms=${termsOf(examined.plan.setup.parameters)} .facts=${examined.facts}></elc-terms-summary>` : nothing}
      </section>
    </div>`;
  }
}
