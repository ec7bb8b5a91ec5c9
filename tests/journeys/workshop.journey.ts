import { readFileSync } from 'node:fs';
import { encodePng } from '#pipeline/assets/image/png.ts';
import { WorkshopClient } from '#workshop-client/client.ts';
import { bytesOf, elc, manifestFor, smallPackage, zipOf } from '../support/archives.ts';
import { chooseFile, copyStockUnits, selectUnit } from '../support/editor.ts';
import { generateStock } from '../support/generator-gate.ts';
import { expect, expectAccessible } from '../support/journey.ts';
import { mapPackage } from '../support/map-editor.ts';
import { plainMap } from '../support/maps.ts';
import { closeDialog, enableBox, modFile, pickMods } from '../support/mods.ts';
import { stockUnits } from '../support/stock.ts';
import { dialog, enterAs, expectToFit, fillIn, follow, press, signInAs, test } from '../support/workshop-pages.ts';
import { join, password } from '../support/workshop.ts';

const phone = { width: 360, height: 740 };
const results = (page) => page.getByRole('list', { name: 'Results' }).getByRole('heading');
const notices = (page) => page.getByRole('log');
const markup = '<img src=x onerror=alert(1)> Café 艦隊';

test.slow();

test('an author publishes two versions from the editor, and a guest sees them by a link', async ({ page, visitor }) => {
  await copyStockUnits(page);
  await press(page, 'Publish');
  await press(dialog(page), 'New account');
  await fillIn(page, { 'Account name': 'author', 'New password': 'short' });
  await press(page, 'Create the account');
  await expect(page.getByLabel('New password')).toHaveAttribute('aria-invalid', 'true');
  await fillIn(page, { 'New password': password });
  await press(page, 'Create the account');
  await expect(page.getByRole('list', { name: 'Your recovery codes' })).toBeVisible();
  await page.keyboard.press('Escape');

  await expect(page.getByRole('region', { name: 'Read from the package' })).toContainText('Sim hash');
  await fillIn(dialog(page), { Name: markup, Description: '<b>bold</b>', Tags: 'army, fair' });
  await page.keyboard.press('Enter');
  const buffer = Buffer.from(await encodePng({ width: 64, height: 36, data: new Uint8ClampedArray(9216).fill(200) }));
  await chooseFile(page, () => press(page, 'Add screenshots'), [
    { name: 'shot.png', mimeType: 'image/png', buffer },
    { name: 'notes.txt', mimeType: 'text/plain', buffer },
  ]);
  await expect(dialog(page).getByText('notes.txt is not a PNG')).toBeVisible();
  await expectAccessible(page);
  await press(dialog(page), 'Publish');
  const link = await page.getByLabel('Its link').inputValue();
  await closeDialog(page);

  await selectUnit(page, 'Tanks');
  await page.getByRole('spinbutton', { name: 'Cost', exact: true }).fill('77');
  await press(page, 'Publish');
  await expect(dialog(page).getByText(/is already published/)).toBeVisible();
  await expect(dialog(page).getByRole('button', { name: 'Publish', exact: true })).toBeDisabled();
  await press(page, 'Raise the version to 1.1.0');
  await expect(page.getByLabel('Changelog')).toHaveValue(/Tanks: .*77/);
  await expect(dialog(page).getByLabel('Name', { exact: true })).toHaveValue(markup);
  await press(dialog(page), 'Publish');
  await expect(page.getByLabel('Its link')).toBeVisible();

  const guest = await visitor(phone);
  await guest.goto(link);
  const article = guest.getByRole('article', { name: markup });
  await expect(article.getByText('<b>bold</b>')).toBeVisible();
  await expect(article.getByRole('img', { name: 'Screenshot 1' })).toHaveJSProperty('naturalWidth', 64);
  await expect(guest.getByRole('region', { name: 'Facts' })).toContainText('CC-BY-4.0');
  await press(guest.getByRole('region', { name: 'Preview' }), 'Tanks');
  await expect(guest.locator('elc-unit-card')).toContainText('77');
  await expectToFit(guest, 'elc-item-page');
  await expectAccessible(guest);
  await press(guest, 'Counter web');
  await expect(guest.locator('elc-counter-graph svg').first()).toBeVisible();
  await follow(guest, 'Versions');
  await follow(guest, 'Compare with 1.0.0');
  await expect(guest.locator('elc-item-diff')).toContainText('77');
  await follow(guest, 'Browse');
  await guest.getByRole('searchbox').fill('艦隊 cafe');
  await expect(guest).toHaveURL(/text=/);
  await expect(results(guest)).toHaveText([markup]);
  await expectToFit(guest, 'elc-browse-page');
});

test('Terms show their paragraph before publishing, and endless ones are stopped', async ({ page, site }) => {
  await join(site.url, 'author');
  await enterAs(page, 'author');
  await page.goto('/#/projects');
  await page.getByRole('button', { name: /Start an empty package/ }).click();
  await dialog(page).getByRole('textbox').press('Enter');
  await press(page, 'Terms preset');
  await dialog(page).getByRole('textbox', { name: 'Name' }).press('Enter');
  await page.getByRole('region', { name: 'The Horizon', exact: true }).waitFor();
  await press(page, 'Publish');
  await expect(dialog(page).locator('elc-terms-summary')).toContainText(/About \d+ turns/);
  await page.keyboard.press('Escape');
  await page.getByRole('region', { name: 'The Horizon', exact: true }).getByRole('checkbox').uncheck();
  await press(page, 'Publish');
  await expect(dialog(page).locator('elc-problem-list')).toContainText('VC-090');
  await expect(dialog(page).getByRole('button', { name: 'Publish', exact: true })).toBeDisabled();
});

test('a player finds, subscribes, rates, is updated, and pins', async ({ page, site }) => {
  const author = await join(site.url, 'author');
  await join(site.url, 'player');
  const release = (id, version, name, more = {}) =>
    author.release(id, version, { name, ...more }, { name, changelog: `New in ${version}` });
  const needsCore = { dependencies: { 't.core': '^1.0.0' } };
  await release('t.core', '1.0.0', 'Core');
  await release('t.war', '1.0.0', 'War', needsCore);
  await release('t.french', '1.0.0', 'French', { translates: ['t.war'] });
  const { map } = await generateStock('standard', { width: 48, height: 32, seatCount: 2 });
  const isles = await mapPackage({ ...plainMap(48, 32), ...map });
  const { id, version, versions } = await author.publish(new Blob([isles.buffer]), { name: 'Isles', tags: ['sea'] });

  await page.goto('/client/');
  await press(page, 'Browse the workshop');
  await page.getByLabel('Order').selectOption('recent');
  await expect(results(page)).toHaveText(['Isles', 'French', 'War', 'Core']);
  await expectAccessible(page);
  await press(page, 'sea');
  await expect(results(page)).toHaveText(['Isles']);
  await page.getByLabel('Seats').selectOption('7');
  await expect(page.getByText('Nothing matches.')).toBeVisible();
  await press(page, 'Clear the filters');
  await page.getByLabel('Content').selectOption('maps');
  await expect(results(page)).toHaveText(['Isles']);
  await follow(page, 'Isles');
  await expect(page.getByRole('img', { name: 'Minimap' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Facts' })).toContainText('48 × 32');
  await page.locator('elc-map-preview elc-map-view').scrollIntoViewIfNeeded();
  await page.locator('elc-map-preview elc-map-view').evaluate((view) => view.drawn);
  await follow(page, 'author');
  await expect(page.getByText(/Joined .* 4 items/)).toBeVisible();
  await follow(page, 'War');
  await follow(page, 'Translations');
  await expect(page.getByRole('list', { name: 'Translations' })).toContainText('French');
  await follow(page, 'About');

  await press(page, 'Subscribe');
  await signInAs(page, 'player');
  await expect(dialog(page).getByRole('listitem')).toHaveText([/War/, /Core.*Dependency/s]);
  await press(page, 'Install all 2');
  await expect(page.getByRole('article').getByText('Subscribed')).toBeVisible();
  await press(page, '4 stars');
  await expect(page.getByText('4.0 of 5 (1)')).toBeVisible();

  await release('t.war', '1.1.0', 'War', needsCore);
  await page.reload();
  await expect(notices(page)).toContainText('Updated from the workshop: War.');
  await page.getByLabel('Updates of War').selectOption('Stay on 1.1.0');
  await expect(page.getByText('Pinned to 1.1.0')).toBeVisible();

  await release('t.war', '1.2.0', 'War', needsCore);
  await release('t.core', '1.0.1', 'Core');
  await page.goto('/#/workshop');
  await expect(notices(page)).toContainText('War has a new version.');
  await expect(page.getByRole('list', { name: 'Updated since you last looked' })).toContainText('New: 1.2.0');
  await follow(page, 'Mods');
  await press(page, 'Check for updates');
  await expect(dialog(page).getByRole('listitem')).toHaveText(['Core: 1.0.0 to 1.0.1']);
  await press(page, 'Update');
  await expect(notices(page)).toContainText('Installed Core 1.0.1.');
  await page.goto('/#/workshop/subscriptions');
  await expect(page.getByRole('listitem', { name: 'War' })).toContainText('Pinned to 1.1.0');
  await press(page, 'Update to 1.2.0');
  await press(dialog(page), 'Install');
  await expect(page.getByText('Pinned to 1.2.0')).toBeVisible();

  await follow(page, 'Mods');
  await pickMods(page, modFile('Addon', '1.0.0', { dependencies: { 't.french': '*' } }));
  await press(page, 'Find in the workshop');
  await press(dialog(page), 'Install');
  await expect(page.locator('elc-dialog')).toHaveCount(0);
  await expect(enableBox(page, 'Addon')).toBeChecked();

  const profile = { profileFormat: 1, name: 'Sea', packages: [{ id, version, packageHash: versions[0].packageHash }] };
  await pickMods(page, { name: 'sea.elcprofile', mimeType: 'text/plain', buffer: bytesOf(profile) });
  await press(page, 'Find in the workshop');
  await expect(page.getByText('Everything that it needs is here.')).toBeVisible();
});

test('a report leads to a takedown, an appeal and a transfer, all in the audit log', async ({
  page,
  site,
  visitor,
}) => {
  const author = await join(site.url, 'author');
  await join(site.url, 'warden');
  expect(elc('moderator', 'grant', 'warden', '--data', site.data).status).toBe(0);
  await author.release('t.war', '1.0.0', {}, { name: 'War' });
  await author.release('t.war', '1.1.0', {}, { name: 'War' });
  await page.goto('/#/workshop/item/t.war');
  await press(page, 'Report');
  await page.getByLabel('Reason').selectOption('copyright');
  await fillIn(page, { Details: markup });
  await press(page, 'Send');
  await expect(page.getByLabel('Contact')).toHaveAttribute('aria-invalid', 'true');
  await page.getByLabel('Contact').fill('legal@example.org');
  await press(page, 'Send');
  await expect(notices(page)).toContainText('The moderators have your report.');

  await enterAs(page, 'warden');
  await follow(page, 'Moderation');
  await expect(page.getByRole('region', { name: 't.war' })).toContainText(markup);
  await expectAccessible(page);
  await press(page, 'Moderate');
  await fillIn(page, { Explanation: 'A notice was received.' });
  await press(page, 'Decide');
  await expect(page.getByText('There are none.')).toBeVisible();

  const owner = await visitor(phone);
  await enterAs(owner, 'author', 'published');
  await follow(owner, 'War');
  await expect(owner.getByText(/A notice was received/)).toBeVisible();
  await expect(owner.getByRole('button', { name: 'Subscribe' })).toHaveCount(0);
  await press(owner, 'Appeal');
  await dialog(owner).getByRole('textbox').fill('It is my own work.');
  await press(owner, 'Send');
  await expect(owner.getByText('Appeal: Open.')).toBeVisible();

  await follow(page, 'Appeals');
  await press(page, 'Accept and restore');
  await fillIn(page, { Explanation: 'Agreed.' });
  await press(page, 'Decide');
  await expect(page.getByText('There are none.')).toBeVisible();

  await owner.reload();
  await follow(owner, 'Versions');
  await press(owner.getByRole('region', { name: '1.1.0' }), 'Delist');
  await expect(owner.getByRole('heading', { name: 'War 1.0.0' })).toBeVisible();
  await press(owner, 'Edit the listing');
  await fillIn(dialog(owner), { Name: 'Peace' });
  await press(owner, 'Save');
  await expect(owner.getByRole('heading', { name: 'Peace 1.0.0' })).toBeVisible();
  await press(owner, 'Transfer ownership');
  await fillIn(owner, { 'New owner': 'warden', Password: 'not my password' });
  await press(owner, 'Make the offer');
  await expect(owner.getByLabel('Password')).toHaveAttribute('aria-invalid', 'true');
  await fillIn(owner, { Password: password });
  await press(owner, 'Make the offer');
  await expect(notices(owner)).toContainText('The offer waits for warden');

  await follow(page, 'Your items');
  await press(page, 'Accept');
  await fillIn(page, { Password: password });
  await press(dialog(page), 'Accept');
  await expect(page.getByRole('list', { name: 'Your items' })).toContainText('Peace');
  await page.goto('/#/workshop/moderation/audit?subject=t.war');
  const actions = ['Transferred', 'Version delisted', 'Restored', 'Appealed', 'Taken down', 'Published', 'Published'];
  await expect(page.locator('elc-audit-log td:nth-child(3)')).toHaveText(actions);
});

test('a token works until it is revoked, a code replaces a password, and a dead workshop says so', async ({
  page,
  site,
}) => {
  const { recoveryCodes } = await join(site.url, 'author');
  await enterAs(page, 'author', 'account');
  await press(page, 'New token');
  await fillIn(page, { Label: 'Build server', Password: password });
  await press(page, 'Create');
  const client = new WorkshopClient(site.url, await page.getByRole('textbox', { name: 'Your token' }).inputValue());
  await closeDialog(page);
  expect((await client.call('account', {})).name).toBe('author');
  await expectAccessible(page);
  await press(page.getByRole('listitem').filter({ hasText: 'Build server' }), 'Revoke');
  await expect(page.getByText('Build server', { exact: true })).toHaveCount(0);
  await expect(client.call('account', {})).rejects.toMatchObject({ status: 401 });

  await press(page, 'Sign out');
  await press(page, 'Lost password');
  await fillIn(page, {
    'Account name': 'author',
    'Recovery code': recoveryCodes[0],
    'New password': 'another long one',
  });
  await press(page, 'Set the new password');
  await expect(page.getByText(`${recoveryCodes.length - 1} recovery codes are left.`)).toBeVisible();

  await page.route('**/api/**', (route) => route.abort());
  await page.goto('/#/workshop');
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('cannot be reached. Everything else works without it.');
  await follow(page, 'Mods');
  await pickMods(page, modFile('Offline'));
  await expect(enableBox(page, 'Offline')).toBeChecked();
  await follow(page, 'Workshop');
  await page.getByRole('alert').waitFor();
  await page.unroute('**/api/**');
  await press(page, 'Try again');
  await expect(page.getByText('Nothing is published here yet.')).toBeVisible();
});

test('a link to another workshop asks first, and no token follows there', async ({ page, site, server }) => {
  await join(site.url, 'author');
  await enterAs(page, 'author');
  const calls = [];
  page.on('request', (request) => request.url().startsWith(server.url) && calls.push(request.headers()));
  await page.goto(`/#/workshop?server=${encodeURIComponent(server.url)}`);
  await expect(page.getByText(`This link leads to the workshop at ${server.url}`)).toBeVisible();
  expect(calls).toEqual([]);
  await press(page, 'Use this workshop');
  await expect(page.getByText('Nothing is published here yet.')).toBeVisible();
  expect(calls.filter(({ authorization }) => authorization)).toEqual([]);
  await follow(page, 'Sign in');
  await press(page, 'Choose the workshop');
  await dialog(page).getByRole('textbox').fill('');
  await press(page, 'Use this workshop');
  await expect(page.getByRole('heading', { name: 'Your account' })).toBeVisible();
});

test('a joiner gets a host’s private content, consents once, and cannot start on a mismatch', async ({
  page,
  site,
  visitor,
}) => {
  const host = await join(site.url, 'host');
  const content = { unitSets: { standard: 'units/standard/unitset.json' }, mapGenerators: { own: 'plugins/own.wasm' } };
  const secret = (cost) => ({
    name: 'secret.elcmod',
    mimeType: 'application/octet-stream',
    buffer: zipOf({
      'manifest.json': manifestFor('t.secret', '1.0.0', { name: 'Secret', content, dependencies: { 't.core': '^1' } }),
      'units/standard/unitset.json': {
        ...stockUnits,
        units: stockUnits.units.with(0, { ...stockUnits.units[0], cost }),
      },
      'plugins/own.wasm': readFileSync('content/elc.worldgen/plugins/standard.wasm'),
    }),
  });
  await host.release('t.core', '1.0.0', { name: 'Core' }, { name: 'Core' });
  const core = { ...secret(1), buffer: zipOf(smallPackage('t.core', '1.0.0', { name: 'Core' })) };
  await enterAs(page, 'host');
  await follow(page, 'Mods');
  await pickMods(page, secret(11), core);
  await expect(enableBox(page, 'Secret')).toBeChecked();
  const wish = { unitSet: { package: 't.secret', key: 'standard' }, generator: { package: 't.secret', key: 'own' } };
  await page.goto(`/#/play?wish=${encodeURIComponent(JSON.stringify(wish))}`);
  await press(page, 'Share');
  await expect(dialog(page).getByRole('listitem').filter({ hasText: 'Secret' })).toContainText('Private');
  await fillIn(dialog(page), { Title: markup });
  await press(page, 'Create the link');
  const link = await page.getByRole('textbox', { name: 'The link to this game' }).inputValue();
  expect((await host.call('search', {})).items.map(({ id }) => id)).toEqual(['t.core']);

  const joiner = await visitor();
  const start = joiner.getByRole('button', { name: 'Start the game' });
  const fetched = [];
  joiner.on('request', (request) => /lobbies.*packages/.test(request.url()) && fetched.push(request.url()));
  await joiner.goto('/client/');
  await pickMods(joiner, secret(12));
  await closeDialog(joiner);
  await joiner.goto(link);
  await expect(joiner.getByRole('listitem', { name: 'Secret' })).toContainText('Hash mismatch');
  await expect(joiner.getByText('The game cannot start until this package is settled.')).toBeVisible();
  await expect(joiner.getByText('Modded', { exact: true })).toBeVisible();
  await expectAccessible(joiner);
  await press(joiner, /Download all 2/);
  await expect(dialog(joiner)).toContainText(/[0-9a-f]{64}/);
  await press(joiner, 'Cancel');
  await expect(joiner.getByRole('listitem', { name: 'Core' })).toContainText('Matches');
  expect(fetched).toEqual([]);
  await expect(start).toHaveCount(0);

  await press(joiner, /Download it/);
  await press(joiner, 'Allow');
  await press(joiner, 'Replace the installed copy');
  await expect(joiner.getByText('Your content matches the host’s.')).toBeVisible();
  await joiner.reload();
  await expect(start).toBeEnabled();
  await joiner.locator('elc-map-view').evaluate((view) => view.drawn);

  await follow(joiner, 'Shared games');
  await press(joiner, 'Ask me again');
  await fillIn(joiner, { Link: link });
  await press(joiner, 'Open the link');
  await expect(joiner.getByText('A plugin needs your consent')).toBeVisible();
  await expect(start).toHaveCount(0);
  await press(joiner, 'Review the plugins');
  await press(joiner, 'Allow');
  await start.click();
  await expect(joiner).toHaveURL(/#\/game/);
});
