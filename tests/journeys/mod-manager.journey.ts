import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { unzipSync } from 'fflate';
import { archiveOnDisk, entriesOf, manifestFor, rawZip, zipOf } from '../support/archives.ts';
import { chooseFile, copyStockUnits, elcJson, runCommand } from '../support/editor.ts';
import { expect, expectAccessible, test } from '../support/journey.ts';
import {
  button,
  closeDialog,
  downloaded,
  dropMods,
  enableBox,
  modFile,
  modTab,
  packageList,
  pickMods,
} from '../support/mods.ts';

const needing = (id, range) => ({ dependencies: { [id]: range } });

test('a hand-zipped package installs with the hashes of elc hash, exports, opens and uninstalls', async ({ page }) => {
  const name = '<img src=x onerror=alert(1)>';
  const manifest = manifestFor('t.markup', '1.0.0', { name, description: '<b>bold</b>', authors: ['<i>me</i>'] });
  const buffer = rawZip(
    entriesOf({ 'My Mod\\manifest.json': `\uFEFF${JSON.stringify(manifest)}`, '__MACOSX/._x': '' }),
  );
  const hashes = elcJson('hash', archiveOnDisk(buffer));
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/client/');
  await dropMods(page, { name: 'mod.zip', buffer });
  const details = page.getByRole('article', { name });
  for (const words of [name, '<b>bold</b>', '<i>me</i>', hashes.packageHash, hashes.simHash])
    await expect(details).toContainText(words);
  await expect(details.locator('img, b, i')).toHaveCount(0);
  await expectAccessible(page);

  const exported = await downloaded(page, () => button(page, 'Export').click());
  expect(elcJson('hash', archiveOnDisk(exported.buffer))).toEqual(hashes);
  await page.setViewportSize({ width: 1024, height: 768 });
  await button(page, 'Open in the editor').click();
  await expect(page.getByRole('textbox', { name: 'Package id' })).toHaveValue('t.markup');
  await page.goBack();
  await page.reload();
  await button(page, 'Verify').click();
  await expect(page.getByText(/is intact/)).toBeVisible();
  await button(page, 'Uninstall').click();
  await expect(packageList(page)).not.toContainText(name);
  await button(page, 'Undo').click();
  await expect(enableBox(page, name)).toBeChecked();

  await pickMods(page, modFile('Broken', '1.0', { license: 'mine' }));
  await expect(page.locator('elc-problem-list').getByRole('listitem')).toHaveCount(2);
  await expect(packageList(page)).not.toContainText('Broken');
});

test('dependencies are explained, followed and cleaned up, and a second tab keeps up', async ({ page, context }) => {
  const other = await context.newPage();
  await Promise.all([page.goto('/client/'), other.goto('/#/mods')]);
  await page.bringToFront();
  await pickMods(page, modFile('Navy', '1.0.0', needing('t.core', '1.0.0')));
  await expect(page.getByText('t.navy 1.0.0 needs t.core 1.0.0, but t.core is not available.')).toBeVisible();
  await expect(page.getByRole('img', { name: /Diagram/ })).toBeVisible();
  await expectAccessible(page);
  await closeDialog(page);
  await dropMods(other, modFile('Core'));
  await expect(enableBox(page, 'Navy')).toBeChecked();

  await dropMods(page, modFile('Core', '2.0.0'));
  await expect(page.getByText(/No choice of versions allows/)).toBeVisible();
  await closeDialog(page);
  await enableBox(page, 'Core').click();
  await expect(enableBox(other, 'Navy')).not.toBeChecked();
  await enableBox(page, 'Navy').click();
  await expect(enableBox(other, 'Core')).toBeChecked();
  await page.getByRole('searchbox').fill('navy');
  await expect(packageList(page).getByRole('listitem')).toHaveCount(1);
  await packageList(page).getByRole('link').click();
  await button(page, 'Uninstall').click();
  await expect(other.getByText('Nothing needs Core any more.')).toBeVisible();
  await other.bringToFront();
  await button(other, 'Remove it').click();
  await expect(other.getByText('No mods yet')).toBeVisible();
});

test('priority, halving, and a profile that another player imports', async ({ page, browser, baseURL }) => {
  const files = ['Ash', 'Birch', 'Cedar'].map((name) => modFile(name));
  await page.goto('/client/#/mods/priority');
  await dropMods(page, ...files);
  const winner = page
    .getByRole('row', { name: /elc.base:standard:name/ })
    .getByRole('cell')
    .nth(1);
  await expect(winner).toHaveText('Ash');
  await button(page, 'Move Cedar').press('Home');
  await expect(winner).toHaveText('Cedar');
  await expect(button(page, 'Move Cedar')).toBeFocused();
  await button(page, 'Move Birch').dragTo(button(page, 'Move Cedar'));
  await expect(winner).toHaveText('Birch');
  await expectAccessible(page);

  await modTab(page, 'Troubleshoot').click();
  await button(page, 'Start the search').click();
  const status = page.locator('elc-halving-page').getByRole('status');
  for (const [trial, answer] of [
    ['Every package is off', 'gone'],
    ['One package is on', 'gone'],
    ['2 packages are on', 'still'],
    ['One package is on', 'still'],
  ]) {
    await expect(status).toContainText(trial);
    await button(page, new RegExp(answer)).click();
  }
  await expect(status).toContainText('Cedar causes the problem.');
  await page.reload();
  await button(page, 'Disable Cedar').click();
  await modTab(page, 'Profiles').click();
  await expect(page.getByRole('radio', { name: 'Default 2 packages' })).toBeChecked();
  await expectAccessible(page);
  const profile = await downloaded(page, () => button(page, 'Export Default').click());

  const friend = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await friend.goto('/client/#/mods/priority');
  await dropMods(friend, profile);
  await expect(friend.getByText('2 packages are missing.')).toBeVisible();
  const choosing = friend.waitForEvent('filechooser');
  await button(friend, 'Choose files').click();
  await (await choosing).setFiles([modFile('Ash', '1.0.0', {}, 'Altered'), files[1]]);
  await expect(friend.getByText(/Hash mismatch: the installed 1.0.0/)).toBeVisible();
  await expect(friend.getByText('One package is missing.')).toBeVisible();
  await friend.close();
});

test('installing from an address: headers, hash, resume, cancel, updates, and fetching again', async ({ page }) => {
  const served = new Map([
    ['/a', modFile('Ash')],
    ['/b', modFile('Birch')],
    ['/c', modFile('Cedar')],
  ]);
  const ranges = [];
  let isStalling = false;
  const origin = createServer((request, response) => {
    const start = Number(/\d+/.exec(request.headers.range ?? '0')[0]);
    const rest = (served.get(request.url) ?? served.get('/a')).buffer.subarray(start);
    ranges.push(start);
    response.writeHead(start ? 206 : 200, {
      'content-length': rest.length,
      ...(request.url !== '/closed' && { 'access-control-allow-origin': '*' }),
    });
    if (isStalling) response.write(rest.subarray(0, 200));
    else response.end(rest);
  });
  await once(origin.listen(0, '127.0.0.1'), 'listening');
  const installFrom = async (path, hash = '') => {
    await button(page, 'Install from an address').click();
    await page.getByLabel('Package hash (optional)').fill(hash);
    await page.getByLabel(/Address of the/).fill(`http://127.0.0.1:${origin.address().port}${path}`);
    await button(page, 'Install').click();
  };
  try {
    await page.goto('/client/');
    await installFrom('/closed');
    await expect(page.getByText(/does not send the header Access-Control-Allow-Origin/)).toBeVisible();
    await installFrom('/a', '0'.repeat(64));
    await expect(page.getByText(/was advertised/)).toBeVisible();
    await closeDialog(page);

    isStalling = true;
    await installFrom('/a');
    await expect(page.getByText(/0.2 kB of/)).toBeVisible();
    await button(page, 'Cancel').click();
    await installFrom('/a');
    await expect(page.getByText(/0.2 kB of/)).toBeVisible();
    await button(page, 'Pause').click();
    await expect(page.getByText('No mods yet')).toBeVisible();
    isStalling = false;
    await button(page, 'Resume').click();
    await expect(enableBox(page, 'Ash')).toBeChecked();
    expect(ranges.at(-1)).toBe(200);
    for (const [path, name] of [
      ['/b', 'Birch'],
      ['/c', 'Cedar'],
    ]) {
      await installFrom(path);
      await expect(enableBox(page, name)).toBeChecked();
    }

    served.set('/a', modFile('Ash', '1.1.0')).set('/b', modFile('Birch', 'two')).set('/c', modFile('Cedar', '2.0.0'));
    await button(page, 'Check for updates').click();
    await expect(page.getByText('Birch could not be checked')).toBeVisible();
    await button(page, 'Update all').click();
    await expect(packageList(page)).toContainText(/Ash\s*1.1.0[^]*Cedar\s*2.0.0/);
    await button(page, 'Undo: Update all').click();
    await expect(packageList(page)).toContainText(/Ash\s*1.0.0[^]*Cedar\s*1.0.0/);

    served.set('/a', modFile('Ash')).set('/b', modFile('Birch'));
    await modTab(page, 'Storage').click();
    await expect(page.getByText(/that the browser allows/)).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Clear the store').click();
    await page.locator('elc-dialog').getByRole('button', { name: 'Clear the store' }).click();
    await button(page, 'Get them').click();
    await button(page, 'Download all 3').click();
    await expect(page.getByText(/was advertised/)).toBeVisible();
    await expect(page.getByText('The file of Cedar is gone or damaged.')).toBeVisible();
  } finally {
    origin.closeAllConnections();
    origin.close();
  }
});

test('a full quota changes nothing, and names what did not fit', async ({ page, context, baseURL }) => {
  await page.goto('/client/');
  await pickMods(page, modFile('Ash'));
  await expect(enableBox(page, 'Ash')).toBeChecked();
  const session = await context.newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', { origin: baseURL, quotaSize: 1000 });
  await pickMods(page, modFile('Ash', '2.0.0'));
  await expect(page.getByText(/no room to store t.ash 2.0.0/)).toBeVisible();
  await session.send('Storage.overrideQuotaForOrigin', { origin: baseURL });
  await page.reload();
  await expect(packageList(page)).toContainText(/Ash\s*1.0.0/);
  await button(page, 'Verify').click();
  await expect(page.getByText(/is intact/)).toBeVisible();
});

test('an author who changes an installed draft is offered a new version or a replacement', async ({ page }) => {
  await copyStockUnits(page);
  await runCommand(page, 'Install in this browser');
  await expect(page.getByText(/^Installed .* 1.0.0/)).toBeVisible();
  const rename = (name) => page.getByRole('textbox', { name: 'Name', exact: true }).first().fill(name);
  await rename('Changed');
  await button(page, 'Export').click();
  await expect(page.getByRole('radio', { name: 'Raise the version to 1.0.1' })).toBeChecked();
  await page.getByRole('radio', { name: /replace the installed copy/ }).check();
  const replaced = await downloaded(page, () => button(page, 'Continue').click());
  await page.getByRole('link', { name: 'Mods' }).click();
  await packageList(page).getByRole('link').first().click();
  await expect(page.getByText(elcJson('hash', archiveOnDisk(replaced.buffer)).packageHash)).toBeVisible();
  await page.goBack();
  await page.goBack();
  await rename('Changed again');
  await button(page, 'Export').click();
  expect((await downloaded(page, () => button(page, 'Continue').click())).name).toMatch(/-1.0.1.elcmod$/);
});

test('a save shows what it needs, and getting that leaves the profile alone', async ({ page }) => {
  const path = archiveOnDisk(Buffer.alloc(0), 'game.elcsave');
  elcJson('simulate', '--size', 'skirmish', '--player', 'passive', '--player', 'passive', '-o', path);
  const files = unzipSync(readFileSync(path));
  const head = JSON.parse(Buffer.from(files['save.json']).toString());
  const old = modFile('Ash');
  head.pins.push({ id: 't.ash', version: '1.0.0', certified: false, ...elcJson('hash', archiveOnDisk(old.buffer)) });
  await page.goto('/client/');
  await dropMods(page, { name: 'game.elcsave', buffer: zipOf({ ...files, 'save.json': head }) });
  await expect(page.getByText('One package is missing.')).toBeVisible();
  await chooseFile(page, () => button(page, 'Choose files').click(), old);
  await expect(page.getByText('Everything that it needs is here.')).toBeVisible();
  await closeDialog(page);
  await expect(enableBox(page, 'Ash')).not.toBeChecked();
});
