import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { globSync } from 'tinyglobby';
import { termsLayer } from '#engine/presets/parameters.ts';
import { stateHash } from '#pipeline/game/saved-game.ts';
import { writeSave } from '#pipeline/game/write-save.ts';
import { playOut } from '#tests/support/ai-games.ts';
import { checkEcho } from '#tests/support/echo-plugin.ts';
import { mapRequest } from '#tests/support/generators.ts';
import { faulting, refused } from '#tests/support/hostile-plugins.ts';
import { randomModule } from '#tests/support/random-module.ts';
import { rustEcho } from '#tests/support/rust.ts';
import { toText } from './probe-tools.ts';
import { everyEngine } from './runner.ts';

const agreed = everyEngine();
const scratch = mkdtempSync(join(tmpdir(), 'elc-sdk-'));
after(() => rmSync(scratch, { recursive: true, force: true }));

const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
const install = (cwd: string, ...args: string[]) =>
  run(cwd, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...args);

async function assertMapsAgree(paths: string[], cases: object[]) {
  const generators = Object.fromEntries(paths.map((path) => [path, toText(readFileSync(path))]));
  const results = await agreed('tests/engines/generators.probe.ts', { generators, requests: cases.map(mapRequest) });
  for (const path of paths)
    assert.ok(
      results[path].every(({ map }) => map),
      JSON.stringify(results[path]),
    );
}

test('the stock generators give the same bytes on the same fuel on every engine', async () => {
  const { content } = JSON.parse(readFileSync('content/elc.worldgen/manifest.json', 'utf8'));
  await assertMapsAgree(
    Object.values<string>(content.mapGenerators).map((path) => `content/elc.worldgen/${path}`),
    [
      { seed: '0', width: 48, height: 32 },
      { seed: '18446744073709551615', seatCount: 4, topology: 'torus', parameters: { landRatio: 200, terrainMix: 1 } },
      { seed: '77', width: 128, height: 96, topology: 'cylinder', parameters: { landRatio: 850, startCities: 3 } },
      { seed: '5', width: 512, height: 384, seatCount: 4, parameters: { riverDensity: 100, terrainMix: 3 } },
    ],
  );
});

test('each hostile plugin gets the same diagnostic at the same fuel on every engine', async () => {
  const hostile = Object.entries({ ...faulting, ...refused }).map(([name, [bytes]]) => [name, toText(bytes)]);
  const input = { generators: Object.fromEntries(hostile), requests: [mapRequest({ width: 32, height: 24 })] };
  const results = await agreed('tests/engines/generators.probe.ts', input);
  assert.ok(Object.values<any>(results).every(([{ map, problem }]) => map === null && problem));
});

test('random modules compute the same, and are cut off at the same place, on every engine', async () => {
  const modules = Array.from({ length: 60 }, (_, seed) => toText(randomModule(seed)));
  const results = await agreed('tests/engines/modules.probe.ts', modules);
  assert.ok(results.some(([whole, half]) => whole.result !== 'trap' && half.result === 'trap'));
});

test('every form of value crosses to Rust and back unchanged, and a panic shows its message', async () => {
  const probe = await checkEcho(await rustEcho());
  assert.throws(
    () => probe.many('panic', [], 0),
    (fault: any) => /lib\.rs.*asked to/.test(fault.problem.message.args.detail),
  );
});

const starters = {
  generator(folder: string) {
    run(scratch, process.execPath, resolve('dist/node/elc.js'), 'new', 'generator', folder);
  },
  'generator-rust'(folder: string) {
    const tarball = run(scratch, 'npm', 'pack', '--silent', resolve('dist/plugin-sdk')).trim();
    install(scratch, '--prefix', 'tools', `./${tarball}`);
    run(scratch, join(scratch, 'tools/node_modules/.bin/elc-plugin'), 'new', 'generator-rust', folder);
  },
};

for (const [template, start] of Object.entries(starters)) {
  test(`the ${template} template installs, builds and passes unmodified, and every engine agrees on it`, async () => {
    const folder = join(scratch, template);
    start(folder);
    install(folder);
    assert.match(run(folder, 'npm', 'test'), /No errors, no warnings[^]*No errors, no warnings/);
    assert.match(
      run(folder, 'npm', 'start', '--', '--profile'),
      /Share +Fuel +Function[^]*(land\/noise|Grid::tile_at)/,
    );
    run(folder, process.execPath, resolve('dist/node/elc.js'), 'pack', '.', '-o', 'plugin.elcmod');
    assert.ok(existsSync(join(folder, 'plugin.elcmod')));
    const { cases } = JSON.parse(readFileSync(join(folder, 'recordings.json'), 'utf8'));
    await assertMapsAgree(globSync('plugins/*.wasm', { cwd: folder, absolute: true }), cases);
  });
}

for (const template of ['ai', 'ai-rust']) {
  test(`the ${template} template installs, builds and passes unmodified, and every engine agrees on it`, async () => {
    const folder = join(scratch, template);
    run(scratch, process.execPath, resolve('dist/node/elc.js'), 'new', template, folder);
    install(folder);
    assert.match(run(folder, 'npm', 'test'), /No errors, no warnings[^]*No errors, no warnings/);
    assert.match(
      run(folder, 'npm', 'start', '--', '--size', 'skirmish', '-o', 'game.elcsave'),
      /won by[^]*Played seat 1/,
    );
    const [ai, save] = [globSync('plugins/*.wasm', { cwd: folder })[0], 'game.elcsave'].map((path) =>
      toText(readFileSync(join(folder, path))),
    );
    const { recording, problems } = await agreed('tests/engines/auditions.probe.ts', { ai, save, seat: 1 });
    assert.ok(recording.turns > 20 && problems === 0);
  });
}

test('the stock AI plays the same games on every engine, and a save from Node replays to the same hash', async () => {
  const ai = toText(readFileSync('content/elc.ai/plugins/standard.wasm'));
  const tracks = { dominion: {}, ascendancy: {}, attrition: {}, forge: {}, charter: {}, horizon: {} };
  const lively = termsLayer({ tracks, H: 90, SO: 3, charterMode: 'secret', warrantMode: 'leader' });
  const wishes = [
    { seed: 1, set: { 'generation.landRatio': 300 } },
    { seed: 2, size: 'skirmish', topology: 'torus', seats: ['raider', 'steward', 'passive'], set: lively },
  ];
  for (const wish of wishes) {
    const { runner } = await playOut(wish);
    const save = toText(await writeSave(runner.save()));
    const hash = await stateHash(runner.save().snapshot);
    const { played, replayed, fuel } = await agreed('tests/engines/games.probe.ts', { ai, save });
    assert.deepEqual([played, replayed], [hash, hash]);
    assert.ok(fuel > 0);
  }
});
