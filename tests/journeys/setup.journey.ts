import { copyStockUnits, exportProject, selectUnit } from '#tests/support/editor.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { pickMods } from '#tests/support/mods.ts';

const outlook = (page) => page.getByRole('region', { name: 'New game' });
const start = (page) => page.getByRole('button', { name: 'Start the game' });
const linkTo = (wish) => `/client/#/play?${new URLSearchParams({ wish: JSON.stringify(wish) })}`;

test('setup shows the map, the Terms and where each value comes from, and keeps its choices in the link', async ({
  page,
}) => {
  await page.goto(linkTo({ seed: '7' }));
  await expect(start(page)).toBeEnabled();
  await expect(outlook(page)).toContainText('Certified');
  await page.getByRole('combobox', { name: 'Rule preset' }).selectOption({ label: 'Quick Start' });
  await page.getByRole('combobox', { name: 'Terms preset' }).selectOption({ label: 'King of the Hill' });
  await expect(outlook(page)).toContainText('Ascendancy: 3 Landmarks are active');
  await expect(page.getByRole('row', { name: /Starting cities/ })).toContainText('Rule preset');
  await page.getByRole('button', { name: 'AI options of seat 2' }).click();
  await page.getByRole('combobox', { name: 'Temperament' }).selectOption({ label: 'Raider' });
  await expectAccessible(page);

  await page.reload();
  await page.getByRole('button', { name: 'AI options of seat 2' }).click();
  await expect(page.getByRole('combobox', { name: 'Temperament' })).toHaveValue('raider');
  await page.getByText('Change parameters').click();
  await page.getByRole('spinbutton', { name: 'Starting cities' }).fill('9');
  await expect(outlook(page)).toContainText('Starting cities is 9, but must be from 1 to 4.');
  await expect(start(page)).toBeDisabled();
  await page.getByRole('spinbutton', { name: 'Starting cities' }).fill('2');
  await expect(page.getByRole('row', { name: /Starting cities/ })).toContainText('Set here');
  await expect(start(page)).toBeEnabled();
});

test('missing content is named, and another choice mends it', async ({ page }) => {
  await page.goto(linkTo({ seed: '7', generator: { package: 'gone.away', key: 'maker' } }));
  await expect(outlook(page)).toContainText('“maker” of gone.away is not installed');
  await expect(start(page)).toBeDisabled();
  await page.getByRole('button', { name: 'Reset' }).click();
  await expect(start(page)).toBeEnabled();
});

test('“Play this mod” fills setup, which says Modded', async ({ page }, { outputDir }) => {
  await copyStockUnits(page);
  await selectUnit(page, 'Tanks');
  await page.getByRole('spinbutton', { name: 'Land attack' }).fill('11');
  const file = await exportProject(page, outputDir);
  await page.goto('/client/');
  await pickMods(page, file);
  await page.getByRole('button', { name: 'Play this mod' }).click();
  await expect(page.getByRole('combobox', { name: 'Unit set' }).locator(':checked')).toHaveText(/remix/);
  await expect(outlook(page)).toContainText('Modded');
  await expect(start(page)).toBeEnabled();
});
