import { readFileSync } from 'node:fs';
import { seatPalettes } from '#schemas/seat-colours.ts';
import { writeFiles, zipOf } from '#tests/support/archives.ts';
import { artPackage, pngOf, svgOf, toneWav } from '#tests/support/art.ts';
import {
  chooseFile,
  copyStockUnits,
  elcJson,
  expectSaved,
  exportProject,
  problemPanel,
  selectUnit,
} from '#tests/support/editor.ts';
import { expect, expectAccessible, test } from '#tests/support/journey.ts';
import { button, enableBox, packageList, pickMods } from '#tests/support/mods.ts';

const [grey, blue] = ['#808080', '#0000ff'];
const [redSeat, blueSeat] = seatPalettes.map(({ background }) => background);

const tile = (page, key) => page.getByRole('option').filter({ has: page.getByText(key, { exact: true }) });
const preview = (page, seat) => page.locator('elc-seat-preview').getByTitle(`${seat} seat`).first();
const listed = (page, name) =>
  page.getByRole('listbox', { name: 'Units' }).getByRole('option', { name: new RegExp(`^${name}`) });

/** Waits for a sprite's topmost picture to have a colour, give or take a lossy codec, halfway down at `across` of its width. */
async function expectColour(sprite, colour, across = 0.25) {
  const gap = () =>
    sprite.evaluate(
      (element, [wanted, share]) => {
        const image = [...(element.querySelector('elc-sprite')?.shadowRoot.children ?? element.shadowRoot.children)].at(
          -1,
        );
        if (!image?.naturalWidth) return 255;
        const context = new OffscreenCanvas(1, 1).getContext('2d');
        context.drawImage(image, -Math.floor(image.naturalWidth * share), -image.naturalHeight / 2);
        const { data } = context.getImageData(0, 0, 1, 1);
        return Math.max(...wanted.match(/\w\w/g).map((hex, channel) => Math.abs(parseInt(hex, 16) - data[channel])));
      },
      [colour, across],
    );
  await expect.poll(gap).toBeLessThanOrEqual(4);
}

async function drop(target, files) {
  const contents = Object.entries<Buffer>(files).map(([name, bytes]) => [name, [...bytes]]);
  await target.evaluate((element, entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of entries) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    element.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, composed: true, cancelable: true }));
  }, contents);
}

const plainPicture = () => pngOf(32, 32, (x) => (x < 16 ? [128, 128, 128, 255] : [0, 0, 255, 255]));
const filled = (colour) => svgOf(`<rect width="10" height="10" fill="${colour}"/>`);

test('one plain picture gets a mask and states, follows its unit, and is exported', async ({ page }, { outputDir }) => {
  await copyStockUnits(page);
  await page.getByRole('link', { name: 'Art and sound' }).click();
  await drop(page.getByText(/^Drop pictures and sounds here/), {
    'Tanks.png': await plainPicture(),
    'tanks_damaged.svg': filled('#102030'),
  });
  await expectColour(preview(page, 'Red'), grey);
  await expect(page.getByRole('link', { name: /^Units \d/ })).toContainText('2/21');
  await expectAccessible(page);

  await button(page, 'Paint the mask').click();
  const canvas = page.getByRole('application');
  await canvas.click({ position: { x: 20, y: 20 } });
  await expectColour(preview(page, 'Red'), redSeat);
  await expectColour(preview(page, 'Blue'), blueSeat);
  await expectColour(preview(page, 'Red'), blue, 0.75);
  await page.getByRole('button', { name: 'Brush' }).click();
  await page.getByRole('slider', { name: 'Size' }).first().fill('100');
  await button(page, 'Foreground').click();
  await canvas.focus();
  for (let step = 0; step < 10; step++) await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Space');
  await expectColour(preview(page, 'Red'), seatPalettes[0].foreground);
  await expectAccessible(page);
  await page.keyboard.press('Control+z');
  await expectColour(preview(page, 'Red'), redSeat);

  await page.getByRole('link', { name: 'Sprite states' }).click();
  await page.getByRole('combobox', { name: 'Unit', exact: true }).selectOption('tanks');
  await page.getByRole('group', { name: 'Try some states' }).getByRole('button', { name: 'Damaged' }).click();
  const chosen = page.locator('li[aria-current="true"]').getByRole('combobox');
  await expect(chosen).toHaveValue('unit.tanks.damaged');
  await expectColour(preview(page, 'Red'), '#102030');
  await chosen.press('Alt+ArrowDown');
  await expect(chosen).toHaveValue('unit.tanks');
  await expect(page.locator('elc-entry-list')).toContainText('Entry 2 can never show');
  await expectAccessible(page);
  await page.locator('elc-entry-list').getByRole('button', { name: 'Move it above entry 1' }).click();
  await expect(chosen).toHaveValue('unit.tanks.damaged');

  await page.getByRole('link', { name: 'Units', exact: true }).click();
  await selectUnit(page, 'Tanks');
  await page.getByRole('textbox', { name: 'Id', exact: true }).fill('panzers');
  await page.keyboard.press('Enter');
  await selectUnit(page, 'Militia');
  await page.getByRole('combobox', { name: 'Art' }).fill('unit.panzers.damaged');
  await expectSaved(page);
  await page.reload();
  await expectColour(listed(page, 'Tanks'), redSeat);
  await expectColour(listed(page, 'Militia'), '#102030');
  await page.getByRole('textbox', { name: 'Id', exact: true }).waitFor();
  await selectUnit(page, 'Scouts');
  await page.getByRole('textbox', { name: 'Id', exact: true }).fill('riders');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('combobox', { name: 'Art' })).toHaveValue('unit.scouts');

  const made = elcJson('bundle', await exportProject(page, outputDir), '-o', `${outputDir}/bundle`);
  expect(made).toMatchObject({ images: 2, problems: [] });
  const [pack] = JSON.parse(readFileSync(`${outputDir}/bundle/bundle.json`, 'utf8')).packs;
  expect(pack.images['unit.panzers'].masked).toBe(true);
});

test('a global pack takes a folder, names what is broken, and plays its sounds', async ({ page }, { outputDir }) => {
  const fetched = [];
  page.context().on('request', (request) => fetched.push(request.url()));
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.played = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.played.push(Math.round(this.buffer.duration * 10) / 10);
      start.call(this);
    };
    // A platform that cannot play Ogg.
    const { canPlayType } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.canPlayType = function (type) {
      return type.includes('ogg') ? '' : canPlayType.call(this, type);
    };
    const { decodeAudioData } = AudioContext.prototype;
    AudioContext.prototype.decodeAudioData = function (bytes) {
      window.played.push(new TextDecoder().decode(bytes.slice(0, 4)));
      return decodeAudioData.call(this, bytes);
    };
  });
  await copyStockUnits(page);
  await expect(listed(page, 'Rifles').locator('img')).toBeVisible();
  expect(fetched.filter((url) => /\.(wasm|wav)$|decode-/.test(url))).toEqual([]);

  await button(page, 'Add').click();
  await page.getByRole('menuitem', { name: /Asset pack/ }).click();
  await page.locator('elc-dialog').getByRole('textbox', { name: 'Name' }).press('Enter');
  const fixture = (name) => readFileSync(`pipeline/assets/fixtures/${name}`);
  const folder = `${outputDir}/My Art`;
  writeFiles(folder, {
    'terrain/woods.webp': fixture('crimson.webp'),
    'terrain/hills.avif': fixture('crimson.avif'),
    'cities/depot_raw.png': Buffer.from('broken'),
    'soldier.svg': filled('#405060'),
    'sounds/ui turn.ogg': fixture('tone.ogg'),
    'sounds/ui select.flac': fixture('tone.flac'),
    'sounds/ui order.mp3': toneWav().subarray(20),
    'Thumbs.db': Buffer.from('litter'),
  });
  await chooseFile(page, () => button(page, 'Add a folder…').click(), folder);
  await page.getByRole('combobox', { name: 'Key of My Art/soldier.svg' }).clear();
  await page.keyboard.type('unit.rifles');
  await expectAccessible(page);
  await button(page, 'Add the files').click();
  await expectColour(tile(page, 'woods.base'), '#c02040');
  await expectColour(tile(page, 'hills.base'), '#c02040');
  await expect(problemPanel(page)).toContainText('ui.order.mp3” plays as silence');

  await problemPanel(page)
    .getByRole('button', { name: /city.depot.raw.png” cannot be used/ })
    .click();
  await expect(page.getByRole('heading', { name: 'city.depot.raw' })).toBeVisible();
  await drop(tile(page, 'city.depot.raw'), { 'anything.svg': filled('#708090') });
  await expectColour(preview(page, 'Red'), '#708090');
  await expect(problemPanel(page)).not.toContainText('cannot be used');

  for (const key of ['ui.order', 'ui.turn']) await tile(page, key).dblclick();
  await expect.poll(() => page.evaluate('played')).toEqual(['RIFF', 0.5]);
  await tile(page, 'ui.select').dblclick();
  await expect.poll(() => page.evaluate('played.slice(2)')).toEqual(['fLaC', 0.5]);

  await page.getByRole('link', { name: /^Name pools/ }).click();
  await tile(page, 'game').click();
  await page.getByRole('textbox', { name: 'Names, one a line' }).pressSequentially('Long Winter\n');
  await page.getByRole('checkbox', { name: 'Replace' }).check();
  await expect(page.getByText('From 1 name in all packs: Long Winter')).toBeVisible();

  await page.getByRole('link', { name: 'City bands and states' }).click();
  await button(page, 'Remove the band settling').click();
  await expect(page.getByRole('row').nth(2)).toContainText('25');
  await expect(problemPanel(page)).toContainText('bands of its own');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Standard remix' }).click();
  await expectColour(listed(page, 'Rifles'), '#405060');
});

test('installed packs show by priority at once, and a bundle is rebuilt when any of it is gone', async ({
  context,
  page,
}) => {
  const pack = (id, colour) => {
    const files = artPackage(
      { images: { 'unit.rifles': { file: 'rifles.svg' } } },
      { 'rifles.svg': filled(colour) },
      id,
    );
    return { name: `${id}.elcmod`, mimeType: 'application/octet-stream', buffer: zipOf(files) };
  };
  const cached = () =>
    page.evaluate(async () => {
      const names = (await caches.keys()).filter((name) => name.startsWith('elc-art'));
      const isWhole = await Promise.all(
        names.map((cacheName) => caches.match('/art-bundle/bundle.json', { cacheName })),
      );
      return names.filter((_, index) => isWhole[index]);
    });
  await copyStockUnits(page);
  await expectSaved(page);
  const rifles = listed(page, 'Rifles');
  const client = await context.newPage();
  await client.goto('/client/');
  await pickMods(client, pack('t.green', '#00c000'), pack('t.pink', '#ff80c0'));
  await expect.poll(cached).toHaveLength(2);
  await client.goto('/client/#/mods/priority');
  await client.getByRole('button', { name: 'Move t.green' }).press('Home');
  await expectColour(rifles, '#00c000');
  await client.getByRole('button', { name: 'Move t.pink' }).press('Home');
  await expectColour(rifles, '#ff80c0');

  for (const kept of [/bundle\.json$/, /^$/]) {
    await page.evaluate(async (pattern) => {
      for (const name of (await caches.keys()).filter((each) => each.startsWith('elc-art'))) {
        const cache = await caches.open(name);
        for (const request of await cache.keys()) if (!pattern.test(request.url)) await cache.delete(request);
      }
    }, kept);
    await page.reload();
    await expectColour(rifles, '#ff80c0');
  }

  await client.goto('/client/#/mods');
  await enableBox(client, 't.pink').uncheck();
  await expectColour(rifles, '#00c000');
  await packageList(client).getByText('t.pink').first().click();
  await client
    .getByRole('button', { name: /^Uninstall/ })
    .first()
    .click();
  await expect.poll(cached).toHaveLength(1);
});
