import assert from 'node:assert/strict';
import { test } from 'node:test';
import { manifestFor } from '#tests/support/archives.ts';
import { stockUnits } from '#tests/support/stock.ts';
import { withChanges } from '#schemas/json.ts';
import { createFormatter } from '../messages/formatter.ts';
import { checkPart } from './context.ts';
import { checkPackage } from './package.ts';
import { atPublish, defaultCaps } from './publish.ts';

const format = createFormatter();
const sourceOf = (manifest, documents = {}, blobs = {}) => ({
  documents: new Map(Object.entries({ 'manifest.json': manifestFor('my.mod', '1.0.0', manifest), ...documents })),
  blobs: new Map(Object.entries(blobs)),
  readBlob: async () => new Uint8Array(),
});
const told = async (source, options?) =>
  (await checkPackage(source, options))
    .map((each) => `${each.severity} ${each.file}${each.pointer} ${format(each.message)}`)
    .join('\n');
const units = (more = {}) => ({ content: { unitSets: { standard: 'u/unitset.json' } }, ...more });

test('a sound package has no problem', async () => {
  const manifest = {
    license: '(MIT OR LicenseRef-mine)',
    version: '1.0.0-rc.1+b5',
    conflicts: { 'a.b': '<2' },
    dependencies: { 'a.b': '*' },
  };
  assert.equal(await told(sourceOf(units(manifest), { 'u/unitset.json': stockUnits }, { 'README.md': {} })), '');
});

test('each rule of the manifest is reported once, with its likely fix', async () => {
  const cases = [
    [{ version: '1.0' }, /\/version .*Did you mean “1.0.0”/],
    [{ version: 'v1.2.3' }, /Did you mean “1.2.3”/],
    [{ version: 1 }, /must be text/],
    [{ license: 'cc0' }, /SPDX.*Did you mean “CC0-1.0”/],
    [{ engineApi: '^2.0.0' }, /needs engine API \^2.0.0/],
    [{ engineApi: 'new' }, /not a SemVer range/],
    [{ formatVersion: 2, novelty: true }, /newer than this program/],
    [{ dependencies: { 'my.mod': '*' } }, /itself/],
    [{ dependencies: { 'a.b': '^1.2' }, conflicts: { 'a.b': '1' } }, /contradicts/],
    [{ optionalDependencies: { 'a.b': 'latest' } }, /not a SemVer range/],
    [{ baseLocale: 'pt_br' }, /Did you mean “pt-BR”/],
    [{ homepage: 'javascript:alert(1)' }, /https/],
    [{ id: 'elc.base' }, /built-in/],
    [{ content: { unitset: {} } }, /Did you mean “unitSets”/],
    [{ content: { localizations: { fr: 'locales\\fr.json' } } }, /Did you mean “locales\/fr.json”/],
    [{ content: { localizations: { fr: '../fr.json' } } }, /leads outside/],
    [{ content: { localizations: { fr: 'fr.json' } } }, /“fr.json” is not in the package/],
  ];
  for (const [manifest, expected] of cases) {
    const text = await told(sourceOf(manifest));
    assert.match(text, expected);
    assert.doesNotMatch(text, /\n/);
  }
  assert.equal(await told(sourceOf({ id: 'elc.base' }), { certified: true }), '');
});

test('keys, ids, companions and stray files are checked together, in one pass', async () => {
  const content = {
    unitSets: { standard: 'a.json', de: 'b.json' },
    localizations: { de: 'DE.json', 'pt-br': 'pt.json' },
  };
  const documents = {
    'a.json': stockUnits,
    'b.json': stockUnits,
    'encyclopedia.json': {},
    'de.json': {},
    'pt.json': { name: 'x', 'ui.a': 1 },
  };
  const text = await told(sourceOf({ content }, documents, { 'stray.png': {} }));
  for (const expected of [
    /“de” is already used under unitSets/,
    /Did you mean “pt-BR”/,
    /b.json\/setId .*must be equal/,
    /encyclopedia.json .*beside both/,
    /“DE.json” is not in the package, but “de.json” is/,
    /pt.json\/name .*not a string key/,
    /pt.json\/ui.a .*must be text/,
    /warning stray.png Nothing refers/,
  ])
    assert.match(text, expected);
});

test('a reference to another package needs a dependency, and an item that exists', async () => {
  const documents = { 'u/unitset.json': { ...stockUnits, suggestedRulePreset: { package: 'their.mod', key: 'quik' } } };
  const findPackage = async () =>
    sourceOf({ id: 'their.mod', version: '2.1.0', content: { rulePresets: { quick: 'q.json' } } });
  const source = sourceOf(units(), documents);
  const [undeclared, unknown] = await checkPackage(source, { findPackage });
  assert.match(format(unknown.message), /no item “quik”.*Did you mean “quick”/);
  const mended = withChanges(source.documents.get('manifest.json'), undeclared.fix.changes);
  assert.deepEqual(mended.dependencies, { 'their.mod': '^2.1.0' });
  assert.equal(await told(sourceOf(mended, documents)), '');
});

test('publishing applies the caps, and raises the warnings that block it', async () => {
  const source = sourceOf(units(), { 'u/unitset.json': stockUnits });
  assert.equal(await told(source, { publishCaps: defaultCaps }), '');
  assert.match(
    await told(source, { publishCaps: { ...defaultCaps, unitSets: 1000 } }),
    /“standard” has [\d,]+ bytes, but at most 1,000/,
  );
  assert.equal(atPublish({ severity: 'warning', blocksPublish: true }).severity, 'error');
});

test('a checker runs again only when something that it read has changed', async () => {
  let runs = 0;
  const checker = { check: (_document, context) => (runs++, context.document('read.json'), context.blob('a.png'), []) };
  const part = { item: { type: 'maps', key: 'm', path: 'own.json' }, path: 'own.json' };
  const [own, read] = [{}, {}];
  const run = (documents, hash = 'a') =>
    checkPart({ source: sourceOf({}, documents, { 'a.png': { hash } }) }, part, checker);
  await run({ 'own.json': own, 'read.json': read });
  await run({ 'own.json': own, 'read.json': read, 'other.json': {} });
  assert.equal(runs, 1);
  await run({ 'own.json': own, 'read.json': read }, 'b');
  await run({ 'own.json': own, 'read.json': {} }, 'b');
  await run({ 'own.json': {}, 'read.json': read });
  assert.equal(runs, 4);
});
