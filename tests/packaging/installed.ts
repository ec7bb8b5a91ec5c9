import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { folderOf } from '../support/archives.ts';
import { startServer } from '../support/server.ts';

/** Installs the product into a new folder as a user would, and checks that it works there with nothing else. */
export async function expectInstallable(specifier: string, ...flags: string[]) {
  const cwd = folderOf({ 'package.json': { private: true } });
  execFileSync('npm', ['install', '--no-audit', '--no-fund', ...flags, specifier], { cwd, stdio: 'pipe' });
  const bin = join(cwd, 'node_modules/.bin/elc');
  assert.match(execFileSync(bin, ['pack', 'elc.worldgen', '-o', 'a.elcmod'], { cwd, encoding: 'utf8' }), /Wrote/);
  assert.match(execFileSync(bin, ['validate', 'a.elcmod'], { cwd, encoding: 'utf8' }), /No errors/);
  const server = await startServer(bin);
  try {
    const get = async (path: string) => {
      const response = await fetch(server.url + path);
      assert.equal(response.status, 200, path);
      return response.text();
    };
    for (const page of ['/', '/client/']) await get(/src="(\/assets\/[^"]+)"/.exec(await get(page))[1]);
    await get(`/content/${JSON.parse(await get('/content/index.json')).packages[0].packageHash}.elcmod`);
    await get('/service-worker.js');
    await get('/api/health');
  } finally {
    await server.stop();
  }
}
