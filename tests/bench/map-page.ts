import { editMapFile, mapPackage } from '#tests/support/map-editor.ts';
import { plainMap } from '#tests/support/maps.ts';
import { inBrowser, type Row } from './measure.ts';

/** A new browser with an empty map open, and the page's process. The graphics process, the software rasterizer, is another. */
export async function* inMapEditor(measure: (page, pid: number) => AsyncGenerator<Row>) {
  if (process.platform !== 'linux') return console.error('The map editor is measured through /proc, so only on Linux.');
  yield* inBrowser(async function* (page) {
    page.setDefaultTimeout(120_000);
    await editMapFile(page, await mapPackage(plainMap(16, 16)));
    const { processInfo } = await (
      await page.context().browser().newBrowserCDPSession()
    ).send('SystemInfo.getProcessInfo');
    const renderers = processInfo.filter(({ type }) => type === 'renderer');
    yield* measure(page, renderers.sort((a, b) => b.cpuTime - a.cpuTime)[0].id);
  });
}

/** Waits until the map has been saved, checked and drawn. */
export const rest = (page) =>
  page.locator('elc-map-editor').evaluate(async ({ workbench, view }) => {
    await workbench.check();
    await workbench.autosave?.flush();
    await view.drawn;
  });
