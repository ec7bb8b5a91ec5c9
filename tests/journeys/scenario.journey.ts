import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expectSaved, exportProject, openView, problemPanel } from '#tests/support/editor.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { chooseInMenu, dragOver, drawn, editMapFile, mapPackage } from '#tests/support/map-editor.ts';
import { plainMap, T, town } from '#tests/support/maps.ts';

test.use({ viewport: { width: 1024, height: 720 } });

const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Plains over a sea, with a start for each of two seats. */
function shore() {
  const map = plainMap(20, 16);
  map.layers.terrain.fill(T.shallows, 12 * 20);
  const cities = ['Ash', 'Oak', 'Elm'].map((name, index) =>
    town(83 + 6 * index, { name, region: 0, landmark: name === 'Oak' }),
  );
  return { ...map, cities, regions: [{ name: 'Vale', capital: 89 }], starts: [[83], [95]] };
}

async function enter(box, value) {
  await box.fill(value);
  await box.press('Enter');
}

test('from a map to a scenario with seats, units and a briefing, which survives a reload', async ({ page }, info) => {
  await editMapFile(page, await mapPackage(shore()));
  await chooseInMenu(page, 'Map', 'Make a scenario from this map');
  await button(page, 'Seat').click();
  await drawn(page);
  const seats = page.getByRole('region', { name: 'Seats' });
  await enter(seats.getByRole('textbox', { name: 'Name' }), 'Raiders');
  await enter(seats.getByRole('spinbutton', { name: 'Industry cap' }), '2');
  await dragOver(page, [9.5, 4.5]);
  await button(page, 'Make Oak the Seat').click();
  await page.keyboard.press('n');
  await dragOver(page, [15.5, 4.5]);
  await expect(seats).toContainText('2 cities, 0 units, 9 known tiles');
  await expectAccessible(page);

  await page.keyboard.press('u');
  const palette = page.getByRole('group', { name: 'Unit to place' });
  await button(palette, 'Ferry').click();
  await dragOver(page, [3.5, 8.5]);
  await expect(page.getByText(/Ferry cannot be placed so. It cannot enter that tile/)).toBeVisible();
  await page.getByRole('combobox', { name: 'Live symmetry' }).selectOption('West–east');
  await dragOver(page, [3.5, 13.5]);
  await button(palette, 'Rifles').click();
  await dragOver(page, [3.5, 13.5]);
  const units = page.getByRole('region', { name: 'Units', exact: true });
  await units.getByRole('textbox', { name: 'Name' }).fill('First wave');
  // As when a check ends in the middle of typing.
  await page.locator('elc-map-editor').evaluate((editor) => editor.requestUpdate());
  await enter(units.getByRole('spinbutton', { name: 'Veterancy' }), '2');
  await units.getByRole('combobox', { name: 'Carrier' }).selectOption('None');
  await expect(page.getByText(/First wave cannot be placed so/)).toBeVisible();
  await expect(units.getByRole('combobox', { name: 'Carrier' })).toHaveValue('1. Ferry');
  await expectAccessible(page);
  await button(page, 'Inspect units').click();
  await dragOver(page, [3.5, 13.5], [5.5, 14.5]);
  await expect(units).toContainText('2 units at 5, 14');
  await page.keyboard.press('ControlOrMeta+z');

  await expect(problemPanel(page)).toContainText('Hegemony needs at least 3 Regions');
  await openView(page, 'Briefing and rules');
  await page.getByRole('textbox', { name: 'Briefing' }).fill('Land at dawn.');
  await page.getByRole('spinbutton', { name: 'Horizon' }).fill('5');
  await expect(problemPanel(page)).toContainText('VC-470');
  await page.getByRole('spinbutton', { name: 'Horizon' }).fill('150');
  await expectAccessible(page);
  await expectSaved(page);
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Briefing' })).toHaveValue('Land at dawn.');

  const files = unzipSync(readFileSync(await exportProject(page, info.outputPath())));
  const [, bytes] = Object.entries(files).find(([path]) => path.endsWith('scenario.json'));
  expect(JSON.parse(Buffer.from(bytes).toString())).toMatchObject({
    parameters: { 'victory.H': 150 },
    seats: [{ name: 'Raiders', industryCap: 2, cities: [83, 89], capital: 89 }, { cities: [95] }],
    units: [
      { type: 'ferry', seat: 0, tile: 263 },
      { type: 'ferry', seat: 1, tile: 276 },
      { type: 'rifles', seat: 0, carrier: 0, name: 'First wave', veterancy: 2 },
      { type: 'rifles', seat: 1, carrier: 1 },
    ],
  });
});

test('the home screen leads to the tutorial, whose seats are fixed', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: /Play a scenario/ }).click();
  await expect(page.getByText(/You hold Hearth, in the west/)).toBeVisible();
  await expect(page.getByPlaceholder('The Pretender')).toBeVisible();
  await expect(button(page, 'Add a seat')).toHaveCount(0);
  const rival = page.getByRole('combobox', { name: 'Player of seat 2' });
  await expect(rival.getByRole('option', { name: 'Human' })).toBeDisabled();
  await expect(page.getByText('Certified', { exact: true })).toBeVisible();
  await expect(button(page, 'Start the game')).toBeEnabled();
  await expectAccessible(page);
});
