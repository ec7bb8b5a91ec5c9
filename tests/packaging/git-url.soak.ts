import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { folderOf } from '../support/archives.ts';
import { expectInstallable } from './installed.ts';

test('the last commit builds itself when it is installed from a git URL', async () => {
  const repository = folderOf();
  execFileSync('git', ['clone', '--quiet', '.', repository]);
  await expectInstallable(`git+${pathToFileURL(repository)}`);
});
