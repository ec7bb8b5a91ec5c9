import { manifestFor, zipOf } from '#tests/support/archives.ts';
import { chooseFile, copyStockUnits, exportProject, runCommand } from '#tests/support/editor.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { closeDialog, downloaded, packageList, pickMods } from '#tests/support/mods.ts';

const box = (page) => page.getByRole('textbox', { name: 'Translation' });
const strings = (page) => page.getByRole('listbox', { name: 'Strings' }).getByRole('option');

async function pickString(page, key) {
  await page.getByRole('searchbox', { name: /Find in source/ }).fill(key);
  await expect(strings(page)).toHaveCount(1);
  await strings(page).click();
}

test('a translator works in the editor and in a PO file, and the pack speaks only once it is chosen', async ({ page }, {
  outputDir,
}) => {
  await page.goto('/');
  await page.getByRole('button', { name: /^Translate/ }).click();
  await page.getByRole('combobox', { name: 'Into which language' }).fill('ru');
  await page.keyboard.press('Enter');
  await pickString(page, 'ui.severity.error');
  await box(page).fill('{count, plural, one {# ошибка} few {# ошибки} many {# ошибок}}');
  await expect(page.locator('elc-string-panel')).toContainText('branch named “other”');
  await box(page).fill('{count, plural, one {# ошибка} few {# ошибки} other {# ошибок} many {# ошибок}}');
  await expect(page.getByRole('table', { name: 'Preview' })).toContainText('5 ошибок');
  await expect(strings(page)).toContainText('Done');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Export kit' }).click();
  const kit = await downloaded(page, () => page.getByRole('menuitem', { name: 'PO' }).click());
  const translated = (source, key, text) =>
    source.replace(new RegExp(`(msgctxt "${key}"\\nmsgid .*\\n)msgstr ""`), `$1msgstr "${text}"`);
  let po = translated(kit.buffer.toString(), 'ui.screens.projects', '<b>Проекты</b>');
  po = translated(translated(po, 'ui.play.words.certified', 'Честно'), 'ui.home.remove', 'Удалить {имя}');
  await chooseFile(page, () => page.getByRole('button', { name: 'Import kit' }).click(), {
    ...kit,
    buffer: Buffer.from(po),
  });
  await expect(page.locator('elc-dialog')).toContainText('1 refused');
  await page.getByRole('button', { name: 'Import 2 strings' }).click();

  const file = await exportProject(page, outputDir);
  await page.goto('/client/');
  await pickMods(page, file);
  await expect(packageList(page)).toContainText('русский');
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await page.getByRole('button', { name: 'Language', exact: true }).click();
  await page.getByRole('radio', { name: /русский/ }).check();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
  await expect(page.locator('elc-shell header.toolbar')).toContainText('Projects');
  await page.getByRole('checkbox', { name: /русский/ }).check();
  await expect(page.locator('elc-shell header.toolbar')).toContainText('<b>Проекты</b>');
  await closeDialog(page);
  await expect(page.getByText('Certified', { exact: true })).toBeVisible();
});

test('a mod’s translation shows on its card, and goes stale when the source changes', async ({ page }) => {
  await copyStockUnits(page);
  await runCommand(page, 'add translation');
  await page.getByRole('combobox', { name: 'Into which language' }).fill('pt_BR');
  await page.keyboard.press('Enter');
  await pickString(page, 'units.rifles.role');
  await box(page).fill('Toma cidades');
  await expect(page.locator('elc-unit-card')).toContainText('Toma cidades');

  await page.getByRole('navigation', { name: /Items/ }).getByTitle('Unit set').click();
  await page.getByRole('textbox', { name: 'Role' }).fill('Takes towns and keeps them');
  await page.getByRole('navigation', { name: /Items/ }).getByTitle('Translation').click();
  await page.getByRole('combobox', { name: 'Show' }).selectOption({ label: 'Stale (1)' });
  await expect(page.locator('elc-string-panel ins')).toHaveText('towns');
  await page.getByRole('button', { name: 'It is still right' }).click();
  await expect(strings(page)).toContainText('Done');
});

test('each script’s font comes from this server when a text needs it, and Arabic mirrors all but the map', async ({
  page,
  server,
}) => {
  const fonts = [];
  page.on('request', (request) => request.url().endsWith('.woff2') && fonts.push(request.url()));
  const name = 'Город 都市 とし 도시 مدينة शहर';
  const files = {
    'manifest.json': manifestFor('t.scripts', '1.0.0', { name, content: { localizations: { ar: 'ar.json' } } }),
    'ar.json': {},
  };
  await page.goto('/client/');
  await expect(packageList(page)).toBeVisible();
  expect(fonts.filter((url) => /-(jp|kr|sc|arabic)-/.test(url))).toEqual([]);
  await pickMods(page, { name: 'scripts.elcmod', mimeType: 'application/zip', buffer: zipOf(files) });
  for (const script of ['cyrillic', 'devanagari', 'arabic', 'kr', '(sc|jp)']) {
    await expect
      .poll(() => fonts.some((url) => url.startsWith(server.url) && new RegExp(`noto-sans-${script}-`).test(url)))
      .toBe(true);
  }
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await page.getByRole('button', { name: 'Language', exact: true }).click();
  await page.getByRole('radio', { name: /العربية/ }).check();
  await expect(page.locator('elc-wish-form')).toHaveCSS('direction', 'rtl');
  await expect(page.locator('elc-map-view canvas').first()).toHaveCSS('direction', 'ltr');
});
