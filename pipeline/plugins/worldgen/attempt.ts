/** The generator's half of the plugin worker. It holds the request, the terrain set and a copy of the stream. */
import { checkGenerated } from '#engine/map/check-generated.ts';
import type { StartReport } from '#engine/map/fairness.ts';
import type { FlatMap } from '#engine/map/game-map.ts';
import { openStream, type Stream } from '#engine/random/stream.ts';
import { messages, say } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';
import { worldgenWorld, type Outcome } from '#schemas/wit/generated/worldgen.ts';
import { problemsIn } from '../../problem-error.ts';
import { compilePlugin, type CompiledPlugin, type CompileOptions } from '../compile.ts';
import { PluginFault } from '../fault.ts';
import { PluginInstance } from '../instance.ts';
import { tamed, type LogLine } from '../log.ts';
import { optionsFuel, readOptions, type PluginOptions } from '../options.ts';
import { fromPlugin, generationFuel, toPlugin, type MapRequest } from './request.ts';

const text = messages('plugin.attempt', {
  /** {reason} is the generator's own text. */
  refused: 'The generator cannot make this map: {reason}',
  /** {reason} is the generator's own text. */
  gaveUp: 'The generator gave up: {reason}',
});

export interface LoadedGenerator {
  readonly plugin: CompiledPlugin;
  readonly options: PluginOptions;
}

export interface Attempt {
  /** There when it passed every check. */
  readonly map?: FlatMap;
  /** What each seat's start has on that map. */
  readonly starts?: readonly StartReport[];
  readonly problems: readonly Problem[];
  /** Whether another attempt could do better. A fault or a refusal ends the generation (MOD-620). */
  readonly mayRetry: boolean;
  /** The generator's own remarks on its map. */
  readonly notes: readonly string[];
  readonly fuel: number;
  readonly log: readonly LogLine[];
  readonly profile: readonly (readonly [name: string, fuel: number])[];
  /** Where the next attempt draws from. */
  readonly stream: Stream;
}

const problemsOf = (thrown: unknown) => (thrown instanceof PluginFault ? [thrown.problem] : [...problemsIn(thrown)]);

export async function loadGenerator(bytes: Uint8Array, how: CompileOptions): Promise<LoadedGenerator | Problem[]> {
  const plugin = await compilePlugin(bytes, worldgenWorld, how);
  if (Array.isArray(plugin)) return plugin;
  const instance = new PluginInstance(plugin, worldgenWorld, openStream(0n, 'options'), {});
  instance.refuel(optionsFuel);
  try {
    const { generator } = instance.exports;
    return { plugin, options: readOptions(generator.optionsSchema(), generator.defaultOptions()) };
  } catch (thrown) {
    return problemsOf(thrown);
  }
}

function judge(
  request: MapRequest,
  outcome: Outcome,
): Pick<Attempt, 'map' | 'starts' | 'problems' | 'mayRetry' | 'notes'> {
  if (outcome.tag !== 'done') {
    const mayRetry = outcome.tag === 'retry';
    const message = say(mayRetry ? text.gaveUp : text.refused, { reason: tamed(outcome.value) });
    return { problems: [error('MOD-640', '', message)], mayRetry, notes: [] };
  }
  const map = fromPlugin(request, outcome.value);
  const { problems, starts } = checkGenerated(map, request.terrainSet, request.parameters, request.seatCount);
  const notes = outcome.value.diagnostics.slice(0, 20).map(tamed);
  return { ...(problems.length === 0 && { map, starts }), problems, mayRetry: problems.length > 0, notes };
}

/** One call of `generate` in a fresh instance, and the check of its result. */
export function attemptMap(plugin: CompiledPlugin, request: MapRequest, attempt: number, from: Stream): Attempt {
  const stream: Stream = [...from];
  const instance = new PluginInstance(plugin, worldgenWorld, stream, {});
  instance.refuel(generationFuel(request));
  const spent = () => ({ fuel: instance.fuelUsed, log: instance.log.lines, profile: instance.profile(), stream });
  try {
    return { ...judge(request, instance.exports.generator.generate(toPlugin(request, attempt))), ...spent() };
  } catch (thrown) {
    return { problems: problemsOf(thrown), mayRetry: false, notes: [], ...spent() };
  }
}
