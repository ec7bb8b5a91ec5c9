import { readFileSync } from 'node:fs';
import { copyStockUnits, elcJson, exportProject, openView } from '#tests/support/editor.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const card = (page, name) => page.getByRole('region', { name, exact: true });
const progress = (page) => page.getByRole('status').filter({ hasText: 'seeds, from' });
const slowly = { timeout: 120_000 };

async function setUp(page, games) {
  await openView(page, 'Balance Lab');
  await page.getByRole('combobox', { name: 'Size' }).selectOption('skirmish');
  await page.getByRole('textbox', { name: 'Seed' }).fill('5');
  await page.getByRole('spinbutton', { name: 'Games' }).fill(String(games));
}

test('an unsaved change is compared with the origin, with the figures of elc simulate and a replay', async ({
  page,
}, info) => {
  test.slow();
  await copyStockUnits(page);
  await page.getByRole('spinbutton', { name: 'Cost', exact: true }).fill('10');
  await setUp(page, 4);
  await page.getByRole('combobox', { name: 'Compare with' }).selectOption({ index: 1 });
  await page.getByRole('checkbox', { name: 'One map for all games' }).check();
  await button(page, 'Play the games').click();
  await openView(page, 'Details');
  await openView(page, 'Balance Lab');
  await expect(progress(page)).toContainText('Finished: 4 of 4 seeds, from 5.', slowly);
  await expect(card(page, 'The difference between the versions')).toContainText('after 4 pairs of games');

  const args = ['--size', 'skirmish', '--seed', '5', '--games', '4', '--one-map', '--against', 'standard'];
  const cli = elcJson('simulate', ...args, '--units', await exportProject(page, info.outputDir));
  const round = (value) => value.toLocaleString('en', { maximumFractionDigits: 2, useGrouping: false });
  const cells = async (title, row) =>
    (await card(page, title).getByRole('row', { name: row }).first().getByRole('cell').allInnerTexts()).map((cell) =>
      cell.replace(',', ''),
    );
  for (const title of ['Wins by seat', 'Game length', 'Units']) await button(page, `${title}: show as a table`).click();
  expect((await cells('Wins by seat', /Seat 1/))[0]).toBe(String(cli.figures.seats[0].wins));
  expect(await cells('Game length', /Median/)).toEqual([String(cli.figures.length.median)]);
  const [built, , , destroys] = await cells('Units', /Rifles/);
  expect([built, destroys]).toEqual([cli.figures.units[0].built / 4, cli.figures.units[0].yield].map(round));
  const shift = cli.comparison.shifts.find(({ measure }) => measure.id === 'rifles' && measure.kind === 'built');
  expect((await cells('What moved', /Rifles: built/)).slice(1, 3)).toEqual([shift.before, shift.after].map(round));
  expect(shift.after).toBeGreaterThan(shift.before);

  await button(page, 'Holders').click();
  const downloading = page.waitForEvent('download');
  await button(page, 'Who ends up holding each city: save as CSV').click();
  const lines = readFileSync(await (await downloading).path(), 'utf8')
    .trim()
    .split('\r\n');
  expect([lines[0], lines.length - 1]).toEqual(['City,Seat 1,Seat 2,Neutral,Fights a game', cli.ground.cities.length]);
  await expectAccessible(page);

  await expect(card(page, 'Games').getByRole('row', { name: /^6 / })).toContainText(`in turn ${cli.games[1].turns}.`);
  await button(page, 'Watch the replay of seed 6').click();
  await expect(page.locator('elc-transport-bar').getByRole('slider')).toBeVisible(slowly);
  await page.getByText('Back to the editor').first().click();
  await expect(progress(page)).toContainText('Finished: 4 of 4');
});

test('a bad seed is named, a run can be cancelled, and a later edit marks it as old', async ({ page }) => {
  test.slow();
  await copyStockUnits(page);
  await setUp(page, 2000);
  await page.getByRole('textbox', { name: 'Seed' }).fill('five');
  await button(page, 'Play the games').click();
  await expect(page.getByRole('alert').filter({ hasText: 'cannot be played yet' })).toContainText('Seed');
  await page.getByRole('textbox', { name: 'Seed' }).fill('5');
  await page.keyboard.press('Control+Enter');
  await expect(card(page, 'Wins by seat')).toBeVisible(slowly);
  await expect(progress(page)).toContainText('Playing');
  await button(page, 'Cancel').click();
  await expect(progress(page)).toContainText('Cancelled');
  await expect(card(page, 'What the games show')).toContainText('The median game lasts');
  await expect(page.getByText('Each game had its own map')).toBeVisible(slowly);

  await openView(page, 'Units');
  await page.getByRole('spinbutton', { name: 'Cost', exact: true }).fill('21');
  await openView(page, 'Balance Lab');
  await expect(page.getByText('The project has changed since')).toBeVisible();

  await page.getByRole('radio', { name: 'Scenario' }).check();
  await page.getByRole('combobox', { name: 'Scenario' }).selectOption({ label: 'First steps' });
  await expect(page.getByPlaceholder('Hearth')).toBeVisible();
  await expect(page.getByRole('combobox', { name: 'Compare with' })).toBeVisible();
  await page.getByRole('combobox', { name: 'Unit set' }).selectOption({ label: 'Standard' });
  await expect(page.getByText('This item has no effect on these games')).toBeVisible();
});
