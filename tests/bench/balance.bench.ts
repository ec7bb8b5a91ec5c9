import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Session } from '#authoring/project/session.ts';
import { setUnitCells } from '#authoring/tables/unit-cells.ts';
import { exportUnitTable } from '#authoring/tables/unit-table.ts';
import { counterWebOf } from '#engine/balance/counter-web.ts';
import { verbatim } from '#schemas/message.ts';
import { openView } from '#tests/support/editor.ts';
import { manySet, projectOfUnits, setOf, variedUnits } from '#tests/support/rosters.ts';
import { stockTerrain } from '#tests/support/stock.ts';
import { editUnits } from './large-sets.ts';
import { inBrowser, median, percentile, time } from './measure.ts';

const ms = (name, value, target?) => ({ name, value, unit: 'ms', target });

/** From a key's own time stamp to the frame after the heat map has drawn a web in which the selected unit has these hits. */
function watchWeb(chart, hits) {
  const id = new URLSearchParams(location.hash.split('?')[1]).get('unit');
  const pressed = new Promise((resolve) =>
    addEventListener('keydown', (event) => resolve(event.timeStamp), { once: true, capture: true }),
  );
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  window.latency = pressed.then(async (at) => {
    do await frame();
    while (chart.roster.units.find((unit) => unit.id === id).hits !== hits);
    return performance.now() - at;
  });
}

async function* counterWeb(page) {
  await editUnits(page, variedUnits(200));
  await openView(page, 'Counter web');
  const chart = page.locator('elc-counter-matrix');
  await chart.getByRole('application').press('ArrowDown');
  await page.getByRole('spinbutton', { name: 'Hits' }).fill('1');
  const latencies = [];
  for (let hits = 2; hits <= 20; hits++) {
    await page.waitForTimeout(150);
    await chart.evaluate(watchWeb, hits);
    await page.keyboard.press('ArrowUp');
    latencies.push(await page.evaluate(() => window.latency));
  }
  yield ms('counter web, 200 units: from an edit to the screen, median', median(latencies), 100);
  yield ms('counter web, 200 units: the same, 90th percentile', percentile(latencies, 0.9), 100);
}

/** The processor time of the page's longest task while `act` runs, which other load on the machine does not inflate. */
async function longestTask(page, act) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await act();
  await page.waitForTimeout(500);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const mains = new Set(
    traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(({ pid, tid }) => `${pid} ${tid}`),
  );
  const tasks = traceEvents.filter(({ name, pid, tid }) => name === 'RunTask' && mains.has(`${pid} ${tid}`));
  return tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur / 1000), 0);
}

async function* spreadsheet(page) {
  await editUnits(page, variedUnits(2000));
  await openView(page, 'Spreadsheet');
  await page.locator('elc-counter-matrix').waitFor();
  const { keyboard, mouse } = page;
  const repeat = async (times, act) => {
    for (let count = 0; count < times; count++) await act(count);
  };
  const gestures = {
    async scrolling() {
      await page.locator('#cell-3-3').click();
      await repeat(20, () => mouse.wheel(0, 1500));
      await repeat(6, (count) => mouse.wheel(count < 3 ? 1200 : -1200, 0));
    },
    'typing into cells': () => repeat(10, (count) => keyboard.type(`${count + 1}\n`, { delay: 60 })),
    async 'arithmetic on a whole column, and its undo'() {
      await keyboard.press('ArrowRight');
      await keyboard.press('Control+Space');
      await keyboard.type('*1.2\n', { delay: 60 });
      await page.waitForTimeout(500);
      await keyboard.press('Control+z');
    },
    async 'sorting and filtering'() {
      await keyboard.press('Alt+ArrowDown');
      await page.getByRole('searchbox', { name: 'Filter rows' }).pressSequentially('tanks cost>50', { delay: 60 });
    },
  };
  for (const [name, act] of Object.entries(gestures))
    yield ms(`spreadsheet, 2,000 units: longest task in ${name}`, await longestTask(page, act), 50);
}

/** The time of an undo and a redo, with nothing listening. */
function undoAfter(edits) {
  const session = Session.start(projectOfUnits(variedUnits(200)), verbatim('start'));
  for (let count = 0; count < edits; count++) {
    session.apply(
      verbatim('edit'),
      setUnitCells(manySet, [{ position: count % 200, pointer: '/cost', value: 200 + (count % 799) }]),
    );
  }
  return time(() => {
    for (let count = 0; count < 100_000; count++) {
      session.undo();
      session.redo();
    }
  }, 9);
}

async function* commandLine() {
  const folder = mkdtempSync(join(tmpdir(), 'elc-bench-'));
  const elc = (...args) =>
    execFileSync(process.execPath, [join(process.cwd(), 'dist/node/elc.js'), ...args], {
      cwd: folder,
      maxBuffer: 2 ** 28,
    });
  try {
    const units = variedUnits(2000, 2);
    writeFileSync(join(folder, 'a.csv'), await exportUnitTable(setOf(units), 'csv'));
    writeFileSync(
      join(folder, 'b.xlsx'),
      await exportUnitTable(setOf(units.with(7, { ...units[7], def: 99 })), 'xlsx'),
    );
    for (const name of ['a', 'b']) {
      elc('new', 'unit-set', name);
      elc('table', 'import', 'a.csv', '--into', name);
    }
    yield ms(
      'elc table import, 2,000 units as xlsx',
      await time(() => elc('table', 'import', 'b.xlsx', '--into', 'b'), 1),
    );
    yield ms('elc table export, 2,000 units as xlsx', await time(() => elc('table', 'export', 'a', '-o', 'a.xlsx'), 1));
    yield ms('elc diff, 2,000 units with one changed', await time(() => elc('diff', 'a', 'b'), 3));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export default async function* () {
  for (const count of [200, 2000]) {
    const units = variedUnits(count, 3);
    yield ms(
      `counter web, ${count} units: from nothing`,
      await time(() => counterWebOf(units, { terrainSet: stockTerrain }), 1),
    );
  }
  await undoAfter(10);
  yield {
    name: 'undo after 10,000 edits, over undo after ten',
    value: (await undoAfter(10_000)) / (await undoAfter(10)),
    unit: '×',
    target: 1.25,
  };
  yield* commandLine();
  yield* inBrowser(async function* (page) {
    yield* counterWeb(page);
    yield* spreadsheet(page);
  });
}
