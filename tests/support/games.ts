import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { breachesOf } from '#engine/game/invariants.ts';
import { submit } from '#engine/game/seat/submit.ts';
import { openGame } from '#engine/game/start.ts';
import { resolveTurn } from '#engine/game/turn.ts';
import { layerParameters } from '#engine/presets/parameters.ts';
import { plainMap, T, town } from './maps.ts';
import { stockTerrain, stockUnits } from './stock.ts';

export const stockCommand = JSON.parse(
  readFileSync(new URL('../../content/elc.base/command/field_manual.json', import.meta.url), 'utf8'),
);

export const SIDE = 32;
/** A tile of the board that `staged` makes. */
export const at = (x: number, y: number) => y * SIDE + x;
export const homes = [at(1, 1), at(30, 30)];

const baseUnit = {
  ...{ name: 'Unit', role: '', description: '', class: 'infantry', domain: 'land', terrainClass: 'foot', draft: 0 },
  ...{ move: 1, vision: 2, visionAir: 2, endurance: 0, cost: 12, upkeep: 0, manpower: 0, hits: 3 },
  ...{ atkLand: 3, atkSea: 3, atkAir: 3, def: 3, flak: 0, strikeRun: 0, initiativeBase: 5 },
  ...{ slots: 1, capacity: 0, carryDomains: [], carryMaxSlots: 0 },
  buildRequirements: { minIndustry: 1, minCityClass: 'town', coastal: false, requiresTraits: [], minIntegration: 0 },
};

/** Parts of a unit definition, to spread. */
export const ship = {
  ...{ class: 'warship', domain: 'sea', terrainClass: 'naval', draft: 1, move: 3 },
  buildRequirements: { ...baseUnit.buildRequirements, coastal: true },
};
export const plane = { class: 'fighter', domain: 'air', terrainClass: 'air', move: 4, endurance: 4 };
export const ferry = { ...ship, capacity: 2, carryDomains: ['land'], carryMaxSlots: 1, flags: { cargoLost: true } };
/** Wins all but one round in a hundred against `weak`. */
export const strong = { atkLand: 99, atkSea: 99, atkAir: 99, def: 99, hits: 20 };
export const weak = { atkLand: 1, atkSea: 1, atkAir: 1, def: 1, hits: 1 };

export const never = { engage: 1000, seize: false, pursue: 0, withdraw: 0 };

/**
 * A setup on open plains with a town in two corners, in which nothing acts unasked and only the Horizon is on. Each
 * unit is `[seat, tile, definition, placing]`, and gets a type of its own. `paint` is `[terrain, x, y, width, height]`.
 */
export function stagedSetup({
  units = [],
  types = {},
  cities = [],
  paint = [],
  seats = [],
  set = {},
  ...more
}: any = {}) {
  const map: any = { ...plainMap(SIDE, SIDE, more.topology), regions: more.regions ?? [] };
  map.cities = [
    ...homes.filter((tile) => !cities.some((city) => city.tile === tile)).map((tile) => town(tile)),
    ...cities,
  ];
  for (const [terrain, x, y, width = 1, height = 1] of paint) {
    for (let row = y; row < y + height; row++) map.layers.terrain.fill(T[terrain], at(x, row), at(x + width, row));
  }
  more.edit?.(map.layers);
  const definitions = { idle: {}, ...types, ...Object.fromEntries(units.map((unit, index) => [`u${index}`, unit[2]])) };
  const classes = ['infantry', 'armour', 'artillery', 'support', 'fighter', 'bomber', 'warship', 'transport'];
  const command = {
    doctrines: [{ id: 'quiet', name: 'Quiet', posture: 'hold', ...never }],
    defaults: Object.fromEntries(classes.map((name) => [name, 'quiet'])),
  };
  const off = ['dominion', 'hegemony', 'keys', 'throne'].map((track) => [`victory.${track}.enabled`, 0]);
  return {
    seed: more.seed ?? '1',
    map,
    terrainSet: more.terrainSet ?? stockTerrain,
    unitSet: {
      ...stockUnits,
      units: Object.entries<any>(definitions).map(([id, unit]) => ({ ...baseUnit, ...unit, id })),
    },
    parameters: layerParameters({ player: { ...Object.fromEntries(off), ...set } }).values,
    seats: [...homes, ...seats.slice(2)].map((home, index) => ({ command, cities: [home], ...seats[index] })),
    units: units.map(([seat, tile, , placing], index) => ({ type: `u${index}`, seat, tile, ...placing })),
  };
}

/** Starts `stagedSetup`, and gives the means to play it. `u` holds the placed units. Every turn is checked. */
export function staged(options?) {
  const setup = stagedSetup(options);
  const { game, problems } = openGame(setup);
  assert.ok(game, JSON.stringify(problems));
  const u = setup.units.map(({ type }) => [...game.units.values()].find((unit) => unit.type === type));
  const order = (seat, record) => assert.equal(submit(game, seat, record), undefined);
  return {
    game,
    problems,
    u,
    order,
    tell: (unit, ...steps) => order(unit.seat, { kind: 'stack', unit: unit.id, steps }),
    allow: (unit, conduct) => order(unit.seat, { kind: 'conduct', unit: unit.id, conduct: { ...never, ...conduct } }),
    /** Plays some turns, and gives their events. */
    play(turns = 1): any[] {
      return Array.from({ length: turns }).flatMap(() => {
        const events = resolveTurn(game);
        assert.deepEqual(breachesOf(game), []);
        return events;
      });
    },
  };
}
