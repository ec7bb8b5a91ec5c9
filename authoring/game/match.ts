/** Whole games with nobody at a seat, for `elc simulate` and the Balance Lab. Call it in a worker that can be ended. */
import type { GameSetup } from '#engine/game/setup.ts';
import { snapshotOf } from '#engine/game/snapshot.ts';
import type { Game, GameResult } from '#engine/game/state.ts';
import type { FlatMap } from '#engine/map/game-map.ts';
import type { Grid } from '#engine/map/grid.ts';
import { generationOf } from '#engine/presets/parameters.ts';
import { stateHash, type GamePlan } from '#pipeline/game/saved-game.ts';
import { AiHost } from '#pipeline/plugins/ai/ai-host.ts';
import { aiWorkerApi } from '#pipeline/plugins/ai/worker-api.ts';
import type { PluginFile } from '#pipeline/plugins/module-cache.ts';
import type { NamedPlugin } from '#pipeline/plugins/named-plugins.ts';
import { inThisThread } from '#pipeline/plugins/supervisor.ts';
import { pluginWorkerApi } from '#pipeline/plugins/worker-api.ts';
import { GeneratorHost } from '#pipeline/plugins/worldgen/generator-host.ts';
import { provenanceOf } from '#pipeline/plugins/worldgen/generators.ts';
import { ProblemError } from '#pipeline/problem-error.ts';
import type { AiName } from '#schemas/ai-players.ts';
import type { JsonObject } from '#schemas/json.ts';
import type { Provenance } from '#schemas/map.ts';
import { isError, type Problem } from '#schemas/problem.ts';
import type { AiServices } from './ai-seat.ts';
import { GameRunner, type TurnReport } from './runner.ts';

/** A plugin with its bytes, so that it can be posted to a worker. */
export interface PackedPlugin extends AiName {
  readonly hash: string;
  readonly bytes: Uint8Array;
}

export async function packPlugin({ package: id, key, file }: NamedPlugin): Promise<PackedPlugin> {
  return { package: id, key, hash: file.hash, bytes: await file.read() };
}

/** A map for each seed. The seats and the generation parameters are those of the match. */
export interface MapRecipe extends Grid {
  readonly generator: PackedPlugin & Provenance['generator'];
  readonly options: JsonObject;
  /** `<package id>:<item key>`. */
  readonly terrainSetRef: string;
}

/** All of a game but its seed. It is plain data. */
export interface Match extends Omit<GamePlan, 'setup'> {
  readonly setup: Omit<GameSetup, 'seed' | 'map'>;
  readonly map: FlatMap | MapRecipe;
  /** Every AI that a player names, and the stock AI, which may have to take a seat. */
  readonly ais: readonly PackedPlugin[];
}

export interface GameSummary extends Omit<GameResult, 'turn'> {
  readonly seed: string;
  readonly turns: number;
  readonly stateHash: string;
  /** What setup warned of, and each fault of an AI. */
  readonly problems: readonly Problem[];
}

/** The seed of each game of a series, counted from 0. */
export const seedOfGame = (first: string, game: number): string =>
  String(BigInt.asUintN(64, BigInt(first) + BigInt(game)));

const generators = new GeneratorHost(() => inThisThread(pluginWorkerApi));
const aiHost = new AiHost(() => inThisThread(aiWorkerApi()));

const fileOf = ({ hash, bytes }: PackedPlugin): PluginFile => ({ hash, read: () => Promise.resolve(bytes) });

export const servicesOf = (ais: Match['ais'], host = aiHost): AiServices => ({
  host,
  findAi(name) {
    const found = ais.find((ai) => ai.package === name.package && ai.key === name.key);
    return found && fileOf(found);
  },
});

/** The game that a match gives for one seed. Throws `ProblemError` if its map cannot be made. */
export async function planOf({ map, setup, ais, ...plan }: Match, seed: string, host = generators): Promise<GamePlan> {
  if (!('generator' in map)) return { ...plan, setup: { ...setup, seed, map } };
  const { generator, ...recipe } = map;
  const settings = { ...recipe, seed, seatCount: setup.seats.length, parameters: generationOf(setup.parameters) };
  const made = await host.generate(fileOf(generator), { ...settings, terrainSet: setup.terrainSet });
  if (!made.map) throw new ProblemError(made.problems);
  const generated = { ...made.map, provenance: provenanceOf(generator, settings, made.options) };
  return { ...plan, setup: { ...setup, seed, map: generated } };
}

/** Plays one game to its end. Throws `ProblemError` if it cannot be set up. */
export async function playMatch(
  match: Match,
  seed: string,
  onTurn?: (report: TurnReport, game: Game) => void,
  host?: AiHost,
): Promise<{ summary: GameSummary; runner: GameRunner }> {
  const { runner, problems: atSetup } = await GameRunner.start(await planOf(match, seed), servicesOf(match.ais, host));
  if (!runner) throw new ProblemError(atSetup.filter(isError));
  const problems = [...atSetup];
  const { winner, track, turn } = await runner.playOut((report) => {
    for (const { seat, fault } of report.ais) if (fault) problems.push({ ...fault, pointer: `/players/${seat}` });
    onTurn?.(report, runner.game);
  });
  const hash = await stateHash(snapshotOf(runner.game));
  return { summary: { seed, turns: turn, winner, track, stateHash: hash, problems }, runner };
}
