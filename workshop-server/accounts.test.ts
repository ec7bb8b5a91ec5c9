import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { folderOf } from '#tests/support/archives.ts';
import { password, refused, startWorkshop } from '#tests/support/workshop.ts';
import { WorkshopClient } from '#workshop-client/client.ts';
import { readConfig } from './config.ts';
import { hashPassword, tokenLifetime } from './credentials.ts';
import { networkOf } from './rate-limit.ts';
import { tidy } from './storage/upkeep.ts';

const workshop = await startWorkshop({ proxies: 1 });
after(workshop.stop);
const { guest, url, shop } = workshop;
const newPassword = 'a different one entirely';

const post = (path: string, body: unknown, headers = {}) =>
  fetch(`${url}/api${path}`, {
    method: 'POST',
    body: JSON.stringify(body),
    headers: { 'content-type': 'application/json', ...headers },
  });

test('a new workshop has no account, and stores no secret as it was given', async () => {
  assert.deepEqual(await shop.db.selectFrom('accounts').selectAll().execute(), []);
  const ada = await workshop.join('Ada');
  const tables = await Promise.all(
    ['accounts', 'tokens', 'recoveryCodes'].map((name) => shop.db.selectFrom(name).selectAll().execute()),
  );
  for (const secret of [password, ada.secret, ...ada.recoveryCodes])
    assert.ok(!JSON.stringify([tables, workshop.logs]).includes(secret));
  assert.match(await hashPassword(password, readConfig({}, folderOf(), true).passwordCost), /^scrypt\$15\$/);
});

test('names ignore case, passwords ignore composition, and nobody can ask for a role', async () => {
  await guest.call('register', { name: 'constructor', password: 'crème brûlée'.normalize('NFD') });
  const { account } = await guest.call('signIn', { name: 'Constructor', password: 'crème brûlée' });
  assert.equal(account.role, 'member');
  await refused(guest.call('register', { name: 'CONSTRUCTOR', password }), 409, 'taken');
  await refused(guest.call('register', { name: 'weakling', password: 'aaaaaaaaaaaa' }), 400, 'weak');
  assert.equal(
    (await refused(guest.call('register', { name: 'brief', password: 'short' }), 400))[0].pointer,
    '/password',
  );
  assert.equal((await post('/accounts', { name: 'sly', password, role: 'moderator' })).status, 400);
});

test('a token can be revoked, goes with a changed password, and lapses unused', async () => {
  const bea = await workshop.join('bea');
  const spare = async () =>
    new WorkshopClient(url, (await bea.call('createToken', { label: 'Laptop', password })).token);
  const revoked = await spare();
  await bea.call('revokeToken', { token: (await bea.call('tokens', {})).find(({ label }) => label === 'Laptop').id });
  await refused(revoked.call('account', {}), 401);
  const outdated = await spare();
  await bea.call('changePassword', { password, newPassword });
  await refused(outdated.call('account', {}), 401);
  await refused(guest.call('signIn', { name: 'bea', password }), 403, 'wrong');
  assert.equal((await bea.call('tokens', {})).length, 1);
  await tidy(shop, Date.now() + tokenLifetime + 1000);
  await refused(bea.call('account', {}), 401);
});

test('a recovery code works once, however it is typed, and only for its own account', async () => {
  const [cy, di] = [await workshop.join('cy'), await workshop.join('di')];
  await refused(guest.call('recover', { name: 'cy', code: di.recoveryCodes[0], newPassword }), 403, 'wrongCode');
  const code = ` ${cy.recoveryCodes[0].toUpperCase().replaceAll('-', ' ')}`;
  const tries = await Promise.allSettled([1, 2].map(() => guest.call('recover', { name: 'cy', code, newPassword })));
  assert.deepEqual(tries.map(({ status }) => status).sort(), ['fulfilled', 'rejected']);
  await refused(cy.call('account', {}), 401);
  assert.equal((await guest.call('signIn', { name: 'cy', password: newPassword })).account.recoveryCodesLeft, 7);
  await di.call('renewRecoveryCodes', { password });
  await refused(guest.call('recover', { name: 'di', code: di.recoveryCodes[1], newPassword }), 403);
});

test('wrong passwords are limited, also when made at once, and do not lock out another address', async () => {
  await workshop.join('eve');
  const from = (address: string, typed: string) =>
    post('/sessions', { name: 'eve', password: typed }, { 'x-forwarded-for': address });
  // Only the last address is the proxy's word; the others are the caller's.
  const guesses = await Promise.all(
    Array.from({ length: 14 }, (_, n) => from(`192.0.2.${n + 10}, 192.0.2.1`, `guess ${n}`)),
  );
  assert.equal(guesses.filter(({ status }) => status === 403).length, 10);
  const barred = await from('192.0.2.1', password);
  assert.equal(barred.status, 429);
  assert.ok(Number(barred.headers.get('retry-after')) > 3000);
  assert.equal((await from('192.0.2.2', password)).status, 200);
  await shop.db.updateTable('attempts').set({ expiresAt: 0 }).execute();
  assert.equal((await from('192.0.2.1', password)).status, 200);
  assert.equal(networkOf('2001:db8::1'), networkOf('2001:db8:0:0:ffff::2'));
  assert.notEqual(networkOf('2001:db8::1'), networkOf('2001:db8:0:1::1'));
});

test('a suspended account is signed out until it is reinstated', async () => {
  const [fay, moderator] = [await workshop.join('fay'), await workshop.moderator('mod')];
  await moderator.call('suspend', { name: 'fay', isSuspended: true, note: 'Spam.' });
  await refused(fay.call('account', {}), 401);
  await refused(guest.call('signIn', { name: 'fay', password }), 403, 'suspended');
  await refused(guest.call('recover', { name: 'fay', code: fay.recoveryCodes[0], newPassword }), 403, 'suspended');
  await moderator.call('suspend', { name: 'fay', isSuspended: false, note: 'A mistake.' });
  assert.equal((await guest.call('signIn', { name: 'fay', password })).account.recoveryCodesLeft, 8);
});

test('a workshop for one machine takes no change from a page elsewhere', async () => {
  const from = async (origin: string, name: string) => (await post('/accounts', { name, password }, { origin })).status;
  assert.deepEqual(
    [
      await from('https://example.org', 'far'),
      await from('null', 'nowhere'),
      await from('http://localhost:5173', 'near'),
    ],
    [403, 403, 200],
  );
});
