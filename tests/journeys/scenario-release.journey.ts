import { readFileSync } from 'node:fs';
import { manifestFor, zipOf } from '../support/archives.ts';
import { openView } from '../support/editor.ts';
import { expect } from '../support/journey.ts';
import { drawn, editMapFile } from '../support/map-editor.ts';
import { turnShown } from '../support/play.ts';
import { dialog, enterAs, press, test } from '../support/workshop-pages.ts';
import { join } from '../support/workshop.ts';

const path = 'scenarios/twin_rivers/scenario.json';
const manifest = manifestFor('t.duel', '1.0.0', {
  name: 'Duel',
  dependencies: { 'elc.base': '^1.0.0' },
  content: { scenarios: { twin_rivers: path } },
});
const buffer = zipOf({ 'manifest.json': manifest, [path]: readFileSync(`content/elc.scenarios/${path}`) });

test('a scenario is playtested, tried in the Lab, published, and previewed by a guest', async ({
  page,
  site,
  visitor,
}) => {
  await join(site.url, 'designer');
  await enterAs(page, 'designer');
  await editMapFile(page, { name: 'duel.elcmod', mimeType: 'application/zip', buffer });

  await page.keyboard.press('Control+p');
  await expect(page.getByText(/Westmark and Eastmark start alike/)).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(turnShown(page)).toContainText('Turn 1 of');
  await press(page, 'Back to the editor');
  await drawn(page);

  await openView(page, 'Balance Lab');
  await page.getByRole('spinbutton', { name: 'Games' }).fill('4');
  await press(page, 'Play the games');
  await expect(page.getByText('Finished: 4 of 4')).toBeVisible();
  await expect(page.locator('elc-lab-view')).toContainText('Westmark');

  await press(page, 'Publish');
  await press(dialog(page), 'Publish');
  const guest = await visitor();
  await guest.goto(await page.getByLabel('Its link').inputValue());
  await expect(guest.getByRole('region', { name: 'Facts' })).toContainText('2 seats');
  const preview = guest.getByRole('region', { name: 'Preview' }).locator('elc-map-view');
  await preview.evaluate((view) => view.drawn);
});
