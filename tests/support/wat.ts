import loadWabt from 'wabt';

const wabt = await loadWabt();
const features = {
  threads: true,
  relaxed_simd: true,
  exceptions: true,
  tail_call: true,
  memory64: true,
  multi_memory: true,
  extended_const: true,
};

/** Assembles a module without validating it. */
export function assemble(source: string): Uint8Array<ArrayBuffer> {
  const module = wabt.parseWat('test.wat', source, features);
  try {
    return module.toBinary({ write_debug_names: true }).buffer.slice();
  } finally {
    module.destroy();
  }
}

const word = (value: number) =>
  [0, 8, 16, 24].map((shift) => `\\${((value >>> shift) & 255).toString(16).padStart(2, '0')}`).join('');

/** Data for a segment: 32-bit words. */
export const words = (...values: number[]) => `"${values.map(word).join('')}"`;

/** A generator that gives up at once, but for the parts that are given. Its outcome lies at address 16. */
export function generatorWat({
  imports = '',
  memory = '(memory (export "memory") 2)',
  more = '',
  generate = '',
  outcome = words(2, 128, 4),
  result = '(i32.const 16)',
  allocate = '(global.set $top (i32.and (i32.add (global.get $top) (i32.add (local.get 3) (i32.const 7))) (i32.const -8))) (i32.and (i32.sub (global.get $top) (local.get 3)) (i32.const -8))',
  schema = '{"type":"object"}',
  defaults = '{}',
  owner = 'empire:worldgen/generator@1.0.0',
} = {}) {
  return assemble(`(module ${imports} ${memory}
    (global $top (mut i32) (i32.const 65536))
    (data (i32.const 0) ${words(1024, schema.length, 512, defaults.length)})
    (data (i32.const 16) ${outcome})
    (data (i32.const 128) "nope")
    (data (i32.const 512) ${JSON.stringify(defaults)})
    (data (i32.const 1024) ${JSON.stringify(schema)})
    (func (export "cabi_realloc") (param i32 i32 i32 i32) (result i32) ${allocate})
    (func (export "${owner}#options-schema") (result i32) (i32.const 0))
    (func (export "${owner}#default-options") (result i32) (i32.const 8))
    (func $generate (export "${owner}#generate") (param i32) (result i32) ${generate} ${result})
    ${more})`);
}
