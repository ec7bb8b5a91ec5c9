import { gzipSync } from 'node:zlib';
import { stockUnits } from '#tests/support/stock.ts';
import { editUnits } from './large-sets.ts';
import { inBrowser, median, percentile } from './measure.ts';

/** The stock units over and over, each a little different, so that a large set has its share of warnings. */
function repeatedUnits(count) {
  return Array.from({ length: count }, (_, index) => {
    const unit = stockUnits.units[index % stockUnits.units.length];
    const lap = Math.floor(index / stockUnits.units.length);
    return lap === 0
      ? unit
      : {
          ...unit,
          id: `${unit.id}_${lap}`,
          name: `${unit.name} ${lap}`,
          cost: unit.cost + (lap % 7),
          def: unit.def + (lap % 5),
        };
  });
}

/** From the key's own time stamp to the frame after both the odds and the problem list have changed. */
function watchNextKey(_input, [odds, problems]) {
  const changed = (element) =>
    new Promise((resolve) =>
      new MutationObserver(resolve).observe(element.shadowRoot, {
        subtree: true,
        childList: true,
        characterData: true,
      }),
    );
  const pressed = new Promise((resolve) =>
    addEventListener('keydown', (event) => resolve(event.timeStamp), { once: true, capture: true }),
  );
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  window.latency = Promise.all([pressed, changed(odds), changed(problems)]).then(
    async ([at]) => (await painted(), performance.now() - at),
  );
}

async function* typing(page, count) {
  await editUnits(page, repeatedUnits(count));
  const input = page.getByRole('spinbutton', { name: 'Land attack' });
  await input.fill('10');
  await page.locator('elc-survival-chart svg').first().waitFor();
  await page.waitForTimeout(500);
  const watched = [
    await page.locator('elc-combat-odds').elementHandle(),
    await page.locator('elc-problem-list').elementHandle(),
  ];
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () =>
    (await devTools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  const [latencies, work] = [[], []];
  for (let press = 0; press < 40; press++) {
    await input.evaluate(watchNextKey, watched);
    const before = await busy();
    // Going between 10 and 105 changes the odds, and raises or clears an error.
    await page.keyboard.press(press % 2 === 0 ? '5' : 'Backspace');
    await page.waitForTimeout(150);
    work.push((await busy()) - before);
    latencies.push(await page.evaluate(() => window.latency));
  }
  const isTarget = count <= 200;
  yield {
    name: `keystroke, ${count} units: main-thread work, median`,
    value: median(work),
    unit: 'ms',
    target: isTarget ? 16 : 50,
  };
  yield {
    name: `keystroke, ${count} units: to odds and problems on screen, median`,
    value: median(latencies),
    unit: 'ms',
    target: isTarget ? 50 : undefined,
  };
  yield {
    name: `keystroke, ${count} units: the same, 90th percentile`,
    value: percentile(latencies, 0.9),
    unit: 'ms',
    target: isTarget ? 50 : undefined,
  };
}

export default () =>
  inBrowser(async function* (page) {
    const scripts = [];
    page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
    await page.goto('/', { waitUntil: 'networkidle' });
    const size = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
    page.removeAllListeners('response');
    yield { name: 'first screen: gzipped script', value: size / 1000, unit: 'KB', target: 200 };
    for (const count of [20, 200, 2000]) yield* typing(page, count);
  });
