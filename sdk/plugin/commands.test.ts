import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, before, test } from 'node:test';
import { parseTarGzip } from 'nanotar';
import { checkGenerated } from '#engine/map/check-generated.ts';
import { readMap } from '#pipeline/map/codec.ts';
import { templateGenerator } from '#tests/support/generators.ts';
import { stockTerrain } from '#tests/support/stock.ts';
import { generatorWat } from '#tests/support/wat.ts';
import { lintModule, lintSources } from './lint.ts';
import { rankedProfile } from './report.ts';

const cwd = mkdtempSync(join(tmpdir(), 'elc-plugin-'));
after(() => rmSync(cwd, { recursive: true }));

function elc(line: string) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [resolve('dist/node/elc.js'), ...line.split(' ')], {
    cwd,
    encoding: 'utf8',
  });
  return { status, said: stdout + stderr, json: () => JSON.parse(stdout) };
}
const read = (path: string) => readFileSync(join(cwd, path), 'utf8');

function write(path: string, content: string | Uint8Array) {
  mkdirSync(join(cwd, path, '..'), { recursive: true });
  writeFileSync(join(cwd, path), content);
}

before(async () => {
  assert.match(elc('new generator isles').said, /npm install/);
  assert.match(elc('plugin test isles').said, /has not been built/);
  // The suite of engines builds it in its place, with its own SDK.
  write('isles/plugins/plugin.wasm', await (await templateGenerator()).read());
});

test('a new plugin is a valid package that brings its own SDK', async () => {
  assert.deepEqual(elc('validate isles --json').json(), { problems: [] });
  const tarball = JSON.parse(read('isles/package.json')).devDependencies['@everylastcity/plugin-sdk'].replace(
    'file:',
    '',
  );
  const names = (await parseTarGzip(readFileSync(join(cwd, 'isles', tarball)))).map(({ name }) => name);
  for (const path of [
    'package.json',
    'dist/node/elc-plugin.js',
    'assembly/worldgen.ts',
    'rust/src/worldgen.rs',
    'wit/host.wit',
  ]) {
    assert.ok(names.includes(`package/${path}`), path);
  }
});

test('elc generate writes a valid map with its provenance, the same bytes each time', () => {
  const call =
    'generate --generator isles --width 64 --height 48 --seats 3 --seed 007 --topology torus --set generation.cityDensity=9 --option roughness=5';
  assert.equal(elc(`${call} -o one/map.json`).status, 0);
  elc(`${call} -o again/one.json`);
  assert.equal(read('again/one.json'), read('one/map.json'));
  const { map, problems } = readMap(JSON.parse(read('one/map.json')));
  const { generator, seed, options, parameters } = map!.provenance!;
  assert.deepEqual([problems, checkGenerated(map!, stockTerrain, parameters, 3).problems], [[], []]);
  assert.deepEqual([seed, options, parameters.cityDensity], ['7', '{"roughness":5}', 9]);
  assert.deepEqual(generator, {
    package: 'my.isles',
    key: 'isles',
    version: '1.0.0',
    simHash: elc('hash isles --json').json().simHash,
  });
});

test('elc generate names what is wrong, and writes nothing', () => {
  const refusals = [
    ['--set cityDensty=9', 2, /Did you mean “cityDensity”/],
    ['--seed 1e3', 2, /whole number from 0/],
    ['--set riverDensity=101', 1, /is 101, but must be from 0 to 100/],
    ['--option roughness=high', 1, /Roughness must be a whole number, not "high"/],
    ['--width 16 --height 16 --topology torus', 1, /room for at most 1 start/],
    ['--generator isles:other', 1, /It has isles/],
  ] as const;
  for (const [options, status, words] of refusals) {
    const result = elc(`generate --generator isles -o refused.json ${options}`);
    assert.match(result.said, words);
    assert.equal(result.status, status);
  }
  assert.throws(() => read('refused.json'));
});

test('the harness records results, and fails when a later one differs', () => {
  assert.equal(elc('plugin test isles --record').status, 0);
  const recordings = JSON.parse(read('isles/recordings.json'));
  const [first, second] = recordings.cases;
  const run = elc('plugin run isles --seed 1 --profile --json').json();
  assert.deepEqual([run.map, run.fuel], [first.recorded.isles.map, first.recorded.isles.fuel]);
  assert.ok(run.profile[0].fuel >= run.profile[1].fuel);
  first.seed = '9';
  second.recorded.isles.fuel++;
  write('isles/recordings.json', JSON.stringify(recordings));
  const { status, said } = elc('plugin test isles');
  assert.match(
    said,
    /cases\/0: error: isles no longer makes the recorded map[^]*cases\/1: error: This very build[^]*2 errors/,
  );
  assert.equal(status, 1);
});

test('elc plugin check reports as validate does', () => {
  write('wasi.wasm', generatorWat({ imports: '(import "wasi_snapshot_preview1" "fd_write" (func))' }));
  const result = elc('plugin check wasi.wasm --json');
  assert.deepEqual(
    [result.status, result.json().problems.map(({ file, rule }) => [file, rule])],
    [1, [['wasi.wasm', 'MOD-590']]],
  );
});

test('a package is refused for what its plugin imports', () => {
  write('clock/manifest.json', read('isles/manifest.json'));
  write('clock/plugins/plugin.wasm', generatorWat({ imports: '(import "env" "Date.now" (func))' }));
  const { status, said } = elc('validate clock');
  assert.match(said, /plugins\/plugin.wasm: error: The plugin imports env.Date.now/);
  assert.equal(status, 1);
});

test('the lint finds clocks, entropy and the bits of floats, but not in comments or text', async () => {
  write('lint/assembly/a.ts', "// Date.now()\nconst a = 'Math.random()';\n  Math.random() + reinterpret<u32>(x);\n");
  write(
    'lint/src/lib.rs',
    `fn a<'b>() { let q = '"'; /* HashMap::new() */\nInstant::now(); HashMap::new(); "x.to_bits()"; }`,
  );
  const found = (await lintSources(join(cwd, 'lint'))).map(({ severity, position, message }) => [
    severity,
    position!.line,
    position!.column,
    message.args!.found,
  ]);
  assert.deepEqual(found, [
    ['error', 3, 3, 'Math.random'],
    ['warning', 3, 19, 'reinterpret<u32>'],
    ['error', 2, 1, 'Instant::now'],
    ['warning', 2, 17, 'HashMap'],
  ]);
  const peeking = generatorWat({ more: '(func $peek (result i32) (i32.reinterpret_f32 (f32.const nan)))' });
  assert.deepEqual(
    lintModule(peeking).map(({ message }) => message.args!.found),
    ['peek'],
  );
});

test('a profile shows Rust’s names as they were written', () => {
  const names = [
    '_ZN6plugin4land5noise17h0123456789abcdefE',
    '_ZN30_$LT$a..B$u20$as$u20$c..De$GT$3run17h0123456789abcdefE',
    '_RNvNtCsjS594RgRNR8_6plugin4land7sort_by',
    'assembly/land/noise',
  ];
  assert.deepEqual(
    rankedProfile(names.map((name) => [name, 1])).map(({ name }) => name),
    ['plugin::land::noise', '<a::B as c::De>::run', 'plugin::land::sort_by', names[3]],
  );
});
