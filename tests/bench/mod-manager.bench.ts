import { join } from 'node:path';
import { archiveOnDisk, folderOf } from '#tests/support/archives.ts';
import { largePackage } from '#tests/support/large-package.ts';
import { button, enableBox, modFile, modTab, pickMods } from '#tests/support/mods.ts';
import { inBrowser, median, type Row } from './measure.ts';

const packageCount = 1000;

/** From the start of a page load until a selector matches inside the shell and the next frame is drawn. */
function noteWhenShown(selectors: string[]) {
  const isThere = () =>
    selectors.reduce((root, selector) => (root?.shadowRoot ?? root)?.querySelector(selector), document);
  window.shown = new Promise((resolve) => {
    const look = () => (isThere() ? requestAnimationFrame(() => resolve(performance.now())) : setTimeout(look, 1));
    look();
  });
}

async function startUpTimes(page, url: string) {
  const times = [];
  const screens = {
    '/': ['elc-shell', 'elc-home', 'button.card'],
    '/client/#/mods': ['elc-shell', 'elc-mod-manager', 'elc-packages-page', 'elc-package-list', 'li'],
  };
  for (const [path, selectors] of Object.entries(screens)) {
    const script = await page.addInitScript(noteWhenShown, selectors);
    const runs = [];
    for (let count = 0; count < 9; count++) {
      await page.goto('about:blank');
      await page.goto(url + path);
      runs.push(await page.evaluate(() => window.shown));
    }
    await script.dispose();
    times.push(median(runs));
  }
  return times;
}

/** From an action until the store has changed and the frame that shows it is drawn. */
async function timeToShow(target, event: string) {
  const runs = [];
  for (let count = 0; count < 7; count++) {
    runs.push(
      await target.evaluate(async (element, kind) => {
        const { library } = element.getRootNode().host;
        const started = performance.now();
        const changed = new Promise((resolve) => library.subscribe(resolve));
        if (kind === 'click') element.click();
        else element.dispatchEvent(new KeyboardEvent('keydown', { key: kind }));
        await changed;
        await library.view();
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        const taken = performance.now() - started;
        await new Promise((resolve) => setTimeout(resolve, 150));
        return taken;
      }, event),
    );
  }
  return median(runs);
}

async function* measure(page, url: string): AsyncGenerator<Row> {
  page.setDefaultTimeout(120_000);
  const empty = await startUpTimes(page, url);

  await page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver((tasks) =>
      tasks.getEntries().forEach(({ duration }) => (window.longest = Math.max(window.longest, duration))),
    ).observe({ type: 'longtask' });
  });
  const large = archiveOnDisk(largePackage());
  const started = performance.now();
  await pickMods(page, large);
  await page.getByText(/^Installed large/).waitFor();
  yield { name: 'install 100 MB in the browser', value: performance.now() - started, unit: 'ms' };
  yield {
    name: 'longest main-thread task meanwhile (0 is none over 50 ms)',
    value: await page.evaluate(() => window.longest),
    unit: 'ms',
    target: 50,
  };
  await button(page, 'Uninstall').click();

  const files = Array.from({ length: packageCount }, (_unused, index) =>
    modFile(`Mod${index}`, '1.0.0', {
      description: 'Words. '.repeat(40),
      dependencies: index % 10 ? { [`t.mod${index - (index % 10)}`]: '^1' } : {},
    }),
  );
  const folder = folderOf(Object.fromEntries(files.map(({ name, buffer }) => [name, buffer])));
  await pickMods(page, ...files.map(({ name }) => join(folder, name)));
  await page.getByText('Installed 1,000 packages.').waitFor();
  const full = await startUpTimes(page, url);
  for (const [index, screen] of ['the editor', 'the Mod Manager'].entries())
    yield {
      name: `start ${screen} with 1,000 packages, against none`,
      value: full[index],
      unit: 'ms',
      baseline: empty[index],
      target: empty[index] * 1.1,
    };
  yield {
    name: 'enable or disable one of 1,000',
    value: await timeToShow(enableBox(page, 'Mod1'), 'click'),
    unit: 'ms',
    target: 100,
  };
  await modTab(page, 'Priority').click();
  await page.getByRole('table').waitFor();
  yield {
    name: 'reorder one of 1,000',
    value: await timeToShow(button(page, 'Move Mod2'), 'ArrowDown'),
    unit: 'ms',
    target: 100,
  };
}

export default () => inBrowser(measure);
