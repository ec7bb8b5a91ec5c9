import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { at, ferry, homes, plane, ship, staged, strong, weak } from '#tests/support/games.ts';
import { town } from '#tests/support/maps.ts';
import { predict } from '../combat/predict.ts';
import { initiativeOrder } from './cascade/cascade.ts';
import { eventsFor } from './events.ts';
import { previewAttack, previewRoute } from './seat/previews.ts';
import { chartOf, fogOf, seatView, spriteStatesOf } from './seat/view.ts';

const march = (...tiles) => ({ kind: 'march', tiles });
const attack = (tile) => ({ kind: 'attack', tiles: [tile] });
const known = { 'fog.mode': 1 };
const river =
  (code, crossing = -1) =>
  ({ edgeEast }) => {
    for (let y = 0; y < 32; y++) edgeEast[at(5, y)] = y === crossing ? code : 1;
  };

/** Where a unit from (5, 5) has got to after some turns of marching to a tile. */
function marched(definition, goal, options = {}, turns = 1) {
  const s = staged({ set: known, ...options, units: [[0, at(5, 5), definition], ...((options as any).units ?? [])] });
  s.tell(s.u[0], march(goal));
  s.play(turns);
  return s.u[0].tile;
}

describe('movement', () => {
  test('points go by terrain, Road and class, and one step is always allowed', () => {
    const woods = { paint: [['woods', 6, 0, 20, 32]] };
    assert.equal(marched({ move: 4 }, at(20, 5)), at(9, 5));
    assert.equal(marched({ move: 4 }, at(20, 5), woods), at(7, 5));
    assert.equal(marched({ move: 1, terrainClass: 'wheeled' }, at(20, 5), woods), at(6, 5));
    const paved = { ...woods, edit: ({ installations }) => installations.fill(1, at(5, 5), at(25, 5)) };
    assert.equal(marched({ move: 4 }, at(20, 5), paved), at(13, 5));
    assert.equal(marched({ terrainClass: 'tracked' }, at(20, 5), { paint: [['mountains', 6, 0, 1, 32]] }, 9), at(5, 5));
  });

  test('vehicles go round by a Ford or a Bridge', () => {
    const tank = { move: 30, terrainClass: 'tracked' };
    assert.equal(marched(tank, at(6, 5), { edit: river(1) }, 3), at(5, 5));
    for (const code of [2, 3]) assert.equal(marched(tank, at(6, 5), { edit: river(code, 12) }), at(6, 5));
    assert.equal(marched({ move: 3 }, at(20, 5), { edit: river(2, 5) }), at(7, 5));
    assert.equal(marched({ move: 3 }, at(20, 5), { edit: river(3, 5) }), at(8, 5));
  });

  test('a route goes round the side of a map that wraps', () => {
    assert.equal(marched({ move: 7 }, at(30, 5), { topology: 'cylinder' }), at(30, 5));
    assert.equal(marched({ move: 7 }, at(5, 30), { topology: 'cylinder' }), at(5, 12));
    assert.equal(marched({ move: 7 }, at(5, 30), { topology: 'torus' }), at(5, 30));
  });

  test('a ship needs water of its draft, except in a harbour approach', () => {
    const paint = [
      ['ocean', 3, 3, 5, 5],
      ['shallows', 8, 3, 8, 5],
    ];
    const deep = { ...ship, draft: 3, move: 12 };
    assert.equal(marched(ship, at(8, 5), { paint }), at(8, 5));
    assert.equal(marched(deep, at(10, 5), { paint }), at(7, 5));
    assert.equal(marched(deep, at(10, 5), { paint, cities: [town(at(10, 8))] }), at(10, 5));
  });

  test('three surface units fill a tile, aircraft do not count, and a march goes round', () => {
    const crowd = (seat, definition) => ({ units: [1, 2, 3].map(() => [seat, at(6, 5), definition]) });
    assert.equal(marched({}, at(6, 5), crowd(0, {})), at(5, 5));
    assert.equal(marched({}, at(6, 5), crowd(1, { ...plane, move: 0 })), at(6, 5));
    assert.equal(marched({ move: 2 }, at(7, 5), crowd(1, {})), at(7, 5));
  });

  test('a route is planned on what is known, and mended as the ground is seen', () => {
    const s = staged({ paint: [['sea', 12, 0, 1, 12]], units: [[0, at(5, 5), { move: 4 }]] });
    const preview = previewRoute(s.game, 0, s.u[0].id, [at(15, 5)]);
    assert.deepEqual(
      preview.steps.map(({ turn }) => turn),
      [1, 1, 1, 1, 2, 2, 2, 2, 3, 3],
    );
    s.tell(s.u[0], march(at(15, 5)));
    s.play(8);
    assert.deepEqual([s.u[0].tile, s.u[0].steps], [at(15, 5), []]);
  });

  test('a ferry fetches troops, carries them and lands them, within its capacity', () => {
    const troops = [1, 2, 3].map(() => [0, at(7, 5), {}]);
    const s = staged({ paint: [['sea', 10, 0, 8, 32]], set: known, units: [[0, at(13, 12), ferry], ...troops] });
    const [boat, ...men] = s.u;
    for (const man of men) s.tell(man, { kind: 'load', unit: boat.id });
    s.tell(
      boat,
      { kind: 'load', unit: men[0].id },
      { kind: 'load', unit: men[1].id },
      { kind: 'unload', tiles: [at(18, 20)] },
    );
    const kinds = s.play(16).map(({ kind }) => kind);
    assert.deepEqual(
      men.map(({ tile }) => tile === at(18, 20)),
      [true, true, false],
    );
    assert.deepEqual(
      kinds.filter((kind) => kind !== 'move'),
      ['board', 'board', 'land', 'land'],
    );
  });

  test('each construction takes its turns and has its effect', () => {
    const builder = {
      flags: { construct: true },
      capabilities: { buildables: ['road', 'fort', 'airfield', 'bridge'] },
    };
    const s = staged({ edit: river(1), units: [[0, at(5, 5), builder]] });
    const build = (what) => ({ kind: 'build', what, tiles: [at(5, 5), at(6, 5)] });
    s.tell(s.u[0], ...['road', 'fort', 'airfield', 'bridge'].map(build));
    const features = Array.from({ length: 9 }, () => {
      s.play();
      return s.game.map.layers.installations[at(5, 5)] + 10 * s.game.map.layers.edgeEast[at(5, 5)];
    });
    assert.deepEqual(features, [11, 11, 11, 13, 13, 13, 17, 17, 37]);
    assert.equal(s.game.setup.map.layers.installations[at(5, 5)], 0);
    assert.deepEqual(
      [0, 1].map((seat) => chartOf(s.game, seat).layers.installations[at(5, 5)]),
      [7, 0],
    );
  });
});

describe('vision', () => {
  const sees = (options, observer = {}, target = {}, gap = 2) =>
    seatView(
      staged({
        ...options,
        units: [
          [0, at(8, 8), observer],
          [1, at(8 + gap, 8), target],
        ],
      }).game,
      0,
    ).sightings.length === 1;
  const far = { vision: 4, visionAir: 4 };

  test('range, sight, block, elevation and concealment each count', () => {
    assert.deepEqual(
      [sees({}), sees({}, {}, {}, 3), sees({ paint: [['desert', 8, 8]] }, {}, {}, 3)],
      [true, false, true],
    );
    const screen = ['woods', 9, 8];
    assert.equal(sees({ paint: [screen] }), false);
    assert.equal(sees({ paint: [screen, ['hills', 8, 8]] }), true);
    assert.deepEqual([sees({ paint: [screen] }, plane), sees({ paint: [screen] }, {}, plane)], [true, true]);
    assert.deepEqual(
      [2, 3].map((gap) => sees({ paint: [['woods', 8 + gap, 8]] }, far, {}, gap)),
      [true, false],
    );
    assert.deepEqual([sees({}, { visionAir: 5 }, plane, 5), sees({}, { visionAir: 5 }, {}, 5)], [true, false]);
  });

  test('fog.mode decides what is known and what is in sight', () => {
    const looks = [0, 1, 2].map((mode) => {
      const { game } = staged({ set: { 'fog.mode': mode }, units: [[1, at(20, 20), {}]] });
      const { sightings, reports } = seatView(game, 0);
      return [fogOf(game, 0)[at(20, 20)], sightings.length, reports.length];
    });
    assert.deepEqual(looks, [
      [2, 1, 1],
      [1, 0, 1],
      [0, 0, 0],
    ]);
  });

  test('a sighting stays where the enemy was last seen for fog.decayTurns', () => {
    const lasts = [1, 4].map((decay) => {
      const s = staged({
        set: { 'fog.decayTurns': decay },
        units: [
          [0, at(8, 8), {}],
          [1, at(10, 8), { move: 5 }],
        ],
      });
      s.tell(s.u[1], march(at(20, 8)));
      let turns = 0;
      for (s.play(); seatView(s.game, 0).sightings[0]?.tile === at(10, 8); s.play()) turns++;
      return turns;
    });
    assert.deepEqual(lasts, [1, 4]);
  });

  test('a seat is told only the part of a move that it saw', () => {
    const s = staged({
      units: [
        [0, at(15, 8), {}],
        [1, at(10, 9), { move: 10 }],
        [1, at(25, 25), {}],
      ],
    });
    s.tell(s.u[1], march(at(20, 9)));
    s.tell(s.u[2], march(at(25, 20)));
    const events = s.play();
    assert.deepEqual(
      eventsFor(events, 0).map(({ path }: any) => path),
      [[13, 14, 15, 16, 17].map((x) => at(x, 9))],
    );
    assert.deepEqual(
      eventsFor(events, 1).map(({ path }: any) => path.length),
      [11, 2],
    );
  });
});

describe('combat', () => {
  test('the preview is the predictor’s, with every modifier, and the game fights at those odds', () => {
    const s = staged({
      paint: [['hills', 6, 5]],
      edit: (layers) => (river(2, 5)(layers), (layers.installations[at(6, 5)] = 2)),
      units: [
        [0, at(5, 5), { atkLand: 9 }, { veterancy: 2, hits: 2 }],
        [1, at(6, 5), { def: 1 }],
        [1, at(6, 5), {}],
      ],
    });
    s.play();
    const { prediction, defender } = previewAttack(s.game, 0, s.u[0].id, at(6, 5));
    const ground = { terrain: { defence: 300, view: 1 }, fort: true, crossing: 'ford' } as const;
    const dugIn = { unit: s.u[2].kind.unit, entrenched: true, unsupplied: true };
    assert.equal(defender, s.u[2].id);
    assert.deepEqual(prediction, predict({ unit: s.u[0].kind.unit, hits: 2, veterancy: 2 }, dugIn, ground));
    s.tell(s.u[0], attack(at(6, 5)));
    assert.equal(s.play().find(({ kind }) => kind === 'fight').win, prediction.win);
  });

  test('wins come as often as predicted', () => {
    const fights = Array.from({ length: 150 }, (_, seed) => {
      const s = staged({
        seed: String(seed),
        units: [
          [0, at(5, 5), { atkLand: 5 }],
          [1, at(6, 5), {}],
        ],
      });
      s.tell(s.u[0], attack(at(6, 5)));
      return s.play().find(({ kind }) => kind === 'fight');
    });
    const share = (1000 * fights.filter(({ result }) => result.outcome === 'win').length) / fights.length;
    assert.ok(Math.abs(share - fights[0].win) < 90, `${share} against ${fights[0].win}`);
  });

  test('fights give Disorder and veterancy, and rest takes Disorder away', () => {
    const s = staged({
      units: [
        [0, at(5, 5), strong],
        [1, at(6, 5), weak],
        [1, at(6, 6), weak],
      ],
    });
    s.allow(s.u[0], { engage: 0 });
    const conditions = [1, 2, 3, 4].map(() => (s.play(), [s.u[0].disorder, s.u[0].veterancy, s.u[0].entrenched]));
    assert.deepEqual(conditions, [
      [1, 0, false],
      [2, 1, false],
      [1, 1, true],
      [0, 1, true],
    ]);
    assert.deepEqual(
      spriteStatesOf(s.u[0], s.u[0].kind.unit).filter((state) => state !== 'damaged'),
      ['entrenched', 'veteran'],
    );
  });

  test('land units defend a city first, then its militia, and its ships and aircraft are lost with it', () => {
    const captor = { ...strong, flags: { capture: true } };
    const city = at(9, 5);
    const s = staged({
      paint: [['sea', 10, 0, 8, 32]],
      cities: [town(city)],
      seats: [{}, { cities: [homes[1], city] }],
      units: [
        [0, at(8, 5), captor],
        [1, city, weak],
        [1, city, { ...ship, ...strong }],
        [1, city, { ...plane, ...strong }],
      ],
    });
    s.tell(s.u[0], attack(city));
    assert.deepEqual([s.play().filter(({ kind }) => kind === 'lost').length, s.game.cities.get(city).owner], [1, 1]);
    const causes = s.play().flatMap(({ kind, cause }) => (kind === 'lost' ? cause : []));
    assert.deepEqual([causes, s.u[0].tile, s.game.cities.get(city).integration], [['city', 'city'], city, 0]);
  });

  test('an ordered assault needs no points left, goes round a River, and starts from a ship by landing', () => {
    const captor = { ...strong, flags: { capture: true } };
    const turnsToTake = (city, options) => {
      const s = staged({ set: known, cities: [town(city)], ...options });
      s.tell(s.u[0], attack(city));
      while (s.game.cities.get(city).owner !== 0 && s.game.turn < 9) s.play();
      return s.game.turn - 1;
    };
    assert.equal(turnsToTake(at(8, 5), { units: [[0, at(5, 5), { ...captor, move: 2 }]] }), 1);
    const tank = { ...captor, move: 3, terrainClass: 'tracked' };
    assert.equal(turnsToTake(at(6, 5), { edit: river(3, 9), units: [[0, at(5, 5), tank]] }), 3);
    const aboard = [
      [0, at(10, 5), captor, { carrier: 1 }],
      [0, at(10, 5), ferry],
    ];
    assert.equal(turnsToTake(at(9, 5), { paint: [['sea', 10, 0, 8, 32]], units: aboard }), 2);
  });

  test('a militia fights with generation.neutralDefence and the hits of its class, and is whole again next turn', () => {
    const militia = (defence, more) => {
      const s = staged({
        set: { 'generation.neutralDefence': defence },
        cities: [town(at(6, 5), more)],
        units: [[0, at(5, 5), strong]],
      });
      s.tell(s.u[0], attack(at(6, 5)));
      s.play();
      const { defender, fight } = previewAttack(s.game, 0, s.u[0].id, at(6, 5)).prediction;
      return [defender.value, defender.multiplier, fight.defenderHits];
    };
    assert.deepEqual(militia(3, {}), [3, 1250, 2]);
    assert.deepEqual(militia(9, { class: 'metropolis', traits: ['citadel'] }), [9, 1500, 4]);
  });

  test('units act by initiative, then by a seat order that rotates', () => {
    const s = staged({
      units: [
        [0, at(5, 5), {}],
        [1, at(25, 25), {}],
        [1, at(25, 25), { initiativeBase: 4 }, { veterancy: 2 }],
      ],
    });
    const order = () => initiativeOrder(s.game).map((unit) => s.u.indexOf(unit));
    assert.deepEqual(order(), [2, 0, 1]);
    s.play();
    assert.deepEqual(order(), [2, 1, 0]);
  });
});
