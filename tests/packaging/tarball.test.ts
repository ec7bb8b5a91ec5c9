import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { folderOf } from '../support/archives.ts';
import { expectInstallable } from './installed.ts';

test('the tarball of npm pack works in another folder, with no network', async () => {
  const folder = folderOf();
  // The build has run, and other tests are reading it.
  execFileSync('npm', ['pack', '--ignore-scripts', '--pack-destination', folder], { stdio: 'pipe' });
  await expectInstallable(join(folder, readdirSync(folder)[0]), '--offline', '--cache', folderOf());
});
