/** The cell of the grid on screen, by its row's and its column's headers. Both must be in view. */
export async function cellOf(page, row, column) {
  const index = await page.getByRole('columnheader', { name: column, exact: true }).getAttribute('aria-colindex');
  const line = page.getByRole('row').filter({ has: page.getByRole('rowheader', { name: row, exact: true }) });
  return line.locator(`[aria-colindex="${index}"]`);
}

export async function typeInto(page, row, column, text) {
  await (await cellOf(page, row, column)).click();
  await page.keyboard.type(`${text}\n`);
}
