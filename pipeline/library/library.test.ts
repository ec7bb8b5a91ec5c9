import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { smallPackage, zipOf } from '#tests/support/archives.ts';
import { memoryLibrary, offerOf } from '#tests/support/library.ts';
import { createFormatter } from '../messages/formatter.ts';
import { problemsIn } from '../problem-error.ts';
import { archiveFile } from '../store/shelf.ts';
import { Download, Interrupted } from './download.ts';
import { isHashMismatch } from './install.ts';
import { audit, clearStore, forgetHistory, hold, verify } from './upkeep.ts';

const format = createFormatter();
const told = (problems) => problems.map(({ message }) => format(message)).join('\n');
const mod = (name, version = '1.0.0', needs = {}, more = {}) => {
  const dependencies = Object.fromEntries(Object.entries(needs).map(([id, range]) => [`t.${id}`, range]));
  return offerOf(zipOf(smallPackage(`t.${name}`, version, { dependencies, ...more })));
};

test('a package whose dependency is missing is installed, says what it lacks, and is enabled once that arrives', async () => {
  const { manager, inUse, store } = memoryLibrary();
  const { refused } = await manager.install([mod('a', '1.0.0', { b: '^1', c: '^2' })]);
  assert.deepEqual(
    refused[0].missing.map(({ id, range }) => `${id} ${range}`),
    ['t.b ^1', 't.c ^2'],
  );
  assert.equal(await inUse(), '');
  await manager.install([mod('b'), mod('c', '2.0.0')]);
  assert.equal(await inUse(), 't.a 1.0.0, t.c 2.0.0, t.b 1.0.0');
  assert.deepEqual((await store.view()).unneeded(), []);
  await manager.apply({ kind: 'disable', ids: ['t.a'] });
  assert.deepEqual((await store.view()).unneeded(), []);
  await manager.apply({ kind: 'uninstall', hashes: [(await store.view()).versions.get('t.a')[0].packageHash] });
  assert.deepEqual((await store.view()).unneeded(), ['t.b', 't.c']);
});

test('updating B never silently breaks A, which needs B = 1', async () => {
  const { manager, inUse } = memoryLibrary();
  await manager.install([mod('a', '1.0.0', { b: '1.0.0' }), mod('b')]);
  const { refused, verdicts } = await manager.install([mod('b', '2.0.0')]);
  assert.equal(
    format(refused[0].message),
    't.a 1.0.0 needs t.b 1.0.0. No choice of versions allows t.a 1.0.0 and t.b 2.0.0 together.',
  );
  assert.equal(await inUse(), 't.a 1.0.0, t.b 1.0.0');
  const { changes } = await manager.install([mod('a', '2.0.0', { b: '^2' })]);
  assert.deepEqual(
    changes.map(({ id, to }) => `${id} ${to}`),
    ['t.a 2.0.0', 't.b 2.0.0'],
  );
  await manager.apply({ kind: 'uninstall', hashes: [verdicts[0].record.packageHash] });
  assert.equal(await inUse(), 't.a 1.0.0, t.b 1.0.0');
});

test('conflicts and circles are refused', async () => {
  const { manager, inUse } = memoryLibrary();
  await manager.install([mod('a'), mod('x', '1.0.0', { y: '*' })]);
  assert.match(
    told((await manager.install([mod('b', '1.0.0', {}, { conflicts: { 't.a': '*' } })])).refused),
    /t.b 1.0.0 conflicts with t.a/,
  );
  assert.match(told((await manager.install([mod('y', '1.0.0', { x: '^1' })])).verdicts[0].problems), /t.y → t.x → t.y/);
  assert.equal(await inUse(), 't.a 1.0.0');
});

test('the same id and version with other content is a hash mismatch, unless it is to replace', async () => {
  const { manager, store, files } = memoryLibrary();
  const other = offerOf(zipOf(smallPackage('t.a', '1.0.0', {}, 'Autre')));
  const first = (await manager.install([mod('a')])).verdicts[0].record;
  const stored = files.get(archiveFile(first.packageHash));
  assert.ok((await manager.install([mod('a')])).verdicts[0].wasInstalled);
  assert.equal(files.get(archiveFile(first.packageHash)), stored);
  stored[60] ^= 1;
  await manager.install([mod('a')]);
  assert.deepEqual(await verify(store, first.packageHash), []);
  const { problems } = (await manager.install([other])).verdicts[0];
  assert.ok(isHashMismatch(problems) && told(problems).includes(first.packageHash));
  const { record } = (await manager.install([other], { replace: true })).verdicts[0];
  assert.deepEqual(
    (await store.view()).inUse.map(({ packageHash }) => packageHash),
    [record.packageHash],
  );
  const advertised = await manager.install([{ ...mod('b'), expectedHash: first.packageHash }]);
  assert.match(told(advertised.verdicts[0].problems), /has the hash \w{64}, but \w{64} was advertised/);
});

test('undo and redo walk through every kind of operation', async () => {
  const { manager, store, inUse, files } = memoryLibrary();
  const steps = [
    () => manager.install([mod('a'), mod('b')]),
    () => manager.install([mod('a', '1.1.0'), mod('b', '1.1.0')]),
    () => manager.apply({ kind: 'move', id: 't.b', place: 0 }),
    async () =>
      manager.apply({
        kind: 'enable',
        id: 't.a',
        packageHash: (await store.view()).versions.get('t.a')[1].packageHash,
      }),
    () => manager.apply({ kind: 'addProfile', name: 'Other', entries: [] }),
    () => manager.apply({ kind: 'switchProfile', id: 'default' }),
    () => manager.apply({ kind: 'disable', ids: ['t.b'] }),
    async () => manager.apply({ kind: 'uninstall', hashes: (await store.view()).state.arrangement.installed }),
  ];
  const seen = [await inUse()];
  for (const step of steps) seen.push((await step(), await inUse()));
  assert.deepEqual(seen.slice(2, 6), ['t.a 1.1.0, t.b 1.1.0', 't.b 1.1.0, t.a 1.1.0', 't.b 1.1.0, t.a 1.0.0', '']);
  for (const expected of seen.slice(0, -1).reverse())
    assert.equal((await manager.travel('undo'), await inUse()), expected);
  for (const expected of seen.slice(1)) assert.equal((await manager.travel('redo'), await inUse()), expected);
  await forgetHistory(store);
  assert.equal(files.size, 0);
});

for (const fault of ['crash', 'quota']) {
  test(`a ${fault} at each step of install, update and uninstall leaves the old state or the new one`, async () => {
    const operations = [
      ({ manager }) => manager.install([mod('b'), mod('c')]),
      ({ manager }) => manager.install([mod('a', '2.0.0')]),
      ({ manager }) => manager.install([offerOf(zipOf(smallPackage('t.a', '1.0.0', {}, 'Autre')))], { replace: true }),
      async ({ manager, store }) =>
        manager.apply({ kind: 'uninstall', hashes: (await store.view()).state.arrangement.installed }),
    ];
    for (const operate of operations) {
      const states = [];
      for (let step = 0, wasHit = true; wasHit; step++) {
        const library = memoryLibrary({ undoDepth: 0 });
        await library.manager.install([mod('a')]);
        if (step === 0) states.push(await library.snapshot());
        const outcome = library.failAt(step, fault);
        const thrown = await operate(library).then(
          () => undefined,
          (each) => each,
        );
        wasHit = outcome.wasHit;
        if (thrown && fault === 'quota') assert.match(told(problemsIn(thrown)), /no room to store/);
        const restarted = library.restart();
        assert.equal(await audit(restarted.store), false);
        for (const { packageHash } of (await restarted.store.view()).installed)
          assert.deepEqual(await verify(restarted.store, packageHash), []);
        states.push(await restarted.snapshot());
        await restarted.manager.install([mod('z')]);
        assert.equal(restarted.files.size, 2 * (await restarted.store.view()).installed.length);
      }
      assert.deepEqual([...new Set(states)], [states[0], states.at(-1)]);
    }
  });
}

test('a lost or damaged package stays listed with its reason, stops only its dependents, and is mended by its file', async () => {
  const { manager, store, files, inUse } = memoryLibrary();
  const { verdicts } = await manager.install([mod('a', '1.0.0', { b: '*' }), mod('b'), mod('c')]);
  const hash = verdicts[1].record.packageHash;
  files.get(archiveFile(hash))[60] ^= 1;
  assert.match(told(await verify(store, hash)), /t.b 1.0.0 is damaged/);
  assert.deepEqual(
    [...(await store.view()).obstacles.values()].map((each) => format(each)),
    ['It needs t.b *, which is not in use.', 'Its stored file is damaged, and no longer has the recorded hash.'],
  );
  await manager.install([mod('d')]);
  assert.equal(await inUse(), 't.d 1.0.0, t.c 1.0.0');
  await clearStore(store);
  assert.deepEqual([files.size, await inUse(), (await store.view()).installed.length], [0, '', 4]);
  await manager.install([mod('b'), mod('a', '1.0.0', { b: '*' })]);
  assert.equal(await inUse(), 't.a 1.0.0, t.b 1.0.0');
});

test('a malformed record is listed as such, and state of a newer format is never overwritten', async () => {
  const library = memoryLibrary();
  await library.manager.install([mod('a'), mod('b')]);
  library.disk.state.records[0].manifest = { id: 't.a', version: 'one' };
  await library.manager.install([mod('c')]);
  assert.equal(await library.inUse(), 't.c 1.0.0, t.b 1.0.0');
  library.disk.state.format = 2;
  assert.match(told(await library.manager.install([mod('d')]).catch(problemsIn)), /newer/);
  assert.equal(library.files.size, 6);
});

test('what a save holds outlives its uninstall, and a watched folder overrides its installed package', async () => {
  const { manager, store, files, inUse } = memoryLibrary({ undoDepth: 0 });
  const { packageHash } = (await manager.install([mod('a')])).verdicts[0].record;
  for (const version of ['1.1.0', '1.2.0'])
    await manager.develop({ ...mod('a', version), source: { kind: 'developer', name: 'dir' } });
  assert.deepEqual([await inUse(), files.size], ['t.a 1.2.0', 4]);
  await manager.stopDeveloping('t.a');
  await hold(store, 'save 1', [packageHash]);
  await manager.apply({ kind: 'uninstall', hashes: [packageHash] });
  assert.equal(await store.reader.find('t.a'), undefined);
  assert.equal((await store.reader.open(packageHash)).hashes.packageHash, packageHash);
  await hold(store, 'save 1', []);
  assert.equal(files.size, 0);
});

test('a download resumes where it broke off, and starts over if the file has changed or ranges are not served', async (context) => {
  const served = { body: Buffer.alloc(90_000, 'first'), edition: '"1"', most: 40_000, ranges: true };
  const starts = [];
  const server = createServer((request, response) => {
    const start = served.ranges ? Number(/\d+/.exec(request.headers.range ?? '0')[0]) : 0;
    const rest = served.body.subarray(start);
    starts.push(start);
    response.writeHead(request.url === '/a' ? (start ? 206 : 200) : 404, {
      'content-length': rest.length,
      etag: served.edition,
    });
    if (rest.length <= served.most) response.end(rest);
    else response.write(rest.subarray(0, served.most), () => response.socket.end());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  context.after(() => (server.close(), server.closeAllConnections()));
  const url = `http://127.0.0.1:${server.address().port}/a`;
  const bodyOf = async (download) => Buffer.from(await (await download.run()).arrayBuffer());
  assert.ok(served.body.equals(await bodyOf(new Download(url))));
  assert.ok(starts.length >= 3 && starts.every((start, index) => index === 0 || start > 0));

  served.ranges = false;
  const download = new Download(url);
  await assert.rejects(download.run(), Interrupted);
  Object.assign(served, { body: Buffer.alloc(90_000, 'second'), edition: '"2"', most: Infinity, ranges: true });
  assert.ok(served.body.equals(await bodyOf(download)));
  assert.match(told(await new Download(`${url}bsent`).run().catch(problemsIn)), /404/);
  assert.match(told(await new Download('data:,x').run().catch(problemsIn)), /not an address/);
});
