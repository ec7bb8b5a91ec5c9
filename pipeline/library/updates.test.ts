import assert from 'node:assert/strict';
import { test } from 'node:test';
import { manifestFor, smallPackage, zipOf } from '#tests/support/archives.ts';
import { memoryLibrary, offerOf } from '#tests/support/library.ts';
import { createFormatter } from '../messages/formatter.ts';
import { contestsAmong } from './contests.ts';
import { pinOf, readProfile, supplyOf, writeProfile } from './pins.ts';
import { planUpdates } from './updates.ts';

const format = createFormatter();
const release = (id, version, dependencies = {}) => ({
  manifest: manifestFor(id, version, { dependencies }),
  packageHash: `${id}@${version}`,
});
const from = (url, id, more = {}) => offerOf(zipOf(smallPackage(id, '1.0.0', more)), { kind: 'url', url });

test('update all takes what fits together, and says why the rest is held back', async () => {
  const { manager, store } = memoryLibrary();
  await manager.install([from('a', 't.a', { dependencies: { 't.b': '^1' } }), from('b', 't.b'), from('c', 't.c')]);
  const plan = async (...releases) => {
    const { updates, heldBack } = planUpdates(await store.view(), releases);
    return [...updates.map(({ packageHash }) => packageHash).sort(), ...heldBack.map(({ message }) => format(message))];
  };
  assert.deepEqual(
    await plan(release('t.b', '2.0.0'), release('t.b', '1.5.0'), release('t.c', 'x'), release('t.c', '1.1.0')),
    [
      't.b@1.5.0',
      't.c@1.1.0',
      't.a 1.0.0 needs t.b ^1. No choice of versions allows t.a 1.0.0 and t.b 2.0.0 together.',
    ],
  );
  assert.deepEqual(
    await plan(release('t.b', '2.0.0'), release('t.a', '2.0.0', { 't.b': '^2' }), release('t.c', '0.9.0')),
    ['t.a@2.0.0', 't.b@2.0.0'],
  );
});

test('a shared profile pins hashes and priority, leaks no token, and works once its files arrive', async () => {
  const [mine, theirs] = [memoryLibrary(), memoryLibrary()];
  const offers = [from('https://mods.example/a.elcmod', 't.a'), from('https://mods.example/b?token=secret', 't.b')];
  await mine.manager.install(offers);
  await mine.manager.apply({ kind: 'move', id: 't.b', place: 0 });
  const view = await mine.store.view();
  const written = writeProfile(view, view.profile, 'Shared');
  assert.doesNotMatch(written, /secret/);
  const { name, entries } = readProfile(Buffer.from(`\uFEFF${written}`), 'a.elcprofile');
  await theirs.manager.apply({ kind: 'addProfile', name, entries });
  const before = await theirs.store.view();
  assert.deepEqual(
    before.absent.map((pin) => supplyOf(before, pin, false).url),
    [undefined, 'https://mods.example/a.elcmod'],
  );
  await theirs.manager.install(offers, { quietly: true });
  assert.equal(await theirs.inUse(), 't.b 1.0.0, t.a 1.0.0');
  assert.deepEqual((await contestsAmong((await theirs.store.view()).inUse, theirs.store.reader))[0].packages, [
    't.b',
    't.a',
  ]);
});

test('a save is served by any package that plays the same, or by one that is only kept', async () => {
  const { manager, store } = memoryLibrary();
  const { record } = (await manager.install([from('a', 't.a')])).verdicts[0];
  const repainted = { ...pinOf(record), packageHash: 'other art' };
  assert.equal(supplyOf(await store.view(), repainted, true).record, undefined);
  assert.ok(supplyOf(await store.view(), { ...repainted, simHash: record.simHash }, true).record);
  await manager.apply({ kind: 'uninstall', hashes: [record.packageHash] });
  const view = await store.view();
  assert.deepEqual(
    [true, false].map((amongKept) => supplyOf(view, pinOf(record), amongKept).record !== undefined),
    [true, false],
  );
});
