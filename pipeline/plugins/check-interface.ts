import { own } from '#schemas/json.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';
import { allocatorName, cleanUpName, exportName, lower } from '#schemas/wit/lowering.ts';
import { kebabCase, type WitFunction, type WitInterface, type WitWorld } from '#schemas/wit/model.ts';
import { reservedKinds } from '#schemas/wit/worlds.ts';
import { reservedPrefix } from './wasm/meter.ts';
import type { FunctionType, WasmModule } from './wasm/module.ts';

const text = messages('plugin.interface', {
  /** A plugin asks for something that the host does not give. {name} is its name in the module. */
  foreignImport:
    'The plugin imports {name}, which the sandbox does not provide. It may import only the host’s functions.',
  /** WASI is the system interface of WebAssembly. */
  wasi: 'The plugin imports {name}, but the sandbox has no WASI: no files, clock or network. Build it for a target without WASI, such as wasm32-unknown-unknown.',
  /** {name} is an interface, such as empire:worldgen. */
  version:
    'The plugin was built for {name} {version}, but this host supports {range}. Update the game, or rebuild the plugin with a matching SDK.',
  /** {kind} is a kind of plugin that a later version may support. */
  reserved: 'This is a “{kind}” plugin. That kind is reserved, and cannot be loaded by this version.',
  /** Both are kinds of plugin, such as ai and worldgen. */
  otherKind: 'This is a plugin of the kind “{found}”, but “{wanted}” is needed here.',
  /** The module is WebAssembly, but not a plugin. */
  noKind:
    'The module exports nothing of empire:{wanted}, so it is not a plugin of that kind. Build it with the plugin SDK.',
  /** {name} is a function or a memory. */
  missing: 'The plugin does not export {name}.',
  /** {found} and {wanted} are lists of WebAssembly types. */
  signature: '{name} has the type {found}, but must have {wanted}.',
  /** {name} is a function. */
  floats: '{name} passes a floating-point number. Only integers may cross between a plugin and the host.',
  /** {name} is the name of an export. */
  reservedName: 'The plugin exports {name}, but names that start with “{prefix}” belong to the host.',
});

/** The one import outside `empire:`: how AssemblyScript reports a failed assertion (MOD-590). */
export const abortShim = { module: 'env', name: 'abort' };

const fourWords = ['i32', 'i32', 'i32', 'i32'] as const;

/** Splits `empire:host/log@1.0.0`, or the same with `#name` after it. */
export function parseName(name: string): { id: string; kind: string; version: string } | undefined {
  const [, id, kind, version] = /^(empire:([a-z-]+)\/[a-z0-9-]+)@([^#]+)/.exec(name) ?? [];
  return id && kind && version ? { id, kind, version } : undefined;
}

/** A minor version only adds, so the host runs whatever has its major version and no later minor one (MOD-580). */
function versionProblem(kind: string, version: string, hostVersion: string): Message | undefined {
  const [major, minor] = hostVersion.split('.').map(Number) as [number, number];
  const [, wantedMajor, wantedMinor] = /^(\d+)\.(\d+)\.\d+$/.exec(version) ?? [];
  if (Number(wantedMajor) === major && Number(wantedMinor) <= minor) return undefined;
  return say(text.version, { name: `empire:${kind}`, version, range: `>=${major}.0.0 <${major}.${minor + 1}.0` });
}

/** The function of the world that an import names, whatever its version. */
export function importedFunction(
  world: WitWorld,
  { module, name }: { module: string; name: string },
): { ownerName: string; owner: WitInterface; method: string; func: WitFunction } | undefined {
  const [ownerName, owner] = Object.entries(world.imports).find(([, each]) => each.id === parseName(module)?.id) ?? [];
  const method = Object.keys(owner?.functions ?? {}).find((each) => kebabCase(each) === name);
  return ownerName && owner && method ? { ownerName, owner, method, func: own(owner.functions, method)! } : undefined;
}

const show = ({ params, results }: FunctionType) => `(${params.join(', ')}) → (${results.join(', ')})`;

function checkType(name: string, found: FunctionType, wanted: FunctionType): Problem[] {
  if ([...found.params, ...found.results].some((type) => type === 'f32' || type === 'f64')) {
    return [error('MOD-600', '', say(text.floats, { name }))];
  }
  const args = { name, found: show(found), wanted: show(wanted) };
  return args.found === args.wanted ? [] : [error('MOD-580', '', say(text.signature, args))];
}

export function checkImports({ imports }: WasmModule, world: WitWorld): Problem[] {
  return imports.flatMap((entry) => {
    const name = `${entry.module}.${entry.name}`.slice(0, 200);
    if (entry.type && entry.module === abortShim.module && entry.name === abortShim.name) {
      return checkType(name, entry.type, { params: fourWords, results: [] });
    }
    const parsed = parseName(entry.module);
    const owner = Object.values(world.imports).find(({ id }) => parseName(`${id}@0`)?.kind === parsed?.kind);
    const mismatch = parsed && owner && versionProblem(parsed.kind, parsed.version, owner.version);
    if (mismatch) return [error('MOD-580', '', mismatch)];
    const known = importedFunction(world, entry);
    if (known && entry.type) return checkType(name, entry.type, lower(known.func, 'import').core);
    return [error('MOD-590', '', say(/^wasi/.test(entry.module) ? text.wasi : text.foreignImport, { name }))];
  });
}

/** The kinds of plugin that a module's exports claim, each with its ABI version. */
export function declaredKinds({ exports }: WasmModule): Map<string, string> {
  return new Map(exports.flatMap(({ name }) => parseName(name) ?? []).map(({ kind, version }) => [kind, version]));
}

/** Why the module is not a plugin of this world at all. */
export function checkKind(module: WasmModule, world: WitWorld): Problem | undefined {
  const kinds = declaredKinds(module);
  const kind = reservedKinds.find((each) => kinds.has(each));
  if (kind) return error('MOD-570', '', say(text.reserved, { kind }));
  const version = kinds.get(world.name);
  const [found] = kinds.keys();
  const wanted = world.name;
  if (!version)
    return error('MOD-570', '', found ? say(text.otherKind, { found, wanted }) : say(text.noKind, { wanted }));
  const mismatch = versionProblem(world.name, version, world.version);
  return mismatch && error('MOD-580', '', mismatch);
}

export function checkExports(module: WasmModule, world: WitWorld): Problem[] {
  const exported = new Map(module.exports.map((entry) => [entry.name, entry]));
  const missing = (name: string) => [error('MOD-580', '', say(text.missing, { name }))];

  function checkFunction(name: string, wanted: FunctionType, isOptional = false): Problem[] {
    const entry = exported.get(name);
    const found = entry?.kind === 'function' ? module.types[module.functions[entry.index] ?? -1] : undefined;
    return found ? checkType(name, found, wanted) : isOptional && !entry ? [] : missing(name);
  }

  const version = declaredKinds(module).get(world.name)!;
  const functions = Object.values(world.exports).flatMap(({ id, functions }) =>
    Object.entries(functions).flatMap(([method, func]) => {
      const { core } = lower(func, 'export');
      const name = exportName({ id, version }, method);
      return [
        ...checkFunction(name, core),
        ...checkFunction(cleanUpName(name), { params: core.results, results: [] }, true),
      ];
    }),
  );
  const reserved = module.exports.filter(({ name }) => name.startsWith(reservedPrefix));
  return [
    ...(exported.get('memory')?.kind === 'memory' ? [] : missing('memory')),
    ...checkFunction(allocatorName, { params: fourWords, results: ['i32'] }),
    ...checkFunction('_initialize', { params: [], results: [] }, true),
    ...functions,
    ...reserved.map(({ name }) => error('MOD-610', '', say(text.reservedName, { name, prefix: reservedPrefix }))),
  ];
}
