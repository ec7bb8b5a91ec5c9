import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cityAt } from '#engine/map/city-table.ts';
import { Refusal } from '#schemas/problem.ts';
import { area, format, margins } from '#tests/support/map-edits.ts';
import { at, coast, dragOn, edited, problemsOfScenario, tryOn } from '#tests/support/scenarios.ts';
import { stockUnit } from '#tests/support/stock.ts';
import { clipOf, flipped } from '../map/clip.ts';
import { paint, paintTerrain } from '../map/paint.ts';
import { erase, partNames, paste, razeCities } from '../map/parts.ts';
import { moveCity } from '../map/place-cities.ts';
import { resize, setTopology } from '../map/resize.ts';
import { symmetrize } from '../map/symmetrize.ts';
import { paste as pasteTool } from '../map/tools/selecting.ts';
import { describeLosses } from '../map/work.ts';
import { knownTiles } from './knowledge.ts';
import { addSeat, changeSeat, giveCity, paintKnowledge, removeSeat } from './seat-edits.ts';
import * as tools from './tools.ts';
import { changeUnit, moveUnit, placeUnit, removeUnit } from './unit-edits.ts';

const put = (type, x, y, seat = 0, more = {}) => placeUnit({ type, seat, tile: at(x, y), ...more });
const listed = ({ units, width }) =>
  units.map(({ type, seat, tile, carrier }) =>
    [type, seat, tile % width, Math.floor(tile / width), carrier ?? []].flat().join(' '),
  );
const refusal = (map, ...steps) => {
  const result = tryOn(map, ...steps);
  assert.ok(result instanceof Refusal);
  return format(result.message);
};
const losses = (map, step) => format(describeLosses(tryOn(map, step).losses));
const fleet = () => edited(coast(), put('rifles', 1, 1), put('ferry', 3, 17), put('rifles', 3, 17), put('tanks', 4, 4));

test('a unit is placed only where the game lets it be', () => {
  const map = coast();
  const times = (count, step) => Array(count).fill(step);
  assert.match(refusal(map, put('rifles', 3, 17)), /Rifles cannot be placed so. It cannot enter that tile/);
  for (const steps of [
    [put('ferry', 3, 3)],
    [put('ferry', 2, 2)],
    [put('militia', 3, 3)],
    [put('rifles', 6, 8)],
    [put('rifles', 17, 15)],
    [put('rifles', 3, 3), put('rifles', 3, 3, 1)],
    [put('destroyer', 3, 17)],
    times(4, put('rifles', 3, 3)),
    times(13, put('rifles', 2, 2)),
    [put('dragons', 3, 3)],
  ]) {
    refusal(edited(map, ...steps.slice(0, -1)), steps.at(-1));
  }
  // A harbour takes any draft, and aircraft stack apart.
  edited(
    map,
    put('destroyer', 14, 18),
    put('ferry', 17, 15, 1),
    ...times(3, put('rifles', 3, 3)),
    put('fighters', 3, 3),
  );
});

test('a harbour reaches round a side that wraps, and its ships go when it does', () => {
  refusal(coast(), put('destroyer', 0, 17));
  const map = edited(coast(), setTopology('cylinder'), put('destroyer', 0, 17));
  assert.equal(losses(map, setTopology('flat')), 'Removed 1 unit.');
  assert.deepEqual(edited(map, razeCities([cityAt(map, at(17, 15))])).units, []);
});

test('cargo boards where it cannot stand, fills its carrier, and follows it', () => {
  const map = fleet();
  assert.deepEqual(listed(map), ['rifles 0 1 1', 'ferry 0 3 17', 'rifles 0 3 17 1', 'tanks 0 4 4']);
  const room = Math.floor(stockUnit('ferry').capacity / stockUnit('rifles').slots);
  refusal(edited(map, ...Array(room - 1).fill(put('rifles', 3, 17))), put('rifles', 3, 17));
  const changed = edited(map, moveUnit(1, at(9, 18)));
  assert.deepEqual(listed(edited(changed, changeUnit(1, { ...changed.units[1], seat: 1 }))).slice(1, 3), [
    'ferry 1 9 18',
    'rifles 1 9 18 1',
  ]);
  assert.equal(listed(edited(map, moveUnit(0, at(3, 17))))[0], 'rifles 0 3 17 1');
  assert.equal(listed(edited(map, moveUnit(2, at(3, 15))))[2], 'rifles 0 3 15');
  assert.deepEqual(listed(edited(map, removeUnit(0))), ['ferry 0 3 17', 'rifles 0 3 17 0', 'tanks 0 4 4']);
  assert.deepEqual(listed(edited(map, moveUnit(0, at(3, 17)), removeUnit(1))), ['tanks 0 4 4']);
  assert.match(refusal(map, changeUnit(2, { ...map.units[2], seat: 1 })), /carrier cannot load it/);
  assert.match(refusal(map, changeUnit(1, { ...map.units[1], type: 'cutter' })), /carrier cannot load it/);
});

test('a unit is edited in place, within its limits', () => {
  const map = fleet();
  const wanted = { ...map.units[0], seat: 1, hits: 1, veterancy: 3, name: 'Ours' };
  assert.deepEqual(edited(map, changeUnit(0, wanted)).units[0], wanted);
  assert.match(refusal(map, changeUnit(0, { ...wanted, hits: 19 })), /Ours has at most \d+ hits/);
  refusal(map, changeUnit(0, { ...wanted, veterancy: 4 }));
  assert.equal(edited(map, changeUnit(0, { ...map.units[0] })), map);
});

test('edits to the ground take away the units that cannot stay, and say so', () => {
  const map = fleet();
  assert.equal(losses(map, paintTerrain(area(map, 0, 16, 6, 4), 'plains')), 'Removed 2 units.');
  const pass = area(map, 4, 4, 1, 1);
  const paved = edited(map, paint(pass, { installation: 'road' }), paintTerrain(pass, 'mountains'));
  assert.equal(paved.units.length, 4);
  assert.equal(losses(paved, paint(pass, { installation: 'road' }, true)), 'Removed 1 unit.');
  assert.equal(losses(paved, erase(pass, ['installations'], '')), 'Removed 1 unit.');
  const erased = tryOn(map, erase(area(map, 0, 0, 5, 5), partNames, 'plains'));
  assert.deepEqual(listed(erased.map), ['ferry 0 3 17', 'rifles 0 3 17 0']);
  assert.deepEqual([erased.map.seats[0].cities, erased.map.seats[0].capital], [[], null]);
  const foreign = { ...map, units: [{ type: 'dragons', seat: 0, tile: at(1, 1) }] };
  assert.equal(edited(foreign, paintTerrain(area(map, 1, 1, 1, 1), 'ocean')).units, foreign.units);
});

test('a city takes its owner and its garrison along', () => {
  const map = edited(coast(), put('militia', 2, 2));
  const moved = edited(map, moveCity(cityAt(map, at(2, 2)), at(9, 3)));
  assert.deepEqual([listed(moved), moved.seats[0].capital], [['militia 0 9 3'], at(9, 3)]);
  assert.deepEqual(listed(edited(map, giveCity(at(2, 2), 1))), ['militia 1 2 2']);
  assert.equal(losses(map, giveCity(at(2, 2), undefined)), 'Removed 1 unit.');
  const given = dragOn(map, tools.seat, [[6.5, 8.5]]).outcome.map;
  assert.deepEqual([given.seats[0].cities, given.seats[0].capital], [[at(2, 2), at(6, 8)], at(2, 2)]);
  assert.equal(dragOn(given, tools.seat, [[6.5, 8.5]]).outcome.map.seats[0].capital, at(6, 8));
  assert.match(format(dragOn(map, tools.seat, [[9.5, 9.5]]).refusal.message), /no city here/);
});

test('seats are added, changed and removed, with their units', () => {
  const map = edited(fleet(), addSeat(format), put('scouts', 9, 9, 2));
  assert.deepEqual([map.seatCount, map.seats.map(({ name }) => name)], [3, ['Red', 'Blue', 'Gold']]);
  const fewer = edited(map, removeSeat(0));
  assert.deepEqual([fewer.seatCount, listed(fewer)], [2, ['scouts 1 9 9']]);
  refusal(fewer, removeSeat(0));
  refusal(map, ...Array(6).fill(addSeat(format)));
  refusal(map, changeSeat(0, { ...map.seats[0], industryCap: 5 }));
});

test('symmetry hands the mirror image to the opposite seat', () => {
  const map = edited(fleet(), paintKnowledge(area(coast(), 0, 0, 3, 2), 0));
  const mirrored = edited(map, symmetrize('horizontal'));
  assert.deepEqual(listed(mirrored).slice(4), ['rifles 1 18 1', 'ferry 1 16 17', 'rifles 1 16 17 5', 'tanks 1 15 4']);
  assert.deepEqual([mirrored.seats[1].cities, mirrored.seats[1].capital], [[at(17, 2)], at(17, 2)]);
  assert.deepEqual(mirrored.seats[1].known, [0, 17, 1, 3, 0, 17, 1, 3, 0, 360]);

  const quarters = ['scouts 0 3 3', 'scouts 1 16 3', 'scouts 2 3 16', 'scouts 3 16 16'];
  const dry = edited(coast(4), paintTerrain(area(map, 0, 0, 20, 20), 'plains'));
  assert.deepEqual(listed(edited(dry, put('scouts', 3, 3), symmetrize('quad'))), quarters);
  const live = { symmetry: 'quad', unitType: 'scouts' };
  assert.deepEqual(listed(dragOn(dry, tools.unit, [[3.5, 3.5]], live).outcome.map), quarters);
  const painted = dragOn(dry, tools.knowledge, [[3.5, 3.5]], live).outcome.map;
  assert.deepEqual(
    painted.seats.map((seat) => knownTiles(painted, seat).first()),
    [at(3, 3), at(16, 3), at(3, 16), at(16, 16)],
  );
});

test('paste and resize carry units, holdings and knowledge', () => {
  const map = edited(coast(), put('militia', 2, 2, 0, { name: 'Watch' }), paintKnowledge(area(coast(), 1, 1, 1, 1), 0));
  const clip = clipOf(map, area(map, 1, 1, 3, 3));
  const copied = edited(map, paste(clip, { x: 10, y: 10 }));
  assert.deepEqual(copied.units[1], { type: 'militia', seat: 0, tile: at(11, 11) });
  assert.deepEqual([copied.seats[0].capital, knownTiles(copied, copied.seats[0]).size], [at(2, 2), 2]);
  const pasted = (settings) => listed(dragOn(map, pasteTool, [[11.5, 11.5]], settings).outcome.map)[1];
  assert.equal(pasted({ clip: flipped(clip, 'flipX') }), 'militia 1 11 11');
  assert.equal(pasted({ clip: flipped(clip, 'flipX'), keepsOwners: true }), 'militia 0 11 11');
  assert.equal(pasted({ clip, pastes: ['terrain', 'cities'] }), undefined);
  assert.equal(tryOn(map, paste(clip, clip.area)).losses.size, 0);

  const wider = edited(map, resize(margins(2, 0, 0, 5), 'plains'));
  assert.deepEqual([listed(wider), wider.seats[0].capital], [['militia 0 7 4'], 4 * 25 + 7]);
  assert.equal(knownTiles(wider, wider.seats[0]).first(), 3 * 25 + 6);
  assert.deepEqual(
    problemsOfScenario(wider).filter(({ severity }) => severity === 'error'),
    [],
  );
  assert.equal(losses(map, resize(margins(-3, 0, 0, 0), 'plains')), 'Removed 1 city and 1 unit.');
});
