import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { bundlePackage } from '#pipeline/assets/bundle.ts';
import { pngCodec } from '#pipeline/assets/image/codecs.ts';
import { folderOf, writeFiles } from '#tests/support/archives.ts';
import { artPackage, pngOf, sourceOf } from '#tests/support/art.ts';
import { chooseFile } from '#tests/support/editor.ts';
import { inBrowser, median, time, type Row } from './measure.ts';

const [count, side] = [2000, 128];

/** A shaded, speckled blob with a soft edge, unlike every other. */
function sprite(index) {
  return pngOf(side, side, (x, y) => {
    const reach = 50 + 10 * Math.sin(Math.atan2(y - 64, x - 64) * (3 + (index % 5)) + index);
    const alpha = 255 * (reach - Math.hypot(x - 64, y - 64));
    const speckle = (Math.imul((x >> 2) * 131 + (y >> 2) * 137 + index, 2654435761) >>> 28) * 2;
    return alpha <= 0
      ? [0, 0, 0, 0]
      : [((index * 7) % 160) + y / 2 + speckle, ((index * 13) % 160) + x / 2, (index % 200) + speckle, alpha];
  });
}

/** Decodes each file, and encodes as many pixels again, a page's worth at a time. */
async function codecAlone(files) {
  const { decode, encode } = await pngCodec();
  const [sprites, bytes] = [256, side * side * 4];
  const page = new Uint8Array(sprites * bytes);
  files.forEach((file, index) => {
    page.set(decode(file).data, (index % sprites) * bytes);
    const held = (index % sprites) + 1;
    if (held === sprites || index === files.length - 1) encode(page.subarray(0, held * bytes), side, held * side, 8);
  });
}

/** The peer brings native code, so it is no dependency: `npm install --no-save free-tex-packer-core`, or set NODE_PATH. */
async function peerTime(files) {
  let peer;
  try {
    peer = createRequire(import.meta.url)('free-tex-packer-core');
  } catch {
    return void console.error('free-tex-packer-core is not installed, so bundling is not compared with it.');
  }
  const images = files.map((contents, index) => ({ path: `${index}.png`, contents }));
  const options = { powerOfTwo: true, extrude: 4, allowRotation: false, allowTrim: false, detectIdentical: false };
  return time(() => peer.packAsync(images, options), 1);
}

async function* inEditor(page, folder): AsyncGenerator<Row> {
  execFileSync(process.execPath, ['dist/node/elc.js', 'pack', join(folder, 'pack'), '-o', join(folder, 'pack.elcmod')]);
  await page.goto('/');
  await chooseFile(
    page,
    () => page.getByRole('button', { name: /Open a package/ }).click(),
    join(folder, 'pack.elcmod'),
  );
  await page.getByRole('button', { name: /^Continue/ }).click();
  await page.getByRole('link', { name: 'art', exact: true }).click();
  await page.getByRole('button', { name: 'Choose a picture…' }).waitFor();
  await page.locator('elc-seat-preview img').last().waitFor();
  await page.getByText('No problems.').waitFor();
  const times = [];
  for (let run = 0; run < 7; run++) {
    const bytes = [...(await sprite(count + run))];
    const tile = page.getByRole('listbox').getByRole('option', { selected: true });
    times.push(
      await tile.evaluate(async (option, content) => {
        const image = () => option.querySelector('elc-sprite').shadowRoot.querySelector('img');
        const before = image().src;
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(content)], 'new.png'));
        const started = performance.now();
        option.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, composed: true, cancelable: true }));
        while (image().src === before || !image().complete) {
          if (performance.now() - started > 20_000) throw new Error('The new picture never showed');
          await new Promise(requestAnimationFrame);
        }
        return performance.now() - started;
      }, bytes),
    );
    await page.waitForTimeout(500);
  }
  yield {
    name: 'Change one sprite of 2,000, until the editor shows it',
    value: median(times),
    unit: 'ms',
    target: 200,
  };
}

export default async function* (): AsyncGenerator<Row> {
  const files = [];
  for (let index = 0; index < count; index++) files.push(await sprite(index));
  const images = Object.fromEntries(files.map((_, index) => [`sprite.s${index}`, { file: `${index}.png` }]));
  const contents = artPackage({ images }, Object.fromEntries(files.map((file, index) => [`${index}.png`, file])));
  const source = sourceOf(contents);

  let index;
  const [alone, bundling] = [[], []];
  for (let run = 0; run < 3; run++) {
    alone.push(await time(() => codecAlone(files), 1));
    bundling.push(await time(async () => (index = await bundlePackage(source, { write: () => undefined })), 1));
  }
  const baseline = median(alone);
  yield {
    name: 'Bundle 2,000 sprites, against decoding and encoding alone',
    value: median(bundling),
    unit: 'ms',
    baseline,
    target: 1.5 * baseline,
  };

  const frames = Object.values<any>(index.packs[0].images);
  const fills = index.pages
    .slice(0, -1)
    .map(
      ({ width, height }, page) =>
        (100 * frames.filter((frame) => frame.page === page).length * side * side) / (width * height),
    );
  yield {
    name: 'Emptiest atlas page but the last',
    value: Math.min(...fills),
    unit: '% full',
    target: 85,
    atLeast: true,
  };

  const folder = folderOf();
  writeFiles(join(folder, 'pack'), contents);
  const command = ['dist/node/elc.js', 'bundle', join(folder, 'pack'), '-o', join(folder, 'bundle')];
  const value = await time(() => execFileSync(process.execPath, command), 3);
  const peer = await peerTime(files);
  yield {
    name: 'elc bundle of 2,000 sprites on disk, against free-tex-packer-core in memory',
    value,
    unit: 'ms',
    baseline: peer,
    target: peer && peer / 2,
  };
  yield* inBrowser((page) => inEditor(page, folder));
}
