import { chromium } from 'playwright';
import { launchOptions } from '#tests/support/chromium.ts';
import { startServer } from '#tests/support/server.ts';

/** One measurement. A `NAME.bench.ts` file's default export is an async generator of these. */
export interface Row {
  name: string;
  value: number;
  unit: string;
  /** The peer's figure from the same run, in the same unit. */
  baseline?: number;
  /** The most that `value` may be or, with `atLeast`, the least. */
  target?: number;
  atLeast?: boolean;
}

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];

export const median = (values: number[]) => percentile(values, 0.5);

/** The median of several runs, in milliseconds. */
export async function time(run: () => unknown, runs = 5) {
  const times = [];
  for (let count = 0; count < runs; count++) {
    const started = performance.now();
    await run();
    times.push(performance.now() - started);
  }
  return median(times);
}

/** Opens the built product in Chromium, for as long as `measure` yields rows. */
export async function* inBrowser(measure: (page, url: string) => AsyncGenerator<Row>) {
  const server = await startServer();
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({
      baseURL: server.url,
      serviceWorkers: 'block',
      viewport: { width: 1440, height: 900 },
    });
    // tsx names every function through this helper, also those that are sent into the page.
    await page.addInitScript('globalThis.__name = (target) => target');
    yield* measure(page, server.url);
  } finally {
    await browser.close();
    await server.stop();
  }
}
