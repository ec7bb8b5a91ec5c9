import type { GameEvent } from './events.ts';
import { logEntryFor, submit } from './seat/submit.ts';
import { restoreGame, snapshotOf, type Snapshot } from './snapshot.ts';
import type { Game, LogEntry } from './state.ts';
import { resolveTurn } from './turn.ts';

const KEYFRAME_TURNS = 10;

/** A log, from which the orders of each turn can be given again. */
export class Script {
  /** The first logged order that the rules refused. A log that this engine wrote has none. */
  refused: { readonly turn: number; readonly seat: number } | undefined;
  private readonly entries = new Map<number, LogEntry[]>();

  constructor(log: readonly LogEntry[]) {
    for (const entry of log) {
      const entries = this.entries.get(entry.turn) ?? [];
      entries.push(entry);
      this.entries.set(entry.turn, entries);
    }
  }

  giveOrders(game: Game): void {
    for (const { turn, seat, issuer, orders } of this.entries.get(game.turn) ?? []) {
      logEntryFor(game, seat, issuer);
      for (const order of orders) if (submit(game, seat, order, issuer)) this.refused ??= { turn, seat };
    }
  }
}

/** Plays a log again, to any turn in either direction. It runs no plugin: the log holds their orders. */
export class Replay extends Script {
  /** During the Orders of `game.turn`, with that turn's logged orders given. `seek` may replace it. */
  game: Game;
  private readonly keyframes = new Map<number, Snapshot>();

  /** `start` is a game that has just been opened, and `lastTurn` is the `turn` of the game that wrote the log. */
  constructor(
    start: Game,
    log: readonly LogEntry[],
    readonly lastTurn: number,
  ) {
    super(log);
    this.game = start;
    this.openTurn();
  }

  private openTurn(): void {
    const { game, keyframes } = this;
    this.giveOrders(game);
    if (game.turn % KEYFRAME_TURNS === 1 && !keyframes.has(game.turn)) keyframes.set(game.turn, snapshotOf(game));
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
