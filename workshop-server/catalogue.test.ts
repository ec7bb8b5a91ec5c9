import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { blobSource } from '#pipeline/archive/byte-source.ts';
import { openArchive, readArchive } from '#pipeline/archive/intake.ts';
import { measureRaster } from '#pipeline/assets/image/raster.ts';
import { writeMap } from '#pipeline/map/codec.ts';
import { findBuiltIn } from '#sdk/cli/open.ts';
import { format } from '#sdk/cli/output.ts';
import { manifestFor, smallPackage, type Files } from '#tests/support/archives.ts';
import { generateStock } from '#tests/support/generator-gate.ts';
import { plainMap } from '#tests/support/maps.ts';
import { stockTerrain } from '#tests/support/stock.ts';
import { blobOf, lobbyWish, password, refused, startWorkshop } from '#tests/support/workshop.ts';
import { precheck } from '#workshop-client/precheck.ts';
import { DAY } from './storage/ledger.ts';
import { tidy } from './storage/upkeep.ts';

const workshop = await startWorkshop({}, { ELC_CAPS: 'localizations=1' });
after(workshop.stop);
const { guest, shop } = workshop;
const [ada, bob, moderator] = [await workshop.join('ada'), await workshop.join('bob'), await workshop.moderator('mod')];
const version = '1.0.0';

const found = async (query = {}, client = guest) => (await client.call('search', query)).items.map(({ id }) => id);
const bytesOf = async (blob: Blob) => Buffer.from(await blob.arrayBuffer());
const opened = async (blob: Blob) => openArchive(await readArchive(blobSource(blob)), blobSource(blob));
const filesOf = async (holder: string) =>
  (await shop.db.selectFrom('files').select('key').where('holder', '=', holder).execute()).map(({ key }) => key);

/** The server refuses it, and the local check has said the same beforehand. */
async function refusedByBoth(client: typeof ada, files: Files, status: number, key: string) {
  const archive = blobOf(files);
  const foreseen = await precheck(client, await opened(archive), archive.size, findBuiltIn);
  const problems = await refused(client.publish(archive), status, key);
  assert.deepEqual(
    problems.map(({ message }) => format(message)),
    foreseen.map(({ message }) => format(message)),
  );
}

test('a map is listed with its facts and a minimap, drawn in a terrain set that it depends on', async () => {
  const { map } = await generateStock('standard', {
    width: 48,
    height: 32,
    seatCount: 3,
    seed: '5',
    topology: 'cylinder',
  });
  const terrainSet = { package: 'ada.terrain', key: 'world', range: '^1.0.0' };
  const { document, chunk } = writeMap({ ...plainMap(48, 32), ...map, seatCount: 3, terrainSet }, 'tiles.bin');
  const content = { maps: { isle: 'isle/map.json' } };
  const files = {
    'manifest.json': manifestFor('ada.isle', version, { content, dependencies: { 'ada.terrain': '^1.0.0' } }),
    'isle/map.json': document,
    'isle/tiles.bin': chunk,
  };
  await refused(ada.publish(files), 422, 'unpublished');
  const terrainManifest = manifestFor('ada.terrain', version, { content: { terrainSets: { world: 'set.json' } } });
  await ada.publish({ 'manifest.json': terrainManifest, 'set.json': stockTerrain });
  const page = await ada.publish(files);
  const [{ facts, packageHash, simHash }] = page.versions;
  const [regions, landmarks] = [map.regions.length, map.cities.filter(({ landmark }) => landmark).length];
  assert.deepEqual(facts.maps, [
    {
      type: 'maps',
      key: 'isle',
      width: 48,
      height: 32,
      topology: 'cylinder',
      size: 'skirmish',
      seats: 3,
      cities: map.cities.length,
      regions,
      landmarks,
    },
  ]);
  assert.deepEqual({ packageHash, simHash }, (await opened(blobOf(files))).hashes);
  const { type, width, height } = measureRaster(await bytesOf(await guest.call('picture', { hash: page.thumbnail })));
  assert.deepEqual([type, width / height, page.minimap], ['png', 1.5, page.thumbnail]);
  assert.deepEqual(await found({ type: 'maps', size: 'skirmish', seats: 3, creator: 'Ada' }), ['ada.isle']);
  for (const query of [{ size: 'small' }, { seats: 2 }, { type: 'unitSets' }, { maxBytes: 100 }])
    assert.deepEqual(await found(query), []);
});

test('the scan has the severities of publishing, and this workshop’s caps', async () => {
  const long = Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`elc.base:standard:k${n}`, 'é'.repeat(2000)]));
  await refusedByBoth(ada, { ...smallPackage('ada.long'), 'locales/fr.json': long }, 422, 'publishCaps.item');
  await refusedByBoth(ada, smallPackage('elc.mine'), 422, 'reservedId');
  const base = await findBuiltIn('elc.base');
  const terms = base.documents.get(base.documents.get('manifest.json').content.termsPresets.standard_terms);
  const manifest = manifestFor('ada.endless', version, { content: { termsPresets: { standard_terms: 'terms.json' } } });
  const endless = { ...terms, tracks: { ...terms.tracks, horizon: undefined } };
  const problems = await refused(ada.publish({ 'manifest.json': manifest, 'terms.json': endless }), 422);
  assert.deepEqual([problems[0].rule, problems[0].severity], ['VC-090', 'error']);
  const plugin = manifestFor('ada.plugin', version, { content: { aiPlayers: { bot: 'bot.wasm' } } });
  assert.equal(
    (await refused(ada.publish({ 'manifest.json': plugin, 'bot.wasm': '\0asm\x01\0\0\0' }), 422))[0].file,
    'bot.wasm',
  );
  await refused(ada.publish(new Blob(['not an archive'])), 422);
  await refused(guest.call('item', { id: 'ada.long' }), 404);
});

test('dependencies come first, must fit together, and are given as a closure', async () => {
  const needing = (id: string, dependencies: object) => smallPackage(id, version, { dependencies });
  await refusedByBoth(ada, needing('dep.top', { 'dep.low': '^1.0.0' }), 422, 'unpublished');
  await refusedByBoth(ada, needing('dep.top', { 'elc.base': '^9.0.0' }), 422, 'unpublished');
  for (const each of ['1.0.0', '2.0.0']) await bob.release('dep.low', each);
  await bob.publish(needing('dep.middle', { 'dep.low': '^1.0.0', 'elc.worldgen': '*' }));
  await refusedByBoth(ada, needing('dep.top', { 'dep.middle': '*', 'dep.low': '^2.0.0' }), 422, '');
  await ada.publish(needing('dep.top', { 'dep.middle': '*' }));
  const releases = await guest.call('releases', { ids: ['dep.top', 'dep.unknown'] });
  assert.deepEqual(
    releases.map(({ manifest }) => `${manifest.id} ${manifest.version}`),
    ['dep.top 1.0.0', 'dep.middle 1.0.0', 'dep.low 2.0.0', 'dep.low 1.0.0'],
  );
  assert.deepEqual(await guest.call('releases', { ids: [] }), []);
});

test('a version never changes, an id is its first publisher’s, and a delisted version still downloads', async () => {
  const id = 'ada.fixed';
  const archive = blobOf(smallPackage(id));
  await ada.publish(archive);
  await refusedByBoth(ada, smallPackage(id, version, {}, 'Autre'), 409, 'exists');
  await refusedByBoth(ada, smallPackage(id, '1.0.0+again'), 409, 'exists');
  await refusedByBoth(bob, smallPackage(id, '2.0.0'), 403, 'taken');
  await ada.release(id, '1.10.0', {}, { changelog: 'Ten.' });
  await ada.release(id, '1.9.0+old');
  const page = await ada.release(id, '2.0.0-beta.1');
  assert.deepEqual([page.version, page.versions[1].changelog], ['1.10.0', 'Ten.']);
  assert.equal((await ada.call('listVersion', { id, version: '1.10.0', isListed: false })).version, '1.9.0+old');
  for (const { manifest } of page.versions) await ada.call('listVersion', { ...manifest, isListed: false });
  assert.deepEqual(await found({ text: id }), []);
  assert.equal((await ada.call('ownItems', {})).find((each) => each.id === id).standing, 'delisted');
  assert.deepEqual(await bytesOf(await guest.call('packageFile', { id, version })), await bytesOf(archive));
  await refused(ada.publish(archive), 409, 'exists');
});

test('downloads count once, open the way to a rating, and subscribers learn of updates', async () => {
  const id = 'ada.liked';
  await ada.release(id);
  await guest.call('packageFile', { id, version });
  await refused(bob.call('rate', { id, stars: 5 }), 403, 'notDownloaded');
  for (const client of [guest, guest, bob, bob]) await client.call('recordDownload', { id, version });
  await fetch(guest.urlOf('packageFile', { id, version }), {
    headers: { authorization: `Bearer ${moderator.secret}` },
  });
  const rate = async (client, stars) => {
    const { downloads, ratingCount, ratingSum } = await client.call('rate', { id, stars });
    return [downloads, ratingCount, ratingSum];
  };
  assert.deepEqual(
    [await rate(bob, 5), await rate(moderator, 2), await rate(bob, 4), await rate(moderator, null)],
    [
      [3, 1, 5],
      [3, 2, 7],
      [3, 2, 6],
      [3, 1, 4],
    ],
  );
  for (const sort of ['rating', 'downloads']) assert.equal((await found({ sort }))[0], id);

  await refused(bob.call('subscribe', { id, pinned: '3.0.0' }), 404, 'noVersion');
  await bob.call('subscribe', { id, pinned: version });
  await ada.release(id, '1.1.0');
  await bob.release('bob.later');
  await bob.call('subscribe', { id: 'bob.later', pinned: null });
  const subscription = { pinned: version, seen: version, hasUpdate: true };
  const mine = { isOwner: false, downloaded: version, stars: 4, subscription };
  assert.deepEqual((await bob.call('subscriptions', {}))[0].mine, mine);
  assert.deepEqual((await bob.call('search', { text: 'liked' })).items[0].mine, mine);
  assert.deepEqual((await found({ sort: 'recent' })).slice(0, 2), ['bob.later', id]);
  assert.equal((await bob.call('subscribe', { id, pinned: null })).mine.subscription.hasUpdate, false);
  await bob.call('unsubscribe', { id });
  assert.deepEqual(
    (await bob.call('downloads', {})).map((each) => each.mine),
    [{ ...mine, subscription: null }],
  );
});

test('every instance finds an item at once, by its words, tags, creator and what it translates', async () => {
  const other = await workshop.another();
  assert.deepEqual(await found({ text: '戦車' }, other.guest), []);
  const form = { name: '重戦車セット', description: 'Les blindés de l’été', tags: ['Armour', '日本'] };
  await bob.release('bob.tanks', version, { translates: ['ada.liked'] }, form);
  await bob.call('editProfile', { displayName: 'Bøb Müller', about: 'Tanks.' });
  for (const query of [
    { text: '戦車' },
    { text: 'BLINDES ete' },
    { text: 'tanks bob mull' },
    { tags: ['armour', '日本'] },
    { translates: 'ada.liked', locale: 'FR' },
  ])
    assert.deepEqual(await found(query, other.guest), ['bob.tanks'], JSON.stringify(query));
  assert.deepEqual(
    (await other.guest.call('item', { id: 'ada.liked' })).translations.map(({ id, locales }) => [id, locales]),
    [['bob.tanks', ['fr']]],
  );
  assert.deepEqual((await guest.call('tags', {}))[0], { tag: 'armour', count: 1 });
  const { displayName, items } = await guest.call('creator', { name: 'bob' });
  assert.deepEqual([displayName, items], ['Bøb Müller', (await found({ creator: 'bob' })).length]);
});

test('a transfer needs both passwords, and moves the id and its storage', async () => {
  const id = 'ada.gift';
  const { size } = await ada.release(id);
  await refused(ada.call('offerTransfer', { id, to: 'bob', password: 'wrong' }), 403, 'wrong');
  await ada.call('offerTransfer', { id, to: 'bob', password });
  await tidy(shop, Date.now() + 8 * DAY);
  await refused(bob.call('acceptTransfer', { id, password }), 404, 'noOffer');
  const offer = await ada.call('offerTransfer', { id, to: 'Bob', password });
  assert.deepEqual(await bob.call('transfers', {}), [offer]);
  await refused(bob.call('acceptTransfer', { id, password: 'wrong' }), 403, 'wrong');
  const { usedBytes } = await bob.call('account', {});
  assert.equal((await bob.call('acceptTransfer', { id, password })).owner.name, 'bob');
  assert.equal((await bob.call('account', {})).usedBytes, usedBytes + size);
  await refused(ada.release(id, '2.0.0'), 403, 'taken');
  await bob.release(id, '2.0.0');
});

test('moderation: report, delisting, takedown, appeal and deletion, all in the audit log', async () => {
  const [id, note] = ['ada.disputed', 'See the report.'];
  await ada.release(id, version, {}, { description: 'Disputed words' });
  const download = () => guest.call('packageFile', { id, version });
  const moderate = (standing: string, reason = 'copyright') =>
    moderator.call('moderate', { id, standing, reason, note });
  const appeal = async () => (await ada.call('appeal', { id, text: 'It is mine.' })).decision.appeal.id;
  await refused(guest.call('report', { id, reason: 'copyright', details: 'Mine.' }), 400, 'needsContact');
  await guest.call('report', { id, reason: 'copyright', details: 'Mine.', contact: 'owner@example.org' });
  await moderate('delisted');
  assert.equal((await moderator.call('reports', { state: 'accepted' }))[0].contact, 'owner@example.org');
  assert.deepEqual(await found({ text: 'disputed' }), []);
  assert.equal((await guest.call('releases', { ids: [id] })).length, 1);
  await download();
  await moderator.call('decideAppeal', { appeal: await appeal(), isAccepted: false, note });
  await refused(appeal(), 409, 'nothingToAppeal');

  await moderate('takenDown');
  await refused(download(), 451);
  await refused(ada.release(id, '2.0.0'), 409, 'barred');
  const { description, versions, decision, standing } = await bob.call('item', { id });
  assert.deepEqual([description, versions, decision, standing], ['', [], undefined, 'takenDown']);
  assert.deepEqual(await guest.call('releases', { ids: [id] }), []);
  await moderator.call('decideAppeal', { appeal: await appeal(), isAccepted: true, note });
  assert.deepEqual(await found({ text: 'disputed' }), [id]);

  const [key] = await filesOf(id);
  await refused(moderate('deleted'), 400, 'onlyForHarm');
  await moderate('deleted', 'malware');
  await refused(download(), 410);
  await assert.rejects(shop.store.read(key));
  await refused(moderate('listed'), 409, 'deleted');
  await refused(bob.release(id, '2.0.0'), 403, 'taken');
  const log = (await moderator.call('auditLog', { subject: id })).map(({ actor, action }) => `${actor} ${action}`);
  assert.deepEqual(log.reverse(), [
    'ada publish',
    'mod delisted',
    'ada appeal',
    'mod rejectAppeal',
    'mod takenDown',
    'ada appeal',
    'mod listed',
    'mod deleted',
  ]);
});

test('a lobby serves private packages by its link alone, names their plugins, and lapses', async () => {
  const stock = await findBuiltIn('elc.ai');
  const [[path, blob]] = [...stock.blobs].filter(([each]) => each.endsWith('.wasm'));
  const manifest = manifestFor('ada.secret', version, { content: { aiPlayers: { bot: path } } });
  const file = blobOf({ 'manifest.json': manifest, [path]: await stock.readBlob(path) });
  const secret = { id: 'ada.secret', version, ...(await opened(file)).hashes };
  const [{ packageHash, simHash }] = (await ada.release('ada.open')).versions;
  const pins = [secret, { id: 'ada.open', version, packageHash, simHash }, { id: 'elc.ai', version, ...stock.hashes }];
  const input = { title: 'Friday', wish: lobbyWish('ada.open'), pins, packages: [file] };
  await refused(ada.call('createLobby', { ...input, packages: [] }), 422, 'missing');
  await refused(ada.call('createLobby', { ...input, pins: [secret] }), 422, 'unpinned');
  await refused(ada.call('createLobby', { ...input, pins: pins.with(0, { ...secret, simHash }) }), 422, 'missing');

  const lobby = await guest.call('lobby', { lobby: (await ada.call('createLobby', input)).id });
  assert.deepEqual(
    lobby.pins.map(({ source }) => source),
    ['private', 'catalogue', 'builtIn'],
  );
  assert.deepEqual([lobby.wish, lobby.pins[0].plugins], [input.wish, [{ type: 'aiPlayers', key: 'bot', ...blob }]]);
  const response = await fetch(guest.urlOfPin(lobby, lobby.pins[0]));
  assert.deepEqual(
    [await bytesOf(await response.blob()), response.headers.get('cache-control')],
    [await bytesOf(file), 'private, no-store'],
  );
  const [key] = await filesOf(lobby.id);
  assert.deepEqual([await found({ text: 'secret' }), await guest.call('releases', { ids: [secret.id] })], [[], []]);
  for (const call of [
    guest.call('item', secret),
    guest.call('packageFile', secret),
    guest.call('picture', { hash: key }),
  ].map((each) => refused(each, 404)))
    await call;
  assert.ok(!workshop.logs.join().includes(lobby.id));

  await tidy(shop, lobby.expiresAt + 1);
  await refused(guest.call('lobby', { lobby: lobby.id }), 404, 'gone');
  await assert.rejects(shop.store.read(key));
});
