// How each store is opened, and all that a user can get out of it. A fixture keeps this beside the stored bytes.
import { createHash, randomUUID } from 'node:crypto';
import Fastify from 'fastify';
import { strFromU8, unzipSync } from 'fflate';
import { writeBackup } from '#authoring/keeping/backup.ts';
import { keptArchives, keptLibrary } from '#authoring/keeping/kept-packages.ts';
import { KeptProjects } from '#authoring/keeping/kept-projects.ts';
import { keptSaves } from '#authoring/keeping/kept-saves.ts';
import { Mirror } from '#authoring/keeping/mirror.ts';
import { SaveStore } from '#authoring/play/save-store.ts';
import { packageOf } from '#authoring/project/conversion.ts';
import { ProjectDatabase } from '#authoring/project/project-database.ts';
import { ProjectShelf } from '#authoring/project/project-shelf.ts';
import { BrowserStateKeeper } from '#pipeline/browser/state-keeper.ts';
import { readSave } from '#pipeline/game/read-save.ts';
import { SAVE_FORMAT } from '#pipeline/game/save-fields.ts';
import { stateHash } from '#pipeline/game/saved-game.ts';
import { hashOfJson } from '#pipeline/json/hash.ts';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { builtIns, folderShelf } from '#pipeline/node/shelf.ts';
import { openShelved } from '#pipeline/store/shelf.ts';
import { emptyState } from '#pipeline/store/state.ts';
import { Store } from '#pipeline/store/store.ts';
import { serveMirror } from '#sdk/serve/mirror.ts';
import { WorkshopClient } from '#workshop-client/client.ts';
import { readConfig } from '#workshop-server/config.ts';
import { createWorkshopServer } from '#workshop-server/server.ts';
import { migrations } from '#workshop-server/storage/migrations.ts';
import { folderOf } from '../support/archives.ts';
import { password } from '../support/workshop.ts';
import { emptyDatabases } from './databases.ts';

export const fixturesFolder = 'tests/fixtures/stored';

const format = createFormatter();
const digestOf = (bytes) => createHash('sha256').update(bytes).digest('hex');
const each = (list, describe) => Promise.all(list.map(describe));

/** A browser on the present IndexedDB. A folder stands in for its origin-private files, which have the same names. */
export function openBrowser(archives = folderOf()) {
  const [projects, saves] = [new ProjectDatabase(), new SaveStore()];
  // Node has no Web Locks, and there is one tab.
  const keeper = Object.assign(new BrowserStateKeeper(), { exclusively: (job) => job() });
  const packages = new Store(keeper, folderShelf(archives), builtIns, 20);
  const kept = {
    projects: new KeptProjects(projects),
    library: keptLibrary(packages),
    archives: keptArchives(packages),
    saves: keptSaves(saves),
  };
  return { projects, saves, packages, kept };
}

export async function syncMirror({ kept }, data: string) {
  const site = Fastify({ forceCloseConnections: true, routerOptions: { maxParamLength: 200 } });
  await serveMirror(site, data);
  const origin = await site.listen({ host: '127.0.0.1', port: 0 });
  await new Mirror(kept, `${origin}/mirror/`, randomUUID()).sync().finally(() => site.close());
}

export async function openWorkshop(data: string) {
  const { app, shop } = await createWorkshopServer(
    { ...readConfig({}, data, true), passwordCost: 4 },
    { write: () => undefined },
  );
  return { url: await app.listen({ host: '127.0.0.1', port: 0 }), shop, stop: () => app.close() };
}

/** The version of each format that this release writes. It empties IndexedDB. */
export async function formatVersions() {
  emptyDatabases();
  const { file } = await writeBackup(openBrowser().kept);
  const index = unzipSync(new Uint8Array(await file.arrayBuffer()))['backup.json'];
  return {
    ...Object.fromEntries((await indexedDB.databases()).map(({ name, version }) => [name, version])),
    backup: JSON.parse(strFromU8(index)).backupFormat,
    packageStore: emptyState.format,
    save: SAVE_FORMAT,
    workshop: Object.keys(migrations).sort().at(-1),
  };
}

async function filesOf(source) {
  const files = [];
  for (const [path, document] of source.documents) files.push(`${path} ${await hashOfJson(document)}`);
  for (const path of source.blobs.keys()) files.push(`${path} ${digestOf(await source.readBlob(path))}`);
  return files.sort();
}

/** Each step and checkpoint of each project, as the files that Export would give. */
export async function projectsIn({ projects }) {
  const shelf = new ProjectShelf(projects, randomUUID());
  async function describe({ id, name, savedAt, deletedAt }) {
    const { session } = await shelf.open(id);
    const moment = async ({ label, at, state, kind }) => ({
      ...{ label: format(label), at, kind, origin: state.origin, unparsed: [...state.unparsed] },
      files: await filesOf(await packageOf({ project: state, readBlob: (blob) => session.readBlob(blob) })),
    });
    const { steps, cursor, checkpoints } = session.history;
    const history = { cursor, steps: await each(steps, moment), checkpoints: await each(checkpoints, moment) };
    return { id, name, savedAt, deletedAt, ...history };
  }
  return each(await shelf.list(), describe).finally(() => shelf.close());
}

export async function packagesIn(store: Store) {
  const { installed, state } = await store.view();
  const describe = async (record) => {
    const { manifest, packageHash, simHash, source, installedAt } = record;
    const files = await filesOf(await openShelved(store.shelf, record));
    return { id: manifest.id, version: manifest.version, packageHash, simHash, source, installedAt, files };
  };
  return { installed: await each(installed, describe), arrangement: state.arrangement };
}

export async function gameIn(bytes) {
  const { snapshot, log, players, pins, extras, aiStates } = await readSave(bytes);
  const memories = aiStates.map((state) => state?.memory && digestOf(state.memory));
  const hashes = { state: await stateHash(snapshot), log: await hashOfJson(log), memories };
  return { turn: snapshot.turn, players, pins, extras, ...hashes };
}

export const savesIn = async ({ saves }) =>
  each(await saves.list(), async (summary) => ({ summary, game: await gameIn((await saves.get(summary.id)).bytes) }));

/** What the API tells an author, a player and a moderator, who sign in with their old passwords. */
export async function workshopAt(url: string) {
  const [author, player, moderator] = await each(['author', 'player', 'keeper'], async (name) => {
    const { token } = await new WorkshopClient(url).call('signIn', { name, password });
    return new WorkshopClient(url, token);
  });
  const file = async (route, input) => digestOf(new Uint8Array(await (await author.call(route, input)).arrayBuffer()));
  const items = await each(await author.call('ownItems', {}), ({ id }) => author.call('item', { id }));
  const lobbies = await author.call('lobbies', {});
  const downloads = [
    ...items.flatMap(({ id, versions }) =>
      versions.map(({ manifest }) => file('packageFile', { id, version: manifest.version })),
    ),
    ...items.flatMap(({ thumbnail: hash }) => (hash ? [file('picture', { hash })] : [])),
    ...lobbies.map(({ id, pins }) => file('lobbyFile', { lobby: id, hash: pins[0].packageHash })),
  ];
  return {
    ...{ items, lobbies, downloads: await Promise.all(downloads) },
    found: (await player.call('search', { text: 'harbour' })).items.map(({ id }) => id),
    subscriptions: await player.call('subscriptions', {}),
    transfers: await player.call('transfers', {}),
    reports: await moderator.call('reports', {}),
    appeals: await moderator.call('appeals', {}),
    audit: await moderator.call('auditLog', {}),
  };
}
