import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { tierSizes } from '#schemas/generation.ts';
import { parameterFields, parameterKeys } from '#schemas/rule-preset.ts';
import { tracks } from '#schemas/victory-vocabulary.ts';
import { stagedSetup } from '#tests/support/games.ts';
import { holds } from '#tests/support/property.ts';
import { stockTerrain, stockUnit, stockUnits } from '#tests/support/stock.ts';
import { winChancesOf } from '../balance/win-chances.ts';
import { predict } from '../combat/predict.ts';
import { startGame } from '../game/start.ts';
import { describeDoctrine } from '../presets/describe-doctrine.ts';
import { layerParameters, termsLayer, termsOf } from '../presets/parameters.ts';
import { expectedFacts } from './facts.ts';
import { estimateLength } from './length.ts';
import { lintPreset, lintTerms } from './lint.ts';
import { termsParagraph } from './paragraph.ts';

const t = createFormatter();
const { values: defaults } = layerParameters();
const small = expectedFacts(tierSizes.small, 2, defaults);
const full = (terms) => termsOf(layerParameters({ terms: termsLayer({ H: 1000, ...terms }) }).values);
const only = (track, settings = {}, more = {}) => full({ tracks: { horizon: {}, [track]: settings }, ...more });
const errors = (terms, facts = {}) =>
  lintTerms(terms, { ...small, ...facts }).flatMap(({ severity, rule, pointer }) =>
    severity === 'error' ? [`${rule} ${pointer}`] : [],
  );
const folder = 'content/elc.base/terms';
const stock = readdirSync(folder).map((name) => JSON.parse(readFileSync(`${folder}/${name}`, 'utf8')));

test('L2: a Track with nothing to play for is refused, and one with just enough is not', () => {
  const cases = [
    [only('hegemony'), { regions: 2 }, { regions: 3 }],
    [only('keys'), { landmarks: 4 }, { landmarks: 3 }],
    [only('keys'), { landmarks: 1 }, { landmarks: 3 }],
    [only('ascendancy', { A: 5 }), { landmarks: 3 }, { landmarks: 5 }],
    [only('admiralty'), { coastalCities: 4 }, { coastalCities: 5 }],
    [only('atlas'), { hasFullFog: false }, { hasFullFog: true }],
  ];
  for (const [terms, lacking, enough] of cases)
    assert.deepEqual([errors(terms, lacking).length, errors(terms, enough)], [1, []]);
  assert.deepEqual(errors(only('charter', {}, { H: 40 })), ['MOD-1100 /tracks/charter']);
  assert.deepEqual(errors(only('charter', {}, { H: 40, charterMode: 'open' })), []);
});

test('L3: a floor that a start already meets is refused', () => {
  assert.deepEqual(errors(only('throne', { floor: 500 })), ['MOD-1100 /tracks/throne/floor']);
  assert.deepEqual(errors(only('throne', { floor: 501 })), []);
});

test('L4: a game must end, and may not fall silent for more than 40 turns', () => {
  assert.deepEqual(errors(full({ tracks: { dominion: {} } })), ['VC-090 /tracks/horizon']);
  assert.deepEqual(errors(only('horizon', {}, { H: 41 })), ['VC-060 /H']);
  for (const terms of [
    only('horizon', {}, { H: 40 }),
    only('horizon', {}, { warrantMode: 'rival' }),
    only('dominion', { ebb: 0 }),
    only('attrition'),
  ]) {
    assert.deepEqual(errors(terms), []);
  }
});

test('L5 only warns, and a preset that fails L4 can be played with but not published', () => {
  const [soon] = lintPreset({ ...stock[0], H: 20, tracks: { dominion: {}, horizon: {} } });
  assert.deepEqual([soon.severity, soon.blocksPublish, soon.pointer], ['warning', undefined, '/H']);
  const found = lintPreset({ ...stock[0], tracks: { dominion: {} } });
  assert.deepEqual(
    found.map(({ rule, blocksPublish }) => [rule, blocksPublish]),
    [['VC-090', true]],
  );
});

test('setup refuses a game whose map has no Regions for Hegemony', () => {
  const { game, problems } = startGame(stagedSetup({ set: { 'victory.hegemony.enabled': 1 } }));
  assert.equal(game, undefined);
  assert.ok(problems.some(({ message }) => t(message) === 'Hegemony needs at least 3 Regions, but the map has 0.'));
});

test('the stock Terms are sound, and no two turn on the same Tracks', () => {
  assert.deepEqual(stock.flatMap(lintPreset), []);
  assert.ok(new Set(stock.map((preset) => Object.keys(preset.tracks).sort().join())).size >= 5);
});

test('any legal Terms have an ordered estimate within a factor of two, and a paragraph with no gap', () => {
  const victory = parameterKeys.filter((key) => key.startsWith('victory.'));
  const parameters = fc.record(
    Object.fromEntries(
      victory.map((key) => [key, fc.integer({ min: parameterFields[key].min, max: parameterFields[key].max })]),
    ),
  );
  holds(
    fc.property(
      parameters,
      fc.constantFrom(...Object.values(tierSizes)),
      fc.integer({ min: 2, max: 8 }),
      (player, size, seats) => {
        const { values } = layerParameters({ player });
        const terms = termsOf(values);
        const { low, likely, high } = estimateLength(terms, expectedFacts(size, seats, values));
        assert.ok(Number.isInteger(likely) && low >= 1 && low <= likely && likely <= high && high <= 2 * low);
        assert.ok(!terms.tracks.horizon || high <= terms.H);
        const paragraph = termsParagraph(terms)
          .map((sentence) => t(sentence))
          .join(' ');
        assert.doesNotMatch(paragraph, /[{}]|undefined|NaN/);
        for (const track of tracks.names.slice(1)) {
          if (track !== 'horizon')
            assert.equal(paragraph.includes(`${t(tracks.terms[track].label)}:`), track in terms.tracks);
        }
      },
    ),
  );
});

test('a harder goal and a larger map each take longer', () => {
  const likely = (threshold, size) =>
    estimateLength(only('dominion', { threshold, floor: threshold }), expectedFacts(tierSizes[size], 2, defaults))
      .likely;
  assert.ok(likely(400, 'small') < likely(800, 'small'));
  assert.ok(likely(600, 'small') < likely(600, 'medium'));
});

test('the paragraph states a Track’s share, Vigil and Ebb', () => {
  assert.equal(
    t(termsParagraph(only('dominion', { threshold: 705, ebb: 20 }))[1]),
    'Dominion: you win by holding 70.5% of all cities for 5 turns running. That falls by 2 points every 10 turns, to 51%.',
  );
});

test('a Doctrine is described with its Stance taken in, and its matchups are the predictor’s', () => {
  const doctrine = { posture: 'hunt', engage: 600, seize: true, pursue: 0, withdraw: 500, stance: 'aggressive' };
  const words = (each) =>
    describeDoctrine(each)
      .map((sentence) => t(sentence))
      .join(' ');
  assert.match(words(doctrine), /nearest known enemy.*45% or better, and never strays.*takes cities.*less than 50%/);
  assert.match(words({ ...doctrine, engage: 1000 }), /attacks no unit/);
  const wins = winChancesOf(stockUnit('tanks'), stockUnits.units, { terrainSet: stockTerrain, terrain: 'hills' });
  const against = (id) => wins[stockUnits.units.indexOf(stockUnit(id))];
  const terrain = stockTerrain.terrains.find(({ id }) => id === 'hills');
  assert.equal(
    against('rifles'),
    predict({ unit: stockUnit('tanks') }, { unit: stockUnit('rifles') }, { terrain }).win,
  );
  assert.equal(against('fighters'), null);
});
