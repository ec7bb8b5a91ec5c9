import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { expect, test } from '#tests/support/journey.ts';

/** Packages' own words are shown as their authors wrote them. */
const contentText = globSync(['content/**/*.json', 'content/**/assembly/**/*.ts'])
  .map((path) => readFileSync(path, 'utf8'))
  .join('\n');
const { packages } = JSON.parse(readFileSync('dist/content/index.json', 'utf8'));

/** In the page: each visible text that no message made, and each that its box cuts off with no ellipsis. */
function survey() {
  const [plain, clipped] = [new Set(), new Set()];
  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.getRootNode().host;
  const visit = (root) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (node.shadowRoot) visit(node.shadowRoot);
      const words = node.nodeType === Node.TEXT_NODE ? node.data.trim() : '';
      const holder = words && parentOf(node);
      if (
        !holder ||
        holder.closest('style, code, kbd, textarea, .cm-editor, [translate=no]') ||
        !holder.checkVisibility()
      )
        continue;
      if (!/[[\]]/.test(words)) {
        if (/[A-Za-z]{3}/.test(words)) plain.add(words);
        continue;
      }
      const range = document.createRange();
      range.selectNodeContents(node);
      const text = range.getBoundingClientRect();
      for (let box = holder; box; box = parentOf(box)) {
        const { overflowX, textOverflow, webkitLineClamp } = getComputedStyle(box);
        const isControl = box.matches('button, .button, .badge');
        if (overflowX === 'visible' && !isControl) continue;
        const { left, right, width } = box.getBoundingClientRect();
        const isMeant =
          /auto|scroll/.test(overflowX) || textOverflow === 'ellipsis' || webkitLineClamp !== 'none' || width <= 1;
        if (!isMeant && !box.closest('svg') && (text.left < left - 1 || text.right > right + 1))
          clipped.add(`${box.localName}.${box.className}: ${words}`);
        break;
      }
    }
  };
  visit(document.body);
  return { plain: [...plain], clipped: [...clipped] };
}

async function faultsAt(page, hash) {
  await page.evaluate((to) => (location.hash = to), hash);
  // A screen has settled when two looks in a row find the same.
  let [last, found] = ['', undefined];
  await expect
    .poll(
      async () => {
        found = await page.evaluate(survey);
        const now = JSON.stringify([found, await page.locator('main *').count()]);
        return now === last || ((last = now), false);
      },
      { intervals: [150] },
    )
    .toBe(true);
  const isAuthored = (words) => contentText.includes(words) || (!words.includes(' ') && /[._/:\d]/.test(words));
  const untranslated = found.plain.filter(
    (words) =>
      !isAuthored(words) &&
      words.split(/[›,·(]/).some((part) => !contentText.includes(part.replace(/[\d).%]+/g, '').trim())),
  );
  return [
    ...untranslated.map((words) => `${hash} untranslated: ${words}`),
    ...found.clipped.map((words) => `${hash} clipped: ${words}`),
  ];
}

const linksIn = (page, selector) =>
  page.locator(selector).evaluateAll((links) => links.map((link) => link.getAttribute('href')));

for (const [locale, direction] of [
  ['en-XA', 'ltr'],
  ['ar-XB', 'rtl'],
]) {
  test(`no screen has clipped or untranslated text in ${locale}`, async ({ page }) => {
    test.slow();
    await page.addInitScript((tag) => localStorage.setItem('elc.language', tag), locale);
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.goto('/');
    await expect(page.locator('html')).toHaveAttribute('dir', direction);
    const faults = [];
    for (const screen of await linksIn(page, 'elc-shell header nav a')) {
      faults.push(...(await faultsAt(page, screen)));
      const pages = screen === '#/rules' ? [] : await linksIn(page, 'main nav a');
      for (const inner of pages.slice(1)) faults.push(...(await faultsAt(page, inner)));
    }
    const [seenTypes, seenViews] = [new Set(), new Set()];
    for (const { packageHash, manifest } of packages) {
      for (const [type, items] of Object.entries(manifest.content).filter(([each]) => !seenTypes.has(each))) {
        seenTypes.add(type);
        const route = `#/review/${packageHash}/${Object.keys(items)[0]}`;
        await page.evaluate((to) => (location.hash = to), route);
        await page.locator(`.views a[href^="${route}/"]`).first().waitFor();
        for (const view of await linksIn(page, '.views a')) {
          const name = view.split(/[/?]/)[4];
          if (!seenViews.has(name)) faults.push(...(await faultsAt(page, view)));
          seenViews.add(name);
        }
      }
    }
    faults.push(...(await faultsAt(page, `#/review/${packages[0].packageHash}`)));
    expect(faults.map((fault) => fault.replace(/[0-9a-f]{64}/, '…'))).toEqual([]);
  });
}
