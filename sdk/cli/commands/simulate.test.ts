import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { elc, folderOf, manifestFor, smallPackage } from '#tests/support/archives.ts';
import { pngOf } from '#tests/support/art.ts';
import { stockEncyclopedia, stockUnits } from '#tests/support/stock.ts';

const folder = folderOf();
const short = ['--size', 'skirmish', '--set', 'victory.H=40'];
const simulate = (...args: string[]) => elc('simulate', ...args, '--json');
const outcome = ({ seed, turns, winner, track, stateHash }) => ({ seed, turns, winner, track, stateHash });

const preset = {
  schemaVersion: 1,
  presetId: 'brief',
  guid: stockUnits.guid,
  name: 'Brief',
  description: '',
  revision: 1,
};
const content = { unitSets: { standard: 'units/unitset.json' }, rulePresets: { brief: 'brief.json' } };
const mod = {
  'manifest.json': manifestFor('test.army', '1.0.0', { content }),
  'units/unitset.json': { ...stockUnits, suggestedRulePreset: { package: 'test.army', key: 'brief' } },
  'brief.json': { ...preset, parameters: { 'victory.H': 30 } },
};

test('each game of a series is the game of its seed, and its save replays to the same hash', () => {
  const save = join(folder, 'second.elcsave');
  const series = simulate(...short, '--seats', '3', '--seed', '7', '--games', '3').json;
  const [second] = simulate(...short, '--seats', '3', '--seed', '8', '-o', save).json.games;
  assert.deepEqual(
    [series.games.map(({ seed }) => seed), series.games[1], series.certified],
    [['7', '8', '9'], second, true],
  );
  assert.deepEqual(elc('replay', save, '--data', folder, '--json').json, {
    games: [outcome(second)],
    certified: true,
    problems: [],
  });

  writeFileSync(save, readFileSync(save).subarray(0, 900));
  const { status, json } = elc('replay', save, '--data', folder, '--json');
  assert.deepEqual([status, json.problems[0].file], [1, save]);
});

test('presentation content and the locale change no state hash, and missing content is named (MOD-150)', async () => {
  const dressed = folderOf({
    ...mod,
    'manifest.json': manifestFor('test.army', '1.0.0', { content: { ...content, localizations: { tr: 'tr.json' } } }),
    'tr.json': { 'test.army:standard:units.rifles.name': 'İzci' },
    'units/encyclopedia.json': stockEncyclopedia,
    'units/assets.json': { schemaVersion: 1, images: { 'unit.rifles': { file: 'rifles.png' } } },
    'units/rifles.png': await pngOf(64, 64, () => [200, 0, 0, 255]),
  });
  const [save, data] = [join(folder, 'plain.elcsave'), join(folder, 'data')];
  const { games, certified } = simulate('--size', 'skirmish', '--units', folderOf(mod), '-o', save).json;
  assert.deepEqual([games[0].turns, certified], [30, false]);
  const args = ['dist/node/elc.js', 'simulate', '--size', 'skirmish', '--units', dressed, '--json'];
  const inTurkish = execFileSync(process.execPath, args, { env: { LC_ALL: 'tr_TR.UTF-8' }, encoding: 'utf8' });
  assert.deepEqual(outcome(JSON.parse(inTurkish).games[0]), outcome(games[0]));

  const bare = elc('replay', save, '--data', data, '--json').json;
  assert.match(bare.problems[0].message, /test.army 1.0.0, which is not installed/);
  assert.equal(elc('install', dressed, folderOf(smallPackage()), '--data', data).status, 0);
  const full = elc('replay', save, '--data', data, '--json').json;
  assert.deepEqual([full.games, full.problems, bare.games], [[outcome(games[0])], [], [outcome(games[0])]]);
});

test('a map file, players with options, and mistakes', () => {
  const map = join(folder, 'isle.json');
  elc('generate', '--size', 'skirmish', '--seats', '3', '-o', map);
  const { json } = simulate(
    '--map',
    map,
    '--player',
    'passive',
    '--player',
    'standard,temperament=raider',
    '--player',
    'passive',
  );
  assert.deepEqual([json.wins, json.certified], [[0, 1, 0], false]);
  assert.match(simulate(...short, '--set', 'fog.mode=3').json.problems[0].message, /is 3, but must be from 0 to 2/);
  assert.match(
    simulate(...short, '--player', 'standard,temperament=rader').json.problems[0].message,
    /Did you mean “raider”/,
  );
  assert.equal(elc('simulate', '--map', map, '--size', 'small').status, 2);
});

test('a series prints the Lab’s tables and verdicts, and a set against itself differs in nothing', () => {
  const { status, stdout } = elc('simulate', ...short, '--games', '2', '--one-map', '--against', 'standard');
  assert.equal(status, 0);
  assert.match(stdout, /^Seat 1 +[0-2] +(0|50|100)% +[\d.]+% to [\d.]+% /m);
  assert.match(stdout, /^Rifles +[\d.]+ +100% [^]*Who ends up holding each city[^]*Never built: .*Battleship/m);
  assert.match(stdout, /the same figures on all 2 seeds/);
});
