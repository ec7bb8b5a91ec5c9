import { elc } from '../support/archives.ts';
import { expect } from '../support/journey.ts';
import { dialog, enterAs, fillIn, follow, press, test } from '../support/workshop-pages.ts';
import { join, password } from '../support/workshop.ts';

test('a member edits their page, renews their codes and changes their password', async ({ page, site }) => {
  await join(site.url, 'member');
  await enterAs(page, 'member', 'account');
  await press(page, 'Edit your creator page');
  await dialog(page).getByLabel('Display name').first().fill('Mapmaker');
  await press(dialog(page), 'Save');
  await expect(page.getByText('Mapmaker').first()).toBeVisible();
  await press(page, 'Make new recovery codes');
  await fillIn(dialog(page), { Password: password });
  await press(dialog(page), 'Create');
  await expect(page.getByRole('list', { name: 'Your recovery codes' })).toBeVisible();
  await page.keyboard.press('Escape');
  await press(page, 'Change the password');
  await fillIn(dialog(page), { Password: password, 'New password': 'quite another phrase' });
  await press(dialog(page), 'Save');
  await expect(page.getByText('The password is changed.')).toBeVisible();
});

test('a long list has pages and orders, and a moderator dismisses a report and suspends', async ({ page, site }) => {
  const author = await join(site.url, 'author');
  const warden = await join(site.url, 'warden');
  expect(elc('moderator', 'grant', 'warden', '--data', site.data).status).toBe(0);
  for (let number = 0; number < 25; number++) await author.release(`t.n${number}`, '1.0.0', {}, { name: `N${number}` });
  await warden.call('recordDownload', { id: 't.n3', version: '1.0.0' });
  await enterAs(page, 'warden');
  const results = page.getByRole('list', { name: 'Results' }).getByRole('heading');
  await page.getByRole('combobox', { name: 'Order' }).selectOption('Most downloaded');
  await expect(results.first()).toHaveText('N3');
  await follow(page, 'Next page');
  await expect(results).toHaveCount(1);

  await page.goto('/#/workshop/item/t.n3');
  await press(page, 'Report');
  await fillIn(page, { Details: 'It is dull.' });
  await press(page, 'Send');
  await follow(page, 'Moderation');
  await press(page.getByRole('region', { name: 't.n3' }), 'Dismiss');
  await fillIn(page, { 'Explanation (optional)': 'That breaks no rule.' });
  await press(page, 'Decide');
  await expect(page.getByText('There are none.')).toBeVisible();
  await press(page, 'Suspend an account');
  await fillIn(dialog(page), { Account: 'author', Explanation: 'Too many uploads.' });
  await press(page, 'Decide');
  await follow(page, 'Audit log');
  await expect(page.getByText('Account suspended')).toBeVisible();
});
