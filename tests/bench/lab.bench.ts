import { execFileSync } from 'node:child_process';
import { copyStockUnits, openView } from '#tests/support/editor.ts';
import { inBrowser, percentile, time } from './measure.ts';

export default async function* () {
  const simulate = () => execFileSync(process.execPath, ['dist/node/elc.js', 'simulate', '--games', '100', '--json']);
  yield { name: 'lab: elc simulate, 100 small games', value: (await time(simulate, 1)) / 1000, unit: 's', target: 60 };

  yield* inBrowser(async function* (page) {
    await copyStockUnits(page);
    await openView(page, 'Balance Lab');
    await page.getByRole('textbox', { name: 'Seed' }).fill('1');
    // How late a timer fires is how long a key press would have waited.
    await page.evaluate(() => {
      const waits: number[] = (globalThis.waits = []);
      let last = performance.now();
      setInterval(() => waits.push(-last - 20 + (last = performance.now())), 20);
    });
    const run = async () => {
      await page.getByRole('button', { name: 'Play the games' }).click();
      await page.getByText('Finished: 100 of 100').waitFor({ timeout: 300_000 });
    };
    yield { name: 'lab: 100 small games in the browser', value: (await time(run, 1)) / 1000, unit: 's', target: 120 };
    const waits = await page.evaluate(() => globalThis.waits);
    yield {
      name: 'lab: the page’s delay meanwhile, 99th percentile',
      value: percentile(waits, 0.99),
      unit: 'ms',
      target: 100,
    };
  });
}
