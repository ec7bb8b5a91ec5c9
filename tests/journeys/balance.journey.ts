import { readFileSync } from 'node:fs';
import { counterWebOf, marginIn } from '#engine/balance/counter-web.ts';
import { chooseFile, copyStockUnits, expectSaved, openView, problemPanel, runCommand } from '#tests/support/editor.ts';
import { cellOf, typeInto } from '#tests/support/grid.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { stockTerrain, stockUnit, stockUnits } from '#tests/support/stock.ts';

test.use({ viewport: { width: 1440, height: 900 }, permissions: ['clipboard-read', 'clipboard-write'] });

const undo = (page) => page.getByRole('button', { name: /^Undo:/ });
const region = (page, name) => page.getByRole('region', { name });
const table = (name, text) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });

test('the spreadsheet calculates, pastes, imports and exports, each as one step', async ({ page }) => {
  await copyStockUnits(page);
  await openView(page, 'Spreadsheet');
  await page.getByRole('searchbox', { name: 'Filter rows' }).fill('class=infantry');
  await page.getByRole('columnheader', { name: 'Cost', exact: true }).getByText('Cost').click();
  const calculate = async (sum) => {
    await page.getByRole('textbox', { name: /Calculation/ }).fill(sum);
    await page.keyboard.press('Enter');
  };
  await calculate('×1.2');
  await expect(await cellOf(page, 'Rifles', 'Cost')).toHaveText(String(Math.round(stockUnit('rifles').cost * 1.2)));
  await calculate('×100');
  await expect(page.getByText(/Nothing was changed. Rifles: Cost is \d+, but must be from 1 to 999/)).toBeVisible();
  await expect(undo(page)).toHaveAccessibleName(/Apply ×1.2 to \d cells/);
  await undo(page).click();
  await expect(await cellOf(page, 'Rifles', 'Cost')).toHaveText(String(stockUnit('rifles').cost));

  await (await cellOf(page, 'Rifles', 'Hits')).click();
  await page.evaluate(() => navigator.clipboard.writeText('20\t40\r\n7.0\t8\r\n'));
  await page.keyboard.press('Control+v');
  await expect(await cellOf(page, 'Militia', 'Hits')).toHaveText('7');
  await expect(region(page, /Flipped since/)).toContainText('Rifles now beats Tanks');
  await page.keyboard.press('Shift+ArrowRight');
  await page.keyboard.press('Control+c');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('20\t40');
  await expectAccessible(page);

  const downloading = page.waitForEvent('download');
  await runCommand(page, 'Export as an Excel');
  const workbook = {
    name: 'units.xlsx',
    mimeType: 'application/zip',
    buffer: readFileSync(await (await downloading).path()),
  };
  await undo(page).click();

  const importing = (file) =>
    chooseFile(page, () => page.getByRole('button', { name: 'Import a table' }).click(), file);
  const dialog = page.locator('elc-dialog');
  await importing(table('bad.csv', 'My units\n\nID;Hits\nrifles;21'));
  await expect(dialog).toContainText('Cell B4: Hits is 21, but must be from 1 to 20.');
  await expect(dialog.getByRole('button', { name: 'Import', exact: true })).toBeDisabled();
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await importing(workbook);
  await expect(dialog).toContainText('4 differences');
  await expect(dialog).toContainText('Rifles now beats Tanks');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(await cellOf(page, 'Rifles', 'Land attack')).toHaveText('40');
  await expect(undo(page)).toHaveAccessibleName('Undo: Import units.xlsx');
});

test('the counter web follows an edit, stays still, and opens a pairing', async ({ page }) => {
  await copyStockUnits(page);
  await openView(page, 'Counter web');
  await expect(region(page, 'Beats nothing')).toContainText('Ferry');
  const tanks = page.getByRole('button', { name: /^Tanks: beats/ });
  await tanks.press('Enter');
  const place = await tanks.getAttribute('transform');
  for (const [name, value] of [
    ['Hits', '20'],
    ['Defence', '99'],
    ['Flak', '99'],
    ['Sea attack', '99'],
    ['Air attack', '99'],
    ['Land attack', '99'],
  ])
    await page.getByRole('spinbutton', { name }).fill(value);
  await expect(region(page, 'Unbeaten')).toContainText('Tanks');
  await expect(tanks).toHaveAttribute('transform', place);
  await expectAccessible(page);

  await page.getByRole('combobox', { name: 'Terrain', exact: true }).selectOption('hills');
  await page.getByRole('checkbox', { name: 'Weigh by cost' }).check();
  await page.getByRole('button', { name: 'Show as a table' }).click();
  const web = counterWebOf(stockUnits.units, { terrainSet: stockTerrain, terrain: 'hills', byCost: true });
  await expect(await cellOf(page, 'Rifles', 'Militia')).toHaveText(String(marginIn(web, 0, 1)));
  await page.getByRole('button', { name: 'Show as a table' }).click();
  await page.getByRole('button', { name: 'Cost and power' }).click();
  await expect(page.getByRole('img', { name: /Industry 2/ })).toContainText('Tanks');

  await page.getByRole('button', { name: 'Heat map' }).click();
  const map = page.getByRole('application', { name: /Heat map/ });
  for (const key of ['ArrowDown', 'ArrowRight']) await map.press(key);
  await expect(page.getByText('Rifles attacking Militia: margin')).toBeVisible();
  await expectAccessible(page);
  await map.press('Enter');
  await expect(page.getByRole('combobox', { name: 'Attacker', exact: true })).toHaveValue('rifles');
  await expect(page.getByRole('combobox', { name: 'Defender' })).toHaveValue('militia');
  await expect(page.getByRole('combobox', { name: 'Terrain', exact: true })).toHaveValue('hills');
});

test('a checkpoint outlives a reload, is compared, taken from and restored', async ({ page }) => {
  await copyStockUnits(page);
  await openView(page, 'Spreadsheet');
  await typeInto(page, 'Rifles', 'Defence', '6');
  await runCommand(page, 'New checkpoint');
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>First</b>');
  await page.keyboard.press('Enter');
  await typeInto(page, 'Militia', 'Hits', '20');
  await typeInto(page, 'Scouts', 'Hits', '9');
  await page.keyboard.press('ArrowUp');
  for (let step = 0; step < 14; step++) await page.keyboard.press('ArrowRight');
  await page.keyboard.type('3\n');
  await expectSaved(page);
  await page.reload();

  await openView(page, 'History');
  await expect(page.getByRole('list', { name: 'Checkpoints' })).toContainText(/<b>First<\/b>[^]*revision 2/);
  await expect(page.getByRole('heading', { name: '3 differences' })).toBeVisible();
  await expect(region(page, 'Units that changed tier').getByRole('img')).toContainText('Scouts');
  await expect(region(page, 'Flipped matchups')).toContainText('Militia now beats');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Draft a changelog' }).click();
  await expect(page.getByRole('textbox', { name: 'Changelog draft' })).toHaveValue(
    /- Scouts moved from Depot to Foundry/,
  );
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: /Take from .* Militia: Hits/ }).click();
  await expect(page.getByRole('heading', { name: '2 differences' })).toBeVisible();
  await page.getByRole('button', { name: 'Restore “<b>First</b>”' }).click();

  await openView(page, 'Compare');
  const from = page.getByRole('combobox', { name: 'From' });
  await from.selectOption({ label: '<b>First</b>' });
  await expect(page.getByText('No differences.')).toBeVisible();
  await undo(page).click();
  await expect(page.getByRole('heading', { name: '2 differences' })).toBeVisible();
  await from.selectOption(await from.locator('option', { hasText: /: standard/ }).getAttribute('value'));
  await expect(page.getByRole('row', { name: /Defence 5 .* 6/ })).toBeVisible();

  await runCommand(page, 'Delete this item');
  await expect(page.getByText('Deleted Standard remix.')).toBeVisible();
  await page.getByRole('button', { name: 'Project history' }).click();
  await page.getByRole('button', { name: 'Restore “<b>First</b>”' }).click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('navigation', { name: /Items/ }).getByText('Standard remix')).toBeVisible();
});

test('a card says which parts are authored, and follows a renamed unit', async ({ page }) => {
  await copyStockUnits(page);
  await openView(page, 'Spreadsheet');
  await typeInto(page, 'Scouts', 'Id', 'outriders');
  await (await cellOf(page, 'Rifles', 'Id')).click();
  await openView(page, 'Encyclopedia');
  const part = (name) => page.getByRole('article').locator('section', { has: page.getByRole('heading', { name }) });
  await expect(part('Beats')).toContainText(/Authored[^]*Scouts/);
  await expect(problemPanel(page)).toContainText('No problems.');
  await page.getByRole('button', { name: 'Remove the authored text' }).click();
  await expect(part('Summary')).toContainText(/Derived\s+Strongest against land units/);
  await page.getByRole('textbox', { name: 'Summary' }).fill('<i>Cheap</i>');
  await expect(part('Summary')).toContainText(/Authored\s+<i>Cheap<\/i>/);
  await expect(part('Loses to')).toContainText('Derived');
  await expectAccessible(page);
  await part('Loses to').getByRole('button', { name: 'Tanks' }).click();
  await expect(page.getByRole('article').getByRole('heading', { name: 'Tanks' })).toBeVisible();
});
