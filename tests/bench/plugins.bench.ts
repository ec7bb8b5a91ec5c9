import { readFileSync } from 'node:fs';
import { tierSizes } from '#schemas/generation.ts';
import { checkPlugin } from '#pipeline/plugins/check-plugin.ts';
import { meter } from '#pipeline/plugins/wasm/meter.ts';
import { readModule } from '#pipeline/plugins/wasm/module.ts';
import { stockAi } from '#schemas/ai-players.ts';
import { worldgenWorld } from '#schemas/wit/generated/worldgen.ts';
import { toText } from '#tests/engines/probe-tools.ts';
import { openBrowser } from '#tests/engines/runner.ts';
import { services, stockPlan } from '#tests/support/ai-games.ts';
import { mapRequest } from '#tests/support/generators.ts';
import { generatorWat } from '#tests/support/wat.ts';
import { inBrowser, median, percentile, time, type Row } from './measure.ts';

const stock = (name: string) => readFileSync(`content/elc.worldgen/plugins/${name}.wasm`);

async function* meteringCost(): AsyncGenerator<Row> {
  const request = mapRequest({ ...tierSizes.large, seatCount: 4 });
  const generator = (name: string) => ({ plugin: toText(stock(name)), request, runs: 100 });
  const ai = { plugin: toText(await (await services.findAi(stockAi)).read()), plan: await stockPlan(), runs: 8 };
  const jobs = [
    ['standard generator', 'plugins.probe.ts', generator('standard')],
    ['tournament generator', 'plugins.probe.ts', generator('tournament')],
    ['stock AI', 'ai-metering.probe.ts', ai],
  ] as const;
  const chromium = await openBrowser('chromium');
  const inNode = async (probe, input) => (await import(`./${probe}`)).default(input);
  try {
    for (const [name, probe, input] of jobs) {
      for (const [engine, target, run] of [
        ['Node', 1.25, inNode],
        ['Chromium', 1.5, chromium.run],
      ] as const) {
        const { metered, plain } = await run(probe, input);
        yield { name: `Metered over unmetered time, ${name}, ${engine}`, value: metered / plain, unit: '×', target };
      }
    }
  } finally {
    await chromium.close();
  }
}

async function* loadingCost(): AsyncGenerator<Row> {
  const step = '(if (local.get 0) (then (local.set 0 (call $generate (i32.load (local.get 0))))))';
  const large = generatorWat({ more: `(func (param i32) ${step.repeat(100)})`.repeat(1500) });
  for (const [name, bytes] of [
    ['the standard generator', stock('standard')],
    ['a module of branches and calls', large],
  ] as const) {
    const value = await time(() => [checkPlugin(bytes, worldgenWorld), meter(readModule(bytes), { maxPages: 4096 })]);
    yield { name: `Check and meter ${name} (${Math.round(bytes.length / 1024)} KiB)`, value, unit: 'ms' };
  }
}

/** From a slider's input event to the submitted frame, through the worker and the host's validation. */
async function* previewTime(page): AsyncGenerator<Row> {
  await page.goto('/#/generate?width=128&height=96&seatCount=8&seed=1');
  await page
    .getByText(/% fair$/)
    .nth(5)
    .waitFor();
  await page.getByRole('button', { name: 'Other seeds' }).click();
  const elements = [page.getByRole('slider', { name: 'Rivers' }), page.locator('elc-generator-preview')];
  const times = await page.evaluate(
    async ([slider, preview]) => {
      const times = [];
      for (let value = 31; value < 71; value++) {
        await new Promise((resolve) => setTimeout(resolve, 100));
        const started = performance.now();
        slider.value = value;
        slider.dispatchEvent(new Event('input', { bubbles: true }));
        await new Promise((resolve) =>
          preview.addEventListener('elc-generated', ({ detail }) => detail && resolve(detail)),
        );
        await preview.updateComplete;
        await preview.shadowRoot.querySelector('elc-map-view').drawn;
        times.push(performance.now() - started);
      }
      return times;
    },
    await Promise.all(elements.map((each) => each.elementHandle())),
  );
  yield {
    name: 'Preview a medium map for 8 seats, slider to frame, median',
    value: median(times),
    unit: 'ms',
    target: 50,
  };
  yield {
    name: 'Preview a medium map for 8 seats, slider to frame, 95th percentile',
    value: percentile(times, 0.95),
    unit: 'ms',
  };
}

export default async function* () {
  yield* meteringCost();
  yield* loadingCost();
  yield* inBrowser(previewTime);
}
