import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { crc32, deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { pixelAt, pixelsOf, pngOf, svgOf } from '#tests/support/art.ts';
import { holds } from '#tests/support/property.ts';
import { AssetFault } from '../asset-fault.ts';
import { layOut, paste } from './atlas.ts';
import { openPicture } from './open-picture.ts';
import { blankPixels, resized, withLongestSide } from './pixels.ts';
import { parseSvg } from './svg-parse.ts';
import { sanitizeSvg } from './svg-sanitize.ts';
import { compileMask, tinted } from './tint.ts';

const t = createFormatter();
const [red, green, clear] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 0, 0],
];

async function draw(bytes, side?) {
  const picture = await openPicture(bytes);
  return picture.draw(side ? withLongestSide(picture, side) : picture);
}

const refusal = (bytes) =>
  draw(bytes, 16).then(
    () => assert.fail('It was accepted'),
    (thrown) => (thrown instanceof AssetFault ? t(thrown.reason) : Promise.reject(thrown)),
  );

function assertNear(actual, expected, slack = 2) {
  assert.ok(
    actual.every((value, at) => Math.abs(value - expected[at]) <= slack),
    `${actual} is not ${expected}`,
  );
}

/** A PNG of any colour type and depth, from its unfiltered rows. */
function rawPng({ width = 2, height = 1, depth = 8, type, rows, chunks = {} }) {
  const word = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = ([name, data]) => {
    const body = Buffer.concat([Buffer.from(name), Buffer.from(data)]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  const IHDR = Buffer.concat([word(width), word(height), Buffer.from([depth, type, 0, 0, 0])]);
  const IDAT = deflateSync(Buffer.from(rows.flatMap((row) => [0, ...row])));
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    ...Object.entries({ IHDR, ...chunks, IDAT, IEND: [] }).map(chunk),
  ]);
}

describe('raster pictures', () => {
  it('decode from every PNG colour type, with transparency', async () => {
    const cases = [
      [{ type: 0, depth: 1, rows: [[0b01000000]] }, [0, 0, 0, 255, 255, 255, 255, 255]],
      [
        { type: 3, depth: 4, rows: [[0x01]], chunks: { PLTE: [1, 2, 3, 4, 5, 6], tRNS: [7] } },
        [1, 2, 3, 7, 4, 5, 6, 255],
      ],
      [{ type: 2, rows: [[1, 2, 3, 4, 5, 6]], chunks: { tRNS: [0, 1, 0, 2, 0, 3] } }, [1, 2, 3, 0, 4, 5, 6, 255]],
      [{ type: 4, depth: 16, rows: [[9, 9, 8, 8, 7, 7, 6, 6]] }, [9, 9, 9, 8, 7, 7, 7, 6]],
    ];
    for (const [png, expected] of cases) assert.deepEqual([...(await draw(rawPng(png))).data], expected);
  });

  it('decode from WebP and AVIF', async () => {
    for (const name of ['crimson.webp', 'crimson.avif']) {
      const pixels = await draw(readFileSync(new URL(`../fixtures/${name}`, import.meta.url)));
      assert.deepEqual([pixels.width, pixels.height], [8, 4]);
      assertNear(pixelAt(pixels, 4, 2), [192, 32, 64, 255], 4);
    }
  });

  it('are refused by their header when they claim to be enormous, also inside an SVG', async () => {
    const enormous = rawPng({ width: 60_000, height: 60_000, type: 6, rows: [] });
    await assert.rejects(openPicture(enormous), (fault: AssetFault) => /60,000 × 60,000/.test(t(fault.reason)));
    assert.match(
      await refusal(svgOf(`<image href="data:image/png;base64,${enormous.toString('base64')}"/>`)),
      /claims to be/,
    );
  });

  it('are refused with the cause, and leave the decoder sound', async () => {
    const good = await pngOf(8, 8, red);
    const cases = [
      [good.subarray(0, 50), /damaged or incomplete PNG/],
      [Buffer.alloc(0), /empty/],
      [Buffer.from('GIF89a\x08\0\x08\0\0\0\0'), /a GIF picture/],
      [Buffer.from('words'), /not a PNG, SVG/],
      [Buffer.from('version https://git-lfs.github.com/spec/v1\n'), /Git LFS/],
      [gzipSync(svgOf('')), /SVGZ/],
      [Buffer.from(`\ufeff${svgOf('')}`, 'utf16le'), /UTF-16/],
      [Buffer.from('<html><body/></html>'), /not an SVG/],
      [svgOf('\n\n<g>'), /not well-formed XML, at line 3/],
    ];
    for (const [bytes, cause] of cases) assert.match(await refusal(bytes), cause);
    for (let count = 0; count < 800; count++) await refusal(good.subarray(0, 50));
    assert.deepEqual(pixelAt(await draw(good), 7, 7), red);
  });

  it('are scaled with no fringe from what is invisible', () => {
    const small = resized(
      pixelsOf(64, 64, (x) => (x % 2 ? red : [0, 255, 0, 0])),
      { width: 8, height: 8 },
    );
    assertNear(pixelAt(small, 4, 4), [255, 0, 0, 128]);
  });
});

describe('SVG', () => {
  const square = 'width="10" height="10"';
  const centre = async (bytes) => pixelAt(await draw(bytes, 20), 10, 10);

  it('takes its shape from a size, a viewBox or its content', async () => {
    const roots = ['width="40mm" height="2cm"', 'viewBox="0,0,2,1" width="100%"', 'width="9e4" height="45000"', ''];
    for (const root of roots) {
      const { width, height } = await draw(svgOf('<rect x="50" width="40" height="20"/>', root), 16);
      assert.deepEqual([width, height], [16, 8], root);
    }
  });

  it('is drawn as drawing programs write it', async () => {
    const embedded = `data:image/png;base64,${(await pngOf(2, 2, green)).toString('base64')}`;
    const bodies = [
      `<style><![CDATA[g > .st0{fill:url(#a)}]]></style><linearGradient id="a"><stop stop-color="lime"/></linearGradient><g><rect class="st0" ${square}/></g>`,
      `<rect ${square} fill="lime"/><clipPath id="c"><use xlink:href="#r"/></clipPath><defs><rect id="r" width="1" height="1"/></defs><rect ${square} clip-path="url('#c')"/>`,
      `<mask id="m" style="mask-type:alpha"><rect ${square}/></mask><rect ${square} fill="lime" mask="url(#m)"/>`,
      `<rect ${square} style="fill:#0f0;fill:color(display-p3 0 1 0);"/>`,
      `<rect ${square} fill="var(--fill-0, rgb(0, 255, 0))"/>`,
      `<rect ${square} fill="rgb(0 255 0 / 100%)"/>`,
      `<image ${square} xlink:href="${embedded.replace(/.{40}/g, '$&&#10;')}"/>`,
      `<s:view xmlns:s="urn:editor"/><g xmlns:k="urn:editor" k:label="Layer"><rect ${square} fill="lime"/></g>`,
    ];
    for (const body of bodies) assert.deepEqual(await centre(svgOf(body)), green, body);
    const withEntities = `\ufeff<?xml version="1.0"?>\r\n<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg"><!ENTITY st "fill:lime">]>
      <svg xmlns="&ns;" viewBox="0 0 10 10"><switch><foreignObject requiredExtensions="x"/><rect ${square} style="&st;"/></switch></svg>`;
    assert.deepEqual(await centre(Buffer.from(withEntities)), green);
    assert.deepEqual((await openPicture(Buffer.from(withEntities))).warnings, []);
  });

  it('has straight alpha, and draws text with a warning', async () => {
    assertNear(await centre(svgOf(`<rect ${square} fill="#ff8000" opacity="0.5"/>`)), [255, 128, 0, 128]);
    const lettered = svgOf('<text y="10" font-size="14" font-family="Arial">M</text>');
    assert.ok((await draw(lettered, 20)).data.some((value) => value === 255));
    assert.match(t((await openPicture(lettered)).warnings[0]), /Convert text to paths/);
  });

  it('loses script, outside references and foreignObject, however they are written', () => {
    const bodies = [
      '<script>outside()</script>',
      '<s:script xmlns:s="http://www.w3.org/2000/svg">outside()</s:script>',
      '<rect onclick="outside()" OnLoad="outside()"/>',
      '<foreignObject><p>outside</p></foreignObject>',
      '<image href="outside.png"/><feImage xlink:href="outside.png"/><use href="outside.svg#a"/>',
      '<image xmlns:x="http://www.w3.org/1999/xlink" x:href=" outside.png"/>',
      `<image href="data:image/svg+xml;base64,${svgOf('<script/>').toString('base64')}" id="data"/>`,
      '<a href="javascript:outside()"><set attributeName="href" to="outside"/></a>',
      '<style>@import "outside.css"; a { fill: URL( "outside.svg#a" ) } b { fill: u\\rl(outside) }</style>',
      '<rect style="fill:url(outside)" filter="url(outside.svg#f)"/>',
      '<rect style="fill:ur@import;l(outside-x)"/><?xml-stylesheet href="outside"?>',
    ];
    for (const body of bodies) {
      const markup = sanitizeSvg(parseSvg(svgOf(body, 'onload="outside()"'))).markup('');
      assert.doesNotMatch(markup, /outside(?!-x)|url\(|script|foreignObject|base64/i, body);
    }
    const external = `<!DOCTYPE svg [<!ENTITY x SYSTEM "outside.txt">]>${svgOf('<text>&x;</text>')}`;
    assert.match(sanitizeSvg(parseSvg(Buffer.from(external))).markup(''), /<text><\/text>/);
  });

  it('is drawn with translucent scraps beside its page, and after a file that crashed the renderer', async () => {
    const withScrap = (x) =>
      svgOf(`<rect width="100%" height="51%" fill="lime"/><g opacity=".5"><rect x="${x}" ${square}/></g>`);
    assert.match(await refusal(withScrap(1e6)), /far outside its page/);
    const pixels = await draw(withScrap(-90), 20);
    assert.deepEqual([pixelAt(pixels, 19, 9), pixelAt(pixels, 19, 11)], [green, clear]);
  });

  it('is refused when a small file stands for a vast one', async () => {
    const copies = Array.from(
      { length: 12 },
      (_, level) => `<g id="g${level + 1}">${`<use href="#g${level}"/>`.repeat(10)}</g>`,
    );
    assert.match(await refusal(svgOf(`<rect id="g0"/>${copies.join('')}`)), /counting copies/);
    assert.match(await refusal(svgOf('<g>'.repeat(3000) + '</g>'.repeat(3000))), /nests them/);
    const entities = `<!DOCTYPE svg [<!ENTITY a "${'a'.repeat(10_000)}">]>${svgOf('&a;'.repeat(10_000))}`;
    assert.match(await refusal(Buffer.from(entities)), /MiB of SVG text/);
    const deepest = '<g opacity="0.999">'.repeat(250) + `<rect ${square}/>` + '</g>'.repeat(250);
    assert.ok((await centre(svgOf(deepest)))[3] > 0);
  });
});

describe('tinting', () => {
  const colours = { foreground: '#ff8000', background: '#0040c0' };
  function tint(colour, mark) {
    const [picture, mask] = [pixelsOf(1, 1, () => colour), pixelsOf(1, 1, () => mark)];
    compileMask(mask, picture);
    return [...tinted(picture, mask, colours).data];
  }

  it('gives mid-grey the seat’s colour, and shades by the picture’s lightness', () => {
    assertNear(tint([128, 128, 128, 255], red), [255, 128, 0, 255]);
    assertNear(tint([128, 128, 128, 255], green), [0, 64, 192, 255]);
    assertNear(tint([64, 64, 64, 255], green), [0, 32, 96, 255]);
    assertNear(tint([192, 192, 192, 255], green), [128, 160, 224, 255]);
  });

  it('keeps what the mask leaves black or clear, whatever its colour', () => {
    for (const mark of [
      [0, 0, 0, 255],
      [255, 255, 0, 0],
    ])
      assert.deepEqual(tint([255, 0, 255, 255], mark), [255, 0, 255, 255]);
  });

  it('leaves no grey fringe on an edge that is soft in both files', () => {
    assertNear(tint([128, 128, 128, 100], [255, 0, 0, 100]), [255, 128, 0, 100]);
  });
});

describe('atlas pages', () => {
  const isPowerOfTwo = (side) => (side & (side - 1)) === 0 && side <= 2048;
  const sides = fc.oneof(fc.integer({ min: 1, max: 140 }), fc.integer({ min: 1, max: 1024 }));

  it('hold every picture at its size, with eight pixels between any two', () => {
    const items = fc.array(fc.record({ width: sides, height: sides, masked: fc.boolean() }), {
      maxLength: 60,
      size: 'max',
    });
    holds(
      fc.property(items, (sprites) => {
        const pages = layOut(sprites, ({ masked }) => masked);
        assert.equal(new Set(pages.flatMap(({ placed }) => placed.map(({ item }) => item))).size, sprites.length);
        for (const { width, height, placed } of pages) {
          assert.ok(isPowerOfTwo(width) && isPowerOfTwo(height));
          const isBefore = (a, b) => a.x + a.item.width + 8 <= b.x || a.y + a.item.height + 8 <= b.y;
          for (const a of placed) {
            assert.ok(
              a.x % 8 === 4 && a.y % 8 === 4 && a.x + a.item.width + 4 <= width && a.y + a.item.height + 4 <= height,
            );
            assert.ok(placed.every((b) => a === b || isBefore(a, b) || isBefore(b, a)));
          }
        }
      }),
      50,
    );
  });

  it('spill, at least 85% full but for the last, which is no larger than it must be', () => {
    const pages = layOut(
      Array.from({ length: 460 }, () => ({ width: 128, height: 128 })),
      () => false,
    );
    assert.deepEqual(
      pages.map(({ width, height }) => `${width}×${height}`),
      ['2048×2048', '2048×2048', '1024×512'],
    );
    for (const { placed } of pages.slice(0, -1)) assert.ok((placed.length * 128 * 128) / 2048 ** 2 >= 0.85);
  });

  it('repeat each edge over the whole cell, so that no mipmap down to an eighth mixes two pictures', () => {
    const page = blankPixels({ width: 32, height: 16 });
    paste(
      page,
      pixelsOf(5, 3, (x) => (x === 0 ? red : green)),
      4,
      4,
    );
    assert.deepEqual(
      page,
      pixelsOf(32, 16, (x) => (x <= 4 ? red : x < 16 ? green : clear)),
    );
  });
});
