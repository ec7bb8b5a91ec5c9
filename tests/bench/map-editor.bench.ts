import { floodFrom } from '#authoring/map/search.ts';
import { forEachWithin, pointOf } from '#engine/map/grid.ts';
import { expectSaved } from '#tests/support/editor.ts';
import { chooseInMenu, drawn, mapPackage, mapView } from '#tests/support/map-editor.ts';
import { draftOf, landscape, T } from '#tests/support/maps.ts';
import { startCpuTrace } from './cpu-trace.ts';
import { inMapEditor, rest } from './map-page.ts';
import { median, type Row } from './measure.ts';
import { hasTiled, memoryOf, timeTiled } from './tiled.ts';

const sides = process.env.SIDES?.split(' ').map(Number) ?? [256, 1024, 2048];

/** Each task, and how many times better than Tiled it must be on the largest map. */
const tasks = {
  floodFill: ['flood fill of the largest ocean', 10],
  copy: ['copy the whole map', 10],
  paste: ['paste the whole map', 10],
  resize: ['grow by 8 on each side', 10],
  zoomOut: ['zoom out to the whole map', 10],
  fill: ['fill the whole map', 10],
  undo: ['undo that fill', 10],
  open: ['open', 3],
  save: ['save', 3],
  memory: ['memory growth over the empty editor', 2],
} as const;

/** Well away from any coast, so that a click near it will do. */
function largestOcean(map) {
  const draft = draftOf(map);
  const oceans = [];
  for (let tile = (map.height >> 2) * map.width; oceans.length < 12; tile += 997) {
    let ocean = 0;
    forEachWithin(map, tile, 7, (near) => (ocean += Number(map.layers.terrain[near] === T.ocean)));
    const { x, y } = pointOf(map, tile);
    if (ocean === 15 ** 2 && x > 40 && x < map.width - 40) oceans.push({ x, y, tiles: floodFrom(draft, tile).size });
    if (y > map.height - 40) break;
  }
  return oceans.reduce((a, b) => (b.tiles > a.tiles ? b : a));
}

/** Opens a package file without leaving the page, and waits for the frame that shows its map. */
async function openInPlace({ workbenches, router }, file: File) {
  performance.mark('start open');
  const { path } = await workbenches.reviewFile(file);
  const shown = new Promise((resolve) => addEventListener('elc-map-camera', resolve, { once: true }));
  router.go([...path, 'isle']);
  await shown;
  await window.markEnd('open');
}

/** Each task three times, through the keys and the mouse. Saving is an export: autosave writes only what changed. */
async function timeEditor(page, pid: number, map, flood) {
  const empty = memoryOf(pid, 'VmRSS');
  const trace = await startCpuTrace(page);
  const press = async (name: string, keys: string) => {
    await rest(page);
    await trace.input(name, 'keydown', () => page.keyboard.press(keys));
  };
  const click = async (name: string) => {
    const { x, y } = await mapView(page).evaluate(
      (view, at) => view.clientPointOf({ x: at.x + 0.5, y: at.y + 0.5 }),
      flood,
    );
    await page.mouse.move(x, y);
    await rest(page);
    await trace.input(name, 'pointerup', () => page.mouse.click(x, y));
  };
  const lookClose = () => mapView(page).evaluate((view, { x, y }) => (view.camera = { x, y, zoom: 16 }), flood);
  async function expectDesert(tiles: number) {
    await page.getByRole('row', { name: `Desert ${tiles.toLocaleString('en')} ` }).waitFor();
  }
  const deserts = map.layers.terrain.filter((value) => value === T.desert).length;

  for (let round = 0; round < 3; round++) {
    const { buffer } = await mapPackage(map);
    const file = await page.evaluateHandle(
      (bytes) => new File([Uint8Array.fromBase64(bytes)], 'isles.elcmod'),
      buffer.toString('base64'),
    );
    await rest(page);
    await page.locator('elc-map-editor').evaluate(openInPlace, file);
  }
  await page.getByRole('button', { name: /^Continue/ }).click();
  await expectSaved(page);
  await drawn(page);
  await page.getByRole('button', { name: 'Desert' }).click();
  await page.keyboard.press('f');
  for (let round = 0; round < 3; round++) {
    await lookClose();
    await rest(page);
    await page.evaluate(() => void performance.mark('start save'));
    await Promise.all([page.waitForEvent('download'), page.keyboard.press('Control+e')]);
    await page.evaluate(() => window.markEnd('save'));
    await click('floodFill');
    await expectDesert(deserts + flood.tiles);
    await press('zoomOut', '0');
    await lookClose();
    await page.keyboard.press('Control+z');
    await page.keyboard.press('Control+a');
    await press('copy', 'Control+c');
    await page.keyboard.press('Escape');
    await page.keyboard.down('Shift');
    await click('fill');
    await page.keyboard.up('Shift');
    await expectDesert(map.width * map.height);
    await press('undo', 'Control+z');
    await page.keyboard.press('Control+y');
    await press('paste', 'Control+Shift+v');
    await expectDesert(deserts);
    for (const margin of [-8, 8]) {
      await chooseInMenu(page, 'Map', /rows and columns/);
      for (const side of ['North', 'South', 'West', 'East'])
        await page.getByRole('spinbutton', { name: side }).fill(String(margin));
      await press(margin < 0 ? 'shrink' : 'resize', 'Enter');
      await page
        .locator('elc-map-statistics')
        .getByText(`${map.width + margin - 8} × `)
        .waitFor();
    }
    await page.keyboard.press('Control+z');
    await page.keyboard.press('Control+z');
  }
  const memory = memoryOf(pid, 'VmHWM') - empty;
  const medians = [...(await trace.stop())].map(([name, times]) => [name, median(times.map(({ all }) => all))]);
  return { ...Object.fromEntries(medians), memory };
}

async function* besideTiled(side: number) {
  const map = landscape(side, side);
  const flood = largestOcean(map);
  const tiled = hasTiled ? await timeTiled(map, flood, T.desert) : undefined;
  yield* inMapEditor(async function* (page, pid) {
    const ours = await timeEditor(page, pid, map, flood);
    for (const [name, [label, times]] of Object.entries(tasks)) {
      const baseline = tiled?.[name];
      const target = side === 2048 && tiled ? baseline / times : undefined;
      const what = name === 'floodFill' ? `${label}, ${flood.tiles} tiles` : label;
      yield {
        name: `map editor, ${side}²: ${what}`,
        value: ours[name],
        unit: name === 'memory' ? 'MiB' : 'ms',
        baseline,
        target,
      };
    }
  });
}

export default async function* (): AsyncGenerator<Row> {
  if (!hasTiled) console.error('Skipping Tiled: it needs Linux, with tiled, Xvfb and xdotool.');
  for (const side of sides) yield* besideTiled(side);
}
