import type { Remote } from 'comlink';
import type { Vantage } from '#authoring/play/picture.ts';
import type { Presentation } from '#authoring/play/presentation.ts';
import type { Beat } from '#authoring/play/stage.ts';
import type { GameTable, Outline, Sight } from '#authoring/play/table.ts';
import type { Notice } from '#components/base/services.ts';
import type { Camera } from '#components/map-view/types.ts';
import type { Order } from '#engine/game/state.ts';
import type { ChunkedMap } from '#engine/map/game-map.ts';
import type { PackageSource } from '#pipeline/check/source.ts';
import type { InterfaceSound } from '#schemas/asset-keys.ts';
import { GameAutosave } from './autosave.ts';
import { Commander } from './commander.ts';
import type { GameContent } from './game-content.ts';
import type { GameHost } from './game-host.ts';
import type { Playtest } from './games.ts';
import { Playback } from './playback.ts';
import { preferences } from './preferences.ts';

export interface Setting {
  readonly id: string;
  readonly host: GameHost;
  readonly table: Remote<GameTable>;
  readonly outline: Outline;
  readonly presentation: Required<Presentation>;
  readonly content: GameContent;
  /** By id, the packages of its items that are at hand. */
  readonly sources: ReadonlyMap<string, PackageSource>;
  readonly playtest?: Playtest;
}

/** What a game asks of the screen that shows it. */
export interface Cues {
  sound(name: InterfaceSound): void;
  notify(notice: Notice): void;
  reveal(tile: number): void;
  /** The next key is for the map. */
  point(): void;
  beat(beat: Beat, signal: AbortSignal): void;
  /** A turn has been resolved and shown, or a player has taken over. */
  turn(): void;
}

/** `handOver` hides the board from everyone while one player gives way to the next. */
export type Phase = 'orders' | 'resolving' | 'playback' | 'handOver';

/** In milliseconds, between the turns of a game that plays by itself. */
const rests = { normal: 350, fast: 100, instant: 30 };

/** One open game or replay: whose turn it is at the screen, and what they see. It outlives the elements that show it. */
export class Sitting {
  readonly id: string;
  readonly host: GameHost;
  readonly table: Remote<GameTable>;
  readonly outline: Outline;
  readonly content: GameContent;
  readonly playtest: Playtest | undefined;
  readonly commander = new Commander(this);
  readonly autosave: GameAutosave;
  sight!: Sight;
  layers!: ChunkedMap['layers'];
  phase: Phase = 'orders';
  /** The seat that a hand-over waits for. */
  nextSeat = 0;
  playback: Playback | undefined;
  /** Turns follow each other unasked. */
  isRunning = false;
  /** The briefing has had its one chance to open by itself. */
  isBriefed = false;
  /** Set while a screen shows the game. */
  cues: Cues | undefined;
  /** By seat. */
  readonly cameras = new Map<number, Camera>();
  readonly #lastSights = new Map<number, Sight>();
  readonly #listeners = new Set<() => void>();
  #wantedTurn: number | undefined;
  #isLooping = false;
  #queue = Promise.resolve();

  constructor(readonly setting: Setting) {
    ({ id: this.id, host: this.host, table: this.table, outline: this.outline } = setting);
    ({ content: this.content, playtest: this.playtest } = setting);
    const isKept = !this.playtest && !this.isReplay;
    this.autosave = new GameAutosave(isKept ? () => this.host.keep(this) : undefined, () => this.changed());
  }

  get isReplay(): boolean {
    return this.outline.lastTurn !== undefined;
  }

  /** The seats that people at this screen still play. */
  get humans(): number[] {
    const seats = this.outline.players.flatMap(({ kind }, seat) => (kind === 'human' && !this.isReplay ? [seat] : []));
    return seats.filter((seat) => (this.sight as Sight | undefined)?.board.seats[seat]!.alive ?? true);
  }

  /** Nobody gives orders. */
  get isWatched(): boolean {
    return this.humans.length === 0 || this.sight.board.result !== null;
  }

  get mayLiftFog(): boolean {
    return this.isWatched || this.playtest !== undefined;
  }

  get canOrder(): boolean {
    return this.phase === 'orders' && !this.isWatched;
  }

  get isAtEnd(): boolean {
    return this.sight.board.result !== null || this.sight.own.turn >= (this.outline.lastTurn ?? Infinity);
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  changed(): void {
    for (const listener of [...this.#listeners]) listener();
  }

  async open(): Promise<void> {
    const [first] = this.humans;
    await this.#look({ seat: first ?? 0, lifted: first === undefined });
    const [seat = first, second] = this.humans;
    if (second !== undefined && !this.isWatched) return this.#handOver(seat!);
    if (seat !== first) await this.#look({ seat: seat!, lifted: false });
    this.commander.beginTurn();
  }

  /** Stops whatever goes on by itself, and finishes saving. */
  async leave(): Promise<void> {
    this.pause();
    this.playback?.skip();
    await this.#queue;
    await this.autosave.flush();
  }

  /** Tells whether every order was taken. */
  async submit(orders: readonly Order[]): Promise<boolean> {
    if (!this.canOrder) return false;
    const { own, rejection } = await this.table.submit(this.sight.own.seat, orders);
    this.sight = { ...this.sight, own };
    this.autosave.request();
    this.cues?.sound(rejection ? 'refuse' : 'order');
    if (rejection) this.cues?.notify({ kind: 'warning', message: rejection.message, rule: 'TM-250' });
    this.changed();
    return !rejection;
  }

  /** Passes to the next player, or after the last resolves the turn. In a watched game it steps one turn on. */
  endTurn(): Promise<void> {
    if (this.phase !== 'orders' || this.isAtEnd) return Promise.resolve();
    const before = this.sight;
    const next = this.humans.find((seat) => seat > before.own.seat);
    this.#enter('resolving');
    return this.#inTurn(async () => {
      this.#lastSights.set(before.own.seat, before);
      if (next !== undefined) return this.#handOver(next);
      const wasShared = this.humans.length > 1;
      if (!(await this.table.advance())) return this.#enter('orders');
      this.autosave.request();
      if (!this.isWatched) void this.autosave.flush();
      if (!wasShared) return this.#show(this.sight.vantage, before);
      const { board } = await this.#peek(before.vantage);
      const first = this.humans.find((seat) => board.seats[seat]!.alive);
      return first === undefined || board.result ? this.#show(before.vantage, before) : this.#handOver(first);
    });
  }

  /** The player that a hand-over waits for has come, and is shown what they missed. */
  takeOver(): Promise<void> {
    if (this.phase !== 'handOver') return Promise.resolve();
    const seat = this.nextSeat;
    return this.#inTurn(async () => {
      if (this.phase === 'handOver') await this.#show({ seat, lifted: false }, this.#lastSights.get(seat));
    });
  }

  /** Lifts or lowers the fog, or watches through the eyes of another seat. */
  watchFrom(change: Partial<Vantage>): Promise<void> {
    this.playback?.skip();
    return this.#inTurn(async () => {
      if (this.mayLiftFog) await this.#look({ ...this.sight.vantage, ...change });
      this.commander.refresh();
    });
  }

  async run(): Promise<void> {
    if (this.isRunning || !this.isWatched) return;
    this.isRunning = true;
    this.changed();
    if (this.#isLooping) return;
    this.#isLooping = true;
    try {
      while (this.isRunning && !this.isAtEnd) {
        await this.endTurn();
        await new Promise((resolve) => setTimeout(resolve, rests[preferences.pace]));
      }
    } finally {
      this.#isLooping = false;
      this.pause();
    }
  }

  pause(): void {
    this.isRunning = false;
    this.changed();
  }

  /** Takes a replay to a turn. Of several calls in a row only the last counts. */
  seek(turn: number): Promise<void> {
    this.#wantedTurn = Math.max(1, Math.min(turn, this.outline.lastTurn ?? 1));
    this.pause();
    this.playback?.skip();
    return this.#inTurn(async () => {
      const wanted = this.#wantedTurn;
      if (wanted === undefined) return;
      await this.table.seek(wanted);
      await this.#look(this.sight.vantage);
      if (wanted === this.#wantedTurn) this.#wantedTurn = undefined;
      this.commander.refresh();
    });
  }

  /** The turn that a replay shows, or is on its way to. */
  get turn(): number {
    return this.#wantedTurn ?? this.sight.own.turn;
  }

  /** Whatever changes the turn or the vantage waits for the last such change. */
  #inTurn(work: () => Promise<void> | void): Promise<void> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => this.#enter(this.phase === 'handOver' ? 'handOver' : 'orders'));
    return done;
  }

  #enter(phase: Phase): void {
    this.phase = phase;
    this.changed();
  }

  #handOver(seat: number): void {
    this.nextSeat = seat;
    this.commander.select(undefined);
    this.#enter('handOver');
  }

  async #peek(vantage: Vantage): Promise<Sight> {
    const sight = await this.table.look(vantage);
    this.layers = sight.layers ?? this.layers;
    return sight;
  }

  async #look(vantage: Vantage): Promise<void> {
    this.sight = await this.#peek(vantage);
  }

  async #show(vantage: Vantage, before: Sight | undefined): Promise<void> {
    const after = await this.#peek(vantage);
    const { pace } = preferences;
    if (before && before.own.turn < after.own.turn && pace !== 'instant' && this.cues) {
      const playback = (this.playback = new Playback(before, after));
      this.sight = before;
      this.#enter('playback');
      await playback.play(pace === 'fast' ? 3 : 1, (beat) => this.cues?.beat(beat, playback.signal));
      this.playback = undefined;
    }
    this.sight = after;
    this.phase = 'orders';
    this.commander.beginTurn();
    this.cues?.turn();
  }
}
