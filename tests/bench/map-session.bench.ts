import { drawn, editMapFile, mapPackage, mapView } from '#tests/support/map-editor.ts';
import { landscape, withTowns } from '#tests/support/maps.ts';
import { startCpuTrace } from './cpu-trace.ts';
import { inMapEditor, rest } from './map-page.ts';
import { median, type Row } from './measure.ts';
import { memoryOf } from './tiled.ts';

const MOVES = 20;

/** Whole drags through the real mouse: the press, a frame for each move, and the release that makes the undo step. */
async function* frames(page, side: number) {
  const map = withTowns(landscape(side, side, 5, 'cylinder'), 4, 50_000);
  await editMapFile(page, await mapPackage(map));
  await page.getByRole('button', { name: 'Woods' }).click();
  const middle = side >> 2;
  await mapView(page).evaluate((view, at) => (view.camera = { x: at, y: at, zoom: 24 }), middle);
  const box = await mapView(page).boundingBox();
  const trace = await startCpuTrace(page);
  for (const [name, button] of [
    ['brush stroke', 'left'],
    ['pan', 'middle'],
  ]) {
    for (let round = 0; round < 5; round++) {
      const y = box.y + 80 + 70 * round;
      await page.mouse.move(box.x + 40, y);
      await rest(page);
      await page.evaluate((mark) => void performance.mark(mark), `start ${name}`);
      await page.mouse.down({ button });
      for (let move = 1; move <= MOVES; move++) await page.mouse.move(box.x + 40 + 26 * move, y + move);
      await page.mouse.up({ button });
      await page.evaluate((mark) => new Promise(requestAnimationFrame).then(() => window.markEnd(mark)), name);
    }
  }
  for (const [name, times] of await trace.stop()) {
    const value = median(times.map(({ main }) => main)) / (MOVES + 2);
    yield { name: `map editor, ${side}², ${map.cities.length} cities: ${name}`, value, unit: 'ms a frame', target: 4 };
  }
}

/** The view's own events stand in for the mouse, which would take minutes. Three whole-map edits in four change every chunk. */
async function workForLong(editor) {
  const { view, desk, workbench } = editor;
  const terrains = ['plains', 'woods', 'desert', 'hills', 'tundra', 'marsh', 'sea'];
  const key = (key, more) =>
    dispatchEvent(new KeyboardEvent('keydown', { key, code: `Key${key.toUpperCase()}`, ...more }));
  async function drag(tool, points, keys = {}) {
    editor.useTool(tool);
    await editor.updateComplete;
    await view.getRootNode().host.updateComplete;
    [...points, points.at(-1)].forEach(([x, y], index) => {
      const phase = index === 0 ? 'down' : index < points.length ? 'move' : 'up';
      view.emit('elc-map-pointer', { phase, x, y, tile: y * 2048 + x, button: 0, source: 'mouse', ...keys });
    });
  }
  key('a', { ctrlKey: true });
  key('c', { ctrlKey: true });
  desk.update({ selection: undefined });
  const { history } = workbench.session;
  let [strokes, wholes] = [0, 0];
  for (let count = 0; strokes < 10_000 || wholes < 200; count++) {
    const [before, x, y] = [history.cursor, (count * 739) % 2000, (count * 421) % 2030];
    if (count % 10 === 0) desk.choose({ ink: { terrain: terrains[count % terrains.length] } });
    const isWhole = strokes >= 50 * (wholes + 1);
    if (!isWhole)
      await drag('brush', [
        [x, y],
        [x + 20, y + 12],
        [x + 40, y],
      ]);
    else if (wholes % 4 === 0) await drag('fill', [[x, y]], { shiftKey: true });
    else if (wholes % 4 === 2) await drag('replace', [[x, y]]);
    else {
      key('z');
      await drag('paste', [[1023 + (wholes % 7), 1023]]);
    }
    if (isWhole) wholes += history.cursor - before;
    else strokes += history.cursor - before;
    if (isWhole && wholes % 10 === 0) await new Promise(requestAnimationFrame);
  }
}

async function* longSession(page, pid: number) {
  await editMapFile(page, await mapPackage(landscape(2048, 2048)));
  const editor = page.locator('elc-map-editor');
  const start = await editor.evaluateHandle(({ draft }) => draft);
  await editor.evaluate(workForLong);
  await rest(page);
  const isBack = ({ workbench: { session }, item }, first) => {
    const steps = session.history.cursor;
    while (session.history.undoable) session.undo();
    return steps >= 10_200 && session.project.documents.get(item.path) === first;
  };
  if (!(await editor.evaluate(isBack, start))) throw new Error('Undo did not reach the start');
  await drawn(page);
  await (await page.context().newCDPSession(page)).send('HeapProfiler.collectGarbage');
  const name = 'map editor, 2048²: memory of the page after 10,000 strokes and 200 whole-map edits';
  yield { name, value: memoryOf(pid, 'VmRSS'), unit: 'MiB', target: 500 };
}

export default async function* (): AsyncGenerator<Row> {
  yield* inMapEditor(async function* (page) {
    for (const side of [256, 2048]) yield* frames(page, side);
  });
  yield* inMapEditor(longSession);
}
