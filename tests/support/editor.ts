import { execFileSync } from 'node:child_process';
import { expect } from 'playwright/test';

/** Runs the built `elc` with `--json`, and gives what it printed. */
export const elcJson = (...args) =>
  JSON.parse(execFileSync(process.execPath, ['dist/node/elc.js', ...args, '--json'], { encoding: 'utf8' }));

/** From the home screen to the Unit Set editor, on a copy of the stock units. */
export async function copyStockUnits(page, home = '/') {
  await page.goto(home);
  await page.getByRole('button', { name: /Copy the stock units/ }).click();
  await expect(page.getByRole('listbox', { name: 'Units' })).toBeVisible();
}

export async function selectUnit(page, name) {
  await page.getByRole('searchbox', { name: 'Find a unit' }).fill(name);
  await page.getByRole('listbox', { name: 'Units' }).getByText(name, { exact: true }).click();
  await page.getByRole('searchbox', { name: 'Find a unit' }).clear();
}

export const problemPanel = (page) => page.getByRole('region', { name: 'Problems' });

export const expectSaved = (page) => expect(page.locator('elc-save-status [aria-busy="false"]')).toBeVisible();

export async function runCommand(page, words) {
  await page.keyboard.press('Control+k');
  await page.getByRole('combobox', { name: /Type a command/ }).fill(words);
  await page.keyboard.press('Enter');
}

/** Hands a file to the picker that `open` brings up. */
export async function chooseFile(page, open, file) {
  const chooser = page.waitForEvent('filechooser');
  await open();
  await (await chooser).setFiles(file);
}

/** Exports the open project into a folder, and gives the file's path. */
export async function exportProject(page, folder) {
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  const download = await downloading;
  const path = `${folder}/${download.suggestedFilename()}`;
  await download.saveAs(path);
  return path;
}

export const openView = (page, name) =>
  page.getByRole('navigation', { name: 'Views of this item' }).getByRole('link', { name }).click();
