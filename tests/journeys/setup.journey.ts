import { zipOf } from '#tests/support/archives.ts';
import { artPackage, pngOf } from '#tests/support/art.ts';
import { copyStockUnits, exportProject, runCommand, selectUnit } from '#tests/support/editor.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { pickMods } from '#tests/support/mods.ts';
import { inGame } from '#tests/support/play.ts';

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

test('a pack asks for persistent storage, shows its progress, and names the game and its AI', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.wasAsked = true)));
  await page.goto('/client/');
  await page.locator('elc-art-progress').evaluate(({ shadowRoot }) => {
    const note = () => shadowRoot.querySelector('progress') && (window.preparing = shadowRoot.textContent);
    new MutationObserver(note).observe(shadowRoot, { childList: true, subtree: true });
  });
  const pool = (file) => ({ file, replace: true });
  const files = artPackage(
    { images: { 'unit.rifles': { file: 'a.png' } }, names: { game: pool('games.json'), ai_player: pool('ais.json') } },
    {
      'a.png': await pngOf(8, 8, [9, 9, 9, 255]),
      'games.json': { names: ['Long Winter'] },
      'ais.json': { names: ['Owl'] },
    },
  );
  await pickMods(page, { name: 'art.elcmod', mimeType: 'application/zip', buffer: zipOf(files) });
  await expect.poll(() => page.evaluate(() => window.preparing)).toContain('example.art');
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  await expect(page.locator('elc-art-progress progress')).toHaveCount(0);

  await page.goto(linkTo({ seed: '7', width: 48, height: 32 }));
  await expect(start(page)).toBeEnabled();
  await page
    .locator('elc-map-view')
    .first()
    .evaluate((view) => view.drawn);
  await start(page).click();
  await expect(page.getByRole('heading', { name: 'Long Winter' })).toBeVisible();
  expect(await inGame(page, ({ setting }) => setting.presentation.seats[1].name)).toBe('Owl');
});

test('setup and an editor each lead to the workshop', async ({ page }) => {
  await page.goto(linkTo({ seed: '7' }));
  await page.getByRole('button', { name: 'Find more in the workshop' }).click();
  await expect(page.locator('elc-browse-page')).toBeVisible();
  await copyStockUnits(page);
  await runCommand(page, 'Find others in the workshop');
  await expect(page.locator('elc-browse-page').getByLabel('Content')).toHaveValue('unitSets');
});
