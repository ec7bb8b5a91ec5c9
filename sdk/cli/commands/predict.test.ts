import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';

const predict = (options) =>
  spawnSync(process.execPath, ['dist/node/elc.js', 'predict', 'elc.base', ...options.split(' ')], { encoding: 'utf8' });

test('the ground that the options describe reaches the odds', () => {
  const { stdout } = predict(
    '--attacker tanks --defender rifles --terrain hills --crossing ford --elevation 2 --citadel --json',
  );
  const { win, loss, breakOff, defender } = JSON.parse(stdout);
  assert.deepEqual(
    defender.modifiers.map(({ factor }) => factor),
    ['terrain', 'citadel', 'elevation', 'ford'],
  );
  assert.deepEqual([defender.multiplier, win + loss, breakOff], [1825, 1000, 0]);
});

test('an unknown unit, or a fight that cannot happen, is a problem in the input', () => {
  const unknown = predict('--attacker tank --defender rifles --terrain plains');
  const impossible = predict('--attacker tanks --defender ferry --terrain sea');
  assert.deepEqual([unknown.status, impossible.status], [1, 1]);
  assert.match(unknown.stderr, /Did you mean “tanks”/);
  assert.match(impossible.stderr, /no attack against ships/);
});
