import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { lab, rgb } from 'd3';
import { assetKeysVersion, cityKey, registeredKeys } from './asset-keys.ts';
import { assetKeyPattern } from './identifiers.ts';
import { neutralColours, seatPalettes } from './seat-colours.ts';
import { stockTerrainColours, terrainColour } from './terrain-colour.ts';

const land = (id, more = {}) => ({
  ...{ id, assetKeys: [`${id}.base`], depth: 0, view: 0, block: 0, concealment: 0, sight: 0 },
  ...more,
});

test('every registered key is a legal asset key, listed once', () => {
  const terrains = [land('woods'), land('forest', { assetKeys: ['woods.base'] }), land('river'), land('constructor')];
  const keys = registeredKeys({ terrains, unitIds: ['rifles'] }).map(({ key }) => key);
  for (const key of keys) assert.match(key, assetKeyPattern.regex);
  assert.equal(new Set(keys).size, keys.length);
  for (const key of ['woods.edge_n', 'woods.base_2', 'river.nesw', 'unit.rifles.move', cityKey(4, 'ours')]) {
    assert.ok(keys.includes(key), key);
  }
});

test('the art guide publishes this version of the registry, and the seat colours', () => {
  const guide = readFileSync('docs/art-guide.md', 'utf8');
  assert.ok(guide.includes(`registry, version ${assetKeysVersion}\n`));
  for (const { background, foreground } of [...seatPalettes, neutralColours]) {
    assert.ok(guide.includes(`\`${background}\` | \`${foreground}\``), background);
  }
});

test('one picture covers a terrain', () => {
  const needed = registeredKeys({ terrains: [land('lava')] }).filter(({ key, extra }) => !extra && /^lava/.test(key));
  assert.deepEqual(
    needed.map(({ key }) => key),
    ['lava.base'],
  );
});

test('a terrain without stock art gets a colour of its own that suits it', () => {
  assert.equal(terrainColour(land('woods')), stockTerrainColours.woods);
  const [lava, lagoon] = [land('lava'), land('lagoon', { depth: 1 })].map((terrain) => rgb(terrainColour(terrain)));
  assert.ok(lava.r > lava.g + 60 && lagoon.b > lagoon.r + 60);
  const alike = ['a', 'b', 'c', 'constructor'].map((id) => terrainColour(land(id)));
  assert.equal(new Set(alike).size, alike.length);
});

/** Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB. */
const visions = {
  typical: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998],
  deuteranopia: [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881],
  tritanopia: [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039],
};

function seen(colour, matrix) {
  const { r, g, b } = rgb(colour);
  const linear = [r, g, b].map((c) => (c <= 10 ? c / 3294.6 : ((c / 255 + 0.055) / 1.055) ** 2.4));
  const [red, green, blue] = [0, 3, 6]
    .map((row) =>
      Math.min(
        1,
        Math.max(
          0,
          linear.reduce((sum, c, column) => sum + c * matrix[row + column], 0),
        ),
      ),
    )
    .map((c) => 255 * (c <= 0.0031308 ? 12.92 * c : 1.055 * c ** (1 / 2.4) - 0.055));
  return lab(rgb(red, green, blue));
}

for (const [vision, matrix] of Object.entries(visions)) {
  test(`seats can be told apart with ${vision} vision`, () => {
    const apart = (one, other) => {
      const [p, q] = [seen(one, matrix), seen(other, matrix)];
      return Math.hypot(p.l - q.l, p.a - q.a, p.b - q.b);
    };
    const all = [...seatPalettes, neutralColours];
    const faults = [];
    seatPalettes.forEach((seat, index) => {
      if (apart(seat.foreground, seat.background) < 35) faults.push(`the trim of ${seat.background}`);
      for (const other of all.slice(index + 1)) {
        const [back, fore] = [apart(seat.background, other.background), apart(seat.foreground, other.foreground)];
        const enough = other === neutralColours ? back + fore >= 50 : back >= 20 && back + fore >= 45;
        if (!enough) faults.push(`${seat.background} and ${other.background}: ${back}, ${fore}`);
      }
    });
    assert.deepEqual(faults, []);
  });
}
