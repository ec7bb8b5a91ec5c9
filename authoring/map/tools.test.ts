import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { cityAt } from '#engine/map/city-table.ts';
import { flatten } from '#engine/map/game-map.ts';
import { OFF_MAP, step } from '#engine/map/grid.ts';
import { topologies } from '#schemas/map.ts';
import { area, attempt, drag, errorsOf, format, furnished, run, tilesWith, woods } from '#tests/support/map-edits.ts';
import { draftOf, ground, landscape, plainMap, T } from '#tests/support/maps.ts';
import { holds } from '#tests/support/property.ts';
import { changeCities } from './cities.ts';
import { addFords } from './commands.ts';
import { movementAreas } from './overlays.ts';
import { paintTerrain } from './paint.ts';
import { floodFrom } from './search.ts';
import { describeSymmetry } from './symmetry.ts';
import { TileSet } from './tile-set.ts';
import * as features from './tools/features.ts';
import * as painting from './tools/painting.ts';
import { describeLosses } from './work.ts';

test('two pointer events 50 tiles apart paint an unbroken line, also across the seam', () => {
  const map = draftOf(plainMap(64, 32, 'cylinder'));
  const painted = tilesWith(
    drag(
      map,
      painting.brush,
      [
        [40.5, 2.5],
        [90.5, 21.5],
      ],
      woods,
    ).outcome.map,
    'terrain',
    T.woods,
  );
  assert.equal(painted.length, 51);
  for (let x = 40; x < 90; x++) {
    const tile = painted.find((each) => each % 64 === x % 64);
    assert.ok([0, 1].some((dy) => painted.includes(step(map, tile, 1, dy))));
  }
});

test('a stroke copies only the chunks that it touches, and one that changes nothing gives the same map', () => {
  const map = draftOf(plainMap(256, 256));
  const after = drag(
    map,
    painting.brush,
    [
      [40, 40],
      [45, 41],
    ],
    woods,
  ).outcome.map;
  assert.equal(after.layers.terrain.chunks.filter((row, index) => row !== map.layers.terrain.chunks[index]).length, 1);
  assert.ok(after.cities === map.cities && after.layers.edgeEast === map.layers.edgeEast);
  assert.equal(drag(after, painting.brush, [[40, 40]], woods).outcome.map, after);
});

test('shapes cover what they should, inside the selection', () => {
  const map = draftOf(plainMap(40, 40));
  const count = (tool, to, settings = {}, more = {}) =>
    tilesWith(drag(map, tool, [[5, 5], [30, 30], to], { ...woods, ...settings }, more).outcome.map, 'terrain', T.woods)
      .length;
  assert.deepEqual(
    [count(painting.rectangle, [14, 9]), count(painting.rectangle, [14, 9], { filled: false })],
    [50, 26],
  );
  assert.equal(count(painting.rectangle, [14, 9, { shiftKey: true }]), 100);
  assert.equal(count(painting.rectangle, [14, 9], {}, { selection: area(map, 0, 0, 7, 7) }), 4);
  assert.ok(Math.abs(count(painting.ellipse, [34, 24]) - Math.PI * 150) < 15);
  assert.equal(count(painting.line, [14, 9]), 10);
  assert.equal(count(painting.brush, [30, 30], { brush: { size: 10 } }), 100 + 25 * 19);
  const scattered = count(painting.scatter, [5, 5], { brush: { size: 10 } });
  assert.ok(scattered > 80 && scattered < 150, 'going over a tile again gives it no second chance');
});

test('flood fill agrees with a search tile by tile, on every topology and size', () => {
  const side = fc.integer({ min: 16, max: 100 });
  holds(
    fc.property(side, side, fc.constantFrom(...topologies.names), fc.nat(), (width, height, topology, seed) => {
      const flat = landscape(width, height, seed, topology, 8);
      const { terrain } = flat.layers;
      const expected = new Set([seed % terrain.length]);
      for (const tile of expected) {
        for (const next of [
          step(flat, tile, 1, 0),
          step(flat, tile, -1, 0),
          step(flat, tile, 0, 1),
          step(flat, tile, 0, -1),
        ]) {
          if (next !== OFF_MAP && terrain[next] === terrain[tile]) expected.add(next);
        }
      }
      const found = new Set();
      floodFrom(draftOf(flat), seed % terrain.length).forEach((tile) => found.add(tile));
      assert.deepEqual(found, expected);
    }),
    60,
  );
});

test('water takes away what cannot stand in it, and says so', () => {
  const { outcome } = drag(
    furnished(),
    painting.brush,
    [
      [1, 1],
      [3, 2],
    ],
    { ink: { terrain: 'sea' } },
  );
  assert.equal(format(describeLosses(outcome.losses)), 'Removed 1 city, 1 Road, and 1 stretch of River.');
  assert.deepEqual([outcome.map.regions[0].capital, errorsOf(outcome.map)], [null, []]);
  assert.deepEqual(run(outcome.map, paintTerrain(area(outcome.map, 4, 3, 1, 1), 'sea')).regions, []);
});

test('a city keeps to its rules, each with a reason', () => {
  const map = run(
    furnished(),
    paintTerrain(area(furnished(), 0, 0, 1, 1), 'sea'),
    paintTerrain(area(furnished(), 9, 9, 1, 1), 'marsh'),
  );
  const change = (tile, members) => attempt(map, changeCities([{ ...cityAt(map, tile), ...members }]));
  assert.match(format(change(64, { traits: ['freePort'] }).message), /Elm is not beside water/);
  assert.match(
    format(change(64, { class: 'city', traits: ['quarry', 'farmland'] }).message),
    /both Farmland and a Quarry/,
  );
  assert.deepEqual(
    [change(64, { traits: ['quarry', 'academy'] }).rule, change(64, { industry: 5 }).rule],
    ['EC-320', 'US-810'],
  );
  assert.match(format(drag(map, features.city, [[9, 9]]).refusal.message), /cannot stand on Marsh/);
  const port = change(21, { class: 'metropolis', traits: ['shipworks'] }).map;
  assert.equal(cityAt(port, 21).population, 40);
  const inland = attempt(port, paintTerrain(area(map, 0, 0, 1, 1), 'plains'));
  assert.match(format(describeLosses(inland.losses)), /coastal traits of 1 city/);
  assert.deepEqual(errorsOf(inland.map), []);
  const moved = drag(map, features.city, [
    [1, 1],
    [7, 7],
  ]).outcome.map;
  assert.deepEqual([cityAt(moved, 147).name, moved.regions[0].capital, cityAt(moved, 21)], ['Ash', 147, undefined]);
});

test('Rivers follow a drag along edges, and a Road finds its way round water and over them', () => {
  const lake = run(draftOf(plainMap(20, 20)), paintTerrain(area(plainMap(20, 20), 3, 0, 2, 15), 'sea'));
  const map = drag(lake, features.edge, [
    [10.1, 0.2],
    [9.9, 7],
    [11, 7],
    [10, 7],
    [10, 20],
  ]).outcome.map;
  assert.deepEqual([tilesWith(map, 'edgeEast', 1).length, tilesWith(map, 'edgeSouth', 1)], [20, []]);
  assert.equal(drag(map, features.edge, [[3.1, 3.5]]).refusal.rule, 'GR-450');
  assert.equal(movementAreas(flatten(map), ground, 'tracked').count, 2);
  const built = drag(map, features.road, [
    [1, 1],
    [15, 1],
  ]).outcome.map;
  assert.equal(tilesWith(built, 'edgeEast', 3).length, 1);
  assert.ok(tilesWith(built, 'installations', 1).some((tile) => tile >= 15 * 20));
  assert.deepEqual([movementAreas(flatten(built), ground, 'tracked').count, errorsOf(built)], [1, []]);
  assert.equal(
    drag(map, features.road, [
      [1, 1],
      [3, 1],
    ]).refusal.rule,
    'GR-420',
  );
  assert.equal(tilesWith(run(map, addFords(TileSet.all(map))), 'edgeEast', 2).length, 1);
});

test('live symmetry mirrors a flat map and rotates a wrapping one, and says which', () => {
  const dabbed = (topology, x) =>
    tilesWith(
      drag(draftOf(plainMap(17, 17, topology)), painting.brush, [[x, 0]], { ...woods, symmetry: 'horizontal' }).outcome
        .map,
      'terrain',
      T.woods,
    );
  assert.deepEqual([dabbed('flat', 1), dabbed('flat', 8), dabbed('cylinder', 1)], [[1, 15], [8], [1, 10]]);
  const [across, down] = describeSymmetry(plainMap(16, 16, 'cylinder'), 'quad').map((message) => format(message));
  assert.match(`${across} ${down}`, /West–east is a rotation.* North–south is a mirror/);
});

test('each Installation is painted and taken away where it may stand, and the eraser leaves its own terrain', () => {
  const map = run(draftOf(plainMap(20, 20)), paintTerrain(area(plainMap(20, 20), 0, 0, 20, 5), 'sea'));
  const brush = { size: 3 };
  ['road', 'fort', 'airfield'].forEach((installation, index) => {
    const ink = { installation };
    const built = drag(map, painting.brush, [[5, 5]], { ink, brush }).outcome.map;
    assert.deepEqual(tilesWith(built, 'installations', 1 << index), [104, 105, 106, 124, 125, 126]);
    assert.deepEqual(
      flatten(drag(built, painting.brush, [[5, 5]], { ink, brush, removes: true }).outcome.map),
      flatten(map),
    );
    const erased = drag(built, painting.eraser, [[5, 5]], { brush, eraseTerrain: 'desert' }).outcome.map;
    assert.deepEqual(
      [tilesWith(erased, 'installations', 0).length, tilesWith(erased, 'terrain', T.desert).length],
      [400, 9],
    );
  });
});
