import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { withChanges } from '#schemas/json.ts';
import { spriteStates } from '#schemas/sprites.ts';
import { holds } from '#tests/support/property.ts';
import { ArtRules } from './art-rules.ts';
import { checkAssetPack, checkNamePool } from './check-asset-pack.ts';
import { checkSprites } from './check-sprites.ts';
import { namer } from './names.ts';

const t = createFormatter();
const table = (keys) => Object.fromEntries(keys.map((key) => [key, true]));
const layer = (tier, id, images, more = {}) => ({
  tier,
  package: id,
  item: 'art',
  images: table(images),
  sounds: {},
  names: {},
  ...more,
});
const entry = (asset, ...states) => ({ states, asset });
const said = (problems) => problems.map(({ severity, pointer, message }) => `${severity} ${pointer}: ${t(message)}`);

describe('resolution order', () => {
  it('is scoped, then global by priority, then built-in, whatever order the tiers come in', () => {
    const rules = new ArtRules([
      layer('builtIn', 'base', ['a', 'b', 'c', 'd']),
      layer('global', 'high', ['a', 'b']),
      layer('global', 'low', ['a', 'b', 'c']),
      layer('scoped', 'set', ['a']),
    ]);
    const suppliers = ['a', 'b', 'c', 'd', 'constructor'].map((key) => rules.supplierOf('images', key)?.package);
    assert.deepEqual(suppliers, ['set', 'high', 'low', 'base', undefined]);
  });

  it('gives a unit its own sound, or else its class’s', () => {
    const rules = new ArtRules([layer('global', 'a', [], { sounds: table(['unit.tanks.move']) })]);
    assert.equal(rules.unitSound({ id: 'tanks', class: 'armour' }, 'move'), 'unit.tanks.move');
    assert.equal(rules.unitSound({ id: 'tanks', class: 'armour' }, 'attack'), 'class.armour.attack');
  });
});

describe('unit sprites', () => {
  const sprites = {
    tanks: [
      entry('both', 'damaged', 'veteran'),
      entry('hurt', 'damaged'),
      entry('gone', 'loaded'),
      entry('plain', 'normal'),
    ],
  };
  const rules = new ArtRules([
    layer('scoped', 'set', ['both', 'hurt', 'plain'], { sprites }),
    layer('builtIn', 'base', ['unit.rifles', 'glyph.armour']),
  ]);
  const resolve = (id, ...states) => rules.unit({ id, class: 'armour', states });

  it('take the first entry whose states all hold', () => {
    const keys = [['veteran', 'damaged'], ['damaged'], ['veteran'], []].map(
      (states) => resolve('tanks', ...states).key,
    );
    assert.deepEqual(keys, ['both', 'hurt', 'plain', 'plain']);
  });

  it('pass over an entry with no picture, and say so in the trace', () => {
    const outcomes = resolve('tanks', 'loaded').trace.map(({ outcome }) => outcome);
    assert.deepEqual(outcomes, ['notMatched', 'notMatched', 'noPicture', 'chosen']);
  });

  it('fall back on unit.<id>, and then on the class glyph', () => {
    assert.deepEqual([resolve('rifles').key, resolve('constructor').key], ['unit.rifles', 'glyph.armour']);
  });

  it('are warned of as shadowed exactly when no states can ever choose them', () => {
    const names = spriteStates.names.slice(1, 5);
    const everyCase = Array.from({ length: 16 }, (_, bits) => names.filter((_name, bit) => bits & (1 << bit)));
    const property = fc.property(fc.array(fc.subarray(names), { minLength: 1, maxLength: 7 }), (lists) => {
      const entries = lists.map((states, index) => entry(`k${index}`, ...(states.length > 0 ? states : ['normal'])));
      const art = new ArtRules([
        layer(
          'scoped',
          'set',
          entries.map(({ asset }) => asset),
          { sprites: { u: entries } },
        ),
      ]);
      const shown = new Set(everyCase.map((states) => art.unit({ id: 'u', class: 'armour', states }).key));
      const warned = checkSprites({ u: entries }, new Set(['u'])).filter(({ severity }) => severity === 'warning');
      assert.deepEqual(
        warned.map(({ pointer }) => pointer),
        entries.flatMap(({ asset }, at) => (shown.has(asset) ? [] : `/u/${at}`)),
      );
    });
    holds(property);
  });

  it('need a normal entry and known states, and each obvious fault has a repair that works', () => {
    const draft = {
      a: [entry('x', 'damaged')],
      b: [entry('x', 'normal'), entry('y', 'loaded')],
      c: [entry('x', 'damagd')],
      d: [],
    };
    const problems = checkSprites(draft, new Set(['a', 'b', 'c']));
    const lines = said(problems).join('\n');
    assert.match(lines, /error \/c\/0\/states\/0: .*"damagd".*Did you mean “damaged”/);
    assert.match(lines, /error \/a: a has sprite entries, but no “normal” one/);
    assert.match(lines, /warning \/b\/1: Entry 2 can never show, because entry 1/);
    assert.match(lines, /warning \/d: The set has no unit “d”/);
    const repaired = withChanges(
      draft,
      problems.flatMap(({ fix }) => fix.changes),
    );
    assert.deepEqual(
      checkSprites(repaired, new Set(['a', 'b', 'c'])).map(({ pointer }) => pointer),
      ['/c'],
    );
  });
});

describe('city sprites', () => {
  const base = layer(
    'builtIn',
    'base',
    ['raw', 'settling', 'working', 'ours'].flatMap((band) => [`city.depot.${band}`, `city.arsenal.${band}`]),
  );

  it('follow the four default bands at their edges', () => {
    const bands = [0, 24, 25, 59, 60, 89, 90, 100].map((integration) =>
      new ArtRules([base]).city({ industry: 4, integration }).key.slice(13),
    );
    assert.deepEqual(bands, ['raw', 'raw', 'settling', 'settling', 'working', 'working', 'ours', 'ours']);
  });

  it('follow a pack’s own bands and entries, and leave the rest to the packs below', () => {
    const cityBands = [
      { id: 'low', from: 0, to: 49 },
      { id: 'high', from: 50, to: 100 },
    ];
    const citySprites = [{ band: 'low', states: ['besieged'], asset: 'burning' }];
    const rules = new ArtRules([
      layer('global', 'a', ['city.depot.high', 'burning'], { cityBands, citySprites }),
      base,
    ]);
    const key = (industry, integration, ...states) => rules.city({ industry, integration, states }).key;
    assert.deepEqual(
      [key(1, 50), key(1, 49), key(4, 50), key(4, 49, 'besieged'), key(1, 50, 'besieged')],
      ['city.depot.high', 'city.depot.settling', 'city.arsenal.settling', 'burning', 'city.depot.high'],
    );
  });

  it('refuse bands with a gap, an overlap or a short end, and an entry for an unknown band', () => {
    const cityBands = [
      { id: 'low', from: 1, to: 50 },
      { id: 'high', from: 50, to: 99 },
    ];
    const problems = checkAssetPack({
      schemaVersion: 1,
      images: {},
      cityBands,
      citySprites: [{ band: 'hihg', states: [], asset: 'a' }],
    });
    assert.deepEqual(
      problems.map(({ pointer }) => pointer),
      ['/cityBands/0/from', '/cityBands/1/from', '/cityBands/1/to', '/citySprites/0/band'],
    );
    const nine = Array.from({ length: 9 }, (_, at) => ({ id: `b${at}`, from: at, to: at === 8 ? 100 : at }));
    assert.match(said(checkAssetPack({ schemaVersion: 1, images: {}, cityBands: nine }))[0], /at most 8/);
  });
});

describe('name pools', () => {
  const pool = (tier, names, replace) => layer(tier, 'p', [], { names: { game: { names, replace } } });

  it('extend the pools below them, unless they replace them', () => {
    const names = (replace) =>
      new ArtRules([pool('scoped', ['A']), pool('global', ['B', 'A'], replace), pool('builtIn', ['C'])]).names('game');
    assert.deepEqual(
      [names(false), names(true)],
      [
        ['A', 'B', 'C'],
        ['A', 'B'],
      ],
    );
  });

  it('use each name once before any comes again, and ordinals when there are none', () => {
    const names = [0, 1, 2, 3].map(namer(['{A}', 'B', 'C'], 'Tanks', 7n)).map((name) => t(name));
    assert.deepEqual(names.slice(0, 3).sort(), ['B', 'C', '{A}']);
    assert.equal(names[3], `${names[0]} 2`);
    assert.deepEqual(
      [0, 1, 2, 10].map(namer([], 'Tanks', 7n)).map((name) => t(name)),
      ['1st Tanks', '2nd Tanks', '3rd Tanks', '11th Tanks'],
    );
  });

  it('must be for the unit that they are listed under', () => {
    assert.deepEqual(checkNamePool({ unit: 'tanks', names: ['A'] }, 'unit.tanks'), []);
    assert.match(said(checkNamePool({ unit: 'rifles', names: ['A'] }, 'unit.tanks'))[0], /must be “tanks”/);
    assert.match(said(checkNamePool({ unit: 'rifles', names: ['A'] }, 'game'))[0], /cannot be for a unit/);
  });
});
