import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { defaultOf } from '#schemas/field-values.ts';
import { generationField } from '#schemas/generation.ts';
import { topologies } from '#schemas/map.ts';
import { ground, landscape, plainMap, T, town, withTowns, world } from '#tests/support/maps.ts';
import { holds } from '#tests/support/property.ts';
import { checkGenerated } from './check-generated.ts';
import { checkMap, startRulesOf } from './check-map.ts';
import { unfordedRivers } from './edges.ts';
import { assessStarts } from './fairness.ts';
import { distance, forEachWithin, neighbours } from './grid.ts';
import { findMasses, massAt } from './masses.ts';
import { stepCosts } from './movement.ts';
import { placeAmongTiers } from './size-tier.ts';
import { pickStarts } from './starts.ts';
import { Survey } from './survey.ts';
import { shoreDistances } from './water-depth.ts';

const speckled = fc
  .tuple(fc.constantFrom(...topologies.names), fc.uniqueArray(fc.nat(17 * 16 - 1), { maxLength: 200, size: 'max' }))
  .map(([topology, land]) => {
    const map = plainMap(17, 16, topology, 'ocean');
    for (const tile of land) map.layers.terrain[tile] = T.plains;
    return { map, land };
  });

test('distance goes the short way round, and a square never meets a tile twice', () => {
  const corners = topologies.names.map((topology) => distance({ width: 20, height: 16, topology }, 0, 319));
  assert.deepEqual(corners, [19, 15, 1]);
  const seen = [];
  forEachWithin({ width: 16, height: 16, topology: 'torus' }, 0, 12, (tile) => seen.push(tile));
  assert.deepEqual([seen.length, new Set(seen).size], [256, 256]);
});

test('masses and shore distances agree with a search tile by tile', () => {
  holds(
    fc.property(speckled, ({ map, land }) => {
      const { terrain } = map.layers;
      const found = findMasses(map, ground);
      for (const [index, { firstTile, tiles }] of found.masses.entries()) {
        const mass = new Set([firstTile]);
        for (const tile of mass)
          for (const next of neighbours(map, tile)) if (terrain[next] === terrain[tile]) mass.add(next);
        assert.equal(tiles, mass.size);
        assert.ok([...mass].every((tile) => massAt(found, tile) === index));
      }
      const expected = terrain.map((_, tile) => Math.min(4, ...land.map((other) => distance(map, tile, other))));
      assert.deepEqual(shoreDistances(map, terrain, ground), expected);
    }),
    60,
  );
});

test('a River is one chain round corners and across the seam, and needs a Ford from its fourth edge', () => {
  const map = plainMap(16, 16, 'cylinder');
  for (const tile of [14, 15, 0]) map.layers.edgeSouth[tile] = 1;
  assert.equal(unfordedRivers(map).length, 0);
  map.layers.edgeEast[16] = 3;
  assert.equal(unfordedRivers(map)[0].length, 4);
  assert.equal(unfordedRivers({ ...map, topology: 'flat' }).length, 0);
  map.layers.edgeSouth[15] = 2;
  assert.equal(unfordedRivers(map).length, 0);
});

test('steps pay for terrain and Rivers, and gain from Roads', () => {
  const map = plainMap(16, 16);
  const [foot, tracked] = (['foot', 'tracked'] as const).map((name) =>
    stepCosts(map, ground, name, (tile) => tile === 17),
  );
  const [north, east, southEast] = [0, 2, 3];
  map.layers.edgeEast[17] = 1;
  assert.deepEqual(
    [foot(17, east), tracked(17, east), tracked(17, southEast), foot(1, north)],
    [12, Infinity, 4, Infinity],
  );
  map.layers.edgeEast[33] = 2;
  assert.equal(tracked(17, southEast), 8);
  map.layers.terrain[1] = T.mountains;
  map.layers.installations[1] = 1;
  assert.deepEqual([tracked(17, north), tracked(0, east), foot(0, east)], [2, Infinity, 16]);
});

test('a size is a tier, or lies among them', () => {
  assert.deepEqual(placeAmongTiers({ width: 80, height: 56 }), { tier: 'small' });
  assert.deepEqual(placeAmongTiers({ width: 100, height: 100 }), { above: 'small', below: 'medium' });
  assert.deepEqual(placeAmongTiers({ width: 2048, height: 2048 }), { above: 'vast', below: undefined });
});

const at = (x: number, y: number) => y * 80 + x;
const parameters = defaultOf(generationField);
const rules = { ...parameters, seats: 2 };

/** 80 × 40, of which the northern half is land with a town every five tiles. */
function sound() {
  const map = plainMap(80, 40);
  [T.shallows, T.sea, T.sea, T.ocean].forEach((water, row) => map.layers.terrain.fill(water, at(0, 20 + row)));
  const starts = [[at(17, 7)], [at(62, 7)]];
  const landmarks = [at(2, 2), at(7, 2), at(42, 2), at(72, 2), at(77, 2)];
  const cities = withTowns(map, 5).cities.map(({ tile }) =>
    town(tile, { region: Math.floor((tile % 80) / 10), landmark: landmarks.includes(tile), class: 'city' }),
  );
  const regions = Array.from({ length: 8 }, (_, index) => ({ name: `R${index}`, capital: at(10 * index + 2, 2) }));
  return { ...map, cities, regions, starts };
}

const city = (map, x, y) => map.cities.find(({ tile }) => tile === at(x, y));
const without = (map, gone) => {
  map.cities = map.cities.filter(({ tile }) => tile < at(0, 3) || map.starts.flat().includes(tile) || !gone(tile % 80));
};
const flood = (map, isWet) => {
  map.layers.terrain.forEach((_, tile, terrain) => isWet(tile % 80, Math.floor(tile / 80)) && (terrain[tile] = T.sea));
};

const breaches: [string, (map: any) => unknown][] = [
  ['MOD-810', (map) => (map.layers.edgeEast[5] = 4)],
  ['MOD-810', (map) => (map.layers.terrain = new Uint8Array(5))],
  ['MOD-810', (map) => (map.palette = map.palette.with(T.plains, 'lava'))],
  ['US-810', (map) => (map.cities[0].industry = 9)],
  ['GR-850', (map) => (map.layers.terrain[at(2, 2)] = T.marsh)],
  ['GR-420', (map) => (map.layers.installations[at(2, 2)] = 1)],
  ['GR-420', (map) => (map.layers.installations[at(0, 30)] = 2)],
  ['GR-450', (map) => (map.layers.edgeSouth[at(0, 19)] = 1)],
  ['GR-450', (map) => (map.layers.edgeEast[at(79, 0)] = 1)],
  ['EC-460', (map) => (map.cities[0].traits = ['shipworks'])],
  ['EC-460', (map) => (map.cities[0].traits = ['farmland', 'quarry'])],
  ['EC-320', (map) => (map.cities[0].class = 'metropolis')],
  ['GR-1030', (map) => (map.cities[1].region = null)],
  ['GR-1030', (map) => (map.regions[0].capital = at(42, 2))],
  ['GR-1080', (map) => (city(map, 47, 2).landmark = true)],
  ['GR-1480', (map) => map.cities.push(town(at(4, 4), { region: 0 }))],
  ['GR-1510', (map) => map.layers.terrain.fill(T.plains)],
  ['GR-1540', (map) => (map.layers.terrain[at(5, 22)] = T.ocean)],
  ['GR-1550', (map) => map.layers.edgeSouth.fill(1, 0, 4)],
  ['GR-1560', (map) => (map.starts[1] = [at(27, 7)])],
  ['GR-1560', (map) => map.starts[0].push(at(12, 7))],
  ['GR-1560', (map) => map.starts.push([at(42, 7)])],
  ['GR-1560', (map) => (city(map, 17, 7).industry = 2)],
  ['GR-1560', (map) => (city(map, 17, 7).region = map.regions.push({ name: 'Mine', capital: at(17, 7) }) - 1)],
  ['GR-1570', (map) => without(map, (x) => x < 30)],
  ['GR-1580', (map) => map.starts.push([at(2, 7)])],
  ['GR-1590', (map) => flood(map, (x, y) => Math.max(Math.abs(x - 17), Math.abs(y - 7)) === 2)],
  ['GR-1600', (map) => flood(map, (x, y) => x < 30 && y > 9)],
  ['GR-1610', (map) => (city(map, 17, 7).landmark = true)],
  ['GR-1610', (map) => (city(map, 57, 2).landmark = city(map, 52, 2).landmark = true)],
  ['GR-1620', (map) => flood(map, (x) => x === 40)],
];

test('a generated map is accepted when sound, and each breach is named by its rule', () => {
  assert.deepEqual(checkGenerated(sound(), world, parameters, 2).problems, []);
  for (const [rule, breach] of breaches) {
    const map = sound();
    breach(map);
    const found = checkGenerated(map, world, parameters, 2).problems.map((problem) => problem.rule);
    assert.ok(found.includes(rule), `${breach} gave ${found}`);
  }
});

test('coastal cities on both shores join two starts', () => {
  const map = sound();
  flood(map, (x) => x > 37 && x < 42);
  assert.deepEqual(assessStarts(new Survey(map, ground), map.starts, rules).faults, []);
});

test('a rule broken everywhere is listed a few times and then counted', () => {
  const map = sound();
  map.layers.installations.fill(1, at(0, 20));
  const problems = checkMap(map, world);
  assert.deepEqual([problems.length, problems.at(-1).message.args], [21, { count: 1580 }]);
});

test('a map whose head is wrong is checked for the default start rules', () => {
  const rules = startRulesOf({ seatCount: 99, provenance: { parameters: 'none' } } as any);
  assert.deepEqual(rules, { seats: 2, minStartSeparation: 12, startCities: 1 });
});

test('the picker finds fair starts, the same for one seed and whatever the order of the cities', () => {
  for (const [index, topology] of topologies.names.entries()) {
    const map = withTowns(landscape(128, 96, index + 1, topology, 32), 4);
    for (const wanted of [rules, { ...rules, seats: 5, startCities: 3 }, { ...rules, seats: 8 }]) {
      const { starts, faults } = pickStarts(map, ground, wanted, 5n);
      assert.deepEqual(faults, []);
      assert.deepEqual(assessStarts(new Survey(map, ground), starts, wanted).faults, []);
      assert.deepEqual(pickStarts({ ...map, cities: map.cities.toReversed() }, ground, wanted, '5').starts, starts);
      assert.notDeepEqual(pickStarts(map, ground, wanted, 6n).starts, starts);
    }
  }
});

test('where no starts are fair, the picker says which rule fails, and that blocks publishing', () => {
  const map = withTowns(plainMap(16, 16, 'torus'), 4);
  const unfair = checkMap(map, world).filter(({ rule }) => rule === 'GR-1560');
  assert.ok(unfair.length > 0 && unfair.every((problem) => problem.blocksPublish && problem.tile !== undefined));
  assert.equal(pickStarts(plainMap(16, 16), ground, rules, 1n).faults[0].rule, 'GR-1560');
});
