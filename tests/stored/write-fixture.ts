// Uses this release as a person would, and keeps all that it stored as the next fixture. See docs/storage.md.
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { globSync } from 'tinyglobby';
import { writeBackup } from '#authoring/keeping/backup.ts';
import { storedSave } from '#authoring/play/stored-save.ts';
import { blankProject } from '#authoring/project/blanks.ts';
import { dependOn, withItem } from '#authoring/project/items.ts';
import { ProjectShelf } from '#authoring/project/project-shelf.ts';
import { changeDocument, withBlob, withDocument, withUnparsed } from '#authoring/project/project.ts';
import { placeUnit } from '#authoring/scenario/unit-edits.ts';
import { writeSave } from '#pipeline/game/write-save.ts';
import { PackageManager } from '#pipeline/library/manager.ts';
import { folderStore, packagesFolder } from '#pipeline/node/folder-store.ts';
import { verbatim } from '#schemas/message.ts';
import { setModerator } from '#workshop-server/handlers/moderation.ts';
import { launch, stockPlan } from '../support/ai-games.ts';
import { folderOf, manifestFor, smallPackage, writeFiles, zipOf } from '../support/archives.ts';
import { pngOf } from '../support/art.ts';
import { offerOf } from '../support/library.ts';
import { format } from '../support/map-edits.ts';
import { at, coast, edited } from '../support/scenarios.ts';
import { stockUnits } from '../support/stock.ts';
import { join as signUp, lobbyWish, password } from '../support/workshop.ts';
import * as contents from './contents.ts';
import { dumpDatabases, emptyDatabases } from './databases.ts';

const picture = await pngOf(64, 64, () => [200, 0, 0, 255]);
const army = (id: string) => ({
  'manifest.json': manifestFor(id, '1.0.0', { content: { unitSets: { standard: 'units/unitset.json' } } }),
  'units/unitset.json': stockUnits,
  'units/assets.json': { schemaVersion: 1, images: { 'unit.rifles': { file: 'rifles.png' } } },
  'units/rifles.png': picture,
});

/** A history with units, a scenario, a picture, a checkpoint, a dropped branch, broken text and a step to redo. */
async function makeProjects({ projects }) {
  const shelf = new ProjectShelf(projects, 'fixture');
  const blank = dependOn({ id: 'elc.base', version: '1.0.0' })(blankProject('Küstenkrieg', format, 'test.war'));
  const { session, autosave } = shelf.create(blank, verbatim('New'));
  const step = (label, edit) => (session.apply(verbatim(label), edit), autosave.flush());
  const units = { type: 'unitSets', key: 'army', path: 'units/army/unitset.json' };
  const raid = { type: 'scenarios', key: 'raid', path: 'scenarios/raid/scenario.json' };
  const [shore, blob] = [coast(), await session.addBlob(picture)];
  await step('Add units', (project) =>
    withItem(project, units, { ...stockUnits, units: stockUnits.units.slice(0, 3) }),
  );
  await step('Add a picture', (project) => withBlob(project, 'units/army/rifles.png', blob));
  await step('Add a scenario', (project) => withItem(project, raid, shore));
  session.checkpoint(verbatim('First draft'));
  await step('Overwritten', changeDocument(units.path, [{ pointer: '/units/0/hits', value: 9 }]));
  session.undo();
  const ferry = placeUnit({ type: 'ferry', seat: 0, tile: at(3, 17) });
  await step('Place a ferry', (project) => withDocument(project, raid.path, edited(shore, ferry)));
  await step('Mistype', (project) => withUnparsed(project, units.path, '{"units": ['));
  await step('Undone', changeDocument('manifest.json', [{ pointer: '/version', value: '0.2.0' }]));
  session.undo();
  await shelf.setDeleted(shelf.create(blankProject('Deleted', format, 'test.gone'), verbatim('New')).id, true);
  await shelf.close();
}

async function installInto(store) {
  const manager = new PackageManager(store);
  const needy = smallPackage('test.words', '1.0.0', { dependencies: { 'test.army': '^1.0.0' } });
  for (const files of [army('test.army'), needy, smallPackage('test.off')]) {
    const { verdicts } = await manager.install([offerOf(zipOf(files))]);
    if (!verdicts[0].record) throw new Error(JSON.stringify(verdicts));
  }
  await manager.apply({ kind: 'disable', ids: ['test.off'] });
}

async function playGame({ saves }) {
  const runner = await launch(await stockPlan({ seats: ['human', 'stock'], size: 'skirmish' }));
  for (let turn = 1; turn < 12; turn++) await runner.endTurn();
  const save = await runner.save();
  const bytes = await writeSave(save);
  await saves.put(await storedSave(save, bytes, { id: crypto.randomUUID(), name: 'Autumn', savedAt: Date.now() }));
  return bytes;
}

async function fillWorkshop({ url, shop }, { packageHash, simHash }) {
  const [author, player, keeper] = await Promise.all(['author', 'player', 'keeper'].map((name) => signUp(url, name)));
  await setModerator(shop.db, 'keeper', true);
  const [id, version, note] = ['test.harbour', '1.0.0', 'It copies the names of another package.'];
  await author.release(id, version, {}, { name: 'Harbour', tags: ['naval'], screenshots: [new Blob([picture])] });
  await player.call('recordDownload', { id, version });
  await player.call('rate', { id, stars: 4 });
  await player.call('subscribe', { id, pinned: version });
  await author.release(
    id,
    '1.1.0',
    {},
    { name: 'Harbour', changelog: 'More words.', screenshots: [new Blob([picture])] },
  );
  await author.call('offerTransfer', { id, to: 'player', password });
  await player.call('report', { id, reason: 'copyright', details: note, contact: 'player@example.org' });
  await author.release('test.disputed');
  await keeper.call('moderate', { id: 'test.disputed', standing: 'delisted', reason: 'copyright', note });
  await author.call('appeal', { id: 'test.disputed', text: 'They are ordinary words.' });
  await author.call('createLobby', {
    ...{ title: 'Friday', wish: lobbyWish('test.army'), packages: [new Blob([zipOf(army('test.army'))])] },
    pins: [{ id: 'test.army', version, packageHash, simHash }],
  });
}

const zipped = (cwd: string) =>
  zipSync(Object.fromEntries(globSync('**', { cwd }).map((path) => [path, readFileSync(join(cwd, path))])));

const versions = await contents.formatVersions();
emptyDatabases();
const [data, archives] = [folderOf(), folderOf()];
mkdirSync(packagesFolder(data));
const browser = contents.openBrowser(archives);
await makeProjects(browser);
await installInto(browser.packages);
await installInto(folderStore(data));
const save = await playGame(browser);
const databases = await dumpDatabases();
await contents.syncMirror(browser, data);
const library = await contents.packagesIn(browser.packages);
const server = await contents.openWorkshop(data);
await fillWorkshop(server, library.installed[0]);
const workshop = await contents.workshopAt(server.url);
await server.stop();

const folder = join(contents.fixturesFolder, String(readdirSync(contents.fixturesFolder).length + 1));
writeFiles(folder, {
  'indexeddb.v8.gz': databases,
  'private-files.zip': zipped(archives),
  'everything.elcbackup': new Uint8Array(await (await writeBackup(browser.kept)).file.arrayBuffer()),
  'game.elcsave': save,
  'data-folder.zip': zipped(data),
  'contents.json': {
    ...{ writtenAt: Date.now(), versions, library, workshop },
    projects: await contents.projectsIn(browser),
    saves: await contents.savesIn(browser),
    folderStore: await contents.packagesIn(folderStore(data)),
  },
});
console.log(`Wrote ${folder}`);
