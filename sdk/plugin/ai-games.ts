/** The games on which the SDK tries an AI. It carries the stock content and plugins, so it needs nothing installed. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { playMatch, type Match, type PackedPlugin } from '#authoring/game/match.ts';
import { layerParameters } from '#engine/presets/parameters.ts';
import { sha256Hex } from '#pipeline/digest.ts';
import type { Player, SavedGame } from '#pipeline/game/saved-game.ts';
import { startWorker } from '#pipeline/node/worker.ts';
import { AiHost } from '#pipeline/plugins/ai/ai-host.ts';
import type { CompileOptions } from '#pipeline/plugins/compile.ts';
import { stockGenerator } from '#pipeline/plugins/worldgen/generators.ts';
import type { MapRequest } from '#pipeline/plugins/worldgen/request.ts';
import { stockAi, type AiName } from '#schemas/ai-players.ts';
import type { Command } from '#schemas/command-library.ts';
import type { UnitSet } from '#schemas/unit-set.ts';
import stockCommand from '../../content/elc.base/command/field_manual.json' with { type: 'json' };
import stockUnits from '../../content/elc.base/units/standard/unitset.json' with { type: 'json' };
import { sdkVersion } from './entry-names.ts';

export const workerAiHost = (how?: CompileOptions) => new AiHost(() => startWorker('ai'), how);

async function stockPlugin(sdkFolder: string, file: string, name: AiName): Promise<PackedPlugin> {
  const bytes = await readFile(join(sdkFolder, 'stock', file));
  return { ...name, bytes, hash: await sha256Hex(bytes) };
}

/** The stock AI at every seat, on a map of the stock generator. The request's options are not the generator's. */
export async function stockMatch(sdkFolder: string, request: MapRequest): Promise<Match> {
  const { width, height, topology, seatCount, terrainSet, terrainSetRef } = request;
  const generator = await stockPlugin(sdkFolder, 'generator.wasm', stockGenerator);
  const set = Object.entries(request.parameters).map(([name, value]) => [`generation.${name}`, value] as const);
  const players = Array.from({ length: seatCount }, (): Player => ({ kind: 'ai', ai: stockAi }));
  return {
    setup: {
      ...{ unitSet: stockUnits as unknown as UnitSet, terrainSet },
      parameters: layerParameters({ player: Object.fromEntries(set) }).values,
      seats: players.map(() => ({ command: stockCommand as unknown as Command })),
    },
    map: {
      ...{ width, height, topology, terrainSetRef, options: {} },
      generator: { ...generator, version: sdkVersion, simHash: generator.hash },
    },
    ...{ players, pins: [], hasLooseContent: true, ais: [await stockPlugin(sdkFolder, 'ai.wasm', stockAi)] },
  };
}

/** A game of the stock AI against itself. It is the same for as long as the SDK's version is. */
export async function stockGame(sdkFolder: string, request: MapRequest): Promise<SavedGame> {
  return (await playMatch(await stockMatch(sdkFolder, request), request.seed)).runner.save();
}
