import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { canTakeStep } from '#engine/game/seat/check-order.ts';
import { stateHash } from '#pipeline/game/saved-game.ts';
import { writeSave } from '#pipeline/game/write-save.ts';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { stockAi } from '#schemas/ai-players.ts';
import { aiIn, stockPlan } from '#tests/support/ai-games.ts';
import { at, ferry, homes, stagedSetup, strong, weak } from '#tests/support/games.ts';
import { town } from '#tests/support/maps.ts';
import { stockUnit, stockUnits } from '#tests/support/stock.ts';
import { packPlugin } from '../game/match.ts';
import { keptSaves } from '../keeping/kept-saves.ts';
import { dispatchOf } from './dispatch.ts';
import { presentationOf } from './presentation.ts';
import { SaveStore } from './save-store.ts';
import { beatsOf, Stage } from './stage.ts';
import { storedSave } from './stored-save.ts';
import { GameTable } from './table.ts';

const format = createFormatter();
const names = {
  seatName: (seat) => ['Red', 'Blue'][seat] ?? 'Neutral',
  typeName: (type) => type || 'militia',
  cityName: (tile) => `#${tile}`,
};
const [red, everything] = [
  { seat: 0, lifted: false },
  { seat: 0, lifted: true },
];
const players = [{ kind: 'human' }, { kind: 'passive' }];
const staged = (options) =>
  GameTable.play({ setup: stagedSetup({ ...options, set: { 'victory.H': 40 } }), players, pins: [] }, []);
const idOf = (table, type) => table.look(everything).pieces.find((piece) => piece.type === type).id;
const stock = async () => [await packPlugin({ ...stockAi, file: await aiIn('content/elc.ai', 'standard') })];

test('pointing orders what suits the tile, and tells nothing of what the seat cannot see', async () => {
  const table = await staged({
    units: [
      [0, at(5, 5), { flags: { capture: true } }],
      [1, at(6, 5), {}],
      [1, at(20, 5), {}],
      [0, at(5, 8), ferry],
      [0, at(3, 3), { move: 0 }],
    ],
    cities: [town(at(4, 4)), town(at(20, 20))],
    paint: [['ocean', 5, 8, 3, 2]],
  });
  const aim = (tile, intent = 'auto', type = 'u0') => table.aim(idOf(table, type), tile, intent, false);
  assert.deepEqual(aim(at(6, 5)).steps, [{ kind: 'attack', tiles: [at(6, 5)], unit: idOf(table, 'u1') }]);
  assert.ok(aim(at(6, 5)).attack.prediction.win > 0);
  assert.equal(aim(at(4, 4)).attack.captures, true);
  assert.deepEqual(aim(at(5, 8)).steps, [{ kind: 'load', unit: idOf(table, 'u3') }]);
  for (const hidden of [at(20, 5), at(20, 20)]) {
    assert.deepEqual(aim(hidden).steps, [{ kind: 'march', tiles: [hidden] }]);
    assert.deepEqual(aim(hidden, 'attack').steps, [{ kind: 'attack', tiles: [hidden] }]);
    assert.equal(aim(hidden, 'attack').attack, undefined);
  }
  assert.match(format(aim(at(4, 3), 'auto', 'u4').refusal), /cannot move/);
  assert.match(format(aim(at(4, 3), 'escort').refusal), /another of your units/);
  const { pieces, towns, fog } = table.look(red);
  assert.ok(!pieces.some(({ type }) => type === 'u2') && !towns.has(at(20, 20)) && !towns.has(homes[1]));
  assert.equal(fog[at(20, 5)], 0);
});

test('added waypoints lengthen a march, and a fifth step is refused', async () => {
  const table = await staged({ units: [[0, at(5, 5), {}]] });
  const unit = idOf(table, 'u0');
  const add = (tile, intent = 'auto') => {
    const aim = table.aim(unit, tile, intent, true);
    if (!aim.refusal) assert.equal(table.submit(0, [{ kind: 'stack', unit, steps: aim.steps }]).rejection, undefined);
    return aim;
  };
  add(at(6, 5));
  assert.deepEqual(
    add(at(6, 7)).route.map(({ turn }) => turn),
    [1, 2, 3],
  );
  await table.advance();
  await table.advance();
  assert.deepEqual(add(at(6, 9)).steps, [{ kind: 'march', tiles: [at(6, 7), at(6, 9)] }]);
  for (const x of [1, 2, 3]) add(at(x, 9), 'survey');
  assert.match(format(add(at(4, 9), 'survey').refusal), /at most 4 steps/);
});

test('a unit is offered only the orders that it can take', () => {
  const can = (id, step) => canTakeStep(stockUnit(id), step, stockUnits.units);
  assert.ok(can('rifles', { kind: 'attack' }) && can('rifles', { kind: 'load' }) && can('rifles', { kind: 'escort' }));
  assert.ok(!can('rifles', { kind: 'unload' }) && !can('rifles', { kind: 'paradrop' }));
  assert.ok(!can('rifles', { kind: 'build', what: 'fort' }));
});

test('the dispatch tells each loss once, and only to those who saw it', async () => {
  const table = await staged({
    units: [
      [0, at(5, 5), strong],
      [1, at(6, 5), weak],
    ],
  });
  const unit = idOf(table, 'u0');
  table.submit(0, [{ kind: 'stack', unit, steps: table.aim(unit, at(6, 5), 'auto', false).steps }]);
  table.submit(0, [{ kind: 'produce', city: homes[0], type: 'idle' }]);
  for (let turn = 0; turn < 5; turn++) await table.advance();
  const read = (seat) =>
    table
      .look({ seat, lifted: false })
      .news.flatMap((news) => dispatchOf(news, seat, names).map(({ message, tone }) => [format(message), tone]));
  assert.deepEqual(read(0), [
    [`#${homes[0]} finished idle.`, undefined],
    ['u0 (Red) destroyed u1 (Blue).', 'good'],
  ]);
  assert.deepEqual(read(1), [['u0 (Red) destroyed u1 (Blue).', 'bad']]);
});

test('playback leaves each unit where the rules did, and a replay seeks to the same boards', async () => {
  const table = await GameTable.play(await stockPlan({ size: 'skirmish' }), await stock());
  const sights = [table.look(everything)];
  let fights = 0;
  while (sights.length < 60 && (await table.advance())) {
    const [before, after] = [sights.at(-1), table.look(everything)];
    const stage = new Stage(before, after);
    for (const beat of beatsOf(after.news[0].events)) {
      stage.open(beat);
      stage.close(beat);
      fights += Number(beat.clash !== undefined);
    }
    for (const { id, tile } of after.pieces) assert.equal(stage.pieces.get(id)?.tile ?? tile, tile);
    for (const { tile, owner } of after.towns.values())
      if (after.board.seats.every(({ alive }) => alive)) assert.equal(stage.towns.get(tile).owner, owner);
    for (const news of after.news.slice(0, 1))
      dispatchOf(news, 0, names).forEach(({ message }) => assert.doesNotMatch(format(message), /[{}]/));
    sights.push(after);
  }
  assert.ok(fights > 5);
  const replay = GameTable.replay(table.save());
  for (const turn of [30, 1, 12, sights.length]) {
    await replay.seek(turn);
    const { pieces, news } = replay.look(everything);
    const byId = (list) => list.toSorted((a, b) => a.id - b.id);
    assert.deepEqual(byId(pieces), byId(sights[turn - 1].pieces));
    assert.deepEqual(news[0]?.events, sights[turn - 1].news[0]?.events);
  }
  assert.equal(await replay.advance(), false);
  assert.equal(replay.submit(0, [{ kind: 'resign' }]).rejection.code, 'closed');
});

test('an AI that stops working holds up no turn, and the dispatch says so', async () => {
  const ais = await stock();
  const table = await GameTable.play(await stockPlan({ size: 'skirmish', seats: ['human', 'stock'] }), ais);
  table.replaceAis([{ ...ais[0], hash: 'broken', bytes: Uint8Array.of(1, 2, 3) }]);
  assert.equal(await table.advance(), true);
  const [{ message, topic }] = dispatchOf(table.look(red).news[0], 0, names);
  assert.equal(topic, 'ai');
  assert.match(format(message), /^The AI of Blue failed, so its standing orders played\. \w/);
  table.replaceAis(ais);
  await table.advance();
  assert.equal(table.look(red).news[0].ais[0].fault, undefined);
});

test('a presentation is read from anything, and lets no style through a colour', () => {
  const empty = { title: '', briefing: '', seats: [], items: [] };
  for (const value of [undefined, 3, [], { title: 1, seats: {}, items: [null, { type: 'constructor' }] }])
    assert.deepEqual(presentationOf(value), empty);
  const colours = { foreground: '#ffffff', background: 'url(x)' };
  assert.deepEqual(presentationOf({ seats: [{ name: 'A', colours }] }).seats, [{ name: 'A' }]);
});

test('a kept save comes back whole, never writes over another, and is refused if damaged', async () => {
  const table = await staged({});
  const stored = async (savedAt) =>
    storedSave(table.save(), await writeSave(table.save()), { id: 'one', name: 'Mine', savedAt });
  const [here, there] = [new SaveStore('here'), new SaveStore('there')];
  await here.put(await stored(1));
  const unit = await keptSaves(here).open('one');
  assert.equal(await keptSaves(there).restore('one', unit), 'one');
  assert.deepEqual(await there.get('one'), await here.get('one'));
  assert.equal(await keptSaves(there).restore('one', unit), 'one');

  const first = await stateHash(table.save().snapshot);
  await table.advance();
  assert.notEqual(await stateHash(table.save().snapshot), first);
  await there.put(await stored(2));
  for (let again = 0; again < 2; again++) await keptSaves(there).restore('one', unit);
  assert.deepEqual(
    (await there.list()).map(({ turn }) => turn),
    [2, 1],
  );
  await assert.rejects(keptSaves(there).restore('two', { ...unit, read: async () => Uint8Array.of(1) }), /hash/);
});
