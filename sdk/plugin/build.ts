import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { writeWhole } from '#pipeline/node/files.ts';
import { failure } from '#pipeline/problem-error.ts';
import { messages, say } from '#schemas/message.ts';
import { compileAssemblyScript, type Compiler } from './compile-assemblyscript.ts';
import { sdkName } from './entry-names.ts';
import { pluginsIn, type PluginItem } from './plugin-files.ts';

const text = messages('pluginSdk.build', {
  /** The plugin's tools have not been fetched. The command stays as it is. */
  notInstalled: 'The SDK and its compiler are not installed here. Run: npm install',
  /** Cargo is Rust's build tool. The command stays as it is. */
  noCargo: 'Cargo was not found. Install Rust, then run: rustup target add {target}',
  /** The compiler has printed its own errors above. */
  failed: 'The plugin does not compile.',
  /** {name} is the file name that a plugin should have. */
  noArtifact:
    'Cargo built no library for {name}. A package with several plugins needs a cdylib crate of each one’s name.',
});

const rustTarget = 'wasm32-unknown-unknown';

const installedSdk = (folder: string) => join(folder, 'node_modules', sdkName);

/** The compiler is large, so it comes with the plugin's own packages rather than with `elc`. */
async function findCompiler(folder: string): Promise<Compiler> {
  for (const from of [resolve(folder, 'package.json'), import.meta.url]) {
    const places = createRequire(from).resolve.paths('assemblyscript') ?? [];
    const found = places.map((place) => join(place, 'assemblyscript/dist/asc.js')).find(existsSync);
    if (found) return (await import(pathToFileURL(found).href)) as Compiler;
  }
  throw failure('MOD-670', text.notInstalled, folder);
}

async function withAssemblyScript(folder: string, { path, world }: PluginItem, ownSdk: string): Promise<Uint8Array> {
  const named = `assembly/${basename(path, '.wasm')}`;
  const source = [`${named}.ts`, named].some((each) => existsSync(join(folder, each))) ? named : 'assembly/index';
  const sdkFolder = existsSync(installedSdk(folder)) ? installedSdk(folder) : ownSdk;
  const { bytes, report } = await compileAssemblyScript(await findCompiler(folder), {
    world,
    folder,
    source,
    sdkFolder,
  });
  process.stderr.write(report);
  if (!bytes) throw failure('MOD-670', text.failed, join(folder, source));
  return bytes;
}

/** The paths of the modules that Cargo built. */
function runCargo(folder: string): string[] {
  if (!existsSync(installedSdk(folder))) throw failure('MOD-670', text.notInstalled, folder);
  const args = ['build', '--release', '--target', rustTarget, '--message-format=json-render-diagnostics'];
  const { error, status, stdout } = spawnSync('cargo', args, {
    cwd: folder,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  if (error) throw failure('MOD-670', say(text.noCargo, { target: rustTarget }), folder);
  if (status !== 0) throw failure('MOD-670', text.failed, folder);
  const reports = stdout.split('\n').filter((line) => line.startsWith('{'));
  return reports
    .flatMap((line) => (JSON.parse(line) as { filenames?: string[] }).filenames ?? [])
    .filter((path) => path.endsWith('.wasm'));
}

function artifactFor({ path }: PluginItem, artifacts: readonly string[], isAlone: boolean): Promise<Uint8Array> {
  const name = basename(path);
  const found = artifacts.find((each) => basename(each) === name) ?? (isAlone ? artifacts[0] : undefined);
  if (!found) throw failure('MOD-670', say(text.noArtifact, { name }));
  return readFile(found);
}

/** Compiles each plugin of a package to the path that its manifest gives: with Cargo if it has a `Cargo.toml`. */
export async function buildPlugins(folder: string, ownSdk: string): Promise<void> {
  const items = await pluginsIn(folder);
  const artifacts = existsSync(join(folder, 'Cargo.toml')) ? runCargo(folder) : undefined;
  for (const item of items) {
    const built = artifacts
      ? artifactFor(item, artifacts, items.length === 1)
      : withAssemblyScript(folder, item, ownSdk);
    await writeWhole(item.path, await built);
  }
}
