import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { at, ferry, homes, plane, ship, staged, stagedSetup } from '#tests/support/games.ts';
import { town } from '#tests/support/maps.ts';
import { buildOptions } from './seat/previews.ts';
import { submit } from './seat/submit.ts';
import { needingOrders, seatView } from './seat/view.ts';
import { openGame, startGame } from './start.ts';

describe('cities', () => {
  const home = (more = {}, options = {}) => staged({ cities: [town(homes[0], more)], ...options });
  const output = ({ game }) => seatView(game, 0).cities[0].output;
  const produce = (type, repeat = false) => ({ kind: 'produce', city: homes[0], type, repeat });
  const built = (s, turns) => s.play(turns).filter(({ kind }) => kind === 'built').length;
  const port = { paint: [['sea', 0, 2, 9, 9]] };

  test('output goes by class, Industry, traits, Integration, siege and upkeep', () => {
    const cities = [
      {},
      { class: 'city' },
      { class: 'metropolis', traits: ['academy'] },
      { industry: 3 },
      { traits: ['quarry'] },
    ];
    assert.deepEqual(
      cities.map((more) => output(home(more))),
      [4000, 6000, 9000, 8800, 5000],
    );
    assert.equal(output(home({ traits: ['freePort'] }, port)), 4800);
    assert.deepEqual(
      [{}, plane].map((enemy) => output(home({}, { units: [[1, at(2, 2), enemy]] }))),
      [2000, 4000],
    );
    assert.deepEqual(
      [1, 20].map((upkeep) => output(home({}, { units: [[0, at(5, 5), { upkeep }]] }))),
      [3000, 1000],
    );
  });

  test('each discount applies to its classes alone', () => {
    const types = { a: { class: 'armour' }, b: plane, c: ship };
    const prices = ['motorWorks', 'aerodrome', 'shipworks'].map((trait) =>
      buildOptions(home({ traits: [trait] }, { ...port, types }).game, 0, homes[0])
        .slice(1)
        .map(({ price }) => price / 1000),
    );
    assert.deepEqual(prices, [
      [12, 9, 12, 12],
      [12, 12, 9, 12],
      [12, 12, 12, 9],
    ]);
  });

  test('a city builds in the turns that it says, once or again and again, and an Academy gives veterancy', () => {
    for (const [repeat, count] of [
      [false, 1],
      [true, 3],
    ]) {
      const s = home({ traits: ['academy'] });
      assert.equal(buildOptions(s.game, 0, homes[0])[1].turns, 3);
      s.order(0, produce('idle', repeat as boolean));
      assert.deepEqual([built(s, 2), built(s, 7), s.game.seats[0].units[0].veterancy], [0, count, 1]);
      assert.equal(needingOrders(seatView(s.game, 0)).cities.length, Number(!repeat));
    }
  });

  test('a finished unit waits for manpower, and for upkeep that can be paid', () => {
    const hungry = home({ population: 2 }, { types: { idle: { manpower: 2, cost: 1 } } });
    hungry.order(0, produce('idle'));
    assert.deepEqual([built(hungry, 4), built(hungry, 1), hungry.game.cities.get(homes[0]).population], [0, 1, 1]);
    const broke = home({}, { types: { idle: { upkeep: 1, cost: 1 } }, units: [[0, at(5, 5), { upkeep: 4 }]] });
    broke.order(0, produce('idle'));
    assert.equal(built(broke, 5), 0);
    broke.order(0, { kind: 'disband', unit: broke.u[0].id });
    assert.equal(built(broke, 1), 1);
  });

  test('Population grows to twice its class’s, and twice as fast on Farmland', () => {
    const after = (traits, turns) => {
      const s = home({ traits });
      s.play(turns);
      return s.game.cities.get(homes[0]).population;
    };
    assert.deepEqual([after([], 8), after(['farmland'], 8), after([], 40)], [7, 9, 10]);
  });

  test('economy.startingWorks doubles output until it is spent', () => {
    const counts = [0, 12, 999].map((works) => {
      const s = home({}, { set: { 'economy.startingWorks': works } });
      s.order(0, produce('idle', true));
      return built(s, 9);
    });
    assert.deepEqual(counts, [3, 4, 6]);
  });

  test('economy.industryCap, or a seat’s own, stops upgrades and the units above it', () => {
    const tier2 = { buildRequirements: { ...ship.buildRequirements, coastal: false, minIndustry: 2 } };
    const s = home({}, { set: { 'economy.industryCap': 2 }, types: { tier2 } });
    assert.equal(submit(s.game, 0, produce('tier2') as any).code, 'requirements');
    s.order(0, { kind: 'upgrade', city: homes[0] });
    assert.deepEqual([s.play(14).length, s.play()[0].industry], [0, 2]);
    s.order(0, produce('tier2'));
    assert.equal(submit(s.game, 0, { kind: 'upgrade', city: homes[0] }).code, 'industryCap');
    const capped = home({ industry: 3 }, { types: { tier2 }, seats: [{ industryCap: 1 }] });
    assert.equal(submit(capped.game, 0, produce('tier2') as any).code, 'requirements');
  });

  test('a city offers only ships that can get to water of their draft', () => {
    const types = { idle: { ...ship, draft: 3 } };
    const offer = (paint) => buildOptions(home({}, { types, paint }).game, 0, homes[0])[1].rejection?.code;
    assert.equal(
      offer([
        ['shallows', 0, 2, 9, 9],
        ['ocean', 0, 5, 9, 9],
      ]),
      undefined,
    );
    assert.equal(
      offer([
        ['shallows', 0, 2, 9, 9],
        ['ocean', 0, 6, 9, 9],
      ]),
      'harbour',
    );
  });

  test('economy.supplyRange decides who is in supply, and a city repairs', () => {
    const cutOff = [3, 4].map(
      (range) => home({}, { set: { 'economy.supplyRange': range }, units: [[0, at(5, 5), {}]] }).u[0].unsupplied,
    );
    assert.deepEqual(cutOff, [true, false]);
    const s = home({}, { units: [homes[0], at(2, 2)].map((tile) => [0, tile, {}, { hits: 1 }]) });
    s.play();
    assert.deepEqual(
      s.u.map(({ hits }) => hits),
      [2, 1],
    );
  });
});

describe('setup', () => {
  const found = ({ problems }) =>
    problems
      .filter(({ pointer }) => /^\/(seats|units\/\d+$|param)/.test(pointer))
      .map(({ severity, pointer }) => `${severity} ${pointer}`);

  test('a scenario’s seats and units are taken as given', () => {
    const mask = new Uint8Array(32 * 32).fill(1, at(0, 30));
    const s = staged({
      cities: [town(at(5, 1))],
      paint: [['sea', 10, 0, 8, 20]],
      seats: [{ cities: [homes[0], at(5, 1)], capital: at(5, 1), known: mask, startingWorks: 7 }],
      units: [
        [0, at(11, 5), {}, { carrier: 1, hits: 2, veterancy: 3, name: 'Old Guard' }],
        [0, at(11, 5), ferry],
      ],
    });
    const { capitals, grant, units, reports } = seatView(s.game, 0);
    assert.deepEqual([capitals, grant, reports.map(({ owner }) => owner)], [[at(5, 1), homes[1]], 7000, [1]]);
    const { name, hits, veterancy, carrier } = units[1];
    assert.deepEqual([name, hits, veterancy, carrier], ['Old Guard', 2, 3, s.u[1].id]);
  });

  test('a unit that cannot stand is reported and left out, and so is its cargo', () => {
    const crowd = [1, 2, 3, 4].map(() => [0, at(5, 5), {}]);
    const misfits = [
      [0, at(6, 6), ferry],
      [0, at(6, 6), {}, { carrier: 4 }],
      [0, homes[1], {}],
      [0, at(7, 7), {}, { type: 'constructor' }],
    ];
    const s = staged({ units: [...crowd, ...misfits] });
    assert.deepEqual(
      found(s).sort(),
      [3, 4, 5, 6, 7].map((index) => `warning /units/${index}`),
    );
    assert.equal(s.game.units.size, 3);
  });

  test('generation.startCities and minStartSeparation decide the starts that are picked', () => {
    const cities = [4, 10, 16, 22, 28].flatMap((x) => [4, 10, 16, 22, 28].map((y) => town(at(x, y))));
    const start = (set) => openGame({ ...stagedSetup({ cities, set }), seats: [{}, {}] });
    assert.deepEqual(
      start({ 'generation.startCities': 3 }).game.seats.map((seat) => seat.cities.length),
      [3, 3],
    );
    const isTooNear = (separation) =>
      start({ 'generation.minStartSeparation': separation }).problems.some(({ rule }) => rule === 'GR-1560');
    assert.deepEqual([isTooNear(6), isTooNear(40)], [false, true]);
  });

  test('what cannot be played is refused by name', () => {
    const refusal = (options) => found(startGame(stagedSetup(options)));
    assert.deepEqual(refusal({ seats: [{ cities: [at(9, 9)] }] }), ['error /seats/0/cities']);
    assert.deepEqual(refusal({ seats: [{}, { cities: [homes[0]], industryCap: 5 }] }), [
      'error /seats/1/cities',
      'error /seats/1/industryCap',
    ]);
    assert.equal(startGame(stagedSetup({ set: { 'victory.horizon.enabled': 0 } })).game, undefined);
    assert.equal(startGame(stagedSetup({ types: { idle: { hits: 0 } } })).problems[0].pointer, '/unitSet/units/0/hits');
  });

  test('every kind of illegal order gets its own rejection, and is not logged', () => {
    const s = staged({
      units: [
        [0, at(5, 5), {}],
        [1, at(20, 20), {}],
        [0, at(5, 5), {}],
      ],
    });
    const unit = s.u[0].id;
    const stack = (...steps) => ({ kind: 'stack', unit, steps });
    const illegal = {
      malformed: [
        null,
        { kind: 'dance' },
        stack(...Array(5).fill({ kind: 'hold' })),
        stack({ kind: 'attack' }),
        { kind: 'command', command: { doctrines: 1 } },
      ],
      unknownUnit: [{ kind: 'disband', unit: s.u[1].id }, stack({ kind: 'escort', unit: s.u[1].id })],
      unknownCity: [{ kind: 'upgrade', city: homes[1] }],
      unknownType: [{ kind: 'produce', city: homes[0], type: 'constructor' }],
      unknownDoctrine: [{ kind: 'assign', unit, doctrine: 'constructor' }],
      unknownTemplate: [{ kind: 'enlist', unit, template: 'column' }],
      offMap: [stack({ kind: 'march', tiles: [32 * 32] })],
      cannotCarry: [stack({ kind: 'load', unit: s.u[2].id }), stack({ kind: 'unload' })],
      cannotDrop: [stack({ kind: 'paradrop', tiles: [0] })],
    };
    for (const [code, orders] of Object.entries(illegal))
      for (const order of orders) assert.equal(submit(s.game, 0, order as any)?.code, code);
    assert.deepEqual([submit(s.game, 7, { kind: 'resign' }).code, s.game.log], ['closed', []]);
  });
});
