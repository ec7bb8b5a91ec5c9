import { readFileSync } from 'node:fs';
import { contentSecurityPolicy } from '#sdk/serve/policy.ts';
import { expect, test } from '#tests/support/journey.ts';

test('the manual’s example embeds a working editor in another page', async ({ page }) => {
  const [, example] = /```html\n(.*?)```/s.exec(readFileSync('docs/embedding.md', 'utf8'));
  const body = `<!doctype html><html lang="en"><title>Club</title><h1>Our club</h1>${example}</html>`;
  const headers = { 'content-type': 'text/html', 'content-security-policy': contentSecurityPolicy };
  await page.route('**/club.html', (route) => route.fulfill({ body, headers }));
  await page.goto('/club.html');
  await expect(page.getByRole('navigation', { name: 'Main' }).getByRole('link')).toHaveText(['Projects', 'Rules']);
  await page.getByRole('button', { name: /Copy the stock units/ }).click();
  await expect(page.locator('elc-combat-odds')).toContainText('Expected rounds');
  await expect(page.locator('elc-shell')).toHaveCSS('height', '720px');
});
