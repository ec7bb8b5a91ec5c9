import { elcJson, exportProject, openView, problemPanel } from '#tests/support/editor.ts';
import { cellOf, typeInto } from '#tests/support/grid.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';

test.use({ viewport: { width: 1440, height: 900 } });

test('terrain is edited in one grid, checked as it changes, and exported sound', async ({ page }, { outputDir }) => {
  const region = (name) => page.getByRole('region', { name });
  const button = (name) => page.getByRole('button', { name });
  await page.goto('/');
  await button(/Copy the stock terrain/).click();

  await typeInto(page, 'Hills', 'Defence', '400');
  await page.keyboard.press('ArrowUp');
  const preview = region('Terrain defence value').getByRole('status');
  await expect(preview).toContainText('+500‰');
  await page.getByRole('combobox', { name: /elevation/ }).selectOption('3');
  await page.getByRole('combobox', { name: 'Across' }).selectOption('River');
  await expect(preview).toContainText('+450‰');

  await page.getByRole('columnheader', { name: 'Tracked' }).getByText('Tracked').click();
  await button('Cannot enter').click();
  await expect(await cellOf(page, 'Plains', 'Tracked')).toHaveText('Cannot enter');
  await expect(region('With the unit set')).toContainText(/Tracked movement class, which strands .*Tanks/);
  await page.keyboard.press('Control+z');
  await typeInto(page, 'Ocean', 'Depth', '2');
  await expect(region('With the unit set')).toContainText('No water has a depth of 3');
  await page.keyboard.press('Control+z');
  await (await cellOf(page, 'Woods', 'Foot')).click();
  await page.keyboard.press('Delete');
  await expect(await cellOf(page, 'Woods', 'Foot')).toHaveAttribute('aria-invalid', 'true');
  await expectAccessible(page);
  await (await cellOf(page, 'Sea', 'Road')).locator('.box').click();
  await expect(page.getByText('Nothing can be built on Sea, which is water.')).toBeVisible();
  await problemPanel(page).getByText('Woods is land').click();
  await expect(page.getByRole('grid')).toBeFocused();
  await page.keyboard.type('9\n');
  await expect(await cellOf(page, 'Woods', 'Airfield')).toHaveText('No');

  await (await cellOf(page, 'Marsh', 'View')).click();
  await page.getByRole('textbox', { name: 'Id', exact: true }).fill('bog');
  await page.keyboard.press('Enter');
  await (await cellOf(page, 'Desert', 'View')).click();
  await button('Delete Desert').click();
  await button('Add a terrain').click();
  await page.locator('elc-dialog').getByRole('textbox').fill('lava');
  await page.keyboard.press('Enter');
  await expect(await cellOf(page, 'Lava', 'Foot')).toHaveText('4');
  await expect(problemPanel(page)).toContainText('No problems.');

  await openView(page, 'Mixes');
  await page.getByRole('spinbutton', { name: 'Share of Lava' }).fill('25');
  await expect(page.getByText('The shares sum to 125%, which is 25 too many.')).toBeVisible();
  await expectAccessible(page);
  await button(/^Scale to 100/).click();
  await expect(page.getByRole('spinbutton', { name: 'Share of Lava' })).toHaveValue('20');
  expect(elcJson('validate', await exportProject(page, outputDir)).problems).toEqual([]);
});
