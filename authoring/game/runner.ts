import type { GameEvent } from '#engine/game/events.ts';
import { rejection, type Rejection } from '#engine/game/seat/check-order.ts';
import { logEntryFor, submit } from '#engine/game/seat/submit.ts';
import { RULES_VERSION } from '#engine/game/setup.ts';
import { restoreGame, snapshotOf } from '#engine/game/snapshot.ts';
import { startGame } from '#engine/game/start.ts';
import type { Game, GameResult, Order } from '#engine/game/state.ts';
import { resolveTurn } from '#engine/game/turn.ts';
import type { GamePlan, SavedGame } from '#pipeline/game/saved-game.ts';
import type { AiTurn } from '#pipeline/plugins/ai/session.ts';
import { sandbox } from '#pipeline/plugins/limits.ts';
import type { Issuer } from '#schemas/orders.ts';
import { isError, type Problem } from '#schemas/problem.ts';
import { AiSeat, freshAiState, type AiServices } from './ai-seat.ts';

/** What one AI did in a turn. */
export interface AiReport extends Pick<AiTurn, 'fuel' | 'log' | 'profile'> {
  readonly seat: number;
  readonly issuer: Issuer;
  readonly orders: number;
  readonly rejected: number;
  /** Its orders for this turn were dropped, and the seat's standing orders played (AI-240). */
  readonly fault?: Problem;
  /** The stock AI plays the seat from now on. */
  readonly substituted: boolean;
}

export interface TurnReport {
  /** The turn that was resolved. */
  readonly turn: number;
  /** All that happened. Show a player only `eventsFor` of it. */
  readonly events: readonly GameEvent[];
  readonly ais: readonly AiReport[];
}

/** There is a runner exactly when no problem is an error. */
export interface Launch {
  readonly runner?: GameRunner;
  readonly problems: readonly Problem[];
}

/**
 * Plays a game with human, AI and passive seats, in Node or in a browser's worker. Read the game through the engine's
 * `seatView`, previews and `victoryBoard`, and change it only here. Call `stop` when done, to end the AIs' workers.
 */
export class GameRunner {
  private readonly ais = new Map<number, AiSeat>();
  private ending: Promise<TurnReport> | undefined;

  private constructor(
    readonly game: Game,
    private readonly origin: GamePlan & Partial<SavedGame>,
    services: AiServices,
  ) {
    origin.players.forEach((player, seat) => {
      if (player.kind !== 'ai') return;
      this.ais.set(seat, new AiSeat(seat, player, origin.aiStates?.[seat] ?? freshAiState(game, seat), services));
    });
  }

  static async start(plan: GamePlan, services: AiServices): Promise<Launch> {
    const { game, problems } = startGame(plan.setup);
    return game ? new GameRunner(game, plan, services).launch(problems) : { problems };
  }

  /** Goes on from a save's snapshot. Only its AI plugins are needed from outside it. */
  static resume(save: SavedGame, services: AiServices): Promise<Launch> {
    const game = restoreGame(save.setup, save.snapshot);
    for (const entry of save.log) game.log.push({ ...entry, orders: [...entry.orders] });
    return new GameRunner(game, save, services).launch([]);
  }

  private async launch(found: readonly Problem[]): Promise<Launch> {
    const loads = this.playing().map(async ([seat, ai]) =>
      (await ai.load(this.game)).map((problem) => ({ ...problem, pointer: `/players/${seat}${problem.pointer}` })),
    );
    const problems = [...found, ...(await Promise.all(loads)).flat()];
    if (!problems.some(isError)) return { runner: this, problems };
    this.stop();
    return { problems };
  }

  private playing(): [seat: number, ai: AiSeat][] {
    return this.game.result ? [] : [...this.ais].filter(([seat]) => this.game.seats[seat]!.alive);
  }

  /** Takes an order for a human's seat. The game keeps a copy, as its log will hold it. */
  submit(seat: number, order: Order): Rejection | undefined {
    const isOpen = !this.ending && this.origin.players[seat]?.kind === 'human';
    return isOpen ? submit(this.game, seat, JSON.parse(JSON.stringify(order)) as Order) : rejection('closed');
  }

  /**
   * Lets every AI give its orders, then resolves the turn. If it is cancelled, the game stays in the same Orders. A
   * call made while another is in hand joins that one.
   */
  endTurn(signal?: AbortSignal): Promise<TurnReport> {
    return (this.ending ??= this.playTurn(signal).finally(() => (this.ending = undefined)));
  }

  private async playTurn(signal?: AbortSignal): Promise<TurnReport> {
    const { game } = this;
    const { turn } = game;
    signal?.throwIfAborted();
    const playing = this.playing();
    const answers = await Promise.all(playing.map(([, ai]) => ai.think(game, signal)));
    const ais = playing.map(([seat, ai], at) => this.commit(seat, ai, answers[at]!));
    const events = resolveTurn(game);
    const { result } = game;
    if (!result) return { turn, events, ais };
    const lastWords = new Map(
      await Promise.all([...this.ais].map(async ([seat, ai]) => [seat, await ai.finish(game, result)] as const)),
    );
    return { turn, events, ais: ais.map((ai) => ({ ...ai, log: [...ai.log, ...lastWords.get(ai.seat)!] })) };
  }

  /** The game checks each order again: a worker has no authority. */
  private commit(seat: number, ai: AiSeat, answer: AiTurn): AiReport {
    const { fuel, log, profile } = answer;
    const issuer = 'fault' in answer ? 'fallback' : ai.isSubstituted ? 'substitute' : 'ai';
    ai.settle(answer);
    const report = { seat, issuer, fuel, log, profile, substituted: ai.isSubstituted } as const;
    if ('fault' in answer) {
      logEntryFor(this.game, seat, issuer);
      return { ...report, orders: 0, rejected: 0, fault: answer.fault };
    }
    for (const order of answer.orders) submit(this.game, seat, order, issuer);
    return { ...report, orders: answer.orders.length, rejected: answer.rejected };
  }

  /** Ends turn after turn until the game is over. */
  async playOut(onTurn?: (report: TurnReport) => void, signal?: AbortSignal): Promise<GameResult> {
    while (!this.game.result) {
      const report = await this.endTurn(signal);
      onTurn?.(report);
    }
    return this.game.result;
  }

  /** Each AI is found again, and goes on from its saved memory, at the next turn (MOD-670). */
  reloadAis(): void {
    for (const ai of this.ais.values()) ai.restart();
  }

  /** A copy of the game as it stands, for `writeSave`, `resume` or `replayOf`. */
  save(): SavedGame {
    const { game, ais } = this;
    const { players, pins, hasLooseContent, extras, rulesVersion = RULES_VERSION } = this.origin;
    return {
      ...{ setup: game.setup, pins, hasLooseContent, extras, rulesVersion, sandbox },
      players: players.map((player, seat) => ais.get(seat)?.player ?? player),
      snapshot: snapshotOf(game),
      log: game.log.map((entry) => (entry.turn < game.turn ? entry : { ...entry, orders: [...entry.orders] })),
      aiStates: players.map((_, seat) => ais.get(seat)?.state ?? null),
    };
  }

  stop(): void {
    for (const ai of this.ais.values()) ai.stop();
  }
}
