/** Valid sets, maps and setups, and orders of every kind, drawn from a stream. */
import { startGame } from '#engine/game/start.ts';
import { neighbours } from '#engine/map/grid.ts';
import { groundOf } from '#engine/map/ground.ts';
import { layerParameters } from '#engine/presets/parameters.ts';
import { below, chance, pick, shuffled } from '#engine/random/stream.ts';
import { checkUnitSet } from '#engine/units/check.ts';
import { formationRoles, postures, stances } from '#schemas/command-vocabulary.ts';
import { topologies } from '#schemas/map.ts';
import { stepKinds } from '#schemas/orders.ts';
import { isError } from '#schemas/problem.ts';
import { buildables, domains, unitClasses, unitFlags } from '#schemas/unit-vocabulary.ts';
import { plainMap, T, town } from './maps.ts';
import { stockTerrain, stockUnits } from './stock.ts';

const between = (stream, min: number, max: number) => min + below(stream, max - min + 1);
const some = <Item>(stream, items: readonly Item[], perMille: number) => items.filter(() => chance(stream, perMille));
const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));

function draftUnit(stream, id: string) {
  const roll = (min: number, max: number) => between(stream, min, max);
  const domain = pick(stream, ['land', 'land', 'land', 'sea', 'air']);
  const flags = Object.fromEntries(
    unitFlags.names.flatMap((flag) => (chance(stream, flag === 'capture' ? 600 : 110) ? [[flag, true]] : [])),
  );
  if (domain !== 'land') for (const flag of ['capture', 'garrison', 'amphibious', 'paradrop']) delete flags[flag];
  const parameters = {
    construct: ['buildables', buildables.names],
    intercept: ['interceptZone', roll(1, 8)],
    supply: ['supplyRadius', roll(1, 12)],
    administer: ['integrationRate', roll(1, 25)],
    bombard: ['bombardRange', roll(1, 8)],
    paradrop: ['dropRange', roll(1, 20)],
  };
  const capacity = chance(stream, 300) ? roll(1, 6) : 0;
  const vision = roll(0, 5);
  return {
    ...{ id, name: id, role: '', description: '', class: pick(stream, unitClasses.names), domain },
    terrainClass: { land: pick(stream, ['foot', 'tracked', 'wheeled']), sea: 'naval', air: 'air' }[domain],
    ...{
      draft: domain === 'sea' ? roll(1, 3) : 0,
      move: pick(stream, [0, 1, 1, 2, 3, 5, 12, 30]),
      vision,
      visionAir: vision + roll(0, 11),
    },
    endurance: domain === 'air' || chance(stream, 150) ? roll(1, 5) : 0,
    ...{
      cost: roll(1, 20),
      upkeep: roll(0, 1),
      manpower: roll(0, 1),
      hits: roll(1, 6),
      def: roll(1, 9),
      flak: roll(0, 5),
    },
    ...{
      atkLand: roll(0, 12),
      atkSea: roll(0, 8),
      atkAir: roll(0, 8),
      strikeRun: roll(0, 3),
      initiativeBase: roll(0, 20),
    },
    ...{
      slots: roll(1, 2),
      capacity,
      carryDomains: capacity ? some(stream, domains.names, 700) : [],
      carryMaxSlots: Math.min(capacity, 2),
    },
    buildRequirements: {
      minIndustry: pick(stream, [1, 1, 2]),
      minCityClass: 'town',
      coastal: domain === 'sea',
      requiresTraits: [],
      minIntegration: 0,
    },
    flags: { ...flags, ...(capacity > 0 && { cargoLost: true }) },
    capabilities: Object.fromEntries(
      Object.keys(flags).flatMap((flag) => (parameters[flag] ? [parameters[flag]] : [])),
    ),
  };
}

function randomUnitSet(stream, count = between(stream, 3, 14)) {
  const units = [];
  while (units.length < count) {
    const unit = draftUnit(stream, units.length === 0 ? 'constructor' : `u${units.length}`);
    if (!checkUnitSet({ ...stockUnits, units: [unit] }).some(isError)) units.push(unit);
  }
  return { ...stockUnits, units };
}

function randomTerrainSet(stream) {
  const level = () => pick(stream, [0, 0, 1, 2, 3]);
  const terrains = stockTerrain.terrains.map((terrain) => ({
    ...terrain,
    view: level(),
    block: level(),
    sight: level(),
    concealment: level(),
  }));
  const vary = (costs) =>
    Object.fromEntries(
      Object.entries(costs).map(([name, cost]) => [
        name,
        name === 'foot' || chance(stream, 700) ? cost : between(stream, 1, 20),
      ]),
    );
  const movementCosts = Object.fromEntries(
    Object.entries(stockTerrain.movementCosts).map(([id, costs]) => [id, vary(costs)]),
  );
  return { ...stockTerrain, terrains, movementCosts };
}

function randomMap(stream) {
  const map = plainMap(between(stream, 16, 24), between(stream, 16, 20), pick(stream, topologies.names));
  const { terrain, installations, edgeEast, edgeSouth } = map.layers;
  const { depth, holdsCity, allows } = groundOf(stockTerrain);
  const anyTile = () => below(stream, terrain.length);
  for (let blot = 0; blot < 50; blot++) {
    const value = pick(stream, [...Object.values<number>(T), T.sea, T.shallows]);
    for (const tile of some(stream, neighbours(map, anyTile()), 800)) terrain[tile] = value;
  }
  const sites = shuffled(
    stream,
    [...terrain.keys()].filter((tile) => holdsCity[terrain[tile]]),
  ).slice(0, between(stream, 9, 18));
  const isLand = (tile) => depth[terrain[tile]] === 0;
  for (const tile of times(90, anyTile).filter(isLand)) {
    if (!sites.includes(tile)) installations[tile] = below(stream, 8) & allows[terrain[tile]];
    if ((tile + 1) % map.width !== 0 && isLand(tile + 1)) edgeEast[tile] = below(stream, 4);
    if (isLand(tile + map.width)) edgeSouth[tile] = below(stream, 4);
  }
  const cities = sites.map((tile, index) =>
    town(tile, { region: index % 3, landmark: index < 3, industry: between(stream, 1, 4) }),
  );
  return { ...map, cities, regions: sites.slice(0, 3).map((capital) => ({ name: 'Region', capital })) };
}

const randomConduct = (stream) => ({
  ...{ engage: pick(stream, [0, 300, 600, 1000]), seize: chance(stream, 700), pursue: below(stream, 13) },
  ...{
    withdraw: pick(stream, [0, 0, 500, 1000]),
    role: pick(stream, formationRoles.names),
    stance: pick(stream, stances.names),
  },
});

function randomCommand(stream) {
  const doctrines = times(4, (index) => ({
    id: `d${index}`,
    name: 'Doctrine',
    posture: pick(stream, postures.names),
    ...randomConduct(stream),
  }));
  const doctrine = () => pick(stream, doctrines).id;
  const rows = some(stream, unitClasses.names, 400)
    .slice(0, 5)
    .concat('infantry')
    .map((name) => ({ class: name, count: between(stream, 1, 2), doctrine: doctrine() }));
  const posting = (name) => (rows.some((row) => row.class === name) ? { template: 't' } : { doctrine: doctrine() });
  return {
    doctrines,
    defaults: Object.fromEntries(some(stream, unitClasses.names, 700).map((name) => [name, doctrine()])),
    templates: [{ id: 't', name: 'Template', rows }],
    requisitions: some(stream, unitClasses.names, 600).map((name) => ({
      class: name,
      count: between(stream, 1, 5),
      priority: between(stream, 1, 9),
      ...posting(name),
    })),
  };
}

/** A game that setup accepts. Many of its placed units cannot stand, and are left out. */
export function randomGame(stream) {
  for (;;) {
    const map = randomMap(stream);
    const unitSet = randomUnitSet(stream);
    const seats = times(between(stream, 2, 4), (seat) => ({
      cities: [map.cities[3 + seat].tile],
      command: randomCommand(stream),
    }));
    const on = some(stream, ['census', 'ascendancy', 'forge', 'attrition', 'concord'], 400).map((track) => [
      `victory.${track}.enabled`,
      1,
    ]);
    const player = {
      ...{
        'victory.H': between(stream, 20, 45),
        'fog.mode': pick(stream, [0, 1, 2, 2]),
        'generation.neutralDefence': between(stream, 1, 3),
      },
      ...{
        'victory.SO': below(stream, 4),
        'victory.charterMode': below(stream, 3),
        'victory.warrantMode': below(stream, 3),
      },
      ...Object.fromEntries(on),
    };
    const units = times(70, () => ({
      ...{
        type: pick<any>(stream, unitSet.units).id,
        seat: below(stream, seats.length),
        tile: below(stream, map.width * map.height),
      },
      ...(chance(stream, 300) && { carrier: below(stream, 70) }),
    }));
    const parameters = layerParameters({ player }).values;
    const { game } = startGame({
      seed: String(below(stream, 2 ** 32)),
      map,
      unitSet,
      terrainSet: randomTerrainSet(stream),
      parameters,
      seats,
      units,
    });
    if (game) return game;
  }
}

/** An order for a seat. It is well formed, aims near things, and is often illegal. */
export function randomOrder(stream, game, index: number) {
  const seat = game.seats[index];
  const all = [...game.units.values()];
  const id = (units) => (units.length > 0 ? pick<any>(stream, units).id : 8);
  const tile = () => {
    const near = pick<any>(stream, chance(stream, 500) && all.length > 0 ? all : [...game.cities.values()]).tile;
    return pick(stream, [near, near, pick(stream, neighbours(game.map, near)), below(stream, game.occupants.length)]);
  };
  const step = () => {
    const site = tile();
    const tiles = pick(stream, [[], [site], [site], [site, pick(stream, neighbours(game.map, site))]]);
    return {
      kind: pick(stream, [...stepKinds.names, 'attack', 'load']),
      tiles,
      what: pick(stream, buildables.names),
      ...(chance(stream, 600) && { unit: id(chance(stream, 800) ? seat.units : all) }),
    };
  };
  const unit = id(seat.units);
  const city = seat.cities.length > 0 ? pick<any>(stream, seat.cities).tile : 0;
  const doctrine = `d${below(stream, 4)}`;
  const { kind, cargo = [] } = game.units.get(unit) ?? {};
  const what = pick(stream, buildables.names);
  if (cargo.length > 0 && chance(stream, 500))
    return { kind: 'stack', unit, steps: [{ kind: 'unload', tiles: [tile()] }] };
  if (kind?.flags.construct && chance(stream, 500)) return { kind: 'stack', unit, steps: [{ kind: 'build', what }] };
  if (chance(stream, 600)) return { kind: 'stack', unit, steps: times(pick(stream, [0, 1, 1, 1, 2, 4]), step) };
  if (chance(stream, 3)) return { kind: 'resign' };
  if (chance(stream, 30)) return { kind: 'command', command: randomCommand(stream) };
  if (chance(stream, 100))
    return pick(stream, [
      { kind: 'disband', unit },
      { kind: 'upgrade', city },
      { kind: 'apply', doctrine },
    ]);
  return pick(stream, [
    { kind: 'assign', unit, doctrine },
    { kind: 'conduct', unit, conduct: randomConduct(stream) },
    { kind: 'enlist', unit, template: 't' },
    { kind: 'produce', city, type: pick<any>(stream, game.setup.unitSet.units).id, repeat: chance(stream, 500) },
  ]);
}
