import assert from 'node:assert/strict';
import { test } from 'node:test';
import { across, edgeLayers, forEachMarked } from '#engine/map/edges.ts';
import { distance, neighbours, tileAt, xOf, yOf } from '#engine/map/grid.ts';
import { below, openStream, pick, shuffled } from '#engine/random/stream.ts';
import { landRatios } from '#schemas/generation.ts';
import { edgeCodes } from '#schemas/map.ts';
import { gateCases, generateStock, passGate, stockSeats } from '#tests/support/generator-gate.ts';
import { stockTerrain } from '#tests/support/stock.ts';

const medium = { width: 128, height: 96, seatCount: 4 };

async function mapOf(wish, key = 'standard') {
  const { map, said } = await generateStock(key, { ...medium, ...wish });
  assert.ok(map, said);
  return map;
}

const isLand = (map, tile) => stockTerrain.terrains[map.layers.terrain[tile]].depth === 0;
const sum = (values) => values.reduce((total, value) => total + value, 0);
const marked = (layer) => layer.filter(Boolean).length;

function sharesOf({ layers, palette }, set = stockTerrain) {
  const land = [...layers.terrain].filter((index) => set.terrains[index].depth === 0);
  const shares = {};
  for (const index of land) shares[palette[index]] = (shares[palette[index]] ?? 0) + 100 / land.length;
  return shares;
}

const samples = { skirmish: 54, small: 60, medium: 20, large: 4, huge: 1, vast: 1 };

for (const key of Object.keys(stockSeats)) {
  test(`${key} passes a sample of the gate`, async () => {
    const cases = shuffled(openStream(1n, key), gateCases(key));
    const sample = Object.entries(samples).flatMap(([tier, count]) =>
      cases.filter((each) => each.tier === tier).slice(0, count),
    );
    await passGate(key, sample);
  });

  test(`${key} passes at every size tier and seat count`, async () => {
    const cases = shuffled(openStream(2n, key), gateCases(key));
    await passGate(key, [...new Map(cases.map((each) => [`${each.tier} ${each.seatCount}`, each])).values()]);
  });
}

test('the same request gives the same map, and another seed another', async () => {
  assert.deepEqual(await mapOf({ seed: '7' }), await mapOf({ seed: '7' }));
  assert.notDeepEqual((await mapOf({ seed: '7' })).layers.terrain, (await mapOf({ seed: '8' })).layers.terrain);
});

test('odd sizes and unusual parameters give a map', async () => {
  const stream = openStream(2n, 'parameters');
  const from = (least, most) => least + below(stream, most - least + 1);
  for (let seed = 0; seed < 40; seed++) {
    const key = seed % 4 ? 'standard' : 'tournament';
    const size = { width: from(61, 110), height: from(49, 80), topology: pick(stream, ['flat', 'cylinder', 'torus']) };
    const parameters = {
      ...{ landRatio: pick(stream, Object.values(landRatios)), cityDensity: from(4, 40), minCitySpacing: from(2, 5) },
      ...{
        riverDensity: from(0, 100),
        roadDensity: from(0, 100),
        minStartSeparation: from(4, 22),
        startCities: from(1, 4),
      },
    };
    const options = {
      landSize: from(50, 200),
      roughness: from(0, 100),
      climate: pick(stream, ['globe', 'north', 'patches']),
    };
    await mapOf({ ...size, seed: String(seed), seatCount: pick(stream, [2, 4]), parameters, options }, key);
  }
});

test('the land follows each mix to within a per cent', async () => {
  for (const [terrainMix, mix] of stockTerrain.mixes.entries()) {
    const shares = sharesOf(await mapOf({ parameters: { terrainMix } }));
    assert.deepEqual(Object.keys(shares).sort(), Object.keys(mix.shares).sort());
    for (const id in shares) assert.ok(Math.abs(shares[id] - mix.shares[id]) < 1, `${mix.id} ${id} ${shares[id]}`);
  }
});

test('a set with its own terrains, one depth and no Roads is followed too', async () => {
  const [plains, , , woods, , mountains, , , , sea] = stockTerrain.terrains;
  const renamed = { ooze: sea, crag: mountains, fungus: woods, constructor: plains };
  const terrainSet = {
    ...stockTerrain,
    terrains: Object.entries(renamed).map(([id, terrain]) => ({
      ...terrain,
      id,
      family: 'alien',
      installations: { road: false },
    })),
    movementCosts: Object.fromEntries(
      Object.entries(renamed).map(([id, old]) => [id, stockTerrain.movementCosts[old.id]]),
    ),
    mixes: [
      { id: 'wild', name: 'Wild', shares: { crag: 30, fungus: 70 } },
      { id: 'bare', name: 'Bare', shares: { crag: 100 } },
    ],
  };
  const wild = await mapOf({ terrainSet });
  assert.ok(Math.abs(sharesOf(wild, terrainSet).fungus - 70) < 1);
  assert.equal(marked(wild.layers.installations), 0);
  assert.ok(sharesOf(await mapOf({ terrainSet, parameters: { terrainMix: 1 } }), terrainSet).crag > 97);
});

test('a subset of terrains is all that the land is made of', async () => {
  const shares = sharesOf(await mapOf({ options: { terrains: ['plains', 'tundra'] }, parameters: { terrainMix: 1 } }));
  assert.deepEqual(Object.keys(shares).sort(), ['plains', 'tundra']);
});

test('what cannot be made is refused at once, with the reason', async () => {
  const refusals = [
    ['standard', { options: { terrains: ['mountains', 'sea'] } }, /can hold a city/],
    ['standard', { width: 48, height: 32, seatCount: 4, parameters: { minCitySpacing: 10 } }, /20 cities/],
    ['standard', { width: 16, height: 16, topology: 'torus' }, /room for at most 1 start/],
    ['tournament', { seatCount: 3 }, /2 or 4 seats/],
  ];
  for (const [key, wish, reason] of refusals) {
    const { map, attempts, said } = await generateStock(key, wish);
    assert.ok(!map && attempts <= 1, said);
    assert.match(said, reason);
  }
});

test('the cold lies where the climate puts it', async () => {
  const coldRows = async (climate) => {
    const map = await mapOf({ options: { climate }, parameters: { landRatio: 850 } });
    const ice = map.palette.indexOf('icefield');
    return [...map.layers.terrain.keys()]
      .filter((tile) => map.layers.terrain[tile] === ice)
      .map((tile) => yOf(map, tile));
  };
  assert.ok((await coldRows('globe')).every((y) => y < 24 || y >= 72));
  assert.ok((await coldRows('north')).every((y) => y < 36));
});

test('a wrapping map has no seam', async () => {
  const [seams, insides] = [[], []];
  for (let seed = 0; seed < 10; seed++) {
    const map = await mapOf({ seed: String(seed), topology: 'torus', parameters: { landRatio: seed % 2 ? 500 : 850 } });
    const terrain = (x, y) => map.layers.terrain[tileAt(map, x, y)];
    const breaks = (line) =>
      sum(
        Array.from(
          { length: 96 },
          (_, at) => (terrain(line - 1, at) !== terrain(line, at)) + (terrain(at, line - 1) !== terrain(at, line)),
        ),
      );
    seams.push(breaks(0));
    insides.push(sum([-6, -3, 3, 6].map(breaks)) / 4);
  }
  assert.ok(sum(seams) < 1.3 * sum(insides), `${sum(seams)} breaks at the seams, ${sum(insides)} beside them`);
});

test('every River reaches water, and the densities count', async () => {
  const map = await mapOf({ topology: 'torus' });
  const joined = new Map();
  for (const layer of edgeLayers) {
    forEachMarked(map.layers[layer], (tile) => {
      const ends = [across(map, layer, tile), tileAt(map, xOf(map, tile) + 1, yOf(map, tile) + 1)];
      for (const [a, b] of [ends, ends.toReversed()]) joined.set(a, [...(joined.get(a) ?? []), b]);
    });
  }
  const isShore = (corner) =>
    [0, 1, 2, 3].some((at) => !isLand(map, tileAt(map, xOf(map, corner) - (at & 1), yOf(map, corner) - (at >> 1))));
  const drained = new Set([...joined.keys()].filter(isShore));
  for (const corner of drained) for (const next of joined.get(corner)) drained.add(next);
  assert.ok(joined.size > 100);
  assert.equal(drained.size, joined.size);

  const counts = async (density) => {
    const { layers } = await mapOf({ parameters: { riverDensity: density, roadDensity: density } });
    return [marked(layers.edgeEast), marked(layers.installations)];
  };
  const [none, few, many] = [await counts(0), await counts(20), await counts(90)];
  assert.deepEqual(none, [0, 0]);
  assert.ok(few.every((count, at) => count > 0 && many[at] > 2 * count));
});

test('every Road leads to a city, and some cross Rivers on Bridges', async () => {
  const map = await mapOf({ parameters: { landRatio: 850, roadDensity: 80 } });
  const reached = new Set(map.cities.map(({ tile }) => tile));
  for (const tile of reached)
    for (const next of neighbours(map, tile)) if (map.layers.installations[next]) reached.add(next);
  assert.equal(reached.size, map.cities.length + marked(map.layers.installations));
  assert.ok(map.layers.edgeEast.includes(edgeCodes.bridge));
});

test('cities follow the density, have names of their own, and lie in compact Regions', async () => {
  const map = await mapOf({ width: 256, height: 192, parameters: { landRatio: 650, cityDensity: 30 } });
  assert.ok(Math.abs(map.cities.length - 256 * 192 * 0.65 * 0.03) < 20);
  assert.equal(new Set(map.cities.map(({ name }) => name)).size, map.cities.length);
  const reaches = map.cities.map(({ tile, region }) => distance(map, tile, map.regions[region].capital));
  assert.ok(sum(reaches) / reaches.length < 8 && Math.max(...reaches) < 30);
});

test('a tournament map is symmetric, but for one Landmark in the middle', async () => {
  const kinds = [
    [2, 'rotate', [[1, 1]]],
    [2, 'mirror', [[1, 0]]],
    [
      4,
      'rotate',
      [
        [1, 0],
        [0, 1],
        [1, 1],
      ],
    ],
  ];
  const sizes = [
    { width: 80, height: 56, topology: 'torus' },
    { width: 81, height: 57, topology: 'flat' },
  ];
  for (const [[seatCount, symmetry, flips], size] of kinds.flatMap((kind) => sizes.map((each) => [kind, each]))) {
    const parameters = { startCities: 2, roadDensity: 70, landRatio: 650 };
    const map = await mapOf({ ...size, seatCount, options: { symmetry }, parameters }, 'tournament');
    const { width, height, layers, regions, starts } = map;
    const cities = new Map(map.cities.map((city) => [city.tile, city]));
    const centre = tileAt(map, width >> 1, height >> 1);
    assert.ok(cities.get(centre).landmark && cities.delete(centre));
    flips.forEach(([flipX, flipY], index) => {
      const copy = (tile) =>
        tileAt(
          map,
          flipX ? width - 1 - xOf(map, tile) : xOf(map, tile),
          flipY ? height - 1 - yOf(map, tile) : yOf(map, tile),
        );
      for (const name of ['terrain', 'installations'])
        assert.deepEqual(
          layers[name].map((_, tile) => layers[name][copy(tile)]),
          layers[name],
        );
      for (const [name, isReversed] of [
        ['edgeEast', flipX],
        ['edgeSouth', flipY],
      ]) {
        forEachMarked(layers[name], (tile, code) =>
          assert.equal(layers[name][copy(isReversed ? across(map, name, tile) : tile)], code),
        );
      }
      for (const city of cities.values()) {
        const twin = cities.get(copy(city.tile));
        assert.deepEqual({ ...twin, tile: city.tile, name: city.name, region: city.region }, city);
        assert.equal(regions[twin.region].capital, copy(regions[city.region].capital));
      }
      assert.deepEqual(starts[index + 1], starts[0].map(copy));
    });
  }
});
