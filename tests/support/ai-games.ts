import assert from 'node:assert/strict';
import { GameRunner } from '#authoring/game/runner.ts';
import { generationOf, layerParameters } from '#engine/presets/parameters.ts';
import { AiHost } from '#pipeline/plugins/ai/ai-host.ts';
import { aiWorkerApi } from '#pipeline/plugins/ai/worker-api.ts';
import { inThisThread } from '#pipeline/plugins/supervisor.ts';
import { stockAi } from '#schemas/ai-players.ts';
import { tierSizes } from '#schemas/generation.ts';
import { aiWorld } from '#schemas/wit/generated/ai.ts';
import { compiledPlugin } from '../../scripts/build/plugins.ts';
import { stockCommand } from './games.ts';
import { generateStock } from './generator-gate.ts';
import { pluginFile } from './generators.ts';
import { stockTerrain, stockUnits } from './stock.ts';

export const aiIn = async (folder: string, name: string) => pluginFile(await compiledPlugin(folder, name, aiWorld));

export const players = {
  stock: { kind: 'ai', ai: stockAi },
  raider: { kind: 'ai', ai: stockAi, options: { temperament: 'raider' } },
  steward: { kind: 'ai', ai: stockAi, options: { temperament: 'steward' } },
  template: { kind: 'ai', ai: { package: 'test.template', key: 'template' } },
  passive: { kind: 'passive' },
  human: { kind: 'human' },
} as const;

/** The AIs that `services` finds, by key. A test may add its own. */
export const aiFiles = new Map<string, any>();
const sources = {
  standard: ['content/elc.ai', 'standard'],
  template: ['sdk/plugin/templates/ai-assemblyscript', 'index'],
} as const;

export const services = {
  host: new AiHost(() => inThisThread(aiWorkerApi())),
  async findAi({ key }) {
    if (!aiFiles.has(key) && sources[key]) aiFiles.set(key, await aiIn(sources[key][0], sources[key][1]));
    return aiFiles.get(key);
  },
};

/** A game of the stock content on a generated map. Each of `seats` is a player, or its name in `players`. */
export async function stockPlan({ seats = ['stock', 'stock'], size = 'small', seed = 1, set = {}, ...more }: any = {}) {
  const parameters = layerParameters({ player: set }).values;
  const { width, height } = tierSizes[size];
  const wish = { width, height, seatCount: seats.length, seed: String(seed), parameters: generationOf(parameters) };
  const { map, said } = await generateStock('standard', { ...wish, topology: more.topology ?? 'flat' });
  assert.ok(map, said);
  const content = { unitSet: more.unitSet ?? stockUnits, terrainSet: stockTerrain };
  return {
    setup: { seed: String(seed), map, ...content, parameters, seats: seats.map(() => ({ command: stockCommand })) },
    players: seats.map((seat) => players[seat] ?? seat),
    pins: [],
  };
}

export async function launch(plan, using = services) {
  const { runner, problems } = await GameRunner.start(plan, using);
  assert.ok(runner, JSON.stringify(problems));
  return runner;
}

/** Plays a game to its end. No AI may fault, or have an order refused. */
export async function playOut(wish, onTurn?) {
  const runner = await launch(await stockPlan(wish));
  const result = await runner.playOut((report) => {
    for (const { fault, rejected } of report.ais)
      assert.ok(!fault && !rejected, JSON.stringify([wish, report.turn, fault]));
    onTurn?.(report, runner.game);
  });
  return { ...result, runner };
}

/** The share of some games that the stock AI wins against an opponent, taking each seat in turn. */
export async function winShare(opponent: string, landRatio: number, games: number, firstSeed = 1) {
  let wins = 0;
  for (let seed = firstSeed; seed < firstSeed + games; seed++) {
    const seats = seed % 2 ? ['stock', opponent] : [opponent, 'stock'];
    const { winner } = await playOut({ seats, seed, set: { 'generation.landRatio': landRatio } });
    if (seats[winner] === 'stock') wins++;
  }
  return wins / games;
}
