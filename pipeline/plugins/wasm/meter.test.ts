import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import fc from 'fast-check';
import { holds } from '#tests/support/property.ts';
import { randomModule } from '#tests/support/random-module.ts';
import { observe, startMetered } from '#tests/support/run-metered.ts';
import { assemble } from '#tests/support/wat.ts';
import { limits, prices, sandbox } from '../limits.ts';

const plenty = 1e12;

function fuelOf(body: string, argument = 0): number {
  const { exports, used } = startMetered(
    assemble(`(module (memory 1) (func (export "run") (param i32) ${body}))`),
    plenty,
  );
  exports.run(argument);
  return used();
}

test('a metered module does exactly what the original does, and stops when its fuel is short', () => {
  const results = new Set();
  const property = fc.property(fc.nat(), (seed) => {
    const bytes = randomModule(seed);
    const expected = observe(new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports);
    const metered = startMetered(bytes, plenty);
    assert.deepEqual(observe(metered.exports), expected);
    results.add(expected.result);
    if (expected.result === 'trap') return;
    assert.equal(metered.stack(), limits.stackSlots);
    const needed = metered.used();
    const exact = startMetered(bytes, needed, true);
    assert.deepEqual([observe(exact.exports), exact.used()], [expected, needed]);
    const short = startMetered(bytes, needed - 1);
    observe(short.exports);
    assert.ok(short.used() >= needed);
  });
  holds(property, 120);
  assert.ok(results.has('trap') && results.size > 40, 'the modules are varied');
});

test('paying for short blocks early never charges less than paying for each block as it runs', () => {
  const { shortBlock } = prices;
  function fuelWith(limit: number, bytes: Uint8Array) {
    Object.assign(prices, { shortBlock: limit });
    const { exports, used } = startMetered(bytes, plenty);
    Object.assign(prices, { shortBlock });
    return observe(exports).result === 'trap' ? 0 : used();
  }
  const modules = fc.nat().map(randomModule);
  holds(
    fc.property(modules, (bytes) => fuelWith(shortBlock, bytes) >= fuelWith(-1, bytes)),
    60,
  );
  assert.equal(
    fuelOf('(loop (block) (br_if 0 (local.tee 0 (i32.sub (local.get 0) (i32.const 1)))))', 1000),
    1 + 5 * 1000,
  );
});

test('fuel follows the published prices', () => {
  assert.equal(fuelOf(''), 1);
  assert.equal(fuelOf('(drop (i32.add (local.get 0) (i32.const 1)))'), 1 + 4);
  const countdown = '(loop (br_if 0 (local.tee 0 (i32.sub (local.get 0) (i32.const 1)))))';
  assert.equal(fuelOf(countdown, 1000), 1 + 5 * 1000);
  const fill = '(memory.fill (i32.const 0) (i32.const 0) (local.get 0))';
  assert.equal(fuelOf(fill, 16_000) - fuelOf(fill, 0), 16_000 / prices.bytesPerUnit);
  const grow = '(drop (memory.grow (local.get 0)))';
  assert.equal(fuelOf(grow, 3) - fuelOf(grow, 0), 3 * prices.page);
  assert.equal(fuelOf(`(local ${'i64 '.repeat(799)})`), 1 + 800 / prices.localsPerUnit);
});

test('no instruction runs unpaid, and a long branch that is not taken costs nothing', () => {
  const work = (count: number) => '(drop (i32.const 0)) '.repeat(count);
  const branch = `(if (local.get 0) (then ${work(100)}))`;
  assert.deepEqual([fuelOf(branch, 0), fuelOf(branch, 1)], [3, 203]);
  for (const count of [1, 8, 9, 100]) {
    const skipped = `(block (br_if 0 (local.get 0)) ${work(count)}) ${work(count)} `.repeat(20);
    assert.ok(fuelOf(skipped, 1) >= 20 * (2 + 2 * count));
    assert.equal(fuelOf(skipped, 0), 1 + 20 * (2 + 4 * count));
  }
});

test('a bulk operation is paid for before it runs', () => {
  const source =
    '(module (memory (export "memory") 1) (func (export "run") (memory.fill (i32.const 0) (i32.const 1) (i32.const 65536))))';
  const { exports } = startMetered(assemble(source), 100);
  assert.throws(() => exports.run(), WebAssembly.RuntimeError);
  assert.equal(new Uint8Array(exports.memory.buffer)[0], 0);
});

test('what decides where a plugin stops does not change without a new version', () => {
  const fuels = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
    const { exports, used } = startMetered(randomModule(seed), plenty);
    observe(exports);
    return used();
  });
  const digest = createHash('sha256').update(JSON.stringify([fuels, prices, limits, sandbox.proposals]));
  assert.deepEqual([sandbox.version, digest.digest('hex').slice(0, 16)], [1, 'ae1865cef22327f3']);
});
