import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { readMap } from '#pipeline/map/codec.ts';
import { chooseFile, elcJson, expectSaved, exportProject, problemPanel, runCommand } from '#tests/support/editor.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { chooseInMenu, dragOver, drawn, editMapFile, hover, mapPackage, mapView } from '#tests/support/map-editor.ts';
import { plainMap, T, town } from '#tests/support/maps.ts';

// A software rasterizer pays for every pixel.
test.use({ viewport: { width: 1024, height: 720 } });

const button = (page, name) => page.getByRole('button', { name, exact: true });
const expectTiles = (page, terrain, tiles) =>
  expect(page.getByRole('row', { name: new RegExp(`^${terrain} ${tiles} `) })).toBeVisible();
const steps = (page) => page.locator('elc-map-editor').evaluate(({ workbench }) => workbench.session.history.cursor);

async function addItem(page, name) {
  await button(page, 'Add').click();
  await page.getByRole('menuitem', { name, exact: true }).click();
}

/** Plains, with a Region of two cities, a Road and a River. */
function vale() {
  const map = plainMap(40, 24, 'cylinder');
  map.layers.installations[3 * 40 + 4] = 1;
  map.layers.edgeEast[3 * 40 + 5] = 1;
  const cities = [town(123, { name: 'Ash', region: 0, landmark: true }), town(286, { name: 'Elm', region: 0 })];
  return { ...map, cities, regions: [{ name: 'Vale', capital: 123 }] };
}

test('from open sea to a fair map that survives a reload and passes the publishing check', async ({ page }, info) => {
  await page.goto('/');
  await page.getByRole('button', { name: /Paint a map/ }).click();
  await page.getByRole('spinbutton', { name: 'Width' }).fill('1100');
  await expect(page.getByText('1100 × 56 lies between the tiers Large and Huge.')).toBeVisible();
  await expect(page.getByText(/With a side over 1024 tiles/)).toBeVisible();
  await page.getByRole('combobox', { name: 'Size' }).selectOption('Skirmish');
  await expectAccessible(page);
  await button(page, 'Create').click();
  await drawn(page);

  await page.keyboard.press('p');
  await dragOver(page, [2.5, 2.5], [45.5, 29.5]);
  await expectTiles(page, 'Plains', '1,232');
  await page.keyboard.press('v');
  await dragOver(page, [20, 2], [20, 30]);
  await expect(problemPanel(page)).toContainText('runs along 28 edges and has no Ford');
  for (const [index, command] of [
    'Ford',
    'water depths',
    'Scatter cities',
    'Propose Regions',
    'Propose Landmarks',
  ].entries()) {
    await chooseInMenu(page, 'Map', new RegExp(command));
    await expect.poll(() => steps(page)).toBe(3 + index);
  }
  await button(page, 'Regions and Landmarks').click();
  await expect(page.getByText('L = 5, which is odd')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Fairness').click();
  await expect(page.getByText('These starts meet every fairness rule.')).toBeVisible();
  await page.getByRole('spinbutton', { name: 'Start separation' }).fill('60');
  await expect(page.getByText(/Seat 1 starts \d+ tiles from a rival, and must be at least 60 away/)).toBeVisible();
  await expectAccessible(page);

  await expectSaved(page);
  await page.reload();
  await drawn(page);
  expect(await steps(page)).toBe(7);
  const file = await exportProject(page, info.outputDir);
  expect(
    elcJson('validate', file, '--for', 'publish').problems.filter((each) => each.file !== 'manifest.json'),
  ).toEqual([]);
  await editMapFile(page, file);
  expect(elcJson('hash', await exportProject(page, `${info.outputDir}/again`))).toEqual(elcJson('hash', file));
});

test('drags, refusals, the keyboard and the clipboard', async ({ page }) => {
  await editMapFile(page, await mapPackage(vale()));
  await button(page, 'Sea').click();
  await hover(page, [10.5, 10.5]);
  await page.mouse.down();
  await hover(page, [20.5, 10.5]);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  expect(await steps(page), 'a cancelled drag leaves no step').toBe(0);

  await dragOver(page, [3.5, 3.5], [5.5, 3.5]);
  await expect(page.getByText('Removed 1 city, 1 Road, and 1 stretch of River.')).toBeVisible();
  await page.keyboard.press('c');
  await dragOver(page, [4.5, 3.5]);
  await expect(page.getByText(/A city cannot stand on Sea.*GR-850/)).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(button(page, '2 cities, 1 Region, 1 Landmark')).toBeVisible();
  await dragOver(page, [3.5, 3.5]);
  await page.getByRole('checkbox', { name: 'Shipworks' }).click();
  await expect(page.getByText('Ash is not beside water, so it cannot have Shipworks.')).toBeVisible();
  await expect(page.getByRole('checkbox', { name: 'Shipworks' })).not.toBeChecked();
  await expectAccessible(page);

  await button(page, 'Statistics').click();
  await button(page, 'Woods').click();
  for (const key of ['[', '[', 'm']) await page.keyboard.press(key);
  await page.keyboard.press('Control+ArrowDown');
  await page.keyboard.down('Enter');
  await page.keyboard.press('Control+ArrowLeft');
  await page.keyboard.up('Enter');
  await expectTiles(page, 'Woods', 9);

  await page.keyboard.press('r');
  await dragOver(page, [2.5, 2.5], [7.5, 8.5]);
  for (const key of ['Shift+1', 'Escape', '1', 'z']) await page.keyboard.press(key);
  await hover(page, [15.5, 5.5]);
  const shown = () => mapView(page).evaluate(({ map }) => map.cities.flat(2).map(({ tile }) => tile));
  await expect.poll(shown, 'the paste shows before it is made').toEqual([123, 177, 286, 293]);
  expect(await steps(page)).toBe(1);
  await dragOver(page, [15.5, 5.5]);
  await expect(button(page, '4 cities, 2 Regions, 2 Landmarks')).toBeVisible();
  await page.getByRole('textbox', { name: 'Name of slot 1' }).fill('Hamlet');
  await page.keyboard.press('Tab');

  await button(page, 'Undo history').click();
  await page.getByRole('button', { name: /^1\s*Paint/ }).click();
  await expect(button(page, '2 cities, 1 Region, 1 Landmark')).toBeVisible();
  await page.reload();
  await button(page, 'Clipboard slots').click();
  await expect(page.getByRole('textbox', { name: 'Name of slot 1' })).toHaveValue('Hamlet');
});

test('the city table, symmetry, a resize, and back to the start through the visual diff', async ({ page }, info) => {
  await editMapFile(page, await mapPackage(vale()));
  await runCommand(page, 'Make the map symmetric');
  await expect(
    page
      .getByRole('dialog')
      .or(page.locator('elc-dialog'))
      .getByText(/is a rotation half way round/),
  ).toBeVisible();
  await button(page, 'Apply').click();
  await expect(button(page, '4 cities, 2 Regions, 2 Landmarks')).toBeVisible();
  await chooseInMenu(page, 'Map', /rows and columns/);
  await page.getByRole('spinbutton', { name: 'West' }).fill('-4');
  await expect(page.getByText(/This will remove 1 city/)).toBeVisible();
  await page.getByRole('spinbutton', { name: 'West' }).fill('3');
  await button(page, 'Apply').click();

  await page.getByRole('link', { name: 'Cities', exact: true }).click();
  await page.getByRole('gridcell', { name: 'Town' }).first().click();
  await page.keyboard.press('Control+Space');
  await page.keyboard.type('Metropolis');
  await page.keyboard.press('Control+Enter');
  await expect(page.getByRole('gridcell', { name: 'Citadel' })).toHaveCount(4);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'History', exact: true }).click();
  const diff = page.getByRole('region', { name: 'Geography' });
  for (const line of ['Size 40 × 24 → 43 × 24', 'Rivers changed along 1 edge', 'Changed the city Ash'])
    await expect(diff).toContainText(line);
  await expectAccessible(page);
  await button(page, 'Restore this version').click();
  const { 'maps/isle/map.json': written } = unzipSync(readFileSync(await exportProject(page, info.outputDir)));
  const { width, layers, cities } = readMap(JSON.parse(Buffer.from(written).toString())).map;
  expect({ width, layers, cities }).toEqual({ width: 40, layers: vale().layers, cities: vale().cities });
});

test('out to Tiled and to a picture, and in again with a mapping', async ({ page }, info) => {
  const map = vale();
  map.layers.terrain.fill(T.woods, 400, 440);
  await editMapFile(page, await mapPackage(map));
  const save = async (start) =>
    readFileSync(await (await Promise.all([page.waitForEvent('download'), start()]))[0].path());
  const tiled = unzipSync(await save(() => chooseInMenu(page, 'Map', /TMX/)));
  await chooseInMenu(page, 'Map', /PNG/);
  await page.getByRole('spinbutton', { name: 'Pixels to a tile' }).fill('2');
  const png = await save(() => page.keyboard.press('Enter'));
  mkdirSync(info.outputDir, { recursive: true });
  const files = Object.entries({ ...tiled, 'chart.png': png, 'notes.tmx': Buffer.from('<map>') }).map(
    ([name, bytes]) => {
      writeFileSync(`${info.outputDir}/${name}`, bytes);
      return `${info.outputDir}/${name}`;
    },
  );
  async function startImport(chosen) {
    await addItem(page, 'Map');
    await page.getByRole('radio', { name: 'A picture or a Tiled map' }).check();
    await chooseFile(page, () => button(page, 'Create').click(), chosen);
  }

  await startImport(files.slice(0, 2));
  await page.getByRole('combobox', { name: 'Terrain for plains' }).selectOption('Desert');
  await expectAccessible(page);
  await button(page, 'Import').click();
  await expectTiles(page, 'Desert', 920);
  await expect(button(page, '2 cities, 1 Region, 1 Landmark')).toBeVisible();

  await startImport(files[3]);
  await expect(page.getByRole('alert')).toContainText('“notes.tmx” cannot be imported. It is not well-formed XML');
  await page.keyboard.press('Escape');
  await chooseFile(page, () => button(page, 'Create').click(), files[2]);
  await button(page, 'Import').click();
  await expect(button(page, '0 cities, 0 Regions, 0 Landmarks')).toBeVisible();
  await expectTiles(page, 'Woods', 40);

  await button(page, 'Defaults and tracing').click();
  await chooseFile(page, () => button(page, 'Choose a picture').click(), files[2]);
  await expect.poll(() => mapView(page).evaluate(({ tracing }) => tracing?.width)).toBe(40);
});

test('another terrain set is asked about the terrains that it lacks', async ({ page }) => {
  const map = vale();
  map.layers.terrain.fill(T.woods, 400, 440);
  await editMapFile(page, await mapPackage(map));
  await addItem(page, 'Terrain set');
  await button(page, 'Create').click();
  await page.getByRole('link', { name: /^Isle/ }).click();
  await page.getByRole('link', { name: 'Details' }).click();
  await page.getByRole('combobox', { name: 'Terrain set' }).selectOption('Terrain set');
  await expect(page.getByRole('combobox', { name: 'woods (40 tiles) becomes' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Change').click();
  await page.getByRole('link', { name: 'Map', exact: true }).click();
  await expectTiles(page, 'Land', 960);
  await expect(button(page, 'Woods')).toBeHidden();
});
