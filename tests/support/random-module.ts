/** Valid modules of random, terminating code, for comparing a module with its metered form. */
import { below, chance, openStream, pick } from '#engine/random/stream.ts';
import { assemble } from './wat.ts';

const functionCount = 5;
const binary = ['add', 'sub', 'mul', 'xor', 'rotl', 'shr_s', 'or'];

/** Exports `memory`, `sum`, and `run`, which takes an i32 and an i64 and gives one of each. */
export function randomModule(seed: number): Uint8Array<ArrayBuffer> {
  const stream = openStream(BigInt(seed), 'module');
  const oneOf = (...makers: (() => string)[]) => pick(stream, makers)();
  const constant = (bound = 1000) => `(i32.const ${below(stream, bound)})`;
  let current = 0;
  let names = 0;

  const masked = (depth: number, mask: number) => `(i32.and ${i32(depth)} (i32.const ${mask}))`;
  const address = (depth: number) => (chance(stream, 5) ? i32(depth) : masked(depth, 1023));
  const pair = (depth: number) => `${i32(depth)} ${i64(depth)}`;

  function call(depth: number): string {
    if (current === 0) return pair(depth);
    const target = below(stream, current);
    return chance(stream, 500)
      ? `(call $f${target} ${pair(depth)})`
      : `(call_indirect (type $t) ${pair(depth)} (i32.const ${target}))`;
  }

  function i64(depth: number): string {
    if (depth <= 0)
      return oneOf(
        () => '(local.get 1)',
        () => '(global.get $sum)',
        () => `(i64.const -${below(stream, 2 ** 31)}77)`,
      );
    return oneOf(
      () => `(i64.${pick(stream, binary)} ${i64(depth - 1)} ${i64(depth - 1)})`,
      () => `(i64.extend_i32_s ${i32(depth - 1)})`,
      () => `(i64.load offset=200 ${address(depth - 1)})`,
      () => `(i64.trunc_sat_f64_s (f64.mul (f64.const 0.37) (f64.convert_i64_s ${i64(depth - 1)})))`,
      () =>
        `(i64x2.extract_lane 1 (i8x16.shuffle 0 1 2 3 4 5 6 7 11 16 15 2 3 4 5 12 (i64x2.splat ${i64(depth - 1)}) (v128.load8_lane 11 ${address(0)} (v128.const i32x4 11 5 16 15))))`,
    );
  }

  function i32(depth: number): string {
    if (depth <= 0)
      return oneOf(
        () => '(local.get 0)',
        () => '(local.get 2)',
        () => '(memory.size)',
        constant,
      );
    const next = depth - 1;
    return oneOf(
      () => `(i32.${pick(stream, binary)} ${i32(next)} ${i32(next)})`,
      () => `(i32.${chance(stream, 50) ? 'div_s' : 'lt_u'} ${i32(next)} ${i32(next)})`,
      () => `(i32.extend8_s (i32.wrap_i64 ${i64(next)}))`,
      () => `(select (result i32) ${i32(next)} ${i32(next)} ${masked(next, 1)})`,
      () => `(if (result i32) ${masked(next, 1)} (then ${i32(next)}) (else ${statements(next, [])} ${i32(next)}))`,
      () => `(block (result i32) (drop (br_if 0 ${i32(next)} ${masked(next, 1)})) ${i32(next)})`,
      () => `(block (result i32) ${call(next)} (block (param i32 i64) (result i32) (global.set $sum)))`,
      () => `(memory.grow ${masked(next, chance(stream, 500) ? 1 : -1)})`,
      () => `(table.grow (ref.null func) ${masked(next, 3)})`,
    );
  }

  /** `exits` are the labels that a branch may take with no values, all of them forwards. */
  function statement(depth: number, exits: string[]): string {
    const next = depth - 1;
    const label = `$l${names++}`;
    const simple = [
      () => `(local.set 2 ${i32(next)})`,
      () => `(global.set $sum (i64.add (global.get $sum) ${i64(next)}))`,
      () => `(i32.store16 ${address(next)} ${i32(next)})`,
      () => `(memory.${pick(stream, ['copy', 'fill'])} ${address(next)} ${address(next)} ${masked(next, 255)})`,
      () => `(memory.init $bytes ${address(next)} ${constant(4)} ${masked(next, 3)})`,
    ];
    if (depth <= 0) return oneOf(...simple);
    const inner = (...more: string[]) => statements(next, [...exits, label, ...more]);
    const exit = () => pick(stream, [...exits, label]);
    const turns = `(local.get ${3 + depth})`;
    return oneOf(
      ...simple,
      () => `(block ${label} ${inner()} (br_if ${exit()} ${masked(next, 1)}) ${inner()})`,
      () => `(if ${label} ${masked(next, 1)} (then ${inner()} (br ${exit()}) ${inner()}) (else ${inner()}))`,
      () => `(block ${label} (block (br_table 0 ${exit()} ${exit()} ${masked(next, 3)})) ${inner()})`,
      () => `(local.set ${3 + depth} ${constant(5)}) (block ${label} (loop ${inner()}
        (local.set ${3 + depth} (i32.sub ${turns} (i32.const 1))) (br_if 0 (i32.gt_s ${turns} (i32.const 0)))))`,
      () =>
        `(if (i32.eqz ${masked(next, 7)}) (then ${chance(stream, 60) ? '(unreachable)' : `(return ${call(next)})`}))`,
    );
  }

  function statements(depth: number, exits: string[]): string {
    return Array.from({ length: 1 + below(stream, 2) }, () => statement(depth, exits)).join('\n');
  }

  const functions = Array.from({ length: functionCount }, (_, index) => {
    current = index;
    const leave = `${pair(1)} (br_if 0 ${masked(1, 1)}) (drop) (drop)`;
    return `(func $f${index} (type $t) (local i32 i32 i32 i32 i32) ${statements(3, [])} ${leave} ${statements(3, [])} ${call(1)})`;
  });
  return assemble(`(module (type $t (func (param i32 i64) (result i32 i64)))
    (memory (export "memory") 1 4) (data $bytes "abcdefgh")
    (global $sum (export "sum") (mut i64) (i64.const ${seed}))
    (table ${functionCount} 12 funcref) (elem (i32.const 0) ${functions.map((_, index) => `$f${index}`).join(' ')})
    ${functions.join('\n')}
    (func $begin (i32.store (i32.const 200) (i32.const ${seed}))) (start $begin)
    (export "run" (func $f${functionCount - 1})))`);
}
