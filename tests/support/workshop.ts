import assert from 'node:assert/strict';
import { WorkshopClient, WorkshopError } from '#workshop-client/client.ts';
import { readConfig, type Config } from '#workshop-server/config.ts';
import { setModerator } from '#workshop-server/handlers/moderation.ts';
import { createWorkshopServer } from '#workshop-server/server.ts';
import { folderOf, smallPackage, zipOf, type Files } from './archives.ts';
import { freshStorage } from './workshop-storage.ts';

export const password = 'correct horse battery';
export const generousRates = 'register=9999999,password=9999999,publish=9999999,report=9999999,write=9999999';

export const blobOf = (files: Files) => new Blob([zipOf(files)]);

export const publishInput = (files: Files | Blob, form = {}) => ({
  name: 'Name',
  description: '',
  tags: [],
  changelog: '',
  screenshots: [],
  package: [files instanceof Blob ? files : blobOf(files)],
  ...form,
});

export type Member = Awaited<ReturnType<typeof join>>;

/** Makes an account. */
export async function join(url: string, name: string) {
  const { token, recoveryCodes } = await new WorkshopClient(url).call('register', { name, password });
  const client = new WorkshopClient(url, token);
  const publish = (files: Files | Blob, form = {}) => client.call('publish', publishInput(files, form));
  const release = (id: string, version = '1.0.0', manifest = {}, form = {}) =>
    publish(smallPackage(id, version, manifest), form);
  return Object.assign(client, { name, secret: token, recoveryCodes, publish, release });
}

/** Serves an empty workshop from this process. `another()` starts a second instance on the same storage. */
export async function startWorkshop(changes: Partial<Config> = {}, settings: Record<string, string> = {}) {
  const [data, environment] = [folderOf(), { ELC_RATES: generousRates, ...(await freshStorage()), ...settings }];
  const config = { ...readConfig(environment, data, true), passwordCost: 4, logLevel: 'info', ...changes };
  const logs: string[] = [];
  const apps = [];
  async function another() {
    const { app, shop } = await createWorkshopServer(config, { write: (line) => void logs.push(line) });
    apps.push(app);
    const url = await app.listen({ host: '127.0.0.1', port: 0 });
    return { url, shop, guest: new WorkshopClient(url) };
  }
  const first = await another();
  return {
    ...first,
    data,
    environment,
    logs,
    another,
    join: (name: string) => join(first.url, name),
    async moderator(name: string) {
      const member = await join(first.url, name);
      await setModerator(first.shop.db, name, true);
      return member;
    },
    stop: () => Promise.all(apps.map((app) => app.close())),
  };
}

/** Asserts that a call is refused with a status and, if given, a message whose key ends so. Gives its problems. */
export async function refused(call: Promise<unknown>, status: number, messageKey = '') {
  const thrown = await call.then(
    () => assert.fail(`it succeeded, but should have been refused with ${status}`),
    (fault) => fault,
  );
  if (!(thrown instanceof WorkshopError)) throw thrown;
  assert.equal(thrown.status, status, thrown.message);
  assert.ok(
    thrown.problems.some(({ message }) => message.id.endsWith(messageKey)),
    thrown.message,
  );
  return thrown.problems;
}

export const lobbyWish = (unitPackage = 'elc.base') => ({
  seed: '1',
  unitSet: { package: unitPackage, key: 'standard' },
  terrainSet: { package: 'elc.base', key: 'world' },
  library: { package: 'elc.base', key: 'field_manual' },
  generator: { package: 'elc.worldgen', key: 'standard' },
  width: 48,
  height: 32,
  topology: 'flat',
  seats: [0, 1].map((colours) => ({ kind: 'human', colours })),
  parameters: {},
});
