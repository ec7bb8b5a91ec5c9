import { writeFileSync } from 'node:fs';
import staticFiles from '@fastify/static';
import { build } from 'esbuild';
import fastify from 'fastify';
import { chromium } from 'playwright';
import { chunked } from '#engine/map/game-map.ts';
import { launchOptions } from '#tests/support/chromium.ts';
import { landscape, withTowns } from '#tests/support/maps.ts';
import type { Row } from './measure.ts';

const folder = '.cache/map-view-bench';
const frames = 12;
const frameTarget = 4;

/** The view alone. Its figures are the main thread's CPU time, with style, layout and paint: the rasterizer has its own. */
export default async function* (): AsyncGenerator<Row> {
  await build({ entryPoints: ['tests/bench/map-view-page.ts'], outdir: folder, bundle: true, format: 'esm' });
  writeFileSync(
    `${folder}/index.html`,
    '<link rel="stylesheet" href="map-view-page.css"><script type="module" src="map-view-page.js"></script>',
  );
  const server = fastify().register(staticFiles, { root: process.cwd() });
  const url = await server.listen({ host: '127.0.0.1', port: 0 });
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 1100, height: 760 } });
    await page.goto(`${url}/${folder}/index.html`);
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    const busy = async () =>
      (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
    /** A zoom of 0 shows the whole map. */
    async function cost(script: string, zoom?: number) {
      await page.evaluate(`prepare('${script}', ${frames}, ${zoom})`);
      const before = await busy();
      const count = await page.evaluate('play()');
      return (1000 * ((await busy()) - before)) / count;
    }

    for (const side of [256, 1024, 2048]) {
      const map = withTowns(landscape(side, side, 5, 'cylinder'), 4, 50_000);
      await page.evaluate((json) => window.show(json), JSON.stringify(chunked(map)));
      const name = `map view, ${side}², ${map.cities.length} cities`;
      const perFrame = async (label, script, zoom) => ({
        name: `${name}: ${label}`,
        value: await cost(script, zoom),
        unit: 'ms a frame',
        target: frameTarget,
      });
      if (side === 256) await page.evaluate('window.warmUp()');
      yield await perFrame('pan at 32 px a tile', 'pan', 32);
      yield await perFrame('stroke at 32 px a tile', 'stroke', 32);
      if (side === 2048) {
        yield await perFrame('pan at 14 px a tile, the most tile art', 'pan', 14);
        yield await perFrame('zoom from 48 px a tile', 'zoom', 48);
        yield { name: `${name}: zoom out to the whole map`, value: await cost('zoomOut'), unit: 'ms' };
        yield { name: `${name}: show a whole-map fill`, value: await cost('fill'), unit: 'ms' };
        yield { name: `${name}: show its undo`, value: await cost('undo'), unit: 'ms' };
      }
      yield await perFrame('pan with the whole map in view', 'pan', 0);
      yield await perFrame('stroke with the whole map in view', 'stroke', 0);
    }
  } finally {
    await browser.close();
    await server.close();
  }
}
