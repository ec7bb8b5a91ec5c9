import assert from 'node:assert/strict';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { landRatios, tierSizes } from '#schemas/generation.ts';
import { topologies } from '#schemas/map.ts';
import { generatorIn, hostInThread, mapRequest } from './generators.ts';

const format = createFormatter();
const host = hostInThread();
const files = new Map();

export const stockSeats = { standard: [2, 3, 4, 5, 6, 7, 8], tournament: [2, 4] };

/** Runs a stock generator through the real host. `said` has its problems as text. */
export async function generateStock(key: string, wish: object) {
  if (!files.has(key)) files.set(key, await generatorIn('content/elc.worldgen', key));
  const result = await host.generate(files.get(key), mapRequest(wish));
  return { ...result, said: result.problems.map(({ message }) => format(message)).join(' ') };
}

/** Every size tier, seat count, land ratio and topology that a generator is for (MOD-680). */
export function gateCases(key: string) {
  return Object.entries(tierSizes).flatMap(([tier, { width, height, maxSeats }]) =>
    stockSeats[key]
      .filter((seatCount) => seatCount <= maxSeats)
      .flatMap((seatCount) =>
        Object.values(landRatios).flatMap((landRatio) =>
          topologies.names.map((topology) => ({ tier, width, height, seatCount, topology, landRatio })),
        ),
      ),
  );
}

/** Every case gives a map that the host accepts, and 95% do so at the first attempt. Seeds and mixes go by position. */
export async function passGate(key: string, cases: ReturnType<typeof gateCases>) {
  let firstTime = 0;
  for (const [index, { landRatio, ...rest }] of cases.entries()) {
    const wish = { ...rest, seed: String(index), parameters: { landRatio, terrainMix: index % 4 } };
    const { map, attempts, said } = await generateStock(key, wish);
    assert.ok(map, `${JSON.stringify(wish)}: ${said}`);
    if (attempts === 1) firstTime++;
  }
  assert.ok(firstTime >= 0.95 * cases.length, `${firstTime} of ${cases.length} passed at the first attempt`);
  return `${firstTime} of ${cases.length} maps passed at the first attempt`;
}
