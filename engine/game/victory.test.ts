import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { parameterKeys } from '#schemas/rule-preset.ts';
import { charters, shareTracks } from '#schemas/victory-vocabulary.ts';
import { at, homes, staged, strong, weak } from '#tests/support/games.ts';
import { town } from '#tests/support/maps.ts';
import { handOver } from './cascade/battle.ts';
import { eventsFor } from './events.ts';
import { victoryBoard } from './seat/victory-board.ts';

/** With the two homes, ten ports in five Regions of two. The capitals of the Regions are the five Landmarks. */
const others = [4, 7, 10, 13, 16, 19, 22, 25].map((x) => at(x, 1));
const tiles = [homes[0], ...others, homes[1]];
const world = {
  paint: [
    ['sea', 0, 0, 32, 1],
    ['sea', 0, 31, 32, 1],
  ],
  cities: tiles.map((tile, index) => town(tile, { region: index >> 1, landmark: index % 2 === 0, population: 10 })),
  regions: [0, 1, 2, 3, 4].map((region) => ({ name: 'Region', capital: tiles[2 * region] })),
};

const used = new Set<string>();

/** Seat 0 holds the first `held` cities. Each of `settings` is a key after `victory.`. */
function race(held: number, settings, more: any = {}) {
  const set = Object.fromEntries(Object.entries(settings).map(([key, value]) => [`victory.${key}`, value]));
  for (const key in set) used.add(key);
  const seats = [{ cities: tiles.slice(0, held), ...more.seat }, { cities: [homes[1]] }];
  // The linter refuses a start that already meets a Track, so the cities are handed over afterwards.
  const s = staged({
    ...world,
    ...more,
    set: { 'victory.H': 90, ...set },
    seats: [{ ...seats[0], cities: [homes[0]] }, seats[1]],
  });
  const give = (tile, seat = 0) => {
    handOver(s.game, s.game.cities.get(tile), seat);
    s.game.cities.get(tile).integration = 100;
  };
  for (const tile of tiles.slice(1, held)) give(tile);
  const ending = () => {
    while (!s.game.result) s.play();
    return `${s.game.result.winner} ${s.game.result.track} ${s.game.result.turn}`;
  };
  return { ...s, give, ending };
}

describe('share Tracks', () => {
  /** Puts seat 0 at this share of each Track. */
  const shares = {
    dominion: 800,
    census: 800,
    hegemony: 800,
    keys: 800,
    forge: 820,
    admiralty: 800,
    concord: 800,
    atlas: 800,
    throne: 1000,
  };

  function ending(track, settings) {
    const own = Object.entries({ enabled: 1, threshold: 1000, floor: 790, ebb: 0, vigil: 3, ...settings });
    const s = race(8, Object.fromEntries(own.map(([name, value]) => [`${track}.${name}`, value])));
    if (track === 'atlas') Object.assign(s.game.seats[0], { recorded: 820 }).record.fill(1);
    if (track === 'throne') {
      s.give(others.at(-1), 1);
      s.give(homes[1]);
    }
    s.play();
    assert.equal(s.game.seats[0].progress[track], settings.enabled === 0 ? undefined : shares[track]);
    return s.ending();
  }

  for (const track of shareTracks.filter((name) => name !== 'throne')) {
    test(`${track}: enabled, threshold, ebb, floor and vigil each change who wins and when`, () => {
      assert.equal(ending(track, { threshold: 800 }), `0 ${track} 3`);
      assert.equal(ending(track, { threshold: 800, vigil: 7 }), `0 ${track} 7`);
      assert.equal(ending(track, { threshold: 800, enabled: 0 }), '0 horizon 90');
      assert.equal(ending(track, {}), '0 horizon 90');
      assert.equal(ending(track, { ebb: 50 }), `0 ${track} 42`);
      assert.equal(ending(track, { ebb: 50, floor: 900 }), '0 horizon 90');
    });
  }

  test('throne counts Seats, and gives no Vigil to a seat that has lost its own', () => {
    assert.deepEqual(
      [{}, { vigil: 6 }, { enabled: 0 }].map((more) => ending('throne', more)),
      ['0 throne 3', '0 throne 6', '0 horizon 90'],
    );
    const three = (settings, losesOwn = false) => {
      const set = Object.entries({ enabled: 1, threshold: 700, floor: 600, ebb: 50, ...settings }).map(
        ([name, value]) => [`victory.throne.${name}`, value],
      );
      const s = staged({
        ...world,
        set: { 'victory.H': 40, ...Object.fromEntries(set) },
        seats: [{ cities: tiles.slice(0, 2) }, { cities: [homes[1], others[7]] }, { cities: others.slice(4, 6) }],
      });
      for (const [tile, seat] of losesOwn
        ? [
            [homes[1], 0],
            [others[4], 0],
            [homes[0], 1],
          ]
        : [[homes[1], 0]])
        handOver(s.game, s.game.cities.get(tile), seat);
      while (!s.game.result) s.play();
      return `${s.game.result.track} ${s.game.result.turn}`;
    };
    assert.deepEqual(
      [three({}), three({ threshold: 660 }), three({ ebb: 0 }), three({ floor: 670 }), three({}, true)],
      ['throne 14', 'throne 5', ...Array(3).fill('horizon 40')],
    );
  });

  test('a Vigil starts again when it is broken, and the lowest-numbered Track is reported', () => {
    const s = race(8, { 'dominion.enabled': 1, 'dominion.threshold': 800, 'keys.enabled': 1 });
    const kinds = s.play(3).map(({ kind }) => kind);
    s.give(others[1], 1);
    kinds.push(...s.play().map(({ kind }) => kind));
    s.give(others[1]);
    assert.deepEqual([kinds, s.ending()], [['vigilBegun', 'vigilBegun', 'vigilBroken', 'vigilBroken'], '0 dominion 9']);
  });
});

describe('the other Tracks', () => {
  test('Last Standing goes to the only seat with a city, and a seat that is out loses its units', () => {
    const s = staged({
      units: [
        [0, at(29, 30), { ...strong, flags: { capture: true } }],
        [1, at(9, 9), {}],
      ],
    });
    s.tell(s.u[0], { kind: 'attack', tiles: [homes[1]] });
    s.play();
    assert.deepEqual([s.game.result, s.u[1].hits, s.play()], [{ winner: 0, track: 'lastStanding', turn: 1 }, 0, []]);
    const resigned = race(1, {});
    resigned.order(0, { kind: 'resign' });
    assert.equal(resigned.ending(), '1 lastStanding 1');
  });

  test('the Horizon goes to the highest Standing at turn H, and then by the tie chain', () => {
    const s = race(4, { H: 25, 'horizon.enabled': 1 });
    s.game.cities.get(others[0]).industry = 3;
    assert.deepEqual([s.ending(), s.game.seats[0].standing], ['0 horizon 25', 40 + 50 + 80 + 10]);
    const usurped = race(4, {});
    usurped.give(homes[0], 1);
    usurped.play();
    assert.equal(usurped.game.seats[0].standing, Math.floor(((30 + 25 + 40) * 3) / 4));
    const level = (population) => {
      const even = staged({ set: { 'victory.H': 20 }, cities: [town(homes[1], { population })] });
      even.play(20);
      return even.game.result.winner;
    };
    assert.deepEqual([level(5), level(11)], [0, 1]);
  });

  test('Ascendancy scores A active Landmarks, which rotate every RotP turns', () => {
    const ascent = (more, held = 9) =>
      race(
        held,
        Object.fromEntries(
          Object.entries({ enabled: 1, threshold: 30, ...more }).map(([name, value]) => [`ascendancy.${name}`, value]),
        ),
      );
    assert.deepEqual(
      [{}, { A: 5 }, { threshold: 60 }, { enabled: 0 }].map((more) => ascent(more).ending()),
      ['0 ascendancy 10', '0 ascendancy 6', '0 ascendancy 20', '0 horizon 90'],
    );
    const spells = [5, 8].map((RotP) => {
      const s = ascent({ A: 1, RotP }, 1);
      const [first] = victoryBoard(s.game).activeLandmarks;
      while (victoryBoard(s.game).activeLandmarks[0] === first) s.play();
      return s.game.turn - 1;
    });
    assert.deepEqual(spells, [5, 8]);
  });

  test('Attrition gives a point a war period to the seat that destroyed the most, and none for a tie', () => {
    const war = (more, losses = [0, 3]) => {
      const settings = Object.entries({ enabled: 1, threshold: 2, WarPeriod: 5, ...more }).map(([name, value]) => [
        `attrition.${name}`,
        value,
      ]);
      const victims = losses.flatMap((count, seat) =>
        Array.from({ length: count }, () => [seat, at(10 + 10 * seat, 15), weak]),
      );
      const s = race(2, Object.fromEntries(settings), {
        units: [[0, at(19, 15), strong], [1, at(11, 15), strong], ...victims],
      });
      for (let period = 0; period < 3 && !s.game.result; period++) {
        s.tell(s.u[0], { kind: 'attack', tiles: [at(20, 15)] });
        s.tell(s.u[1], { kind: 'attack', tiles: [at(10, 15)] });
        s.play(more.WarPeriod ?? 5);
      }
      return s.ending();
    };
    assert.deepEqual(
      [{}, { WarPeriod: 8 }, { threshold: 3 }, { enabled: 0 }].map((more) => war(more)),
      ['0 attrition 10', '0 attrition 16', '0 attrition 15', '0 horizon 90'],
    );
    assert.equal(war({}, [3, 3]), '0 horizon 90');
  });

  for (const charter of charters.names) {
    test(`the ${charter} Charter wins when it is kept for its Vigil`, () => {
      const keep = (settings) => {
        const s = race(1, { charterMode: 1, 'charter.enabled': 1, ...settings }, { seat: { charter } });
        const { kind, cities } = s.game.seats[0].charter;
        s.give(
          others.find((tile) => !cities.includes(tile)),
          1,
        );
        s.game.seats[1].charter = null;
        s.play(2);
        for (const tile of cities) s.give(tile);
        return `${kind} ${cities.length} ${s.ending().slice(2)}`;
      };
      const drawn = `${charter} ${{ usurper: 1, warden: 2, pilgrim: 2, magnate: 3 }[charter]}`;
      assert.deepEqual([{}, { 'charter.vigil': 2 }, { 'charter.enabled': 0 }].map(keep), [
        `${drawn} charter 7`,
        `${drawn} charter 4`,
        `${drawn} horizon 90`,
      ]);
    });
  }

  test('charterMode decides who can read a Charter', () => {
    const read = [0, 1, 2].map((charterMode) =>
      victoryBoard(race(1, { charterMode }).game, 0).seats.map(({ charter }) => charter !== null),
    );
    assert.deepEqual(read, [
      [false, false],
      [true, true],
      [true, false],
    ]);
  });
});

describe('Sealed Orders and Warrants', () => {
  test('each seat gets SO Sealed Orders, and each that is done adds 30 to its Standing for good', () => {
    assert.deepEqual(
      [0, 2, 3].map((SO) => race(1, { SO }).game.seats[1].sealedOrders.length),
      [0, 2, 3],
    );
    const turnsToDo = {};
    for (const seed of ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10', '11', '12']) {
      const s = race(
        1,
        { SO: 1 },
        {
          seed,
          units: [
            [0, at(9, 15), strong],
            [1, at(10, 15), { ...weak, cost: 100 }],
          ],
        },
      );
      s.game.seats[1].sealedOrders = [];
      const [order] = s.game.seats[0].sealedOrders;
      s.give(
        others.find((tile) => !order.cities.includes(tile)),
        1,
      );
      assert.equal(s.play().length, 0);
      if (order.kind === 'bleed') s.allow(s.u[0], { engage: 0 });
      else if (order.kind === 'scout') for (const tile of order.cities) s.game.seats[0].record[tile] = 1;
      else s.give(order.cities[0]);
      let events = [];
      while (!events.some(({ kind }) => kind === 'sealedOrder')) events = s.play();
      assert.ok(!eventsFor(events, 1).some(({ kind }) => kind === 'sealedOrder'));
      turnsToDo[order.kind] = s.game.turn - 2;
      if (order.kind === 'take' || order.kind === 'keep') s.give(order.cities[0], 1);
      s.play();
      assert.equal(s.game.seats[0].standing, 50 + 30);
    }
    assert.deepEqual(turnsToDo, { take: 1, keep: 5, scout: 1, bleed: 1 });
  });

  test('a Warrant names a city of the leader or of a rival, is worth 20, and lapses', () => {
    const warrants = (s) => s.game.seats.map(({ warrant }) => warrant && s.game.cities.get(warrant.city).owner);
    const games = [0, 1, 2].map((warrantMode) => race(4, { warrantMode }));
    for (const s of games) s.play(20);
    assert.deepEqual(games.map(warrants), [
      [null, null],
      [null, 0],
      [1, 0],
    ]);
    const [, served, lapsed] = games;
    served.give(served.game.seats[1].warrant.city, 1);
    served.play();
    const { standing, warrantsServed, cities } = served.game.seats[1];
    assert.deepEqual([warrantsServed, standing], [1, 20 + 20 + 40 * cities.filter(({ site }) => site.landmark).length]);
    lapsed.play(20);
    assert.deepEqual(
      lapsed.game.seats.map((seat) => [seat.warrantsServed, seat.warrant.until]),
      [
        [0, 60],
        [0, 60],
      ],
    );
  });
});

test('the tests above set every victory parameter', () => {
  assert.deepEqual(
    parameterKeys.filter((key) => key.startsWith('victory.') && !used.has(key)),
    [],
  );
});
