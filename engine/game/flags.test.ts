import assert from 'node:assert/strict';
import { test } from 'node:test';
import { unitFlags } from '#schemas/unit-vocabulary.ts';
import { at, ferry, homes, plane, ship, staged, strong, weak } from '#tests/support/games.ts';
import { town } from '#tests/support/maps.ts';
import { submit } from './seat/submit.ts';
import { seatView } from './seat/view.ts';

const sea = [['sea', 10, 0, 8, 32]];
const seen = (game, seat = 0) => seatView(game, seat).sightings.length;
const attack = (tile) => ({ kind: 'attack', tiles: [tile] });
const march = (...tiles) => ({ kind: 'march', tiles });

/**
 * Each trial is played twice. `has(parameters)` gives the flag with its parameters in one game, and nothing in the
 * other. It is followed by what must come of it with the flag, and without.
 */
const trials = {
  capture: [
    (has) => {
      const s = staged({ cities: [town(at(6, 5))], units: [[0, at(5, 5), { ...strong, ...has() }]] });
      s.tell(s.u[0], attack(at(6, 5)));
      s.play();
      return s.game.cities.get(at(6, 5)).owner;
    },
    0,
    -1,
  ],
  garrison: [
    (has) => {
      const s = staged({ units: [[0, homes[0], has()]] });
      s.game.cities.get(homes[0]).integration = 24;
      return seatView(s.game, 0).cities[0].output;
    },
    2480,
    0,
  ],
  administer: [
    (has) => {
      const s = staged({ units: [[0, homes[0], has({ integrationRate: 7 })]] });
      s.game.cities.get(homes[0]).integration = 50;
      s.play(2);
      return s.game.cities.get(homes[0]).integration;
    },
    64,
    50,
  ],
  supply: [
    (has) => {
      const s = staged({
        units: [
          [0, at(15, 15), has({ supplyRadius: 2 })],
          [0, at(17, 15), {}],
          [0, at(18, 15), {}],
        ],
      });
      s.play();
      return [s.u[1].unsupplied, s.u[2].unsupplied];
    },
    [false, true],
    [true, true],
  ],
  construct: [
    (has) => {
      const s = staged({ units: [[0, at(5, 5), has({ buildables: ['road'] })]] });
      const refused = submit(s.game, 0, { kind: 'stack', unit: s.u[0].id, steps: [{ kind: 'build', what: 'road' }] });
      s.play();
      return [refused?.code, s.game.map.layers.installations[at(5, 5)]];
    },
    [undefined, 1],
    ['cannotConstruct', 0],
  ],
  amphibious: [
    (has) => {
      const s = staged({
        paint: sea,
        edit: ({ edgeEast }) => {
          for (let y = 0; y < 32; y++) edgeEast[at(4, y)] = 1;
        },
        units: [
          [0, at(10, 5), ferry],
          [0, at(10, 5), { ...strong, ...has() }, { carrier: 0 }],
          [1, at(9, 5), weak],
          [0, at(4, 20), { move: 3, ...has() }],
        ],
      });
      s.tell(s.u[1], attack(at(9, 5)));
      s.tell(s.u[3], march(at(7, 20)));
      s.play();
      return [s.u[2].hits, s.u[3].tile];
    },
    [0, at(7, 20)],
    [1, at(5, 20)],
  ],
  paradrop: [
    (has) => {
      const s = staged({
        units: [
          [0, homes[0], has({ dropRange: 8 })],
          [0, homes[0], has({ dropRange: 7 })],
        ],
      });
      for (const { id } of s.u)
        submit(s.game, 0, { kind: 'stack', unit: id, steps: [{ kind: 'paradrop', tiles: [at(9, 9)] }] });
      s.play();
      return s.u.map(({ tile }) => tile);
    },
    [at(9, 9), homes[0]],
    [homes[0], homes[0]],
  ],
  breakthrough: [
    (has) => {
      const victims = [6, 7, 8].map((x) => [1, at(x, 5), weak]);
      const s = staged({
        units: [[0, at(5, 5), { ...strong, move: 4, vision: 4, visionAir: 4, ...has() }], ...victims],
      });
      s.allow(s.u[0], { engage: 500, pursue: 4 });
      return s.play().filter(({ kind }) => kind === 'lost').length;
    },
    2,
    1,
  ],
  bombard: [
    (has) => {
      const gun = { move: 0, strikeRun: 5, atkLand: 1, ...has({ bombardRange: 2 }) };
      const s = staged({
        units: [
          [0, at(5, 5), gun],
          [0, at(6, 6), gun],
          [1, at(7, 5), strong],
        ],
      });
      s.tell(s.u[0], attack(at(7, 5)));
      s.tell(s.u[1], attack(at(7, 5)));
      return [s.play().filter(({ kind }) => kind === 'fight').length, s.u[1].hits];
    },
    [2, 3],
    [1, 0],
  ],
  intercept: [
    (has) => {
      const planes = [5, 6].map((y) => [1, at(12, y), { ...plane, ...weak }]);
      const s = staged({ units: [[0, at(7, 5), { ...strong, ...has({ interceptZone: 2 }) }], ...planes] });
      s.tell(s.u[1], march(at(8, 5)));
      s.tell(s.u[2], march(at(8, 6)));
      const fights = s.play().filter(({ kind }) => kind === 'fight');
      return [fights.map(({ interception, defender }) => [interception, defender.tile]), s.u[2].hits];
    },
    [[[true, at(9, 5)]], 1],
    [[], 1],
  ],
  cargoLost: [
    (has) => {
      const truck = { ...weak, capacity: 1, carryDomains: ['land'], carryMaxSlots: 1, flags: { cargoLost: true } };
      const s = staged({
        units: [
          [0, at(5, 5), truck],
          [0, at(5, 5), {}, { carrier: 0 }],
          [1, at(6, 5), strong],
        ],
      });
      // No valid set has a carrier without the flag (US-540).
      (s.u[0].kind.flags as any).cargoLost = has().flags !== undefined;
      s.tell(s.u[2], attack(at(5, 5)));
      s.play();
      return s.u[1].hits;
    },
    0,
    3,
  ],
  submerged: [
    (has) =>
      [2, 1].map((gap) =>
        seen(
          staged({
            paint: sea,
            units: [
              [0, at(11, 5), ship],
              [1, at(11 + gap, 5), { ...ship, ...has() }],
            ],
          }).game,
        ),
      ),
    [0, 1],
    [1, 1],
  ],
  sonar: [
    (has) =>
      seen(
        staged({
          paint: sea,
          units: [
            [0, at(11, 5), { ...ship, ...has() }],
            [1, at(13, 5), { ...ship, flags: { submerged: true } }],
          ],
        }).game,
      ),
    1,
    0,
  ],
  camouflaged: [
    (has) => {
      const s = staged({
        units: [
          [0, at(5, 5), {}],
          [1, at(7, 5), has()],
        ],
      });
      const isSeen = () => seatView(s.game, 0).sightings.some(({ turn }) => turn === s.game.turn);
      const atFirst = isSeen();
      s.tell(s.u[1], march(at(7, 6)));
      s.play();
      const afterMoving = isSeen();
      s.play();
      return [atFirst, afterMoving, isSeen()];
    },
    [false, true, false],
    [true, true, true],
  ],
  radar: [
    (has) =>
      seen(
        staged({
          paint: [['woods', 5, 7]],
          units: [
            [0, at(5, 5), has()],
            [1, at(7, 5), { flags: { camouflaged: true } }],
            [1, at(5, 7), {}],
          ],
        }).game,
      ),
    2,
    0,
  ],
  reactiveOnly: [
    (has) => {
      const s = staged({
        units: [
          [0, at(5, 5), { ...strong, ...has() }],
          [1, at(6, 5), weak],
        ],
      });
      s.allow(s.u[0], { engage: 0 });
      s.play();
      return [s.u[1].hits, submit(s.game, 0, { kind: 'stack', unit: s.u[0].id, steps: [attack(0)] })?.code];
    },
    [1, 'unarmed'],
    [0, undefined],
  ],
  garrisonOnly: [
    (has) => {
      const s = staged({
        paint: [['sea', 0, 2, 3, 3]],
        units: [
          [0, homes[0], has()],
          [0, homes[0], has()],
          [0, at(1, 2), ferry],
        ],
      });
      const refused = submit(s.game, 0, { kind: 'stack', unit: s.u[0].id, steps: [march(at(2, 1))] });
      s.tell(s.u[1], { kind: 'load', unit: s.u[2].id });
      s.play();
      const wasAboard = s.u[1].carrier !== 0;
      s.tell(s.u[2], { kind: 'unload', tiles: [at(2, 1)] });
      s.play();
      return [refused?.code, s.u[0].tile, wasAboard, s.u[1].tile];
    },
    ['immobile', homes[0], true, homes[0]],
    [undefined, at(2, 1), true, at(2, 1)],
  ],
  expendable: [
    (has) => {
      const s = staged({
        units: [
          [0, at(5, 5), { ...strong, ...has() }],
          [1, at(6, 5), weak],
        ],
      });
      s.tell(s.u[0], attack(at(6, 5)));
      return s.play().flatMap(({ kind, cause }) => (kind === 'lost' ? cause : []));
    },
    ['fight', 'expended'],
    ['fight'],
  ],
} as any;

for (const flag of unitFlags.names) {
  test(`the ${flag} flag changes the game`, () => {
    const [trial, withFlag, without] = trials[flag];
    assert.deepEqual(
      trial((capabilities = {}) => ({ flags: { [flag]: true }, capabilities })),
      withFlag,
    );
    assert.deepEqual(
      trial(() => ({})),
      without,
    );
  });
}
