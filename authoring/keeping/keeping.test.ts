import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { test } from 'node:test';
import Fastify from 'fastify';
import { blobSource, bytesSource } from '#pipeline/archive/byte-source.ts';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { problemsIn } from '#pipeline/problem-error.ts';
import { verbatim } from '#schemas/message.ts';
import { serveMirror } from '#sdk/serve/mirror.ts';
import { folderOf, manifestFor, smallPackage, zipOf } from '#tests/support/archives.ts';
import { memoryLibrary, offerOf } from '#tests/support/library.ts';
import { ProjectDatabase } from '../project/project-database.ts';
import { ProjectShelf } from '../project/project-shelf.ts';
import { changeDocument, withBlob } from '../project/project.ts';
import { restoreBackup, writeBackup } from './backup.ts';
import { keptArchives, keptLibrary } from './kept-packages.ts';
import { KeptProjects } from './kept-projects.ts';
import { Mirror } from './mirror.ts';
import { decodeStructured, encodeStructured } from './structured.ts';

const format = createFormatter();

/** One browser's storage. */
function browser(context, origin?) {
  const name = randomUUID();
  const [shelf, library] = [new ProjectShelf(new ProjectDatabase(name), name), memoryLibrary()];
  context.after(() => shelf.close());
  const stores = {
    projects: new KeptProjects(shelf.database),
    library: keptLibrary(library.store),
    archives: keptArchives(library.store),
  };
  const newMirror = () => new Mirror(stores, `${origin}/mirror/`, `${name} ledger`);
  async function rename(id, title) {
    const { session, autosave } = await shelf.open(id);
    session.apply(verbatim(title), changeDocument('manifest.json', [{ pointer: '/name', value: title }]));
    await autosave.flush();
  }
  async function create(title) {
    const documents = new Map([['manifest.json', manifestFor('t.work')]]);
    const { id } = shelf.create({ documents, blobs: new Map(), unparsed: new Map() }, verbatim('New'));
    await rename(id, title);
    return id;
  }
  const titles = async () => (await shelf.list()).map((summary) => summary.name).sort();
  return { shelf, library, stores, mirror: newMirror(), newMirror, create, rename, titles };
}

async function mirrorServer(context) {
  const [site, data, puts] = [
    Fastify({ forceCloseConnections: true, routerOptions: { maxParamLength: 200 } }),
    folderOf(),
    [],
  ];
  site.addHook('onRequest', async ({ method, url }) => void (method === 'PUT' && puts.push(url)));
  await serveMirror(site, data);
  context.after(() => site.close());
  return { origin: await site.listen({ host: '127.0.0.1', port: 0 }), data, puts };
}

test('whatever a draft can hold survives the trip', () => {
  const value = {
    map: new Map([[1, [undefined, null, NaN]]]),
    bytes: Uint8Array.of(0, 255),
    list: ['map', []],
    ...JSON.parse('{"__proto__":1}'),
  };
  assert.deepEqual(decodeStructured(encodeStructured(value)), value);
});

test('the mirror sends only what is new, and gives an empty browser the history and the files', async (context) => {
  const { origin, puts } = await mirrorServer(context);
  const first = browser(context, origin);
  const id = await first.create('Step');
  const { session } = await first.shelf.open(id);
  const blob = await session.addBlob(Uint8Array.of(1, 2, 3));
  session.apply(verbatim('Art'), (project) => withBlob(project, 'a.png', blob));
  for (let step = 0; step < 110; step++) await first.rename(id, `Step ${step}`);
  await first.library.manager.install([offerOf(zipOf(smallPackage()))]);
  await first.mirror.sync();
  await first.rename(id, 'Last');
  puts.length = 0;
  await first.mirror.sync();
  assert.deepEqual(
    puts.flatMap((url) => /\/(journal-\d|blob)/.exec(url)?.[1] ?? []),
    ['journal-2'],
  );

  const second = browser(context, origin);
  assert.equal(await second.mirror.sync(), 2);
  const restored = (await second.shelf.open(id)).session;
  assert.deepEqual(restored.history.steps, session.history.steps);
  assert.deepEqual([...(await restored.readBlob(blob))], [1, 2, 3]);
  assert.deepEqual(
    (await second.library.store.view()).enabled.map(({ fault }) => fault),
    ['missing'],
  );
});

test('two browsers never overwrite each other, and only a deletion that was seen reaches the mirror', async (context) => {
  const { origin, data } = await mirrorServer(context);
  const [first, second, third] = [0, 1, 2].map(() => browser(context, origin));
  const [shared, purged, lost] = [
    await first.create('Shared'),
    await first.create('Purged'),
    await first.create('Lost'),
  ];
  await first.mirror.sync();
  await second.mirror.sync();
  for (const [each, title] of [
    [first, 'Mine'],
    [second, 'Theirs'],
  ]) {
    await each.rename(shared, title);
    await each.mirror.sync();
  }
  await first.shelf.purge(purged);
  await first.mirror.sync();
  assert.ok(!readdirSync(join(data, 'mirror/projects')).includes(purged));
  await first.shelf.purge(lost);
  await first.newMirror().sync();
  assert.deepEqual(await first.titles(), ['Lost', 'Mine']);
  await third.mirror.sync();
  assert.deepEqual(await third.titles(), ['Lost', 'Mine', 'Theirs']);
});

test('the mirror answers only its own page on this machine', async (context) => {
  const { origin } = await mirrorServer(context);
  const statusOf = (headers, path = '/mirror/') =>
    new Promise((resolve) =>
      request(origin, { path, headers }, (response) => resolve(response.resume().statusCode)).end(),
    );
  const own = { 'x-elc-mirror': '1', origin };
  assert.equal(await statusOf(own), 200);
  const foreign = [
    { origin: 'http://localhost:1' },
    { origin: 'null' },
    { host: 'mods.example', origin: 'http://mods.example' },
    { 'x-elc-mirror': '' },
    { 'sec-fetch-site': 'same-site' },
    { 'x-forwarded-for': '192.0.2.1' },
  ];
  for (const change of foreign) assert.equal(await statusOf({ ...own, ...change }), 403, JSON.stringify(change));
  assert.equal(await statusOf(own, '/mirror/projects/..%2F..%2Fx'), 400);
});

test('a backup adds to what is there, loses nothing of either side, and can be restored twice', async (context) => {
  const [home, away] = [browser(context), browser(context)];
  const id = await home.create('Old');
  await home.library.manager.install([offerOf(zipOf(smallPackage('t.a')))]);
  await away.library.manager.install([offerOf(zipOf(smallPackage('t.b')))]);
  const move = async () =>
    assert.deepEqual(
      (await restoreBackup(away.stores, blobSource((await writeBackup(home.stores)).file))).problems,
      [],
    );
  await move();
  await home.rename(id, 'Newer');
  await move();
  assert.deepEqual(await away.titles(), ['Newer']);
  await Promise.all([home.rename(id, 'Home'), away.rename(id, 'Away')]);
  await move();
  await move();
  assert.deepEqual(await away.titles(), ['Away', 'Home']);
  const { installed, state } = await away.library.store.view();
  assert.deepEqual(
    installed.map(({ manifest, fault }) => `${manifest.id} ${fault}`),
    ['t.b undefined', 't.a undefined'],
  );
  assert.deepEqual([await away.library.inUse(), state.arrangement.profiles.length], ['t.b 1.0.0', 2]);
});

test('a damaged part of a backup costs only its own project, and another file is refused', async (context) => {
  const [home, away] = [browser(context), browser(context)];
  await Promise.all([home.create('One'), home.create('Two')]);
  const bytes = Buffer.from(await (await writeBackup(home.stores)).file.arrayBuffer());
  bytes[bytes.indexOf('/journal-0-') + 100] ^= 1;
  assert.equal((await restoreBackup(away.stores, bytesSource(bytes))).problems.length, 1);
  assert.equal((await away.titles()).length, 1);
  home.library.disk.state = 'garbage';
  const { file, problems } = await writeBackup(home.stores);
  assert.deepEqual(
    [problems[0].file, (await restoreBackup(away.stores, blobSource(file))).counts],
    ['library', { projects: 2 }],
  );
  const [problem] = await restoreBackup(away.stores, bytesSource(zipOf(smallPackage()))).catch(problemsIn);
  assert.match(format(problem.message), /not a backup file/);
});
