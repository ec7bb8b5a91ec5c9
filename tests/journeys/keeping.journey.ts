import { spawn } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { folderOf, manifestFor, smallPackage, writeFiles } from '../support/archives.ts';
import { copyStockUnits, expectSaved, runCommand } from '../support/editor.ts';
import { expect, expectAccessible, test } from '../support/journey.ts';
import {
  button,
  closeDialog,
  downloaded,
  dropMods,
  enableBox,
  evict,
  modFile,
  modTab,
  packageList,
  pickMods,
} from '../support/mods.ts';
import { startServer } from '../support/server.ts';

const nameBox = (page) => page.getByRole('textbox', { name: 'Name', exact: true }).first();

/** Makes a project with one edit, and installs one package. Gives the project's address and the text before the edit. */
async function makeWork(page, origin) {
  await copyStockUnits(page, `${origin}/`);
  const before = await nameBox(page).inputValue();
  await nameBox(page).fill('Precious');
  await expectSaved(page);
  const address = page.url();
  await page.goto(`${origin}/#/mods`);
  await pickMods(page, modFile('Ash'));
  await expect(enableBox(page, 'Ash')).toBeChecked();
  await modTab(page, 'Storage').click();
  return { address, before };
}

async function expectWork(page, { address, before }) {
  await page.goto(address);
  await expect(nameBox(page)).toHaveValue('Precious');
  await page.getByRole('button', { name: /^Undo: / }).click();
  await expect(nameBox(page)).toHaveValue(before);
}

test('a local server gives an evicted browser its projects, history and install records back', async ({ page }) => {
  const server = await startServer(undefined, []);
  try {
    const work = await makeWork(page, server.url);
    await expect(page.getByText(join(server.data, 'mirror'))).toBeVisible();
    await expect
      .poll(() => readdirSync(server.data, { recursive: true }).filter((path) => path.endsWith('unit.json')).length)
      .toBe(2);
    await expect(page.getByText('The copy is up to date')).toBeVisible();
    await evict(page);
    await page.reload();
    await expect(page.getByText(/so it was restored from/)).toBeVisible();
    await button(page, 'Get it').click();
    await expect(page.getByText(/Its file is needed/)).toBeVisible();
    await closeDialog(page);
    await dropMods(page, modFile('Ash'));
    await expect(button(page, 'Get it')).toBeHidden();
    await expectWork(page, work);
  } finally {
    await server.stop();
  }
});

test('one backup file brings everything back, packages included', async ({ page, baseURL }) => {
  const work = await makeWork(page, baseURL);
  await expect(page.getByText(/exist only in this browser/)).toBeVisible();
  const backup = await downloaded(page, () => button(page, 'Download a backup').click());
  await evict(page);
  await page.goto('/client/');
  await expect(page.getByText('No mods yet')).toBeVisible();
  await dropMods(page, backup);
  await expect(page.getByText('Restored 1 project and 1 package.')).toBeVisible();
  await packageList(page).getByText('Ash', { exact: true }).click();
  await button(page, 'Verify').click();
  await expect(page.getByText(/Ash is intact/)).toBeVisible();
  await expectWork(page, work);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('an update leaves an open page working, and after one visit nothing needs the network', async ({ page }) => {
    test.slow();
    const whileItCaches = { timeout: 90_000 };
    const dist = join(folderOf(), 'dist');
    cpSync('dist', dist, { recursive: true });
    writeFileSync(join(dist, 'package.json'), '{"type":"module"}');
    const server = await startServer(join(dist, 'node/elc.js'));
    try {
      await copyStockUnits(page, `${server.url}/`);
      await page.waitForFunction(() => navigator.serviceWorker.controller, undefined, whileItCaches);
      await nameBox(page).fill('Precious');

      // A new release gives every script another name.
      const web = join(dist, 'web');
      const scripts = readdirSync(join(web, 'assets')).filter((name) => name.endsWith('.js'));
      const renamed = (words) =>
        words.replace(/[\w.-]+\.js\b/g, (name) => (scripts.includes(name) ? `next-${name}` : name));
      for (const path of [
        'index.html',
        'client/index.html',
        'service-worker.js',
        ...scripts.map((name) => `assets/${name}`),
      ]) {
        writeFileSync(
          join(web, path),
          renamed(readFileSync(join(web, path), 'utf8')).replace('elc-app-', 'elc-app-next-'),
        );
        renameSync(join(web, path), join(web, renamed(path)));
      }
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await button(page, 'Reload').focus(whileItCaches);
      await page.evaluate(() => (location.hash += `${location.hash.includes('?') ? '&' : '?'}json=manifest.json`));
      await expect(page.locator('.cm-content')).toBeVisible();
      await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
      await expect(nameBox(page)).toHaveValue('Precious');
    } finally {
      await server.stop();
    }
    await page.goto(`${server.url}/client/`);
    await pickMods(page, modFile('Ash'));
    await expect(enableBox(page, 'Ash')).toBeChecked();
    await copyStockUnits(page, `${server.url}/`);
  });
});

function middlePixel(image) {
  const context = new OffscreenCanvas(9, 9).getContext('2d');
  context.drawImage(image, 0, 0, 9, 9);
  return context.getImageData(4, 4, 1, 1).data.join();
}

test('elc dev reloads a folder live, marks it uncertified, and keeps the last good version', async ({ page }) => {
  const folder = folderOf(smallPackage('t.live', '1.0.0', { name: 'First' }));
  const dev = spawn(process.execPath, ['dist/node/elc.js', 'dev', folder, '--port', '0']);
  try {
    const { value: line } = await createInterface(dev.stdout)[Symbol.asyncIterator]().next();
    await page.goto('/client/#/mods/developer');
    await page.getByLabel('Address of elc dev').fill(/http:\/\/[^/]+/.exec(line)[0]);
    await button(page, 'Watch').click();
    await expect(page.getByRole('listitem').filter({ hasText: 'First' })).toContainText('Uncertified');
    await expectAccessible(page);
    writeFiles(folder, { 'locales/fr.json': '{,}' });
    await expect(page.getByText(/was not reloaded/)).toBeVisible();
    await modTab(page, 'Packages').click();
    await page.reload();
    await expect(packageList(page)).toContainText('First');
    writeFiles(folder, smallPackage('t.live', '1.0.0', { name: 'Second' }));
    await expect(packageList(page)).toContainText('Second');
    await packageList(page).getByText('Second').click();
    for (const [fill, pixel] of [
      ['#f00', '255,0,0,255'],
      ['#00f', '0,0,255,255'],
    ]) {
      writeFiles(folder, {
        'art/a.svg': `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><rect width="8" height="8" fill="${fill}"/></svg>`,
        'art/assets.json': { schemaVersion: 1, images: { 'unit.rifles': { file: 'a.svg' } } },
        'manifest.json': manifestFor('t.live', '1.0.0', { content: { assetPacks: { art: 'art/assets.json' } } }),
      });
      await expect.poll(() => page.getByRole('img', { name: 'unit.rifles' }).evaluate(middlePixel)).toBe(pixel);
    }
    await modTab(page, 'Developer').click();
    await button(page, 'Unload').click();
    await expect(button(page, 'Watch')).toBeVisible();
  } finally {
    dev.kill();
  }
});

test('a project is saved to a folder, opened from it, and watched there', async ({ page }) => {
  // No test can operate the system's folder picker, so it hands out a folder of the private file system.
  await page.addInitScript(() => {
    window.showDirectoryPicker = async () =>
      (await navigator.storage.getDirectory()).getDirectoryHandle('checkout', { create: true });
  });
  const editManifest = (name) =>
    page.evaluate(async (changed) => {
      const file = await (await window.showDirectoryPicker()).getFileHandle('manifest.json');
      const manifest = JSON.parse(await (await file.getFile()).text());
      const stream = await file.createWritable();
      await stream.write(JSON.stringify({ ...manifest, name: changed }));
      await stream.close();
    }, name);
  await copyStockUnits(page);
  await runCommand(page, 'Save to a folder');
  await expect(page.getByText(/Saved to checkout/)).toBeVisible();
  await page.getByRole('link', { name: 'Projects' }).click();
  await button(page, /Open a folder/).click();
  await page.getByRole('navigation').getByRole('link', { name: 'Package', exact: true }).click();
  await editManifest('Pulled');
  await runCommand(page, 'Save to a folder');
  await expect(page.getByText(/have changed outside the editor/)).toBeVisible();
  await button(page, 'Cancel').click();
  await runCommand(page, 'Reload from the folder');
  await expect(nameBox(page)).toHaveValue('Pulled');
  await runCommand(page, 'Save to a folder');
  await expect(page.getByText(/already up to date/)).toBeVisible();

  await page.goto('/#/mods/developer');
  await button(page, 'Watch a folder').click();
  await expect(page.getByRole('link', { name: 'Pulled' })).toBeVisible();
  await editManifest('Hot');
  await expect(page.getByRole('link', { name: 'Hot' })).toBeVisible();
});
