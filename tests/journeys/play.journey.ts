import { readFileSync } from 'node:fs';
import { predict } from '#engine/combat/predict.ts';
import { readSave } from '#pipeline/game/read-save.ts';
import { verifySave } from '#pipeline/game/replays.ts';
import { chooseFile, copyStockUnits, runCommand, selectUnit } from '#tests/support/editor.ts';
import { at, homes, strong } from '#tests/support/games.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { town } from '#tests/support/maps.ts';
import { continueSave, endTurn, inGame, pointOfTile, stagedSave, startGame, turnShown } from '#tests/support/play.ts';
import { stockTerrain, stockUnit } from '#tests/support/stock.ts';

test.use({ viewport: { width: 1024, height: 680 } });

const button = (page, name) => page.getByRole('button', { name });
const inspector = (page) => page.getByRole('complementary', { name: 'Selection' });
const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

test('a stock game is Certified, survives a reload, and saves to a file that replays', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await startGame(page);
  await expect(page.locator('elc-game-bar')).toContainText('Certified');
  await expect(button(page, 'Lift the fog')).toHaveCount(0);
  await expect(inspector(page).getByRole('button', { name: /Rifles/ })).toBeVisible();
  await expect(button(page, '1 needs orders')).toBeVisible();
  await press(page, '1');
  await expect(button(page, /needs orders/)).toHaveCount(0);
  await press(page, 'Control+z');
  await button(page, '1 needs orders').click();
  await inspector(page)
    .getByRole('button', { name: /Rifles/ })
    .click();
  await expect(inspector(page).getByRole('checkbox', { name: 'Repeat' })).toBeChecked();
  await expectAccessible(page);
  await endTurn(page, 2);

  await expect(page.locator('elc-game-bar').getByText('Saved', { exact: true })).toBeVisible();
  const held = await inGame(page, async ({ id, content, outline }) => [
    (await content.library.view()).state.holds.find(({ owner }) => owner === `save:${id}`).hashes,
    outline.pins.map(({ packageHash }) => packageHash),
  ]);
  expect(held[0]).toEqual(held[1]);
  await page.reload();
  await expect(turnShown(page)).toContainText('Turn 2 of');
  await expect(page.locator('elc-force-list')).toContainText('Rifles');
  await endTurn(page, 3);
  await press(page, 'Control+s');
  await page.getByRole('textbox', { name: 'Name of the save' }).fill('Before the storm');
  await press(page, 'Enter');
  await expect(page.getByText('Saved as “Before the storm”.')).toBeVisible();

  await page.getByRole('link', { name: 'Play', exact: true }).click();
  const saved = page.locator('elc-saved-games li').filter({ hasText: 'Before the storm' });
  await expect(saved).toContainText(/Certified\s+Turn 3/);
  const downloading = page.waitForEvent('download');
  await button(saved, 'Export as a file').click();
  const save = await readSave(new Uint8Array(readFileSync(await (await downloading).path())));
  expect((await verifySave(save)).problems).toEqual([]);
  expect(save.pins.map(({ id }) => id)).toContain('elc.ai');
  await button(saved, 'Delete').click();
  await expect(saved).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(saved).toHaveCount(1);

  const damaged = { name: 'x.elcsave', mimeType: 'application/zip', buffer: Buffer.from('not a save') };
  await chooseFile(page, () => button(page, 'Import a save').click(), damaged);
  await expect(page.getByText(/neither a package nor a saved game/)).toBeVisible();
});

test('a game is won by keyboard, with the odds shown first, and its replay scrubs', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const hero = { ...strong, name: 'Lancers', move: 3, flags: { capture: true } };
  const save = await stagedSave({
    units: [
      [0, at(27, 30), hero],
      [1, at(28, 30), { name: 'Pickets', hits: 1 }],
    ],
    cities: [{ ...town(homes[1]), name: 'Farhold' }],
    pins: [
      { id: 'example.gone', version: '1.0.0', simHash: 'a'.repeat(64), packageHash: 'b'.repeat(64), certified: false },
    ],
  });
  await continueSave(page, save);
  await expect(page.locator('elc-game-bar')).toContainText('Modded');
  await expect(inspector(page)).toContainText('Production');
  await press(page, 'n');
  await expect(inspector(page).getByRole('heading', { name: '1st Lancers' })).toBeVisible();

  await press(page, 'o');
  await page.getByRole('dialog').waitFor();
  const pursue = () =>
    inGame(page, ({ sight }) => [sight.own.command.doctrines[0].pursue, sight.own.units[0].conduct.pursue]);
  await page.getByRole('spinbutton', { name: 'Pursue' }).fill('4');
  await button(page, 'Import').click();
  await expect(page.getByText(/Imported \d+ Doctrines\. No unit has changed\./)).toBeVisible();
  await expect.poll(pursue).toEqual([4, 0]);
  await button(page, /^Quiet/).click();
  await expectAccessible(page);
  await button(page, 'Apply to the 1 unit on this Doctrine').click();
  await expect.poll(pursue).toEqual([4, 4]);
  await press(page, 'Escape');

  await press(page, 'ArrowRight');
  const [attacker, defender] = ['u0', 'u1'].map((id) => ({
    unit: save.setup.unitSet.units.find((unit) => unit.id === id),
  }));
  const { win } = predict(attacker, defender, { terrain: stockTerrain.terrains.find(({ id }) => id === 'plains') });
  await expect(page.locator('elc-map-notes')).toContainText(`Win ${win}‰`);
  await press(page, 'Enter');
  await expect(inspector(page).getByRole('listitem')).toHaveText([/Attack: Pickets/]);
  await press(page, 'ArrowRight', 'Shift+Enter');
  await expect(inspector(page).getByRole('listitem')).toHaveText([/Attack: Pickets/, /March/]);
  await expectAccessible(page);
  const skipped = await inGame(page, async (sitting) => {
    const showing = new Promise((resolve) => sitting.subscribe(() => sitting.playback && resolve(sitting.playback)));
    const ending = sitting.endTurn();
    const { beats, signal } = await showing;
    dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape' }));
    await ending;
    return [beats[0].clash.kind, signal.aborted];
  });
  expect(skipped).toEqual(['fight', true]);
  await endTurn(page, 3);
  await press(page, 'Shift+D');
  await expect(page.locator('elc-dispatch-panel')).toContainText('Lancers (Red) destroyed Pickets (Blue).');

  await press(page, 'Shift+F');
  await button(page.locator('elc-force-list'), /1st Lancers/).click();
  const { x, y } = await pointOfTile(page, homes[1]);
  await page.mouse.move(x, y);
  await expect(page.locator('elc-map-notes')).toContainText('A win takes the city.');
  await page.mouse.click(x, y);
  await expect(inspector(page).getByRole('listitem')).toHaveText([/Attack: Farhold/]);
  await press(page, 'Control+Enter');
  await expect(page.getByRole('heading', { name: 'Red won by Last Standing.' })).toBeVisible();

  await button(page, 'Watch the replay').click();
  await expect(turnShown(page)).toContainText('Turn 1 of');
  const units = () => inGame(page, ({ sight }) => sight.pieces.length);
  expect(await units()).toBe(2);
  await page.getByRole('slider', { name: 'Turn' }).fill('3');
  await expect.poll(units).toBe(1);
  await button(page, 'Back to the start').click();
  await expect.poll(units).toBe(2);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await button(page, 'Get what this save needs').first().click();
  await expect(page.locator('elc-needs-list')).toContainText('One package is missing.');
});

test('two players at one screen see only their own boards', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await continueSave(page, await stagedSave({ units: [[0, at(3, 3), { name: 'Secret' }]] }, ['human', 'human']));
  const forces = page.locator('elc-force-list');
  for (const [turn, seat] of [
    [1, 'Red'],
    [1, 'Blue'],
    [2, 'Red'],
  ]) {
    await expect(button(page, `I am ${seat}`)).toBeFocused();
    await expect(forces).toBeHidden();
    await expect(page.locator('elc-map-view')).toBeHidden();
    await press(page, 'Enter');
    await expect(turnShown(page)).toHaveText(new RegExp(`${seat}\\s+Turn ${turn} of`));
    await expect(forces.getByText('1st Secret')).toHaveCount(seat === 'Red' ? 1 : 0);
    await press(page, 'Control+Enter');
  }
});

test('a playtest uses unsaved work, and coming back finds the same view and history', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await copyStockUnits(page);
  await selectUnit(page, stockUnit('rifles').name);
  const name = page.getByRole('textbox', { name: 'Name', exact: true });
  await name.fill('Musketeers');
  const editor = page.url();
  await button(page, /^Playtest$/).click();
  await expect(inspector(page).getByRole('button', { name: /Musketeers/ })).toBeVisible();
  await expect(page.locator('elc-game-bar')).toContainText('Modded');
  const towns = () => inGame(page, ({ sight }) => sight.towns.size);
  const known = await towns();
  await button(page, 'Lift the fog').click();
  await expect.poll(towns).toBeGreaterThan(known);
  await press(page, 'i');
  await page.getByRole('searchbox', { name: 'Find a unit' }).fill('musk');
  await expect(button(page.locator('elc-game-encyclopedia .list'), /./)).toHaveText(['Musketeers']);
  await button(page.locator('elc-dialog'), 'Close').last().click();

  await button(page, 'Back to the editor').click();
  await expect(name).toHaveValue('Musketeers');
  expect(page.url()).toBe(editor);
  await press(page, 'Control+z');
  await expect(name).toHaveValue(stockUnit('rifles').name);

  await runCommand(page, 'Watch');
  await button(page, 'One turn on').click();
  await expect(turnShown(page)).toContainText('Turn 2 of');
  await button(page.locator('elc-transport-bar'), 'Play').click();
  await expect.poll(() => inGame(page, ({ turn }) => turn)).toBeGreaterThan(3);
  await press(page, 'p');
  await expect(button(page.locator('elc-transport-bar'), 'Play')).toBeVisible();
  await page.reload();
  await page.getByRole('link', { name: 'Back to the editor' }).click();
  await expect(name).toBeVisible();
});
