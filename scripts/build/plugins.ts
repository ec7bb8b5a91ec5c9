import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import type { Manifest } from '#schemas/manifest.ts';
import type { WitWorld } from '#schemas/wit/model.ts';
import { pluginWorlds } from '#schemas/wit/worlds.ts';
import type { Compilation, Compiler } from '#sdk/plugin/compile-assemblyscript.ts';
import packageJson from '../../package.json' with { type: 'json' };
import type { Wit } from '../bindings/parse-wit.ts';
import type { BuildStep } from './step.ts';

export const sdkFolder = 'dist/plugin-sdk';

/** Compiled modules by the hash of their sources. Like a compiler's own cache, it serves every checkout. */
const cacheFolder = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'everylastcity', 'plugins');

/** Not written in the import itself, where the type checker would load its declarations. */
const compilerModule = 'assemblyscript/asc';

function write(path: string, contents: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, contents);
  renameSync(`${path}.${process.pid}`, path);
}

/** The guests' half of the SDK: the written sources beside the bindings of some WIT packages. */
export async function writeGuestSdk(folder: string, wit: Wit): Promise<void> {
  const { guestFiles } = await import('../bindings/generate.ts');
  for (const language of ['assembly', 'rust']) {
    rmSync(join(folder, language), { recursive: true, force: true });
    cpSync(join('sdk/plugin', language), join(folder, language), { recursive: true });
  }
  for (const [path, source] of guestFiles(wit)) write(join(folder, path), source);
}

export const bindingsStep: BuildStep = {
  name: 'bindings',
  inputs: ['schemas/wit/**', 'scripts/bindings/**', 'sdk/plugin/{assembly,rust}/**', 'sdk/plugin/entry-names.ts'],
  output: `${sdkFolder}/assembly/host.ts`,
  async run() {
    const { readWit } = await import('../bindings/generate.ts');
    await writeGuestSdk(sdkFolder, readWit());
  },
};

function sourcesHash({ world, folder, source, sdkFolder: sdk }: Compilation): string {
  const otherWorlds = Object.values(pluginWorlds).filter((each) => each !== world);
  const ignore = otherWorlds.flatMap(({ name }) => [`${sdk}/assembly/${name}.ts`, `${sdk}/assembly/${name}-*`]);
  const inputs = [`${folder}/assembly/**/*.ts`, `${sdk}/assembly/**`, 'sdk/plugin/compile-assemblyscript.ts'];
  const hash = createHash('sha256').update(JSON.stringify([source, packageJson.devDependencies.assemblyscript]));
  for (const path of globSync(inputs, { ignore }).sort())
    hash.update(JSON.stringify([path, readFileSync(path, 'utf8')]));
  return hash.digest('hex');
}

/** Compiles `assembly/NAME.ts`, or `assembly/NAME/index.ts`, of a package in this repository. */
export async function compiledPlugin(
  folder: string,
  name: string,
  world: WitWorld,
  sdk = sdkFolder,
): Promise<Uint8Array> {
  const compilation = { world, folder, source: `assembly/${name}`, sdkFolder: sdk };
  const cached = join(cacheFolder, `${sourcesHash(compilation)}.wasm`);
  if (!existsSync(cached)) {
    const { compileAssemblyScript } = await import('#sdk/plugin/compile-assemblyscript.ts');
    const asc = (await import(compilerModule)) as Compiler;
    const { bytes, report } = await compileAssemblyScript(asc, compilation);
    if (!bytes) throw new Error(`${folder}/assembly/${name} does not compile:\n${report}`);
    process.stderr.write(report);
    write(cached, bytes);
  }
  return new Uint8Array(readFileSync(cached));
}

/** Builds each `NAME.wasm` that a built-in package's manifest names, in its place. */
export const pluginsStep: BuildStep = {
  name: 'plugins',
  inputs: ['content/*/{manifest.json,assembly/**,plugins/*}', `${sdkFolder}/assembly/**`, 'sdk/plugin/compile-*'],
  output: 'content',
  async run() {
    for (const manifestPath of globSync('content/*/manifest.json')) {
      const folder = dirname(manifestPath);
      const { content } = JSON.parse(readFileSync(manifestPath, 'utf8')) as Manifest;
      for (const [type, world] of Object.entries(pluginWorlds)) {
        for (const path of Object.values(content[type] ?? {})) {
          const bytes = Buffer.from(await compiledPlugin(folder, basename(path, '.wasm'), world));
          const target = join(folder, path);
          if (!existsSync(target) || !bytes.equals(readFileSync(target))) write(target, bytes);
        }
      }
    }
  },
};
