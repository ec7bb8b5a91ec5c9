import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { folderOf, manifestFor, writeFiles } from '#tests/support/archives.ts';
import { stockUnits } from '#tests/support/stock.ts';
import { password, startWorkshop } from '#tests/support/workshop.ts';

const workshop = await startWorkshop();
after(workshop.stop);
const data = folderOf();

/** The server is in this process, so the command cannot be waited for synchronously. */
async function elc(args: string[], input = '', settings = {}) {
  const child = spawn(process.execPath, ['dist/node/elc.js', ...args], {
    env: { ...process.env, ELC_DATA: data, ...settings },
  });
  child.stdin.end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { status, stdout, stderr, json: args.includes('--json') ? JSON.parse(stdout) : undefined };
}

const terms = JSON.parse(readFileSync('content/elc.base/manifest.json', 'utf8')).content.termsPresets.standard_terms;
const army = (version: string, units = stockUnits.units) => ({
  'manifest.json': manifestFor('ada.army', version, {
    name: 'Armée',
    tags: ['land'],
    content: { unitSets: { standard: 'units/unitset.json' }, termsPresets: { standard_terms: 'terms.json' } },
  }),
  'units/unitset.json': { ...stockUnits, suggestedRulePreset: undefined, units },
  'terms.json': readFileSync(`content/elc.base/${terms}`),
});

test('an author logs in, publishes twice, finds it and logs out', async () => {
  const folder = folderOf(army('1.0.0'));
  const login = await elc(['login', 'Ada', '--register', '--server', `${workshop.url}/`, '--json'], `${password}\n`);
  assert.equal(login.json.recoveryCodes.length, 8);
  assert.equal(statSync(join(data, 'logins.json')).mode & 0o077, 0);

  const first = await elc(['publish', folder]);
  assert.match(first.stdout, /^Published ada\.army 1\.0\.0: http/, first.stderr);
  assert.match(first.stderr, /The Terms “.+” last about \d+ turns.*\n.+/);
  const again = await elc(['publish', folder, '--json']);
  assert.deepEqual([again.status, again.json.problems.at(-1).rule], [1, 'MOD-130']);

  const [renamed, ...others] = stockUnits.units;
  writeFiles(folder, army('1.1.0', [{ ...renamed, id: 'levy' }, ...others]));
  const second = await elc(['publish', folder, '--json']);
  assert.match(second.json.changelog, /levy/);
  assert.match(
    second.json.problems.find(({ rule }) => rule === 'US-080').message,
    new RegExp(`${renamed.id}.*2\\.0\\.0`),
  );

  assert.match(
    (await elc(['search', 'armee', '--tag', 'land'])).stdout,
    /^ada\.army +1\.1\.0 +ada +0 downloads +Armée\n1 of 1 shown/,
  );
  await elc(['logout']);
  assert.deepEqual(await workshop.shop.db.selectFrom('tokens').selectAll().execute(), []);
  assert.match((await elc(['publish', folder, '--server', workshop.url])).stderr, /not logged in/);
});

test('only the server’s command line makes a moderator', async () => {
  const member = await workshop.join('mo');
  const run = (name: string) => elc(['moderator', 'grant', name, '--data', workshop.data], '', workshop.environment);
  assert.match((await run('nobody')).stderr, /no account nobody/);
  await run('Mo');
  const [entry] = await member.call('auditLog', { subject: 'mo' });
  assert.deepEqual([entry.action, entry.actor], ['grantModerator', null]);
});

test('a wrong setting stops the server, and is named', async () => {
  const { status, stderr } = await elc(['serve', '--port', '0'], '', { ELC_CAPS: 'map=3' });
  assert.equal(status, 1);
  assert.match(stderr, /ELC_CAPS cannot take “map”.*maps/);
});
