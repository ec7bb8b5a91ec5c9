import { elcJson, expectSaved, exportProject, problemPanel, runCommand } from '#tests/support/editor.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';

async function startWith(page, type) {
  await page.goto('/');
  await page.getByRole('button', { name: /Start an empty package/ }).click();
  await page.locator('elc-dialog').getByRole('textbox').press('Enter');
  await page.getByRole('button', { name: type, exact: true }).click();
  await page.locator('elc-dialog').getByRole('textbox', { name: 'Name' }).press('Enter');
}

const mapSummary = (page) => page.locator('elc-generator-preview').getByRole('status').filter({ hasText: 'cities' });

test('a rule preset redraws a real map, and a value out of range is refused by name', async ({ page }) => {
  await startWith(page, 'Rule preset');
  const before = await mapSummary(page).textContent();
  const density = page.getByRole('spinbutton', { name: 'City density' });
  await density.fill('32');
  await expect(mapSummary(page)).not.toHaveText(before);
  await expect(page.locator('elc-terms-summary')).toContainText(/About \d+ turns/);
  await expectAccessible(page);

  await density.fill('41');
  await expect(problemPanel(page)).toContainText('City density is 41, but must be from 4 to 40.');
  await runCommand(page, 'checkpoint');
  await expect(page.getByRole('log')).toContainText('must be from 4 to 40');
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  await expect(page.locator('elc-dialog')).toContainText('cannot be exported as a package');
});

test('Terms are linted as they are edited, survive a reload, and cannot be published if endless', async ({ page }, {
  outputDir,
}) => {
  await startWith(page, 'Terms preset');
  const card = (name) => page.getByRole('region', { name, exact: true });
  await card('Dominion').getByRole('spinbutton', { name: 'Ebb' }).fill('0');
  await expect(card('Dominion').getByRole('img', { name: /from 70% at the start to 70%/ })).toBeVisible();
  await card('Attrition').getByRole('checkbox').check();
  await card('Attrition').getByRole('spinbutton', { name: 'War period' }).fill('7');
  await expect(page.locator('elc-terms-summary')).toContainText('Attrition: every 7 turns');
  await card('Throne').getByRole('spinbutton', { name: 'Floor' }).fill('250');
  await expect(page.locator('elc-trial-panel')).toContainText('With 4 seats, one starts with 250‰ of Throne');
  await expectAccessible(page);

  await card('The Horizon').getByRole('checkbox').uncheck();
  await expectSaved(page);
  await page.reload();
  await expect(card('Attrition').getByRole('spinbutton', { name: 'War period' })).toHaveValue('7');
  const file = await exportProject(page, outputDir);
  expect(elcJson('validate', file).problems.map(({ rule }) => rule)).toContain('VC-090');
  expect(() => elcJson('validate', file, '--for', 'publish')).toThrow();
  await problemPanel(page).getByRole('button', { name: 'Turn on the Horizon' }).click();
  await expect(card('The Horizon').getByRole('checkbox')).toBeChecked();
});

test('a Doctrine says what it will do and which fights it takes, and its uses follow its id', async ({ page }) => {
  await startWith(page, 'Command library');
  const accepted = page.locator('elc-engagement-panel').getByRole('img', { name: 'Attacks' });
  await page.getByRole('spinbutton', { name: 'Engage' }).fill('1000');
  await expect(page.getByText('It attacks no unit unless it is told to.')).toBeVisible();
  await expect(accepted).toHaveCount(0);
  await page.getByRole('spinbutton', { name: 'Engage' }).fill('500');
  await expect(accepted.first()).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Templates' }).click();
  await page.getByRole('button', { name: 'Add a Template' }).click();
  await page.locator('elc-dialog').getByRole('textbox').press('Enter');
  await page.getByRole('link', { name: 'Defaults and Requisitions' }).click();
  await page.getByRole('combobox', { name: 'Armour' }).selectOption('guard');
  await page.getByRole('button', { name: 'Add: Requisition' }).click();
  await page.getByRole('combobox', { name: 'Doctrine' }).selectOption('guard');
  await page.getByRole('combobox', { name: 'Template' }).selectOption('new_template');
  await expect(page.getByRole('combobox', { name: 'Doctrine' })).toHaveValue('');

  await page.getByRole('link', { name: 'Doctrines' }).click();
  await page.getByRole('textbox', { name: 'Id', exact: true }).fill('sentry');
  await page.keyboard.press('Enter');
  await expect(page.getByText('New units start on it if their class is: Armour.')).toBeVisible();
  await expect(problemPanel(page)).toContainText('No problems.');
});
