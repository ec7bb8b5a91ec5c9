import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { test } from 'node:test';
import { chromium } from 'playwright';
import { archiveOnDisk, smallPackage, zipOf } from '#tests/support/archives.ts';
import { launchOptions } from '#tests/support/chromium.ts';
import { button, pickMods } from '#tests/support/mods.ts';
import { startServer } from '#tests/support/server.ts';

const filler = randomBytes(24_000_000);
const release = (version) => archiveOnDisk(zipOf({ ...smallPackage('t.big', version), README: filler }));

/** Settles as soon as the store has a file whose name, new since the call, matches. */
async function fileAppears(pattern) {
  const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle('packages', { create: true });
  const before = await Array.fromAsync(folder.keys());
  window.appeared = (async () => {
    while (!(await Array.fromAsync(folder.keys())).some((name) => !before.includes(name) && name.match(pattern)));
  })();
}

test('closing the page at each write of an update leaves one intact version in use', async (context) => {
  const [server, browser] = await Promise.all([startServer(), chromium.launch(launchOptions())]);
  context.after(() => Promise.all([server.stop(), browser.close()]));
  const profile = await browser.newContext({ baseURL: server.url, serviceWorkers: 'block' });
  const open = async () => {
    const page = await profile.newPage();
    await page.goto('/client/#/mods?id=t.big');
    return page;
  };
  let [page, inUse] = [await open(), '1.0.0'];
  await pickMods(page, release(inUse));
  await page.getByText(/^Installed big/).waitFor();
  for (const [index, moment] of ['json', 'elcmod.*partial', 'elcmod$'].entries()) {
    const next = `1.${index + 1}.0`;
    await page.evaluate(fileAppears, moment);
    await pickMods(page, release(next));
    await page.evaluate(() => window.appeared);
    await page.close();
    page = await open();
    const shown = /\d\.\d\.\d/.exec(
      await page.getByRole('article').getByRole('heading', { level: 2 }).textContent(),
    )[0];
    assert.ok([inUse, next].includes(shown));
    context.diagnostic(`closed at ${moment}: ${shown === next ? 'new' : 'old'} state`);
    inUse = shown;
    await button(page, 'Verify').click();
    await page.getByText(/big is intact/).waitFor();
  }
});
