import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test as base, expect } from 'playwright/test';
import { startServer } from './server.ts';

/** A Playwright test against the built product. It fails on any uncaught error or policy violation in the page. */
export const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  context: async ({ context }, use) => {
    const faults = [];
    context.on('weberror', (fault) => faults.push(fault.error().stack));
    context.on('console', (line) => /Content.Security.Policy|Trusted/i.test(line.text()) && faults.push(line.text()));
    await use(context);
    expect(faults).toEqual([]);
  },
});

export { expect };

const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Fails on any WCAG 2.2 AA violation that axe finds in the page as it stands. */
export async function expectAccessible(page) {
  await page.evaluate(axeSource);
  const violations = await page.evaluate(async () => {
    const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
    const { violations } = await window.axe.run(document, { runOnly });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
  });
  expect(violations).toEqual([]);
}
