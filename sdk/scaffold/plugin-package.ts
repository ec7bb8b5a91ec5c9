import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { createTar } from 'nanotar';
import { glob } from 'tinyglobby';
import { blankProject } from '#authoring/project/blanks.ts';
import { manifestOf } from '#authoring/project/project.ts';
import { formatJson } from '#pipeline/json/format.ts';
import { failure } from '#pipeline/problem-error.ts';
import { contentTypeFacts } from '#schemas/content-types.ts';
import { idFrom } from '#schemas/identifiers.ts';
import { manifestField, manifestPath } from '#schemas/manifest.ts';
import { messages } from '#schemas/message.ts';
import type { FolderFiles } from '../cli/new-folder.ts';
import { format } from '../cli/output.ts';
import { sdkName, sdkVersion } from '../plugin/entry-names.ts';
import { pluginTemplates, type TemplateName } from '../plugin/template-list.ts';
import type { NewPackage } from './kinds.ts';

const text = messages('cli.new.plugin', {
  /** --copy was given for a plugin. */
  noCopy: 'A plugin starts from its template, and cannot be copied: a package holds no source code.',
});

async function filesIn(folder: string): Promise<[path: string, content: Uint8Array][]> {
  const paths = await glob('**', { cwd: folder, ignore: ['**/node_modules/**', '**/target/**'] });
  return Promise.all(paths.sort().map(async (path) => [path, await readFile(join(folder, path))]));
}

/** The SDK as npm would pack it. A new plugin keeps its own copy, so it builds the same wherever it is taken. */
async function sdkTarball(sdkFolder: string): Promise<Uint8Array> {
  const files = (await filesIn(sdkFolder)).map(([path, data]) => ({ name: `package/${path}`, data }));
  return gzipSync(createTar(files, { attrs: { mtime: 0 } }));
}

/** A package whose one plugin is a template's source, with what it takes to build and test it. */
export async function* pluginPackage(
  { id, name, copy }: NewPackage,
  template: TemplateName,
  sdkFolder: string,
): FolderFiles {
  if (copy) throw failure('MOD-670', text.noCopy, copy);
  const { type, folders } = pluginTemplates[template];
  const content = {
    [type]: { [idFrom(name, undefined, 'plugin')]: contentTypeFacts[type].path.replace('*', 'plugin') },
  };
  yield [manifestPath, formatJson({ ...manifestOf(blankProject(name, format, id)), content }, manifestField)];
  for (const folder of folders) yield* await filesIn(join(sdkFolder, 'templates', folder));

  const tarball = `vendor/everylastcity-plugin-sdk-${sdkVersion}.tgz`;
  const scripts = {
    build: 'elc-plugin build',
    start: 'elc-plugin run',
    pretest: 'elc-plugin build',
    test: 'elc-plugin test',
  };
  yield [
    'package.json',
    formatJson({ name: id, private: true, scripts, devDependencies: { [sdkName]: `file:${tarball}` } }),
  ];
  yield [tarball, await sdkTarball(sdkFolder)];
  yield ['.gitignore', 'node_modules/\ntarget/\nplugins/*.wasm\n*.elcmod\n'];
}
