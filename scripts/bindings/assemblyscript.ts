import { lower, moduleName, type Crossing, type Lowered, type Move } from '#schemas/wit/lowering.ts';
import { kebabCase, type WitFunction, type WitInterface, type WitWorld } from '#schemas/wit/model.ts';
import { entrySymbol, pluginPlaceholder, sdkName } from '#sdk/plugin/entry-names.ts';
import { AssemblyScriptTypes, integerName } from './assemblyscript-types.ts';
import type { Wit, WitPackage } from './parse-wit.ts';
import { generatedNotice, jsDoc, render, type Lines } from './text.ts';
import { foreignTypes, importedInterfaces, usedTypes } from './used-types.ts';

const guard = ({ when }: Move, slots: string) =>
  when.length === 0 ? '' : `if (${when.map(({ slot, tag }) => `${slots}${slot} == ${tag}`).join(' && ')}) `;

/** Copies the core values `<slots>0`, `<slots>1`… into the memory at `at`. */
const spill = ({ moves = [] }: Crossing, slots: string, at: string): Lines =>
  moves.map((move) => {
    const integer = integerName(move.integer);
    return `${guard(move, slots)}store<${integer}>(${at}, <${integer}>${slots}${move.slot}, ${move.offset});`;
  });

/** Declares the core values `<slots>0`, `<slots>1`… of the value at `at`. */
function gather(crossing: Crossing, slots: string, at: string): Lines {
  if (!crossing.moves) return [`const ${slots}0 = <i32>${at};`];
  const loads = crossing.moves.map((move) => {
    const load = `<${crossing.slots[move.slot]}>load<${integerName(move.integer)}>(${at}, ${move.offset})`;
    return `${guard(move, slots)}${slots}${move.slot} = ${load};`;
  });
  return [...crossing.slots.map((core, slot) => `let ${slots}${slot}: ${core} = 0;`), ...loads];
}

const staticArea = (name: string, { size }: Crossing) => `const ${name} = memory.data(${Math.max(size, 1)}, 8);`;

const coreSignature = ({ core }: Lowered) =>
  `(${core.params.map((type, slot) => `__p${slot}: ${type}`).join(', ')}): ${core.results[0] ?? 'void'}`;

function importWrapper(types: AssemblyScriptTypes, symbol: string, name: string, func: WitFunction): Lines {
  const { params, result } = lower(func, 'import');
  const entries = Object.entries(func.params);
  const signature = entries.map(([param, type]) => `${param}: ${types.typeOf(type)}`).join(', ');
  const args = [...params.slots.map((_, slot) => `__p${slot}`), ...(result && !result.moves ? ['<i32>__result'] : [])];
  return [
    `export function ${name}(${signature}): ${result ? types.typeOf(result.type) : 'void'} {`,
    [
      staticArea('__params', params),
      result && staticArea('__result', result),
      ...entries.map(([param, type], index) => types.write(type, `__params + ${params.offsets[index]}`, param)),
      ...gather(params, '__p', '__params'),
      `${result?.moves ? 'const __r0 = ' : ''}${symbol}(${args.join(', ')});`,
      ...(result ? [...spill(result, '__r', '__result'), `return ${types.read(result.type, '__result')};`] : []),
    ],
    '}',
  ];
}

function importedInterface(wit: Wit, name: string, owner: WitInterface): Lines {
  const types = new AssemblyScriptTypes(wit);
  const functions = Object.entries(owner.functions).map(([each, func]) => ({
    each,
    func,
    symbol: `__${name}_${each}`,
  }));
  return [
    ...functions.flatMap(({ each, func, symbol }) => [
      `@external('${moduleName(owner)}', '${kebabCase(each)}')`,
      `declare function ${symbol}${coreSignature(lower(func, 'import'))};`,
    ]),
    '',
    `export namespace ${name} {`,
    functions.flatMap(({ each, func, symbol }) => [
      jsDoc(wit.docOf(func)),
      ...importWrapper(types, symbol, each, func),
    ]),
    '}',
    '',
  ];
}

/** `<package>.ts`: the package's types, and a namespace for each interface that a plugin calls. */
export function assemblyScriptBindings(wit: Wit, owner: WitPackage): string {
  const types = new AssemblyScriptTypes(wit);
  return render([
    generatedNotice(owner.name),
    "import * as abi from './abi';",
    "import { Some } from './abi';",
    ...[...foreignTypes(wit, owner)].map(
      ([from, used]) => `import { ${used.map((type) => wit.nameOf(type)).join(', ')} } from './${from}';`,
    ),
    "export { Some } from './abi';",
    '',
    ...owner.types.flatMap((type) => types.declare(type)),
    ...importedInterfaces(owner).flatMap(([name, each]) => importedInterface(wit, name, each)),
    ...usedTypes(wit, owner).flatMap((type) => types.marshallers(type)),
  ]);
}

function exportWrapper(types: AssemblyScriptTypes, name: string, func: WitFunction): Lines {
  const lowered = lower(func, 'export');
  const { params, result } = lowered;
  const args = Object.values(func.params).map((type, index) => types.read(type, `params + ${params.offsets[index]}`));
  const call = `plugin.${name}(${args.join(', ')})`;
  return [
    `export function ${entrySymbol(name)}${coreSignature(lowered)} {`,
    params.moves ? [staticArea('params', params), ...spill(params, '__p', 'params')] : ['const params = <usize>__p0;'],
    [result ? `const value = ${call};` : `${call};`, !params.moves && 'heap.free(params);'],
    result && [staticArea('result', result), types.write(result.type, 'result', 'value')],
    result && [...gather(result, '__r', 'result'), 'return __r0;'],
    '}',
    '',
    `export function ${entrySymbol(name, true)}(${result ? `_: ${result.slots[0]}` : ''}): void {`,
    ['__collect();'],
    '}',
    '',
  ];
}

/** `<package>-entry.ts`: what the compiler starts from. It calls the functions that the author's file exports. */
export function assemblyScriptEntry(wit: Wit, packageName: string, world: WitWorld): string {
  const types = new AssemblyScriptTypes(wit, 'bindings.');
  const functions = Object.values(world.exports).flatMap((each) => Object.entries(each.functions));
  return render([
    generatedNotice(packageName),
    `import * as plugin from '${pluginPlaceholder}';`,
    `import * as bindings from '${sdkName}/assembly/${packageName}';`,
    `export { cabi_realloc } from '${sdkName}/assembly/abi';`,
    '',
    ...functions.flatMap(([name, func]) => exportWrapper(types, name, func)),
  ]);
}
