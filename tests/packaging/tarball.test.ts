import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { folderOf } from '../support/archives.ts';
import { expectInstallable } from './installed.ts';

test('the tarball of npm pack works in another folder, with no network', async () => {
  const folder = folderOf();
  // The build has run, and other tests are reading it.
  execFileSync('npm', ['pack', '--ignore-scripts', '--pack-destination', folder], { stdio: 'pipe' });
  // Its one dependency, a native module, would come from the registry.
  const offline = ['--offline', '--cache', folderOf(), '--ignore-scripts', resolve('node_modules/libsql')];
  await expectInstallable(join(folder, readdirSync(folder)[0]), ...offline);
});
