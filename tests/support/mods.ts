import { expect } from 'playwright/test';
import { smallPackage, zipOf } from './archives.ts';
import { chooseFile } from './editor.ts';

/** A small package named `name`, with the id `t.<name>`, as a file to hand to the page. */
export function modFile(name, version = '1.0.0', more = {}, word = name) {
  const buffer = zipOf(smallPackage(`t.${name.toLowerCase()}`, version, { name, ...more }, word));
  return { name: `${name}-${version}.elcmod`, mimeType: 'application/octet-stream', buffer };
}

export const packageList = (page) => page.getByRole('list', { name: 'Packages' });
export const enableBox = (page, name) => page.getByRole('checkbox', { name: `Enable ${name}`, exact: true });
export const modTab = (page, name) => page.getByRole('navigation', { name: 'Mod Manager' }).getByRole('link', { name });
export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
export const closeDialog = (page) => page.locator('elc-dialog').getByText('Close', { exact: true }).last().click();

/** Picks files in the Mod Manager. It does not wait for the result. */
export const pickMods = (page, ...files) => chooseFile(page, () => button(page, 'Install from a file').click(), files);

export async function dropMods(page, ...files) {
  await expect(button(page, 'Install from a file')).toBeVisible();
  const dataTransfer = await page.evaluateHandle(
    (dropped) => {
      const transfer = new DataTransfer();
      for (const { name, base64 } of dropped)
        transfer.items.add(new File([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))], name));
      return transfer;
    },
    files.map(({ name, buffer }) => ({ name, base64: buffer.toString('base64') })),
  );
  await page.locator('elc-mod-manager').dispatchEvent('drop', { dataTransfer });
}

export async function downloaded(page, click) {
  const downloading = page.waitForEvent('download');
  await click();
  const download = await downloading;
  return {
    name: download.suggestedFilename(),
    mimeType: 'application/octet-stream',
    buffer: Buffer.concat(await (await download.createReadStream()).toArray()),
  };
}

/** What a browser does when it evicts a site: everything of the origin goes at once. */
export async function evict(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', { origin: new URL(page.url()).origin, storageTypes: 'all' });
}
