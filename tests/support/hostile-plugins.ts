/** Generators that misbehave, each with the words of the diagnostic that it must get. */
import { generatorWat as wat, words } from './wat.ts';

const log = '(import "empire:host/log@1.0.0" "write" (func $log (param i32 i32 i32)))';
const draw = '(import "empire:host/random@1.0.0" "draw" (func $draw (param i32 i32)))';
const sayNope = '(call $log (i32.const 1) (i32.const 128) (i32.const 4))';
const repeat = (text: string, count: number) => Array(count).fill(text).join(' ');
const zero = '(v128.const i64x2 0 0)';
const sound = wat();

/** Stopped while they run. */
export const faulting: Record<string, [Uint8Array, RegExp]> = {
  'loops forever': [wat({ generate: '(loop (br 0))' }), /used all of its [\d,]+ units of fuel/],
  'loops forever past an empty block': [wat({ generate: '(loop (block) (br 0))' }), /units of fuel/],
  'loops forever in its start function': [wat({ more: '(func $spin (loop (br 0))) (start $spin)' }), /units of fuel/],
  'loops forever in its allocator': [wat({ allocate: '(loop (br 0)) (i32.const 0)' }), /units of fuel/],
  'branches into two calls of itself': [
    wat({
      generate: '(call $tree (i32.const 60))',
      more: `(func $tree (param i32) (if (local.get 0) (then ${repeat('(call $tree (i32.sub (local.get 0) (i32.const 1)))', 2)})))`,
    }),
    /units of fuel/,
  ],
  'fills its memory forever': [
    wat({ generate: '(loop (memory.fill (i32.const 65536) (i32.const 1) (i32.const 65536)) (br 0))' }),
    /units of fuel/,
  ],
  'recurses without end': [wat({ generate: '(drop (call $generate (local.get 0)))' }), /nested its calls too deeply/],
  'recurses through a table': [
    wat({
      generate: '(call $again)',
      more: '(table funcref (elem $again)) (func $again (call_indirect (i32.const 0)))',
    }),
    /nested its calls too deeply/,
  ],
  'recurses with many locals': [
    wat({ generate: '(call $deep)', more: `(func $deep (local ${repeat('v128', 400)}) (call $deep))` }),
    /nested its calls too deeply/,
  ],
  'recurses under a tall operand stack': [
    wat({
      generate: '(drop (call $deep))',
      more: `(func $deep (result i64) ${repeat('(i64.load (global.get $top))', 2000)} (call $deep) ${repeat('i64.add', 2000)})`,
    }),
    /nested its calls too deeply/,
  ],
  'grows its memory without end': [
    wat({ generate: '(loop (br_if 0 (i32.ne (memory.grow (i32.const 100)) (i32.const -1)))) (unreachable)' }),
    /ran out of memory. It may use at most 256 MiB/,
  ],
  'floods the log': [wat({ imports: log, generate: `(loop ${sayNope} (br 0))` }), /more than 10,000 lines/],
  'asks for four thousand million draws': [
    wat({ imports: draw, generate: '(call $draw (i32.const -1) (i32.const 256))' }),
    /more than 128 MiB/,
  ],
  'calls the host from its allocator': [
    wat({ imports: log, allocate: `${sayNope} (i32.const 4096)` }),
    /from its allocator/,
  ],
  traps: [wat({ generate: '(unreachable)' }), /crashed: unreachable/],
  'divides by zero': [wat({ generate: '(drop (i32.div_u (local.get 0) (i32.const 0)))' }), /crashed: .*by zero/],
  'reads past its memory': [wat({ generate: '(drop (i32.load (i32.const -4)))' }), /crashed: .*out of bounds/],
  'stops itself': [
    wat({
      imports: '(import "empire:host/log@1.0.0" "fail" (func $fail (param i32 i32)))',
      generate: '(call $fail (i32.const 128) (i32.const 4))',
    }),
    /stopped itself: nope/,
  ],
  'aborts with a wild message': [
    wat({
      imports: '(import "env" "abort" (func $abort (param i32 i32 i32 i32)))',
      generate: `(call $abort ${repeat('(i32.const -8)', 4)})`,
    }),
    /outside its memory/,
  ],
  'returns a wild pointer': [wat({ result: '(i32.const -16)' }), /at address 4,294,967,280, which is outside/],
  'returns a misaligned pointer': [wat({ result: '(i32.const 17)' }), /misaligned/],
  'returns a layer that runs past its memory': [wat({ outcome: words(0, 4096, 0x7fffffff) }), /outside its memory/],
  'allocates at a wild pointer': [wat({ allocate: '(i32.const -64)' }), /outside its memory/],
  'returns an unknown case': [wat({ outcome: words(9) }), /passed 9 for a value that has only 3 cases/],
  'returns broken text': [wat({ outcome: words(2, 28, 2, 0xffff) }), /not UTF-8/],
  'returns the same bytes thousands of times': [
    wat({
      outcome: words(0, ...Array(14).fill(0), 8192, 4000),
      more: `(data (i32.const 8192) ${words(...Array(4000).fill([81920, 49152]).flat())})`,
    }),
    /more than 128 MiB/,
  ],
  'returns an invalid map': [wat({ outcome: words(0) }), /no playable map in 64 attempts/],
  'refuses the request': [sound, /cannot make this map: nope/],
  'describes an option as a fraction': [
    wat({ schema: '{"type":"object","properties":{"share":{"type":"number"}}}' }),
    /at #\/properties\/share.*no fractions/,
  ],
};

/** Refused before any of their code runs. */
export const refused: Record<string, [Uint8Array, RegExp]> = {
  'imports WASI': [
    wat({ imports: '(import "wasi_snapshot_preview1" "clock_time_get" (func (param i32 i64 i32) (result i32)))' }),
    /wasi_snapshot_preview1\.clock_time_get.*no WASI/,
  ],
  'imports a clock': [wat({ imports: '(import "env" "Date.now" (func (result f64)))' }), /imports env\.Date\.now/],
  'imports a member of the prototype': [
    wat({ imports: '(import "empire:host/log@1.0.0" "constructor" (func))' }),
    /imports empire:host\/log@1\.0\.0\.constructor/,
  ],
  'imports its memory': [wat({ memory: '(import "env" "memory" (memory 2))' }), /imports env\.memory/],
  'imports the fuel counter': [
    wat({ imports: '(import "env" "elc:fuel" (global (mut i64)))' }),
    /imports env\.elc:fuel/,
  ],
  'exports its own fuel counter': [
    wat({ more: '(global (export "elc:fuel") (mut i64) (i64.const 0))' }),
    /belong to the host/,
  ],
  'sets the global after its last': [wat({ generate: '(global.set 1 (i64.const 999999999999))' }), /does not declare/],
  'sets the local after its last': [wat({ generate: '(local.set 1 (i64.const 999999999999))' }), /does not declare/],
  'branches out past its own body': [wat({ generate: '(br 1)' }), /does not declare/],
  'exports the global after its last': [wat({ more: '(export "tank" (global 1))' }), /not valid WebAssembly/],
  'shares its memory': [wat({ memory: '(memory (export "memory") 2 2 shared)' }), /threads or shared memory/],
  'uses atomics': [wat({ generate: '(drop (i32.atomic.load (i32.const 0)))' }), /threads or shared memory/],
  'uses relaxed SIMD': [wat({ generate: `(drop (f32x4.relaxed_min ${zero} ${zero}))` }), /relaxed SIMD/],
  'uses tail calls': [wat({ more: '(func $on (return_call $on))' }), /tail calls/],
  'catches exceptions': [wat({ generate: '(try (do) (catch_all))' }), /exception handling/],
  'has two memories': [wat({ more: '(memory 1)' }), /more than one memory/],
  'has a 64-bit memory': [wat({ more: '(memory i64 1)' }), /64-bit memory/],
  'computes a constant': [wat({ more: '(global i32 (i32.add (i32.const 1) (i32.const 2)))' }), /extended constant/],
  'passes a float to the host': [
    wat({ imports: '(import "empire:host/fuel@1.0.0" "remaining" (func (result f64)))' }),
    /floating-point/,
  ],
  'mistakes a signature': [
    wat({ imports: '(import "empire:host/fuel@1.0.0" "remaining" (func (result i32)))' }),
    /has the type \(\) → \(i32\), but must have \(\) → \(i64\)/,
  ],
  'starts with too much memory': [wat({ memory: '(memory (export "memory") 8192)' }), /starts with 512 MiB/],
  'has a vast table': [wat({ more: '(table 5000000 funcref)' }), /100,000 elements/],
  'has a vast frame': [wat({ more: `(func $vast (local ${repeat('i64', 9000)}))` }), /vast needs 9,012 stack slots/],
  'hides its memory': [wat({ memory: '(memory 2)' }), /does not export memory/],
  'is of a later major version': [
    wat({ owner: 'empire:worldgen/generator@2.0.0' }),
    /built for empire:worldgen 2\.0\.0, but this host supports >=1\.0\.0 <1\.1\.0/,
  ],
  'needs a later host': [
    wat({ imports: '(import "empire:host/clock@1.7.0" "now" (func))' }),
    /empire:host 1\.7\.0, but/,
  ],
  'is a scenario script': [wat({ owner: 'empire:scenario-script/hooks@1.0.0' }), /“scenario-script”.*reserved/],
  'is a victory plugin': [wat({ owner: 'empire:victory/track@1.0.0' }), /“victory”.*reserved/],
  'is an AI player': [wat({ owner: 'empire:ai/player@1.0.0' }), /kind “ai”, but “worldgen” is needed/],
  'is no plugin': [wat({ owner: 'main' }), /not a plugin of that kind/],
  'is cut short': [sound.slice(0, 200), /damaged or cut short/],
  'is a component': [Uint8Array.of(0, 0x61, 0x73, 0x6d, 0x0d, 0, 1, 0), /component, but a plugin is a core module/],
  'is a web page': [new TextEncoder().encode('<!doctype html>'), /not a WebAssembly module/],
  'is empty': [new Uint8Array(), /not a WebAssembly module/],
};
