import { test as base, expect } from './journey.ts';
import { startServer } from './server.ts';
import { password } from './workshop.ts';

/** A journey with a workshop of its own, and `visitor()` for each further browser. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await startServer();
    await use(site);
    await site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
  visitor: async ({ browser, site }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (viewport = { width: 1280, height: 800 }) => {
      const context = await browser.newContext({ baseURL: site.url, viewport, serviceWorkers: 'block' });
      context.on('weberror', (fault) => faults.push(fault.error().stack));
      contexts.push(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

export const dialog = (page) => page.locator('elc-dialog').last();
export const press = (within, name) =>
  within
    .getByRole('button', { name, exact: typeof name === 'string' })
    .last()
    .click();
export const follow = (page, name) => page.getByRole('link', { name, exact: true }).first().click();

export async function fillIn(within, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) await within.getByLabel(label, { exact: true }).fill(value);
}

export async function signInAs(page, name: string) {
  await fillIn(page.locator('elc-sign-in'), { 'Account name': name, Password: password });
  await page.keyboard.press('Enter');
  await expect(page.locator('elc-sign-in')).toHaveCount(0);
}

/** Opens a page of the workshop, signed in. */
export async function enterAs(page, name: string, path = '') {
  await page.goto('/#/workshop/account');
  await signInAs(page, name);
  await page.goto(`/#/workshop/${path}`);
}

/** Nothing needs scrolling sideways. */
export const expectToFit = (page, selector: string) =>
  expect.poll(() => page.locator(selector).evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
