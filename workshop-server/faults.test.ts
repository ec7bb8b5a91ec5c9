import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { after, test } from 'node:test';
import jpeg from 'jpeg-js';
import { sql } from 'kysely';
import { blankPixels } from '#pipeline/assets/image/pixels.ts';
import { encodePng } from '#pipeline/assets/image/png.ts';
import { measureRaster } from '#pipeline/assets/image/raster.ts';
import { format } from '#sdk/cli/output.ts';
import { folderOf, smallPackage } from '#tests/support/archives.ts';
import { startServer } from '#tests/support/server.ts';
import { blobOf, generousRates, join, publishInput, refused, startWorkshop } from '#tests/support/workshop.ts';
import { freshStorage } from '#tests/support/workshop-storage.ts';
import { WorkshopClient } from '#workshop-client/client.ts';
import { openDatabase, write } from './storage/database.ts';
import { DAY } from './storage/ledger.ts';
import { tidy } from './storage/upkeep.ts';

const MiB = 1024 * 1024;
const workshop = await startWorkshop({ screenshotBytes: MiB }, { ELC_CAPS: 'archive=1', ELC_QUOTA: '2' });
after(workshop.stop);
const { guest, shop, url } = workshop;
const [ada, bob] = [await workshop.join('ada'), await workshop.join('bob')];
const version = '1.0.0';

const bytesOf = async (blob: Blob | Response) => Buffer.from(await blob.arrayBuffer());
const padded = (id: string, size: number, number = version) =>
  blobOf({ ...smallPackage(id, number), LICENSE: randomBytes(size) });
const unclaimed = () => shop.db.selectFrom('files').select('key').where('holder', 'is', null).execute();

test('of racing publishes of one version or one new id, exactly one wins', async () => {
  // Only PostgreSQL is meant for several instances.
  const second = shop.config.databaseUrl ? await workshop.another() : workshop;
  const instances = [url, second.url];
  // Every racer is past the early checks, and has stored its file, before any may go on.
  async function race(racers: [typeof ada, Blob][]) {
    let [waiting, start] = [racers.length, undefined];
    const gate = new Promise((resolve) => (start = resolve));
    const stores = [...new Set([shop.store, second.shop.store])].map((store) => ({ store, put: store.put }));
    for (const { store, put } of stores)
      store.put = (...file) => put(...file).then(() => (--waiting === 0 && start(), gate));
    const outcomes = await Promise.allSettled(
      racers.map(([{ secret }, file], index) =>
        new WorkshopClient(instances[index % 2], secret).call('publish', publishInput(file)),
      ),
    );
    for (const { store, put } of stores) store.put = put;
    const winner = outcomes.findIndex(({ status }) => status === 'fulfilled');
    const { id, versions } = outcomes[winner].value;
    assert.equal(versions.length, 1);
    assert.deepEqual(
      await bytesOf(await guest.call('packageFile', { id, ...versions[0].manifest })),
      await bytesOf(racers[winner][1]),
    );
    return outcomes.map((outcome) => outcome.reason?.status ?? 200).sort();
  }
  assert.deepEqual(await race([1, 2, 3, 4].map(() => [ada, padded('race.version', 10)])), [200, 409, 409, 409]);
  assert.deepEqual(
    await race([
      [ada, padded('race.id', 10)],
      [bob, padded('race.id', 10, '2.0.0')],
    ]),
    [200, 403],
  );
  assert.deepEqual(await unclaimed(), []);
});

test('killing the server during publishes loses no acknowledged version, and lists no partial one', async () => {
  const [data, settings] = [folderOf(), { ELC_RATES: generousRates, ...(await freshStorage()) }];
  const start = () => startServer(undefined, ['--no-mirror', '--data', data], settings);
  let server = await start();
  const { secret } = await join(server.url, 'ada');
  const [sent, acknowledged] = [new Map<string, Blob>(), new Array<string>()];
  for (const enough of [2, 7]) {
    const client = new WorkshopClient(server.url, secret);
    let killed;
    async function publishUntilKilled() {
      while (!killed) {
        const number = `1.0.${sent.size}`;
        sent.set(number, padded('ada.steady', 200_000, number));
        const page = await client
          .call('publish', publishInput(sent.get(number)))
          .catch((fault) => assert.ok(killed, fault));
        if (page && acknowledged.push(number) >= enough) killed ??= server.stop('SIGKILL');
      }
    }
    await Promise.all([1, 2, 3, 4].map(publishUntilKilled)).finally(() => killed ?? server.stop());
    server = await start();
  }
  try {
    const client = new WorkshopClient(server.url, secret);
    const listed = (await client.call('item', { id: 'ada.steady' })).versions.map(({ manifest }) => manifest.version);
    assert.deepEqual(
      acknowledged.filter((each) => !listed.includes(each)),
      [],
    );
    assert.ok(listed.length < sent.size);
    for (const [number, file] of sent) {
      if (!listed.includes(number)) await client.call('publish', publishInput(file));
      assert.deepEqual(
        await bytesOf(await client.call('packageFile', { id: 'ada.steady', version: number })),
        await bytesOf(file),
      );
    }
  } finally {
    await server.stop();
  }
});

test('a file that is stored but never listed is not served, and is erased', async (context) => {
  const { put } = shop.store;
  context.mock.method(shop.store, 'put', (...file) => put(...file).then(() => Promise.reject(new Error('disk full'))));
  const removal = context.mock.method(shop.store, 'remove', () => Promise.reject(new Error('disk gone')));
  await refused(ada.release('ada.unlucky'), 503, 'unavailable');
  await refused(guest.call('item', { id: 'ada.unlucky' }), 404);
  const [{ key }] = await unclaimed();
  removal.mock.restore();
  await tidy(shop, Date.now() + 2 * DAY);
  assert.deepEqual(await unclaimed(), []);
  await assert.rejects(shop.store.read(key));
});

test('the server outlives a lock that is held too long, or a loss of its connections', async () => {
  const other = await openDatabase(shop.config);
  if (shop.config.databaseUrl) {
    await sql`select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = current_database() and pid != pg_backend_pid()`.execute(
      other,
    );
  } else {
    await sql`pragma busy_timeout = 1`.execute(shop.db);
    await write(other, async () => {
      await refused(ada.call('editProfile', { displayName: 'Ada', about: '' }), 503);
      await assert.rejects(write(shop.db, async () => undefined));
    });
  }
  await write(other, ({ tx }) => tx.updateTable('accounts').set({ about: 'Meanwhile' }).execute());
  await other.destroy();
  assert.equal((await guest.call('creator', { name: 'ada' })).about, 'Meanwhile');
  await ada.release('ada.afterwards');
});

test('an oversized upload is cut off as it streams', async () => {
  const headers = { authorization: `Bearer ${ada.secret}`, 'content-type': 'multipart/form-data; boundary=edge' };
  const upload = request(`${url}/api/items`, { method: 'POST', headers }).on('error', () => undefined);
  upload.write('--edge\r\nContent-Disposition: form-data; name="package"; filename="p"\r\n\r\n');
  let sent = 0;
  const flood = () => {
    while ((sent += 65536) < 200 * MiB && upload.write(Buffer.alloc(65536)));
  };
  upload.on('drain', flood);
  flood();
  const [response] = await once(upload, 'response');
  assert.equal(response.statusCode, 413);
  assert.match((await json(response)).problems[0].detail, /1,048,576 bytes/);
  assert.ok(sent < 50 * MiB);
  upload.destroy();
  await refused(ada.publish(padded('ada.large', MiB)), 413, 'tooLarge');
  await refused(
    ada.release('ada.large', version, {}, { screenshots: [new Blob([Buffer.alloc(MiB + 1)])] }),
    413,
    'screenshotTooLarge',
  );
  await refused(
    ada.release('ada.large', version, {}, { screenshots: Array(9).fill(new Blob(['x'])) }),
    400,
    'tooManyFiles',
  );
  assert.deepEqual(readdirSync(shop.incoming), []);
});

test('an upload tells its progress, and can be cancelled', async () => {
  const [file, cancel, steps] = [padded('bob.slow', 500_000), new AbortController(), []];
  await assert.rejects(
    bob.call('publish', publishInput(file), { signal: cancel.signal, onProgress: () => cancel.abort() }),
    { name: 'AbortError' },
  );
  await bob.call('publish', publishInput(file), { onProgress: (...step) => steps.push(step) });
  assert.deepEqual(steps.at(-1), [file.size, file.size]);
  assert.ok(steps[0][0] < file.size);
});

test('accounts have a quota, which racing uploads cannot pass, and a rate', async (context) => {
  const cy = await workshop.join('cy');
  const outcomes = await Promise.allSettled(['a', 'b', 'c'].map((name) => cy.publish(padded(`cy.${name}`, 900_000))));
  assert.deepEqual(
    outcomes.flatMap(({ reason }) => reason?.problems[0].message.id ?? []),
    ['ui.catalogueCheck.quota'],
  );
  const { rates } = shop.config;
  context.after(() => Object.assign(shop.config, { rates }));
  Object.assign(shop.config, { rates: { ...rates, publish: 3 } });
  await refused(cy.release('cy.d'), 429, 'tooOften');
});

test('a download has the headers of MOD-125, and takes ranges', async () => {
  const file = padded('ada.served', 3000);
  const [bytes, { size }] = [await bytesOf(file), await ada.publish(file)];
  const get = (headers = {}, method = 'GET') =>
    fetch(guest.urlOf('packageFile', { id: 'ada.served', version }), { headers, method });
  for (const response of [await get(), await get({}, 'HEAD')]) {
    assert.deepEqual(
      [
        'access-control-allow-origin',
        'cross-origin-resource-policy',
        'cache-control',
        'x-content-type-options',
        'content-disposition',
        'content-length',
        'accept-ranges',
      ].map((name) => response.headers.get(name)),
      [
        '*',
        'cross-origin',
        'public, max-age=31536000, immutable',
        'nosniff',
        'attachment; filename="ada.served-1.0.0.elcmod"',
        String(size),
        'bytes',
      ],
    );
  }
  const etag = (await get()).headers.get('etag');
  const cases = [
    [{ range: 'bytes=10-19' }, 206, bytes.subarray(10, 20)],
    [{ range: 'bytes=100-', 'if-range': etag }, 206, bytes.subarray(100)],
    [{ range: 'bytes=-5' }, 206, bytes.subarray(-5)],
    [{ range: 'bytes=0-99999999' }, 206, bytes],
    [{ range: 'bytes=100-', 'if-range': '"other"' }, 200, bytes],
    [{ range: 'bytes=0-1,5-6' }, 200, bytes],
    [{ range: `bytes=${size}-` }, 416, Buffer.alloc(0)],
    [{ 'if-none-match': etag }, 304, Buffer.alloc(0)],
  ];
  for (const [headers, ...expected] of cases) {
    const response = await get(headers);
    assert.deepEqual([response.status, await bytesOf(response)], expected, JSON.stringify(headers));
  }
  assert.equal((await get({ range: 'bytes=10-19' })).headers.get('content-range'), `bytes 10-19/${size}`);
  assert.match((await get({}, 'OPTIONS')).headers.get('access-control-allow-headers'), /authorization.*range/);
});

test('screenshots are re-encoded, served as attachments, and erased when dropped', async () => {
  const [id, mark] = ['bob.shown', '<script>alert(1)</script>'];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><desc>alert(1)</desc><rect width="4" height="4"/></svg>`;
  const pictures = [
    [await encodePng(blankPixels({ width: 2400, height: 12 })), mark],
    [jpeg.encode(blankPixels({ width: 9, height: 9 })).data, mark],
    [svg],
  ];
  const page = await bob.release(id, version, {}, { screenshots: pictures.map((parts) => new Blob(parts)) });
  const widths = [];
  for (const hash of [...page.screenshots, page.thumbnail]) {
    const response = await fetch(guest.urlOf('picture', { hash }));
    const bytes = await bytesOf(response);
    assert.deepEqual(
      [measureRaster(bytes).type, bytes.includes('alert'), response.headers.get('x-content-type-options')],
      ['png', false, 'nosniff'],
    );
    assert.match(response.headers.get('content-disposition'), /^attachment/);
    widths.push(measureRaster(bytes).width);
  }
  assert.deepEqual(widths, [1920, 9, 256, 480]);
  const [first, ...rest] = page.screenshots;
  const edit = (screenshots: Blob[]) =>
    bob.call('editListing', { ...page, keptScreenshots: rest.toReversed(), screenshots });
  assert.equal((await refused(edit([new Blob([`<html>${mark}`])]), 422, 'screenshot'))[0].pointer, '/screenshots/0');
  assert.deepEqual((await edit([])).screenshots, rest.toReversed());
  await refused(guest.call('picture', { hash: first }), 404);
  await assert.rejects(shop.store.read(first));
});

test('users’ text stays text in searches, headers and logs', async () => {
  const name = `<img src=x onerror=alert(1)> '; drop table items; -- "%_" {n, plural} $1 \\`;
  const page = await ada.release(
    'ada.odd',
    version,
    {},
    { name, description: `${name}\r\nSet-Cookie: a=b`, tags: [name] },
  );
  assert.equal(page.name, name);
  for (const query of [{ text: name }, { tags: [name] }])
    assert.deepEqual(
      (await guest.call('search', query)).items.map(({ id }) => id),
      ['ada.odd'],
    );
  for (const text of ['%', '*', '"', 'a OR b', 'NEAR(x y)', "x' or '1'='1", '#creator:ada or', '\n{"level":60}'])
    assert.equal((await guest.call('search', { text })).total, 0, text);
  for (const bad of ['two\nlines', '\u001b[2J', 'nul\0', '\ud800', '  ', 'gpj\u202e.exe'])
    assert.equal(
      (await refused(ada.call('editListing', { ...page, name: bad, screenshots: [] }), 400))[0].pointer,
      '/name',
    );

  const authorization = `Bearer ${ada.secret}`;
  const sending = (type: string, body: string) => ({
    method: 'POST',
    body,
    headers: { authorization, 'content-type': type },
  });
  const multipart = 'multipart/form-data; boundary=edge';
  const requests = [
    ['/items/%3Cb%3E%0d%0aSet-Cookie:a=b'],
    ['/items/%00'],
    ['/items/%zz'],
    ['/lobbies/%00'],
    ['/nowhere'],
    ['/items?seats=many'],
    ['/items?__proto__=1'],
    ['/items?text=%00'],
    ['/pictures/..%2F..%2Fcatalogue.db'],
    [`/items/${'a'.repeat(2000)}`],
    ['/sessions', sending('application/json', '{')],
    ['/sessions', sending('application/json', '[]')],
    ['/sessions', sending('text/plain', '{}')],
    ['/sessions', sending('application/json', ' '.repeat(MiB))],
    ['/items', sending('application/json', '{}')],
    ['/items', sending('multipart/form-data', '')],
    ['/items', sending(multipart, '')],
    [
      '/items',
      sending(multipart, '--edge\r\nContent-Disposition: form-data; name="package"; filename="../x"\r\n\r\ncut'),
    ],
    [
      '/items',
      sending(
        multipart,
        '--edge\r\nContent-Disposition: form-data; name="constructor"; filename="x"\r\n\r\n\r\n--edge--',
      ),
    ],
  ];
  for (const [path, init] of requests) {
    const response = await fetch(`${url}/api${path}`, init);
    assert.ok(response.status >= 400 && response.status < 500, `${path} ${response.status}`);
    assert.deepEqual(
      ['content-type', 'x-content-type-options', 'set-cookie'].map((each) => response.headers.get(each)),
      ['application/json; charset=utf-8', 'nosniff', null],
    );
    assert.ok((await response.json()).problems[0].detail);
  }
  for (const line of workshop.logs) assert.ok(JSON.parse(line).level < 60 && !/onerror|Set-Cookie/.test(line), line);
  assert.ok(workshop.logs.some((line) => JSON.parse(line).route === '/api/items/:id'));
});

test('with the workshop down, the editor is served, and the client says what is wrong', async (context) => {
  const broken = await startServer(undefined, [
    '--no-mirror',
    '--data',
    folderOf({ 'workshop/catalogue.db': 'not a database '.repeat(99) }),
  ]);
  context.after(() => broken.stop());
  await refused(new WorkshopClient(broken.url).call('health', {}), 503, 'unavailable');
  assert.equal((await fetch(broken.url)).status, 200);

  const other = createServer((_request, response) => response.end('<html>')).listen(0, '127.0.0.1');
  await once(other, 'listening');
  const client = new WorkshopClient(`http://127.0.0.1:${other.address().port}/api/`);
  await refused(client.call('service', {}), 0, 'notAWorkshop');
  const message = { id: 'ui.some.button', text: 'Forged {a}', args: { a: null } };
  const forged = JSON.stringify({
    problems: [null, { message: { ...message, args: undefined } }, { message, file: 1 }],
  });
  other.removeAllListeners('request').on('request', (_request, response) => response.writeHead(400).end(forged));
  for (const problem of await refused(client.call('service', {}), 400)) assert.match(format(problem.message), /Forged/);
  assert.equal(format({ id: message.id, text: 'Cancel' }), 'Cancel');
  other.removeAllListeners('request').on('request', ({ socket }) => socket.destroy());
  await refused(client.call('service', {}), 0, 'unreachable');
  other.close().closeAllConnections();

  context.mock.method(shop.store, 'check', () => Promise.reject(new Error('gone')));
  await refused(guest.call('health', {}), 503);
});

test('a schema from a later version is refused', async () => {
  await sql`insert into kysely_migration values ('999-later', '2100-01-01T00:00:00.000Z')`.execute(shop.db);
  await assert.rejects(openDatabase(shop.config), /999-later/);
});
