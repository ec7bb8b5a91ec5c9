import { expect } from 'chai';
import { html } from 'lit';
import { WebGLRenderer } from 'pixi.js';
import { ArtRules } from '#engine/art/art-rules.ts';
import { bake } from '#pipeline/assets/browser/bake.ts';
import { paste } from '#pipeline/assets/image/atlas.ts';
import { blankPixels } from '#pipeline/assets/image/pixels.ts';
import { compileMask } from '#pipeline/assets/image/tint.ts';
import { seatPalettes } from '#schemas/seat-colours.ts';
import { findAll, mount, until } from '#tests/support/element.ts';
import { artContext } from './art-service.ts';
import './sprite.ts';
import { TintedSprites } from './tinted-sprites.ts';

const side = 48;
const pageSize = { width: 128, height: 64 };
const ground = '#335577';

function pixelsOf(colourAt) {
  const pixels = blankPixels({ width: side, height: side });
  for (let at = 0; at < side * side; at++) pixels.data.set(colourAt(at % side, Math.floor(at / side)), at * 4);
  return pixels;
}

function canvasOf({ width, height }, draw) {
  const context = new OffscreenCanvas(width, height).getContext('2d');
  draw(context);
  return context;
}

/** A page as the pipeline makes it: every lightness and opacity under every mix of weights, beside a magenta neighbour. */
async function samplePage() {
  const picture = pixelsOf((x, y) => [x * 5.4, x * 5.4 - (y % 3) * 40, (x * 37) % 256, y % 6 === 5 ? x * 5 : 255]);
  const mask = pixelsOf((x, y) => [(y >> 2) * 24, ((x + y) % 4) * 85, 0, 255]);
  compileMask(mask, picture);
  const [colours, masks] = [blankPixels(pageSize), blankPixels(pageSize)];
  paste(colours, picture, 4, 4);
  paste(masks, mask, 4, 4);
  paste(
    colours,
    pixelsOf(() => [255, 0, 255, 255]),
    60,
    4,
  );
  const [colour, weights] = await Promise.all(
    [colours, masks].map(({ data }) =>
      canvasOf(pageSize, (context) =>
        context.putImageData(new ImageData(data, pageSize.width), 0, 0),
      ).canvas.convertToBlob(),
    ),
  );
  const decode = (blob) => createImageBitmap(blob, { premultiplyAlpha: 'premultiply' });
  const page = { ...pageSize, load: async () => ({ colour: await decode(colour), mask: await decode(weights) }) };
  const frameAt = (x, masked) => ({ page, x, y: 4, width: side, height: side, masked });
  return { files: { id: 1, colour, mask: weights }, frame: frameAt(4, true), neighbour: frameAt(60, false) };
}

async function drawnByShader(sprites, size) {
  const renderer = new WebGLRenderer();
  await renderer.init({ ...size, background: ground });
  const container = new TintedSprites();
  await container.show(sprites);
  renderer.render(container);
  const { data } = canvasOf(size, (context) => context.drawImage(renderer.canvas, 0, 0)).getImageData(
    0,
    0,
    size.width,
    size.height,
  );
  container.destroy();
  renderer.destroy();
  return data;
}

describe('seat colours', () => {
  it('come out the same from the shader and from the baked pictures', async () => {
    const { files, frame } = await samplePage();
    const tints = [...seatPalettes, undefined];
    const size = { width: side * tints.length, height: side };
    const baked = await Promise.all(tints.map(async (tint) => createImageBitmap(await bake(files, frame, tint))));
    const { data: fromDom } = canvasOf(size, (context) => {
      context.fillStyle = ground;
      context.fillRect(0, 0, size.width, size.height);
      baked.forEach((picture, index) => context.drawImage(picture, index * side, 0));
    }).getImageData(0, 0, size.width, size.height);
    const fromShader = await drawnByShader(
      tints.map((tint, index) => ({ frame, x: index * side, y: 0, width: side, height: side, tint })),
      size,
    );

    expect(fromDom.reduce((most, value, at) => Math.max(most, Math.abs(value - fromShader[at])), 0)).to.be.at.most(2);
    const atOnePlace = tints.map((_, index) =>
      fromShader
        .slice((24 * size.width + index * side + 25) * 4)
        .slice(0, 3)
        .join(),
    );
    expect(new Set(atOnePlace).size).to.equal(tints.length);
  });

  it('never bleed from a neighbour, enlarged or at an eighth', async () => {
    const { neighbour: frame } = await samplePage();
    for (const width of [6, 200]) {
      const pixels = await drawnByShader([{ frame, x: 0, y: 0, width, height: width, tint: seatPalettes[0] }], {
        width,
        height: width,
      });
      expect([...new Set(new Uint32Array(pixels.buffer))]).to.deep.equal([0xffff00ff]);
    }
  });
});

describe('<elc-sprite>', () => {
  it('shows what the rules resolve, follows changes to the art, and stops watching when it is removed', async () => {
    const listeners = new Set<any>();
    const artOf = (...keys) => ({
      rules: new ArtRules([
        { tier: 'builtIn', images: Object.fromEntries(keys.map((key) => [key, true])), sounds: {}, names: {} },
      ]),
      picture: async (key, tint) => `data:,${key} ${tint.background.slice(1)}`,
    });
    const watch = (_scope, listener) => {
      listeners.add(listener);
      listener(artOf('glyph.armour'));
      return () => listeners.delete(listener);
    };
    const unit = { id: 'tanks', class: 'armour' };
    const sprite = await mount(
      html`<elc-sprite .unit=${unit} .tint=${{ foreground: '#000000', background: '#123456' }}></elc-sprite>`,
      [artContext, { watch }],
    );
    const shows = (url) => until(() => findAll(sprite, 'img')[0]?.getAttribute('src') === url);
    await shows('data:,glyph.armour 123456');
    for (const listener of listeners) listener(artOf('glyph.armour', 'unit.tanks'));
    await shows('data:,unit.tanks 123456');
    sprite.remove();
    expect(listeners.size).to.equal(0);
  });
});
