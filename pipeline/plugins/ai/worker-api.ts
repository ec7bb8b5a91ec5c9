import type { GameResult } from '#engine/game/state.ts';
import { openStream, type Stream } from '#engine/random/stream.ts';
import type { Problem } from '#schemas/problem.ts';
import { aiWorld } from '#schemas/wit/generated/ai.ts';
import { problemsIn } from '../../problem-error.ts';
import { compilePlugin, type CompiledPlugin, type CompileOptions } from '../compile.ts';
import { PluginFault } from '../fault.ts';
import { PluginInstance } from '../instance.ts';
import { optionsFuel, readOptions, type PluginOptions } from '../options.ts';
import type { TurnBriefing } from './briefing.ts';
import { AiSession, type Opening } from './session.ts';

export interface LoadedAi {
  readonly plugin: CompiledPlugin;
  readonly options: PluginOptions;
}

function refuse(): never {
  throw new PluginFault('outOfTurn');
}

const noGame = {
  view: {
    readBoard: refuse,
    readChart: refuse,
    readSight: refuse,
    readVictory: refuse,
    buildOptions: refuse,
    predict: refuse,
  },
  orders: { submit: refuse },
};

async function loadAi(bytes: Uint8Array, how: CompileOptions): Promise<LoadedAi | Problem[]> {
  const plugin = await compilePlugin(bytes, aiWorld, how);
  if (Array.isArray(plugin)) return plugin;
  const instance = new PluginInstance(plugin, aiWorld, openStream(0n, 'options'), noGame);
  instance.refuel(optionsFuel);
  try {
    const { player } = instance.exports;
    return { plugin, options: readOptions(player.optionsSchema(), player.defaultOptions()) };
  } catch (thrown) {
    return thrown instanceof PluginFault ? [thrown.problem] : [...problemsIn(thrown)];
  }
}

/** All that an AI's worker can be asked. It holds one instance at a time, which `opening` replaces. */
export function aiWorkerApi() {
  let session: AiSession | undefined;
  return {
    loadAi,
    playTurn(briefing: TurnBriefing, stream: Stream, opening?: Opening) {
      if (opening) session = new AiSession(opening);
      return session!.play(briefing, stream);
    },
    finish: (result: GameResult) => session?.finish(result) ?? [],
  };
}

export type AiWorkerApi = ReturnType<typeof aiWorkerApi>;
