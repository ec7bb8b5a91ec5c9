import { tierSizes } from '#schemas/generation.ts';
import { copyStockUnits } from '#tests/support/editor.ts';
import { generateStock } from '#tests/support/generator-gate.ts';
import { editMapFile, mapPackage } from '#tests/support/map-editor.ts';
import { plainMap } from '#tests/support/maps.ts';
import { inBrowser, median, type Row } from './measure.ts';

/** From Ctrl+P until the first turn's map has been drawn, in milliseconds. */
const timePlaytest = (page) =>
  page.evaluate(async () => {
    const find = (root, name) => {
      for (const element of root.querySelectorAll('*')) {
        const found = element.localName === name ? element : element.shadowRoot && find(element.shadowRoot, name);
        if (found) return found;
      }
    };
    const started = performance.now();
    dispatchEvent(new KeyboardEvent('keydown', { key: 'p', code: 'KeyP', ctrlKey: true }));
    let view;
    while (!(view = find(document, 'elc-game-map')?.shadowRoot.querySelector('elc-map-view')))
      await new Promise((resolve) => setTimeout(resolve, 10));
    await view.drawn;
    return performance.now() - started;
  });

async function* playtests(page, name): AsyncGenerator<Row> {
  // As long as an author takes to change something, and the editor to warm up.
  await page.waitForTimeout(7000);
  const times = [];
  for (let run = 0; run < 4; run++) {
    times.push(await timePlaytest(page));
    await page.getByRole('button', { name: 'Back to the editor' }).click();
    await page.locator('elc-project-frame').waitFor();
    await page.waitForTimeout(1000);
  }
  yield { name: `Playtest to its first turn, ${name}: the first`, value: times[0], unit: 'ms', target: 1000 };
  yield {
    name: `Playtest to its first turn, ${name}: later ones`,
    value: median(times.slice(1)),
    unit: 'ms',
    target: 1000,
  };
}

export default () =>
  inBrowser(async function* (page) {
    await copyStockUnits(page);
    yield* playtests(page, 'generated map');
    await page.goto('about:blank');
    const { width, height } = tierSizes.large;
    const { map } = await generateStock('standard', { width, height, seatCount: 4, seed: '11' });
    await editMapFile(page, await mapPackage({ ...plainMap(width, height), ...map }));
    yield* playtests(page, 'large map');
  });
