import { eventsFor, type GameEvent } from '#engine/game/events.ts';
import type { Replay } from '#engine/game/replay.ts';
import { rejection, type Rejection } from '#engine/game/seat/check-order.ts';
import { buildOptions, type BuildOption } from '#engine/game/seat/previews.ts';
import { seatView, type SeatView } from '#engine/game/seat/view.ts';
import type { GameSetup } from '#engine/game/setup.ts';
import type { Game, Order } from '#engine/game/state.ts';
import { layersOf, type ChunkedMap, type FlatMap } from '#engine/map/game-map.ts';
import { packLayer } from '#engine/map/layer.ts';
import type { FullTerms } from '#engine/presets/parameters.ts';
import { replayOf } from '#pipeline/game/replays.ts';
import type { GamePlan, SavedGame } from '#pipeline/game/saved-game.ts';
import type { AiHost } from '#pipeline/plugins/ai/ai-host.ts';
import { ProblemError } from '#pipeline/problem-error.ts';
import { isError, type Problem } from '#schemas/problem.ts';
import type { AiServices } from '../game/ai-seat.ts';
import { servicesOf, type PackedPlugin } from '../game/match.ts';
import { GameRunner, type AiReport } from '../game/runner.ts';
import { aimAt, routeOf, type Aim, type Intent } from './aim.ts';
import { pictureOf, type Picture, type Vantage } from './picture.ts';

/** How many turns the dispatch goes back. */
const REMEMBERED_TURNS = 20;

/** What never changes in a game. */
export interface Outline extends Omit<GamePlan, 'setup'>, Pick<GameSetup, 'seed' | 'unitSet' | 'terrainSet'> {
  readonly geography: Omit<FlatMap, 'layers'>;
  readonly terms: FullTerms;
  /** What setup warned of. */
  readonly problems: readonly Problem[];
  /** Set on a replay. */
  readonly lastTurn?: number;
}

export interface TurnNews {
  readonly turn: number;
  readonly events: readonly GameEvent[];
  readonly ais: readonly Pick<AiReport, 'seat' | 'fault' | 'substituted' | 'log'>[];
}

export interface Sight extends Picture {
  /** Absent when they are those of the last sight. */
  readonly layers?: ChunkedMap['layers'];
  /** The latest turn first. Only that one has its moves. */
  readonly news: readonly TurnNews[];
}

/** A game or a replay, as a screen uses it. All that goes in and out is plain data, so it can live in a worker. */
export class GameTable {
  readonly #news = new Map<number, TurnNews>();
  #shown: FlatMap['layers'] | undefined;
  #thinking: AbortController | undefined;

  private constructor(
    private readonly source: GameRunner | Replay,
    private readonly origin: GamePlan | SavedGame,
    private readonly ais: PackedPlugin[] = [],
    private readonly problems: readonly Problem[] = [],
  ) {}

  /** Starts a plan, or goes on from a save. Throws `ProblemError`. */
  static async play(origin: GamePlan | SavedGame, given: readonly PackedPlugin[], host?: AiHost): Promise<GameTable> {
    const ais = [...given];
    const services: AiServices = servicesOf(ais, host);
    const launch = 'snapshot' in origin ? GameRunner.resume(origin, services) : GameRunner.start(origin, services);
    const { runner, problems } = await launch;
    if (!runner) throw new ProblemError(problems.filter(isError));
    return new GameTable(runner, origin, ais, problems);
  }

  static replay(save: SavedGame): GameTable {
    return new GameTable(replayOf(save), save);
  }

  get #game(): Game {
    return this.source.game;
  }

  get #runner(): GameRunner | undefined {
    return this.source instanceof GameRunner ? this.source : undefined;
  }

  outline(): Outline {
    const { players, pins, hasLooseContent, extras } = this.origin;
    const { seed, unitSet, terrainSet, map } = this.#game.setup;
    const { width, height, topology, palette, regions, cities } = map;
    return {
      ...{ players, pins, hasLooseContent, extras, seed, unitSet, terrainSet },
      geography: { width, height, topology, palette, regions, cities },
      terms: this.#game.terms,
      problems: this.problems,
      lastTurn: this.source instanceof GameRunner ? undefined : this.source.lastTurn,
    };
  }

  look(vantage: Vantage): Sight {
    const game = this.#game;
    const map = vantage.lifted ? game.map : game.seats[vantage.seat]!.map;
    const isNew = map.layers !== this.#shown;
    this.#shown = map.layers;
    const news = [...this.#news.values()].filter(({ turn }) => turn < game.turn).sort((a, b) => b.turn - a.turn);
    return {
      ...pictureOf(game, vantage),
      layers: isNew ? layersOf((name) => packLayer(map, map.layers[name])) : undefined,
      news: news.map(({ turn, events, ais }) => {
        const kept = turn === game.turn - 1 ? events : events.filter(({ kind }) => kind !== 'move');
        if (vantage.lifted) return { turn, events: kept, ais };
        // What an AI writes to its log may tell of what only its seat can see.
        return { turn, events: eventsFor(kept, vantage.seat), ais: ais.map((ai) => ({ ...ai, log: [] })) };
      }),
    };
  }

  /** Gives each order in turn. The first refusal is reported, and holds up no other order. */
  submit(seat: number, orders: readonly Order[]): { own: SeatView; rejection?: Rejection } {
    const runner = this.#runner;
    const refusals = orders.map((order) => (runner ? runner.submit(seat, order) : rejection('closed')));
    return { own: seatView(this.#game, seat), rejection: refusals.find(Boolean) };
  }

  aim(id: number, tile: number, intent: Intent, isAdded: boolean): Aim | undefined {
    const unit = this.#game.units.get(id);
    return unit && aimAt(this.#game, unit, tile, intent, isAdded);
  }

  route(id: number): Aim['route'] {
    const unit = this.#game.units.get(id);
    return unit ? routeOf(this.#game, unit) : [];
  }

  buildOptions(seat: number, tile: number): BuildOption[] {
    return buildOptions(this.#game, seat, tile);
  }

  /** Resolves one turn, and tells whether it did: `cancel` leaves the game in the same Orders. */
  async advance(): Promise<boolean> {
    const { source } = this;
    if (this.#game.result) return false;
    if (!(source instanceof GameRunner)) {
      if (source.isAtEnd) return false;
      this.#remember({ turn: source.game.turn, events: source.step(), ais: [] });
      return true;
    }
    const { signal } = (this.#thinking = new AbortController());
    try {
      const { ais, ...report } = await source.endTurn(signal);
      this.#remember({
        ...report,
        ais: ais.map(({ seat, fault, substituted, log }) => ({ seat, fault, substituted, log })),
      });
      return true;
    } catch (thrown) {
      if (signal.aborted) return false;
      throw thrown;
    }
  }

  cancel(): void {
    this.#thinking?.abort();
  }

  /** Takes a replay to the Orders of a turn. */
  async seek(turn: number): Promise<void> {
    if (this.source instanceof GameRunner) return;
    this.source.seek(Math.max(1, turn - 1));
    if (turn > 1) await this.advance();
  }

  /** Each of these AIs takes the place of the one with its name, from the next turn (MOD-670). */
  replaceAis(ais: readonly PackedPlugin[]): void {
    const isChanged = ais.some(({ hash }) => !this.ais.some((held) => held.hash === hash));
    if (!isChanged) return;
    const kept = this.ais.filter((held) => !ais.some((ai) => ai.package === held.package && ai.key === held.key));
    this.ais.splice(0, Infinity, ...ais, ...kept);
    this.#runner?.reloadAis();
  }

  save(): SavedGame {
    return this.#runner?.save() ?? (this.origin as SavedGame);
  }

  close(): void {
    this.cancel();
    this.#runner?.stop();
  }

  #remember(news: TurnNews): void {
    this.#news.set(news.turn, news);
    for (const turn of this.#news.keys()) if (Math.abs(news.turn - turn) >= REMEMBERED_TURNS) this.#news.delete(turn);
  }
}
