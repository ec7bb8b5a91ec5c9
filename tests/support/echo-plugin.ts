/** A world that passes every WIT form to a guest, which passes it to the host and returns what comes back. */
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { openStream } from '#engine/random/stream.ts';
import { canonicalJson } from '#pipeline/json/canonical.ts';
import { compilePlugin } from '#pipeline/plugins/compile.ts';
import { PluginInstance } from '#pipeline/plugins/instance.ts';
import { optionsField, readOptions } from '#pipeline/plugins/options.ts';
import { integerBytes, isInteger, type WitType } from '#schemas/wit/model.ts';
import { readWit } from '../../scripts/bindings/generate.ts';
import { holds } from './property.ts';

export const echoFolder = 'tests/fixtures/echo-plugin';
export const echoWit = readWit(`${echoFolder}/echo.wit`);
export const echoWorld: any = echoWit.packages.at(-1)!.world;

const plain = (members) => fc.record(members, { noNullPrototype: true });
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

function arbitrary(type: WitType): fc.Arbitrary<any> {
  if (isInteger(type)) {
    const span = 1n << BigInt(8 * integerBytes[type]);
    const min = type.startsWith('s') ? -span / 2n : 0n;
    return fc.bigInt({ min, max: min + span - 1n }).map((value) => (integerBytes[type] === 8 ? value : Number(value)));
  }
  if (type === 'bool') return fc.boolean();
  if (type === 'string') return fc.string({ unit: 'binary' });
  switch (type.kind) {
    case 'record':
      return plain(mapValues(type.fields, arbitrary));
    case 'enum':
      return fc.constantFrom(...type.names);
    case 'flags':
      return fc.subarray([...type.names]).map((names) => Object.fromEntries(names.map((name) => [name, true])));
    case 'option':
      return fc.option(arbitrary(type.item));
    case 'variant':
      return fc.oneof(
        ...Object.entries(type.cases).map(([tag, payload]) =>
          plain({ tag: fc.constant(tag), ...(payload && { value: arbitrary(payload) }) }),
        ),
      );
    case 'list': {
      const { item } = type;
      const items = fc.array(arbitrary(item), { maxLength: 4 });
      if (!isInteger(item)) return items;
      const name = `${integerBytes[item] === 8 ? 'Big' : ''}${item.startsWith('u') ? 'Uint' : 'Int'}${item.slice(1)}Array`;
      return items.map((values) => globalThis[name].from(values));
    }
  }
}

/** Checks a build of the echo plugin, and gives its functions. */
export async function checkEcho(bytes: Uint8Array) {
  const plugin = await compilePlugin(bytes, echoWorld, { memoryMiB: 4 });
  assert.ok(!Array.isArray(plugin), JSON.stringify(plugin));
  const { functions } = echoWorld.imports.mirror;
  let seen: unknown[] = [];
  const mirror = mapValues(
    functions,
    () =>
      (...args) =>
        (seen = args)[0],
  );
  const instance = new PluginInstance<any>(plugin, echoWorld, openStream(0n, 'echo'), { mirror });
  instance.refuel(1e12);
  const { probe } = instance.exports;

  for (const [name, { params, result }] of Object.entries<any>(functions)) {
    const property = fc.property(fc.tuple(...Object.values<WitType>(params).map(arbitrary)), (args) => {
      assert.deepEqual(probe[name](...args), result && args[0]);
      assert.deepEqual(seen, args);
    });
    holds(property, 60);
  }

  // 40 MB cross a memory of 4 MiB, so what crosses is freed.
  const words = 'x'.repeat(100_000);
  for (let count = 0; count < 200; count++) probe.joined({ tag: 'named', value: words });

  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constant('\b\t\n\f\r\u0001"\\/:,'));
  const chosen = plain({
    count: fc.integer(),
    wet: fc.boolean(),
    motto: text,
    style: fc.constant('bold'),
    only: fc.array(text),
  });
  const readsOptions = fc.property(chosen, (values: any) => {
    const { count, wet, motto, style, only } = values;
    assert.deepEqual(probe.readOptions(canonicalJson(values)).slice(2), [`${count}`, `${wet}`, motto, style, ...only]);
  });
  holds(readsOptions, 40);
  const [schema, defaults] = probe.readOptions('{}');
  const options = readOptions(schema, defaults);
  assert.deepEqual(options.defaults, { count: -3, wet: true, motto: 'a\\b', style: 'plain', only: [] });
  assert.deepEqual(
    Object.values(optionsField(options).members).map(({ kind }) => kind),
    ['integer', 'boolean', 'text', 'choice', 'list'],
  );
  return probe;
}
