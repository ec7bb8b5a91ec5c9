import { packToBlob } from '#pipeline/package/pack.ts';
import { chooseFile, expectSaved } from '#tests/support/editor.ts';
import { projectOfUnits } from '#tests/support/rosters.ts';

/** From the home screen to the Unit Set editor, on a project with these units. */
export async function editUnits(page, units) {
  const buffer = Buffer.from(await (await packToBlob(projectOfUnits(units))).arrayBuffer());
  await page.goto('/');
  const file = { name: 'many.elcmod', mimeType: 'application/zip', buffer };
  await chooseFile(page, () => page.getByRole('button', { name: /Open a package/ }).click(), file);
  await page.getByRole('button', { name: 'Continue editing' }).click();
  await expectSaved(page);
  await page.getByRole('navigation', { name: /Items/ }).getByTitle('Unit set').click();
}
