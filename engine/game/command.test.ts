import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { at, homes, never, plane, ship, staged, strong, weak } from '#tests/support/games.ts';
import { town } from '#tests/support/maps.ts';
import { distance } from '../map/grid.ts';
import { unitsOnDoctrine, withLibrary } from './command/doctrines.ts';
import { needingOrders, seatView } from './seat/view.ts';

const march = (...tiles) => ({ kind: 'march', tiles });
const doctrine = (id, posture = 'hold', more = {}) => ({ id, name: id, posture, ...never, ...more });
const captor = { ...strong, flags: { capture: true } };
const noFog = { 'fog.mode': 0 };
const trail = (s, unit, turns) => Array.from({ length: turns }, () => (s.play(), unit.tile));

/** A game in which the first unit is on a Doctrine, and so its Posture has no target. */
function onDoctrine(posture, more, options) {
  const s = staged({
    ...options,
    seats: [{ ...options.seats?.[0], command: { doctrines: [doctrine('mine', posture, more)] } }],
  });
  s.order(0, { kind: 'assign', unit: s.u[0].id, doctrine: 'mine' });
  for (const other of s.u.slice(1)) s.allow(other, {});
  return s;
}

describe('Postures', () => {
  test('hold goes back to its post after a sortie, and stays on the stack', () => {
    const s = staged({
      set: noFog,
      units: [
        [0, at(8, 8), { ...strong, move: 3 }],
        [1, at(11, 8), weak],
      ],
    });
    s.allow(s.u[0], { engage: 500, pursue: 2 });
    s.tell(s.u[0], { kind: 'hold' }, march(at(1, 8)));
    assert.deepEqual(trail(s, s.u[0], 3), [at(10, 8), at(8, 8), at(8, 8)]);
    assert.deepEqual(needingOrders(seatView(s.game, 0)).units, []);
  });

  test('march takes its waypoints and then the next step, and with none goes to the front', () => {
    const s = staged({ units: [[0, at(8, 8), { move: 3 }]] });
    s.tell(s.u[0], march(at(10, 8), at(10, 12)), march(at(8, 12)));
    assert.deepEqual(trail(s, s.u[0], 3), [at(10, 9), at(10, 12), at(8, 12)]);
    assert.equal(needingOrders(seatView(s.game, 0)).units.length, 1);
    const cities = [at(9, 1), at(12, 12)];
    const auto = onDoctrine(
      'march',
      {},
      {
        set: noFog,
        cities: cities.map((tile) => town(tile)),
        seats: [{ cities: [homes[0], ...cities] }],
        units: [[0, at(8, 2), { move: 5 }]],
      },
    );
    assert.equal(trail(auto, auto.u[0], 5).at(-1), at(12, 12));
  });

  test('screen patrols its line for ever, and with none a line from its city towards the front', () => {
    const s = staged({ units: [[0, at(8, 8), { move: 2 }]] });
    s.tell(s.u[0], { kind: 'screen', tiles: [at(8, 8), at(12, 8)] });
    assert.deepEqual(
      trail(s, s.u[0], 6),
      [10, 12, 10, 8, 10, 12].map((x) => at(x, 8)),
    );
    const auto = onDoctrine('screen', {}, { set: noFog, units: [[0, homes[0], { move: 4 }]] });
    assert.deepEqual(trail(auto, auto.u[0], 3), [at(5, 5), homes[0], at(5, 5)]);
  });

  test('survey sees all of its area and ends, and with none sees the whole map', () => {
    const s = staged({ units: [[0, at(3, 3), { move: 6 }]] });
    s.tell(s.u[0], { kind: 'survey', tiles: [at(20, 10)], radius: 4 });
    s.play(20);
    const { record } = s.game.seats[0];
    assert.ok(record.every((known, tile) => known || distance(s.game.map, tile, at(20, 10)) > 4));
    assert.deepEqual([s.u[0].steps, record[at(3, 28)]], [[], 0]);
    const auto = onDoctrine('survey', {}, { units: [[0, at(3, 3), { move: 8 }]] });
    auto.play(70);
    assert.equal(auto.game.seats[0].recorded, 32 * 32);
  });

  test('hunt goes for the nearest enemy or city that it can reach and would attack', () => {
    const s = onDoctrine(
      'hunt',
      { engage: 700, seize: true },
      {
        set: noFog,
        paint: [['sea', 0, 10, 32, 2]],
        cities: [town(at(28, 3))],
        units: [
          [0, at(8, 8), { ...captor, move: 3 }],
          [1, at(8, 13), weak],
          [1, at(11, 8), strong],
          [1, at(18, 3), weak],
        ],
      },
    );
    s.play(9);
    assert.deepEqual([s.u.slice(1).map(({ hits }) => hits), s.game.cities.get(at(28, 3)).owner], [[1, 20, 0], 0]);
  });

  test('escort keeps the place of its role, and with no ward picks one that needs cover', () => {
    const roles = ['vanguard', 'line', 'support', 'rear'];
    const s = staged({
      units: [[0, at(8, 8), { initiativeBase: 9 }], ...roles.map((_, x) => [0, at(6 + x, 12), { move: 4 }])],
    });
    s.tell(s.u[0], march(at(20, 8)));
    roles.forEach((role, index) => {
      s.allow(s.u[index + 1], { role });
      s.tell(s.u[index + 1], { kind: 'escort', unit: s.u[0].id });
    });
    s.play(6);
    assert.deepEqual(
      s.u.map(({ tile }) => tile),
      [at(14, 8), at(15, 8), s.u[2].id & 8 ? at(14, 7) : at(14, 9), at(14, 8), at(13, 8)],
    );
    const unarmed = { atkLand: 0, atkSea: 0, atkAir: 0 };
    const auto = onDoctrine(
      'escort',
      { role: 'support' },
      {
        units: [
          [0, at(8, 8), { move: 4 }],
          [0, at(9, 9), {}],
          [0, at(15, 8), unarmed],
        ],
      },
    );
    assert.equal(trail(auto, auto.u[0], 2).at(-1), at(15, 8));
  });
});

describe('Sanctions, Stances and Reflexes', () => {
  const fights = (conduct, gap = 1) => {
    const s = staged({
      set: { ...noFog, 'economy.supplyRange': 32 },
      units: [
        [0, at(8, 8), { move: 9, initiativeBase: 9 }],
        [1, at(8 + gap, 8), {}],
      ],
    });
    s.allow(s.u[0], conduct);
    return s.play().some(({ kind }) => kind === 'fight');
  };

  test('engage is the least chance at which it attacks, 150 less when aggressive, and 1000 is never', () => {
    assert.deepEqual(
      [500, 501].map((engage) => fights({ engage })),
      [true, false],
    );
    assert.deepEqual(
      [650, 651, 1000].map((engage) => fights({ engage, stance: 'aggressive' })),
      [true, false, false],
    );
  });

  test('pursue is how far it strays', () => {
    assert.deepEqual(
      [3, 4].map((pursue) => fights({ engage: 0, pursue }, 5)),
      [false, true],
    );
  });

  test('seize takes a city on the way', () => {
    const owners = [false, true].map((seize) => {
      const s = staged({ cities: [town(at(10, 9))], units: [[0, at(5, 8), { ...captor, move: 2 }]] });
      s.allow(s.u[0], { seize });
      s.tell(s.u[0], march(at(15, 8)));
      s.play(8);
      return [s.game.cities.get(at(10, 9)).owner, s.u[0].tile];
    });
    assert.deepEqual(owners, [
      [-1, at(15, 8)],
      [0, at(15, 8)],
    ]);
  });

  test('withdraw sends it home until it is whole, and it then takes up its orders', () => {
    const trails = [333, 334].map((withdraw) => {
      const s = staged({ units: [[0, at(4, 1), { move: 3 }, { hits: 1 }]] });
      s.allow(s.u[0], { withdraw });
      s.tell(s.u[0], march(at(7, 1)));
      return trail(s, s.u[0], 4);
    });
    assert.deepEqual(
      trails,
      [
        [7, 7, 7, 7],
        [1, 1, 4, 7],
      ].map((xs) => xs.map((x) => at(x, 1))),
    );
  });

  test('an evasive unit goes round a known enemy', () => {
    const nearest = ['steady', 'evasive'].map((stance) => {
      const s = staged({
        set: noFog,
        units: [
          [0, at(5, 8), { move: 20 }],
          [1, at(12, 9), {}],
        ],
      });
      s.allow(s.u[0], { stance });
      s.tell(s.u[0], march(at(20, 8)));
      return Math.min(...s.play()[0].path.map((tile) => distance(s.game.map, tile, at(12, 9))));
    });
    assert.deepEqual(nearest, [1, 3]);
  });

  test('refuel turns an aircraft back in time, and one that has no base in range is lost', () => {
    const s = staged({
      units: [
        [0, homes[0], { ...plane, endurance: 3 }],
        [0, at(25, 1), { ...plane, endurance: 1 }],
      ],
    });
    s.tell(s.u[0], march(at(28, 1)));
    assert.deepEqual(
      trail(s, s.u[0], 5),
      [5, 9, 5, 1, 1].map((x) => at(x, 1)),
    );
    assert.deepEqual([s.u[0].hits, s.u[0].steps, s.u[1].hits], [3, [], 0]);
  });

  test('an Airfield and a carrier are bases, by which an aircraft crosses the map', () => {
    const flattop = { ...ship, capacity: 1, carryDomains: ['air'], carryMaxSlots: 1, flags: { cargoLost: true } };
    const s = staged({
      set: { 'fog.mode': 1 },
      paint: [['sea', 14, 0, 6, 6]],
      edit: ({ installations }) => (installations[at(9, 1)] = installations[at(25, 1)] = 4),
      units: [
        [0, homes[0], { ...plane, endurance: 1 }],
        [0, at(17, 1), flattop],
      ],
    });
    s.tell(s.u[0], march(at(25, 1)));
    const boarded = s.play(12).some(({ kind }) => kind === 'board');
    assert.deepEqual([s.u[0].tile, s.u[0].hits, boarded], [at(25, 1), 3, true]);
  });

  test('a hunting aircraft strikes only where it can get home from', () => {
    const s = onDoctrine(
      'hunt',
      { engage: 0 },
      {
        set: noFog,
        units: [
          [0, homes[0], { ...plane, ...strong, endurance: 2 }],
          [1, at(6, 1), weak],
          [1, at(1, 14), weak],
        ],
      },
    );
    s.play(12);
    assert.deepEqual(
      s.u.map(({ hits }) => hits > 0),
      [true, false, true],
    );
  });
});

describe('Doctrines, Templates and Requisitions', () => {
  const types = {
    idle: { cost: 4 },
    best: { cost: 4, hits: 4 },
    tank: { cost: 4, class: 'armour', initiativeBase: 9 },
  };
  const row = (name, count, priority, posting) => ({ class: name, count, priority, ...posting });
  const withCommand = (command, more = {}) => staged({ types, seats: [{ command }], ...more });
  const builds = (s, turns) => s.play(turns).flatMap(({ kind, unit }) => (kind === 'built' ? unit.type : []));

  test('a new unit gets the Doctrine that its city was told, or else its class default', () => {
    const s = withCommand({
      doctrines: [doctrine('usual', 'hold', { pursue: 5 }), doctrine('asked', 'survey')],
      defaults: { infantry: 'usual' },
    });
    for (const more of [{}, { doctrine: 'asked' }, { type: 'tank' }]) {
      s.order(0, { kind: 'produce', city: homes[0], type: 'idle', ...more });
      s.play();
    }
    assert.deepEqual(
      s.game.seats[0].units.map((unit) => [unit.doctrine, unit.posture, unit.conduct.pursue]),
      [
        ['usual', 'hold', 5],
        ['asked', 'survey', 0],
        [null, 'hold', 1],
      ],
    );
  });

  test('importing a library changes no unit until its Doctrine is applied', () => {
    const s = staged({ units: [1, 2, 3].map((x) => [0, at(8 + x, 8), {}]) });
    s.allow(s.u[2], {});
    const library = { doctrines: [doctrine('quiet', 'survey'), doctrine('extra')] };
    s.order(0, { kind: 'command', command: withLibrary(seatView(s.game, 0).command, library) });
    const { command, units } = seatView(s.game, 0);
    assert.deepEqual(
      [command.doctrines.length, command.defaults.armour, unitsOnDoctrine(units, 'quiet').length],
      [2, 'quiet', 2],
    );
    assert.deepEqual(s.play(), []);
    s.order(0, { kind: 'apply', doctrine: 'quiet' });
    assert.deepEqual(
      s.play().map(({ unit }) => unit.id),
      [s.u[0].id, s.u[1].id],
    );
  });

  test('an idle city builds the best unit for the short row of highest priority, and replaces losses', () => {
    const posting = { doctrine: 'post' };
    const s = withCommand({
      doctrines: [doctrine('post')],
      requisitions: [row('infantry', 2, 3, posting), row('bomber', 1, 9, posting), row('armour', 1, 5, posting)],
    });
    assert.deepEqual(builds(s, 6), ['tank', 'best', 'best']);
    s.order(0, { kind: 'disband', unit: s.game.seats[0].units[1].id });
    assert.deepEqual(builds(s, 3), ['best']);
  });

  test('a Template’s first row leads and the rest escort, as many as the leader can command', () => {
    const doctrines = [doctrine('lead'), doctrine('follow', 'hold', { role: 'rear' })];
    const rows = [
      { class: 'armour', count: 1, doctrine: 'lead' },
      { class: 'infantry', count: 9, doctrine: 'follow' },
    ];
    const posting = { template: 'column' };
    const command = {
      doctrines,
      templates: [{ id: 'column', name: 'Column', rows }],
      requisitions: [row('armour', 1, 9, posting), row('infantry', 9, 1, posting)],
    };
    const sizes = [undefined, 3, 10].map((commandRating) => {
      const s = withCommand(command, {
        types: { ...types, tank: { ...types.tank, capabilities: commandRating ? { commandRating } : {} } },
      });
      s.play(12);
      return s.game.seats[0].formations[0].members.length;
    });
    assert.deepEqual(sizes, [8, 3, 10]);

    const s = withCommand(
      { ...command, requisitions: [] },
      {
        units: [
          [0, at(5, 5), { move: 2 }],
          [0, at(5, 5), { move: 2 }],
          [0, at(6, 5), types.tank],
        ],
      },
    );
    for (const { id } of s.u) s.order(0, { kind: 'enlist', unit: id, template: 'column' });
    s.tell(s.u[2], march(at(10, 5)));
    s.play(5);
    assert.deepEqual(
      s.u.map(({ tile }) => tile),
      [at(9, 5), at(9, 5), at(10, 5)],
    );
    s.order(0, { kind: 'disband', unit: s.u[2].id });
    s.play();
    assert.deepEqual([s.u[0].leader, s.u[1].leader], [0, s.u[0].id]);
  });
});
