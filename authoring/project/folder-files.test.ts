import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { diskFolder, writeWhole } from '#pipeline/node/files.ts';
import { folderOf, smallPackage, writeFiles } from '#tests/support/archives.ts';
import { draftOf } from './conversion.ts';
import { openFolder, planFolderSave } from './folder-files.ts';
import { withDocument, withDocumentChanges } from './project.ts';

async function checkout(files) {
  const path = folderOf(files);
  const folder = {
    ...diskFolder(path),
    write: (file, bytes) => writeWhole(join(path, file), bytes),
    remove: (file) => rm(join(path, file)),
  };
  const { source, state } = await openFolder(folder);
  const draft = await draftOf(source);
  const plan = (project, known = state) => planFolderSave({ ...draft, project }, folder, known);
  return { path, project: draft.project, plan, read: (file) => readFileSync(join(path, file), 'utf8') };
}

test('saving touches only what was edited, and deletes only what the project dropped', async () => {
  const handWritten = '{"elc.base:standard:name":   "Petit"}';
  const { path, project, plan, read } = await checkout({
    ...smallPackage(),
    'locales/fr.json': handWritten,
    'notes.txt': 'mine',
  });
  const renamed = withDocumentChanges(project, 'manifest.json', [{ pointer: '/name', value: 'New' }]);
  const save = await plan(renamed);
  assert.deepEqual([save.count, save.conflicts], [1, []]);
  const state = await save.run();
  assert.equal(read('locales/fr.json'), handWritten);
  await (await plan(withDocument(renamed, 'locales/fr.json', undefined), state)).run();
  assert.deepEqual(readdirSync(path, { recursive: true }).sort(), ['locales', 'manifest.json', 'notes.txt']);
});

test('a file changed outside is a conflict, and one that does not parse is kept as it is', async () => {
  const { path, project, plan } = await checkout({ ...smallPackage(), 'locales/fr.json': '{ broken' });
  assert.equal((await plan(project)).count, 0);
  writeFiles(path, smallPackage('test.small', '2.0.0'));
  assert.deepEqual((await plan(project)).conflicts, ['manifest.json', 'locales/fr.json']);
  assert.equal((await plan(project, new Map())).conflicts.length, 2);
});
