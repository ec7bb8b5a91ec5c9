import { layerParameters } from '#engine/presets/parameters.ts';
import { stockGenerator } from '#pipeline/plugins/worldgen/generators.ts';
import { stockAi } from '#schemas/ai-players.ts';
import { tierSizes } from '#schemas/generation.ts';
import { aiIn, players } from './ai-games.ts';
import { stockCommand } from './games.ts';
import { generatorIn } from './generators.ts';
import { stockTerrain, stockUnits } from './stock.ts';

export const packed = async (name, file) => ({ ...name, hash: file.hash, bytes: await file.read() });

/** Stock AIs with the stock content, as it is in the source, on a generated map for each seed. */
export async function stockMatch({ size = 'small', seats = 2, set = {}, unitSet = stockUnits }: any = {}) {
  const { width, height } = tierSizes[size];
  const file = await generatorIn('content/elc.worldgen', 'standard');
  const generator = { ...(await packed(stockGenerator, file)), version: '1.0.0', simHash: '0'.repeat(64) };
  const parameters = layerParameters({ player: set }).values;
  return {
    setup: { unitSet, terrainSet: stockTerrain, parameters, seats: Array(seats).fill({ command: stockCommand }) },
    map: { width, height, topology: 'flat', generator, options: {}, terrainSetRef: 'elc.base:world' },
    players: Array(seats).fill(players.stock),
    ais: [await packed(stockAi, await aiIn('content/elc.ai', 'standard'))],
    pins: [],
  } as any;
}
