import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { verbatim } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import { holds } from '#tests/support/property.ts';
import { diff, patch } from './delta.ts';
import { ProjectDatabase } from './project-database.ts';
import { ProjectShelf } from './project-shelf.ts';
import { changeDocument, withBlob } from './project.ts';
import { Session } from './session.ts';

const label = verbatim('edit');
const blank = () => ({
  documents: new Map([
    ['a.json', { n: 0, list: [{ big: 1 }] }],
    ['b.json', { n: 0 }],
  ]),
  blobs: new Map(),
  unparsed: new Map(),
});
const set = (n, path = 'a.json') => changeDocument(path, [{ pointer: '/n', value: n }]);
const valueIn = (session, path = 'a.json') => session.project.documents.get(path).n;

/** Shelves on one database. Each has a channel of its own, so a test decides when one hears of another. */
function tabs(t) {
  const name = crypto.randomUUID();
  return (database = new ProjectDatabase(name)) => {
    const shelf = new ProjectShelf(database, crypto.randomUUID());
    t.after(() => shelf.close());
    return shelf;
  };
}

test('a delta rebuilds any value from any other', () => {
  const key = fc.constantFrom('a', 'b', '__proto__');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.nat(2),
      fc.uint8Array({ maxLength: 2 }),
      tie('list'),
      tie('map'),
      tie('object'),
    ),
    list: fc.array(tie('value'), { maxLength: 4 }),
    map: fc.array(fc.tuple(key, tie('value')), { maxLength: 3 }).map((entries) => new Map(entries)),
    object: tie('map').map(Object.fromEntries),
  }));
  holds(
    fc.property(value, value, (before, after) => {
      assert.deepEqual(patch(before, structuredClone(diff(before, after))), after);
    }),
    500,
  );
});

test('a delta holds only what changed, and a patch shares the rest', () => {
  const before = { units: Array.from({ length: 1000 }, (_, id) => ({ id, hits: 1 })) };
  const after = { units: before.units.with(500, { id: 500, hits: 2 }) };
  const delta = diff(before, after);
  assert.ok(JSON.stringify(delta).length < 100);
  assert.equal(patch(before, delta).units[0], before.units[0]);
});

test('typing merges into one step, and a refused or empty edit makes none', () => {
  const session = Session.start(blank(), label);
  for (const n of [1, 12, 123]) session.apply(label, set(n), { merge: 'n' });
  session.apply(label, set(123));
  assert.ok(session.apply(label, () => new Refusal('US-140', label)) instanceof Refusal);
  assert.equal(session.history.steps.length, 2);
  session.undo();
  assert.equal(valueIn(session), 0);
});

test('a gesture is one step, and a cancelled one keeps what could be redone', () => {
  const session = Session.start(blank(), label);
  const drag = session.begin();
  for (const n of [1, 2, 3]) drag.update(set(n));
  drag.finish(label);
  session.undo();
  const cancelled = session.begin();
  cancelled.update(set(9));
  assert.equal(valueIn(session), 9);
  cancelled.cancel();
  assert.equal(valueIn(session), 0);
  session.redo();
  assert.deepEqual([valueIn(session), session.history.steps.length], [3, 2]);
});

test('a read-only session refuses every edit', () => {
  const session = Session.start(blank(), label, { readOnly: true });
  assert.equal(session.apply(label, set(1)).rule, 'MOD-310');
  assert.equal(valueIn(session), 0);
});

test('random edits, undos and saves match a plain list, before and after a reload', async (t) => {
  const action = fc.oneof(fc.integer({ min: 1, max: 1e6 }), fc.constantFrom('undo', 'redo', 'save'));
  await holds(
    fc.asyncProperty(fc.array(action, { maxLength: 40 }), async (actions) => {
      const openTab = tabs(t);
      const { id, session, autosave } = openTab().create(blank(), label);
      let [model, cursor] = [[0], 0];
      for (const each of actions) {
        if (each === 'save') await autosave.flush();
        else if (typeof each === 'string') {
          session[each]();
          cursor = Math.max(0, Math.min(model.length - 1, cursor + (each === 'undo' ? -1 : 1)));
        } else if (each !== model[cursor]) {
          session.apply(label, set(each));
          model = [...model.slice(0, ++cursor), each];
        }
        assert.equal(valueIn(session), model[cursor]);
      }
      await autosave.flush();
      const { history } = (await openTab().open(id)).session;
      const documents = history.steps.map((step) => step.state.documents.get('a.json'));
      assert.deepEqual([documents.map(({ n }) => n), history.cursor], [model, cursor]);
      assert.ok(documents.every(({ list }) => list === documents[0].list));
    }),
    40,
  );
});

test('two tabs that edit at the same moment lose nothing', async (t) => {
  const openTab = tabs(t);
  const first = openTab().create(blank(), label);
  await first.autosave.flush();
  const second = await openTab().open(first.id);
  first.session.apply(label, set(1));
  await first.autosave.flush();
  second.session.apply(label, set(2, 'b.json'));
  await second.autosave.flush();
  await first.autosave.catchUp();
  for (const { session } of [first, second]) assert.deepEqual([valueIn(session), valueIn(session, 'b.json')], [1, 2]);
});

test('a failed save says why, keeps the bytes, and is made good by the next', async (t) => {
  const database = new ProjectDatabase(crypto.randomUUID());
  const openTab = tabs(t);
  const { id, session, autosave } = openTab(database).create(blank(), label);
  await autosave.flush();
  const full = t.mock.method(database, 'append', () => Promise.reject(new Error('The quota is used up')));
  const blob = await session.addBlob(Uint8Array.of(1, 2, 3));
  session.apply(label, (project) => withBlob(project, 'a.png', blob));
  await autosave.flush();
  assert.deepEqual(autosave.status, { state: 'failed', cause: 'The quota is used up' });
  assert.deepEqual(await session.readBlob(blob), Uint8Array.of(1, 2, 3));
  full.mock.restore();
  await autosave.flush();
  const reopened = (await openTab(database).open(id)).session;
  assert.deepEqual(await reopened.readBlob(reopened.project.blobs.get('a.png')), Uint8Array.of(1, 2, 3));
});
