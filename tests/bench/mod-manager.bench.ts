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

/** The two browsers take turns, so that a busy machine slows both alike. */
async function* startUpRows(full, url: string): AsyncGenerator<Row> {
  const empty = await full.context().browser().newPage({ serviceWorkers: 'block', viewport: full.viewportSize() });
  await empty.addInitScript('globalThis.__name = (target) => target');
  const screens = [
    ['the editor', '/', 'elc-shell', 'elc-home', 'button.card'],
    [
      'the Mod Manager',
      '/client/#/mods',
      'elc-shell',
      'elc-mod-manager',
      'elc-packages-page',
      'elc-package-list',
      'li',
    ],
  ];
  for (const [screen, path, ...selectors] of screens) {
    const runs = new Map([empty, full].map((page) => [page, []]));
    const scripts = await Promise.all([empty, full].map((page) => page.addInitScript(noteWhenShown, selectors)));
    for (let count = 0; count < 11; count++) {
      for (const [page, times] of runs) {
        await page.goto(url + path);
        times.push(await page.evaluate(() => window.shown));
        await page.goto('about:blank');
      }
    }
    for (const script of scripts) await script.dispose();
    const [baseline, value] = [...runs.values()].map(median);
    yield {
      name: `start ${screen} with 1,000 packages, against none`,
      value,
      unit: 'ms',
      baseline,
      target: baseline * 1.1,
    };
  }
  await empty.close();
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
  await page.goto('/client/#/mods');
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
  yield* startUpRows(page, url);
  await page.goto('/client/#/mods');
  await enableBox(page, 'Mod999').waitFor();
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
