import { expect } from 'playwright/test';
import { blankProject } from '#authoring/project/blanks.ts';
import { packageOf } from '#authoring/project/conversion.ts';
import { dependOn, withItem } from '#authoring/project/items.ts';
import { packToBlob } from '#pipeline/package/pack.ts';
import { chooseFile } from './editor.ts';
import { draftOf } from './maps.ts';

/** A package file that holds one map under the key `isle`. */
export async function mapPackage(map) {
  const blank = dependOn({ id: 'elc.base', version: '1.0.0' })(blankProject('Isles', () => 'A mapmaker'));
  const project = withItem(blank, { type: 'maps', key: 'isle', path: 'maps/isle/map.json' }, draftOf(map));
  const blob = await packToBlob(await packageOf({ project, readBlob: undefined }));
  return { name: 'isles.elcmod', mimeType: 'application/zip', buffer: Buffer.from(await blob.arrayBuffer()) };
}

export const mapView = (page) => page.locator('elc-map-editor elc-map-view');

export const drawn = (page) => mapView(page).evaluate((view) => view.drawn);

/** Opens a package file from the home screen, and continues it as a project, in the map editor. */
export async function editMapFile(page, file) {
  await page.goto('/');
  await chooseFile(page, () => page.getByRole('button', { name: /Open a package/ }).click(), file);
  await page.getByRole('button', { name: /^Continue/ }).click();
  await expect(page).toHaveURL(/project/);
  await page.getByRole('navigation', { name: 'Items of this project' }).getByRole('link').nth(1).click();
  await drawn(page);
}

/** Puts the mouse on a position in tiles. */
export async function hover(page, [x, y]: number[]) {
  const point = await mapView(page).evaluate((view, position) => view.clientPointOf(position), { x, y });
  await page.mouse.move(point.x, point.y);
}

/** One pointer event for each position, however far apart they are. */
export async function dragOver(page, first: number[], ...rest: number[][]) {
  await hover(page, first);
  await page.mouse.down();
  for (const position of rest) await hover(page, position);
  await page.mouse.up();
}

export async function chooseInMenu(page, menu: string, item: string | RegExp) {
  await page.locator('elc-map-editor').getByRole('button', { name: menu, exact: true }).click();
  await page.getByRole('menuitem', { name: item }).click();
}
