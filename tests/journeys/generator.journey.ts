import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { chooseFile, elcJson, expectSaved, exportProject, problemPanel } from '#tests/support/editor.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { generatorWat } from '#tests/support/wat.ts';

const preview = (page) => page.locator('elc-generator-preview');
const seedBox = (page) => page.getByRole('textbox', { name: 'Seed', exact: true });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const wasmFile = (name, bytes) => ({ name, mimeType: 'application/wasm', buffer: Buffer.from(bytes) });

/** The map that answers the present settings, as text. */
async function shownMap(page) {
  const read = () => preview(page).evaluate(({ generated }) => generated?.map && JSON.stringify(generated.map));
  await expect.poll(read).toBeTruthy();
  return read();
}

test('a map is tuned live, compared, saved by name and shared as a link', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/');
  await page.getByRole('button', { name: /Generate a map/ }).click();
  await seedBox(page).fill(' 42 ');
  await expect(preview(page)).toContainText(/Seed 42: 80 × 56, \d+ cities, fairness \d+%/);
  const plain = await shownMap(page);
  await page.getByRole('slider', { name: /Roughness/ }).press('End');
  await page.getByRole('combobox', { name: 'Land', exact: true }).selectOption('300');
  const tuned = await shownMap(page);
  expect(tuned).not.toBe(plain);

  await button(page, 'Save as…').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Ragged isles');
  await button(page, 'Save').click();
  await button(page, 'Copy the seed').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('42');
  await button(page, 'Copy a link to this map').click();
  await expect(page.getByText('The link is copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const candidate = page.getByRole('button', { name: /% fair$/ }).nth(5);
  const [, seed, fairness] = /(\d+)\s+(\d+%)/.exec(await candidate.innerText());
  await candidate.click();
  await expect(preview(page)).toContainText(new RegExp(`Seed ${seed}: .* fairness ${fairness}`));
  await expectAccessible(page);

  await button(page, 'Lock the seed').click();
  await expect(button(page, 'Re-roll the seed')).toBeDisabled();
  await button(page, 'Ragged isles').click();
  await expect(seedBox(page)).toHaveValue(seed);
  await button(page, 'Lock the seed').click();
  await page.keyboard.press('n');
  await expect(seedBox(page)).not.toHaveValue(seed);

  await page.getByRole('spinbutton', { name: 'Start separation' }).fill('300');
  await expect(preview(page)).toContainText('has room for at most 1 start');
  await expect(button(page, 'Edit this map')).toBeDisabled();
  await preview(page)
    .getByRole('button', { name: /Set the separation/ })
    .click();
  await expect(page).toHaveURL(/minStartSeparation=12/);
  await expect(button(page, 'Edit this map')).toBeEnabled();

  await page.goto('about:blank');
  await page.goto(link);
  expect(await shownMap(page)).toBe(tuned);
  await expect(button(page, 'Ragged isles')).toHaveAttribute('aria-pressed', 'true');
  await page.goto(link.replace(/build=\w+/, 'build=0'));
  await expect(page.getByText('made with another version of the generator')).toBeVisible();
  await page.goto('/#/generate?width=9000');
  await expect(page.getByText('Width is 9000')).toBeVisible();
});

test('a plugin of the project is refused, stopped or run, and the page goes on', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: /Copy the stock terrain/ }).click();
  await page.getByRole('link', { name: 'Mixes' }).click();
  const temperate = await shownMap(page);
  await page.getByRole('spinbutton', { name: 'Share of Desert' }).fill('90');
  await expect(page.getByText('A map from this mix, scaled to 100%')).toBeVisible();
  expect(await shownMap(page)).not.toBe(temperate);
  await button(page, 'Scale to 100').click();

  await button(page, 'Add').click();
  await page.getByRole('menuitem', { name: /Map generator/ }).click();
  await chooseFile(
    page,
    () => button(page, 'Choose a file…').click(),
    wasmFile('Spin.wasm', generatorWat({ generate: '(loop (br 0))' })),
  );
  await expect(preview(page)).toContainText('It may be in an endless loop');

  await page.getByRole('link', { name: 'Module' }).click();
  await expect(page.getByText('empire:worldgen@1.0.0')).toBeVisible();
  const replace = (file) => chooseFile(page, () => button(page, 'Replace the file…').click(), file);
  await replace(
    wasmFile('wasi.wasm', generatorWat({ imports: '(import "wasi_snapshot_preview1" "fd_write" (func))' })),
  );
  await expect(page.getByText(/wasi.wasm was not taken.*no WASI/)).toBeVisible();
  await replace('content/elc.worldgen/plugins/tournament.wasm');
  await expect(page.getByText('empire:host/random@1.0.0 draw')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Preview' }).click();
  await button(page, 'Add as a map').click();
  await expect(page.getByRole('link', { name: 'Seed 1' })).toBeVisible();
  await expect(problemPanel(page)).toContainText('No problems.');
});

test('a generated map lands in the editor with its provenance, and is the map that elc makes', async ({ page }, {
  outputDir,
}) => {
  await page.goto('/#/generate?seed=7&width=48&height=32&topology=cylinder&seatCount=3&riverDensity=80');
  await button(page, 'Edit this map').click();
  await expect(problemPanel(page)).toContainText('No problems.');
  await page.getByRole('link', { name: 'Generate' }).click();
  await expect(page.getByText('This map began as seed 7 of elc.worldgen:standard')).toBeVisible();
  await expect(page.getByRole('slider', { name: 'Rivers' })).toHaveValue('80');
  await seedBox(page).fill('8');
  await expect(preview(page)).toContainText('Seed 8:');
  await expectAccessible(page);
  await button(page, 'Use this map').click();
  await expect(page.getByText('The map is now that of seed 8.')).toBeVisible();
  await expectSaved(page);
  await page.reload();

  const archive = await exportProject(page, outputDir);
  expect(elcJson('validate', archive, '--for', 'publish').problems).toEqual([]);
  const exported = JSON.parse(Buffer.from(unzipSync(readFileSync(archive))['maps/seed_7/map.json']).toString());
  const call = 'generate --seed 8 --width 48 --height 32 --topology cylinder --seats 3 --set riverDensity=80 -o';
  const fromElc = JSON.parse(readFileSync(elcJson(...call.split(' '), `${outputDir}/map.json`).file, 'utf8'));
  for (const name of ['layers', 'cities', 'regions', 'starts', 'provenance'])
    expect(exported[name]).toEqual(fromElc[name]);

  await page.getByRole('link', { name: 'Generate' }).click();
  await expect(seedBox(page)).toHaveValue('8');
  await page.keyboard.press('Control+z');
  await expect(page.getByText('This map began as seed 7')).toBeVisible();
  await button(page, 'Load those settings').click();
  await expect(seedBox(page)).toHaveValue('7');
});
