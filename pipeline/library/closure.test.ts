import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { manifestFor, smallPackage, zipOf } from '#tests/support/archives.ts';
import { memoryLibrary, offerOf } from '#tests/support/library.ts';
import { emptyState } from '../store/state.ts';
import { releasesToFetch } from './closure.ts';
import { checkPin, isFetchable, isPresentationOnly } from './lobby-check.ts';
import { LibraryView } from './view.ts';

const release = (id, version, dependencies = {}) => ({
  manifest: manifestFor(id, version, { dependencies }),
  packageHash: `${id}@${version}`,
});
const file = (id, version, dependencies = {}) => offerOf(zipOf(smallPackage(id, version, { dependencies })));

test('the closure is what is asked for and all that it lacks, and leaves working what is enabled', async () => {
  const { manager, store } = memoryLibrary();
  await manager.install([file('t.core', '1.0.0'), file('t.old', '1.0.0', { 't.core': '^1' })]);
  const view = await store.view();
  const offered = [
    release('t.core', '1.5.0'),
    release('t.core', '2.0.0'),
    release('t.units', '1.0.0', { 't.core': '^1' }),
    release('t.unrelated', '1.0.0'),
    release('t.war', '1.0.0', { 't.units': '*' }),
    release('t.war', '2.0.0', { 't.core': '^1.5' }),
    release('t.war', '3.0.0', { 't.core': '^2' }),
    release('t.war', '4.0.0', { 't.nowhere': '*' }),
  ];
  const fetched = (version) => {
    const closure = releasesToFetch(view, { id: 't.war', packageHash: `t.war@${version}` }, offered);
    return 'facts' in closure ? 'impasse' : closure.map(({ packageHash }) => packageHash);
  };
  assert.deepEqual(fetched('1.0.0'), ['t.war@1.0.0', 't.units@1.0.0']);
  assert.deepEqual(fetched('2.0.0'), ['t.war@2.0.0', 't.core@1.5.0']);
  assert.equal(fetched('3.0.0'), 'impasse');
  assert.equal(fetched('4.0.0'), 'impasse');
  assert.deepEqual(releasesToFetch(view, { id: 't.old' }, offered), []);
});

test('a lobby’s pin agrees only with a packed package that plays the same', () => {
  const record = (id, version, simHash, more = {}) => ({ ...release(id, version), simHash, source: {}, ...more });
  const installed = [
    record('t.a', '1.0.0', 'a'),
    record('t.dev', '1.0.0', 'd'),
    record('t.gone', '1.0.0', 'g', { fault: 'missing' }),
  ];
  const watched = record('t.dev', '2.0.0', 'd');
  const state = {
    ...emptyState,
    records: [...installed, watched],
    arrangement: { ...emptyState.arrangement, installed: installed.map(({ packageHash }) => packageHash) },
    developed: [watched.packageHash],
  };
  const view = new LibraryView(state, [record('elc.base', '1.0.0', 'b')]);
  const verdict = (id, version, simHash, packageHash = 'hosts') => {
    const check = checkPin(view, { id, version, simHash, packageHash });
    return [check.agreement, isFetchable(check)];
  };
  assert.deepEqual(verdict('t.a', '1.0.1', 'a'), ['same', false]);
  assert.deepEqual(verdict('t.a', '1.0.0', 'x'), ['otherContent', true]);
  assert.deepEqual(verdict('t.a', '2.0.0', 'x'), ['otherVersion', true]);
  assert.deepEqual(verdict('t.new', '1.0.0', 'a'), ['missing', true]);
  assert.deepEqual(verdict('t.gone', '1.0.0', 'g', 't.gone@1.0.0'), ['missing', true]);
  assert.deepEqual(verdict('t.dev', '1.0.0', 'd', 't.dev@1.0.0'), ['unpacked', false]);
  assert.deepEqual(verdict('elc.base', '1.0.0', 'b'), ['same', false]);
  assert.deepEqual(verdict('elc.base', '1.0.0', 'x'), ['otherBuiltIn', false]);
});

test('a translation is presentation only, and a rule preset is not', async () => {
  const { manager, store } = memoryLibrary();
  const preset = {
    'manifest.json': manifestFor('t.rules', '1.0.0', { content: { rulePresets: { classic: 'rules/classic.json' } } }),
    'rules/classic.json': readFileSync('content/elc.base/rules/classic.json'),
  };
  await manager.install([file('t.words', '1.0.0'), offerOf(zipOf(preset))]);
  assert.deepEqual((await store.view()).installed.map(isPresentationOnly), [true, false]);
});
