import { checkFeasible } from '#engine/map/feasibility.ts';
import { openStream, parseSeed, streamNames } from '#engine/random/stream.ts';
import { checkTerrainSet } from '#engine/terrain/check.ts';
import type { JsonObject } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { error, isError, type Problem } from '#schemas/problem.ts';
import type { CompileOptions } from '../compile.ts';
import { PluginFault } from '../fault.ts';
import { ModuleCache, type PluginFile } from '../module-cache.ts';
import { optionsFuel, resolveOptions } from '../options.ts';
import { Supervisor, watchdogSeconds, type PluginWorker } from '../supervisor.ts';
import type { PluginWorkerApi } from '../worker-api.ts';
import type { Attempt, LoadedGenerator } from './attempt.ts';
import { generationFuel, maxAttempts, type MapRequest } from './request.ts';

const text = messages('plugin.generate', {
  /** The seed is not a number, or is too large. */
  seed: 'The seed must be a whole number from 0 to 18446744073709551615.',
  /** {reason} is a whole sentence. */
  terrainSet: 'No map can be made from this terrain set yet. {reason}',
  /** It is followed by what was wrong with the last attempt. */
  exhausted:
    'The generator made no playable map in {attempts} attempts. Try a larger map, fewer seats, more land or another generator.',
});

/** The last attempt, with the fuel of them all. There is a `map` exactly when there are no `problems`. */
export interface Generation extends Omit<Attempt, 'stream' | 'mayRetry'> {
  /** 0 when the plugin or the request was refused before any. */
  readonly attempts: number;
  /** Every option, as the generator was given them. */
  readonly options: JsonObject;
}

export interface GenerateOptions extends CompileOptions {
  readonly signal?: AbortSignal;
  /** Called before each attempt, counted from 1. */
  readonly onAttempt?: (attempt: number) => void;
}

function checkRequest(request: MapRequest): Problem[] {
  const [unsound] = checkTerrainSet(request.terrainSet).filter(isError);
  if (unsound) return [error(unsound.rule, '', say(text.terrainSet, { reason: unsound.message }))];
  const badSeed = parseSeed(request.seed) === undefined ? [error('AR-400', '/seed', text.seed)] : [];
  return [...badSeed, ...checkFeasible(request, request.terrainSet)];
}

/** Makes maps with generator plugins, in a worker of its own. Preview, setup, `elc` and the harness all come here. */
export class GeneratorHost {
  private readonly supervisor: Supervisor<PluginWorkerApi>;
  private readonly cache = new ModuleCache<LoadedGenerator | Problem[]>();

  constructor(spawn: () => PluginWorker<PluginWorkerApi>) {
    this.supervisor = new Supervisor(spawn);
  }

  /** Checks, meters and compiles a generator and asks for its options; or says why it cannot be used. */
  async load(file: PluginFile, { memoryMiB, profile }: CompileOptions = {}): Promise<LoadedGenerator | Problem[]> {
    const how = { memoryMiB, profile };
    try {
      return await this.cache.get(file, JSON.stringify(how), (bytes) =>
        this.supervisor.run<LoadedGenerator | Problem[]>((api) => api.loadGenerator(bytes, how), {
          seconds: 4 * watchdogSeconds(optionsFuel),
        }),
      );
    } catch (thrown) {
      if (thrown instanceof PluginFault) return [thrown.problem];
      throw thrown;
    }
  }

  /** Whatever the plugin does, this gives a map or problems. It rejects only when `signal` aborts (MOD-620). */
  async generate(file: PluginFile, wish: MapRequest, how: GenerateOptions = {}): Promise<Generation> {
    const { signal, onAttempt } = how;
    let result: Generation = {
      problems: checkRequest(wish),
      notes: [],
      fuel: 0,
      log: [],
      profile: [],
      attempts: 0,
      options: wish.options,
    };
    if (result.problems.length > 0) return result;
    const loaded = await this.load(file, how);
    signal?.throwIfAborted();
    if (Array.isArray(loaded)) return { ...result, problems: loaded };
    const { values: options, problems } = resolveOptions(loaded.options, wish.options, wish.terrainSet.terrains);
    if (problems.length > 0) return { ...result, problems };

    const request = { ...wish, options };
    const limits = { seconds: watchdogSeconds(generationFuel(request)), signal };
    let position = openStream(request.seed, streamNames.mapGeneration);
    for (let attempts = 1; attempts <= maxAttempts; attempts++) {
      onAttempt?.(attempts);
      try {
        const { stream, mayRetry, ...attempt } = await this.supervisor.run(
          (api) => api.attemptMap(loaded.plugin, request, attempts - 1, position),
          limits,
        );
        result = { ...attempt, fuel: result.fuel + attempt.fuel, attempts, options };
        if (!mayRetry) return result;
        position = stream;
      } catch (thrown) {
        if (thrown instanceof PluginFault) return { ...result, problems: [thrown.problem], attempts };
        throw thrown;
      }
    }
    const exhausted = error('GR-1560', '', say(text.exhausted, { attempts: maxAttempts }));
    return { ...result, problems: [exhausted, ...result.problems.slice(0, 20)] };
  }

  /** Starts the worker now, so that it loads while the caller gets ready. */
  warmUp(): void {
    this.supervisor.start();
  }

  /** Ends the worker. The host can still be used, and keeps what it has compiled. */
  stop(): void {
    this.supervisor.stop();
  }
}
