import { predict } from '#engine/combat/predict.ts';
import {
  chooseFile,
  copyStockUnits,
  elcJson,
  expectSaved,
  exportProject,
  problemPanel,
  runCommand,
  selectUnit,
} from '#tests/support/editor.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { stockTerrain, stockUnit } from '#tests/support/stock.ts';

const attack = (page) => page.getByRole('spinbutton', { name: 'Land attack' });
const odds = (page) => page.locator('elc-combat-odds');
const jsonText = (page) => page.getByRole('textbox', { name: /as JSON/ });

function winOfTanks(atkLand) {
  const terrain = stockTerrain.terrains.find(({ id }) => id === 'hills');
  return `Win ${predict({ unit: { ...stockUnit('tanks'), atkLand } }, { unit: stockUnit('rifles') }, { terrain }).win}‰`;
}

test('the odds and the problems follow each keystroke, and survive undo and a reload', async ({ page }, {
  outputDir,
}) => {
  await copyStockUnits(page);
  await expect(problemPanel(page)).toContainText('No problems.');
  await selectUnit(page, stockUnit('tanks').name);
  await page.getByRole('combobox', { name: 'Defender' }).selectOption('rifles');
  await page.getByRole('combobox', { name: 'Terrain', exact: true }).selectOption('hills');
  await expect(odds(page)).toContainText(winOfTanks(stockUnit('tanks').atkLand));
  await expect(page.getByText('at full strength, in supply, with no Disorder')).toBeVisible();

  await attack(page).fill('2');
  await expect(odds(page)).toContainText(winOfTanks(2));
  await attack(page).press('5');
  await expect(odds(page)).toContainText(winOfTanks(25));
  await expect(problemPanel(page)).toContainText('US-790');
  await attack(page).press('0');
  await expect(problemPanel(page)).toContainText('Land attack is 250, but must be from 0 to 99.');
  await expectAccessible(page);

  await expectSaved(page);
  await page.reload();
  await expect(attack(page)).toHaveValue('250');
  const undo = page.getByRole('button', { name: /^Undo/ });
  while (await undo.isEnabled()) await undo.click();
  await expect(attack(page)).toHaveValue(String(stockUnit('tanks').atkLand));
  await attack(page).fill('11');
  await expect(odds(page)).toContainText(winOfTanks(11));

  const file = await exportProject(page, outputDir);
  expect(elcJson('validate', file).problems.filter(({ severity }) => severity === 'error')).toEqual([]);

  await page.getByRole('link', { name: 'Projects' }).click();
  await chooseFile(page, () => page.getByRole('button', { name: /Open a package/ }).click(), file);
  await expect(page.getByText('Read-only')).toBeVisible();
  await page.getByRole('button', { name: 'Fork', exact: true }).click();
  await page.locator('elc-dialog').getByRole('textbox', { name: 'Package id' }).fill('someone.else');
  await page.keyboard.press('Enter');
  await expectSaved(page);
  await expect(page.getByRole('textbox', { name: 'Package id' })).toHaveValue('someone.else');
  await expectAccessible(page);
});

test('units are added, copied, renamed and deleted, and a problem leads to its field', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await copyStockUnits(page, '/client/#/projects');
  const list = page.getByRole('listbox', { name: 'Units' });
  await page.getByRole('button', { name: 'Add a unit' }).click();
  const id = page.locator('elc-dialog').getByRole('textbox', { name: 'Id' });
  await expect(id).toBeFocused();
  await id.fill('tanks');
  await expect(page.getByText('already has the id “tanks”')).toBeVisible();
  await id.fill('constructor');
  await id.press('Enter');
  const name = page.getByRole('textbox', { name: 'Name', exact: true });
  await expect(name).toBeFocused();
  await name.fill('<img src=x onerror=alert(1)>');
  await expect(list.getByRole('option', { selected: true })).toContainText('<img src=x onerror=alert(1)>');
  await page.getByRole('spinbutton', { name: 'Air vision' }).fill('0');

  await selectUnit(page, stockUnit('rifles').name);
  await problemPanel(page).getByRole('listitem').filter({ hasText: 'US-140' }).getByRole('button').first().click();
  await expect(page.getByRole('spinbutton', { name: 'Air vision' })).toBeFocused();
  await expectAccessible(page);
  await problemPanel(page).getByRole('button', { name: 'US-140', exact: true }).click();
  await expect(page.locator('elc-rule-drawer elc-rule-text')).toContainText('US-140');
  await page.getByRole('link', { name: 'See all the rules' }).click();
  await expect(page.getByRole('heading', { name: 'Rules reference', level: 1 })).toBeVisible();
  await page.goBack();

  await expect(list).toContainText('<img');
  await runCommand(page, 'delete img');
  await expect(list).not.toContainText('<img');
  await selectUnit(page, stockUnit('rifles').name);
  await page.getByRole('textbox', { name: 'Id', exact: true }).fill('foot_guards');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: `Copy ${stockUnit('rifles').name}` }).click();
  await expect(id).toHaveValue('foot_guards_2');
  await id.press('Enter');
  await expect(name).toHaveValue('Foot guards 2');
  await expect(problemPanel(page)).not.toContainText('rifles');
});

test('the JSON pane shares the document, its problems and its history', async ({ page }) => {
  await copyStockUnits(page);
  await page.getByRole('button', { name: 'JSON' }).click();
  await page.getByRole('spinbutton', { name: 'Hits' }).fill('17');
  await expect(jsonText(page)).toContainText('"hits": 17');

  await page.locator('.cm-line', { hasText: '"hits": 17' }).click();
  await page.keyboard.press('End');
  await page.keyboard.type(',');
  await expect(problemPanel(page)).toContainText(/line \d+, column \d+/);
  await expect(page.locator('.cm-lint-marker-error').first()).toBeVisible();
  await expectSaved(page);
  await page.reload();
  await expect(jsonText(page)).toContainText('"hits": 17,,');
  await jsonText(page).focus();
  await page.keyboard.press('Control+z');
  await expect(jsonText(page)).not.toContainText(',,');

  await page.locator('.cm-line', { hasText: '"class": "infantry"' }).first().click();
  for (const key of ['End', 'ArrowLeft', 'ArrowLeft', 'Control+Backspace']) await page.keyboard.press(key);
  await page.keyboard.type('arti');
  await page.getByRole('option', { name: /"artillery"/ }).click();
  await expect(page.getByRole('combobox', { name: 'Class', exact: true })).toHaveValue('artillery');
});

test('a second tab follows the first, and a deleted project comes back', async ({ page, context }) => {
  await copyStockUnits(page);
  await expectSaved(page);
  const second = await context.newPage();
  await second.goto(page.url());
  await attack(second).fill('7');
  await expect(attack(page)).toHaveValue('7');
  await page.getByRole('button', { name: /^Undo/ }).click();
  await expect(attack(second)).toHaveValue(String(stockUnit('rifles').atkLand));

  await page.getByRole('link', { name: 'Projects' }).click();
  await page.getByRole('button', { name: /^Delete .* remix/ }).click();
  await expect(page.getByText('No projects yet')).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByRole('link', { name: /remix/ })).toBeVisible();
  await expectAccessible(page);
});

test('when storage fails, the editor says so and offers Export', async ({ page }) => {
  await copyStockUnits(page);
  await expectSaved(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('The quota is used up', 'QuotaExceededError');
    };
  });
  await attack(page).fill('6');
  await expect(page.getByRole('log')).toContainText('could not save your work: The quota is used up');
  const downloading = page.waitForEvent('download');
  await page.getByRole('log').getByRole('button', { name: 'Export' }).click();
  expect((await downloading).suggestedFilename()).toMatch(/\.elcmod$/);
});

test('the stock set is read-only, and new sets are made and deleted', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: /Review the stock content/ }).click();
  await page.getByRole('navigation', { name: /Items/ }).getByTitle('Unit set').click();
  await expect(attack(page)).not.toBeEditable();
  await expect(problemPanel(page)).toContainText('No problems.');
  await page.getByRole('button', { name: 'Copy to a new project' }).click();
  await expect(attack(page)).toBeEditable();

  await runCommand(page, 'add unit set');
  await page.locator('elc-dialog').getByRole('textbox', { name: 'Name' }).fill('Teaching set');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('listbox', { name: 'Units' }).getByRole('option')).toHaveCount(1);
  await runCommand(page, 'delete this item');
  await expect(page.getByRole('navigation', { name: /Items/ })).not.toContainText('Teaching set');
  await page.keyboard.press('?');
  await expect(page.locator('elc-shortcut-list')).toContainText('Ctrl+K');
});
