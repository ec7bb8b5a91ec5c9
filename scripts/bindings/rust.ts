/** Rust's bindings. `abi.rs` moves integers, strings, lists, options and results; this adds the named types. */
import {
  cleanUpName,
  exportName,
  lower,
  moduleName,
  type Crossing,
  type Lowered,
  type Move,
} from '#schemas/wit/lowering.ts';
import { kebabCase, type WitFunction, type WitInterface, type WitType, type WitWorld } from '#schemas/wit/model.ts';
import type { Wit, WitPackage } from './parse-wit.ts';
import { RustTypes, identifier, rustDoc } from './rust-types.ts';
import { generatedNotice, render, snakeCase, type Lines } from './text.ts';
import { foreignTypes, importedInterfaces } from './used-types.ts';

function guarded({ when }: Move, slots: string, statement: string): string {
  const tests = when.map(({ slot, tag }) => `${slots}${slot} == ${tag}`);
  return tests.length === 0 ? statement : `if ${tests.join(' && ')} { ${statement} }`;
}

const integerOf = (move: Move) => move.integer.replace('s', 'i');

/** Copies the core values `<slots>0`, `<slots>1`… into the memory at `at`. */
const spill = ({ moves = [] }: Crossing, slots: string, at: string): Lines =>
  moves.map((move) =>
    guarded(move, slots, `(${slots}${move.slot} as ${integerOf(move)}).put(${at}.add(${move.offset}));`),
  );

/** Declares the core values `<slots>0`, `<slots>1`… of the value at `at`. */
function gather(crossing: Crossing, slots: string, at: string): Lines {
  if (!crossing.moves) return [`let ${slots}0 = ${at} as i32;`];
  const loads = crossing.moves.map((move) => {
    const load = `${integerOf(move)}::take(${at}.add(${move.offset})) as ${crossing.slots[move.slot]}`;
    return guarded(move, slots, `${slots}${move.slot} = ${load};`);
  });
  return [...crossing.slots.map((core, slot) => `let mut ${slots}${slot}: ${core} = 0;`), ...loads];
}

const area = (name: string, { size }: Crossing) => `let ${name} = abi::scratch(${size});`;

const coreSignature = ({ core }: Lowered) =>
  `(${core.params.map((type, slot) => `__p${slot}: ${type}`).join(', ')})${core.results.map((type) => ` -> ${type}`).join()}`;

function signature(types: RustTypes, name: string, func: WitFunction, paramType: (type: WitType) => string): string {
  const params = Object.entries(func.params).map(([param, type]) => `${identifier(param)}: ${paramType(type)}`);
  return `fn ${identifier(name)}(${params.join(', ')})${func.result ? ` -> ${types.typeOf(func.result)}` : ''}`;
}

function importWrapper(types: RustTypes, owner: WitInterface, name: string, func: WitFunction): Lines {
  const lowered = lower(func, 'import');
  const { params, result } = lowered;
  const args = [
    ...params.slots.map((_, slot) => `__p${slot}`),
    ...(result && !result.moves ? ['__result as i32'] : []),
  ];
  const body = [
    'let _scope = abi::Scope::open();',
    area('__params', params),
    result && area('__result', result),
    ...Object.keys(func.params).map(
      (param, index) => `${identifier(param)}.put(__params.add(${params.offsets[index]}));`,
    ),
    ...gather(params, '__p', '__params'),
    `${result?.moves ? 'let __r0 = ' : ''}__import(${args.join(', ')});`,
    ...(result ? [...spill(result, '__r', '__result'), 'Take::take(__result)'] : []),
  ];
  return [
    `pub ${signature(types, name, func, (type) => types.borrowedTypeOf(type))} {`,
    [`#[link(wasm_import_module = "${moduleName(owner)}")]`, 'extern "C" {'],
    [[`#[link_name = "${kebabCase(name)}"]`, `fn __import${coreSignature(lowered)};`], '}', 'unsafe {', body, '}'],
    '}',
  ];
}

function exportGlue(name: string, func: WitFunction): Lines {
  const lowered = lower(func, 'export');
  const { params, result } = lowered;
  const args = params.offsets.map((offset) => `Take::take(params.add(${offset}))`);
  return [
    '#[doc(hidden)]',
    `pub unsafe fn __${snakeCase(name)}<P: Plugin>${coreSignature(lowered)} {`,
    ['abi::report_panics();'],
    params.moves ? [area('params', params), ...spill(params, '__p', 'params')] : ['let params = __p0 as *mut u8;'],
    [`let value = P::${identifier(name)}(${args.join(', ')});`],
    [!params.moves && `abi::release(params, ${params.size}, ${params.align});`],
    result && [area('result', result), 'abi::keep(value).put(result);', ...gather(result, '__r', 'result'), '__r0'],
    '}',
    '',
  ];
}

function exportShims(packageName: string, owner: WitInterface, name: string, func: WitFunction): Lines {
  const lowered = lower(func, 'export');
  const { params, results } = lowered.core;
  const symbol = `__${snakeCase(name)}`;
  return [
    `#[export_name = "${exportName(owner, name)}"]`,
    `unsafe extern "C" fn ${symbol}${coreSignature(lowered)} {`,
    [`$crate::${packageName}::${symbol}::<$plugin>(${params.map((_, slot) => `__p${slot}`).join(', ')})`],
    '}',
    `#[export_name = "${cleanUpName(exportName(owner, name))}"]`,
    `unsafe extern "C" fn __after${symbol}(${results.map((type) => `_: ${type}`).join()}) {`,
    ['$crate::abi::clean_up()'],
    '}',
  ];
}

function declareWorld(wit: Wit, packageName: string, world: WitWorld): Lines {
  const types = new RustTypes(wit);
  const functions = Object.values(world.exports).flatMap((owner) =>
    Object.entries(owner.functions).map(([name, func]) => ({ owner, name, func })),
  );
  const methods = functions.flatMap(({ name, func }) => [
    rustDoc(wit.docOf(func)),
    `${signature(types, name, func, (type) => types.typeOf(type))};`,
  ]);
  const shims = functions.flatMap(({ owner, name, func }) => exportShims(packageName, owner, name, func));
  return [
    ...[
      `/// What a plugin provides. Name its type in \`export_${world.name}!\`.`,
      'pub trait Plugin {',
      methods,
      '}',
      '',
    ],
    ...functions.flatMap(({ name, func }) => exportGlue(name, func)),
    ...['#[macro_export]', `macro_rules! export_${world.name} {`, ['($plugin:ty) => {', shims, '};'], '}'],
  ];
}

/** `<package>.rs`: its types, a module for each interface that a plugin calls, and the trait that a plugin provides. */
export function rustBindings(wit: Wit, owner: WitPackage): string {
  const types = new RustTypes(wit);
  const modules = importedInterfaces(owner).flatMap(([name, each]) => [
    `pub mod ${identifier(name)} {`,
    ['use super::*;', ''],
    Object.entries(each.functions).flatMap(([method, func]) => [
      rustDoc(wit.docOf(func)),
      ...importWrapper(types, each, method, func),
    ]),
    '}',
    '',
  ]);
  const lines = [
    generatedNotice(owner.name),
    '#![allow(unused_assignments, unused_imports, unused_variables)]',
    'use crate::abi::{self, Put, Take};',
    ...[...foreignTypes(wit, owner)].map(
      ([from, used]) => `pub use crate::${from}::{${used.map((type) => wit.nameOf(type)).join(', ')}};`,
    ),
    '',
    ...owner.types.flatMap((type) => types.declare(type)),
    ...modules,
    ...(owner.world ? declareWorld(wit, owner.name, owner.world) : []),
  ];
  return render(lines, '    ');
}
