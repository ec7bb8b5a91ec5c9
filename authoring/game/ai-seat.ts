import type { Game, GameResult } from '#engine/game/state.ts';
import { openStream, streamNames } from '#engine/random/stream.ts';
import type { AiPlayer, AiState } from '#pipeline/game/saved-game.ts';
import { canonicalJson } from '#pipeline/json/canonical.ts';
import type { AiHost } from '#pipeline/plugins/ai/ai-host.ts';
import { gameBriefing, turnBriefing } from '#pipeline/plugins/ai/briefing.ts';
import type { AiTurn, Opening } from '#pipeline/plugins/ai/session.ts';
import type { AiWorkerApi } from '#pipeline/plugins/ai/worker-api.ts';
import type { CompiledPlugin } from '#pipeline/plugins/compile.ts';
import { PluginFault } from '#pipeline/plugins/fault.ts';
import { limits as sandboxLimits } from '#pipeline/plugins/limits.ts';
import type { LogLine } from '#pipeline/plugins/log.ts';
import type { PluginFile } from '#pipeline/plugins/module-cache.ts';
import { resolveOptions } from '#pipeline/plugins/options.ts';
import { watchdogSeconds, type Supervisor } from '#pipeline/plugins/supervisor.ts';
import { aiFuel, FAULTS_ALLOWED, stockAi, type AiName } from '#schemas/ai-players.ts';
import type { JsonObject } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';

const text = messages('game.aiSeat', {
  /** A game needs an AI plugin that cannot be found. {package} is a package's id. */
  missing: 'The AI “{key}” of {package} is not at hand.',
});

export interface AiServices {
  readonly host: AiHost;
  /** The file of an AI, in the version that the game pins. It is also asked for the stock AI, as a substitute. */
  findAi(name: AiName): Promise<PluginFile | undefined> | PluginFile | undefined;
}

export const freshAiState = ({ setup }: Game, seat: number): AiState => ({
  faults: 0,
  stream: openStream(setup.seed, streamNames.ai(seat)),
});

/** One seat's AI, with its worker and the fault handling of AI-240. */
export class AiSeat {
  private readonly supervisor: Supervisor<AiWorkerApi>;
  private ready: { plugin: CompiledPlugin; options: JsonObject } | undefined;
  private isRunning = false;

  constructor(
    private readonly seat: number,
    public player: AiPlayer,
    public state: AiState,
    private readonly services: AiServices,
  ) {
    this.supervisor = services.host.newSupervisor();
  }

  /** The stock AI has taken the seat. */
  get isSubstituted(): boolean {
    return this.state.faults >= FAULTS_ALLOWED;
  }

  /** Finds and compiles the plugin that now plays the seat, or says why it cannot be used. */
  async load(game: Game): Promise<Problem[]> {
    const player: AiPlayer = this.isSubstituted ? { kind: 'ai', ai: stockAi } : this.player;
    const { ai, options: chosen = {}, fuel = 'standard', memoryMiB = sandboxLimits.defaultMemoryMiB } = player;
    const file = await this.services.findAi(ai);
    if (!file) return [error('MOD-160', '', say(text.missing, { ...ai }))];
    const loaded = await this.services.host.load(file, { memoryMiB, lent: this.supervisor });
    if (Array.isArray(loaded)) return loaded;
    const { values: options, problems } = resolveOptions(loaded.options, chosen, game.setup.terrainSet.terrains);
    if (problems.length > 0) return problems;
    this.ready = { plugin: loaded.plugin, options };
    if (!this.isSubstituted) this.player = { ...player, options, fuel, memoryMiB };
    return [];
  }

  /** The next turn starts a new instance from the saved memory, with the plugin as it is then found. */
  restart(): void {
    this.ready = undefined;
    this.isRunning = false;
  }

  private fuelFor({ occupants }: Game): number {
    return aiFuel(this.isSubstituted ? 'standard' : (this.player.fuel ?? 'standard'), occupants.length);
  }

  private async ask(game: Game, signal?: AbortSignal): Promise<AiTurn> {
    const stopped = (fault: Problem) => ({ fault, fuel: 0, log: [], profile: [] });
    const [unusable] = this.ready ? [] : await this.load(game);
    if (unusable) return stopped(unusable);
    const { plugin, options } = this.ready!;
    const { memory, stream } = this.state;
    const fuel = this.fuelFor(game);
    const opening: Opening | undefined = this.isRunning
      ? undefined
      : { ...gameBriefing(game, this.seat), plugin, optionsJson: canonicalJson(options), fuel, memory };
    const briefing = turnBriefing(game, this.seat, !this.isRunning);
    try {
      const limits = { seconds: watchdogSeconds(2 * fuel), signal };
      return await this.supervisor.run<AiTurn>(async (api) => api.playTurn(briefing, stream, opening), limits);
    } catch (thrown) {
      if (thrown instanceof PluginFault) return stopped(thrown.problem);
      throw thrown;
    }
  }

  /** Asks for the seat's orders, and changes nothing until `settle`. It rejects only if it is cancelled or stopped. */
  async think(game: Game, signal?: AbortSignal): Promise<AiTurn> {
    const turn = this.ask(game, signal);
    return turn.finally(() => (this.isRunning = false));
  }

  /** Keeps what a turn left. After a fault the next starts afresh, from the last memory that was saved. */
  settle(turn: AiTurn): void {
    const { faults, stream, memory } = this.state;
    this.isRunning = !('fault' in turn);
    if (!('fault' in turn)) this.state = { faults, stream: turn.stream, memory: turn.memory };
    else if (faults + 1 === FAULTS_ALLOWED) {
      this.state = { faults: FAULTS_ALLOWED, stream };
      this.restart();
    } else this.state = { faults: faults + 1, stream, memory };
  }

  /** Tells the plugin how the game ended, and ends its worker. It gives what the plugin logged. */
  async finish(game: Game, result: GameResult): Promise<readonly LogLine[]> {
    const limits = { seconds: watchdogSeconds(this.fuelFor(game)) };
    try {
      return this.isRunning ? await this.supervisor.run(async (api) => api.finish(result), limits) : [];
    } catch (thrown) {
      if (thrown instanceof PluginFault) return [];
      throw thrown;
    } finally {
      this.stop();
    }
  }

  stop(): void {
    this.isRunning = false;
    this.supervisor.stop();
  }
}
