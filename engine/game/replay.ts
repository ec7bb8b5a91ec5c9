import type { GameEvent } from './events.ts';
import { logEntryFor, submit } from './seat/submit.ts';
import { restoreGame, snapshotOf, type Snapshot } from './snapshot.ts';
import type { Game, LogEntry } from './state.ts';
import { resolveTurn } from './turn.ts';

const KEYFRAME_TURNS = 10;

/** Plays a log again, to any turn in either direction. It runs no plugin: the log holds their orders. */
export class Replay {
  /** During the Orders of `game.turn`, with that turn's logged orders given. `seek` may replace it. */
  game: Game;
  /** The first logged order that the rules refused. A log that this engine wrote has none. */
  refused: { readonly turn: number; readonly seat: number } | undefined;
  private readonly entries = new Map<number, LogEntry[]>();
  private readonly keyframes = new Map<number, Snapshot>();

  /** `start` is a game that has just been started, and `lastTurn` is the `turn` of the game that wrote the log. */
  constructor(
    start: Game,
    log: readonly LogEntry[],
    readonly lastTurn: number,
  ) {
    this.game = start;
    for (const entry of log) {
      const entries = this.entries.get(entry.turn) ?? [];
      entries.push(entry);
      this.entries.set(entry.turn, entries);
    }
    this.openTurn();
  }

  private openTurn(): void {
    const { game } = this;
    for (const { turn, seat, issuer, orders } of this.entries.get(game.turn) ?? []) {
      logEntryFor(game, seat, issuer);
      for (const order of orders) if (submit(game, seat, order, issuer)) this.refused ??= { turn, seat };
    }
    if (game.turn % KEYFRAME_TURNS === 1 && !this.keyframes.has(game.turn))
      this.keyframes.set(game.turn, snapshotOf(game));
  }

  get isAtEnd(): boolean {
    return this.game.turn >= this.lastTurn || this.game.result !== null;
  }

  /** Resolves one turn, and gives its events. */
  step(): readonly GameEvent[] {
    if (this.isAtEnd) return [];
    const events = resolveTurn(this.game);
    this.openTurn();
    return events;
  }

  seek(turn: number): Game {
    const keyframe = Math.max(1, ...[...this.keyframes.keys()].filter((each) => each <= turn));
    if (turn < this.game.turn || keyframe > this.game.turn) {
      this.game = restoreGame(this.game.setup, this.keyframes.get(keyframe)!);
    }
    while (this.game.turn < turn && !this.isAtEnd) this.step();
    return this.game;
  }
}
