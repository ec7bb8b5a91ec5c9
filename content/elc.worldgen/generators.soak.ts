import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gateCases, generateStock, passGate, stockSeats } from '#tests/support/generator-gate.ts';

for (const key of Object.keys(stockSeats)) {
  test(`${key} passes the whole gate`, async (context) => context.diagnostic(await passGate(key, gateCases(key))));

  test(`${key} makes the largest, fullest map within its fuel and memory`, async () => {
    const parameters = { landRatio: 850, cityDensity: 40, minCitySpacing: 2, riverDensity: 100, roadDensity: 100 };
    const { map, said } = await generateStock(key, { width: 2048, height: 2048, seatCount: 4, parameters });
    assert.ok(map, said);
  });
}
