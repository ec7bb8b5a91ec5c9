import { expect } from 'playwright/test';
import { stockWish } from '#authoring/game/wish.ts';
import { GameTable } from '#authoring/play/table.ts';
import { writeSave } from '#pipeline/game/write-save.ts';
import { stockAi } from '#schemas/ai-players.ts';
import { chooseFile } from './editor.ts';
import { stagedSetup } from './games.ts';

/** Starts a game of the stock content from the client's setup. `kinds` has each seat's kind of player. */
export async function startGame(page, kinds = ['human', 'ai'], more = {}) {
  const seats = kinds.map((kind, colours) => ({
    kind,
    colours,
    ...(kind === 'ai' && { ai: stockAi, name: `Bot ${colours}` }),
  }));
  const wish = { ...stockWish('7'), width: 48, height: 32, seats, ...more };
  await page.goto(`/client/#/play?${new URLSearchParams({ wish: JSON.stringify(wish) })}`);
  await page.locator('elc-setup-screen button.primary').click();
  await expect(page.locator('elc-game-frame')).toBeAttached();
}

export const turnShown = (page) => page.locator('elc-game-bar .turn');

/** Reads the open game. `read` runs in the page, and is given its sitting. */
export async function inGame(page, read, argument?) {
  const sitting = await page.locator('elc-game-frame').evaluateHandle((frame) => frame.sitting);
  return sitting.evaluate(read, argument);
}

export async function endTurn(page, next) {
  await page.keyboard.press('Control+Enter');
  await expect(turnShown(page)).toContainText(`Turn ${next} of`);
  await expect(page.getByRole('button', { name: 'End turn' })).toBeEnabled();
}

/** Where the middle of a tile is in the window. */
export const pointOfTile = (page, tile) =>
  page.locator('elc-game-map elc-map-view').evaluate(async (view, at) => {
    await view.drawn;
    return view.clientPointOf({ x: (at % view.map.width) + 0.5, y: Math.floor(at / view.map.width) + 0.5 });
  }, tile);

/** A save of `stagedSetup` at its first turn. `kinds` has each seat's kind of player. */
export async function stagedSave(options, kinds = ['human', 'passive']) {
  const players = kinds.map((kind) => ({ kind }));
  const plan = {
    setup: stagedSetup({ ...options, set: { 'victory.H': 40 } }),
    players,
    pins: options.pins ?? [],
    extras: { title: 'Skirmish', items: [] },
  };
  const table = await GameTable.play(plan, []);
  return table.save();
}

/** Imports a save on the client's Play screen, and goes on from it. */
export async function continueSave(page, save) {
  await page.goto('/client/#/play');
  const file = { name: 'Staged.elcsave', mimeType: 'application/zip', buffer: Buffer.from(await writeSave(save)) };
  await chooseFile(page, () => page.getByRole('button', { name: 'Import a save' }).click(), file);
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(page.locator('elc-game-frame')).toBeAttached();
}
