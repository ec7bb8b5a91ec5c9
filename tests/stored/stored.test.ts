import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { GameRunner } from '#authoring/game/runner.ts';
import { restoreBackup } from '#authoring/keeping/backup.ts';
import { RULES_VERSION } from '#engine/game/setup.ts';
import { bytesSource } from '#pipeline/archive/byte-source.ts';
import { readSave } from '#pipeline/game/read-save.ts';
import { verifySave } from '#pipeline/game/replays.ts';
import { PackageManager } from '#pipeline/library/manager.ts';
import { folderStore } from '#pipeline/node/folder-store.ts';
import { isList, isObject } from '#schemas/json.ts';
import { services } from '../support/ai-games.ts';
import { folderOf } from '../support/archives.ts';
import { join as signUp } from '../support/workshop.ts';
import * as contents from './contents.ts';
import { emptyDatabases, loadDatabases } from './databases.ts';

/** A later release may tell more of a thing than the fixture does, but never less. */
function narrowed(found, expected) {
  if (isList(found) && isList(expected)) return found.map((item, index) => narrowed(item, expected[index]));
  if (!isObject(found) || !isObject(expected)) return found;
  return Object.fromEntries(Object.keys(expected).map((key) => [key, narrowed(found[key], expected[key])]));
}

const assertWhole = (found, expected) =>
  assert.deepEqual(narrowed(JSON.parse(JSON.stringify(found)), expected), expected);

const fixtures = readdirSync(contents.fixturesFolder)
  .sort((a, b) => Number(a) - Number(b))
  .map((name) => {
    const read = (file: string) => readFileSync(join(contents.fixturesFolder, name, file));
    const unpack = (file: string) => folderOf(unzipSync(read(file)));
    return { name, read, unpack, expected: JSON.parse(String(read('contents.json'))) };
  });

test('the newest fixture has the format versions that are written now', async () => {
  const advice = 'A format has a new version. Add a fixture, as docs/storage.md says.';
  assert.deepEqual(await contents.formatVersions(), fixtures.at(-1).expected.versions, advice);
});

for (const { name, read, unpack, expected } of fixtures) {
  /** Deleted projects, lobbies and offers expire. */
  const onThatDay = ({ mock }) => mock.timers.enable({ apis: ['Date'], now: expected.writtenAt });

  async function assertWork(browser) {
    assertWhole(await contents.projectsIn(browser), expected.projects);
    assertWhole(await contents.savesIn(browser), expected.saves);
  }

  test(`fixture ${name}: a browser keeps its projects, history, packages and saves`, async (context) => {
    onThatDay(context);
    await loadDatabases(read('indexeddb.v8.gz'));
    const browser = contents.openBrowser(unpack('private-files.zip'));
    await assertWork(browser);
    assertWhole(await contents.packagesIn(browser.packages), expected.library);
    await new PackageManager(browser.packages).travel('undo');
    assert.equal((await browser.packages.view()).enabled.length, expected.library.installed.length);
  });

  test(`fixture ${name}: the backup file restores all of them`, async (context) => {
    onThatDay(context);
    emptyDatabases();
    const browser = contents.openBrowser();
    assert.deepEqual((await restoreBackup(browser.kept, bytesSource(read('everything.elcbackup')))).problems, []);
    await assertWork(browser);
    assertWhole(await contents.packagesIn(browser.packages), expected.library);
  });

  test(`fixture ${name}: the mirror fills an empty browser`, async (context) => {
    onThatDay(context);
    emptyDatabases();
    const browser = contents.openBrowser();
    await contents.syncMirror(browser, unpack('data-folder.zip'));
    await assertWork(browser);
    assertWhole((await browser.packages.view()).state.arrangement, expected.library.arrangement);
  });

  test(`fixture ${name}: the folder store has its packages`, async () => {
    assertWhole(await contents.packagesIn(folderStore(unpack('data-folder.zip'))), expected.folderStore);
  });

  test(`fixture ${name}: the save goes on, and replays under its own rules`, async () => {
    const [save, { game }] = [await readSave(read('game.elcsave')), expected.saves[0]];
    assertWhole(await contents.gameIn(read('game.elcsave')), game);
    if (save.rulesVersion === RULES_VERSION)
      assert.deepEqual(await verifySave(save), { stateHash: game.state, problems: [] }, 'Raise RULES_VERSION.');
    const { runner } = await GameRunner.resume(save, services);
    await runner.endTurn();
    assert.equal(runner.game.turn, game.turn + 1);
  });

  test(`fixture ${name}: the workshop serves all that it held, and takes more`, async (context) => {
    onThatDay(context);
    const { url, stop } = await contents.openWorkshop(unpack('data-folder.zip'));
    context.after(stop);
    assertWhole(await contents.workshopAt(url), expected.workshop);
    assert.equal((await (await signUp(url, 'newcomer')).release('test.later')).id, 'test.later');
  });
}
