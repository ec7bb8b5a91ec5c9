import assert from 'node:assert/strict';
import { test } from 'node:test';
import { below, nextU32, openStream, parseSeed, shuffled, type Stream } from './stream.ts';
import vectors from './vectors.json' with { type: 'json' };

const draws = (stream: Stream, count: number) => Array.from({ length: count }, () => nextU32(stream));

test('the generator is xoshiro128**', () => {
  assert.deepEqual(draws([1, 2, 3, 4], 5), [11520, 0, 5927040, 70819200, 2031721883]);
});

test('each stream gives its published draws', () => {
  for (const vector of vectors) assert.deepEqual(draws(openStream(vector.seed, vector.stream), 4), vector.draws);
});

test('a stream goes on from where its JSON left off', () => {
  const stream = openStream(7n, 'combat');
  draws(stream, 100);
  const restored = JSON.parse(JSON.stringify(stream));
  assert.deepEqual(draws(restored, 10), draws(stream, 10));
});

test('a bound near 2³² does not favour low values', () => {
  const stream = openStream(1n, 'test');
  const low = Array.from({ length: 3000 }, () => below(stream, 3 * 2 ** 30)).filter((value) => value < 2 ** 30);
  assert.ok(Math.abs(low.length - 1000) < 100);
});

test('a shuffle reaches every order', () => {
  const stream = openStream(1n, 'test');
  assert.equal(new Set(Array.from({ length: 100 }, () => shuffled(stream, [1, 2, 3]).join())).size, 6);
});

test('a seed is a decimal u64', () => {
  assert.equal(parseSeed('18446744073709551615'), 2n ** 64n - 1n);
  for (const written of ['18446744073709551616', '-1', '1e3', '0x10', '']) assert.equal(parseSeed(written), undefined);
});
