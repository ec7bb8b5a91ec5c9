import { at, ferry } from '../support/games.ts';
import { expect, test } from '../support/journey.ts';
import { continueSave, endTurn, inGame, pointOfTile, stagedSave } from '../support/play.ts';

test('units build, jump, patrol and unload as they are told on the map', async ({ page }) => {
  const units = [
    [0, at(2, 2), { name: 'Diggers', flags: { construct: true }, capabilities: { buildables: ['road'] } }],
    [0, at(1, 1), { name: 'Jumpers', flags: { paradrop: true }, capabilities: { dropRange: 4 } }],
    [0, at(3, 1), { name: 'Pickets' }],
    [0, at(1, 4), { ...ferry, name: 'Barge' }],
    [0, at(1, 4), { name: 'Passengers' }, { carrier: 3 }],
  ];
  await continueSave(page, await stagedSave({ units, paint: [['sea', 0, 4, 2, 1]] }));
  const entry = (words) => page.getByRole('button', { name: new RegExp(`^\\w+ ${words}`) }).first();
  const order = async (name, label, tile?) => {
    await entry(name).click();
    await page.locator('elc-unit-panel').getByRole('button', { name: label }).first().click();
    if (tile !== undefined) {
      const { x, y } = await pointOfTile(page, tile);
      await page.mouse.click(x, y);
    }
    // The list of forces is sorted again once the order is taken.
    await expect(entry(`${name}.*${label}`)).toBeVisible();
  };
  await order('Diggers', 'Build: Road');
  await order('Jumpers', 'Paradrop', at(4, 3));
  await order('Pickets', 'Screen', at(5, 1));
  await order('Barge', 'Unload', at(2, 4));
  await endTurn(page, 2);
  await endTurn(page, 3);
  const tiles = await inGame(page, ({ sight }) => sight.own.units.map(({ tile }) => tile));
  expect([tiles[1], tiles[2], tiles[4]]).toEqual([at(4, 3), at(5, 1), at(2, 4)]);
  await page.getByText('Dispatch', { exact: true }).click();
  await expect(page.getByText(/Diggers.* finished building: Road/)).toBeVisible();
});
