import assert from 'node:assert/strict';
import { after, describe, mock, test } from 'node:test';
import fc from 'fast-check';
import { checkFeasible } from '#engine/map/feasibility.ts';
import { nextU32, openStream } from '#engine/random/stream.ts';
import { worldgenWorld } from '#schemas/wit/generated/worldgen.ts';
import { hostInThread, mapRequest, pluginFile, templateGenerator } from '#tests/support/generators.ts';
import { faulting, refused } from '#tests/support/hostile-plugins.ts';
import { holds } from '#tests/support/property.ts';
import { stockTerrain } from '#tests/support/stock.ts';
import { generatorWat, words } from '#tests/support/wat.ts';
import { createFormatter } from '../messages/formatter.ts';
import { startWorker } from '../node/worker.ts';
import { checkPlugin } from './check-plugin.ts';
import { optionsField, readOptions } from './options.ts';
import { Supervisor } from './supervisor.ts';
import { GeneratorHost } from './worldgen/generator-host.ts';

const format = createFormatter();
const said = (problems) => problems.map(({ message }) => format(message)).join('\n');
const template = await templateGenerator();
const tiny = mapRequest({ width: 32, height: 24 });

let spawned = 0;
const host = new GeneratorHost(() => (spawned++, startWorker('plugin')));
after(() => host.stop());

describe('a generator that', () => {
  for (const [name, [bytes, diagnostic]] of Object.entries(refused)) {
    test(`${name} is refused at install, and again before it runs`, async () => {
      assert.match(said(checkPlugin(bytes, worldgenWorld)), diagnostic);
      const { problems, attempts } = await host.generate(pluginFile(bytes), tiny);
      assert.match(said(problems), diagnostic);
      assert.equal(attempts, 0);
    });
  }
  for (const [name, [bytes, diagnostic]] of Object.entries(faulting)) {
    test(`${name} is stopped`, async () => {
      assert.deepEqual(checkPlugin(bytes, worldgenWorld), []);
      const { map, problems, attempts, log } = await host.generate(pluginFile(bytes), tiny);
      assert.match(said(problems), diagnostic);
      assert.ok(!map && log.length <= 200 && (attempts <= 1 || name === 'returns an invalid map'));
    });
  }
});

test('the worker that stopped them all still makes a map, the same one each time', async () => {
  const request = mapRequest({ seed: '18446744073709551615' });
  const made = await host.generate(template, request);
  assert.equal(said(made.problems), '');
  assert.equal(spawned, 1);
  assert.deepEqual(await hostInThread().generate(template, request), made);
  assert.deepEqual(made.options, { roughness: 50 });
  for (const change of [{ seed: '2' }, { options: { roughness: 0 } }]) {
    assert.notDeepEqual((await host.generate(template, { ...request, ...change })).map!.layers, made.map!.layers);
  }
});

test('a retry goes on in the stream, in a fresh instance', async () => {
  // Gives up with its first draw and a counter as the reason, so the log shows both.
  const bytes = generatorWat({
    imports: `(import "empire:host/log@1.0.0" "write" (func $log (param i32 i32 i32)))
      (import "empire:host/random@1.0.0" "draw" (func $draw (param i32 i32)))`,
    more: '(global $calls (mut i32) (i32.const 48))',
    generate: `(call $draw (i32.const 1) (i32.const 256))
      (global.set $calls (i32.add (global.get $calls) (i32.const 1)))
      (i32.store (i32.const 128) (i32.or (i32.const 0x40404000) (global.get $calls)))
      (i32.store8 (i32.const 129) (i32.or (i32.const 64) (i32.and (i32.load (i32.load (i32.const 256))) (i32.const 31))))
      (call $log (i32.const 2) (i32.const 128) (i32.const 2))`,
    outcome: words(1, 128, 2),
  });
  const stream = openStream('1', 'mapgen');
  const last = Array.from({ length: 64 }, () => nextU32(stream)).at(-1)!;
  const { log, attempts } = await host.generate(pluginFile(bytes), tiny);
  assert.deepEqual([attempts, log], [64, [{ level: 'warning', text: `1${String.fromCharCode(64 | (last & 31))}` }]]);
});

test('a request that cannot be met is refused before the plugin is read', async () => {
  const unread = { hash: 'unread', read: () => assert.fail() };
  const refusal = async (change) => said((await host.generate(unread, mapRequest(change))).problems);
  assert.match(await refusal({ width: 16, height: 16, topology: 'torus' }), /room for at most 1 start/);
  assert.match(
    await refusal({ width: 24, height: 24, parameters: { minCitySpacing: 10 } }),
    /need 10 cities.*at most 9/,
  );
  assert.match(await refusal({ parameters: { terrainMix: 4 } }), /mixes 0 to 3/);
  assert.match(await refusal({ parameters: { landRatio: 510 } }), /one of 200, 300/);
  assert.match(await refusal({ seed: '18446744073709551616' }), /The seed must be/);
  assert.match(await refusal({ width: 4096 }), /from 16 to 2048/);
  assert.match(
    await refusal({ terrainSet: { ...stockTerrain, mixes: [] } }),
    /No map can be made from this terrain set/,
  );
  // Five starts fit on this torus only on a slant, which no grid of them shows.
  const slanted = mapRequest({ width: 30, height: 30, topology: 'torus', seatCount: 5 });
  assert.deepEqual(checkFeasible(slanted, stockTerrain), []);
});

test('options are checked against the plugin’s schema, never clamped', async () => {
  const refusal = async (options) => said((await host.generate(template, mapRequest({ options }))).problems);
  assert.match(await refusal({ roughness: 101 }), /Roughness is 101, but must be from 0 to 100/);
  assert.match(await refusal({ roughnes: 1 }), /no field "roughnes"/);
});

test('an options schema becomes field descriptions, or says why it cannot', () => {
  const read = (properties, defaults = {}) =>
    readOptions(JSON.stringify({ type: 'object', properties }), JSON.stringify(defaults));
  const only = { type: 'array', title: '{Only}', items: { type: 'string', format: 'terrain-id' } };
  const options = read({ only, constructor: { type: 'string', enum: ['a', 'b'] } }, { only: [], constructor: 'b' });
  const { members }: any = optionsField(options, stockTerrain.terrains);
  assert.equal(format(members.only.label), '{Only}');
  assert.equal(format(members.only.item.vocabulary.terms.woods.label), 'Woods');
  assert.equal(members.constructor.default, 'b');
  const refusal = (...args: [unknown, object?]) => {
    try {
      return read(...args) && '';
    } catch (thrown) {
      return said(thrown.problems);
    }
  };
  assert.match(refusal({ a: { type: 'string', pattern: '(a+)+$' } }), /“pattern” is not supported/);
  assert.match(refusal({ a: { type: 'integer', minimum: 5, maximum: 1 } }), /“maximum”/);
  assert.match(refusal({ a: { type: 'integer', maximum: 1 } }, { a: 2 }), /do not fit its own schema/);
  assert.match(refusal({ a: { type: 'boolean' } }), /“a”\) is missing/);
  assert.match(refusal({ 'a/b': { type: 'boolean' } }), /cannot name an option/);
  const nested = (depth) => (depth === 0 ? { type: 'boolean' } : { type: 'array', items: nested(depth - 1) });
  assert.match(refusal({ a: nested(20) }), /nested 4 deep/);
});

test('a module is read and compiled once for each hash and memory limit', async () => {
  const file = { hash: 'counted', read: mock.fn(template.read) };
  await Promise.all([host.load(file), host.generate(file, mapRequest())]);
  assert.equal(file.read.mock.callCount(), 1);
  const starved = await host.generate(file, mapRequest({ width: 512, height: 512 }), { memoryMiB: 1 });
  assert.match(said(starved.problems), /ran out of memory. It may use at most 1 MiB/);
  assert.equal(file.read.mock.callCount(), 2);
});

test('the profile accounts for the fuel by function, and does not change it', async () => {
  const plain = await host.generate(template, mapRequest());
  const { fuel, profile, attempts } = await host.generate(template, mapRequest(), { profile: true });
  assert.deepEqual([fuel, attempts], [plain.fuel, 1]);
  const own = profile.reduce((sum, [, spent]) => sum + spent, 0);
  assert.ok(own <= fuel && own > 0.99 * fuel && profile.some(([name]) => name.endsWith('land/noise')));
});

test('a cancelled generation rejects, its worker is ended, and the next one works', async () => {
  const controller = new AbortController();
  const before = spawned;
  const endless = pluginFile(faulting['loops forever'][0]);
  const onAttempt = () => void setImmediate(() => controller.abort());
  const running = host.generate(endless, mapRequest({ width: 2048, height: 2048 }), {
    signal: controller.signal,
    onAttempt,
  });
  await assert.rejects(running, { name: 'AbortError' });
  assert.ok((await host.generate(template, mapRequest())).map);
  assert.equal(spawned, before + 1);
});

test('the watchdog ends a worker that does not answer, and a dead worker is a fault too', async () => {
  const stop = mock.fn();
  let die;
  const supervisor = new Supervisor<any>(() => ({
    api: {} as any,
    stop,
    failed: new Promise((_, reject) => (die = reject)),
  }));
  const never = () => new Promise(() => undefined);
  await assert.rejects(supervisor.run(never, { seconds: 0 }), { kind: 'watchdog' });
  await assert.rejects(
    supervisor.run(() => (die(new Error('out of memory')), never()), { seconds: 600 }),
    { kind: 'worker' },
  );
  assert.equal(stop.mock.callCount(), 2);
  assert.equal(await supervisor.run(async () => 'well', { seconds: 600 }), 'well');
});

test('a damaged module gets problems or runs, and never throws', async () => {
  const bytes = await template.read();
  const inThread = hostInThread();
  const damage = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(damage, async (changes) => {
    const damaged = bytes.slice();
    for (const [at, value] of changes) damaged[at] = value;
    const loaded = await inThread.load(pluginFile(damaged));
    assert.ok(Array.isArray(loaded) ? said(loaded) : loaded.options);
  });
  await holds(property, 60);
});
