import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import Ajv from 'ajv/dist/2020.js';
import { readArchive } from '#pipeline/archive/intake.ts';
import { blobSource } from '#pipeline/archive/byte-source.ts';
import { blankPixels } from '#pipeline/assets/image/pixels.ts';
import { encodePng } from '#pipeline/assets/image/png.ts';
import { smallPackage } from '#tests/support/archives.ts';
import { blobOf, lobbyWish, password, publishInput, startWorkshop, type Member } from '#tests/support/workshop.ts';
import { WorkshopError } from '#workshop-client/client.ts';
import { routes, type RouteName } from '#workshop-client/routes.ts';

const realFetch = fetch;
const workshop = await startWorkshop();
after(workshop.stop);
const picture = new Blob([await encodePng(blankPixels({ width: 4, height: 4 }))]);
const [version, note, reason] = ['1.0.0', 'Because.', 'spam'] as const;

/** A cast of its own for each try, with an item that `owner` has published and `other` has downloaded. */
async function stage(serial: number) {
  const [owner, other, moderator] = await Promise.all([
    workshop.join(`owner${serial}`),
    workshop.join(`other${serial}`),
    workshop.moderator(`moderator${serial}`),
  ]);
  const id = `test.item${serial}`;
  await owner.release(id);
  await other.call('recordDownload', { id, version });
  return { serial, id, owner, other, moderator, guest: workshop.guest };
}
type Stage = Awaited<ReturnType<typeof stage>>;

async function sharedLobby({ owner }: Stage) {
  const file = blobOf(smallPackage('test.private'));
  const pin = { id: 'test.private', version, ...(await readArchive(blobSource(file))).hashes };
  const { id } = await owner.call('createLobby', { title: 'Game', wish: lobbyWish(), pins: [pin], packages: [file] });
  return { lobby: id, hash: pin.packageHash };
}

async function offered({ id, owner, other }: Stage) {
  await owner.call('offerTransfer', { id, to: other.name, password });
  return { id, password };
}

const delisted = ({ id, moderator }: Stage) => moderator.call('moderate', { id, standing: 'delisted', reason, note });
const listing = { name: 'New', description: '', tags: [] };

/** The status for a guest, another account, the owner and a moderator. */
const [anyone, accounts] = [
  [200, 200, 200, 200],
  [401, 200, 200, 200],
];
const [owners, moderators, own] = [
  [401, 403, 200, 403],
  [401, 403, 403, 200],
  [401, 404, 200, 404],
];

// prettier-ignore
const table: Record<RouteName, [statuses: number[], input?: (stage: Stage) => unknown]> = {
  service: [anyone],
  health: [anyone],
  register: [anyone, () => ({ name: `new${++serial}`, password })],
  signIn: [anyone, ({ owner }) => ({ name: owner.name, password })],
  signOut: [accounts],
  recover: [anyone, async () => {
    const { name, recoveryCodes } = await workshop.join(`lost${++serial}`);
    return { name, code: recoveryCodes[0], newPassword: password };
  }],
  account: [accounts],
  editProfile: [accounts, () => ({ displayName: 'Shown', about: '' })],
  changePassword: [accounts, () => ({ password, newPassword: password })],
  renewRecoveryCodes: [accounts, () => ({ password })],
  tokens: [accounts],
  createToken: [accounts, () => ({ label: 'Laptop', password })],
  revokeToken: [own, async ({ owner }) => {
    await owner.call('createToken', { label: 'Spare', password });
    return { token: (await owner.call('tokens', {})).find(({ isCurrent }) => !isCurrent).id };
  }],
  search: [anyone],
  tags: [anyone],
  item: [anyone],
  creator: [anyone, ({ owner }) => ({ name: owner.name })],
  releases: [anyone, ({ id }) => ({ ids: [id] })],
  packageFile: [anyone],
  picture: [anyone, async ({ id, owner }) =>
    ({ hash: (await owner.call('editListing', { id, ...listing, screenshots: [picture] })).thumbnail })],
  publish: [owners, ({ id }) => publishInput(smallPackage(id, '2.0.0'))],
  editListing: [owners, () => ({ ...listing, screenshots: [] })],
  listVersion: [owners, () => ({ isListed: false })],
  ownItems: [accounts],
  recordDownload: [anyone],
  downloads: [accounts],
  rate: [[401, 200, 403, 403], () => ({ stars: 4 })],
  subscriptions: [accounts],
  subscribe: [accounts, () => ({ pinned: null })],
  unsubscribe: [accounts],
  transfers: [accounts],
  offerTransfer: [owners, ({ other }) => ({ to: other.name, password })],
  cancelTransfer: [[401, 200, 200, 404], offered],
  acceptTransfer: [[401, 200, 404, 404], async () => offered(cast = await stage(++serial))],
  report: [anyone, () => ({ reason, details: note })],
  appeal: [owners, async (stage) => (await delisted(stage), { text: note })],
  reports: [moderators],
  dismissReport: [moderators, async ({ id, guest, moderator }) => {
    await guest.call('report', { id, reason, details: note });
    return { report: (await moderator.call('reports', {})).at(-1).id };
  }],
  moderate: [moderators, () => ({ standing: 'takenDown', reason, note })],
  appeals: [moderators],
  decideAppeal: [moderators, async (stage) => {
    await delisted(stage);
    const { decision } = await stage.owner.call('appeal', { id: stage.id, text: note });
    return { appeal: decision.appeal.id, isAccepted: true, note };
  }],
  suspend: [moderators, ({ owner }) => ({ name: owner.name, isSuspended: true, note })],
  auditLog: [moderators],
  createLobby: [accounts, () => ({ title: 'Game', wish: lobbyWish(), pins: [], packages: [] })],
  lobbies: [accounts],
  lobby: [anyone, sharedLobby],
  lobbyFile: [anyone, sharedLobby],
  closeLobby: [own, sharedLobby],
};

const document = await (await fetch(`${workshop.url}/api/openapi.json`)).json();
const ajv = new Ajv({ strict: false }).addSchema(document, 'api');
let [serial, cast] = [0, undefined as Stage];

test('the table and the OpenAPI document have every route', () => {
  const documented = Object.values(document.paths).flatMap((path) =>
    Object.values(path).map((each) => each.operationId),
  );
  assert.deepEqual(Object.keys(table).sort(), Object.keys(routes).sort());
  assert.deepEqual(documented.sort(), Object.keys(routes).sort());
});

for (const [name, [statuses, inputFor]] of Object.entries(table)) {
  test(`${name}: as a guest, another account, the owner and a moderator`, async (context) => {
    const { method, path, output } = routes[name];
    const answers = context.mock.method(globalThis, 'fetch');
    const found = [];
    cast = await stage(++serial);
    for (const role of ['guest', 'other', 'owner', 'moderator']) {
      const input = { ...(await inputFor?.(cast)) };
      const caller = cast[role] as Member;
      let answer;
      // The client would mend an answer that is not as documented, so this reads it as it came.
      answers.mock.mockImplementationOnce(async (...request) => {
        const response = await realFetch(...request);
        answer = response.ok && output === 'file' ? undefined : await response.clone().json();
        return response;
      });
      const outcome = await caller.call(name, { id: cast.id, version, ...input }).catch((thrown) => thrown);
      found.push(outcome instanceof WorkshopError ? outcome.status : outcome instanceof Error ? outcome : 200);
      if (answer === undefined) continue;
      const operation = `${path.replace(/:(\w+)/g, '%7B$1%7D').replaceAll('/', '~1')}/${method.toLowerCase()}`;
      const status = found.at(-1) === 200 ? 200 : 'default';
      const validate = ajv.getSchema(`api#/paths/${operation}/responses/${status}/content/application~1json/schema`);
      assert.ok(validate(answer), ajv.errorsText(validate.errors));
    }
    assert.deepEqual(found, statuses);
  });
}
