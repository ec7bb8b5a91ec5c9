import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { unzipSync, zipSync } from 'fflate';
import { snapshotOf } from '#engine/game/snapshot.ts';
import { termsLayer } from '#engine/presets/parameters.ts';
import { readSave } from '#pipeline/game/read-save.ts';
import { replayOf, verifySave } from '#pipeline/game/replays.ts';
import { checkPins, isCertified, stateHash } from '#pipeline/game/saved-game.ts';
import { hashOfJson } from '#pipeline/json/hash.ts';
import { writeSave } from '#pipeline/game/write-save.ts';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { startWorker } from '#pipeline/node/worker.ts';
import { AiHost } from '#pipeline/plugins/ai/ai-host.ts';
import { withChanges } from '#schemas/json.ts';
import { parameterFields, parameterKeys } from '#schemas/rule-preset.ts';
import { verdictType } from '#schemas/wit/generated/ai.ts';
import { aiFiles, aiIn, launch, players, services, stockPlan } from '#tests/support/ai-games.ts';
import { at, homes, stagedSetup } from '#tests/support/games.ts';
import { GameRunner } from './runner.ts';

const format = createFormatter();
aiFiles.set('scripted', await aiIn('tests/support/scripted-ai', 'index'));
const scripted = (options = {}) => ({ kind: 'ai', ai: { package: 'test.scripted', key: 'scripted' }, options });
const staging = (player): any => ({
  setup: stagedSetup({ units: [[0, at(5, 5), {}]], set: { 'victory.H': 40 } }),
  players: [player, players.human],
  pins: [],
});
const hashOf = (runner) => stateHash(snapshotOf(runner.game));
const said = (report) => JSON.parse(report.ais[0].log[0].text);

async function turns(runner, count: number) {
  const reports = [];
  while (reports.length < count) reports.push(await runner.endTurn());
  return reports;
}

async function resumed(save, using = services) {
  const { runner, problems } = await GameRunner.resume(await readSave(await writeSave(save)), using);
  assert.deepEqual(problems, []);
  return runner;
}

describe('the AI world', () => {
  test('an illegal order gets its verdict, and the turn goes on', async () => {
    const runner = await launch(staging(scripted()));
    const report = await runner.endTurn();
    const verdicts = said(report).verdicts.map((index) => (verdictType as any).names[index]);
    assert.deepEqual(verdicts, ['accepted', 'unknownType', 'unknownCity', 'unknownUnit', 'offMap']);
    assert.deepEqual(runner.game.log, [
      { turn: 1, seat: 0, issuer: 'ai', orders: [{ kind: 'produce', city: homes[0], type: 'idle', repeat: false }] },
    ]);
    assert.equal(runner.submit(0, { kind: 'resign' }).code, 'closed');
    const { orders, rejected } = (await (await launch(staging(scripted({ fault: 'flood' })))).endTurn()).ais[0];
    assert.deepEqual([orders, rejected], [80, 925]);
  });

  test('the chart comes whole and then as news, and memory and stream survive a save', async () => {
    const runner = await launch(staging(scripted()));
    const [first, second] = (await turns(runner, 2)).map(said);
    assert.deepEqual(
      [first.facts, second.facts],
      [
        [1, 40, 40, 500],
        [2, 0, 40, 500],
      ],
    );
    const save = runner.save();
    const [unbroken, again] = [said(await runner.endTurn()), said(await (await resumed(save)).endTurn())];
    assert.deepEqual([again.facts, again.draw], [[3, 40, 40, 500], unbroken.draw]);
    assert.notEqual(first.draw, second.draw);
  });

  for (const [fault, words] of Object.entries({
    trap: /crashed/,
    loop: /fuel/,
    memory: /memory/,
    blob: /8 MiB/,
    early: /outside/,
  })) {
    test(`a ${fault} fault drops that turn’s orders, and standing orders play`, async () => {
      const runner = await launch(staging(scripted({ fault })));
      runner.game.seats[0].units[0].steps = [{ kind: 'march', tiles: [at(9, 5)] }];
      const { ais, events } = await runner.endTurn();
      assert.match(format(ais[0].fault.message), words);
      assert.deepEqual(
        [runner.game.log, events[0].kind],
        [[{ turn: 1, seat: 0, issuer: 'fallback', orders: [] }], 'move'],
      );
    });
  }

  test('after a fault it restarts from its last memory, and after a third the stock AI takes the seat', async () => {
    const shaken = await turns(await launch(staging(scripted({ fault: 'trap', from: 3, until: 4 }))), 5);
    assert.deepEqual(
      shaken.map((report) => `${report.ais[0].issuer} ${said(report).facts[0]}`),
      ['ai 1', 'ai 2', 'fallback 3', 'fallback 3', 'ai 3'],
    );

    const runner = await launch(
      await stockPlan({ size: 'skirmish', seats: [scripted({ fault: 'trap', from: 2 }), 'passive'] }),
    );
    const issuers = (await turns(runner, 6)).map(({ ais }) => ais[0].issuer);
    assert.deepEqual(issuers, ['ai', 'fallback', 'fallback', 'fallback', 'substitute', 'substitute']);
    const later = await resumed(runner.save());
    assert.equal((await later.playOut()).winner, 0);
    assert.deepEqual((await verifySave(later.save())).problems, []);
  });

  test('a seat has its own fuel class and memory cap, and a reloaded AI goes on from its memory', async () => {
    const faultOf = async (player) => format((await (await launch(staging(player))).endTurn()).ais[0].fault.message);
    assert.match(await faultOf({ ...scripted({ fault: 'loop' }), fuel: 'quick' }), /10,256,000/);
    assert.match(await faultOf({ ...scripted({ fault: 'memory' }), memoryMiB: 16 }), /16 MiB/);
    let lookUps = 0;
    const runner = await launch(staging(scripted()), {
      ...services,
      findAi: (name) => (lookUps++, services.findAi(name)),
    });
    await turns(runner, 2);
    runner.reloadAis();
    assert.deepEqual([said(await runner.endTurn()).facts.slice(0, 2), lookUps], [[3, 40], 2]);
  });

  test('a missing AI or a bad option is named at setup, and a fault at the end changes nothing', async () => {
    const refusal = async (player) =>
      (await GameRunner.start(staging(player), services)).problems
        .filter(({ severity }) => severity === 'error')
        .map(({ pointer }) => pointer);
    assert.deepEqual(await refusal({ kind: 'ai', ai: { package: 'gone.away', key: 'gone' } }), ['/players/0']);
    assert.deepEqual(await refusal(scripted({ from: 0 })), ['/players/0/options/from']);
    const runner = await launch(staging(scripted()));
    runner.submit(1, { kind: 'resign' });
    assert.equal((await runner.playOut()).winner, 0);
  });

  test('AIs in workers of their own play the same game, and a cancelled turn or a dead worker stops nothing', async () => {
    const workers = [];
    const host = new AiHost(() => (workers.push(startWorker('ai')), workers.at(-1)));
    const plan = await stockPlan({ size: 'skirmish' });
    const [here, there] = [await launch(plan), await launch(plan, { ...services, host })];
    try {
      await Promise.all([turns(here, 20), turns(there, 10)]);
      const cancel = new AbortController();
      const cancelled = there.endTurn(cancel.signal);
      cancel.abort();
      await assert.rejects(cancelled);
      await turns(there, 10);
      assert.equal(await hashOf(there), await hashOf(here));
      there.stop();
      await Promise.all([turns(here, 3), turns(there, 3)]);
      assert.equal(await hashOf(there), await hashOf(here));
    } finally {
      there.stop();
    }
    const dying = new AiHost(() => ({ ...startWorker<any>('ai'), failed: Promise.reject(new Error('gone')) }));
    const { problems } = await GameRunner.start(staging(scripted()), { ...services, host: dying });
    assert.match(format(problems.at(-1).message), /worker ended/);
  });
});

describe('saves and replays', async () => {
  const plan = await stockPlan({ size: 'skirmish', seats: ['stock', 'raider', 'human'], seed: 4 });
  const pin = { id: 'elc.base', version: '1.0.0', simHash: 'a', packageHash: 'b', certified: true };
  const runner = await launch({ ...plan, pins: [pin], extras: { title: 'Autumn' } });
  await turns(runner, 45);
  runner.submit(2, { kind: 'upgrade', city: runner.game.seats[2].cities[0]?.tile });
  const save = runner.save();
  const bytes = await writeSave(save);
  await runner.playOut();

  const altered = async (file: string, pointer: string, value: unknown, rehash = false) => {
    const files = unzipSync(bytes);
    const edit = (name, at, to) => {
      const document = withChanges(JSON.parse(new TextDecoder().decode(files[name])), [{ pointer: at, value: to }]);
      files[name] = new TextEncoder().encode(JSON.stringify(document));
      return document;
    };
    const document = edit(file, pointer, value);
    if (rehash) edit('save.json', '/stateHash', await hashOfJson(document));
    return zipSync(files) as any;
  };
  const complaint = (given) =>
    readSave(given).then(
      () => 'none',
      ({ problems: [{ file, pointer, message }] }) => `${file} ${pointer} ${format(message)}`,
    );

  test('a resumed game ends as the unbroken one does, and the file is the same each time', async () => {
    const read = await readSave(bytes);
    assert.deepEqual(
      [read.extras, read.players[1], isCertified(read)],
      [{ title: 'Autumn' }, { ...players.raider, fuel: 'standard', memoryMiB: 256 }, true],
    );
    assert.deepEqual(await writeSave(read), bytes);
    const later = await resumed(save);
    await later.playOut();
    assert.equal(await hashOf(later), await hashOf(runner));
    assert.deepEqual(later.game.log, runner.game.log);
  });

  test('the log gives the saved state with no plugin, and without the AIs’ memories', async () => {
    const { 'memory/0.bin': first, 'memory/1.bin': second, ...rest } = unzipSync(bytes);
    assert.ok(first && second);
    const forgetful = await readSave(zipSync(rest) as any);
    assert.deepEqual(await verifySave(forgetful), { stateHash: await stateHash(save.snapshot), problems: [] });
    assert.ok(await (await GameRunner.resume(forgetful, services)).runner.playOut());
    const replay = replayOf(runner.save());
    replay.seek(Infinity);
    assert.equal(await stateHash(snapshotOf(replay.seek(10))), await stateHash(snapshotOf(replayOf(save).seek(10))));
  });

  test('every Terms value survives a save and reload', async () => {
    const victory = parameterKeys.filter((key) => key.startsWith('victory.') && !/enabled|Mode/.test(key));
    const odd = Object.fromEntries(
      victory.map((key, index) => [key, key.endsWith('floor') ? 900 + index : parameterFields[key].max - (index % 2)]),
    );
    const tracks = Object.fromEntries(
      ['dominion', 'census', 'ascendancy', 'forge', 'attrition', 'atlas', 'charter', 'horizon'].map((track) => [
        track,
        {},
      ]),
    );
    const set = { ...termsLayer({ tracks, charterMode: 'secret', warrantMode: 'rival' }), ...odd };
    const before = await launch(await stockPlan({ size: 'skirmish', set }));
    await turns(before, 22);
    const after = await resumed(before.save());
    assert.deepEqual(
      [after.game.setup.parameters, after.game.terms],
      [before.game.setup.parameters, before.game.terms],
    );
    assert.deepEqual(snapshotOf(after.game), snapshotOf(before.game));
    assert.ok(
      after.game.seats.every(({ charter, warrant, sealedOrders }) => charter && warrant && sealedOrders.length > 0),
    );
  });

  test('a damaged save names what is wrong', async () => {
    const { 'log.json': log, ...logless } = unzipSync(bytes);
    const cases = [
      [bytes.slice(0, 2000), /cut short|incomplete|truncated/i],
      [bytes.map((byte, index) => (index === 3000 ? byte ^ 1 : byte)), /^setup.json/],
      [zipSync({ 'manifest.json': log }), /not a saved game/],
      [zipSync(logless), /log.json is missing/],
      [await altered('save.json', '/format', 2), /format 2/],
      [await altered('setup.json', '/unitSet/units/0/hits', 0), /^setup.json \/unitSet\/units\/0\/hits/],
      [await altered('setup.json', '/map/layers/terrain/1', 99999), /^setup.json \/map\/layers\/terrain/],
      [await altered('setup.json', '/parameters/fog.mode', undefined), /^setup.json \/parameters\/fog.mode/],
      [await altered('state.json', '/turn', 44), /recorded hash/],
      [await altered('state.json', '/seats/0/units/0/tile', -1, true), /^state.json \/seats\/0\/units\/0\/tile/],
      [await altered('state.json', '/seats/0/units/0/hits', 99, true), /hits .*breaks the rules/],
      [await altered('state.json', '/seats/0/units/0/type', 'constructor', true), /breaks the rules/],
      [await altered('state.json', '/seats/0/units/0/steps', [{ kind: 'attack' }], true), /steps .*breaks the rules/],
      [await altered('state.json', '/rotation/0', 0, true), /rotation .*breaks the rules/],
      [await altered('log.json', '/0/issuer', 'god'), /^log.json \/0\/issuer/],
    ] as const;
    for (const [given, words] of cases) assert.match(await complaint(given), words);
  });

  test('a changed log, other rules and missing content are each named', async () => {
    const verdict = async (...change: [string, string, unknown]) =>
      format((await verifySave(await readSave(await altered(...change)))).problems[0].message);
    assert.match(await verdict('log.json', '/0/orders/0/city', 0), /refuse an order of seat 1 in turn 1/);
    assert.match(await verdict('setup.json', '/parameters/fog.decayTurns', 1), /refuse an order|gives the state/);
    const older = await readSave(await altered('save.json', '/rulesVersion', 0));
    assert.throws(() => replayOf(older), /otherRules/);
    assert.equal((await GameRunner.resume(older, services)).runner.save().rulesVersion, 0);
    const installed = (simHash) => [{ manifest: { id: 'elc.base', version: '1.1.0' }, simHash }] as any;
    const missing = (records) =>
      checkPins([pin], records)
        .map(({ message }) => format(message))
        .join();
    assert.match(missing([]), /elc.base 1.0.0, which is not installed/);
    assert.match(missing(installed('c')), /1.1.0 plays differently/);
    assert.equal(missing(installed('a')), '');
  });
});
