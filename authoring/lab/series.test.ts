import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sum } from 'd3';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { inThisThread } from '#pipeline/plugins/supervisor.ts';
import { aiIn } from '#tests/support/ai-games.ts';
import { pluginFile } from '#tests/support/generators.ts';
import { faulting } from '#tests/support/hostile-plugins.ts';
import { packed, stockMatch } from '#tests/support/lab.ts';
import { playMatch } from '../game/match.ts';
import { figuresOf, groundFiguresOf } from './figures.ts';
import { problemsOf } from './findings.ts';
import { FAILURES_ALLOWED, isPlayed, onOneMap, playSeries } from './series.ts';
import { withStandIn } from './stand-in.ts';
import { playTrial, trialApi } from './trial.ts';

const format = createFormatter();
const match = await stockMatch({ size: 'skirmish', set: { 'victory.H': 50 } });
const inThread = () => inThisThread(trialApi());

async function play(matches, games, options = {}) {
  const seeds: any[] = [];
  const onSeed = (outcomes) => seeds.push(outcomes);
  await playSeries({ matches, seed: '1', games }, { spawn: inThread, workers: 1, onSeed, ...options });
  return seeds;
}

test('a game’s counts agree with the engine’s own, and its save is that very game', async () => {
  const longer = await stockMatch({ size: 'skirmish' });
  const trial = await playTrial(longer, '4');
  let [fights, byMilitia] = [0, 0];
  const { runner } = await playMatch(longer, '4', ({ events }, { world }) => {
    for (const event of events)
      if (event.kind === 'lost' && event.by?.type === '') byMilitia += world.kinds.get(event.unit.type)!.unit.cost;
    fights += events.filter(({ kind }) => kind === 'fight').length;
  });
  const { seats } = runner.game;
  const figures = figuresOf(longer, [trial]);
  const total = (what) => sum(figures.units, (unit) => unit[what]);
  assert.ok(total('destroyed') > 0);
  assert.deepEqual(
    [total('fielded'), total('destroyed'), sum(trial.fights.values()), figures.seats.map(({ cities }) => cities)],
    [
      sum(seats, ({ raised }) => raised),
      sum(seats.flatMap(({ destroyed }) => destroyed)) - byMilitia,
      fights,
      seats.map(({ cities }) => cities.length),
    ],
  );
  assert.deepEqual((await trialApi().save(longer, '4')).snapshot, runner.save().snapshot);
});

test('on one map the games differ, and add up city by city', async () => {
  const fixed = await onOneMap(inThread, match, '1');
  const trials = (await play([fixed], 3)).flat();
  assert.equal(new Set(trials.map(({ stateHash }) => stateHash)).size, 3);
  const { cities, fights } = groundFiguresOf(fixed, trials);
  assert.equal(cities.length, (fixed.map as any).cities.length);
  assert.equal(
    sum(cities, ({ held }) => held[0]),
    Math.round(3 * figuresOf(fixed, trials).seats[0].cities),
  );
  assert.ok(fights[0].fights >= fights.at(-1)!.fights);
});

/** A worker whose games end only when the test says so. */
function puppets() {
  const games = new Map<string, { end(): void; die(): void }>();
  const count = { started: 0, stopped: 0 };
  const spawn = () => {
    let fail;
    count.started++;
    const play = (at, seed) =>
      new Promise((resolve) => {
        const end = () => resolve({ seed, at, turns: 1, problems: [] });
        games.set(`${seed}.${at}`, { end, die: () => fail(new Error('out of memory')) });
      });
    const failed = new Promise((_, reject) => (fail = reject));
    return { api: { prepare: async () => undefined, play }, failed, stop: () => count.stopped++ };
  };
  async function game(name) {
    while (!games.has(name)) await new Promise(setImmediate);
    return games.get(name)!;
  }
  return { spawn, game, count };
}

test('seeds are told in order, and a worker that dies costs one game', async () => {
  const { spawn, game, count } = puppets();
  const playing = play([match, match], 2, { spawn, workers: 2 });
  (await game('1.1')).end();
  (await game('2.0')).die();
  (await game('2.1')).end();
  (await game('1.0')).end();
  const seeds = await playing;
  assert.deepEqual(
    seeds.flat().map((outcome) => `${outcome.seed} ${isPlayed(outcome)}`),
    ['1 true', '1 true', '2 false', '2 true'],
  );
  assert.match(format(seeds[1][0].problems[0].message), /out of memory/);
  assert.deepEqual(count, { started: 3, stopped: 3 });
});

test('cancelling keeps the games so far, and ends every worker in mid-game', async () => {
  const { spawn, game, count } = puppets();
  const cancel = new AbortController();
  const playing = play([match], 100, { spawn, workers: 2, signal: cancel.signal });
  (await game('1.0')).end();
  await game('3.0');
  cancel.abort();
  assert.deepEqual([(await playing).length, count], [1, { started: 2, stopped: 2 }]);
});

test('an AI that loops is reported and its games end; a generator that loops ends the run early', async () => {
  const ai = { package: 'test.scripted', key: 'scripted' };
  const looping = {
    ...match,
    players: [match.players[0], { kind: 'ai', ai, options: { fault: 'loop' }, fuel: 'quick' }],
    ais: [...match.ais, await packed(ai, await aiIn('tests/support/scripted-ai', 'index'))],
  };
  const played = (await play([looping], 2)).flat();
  const [{ problem, seeds }, ...others] = problemsOf(played).filter((each) => each.problem.severity === 'error');
  assert.deepEqual([played.every(isPlayed), problem.pointer, [...seeds], others], [true, '/players/1', ['1', '2'], []]);

  const [bytes, words] = faulting['loops forever'];
  const generator = await packed(match.map.generator, pluginFile(bytes));
  const failed = (await play([{ ...match, map: { ...match.map, generator } }], 100)).flat();
  assert.deepEqual([failed.length, failed.some(isPlayed)], [FAILURES_ALLOWED, false]);
  assert.match(failed[0].problems.map(({ message }) => format(message)).join(), words);
});

test('a stand-in replaces one item, a document or a plugin, and nothing else', async () => {
  const documents = new Map<string, any>(
    Object.entries({ 'manifest.json': { id: 'my.mod' }, 'a.json': 1, 'b.json': 2 }),
  );
  const project: any = { documents, blobs: new Map([['ai.wasm', { hash: 'new' }]]), readBlob: async () => 'ours' };
  const files = { documents: new Map([['old.json', 0]]), blobs: new Map([['old.wasm', { hash: 'old' }]]) };
  const session = { readBlob: async ({ hash }) => hash };
  const sourceWith = async (path, other, id = 'my.mod'): Promise<any> => {
    const version: any = { files, item: { path: other }, session };
    const find = withStandIn(async () => ({ source: project }), { project, item: { path } as any }, version);
    return (await find(id))!.source;
  };
  assert.deepEqual([...(await sourceWith('a.json', 'old.json')).documents.values()].slice(1), [0, 2]);
  assert.equal(await sourceWith('a.json', 'old.json', 'elc.base'), project);
  const { blobs, readBlob } = await sourceWith('ai.wasm', 'old.wasm');
  assert.deepEqual([blobs.get('ai.wasm').hash, await readBlob('ai.wasm'), await readBlob('x')], ['old', 'old', 'ours']);
});
