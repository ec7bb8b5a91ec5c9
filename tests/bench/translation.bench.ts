import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { blankProject } from '#authoring/project/blanks.ts';
import { withItem } from '#authoring/project/items.ts';
import { withDocument } from '#authoring/project/project.ts';
import { kitExtensions, kitFormats, writeKit } from '#authoring/translation/kit.ts';
import { withTranslation } from '#authoring/translation/translation.ts';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { packToBlob } from '#pipeline/package/pack.ts';
import { sourceStringsOf } from '#pipeline/translation/content-strings.ts';
import { chooseFile, expectSaved } from '#tests/support/editor.ts';
import { stockUnits } from '#tests/support/stock.ts';
import { inBrowser, median, time } from './measure.ts';

const t = createFormatter();

/** 2,000 units, each with a card of 22 texts. */
function wordyProject() {
  const units = Array.from({ length: 2000 }, (_, index) => ({
    ...stockUnits.units[index % 20],
    id: `unit_${index}`,
    name: `Unit ${index}`,
  }));
  const tips = (id) =>
    Array.from({ length: 20 }, (_, tip) => `Advice ${tip} for whoever builds ${id} or meets it in the field.`);
  const cards = Object.fromEntries(units.map(({ id }) => [id, { summary: `How ${id} plays.`, tips: tips(id) }]));
  const add = (project, key, count) => {
    const set = withItem(
      project,
      { type: 'unitSets', key, path: `${key}/unitset.json` },
      { ...stockUnits, suggestedRulePreset: undefined, units: units.slice(0, count) },
    );
    return withDocument(set, `${key}/encyclopedia.json`, Object.fromEntries(Object.entries(cards).slice(0, count)));
  };
  return withTranslation(add(add(blankProject('Wordy', t), 'many', 2000), 'more', 100), 'de');
}

async function* inEditor(page, packageFile, kitFile) {
  await page.goto('/');
  await chooseFile(page, () => page.getByRole('button', { name: /Open a package/ }).click(), packageFile);
  await page.getByRole('button', { name: 'Continue editing' }).click();
  await expectSaved(page);
  await page.getByRole('navigation', { name: /Items/ }).getByTitle('Translation').click();
  await page.getByRole('listbox', { name: 'Strings' }).getByText('Missing').first().waitFor();
  const confirm = page.getByRole('button', { name: /^Import [\d,]+ strings/ });
  const load = async () => {
    await chooseFile(page, () => page.getByRole('button', { name: 'Import kit' }).click(), kitFile);
    await confirm.waitFor();
  };
  yield {
    name: 'kit of 50,000 strings: PO read and checked in the editor',
    value: await time(load, 1),
    unit: 'ms',
    target: 2000,
  };
  await confirm.click();
  await page.getByRole('listbox', { name: 'Strings' }).getByText('Done').first().waitFor();
  await expectSaved(page);
  await page.waitForTimeout(3000);
  await page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver((list) =>
      list.getEntries().forEach(({ duration }) => (window.longest = Math.max(window.longest, duration))),
    ).observe({ type: 'longtask' });
  });
  await page.getByRole('listbox', { name: 'Strings' }).hover();
  for (let turn = 0; turn < 30; turn++) await page.mouse.wheel(0, 40_000);
  await page.getByRole('searchbox').pressSequentially('unit_19', { delay: 80 });
  for (const state of ['missing', 'done', '']) await page.getByRole('combobox', { name: 'Show' }).selectOption(state);
  await page.waitForTimeout(300);
  yield {
    name: '50,000 strings: longest task while scrolling and filtering (0: none over 50)',
    value: await page.evaluate(() => window.longest),
    unit: 'ms',
    target: 50,
  };
}

/** From the click to the frame after the top bar has changed, on the Unit Set editor. */
async function* switching(page) {
  await page.goto('/#/projects');
  await page.getByRole('button', { name: /Copy the stock units/ }).click();
  await page.getByRole('listbox', { name: 'Units' }).waitFor();
  await page.getByRole('button', { name: 'Language', exact: true }).click();
  await page.locator('elc-language-picker [lang=fr]').waitFor();
  await page.waitForTimeout(1000);
  const times = [];
  for (const tag of ['fr', 'en', 'fr', 'en', 'fr']) {
    times.push(
      await page.locator(`elc-language-picker [lang=${tag}]`).evaluate(async (name, wanted) => {
        const started = performance.now();
        name.click();
        while (document.documentElement.lang !== wanted) await new Promise((resolve) => setTimeout(resolve));
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        return performance.now() - started;
      }, tag),
    );
    await page.waitForTimeout(300);
  }
  yield { name: 'language switch: the first', value: times[0], unit: 'ms', target: 100 };
  yield { name: 'language switch: median', value: median(times), unit: 'ms', target: 100 };
}

export default async function* () {
  const folder = mkdtempSync(join(tmpdir(), 'elc-bench-'));
  const project = wordyProject();
  const strings = sourceStringsOf(project, t).slice(0, 50_000);
  const translation = {
    strings: Object.fromEntries(strings.map(({ key, source }) => [key, `Auf Deutsch: ${source}`])),
    sources: {},
  };
  const packageFile = join(folder, 'wordy.elcmod');
  writeFileSync(packageFile, Buffer.from(await (await packToBlob(project)).arrayBuffer()));
  for (const format of kitFormats.names) {
    const file = join(folder, `kit.${kitExtensions[format]}`);
    writeFileSync(
      file,
      await writeKit(format, { locale: 'de', sourceLocale: 'en', subject: 'wordy' }, strings, translation),
    );
    const call = [
      'dist/node/elc.js',
      'kit',
      'import',
      file,
      '--for',
      packageFile,
      '--locale',
      'de',
      '-o',
      join(folder, 'out.elcmod'),
    ];
    yield {
      name: `kit of 50,000 strings: elc kit import, ${format}`,
      value: await time(() => execFileSync(process.execPath, call), 1),
      unit: 'ms',
      target: 2000,
    };
  }
  yield* inBrowser(async function* (page) {
    yield* inEditor(page, packageFile, join(folder, 'kit.po'));
    yield* switching(page);
  });
  rmSync(folder, { recursive: true });
}
