import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { cleanUpName, exportName } from '#schemas/wit/lowering.ts';
import type { WitWorld } from '#schemas/wit/model.ts';
import { entrySymbol, pluginPlaceholder, sdkName } from './entry-names.ts';

interface Transform {
  afterCompile(module: {
    removeExport(name: string): void;
    addFunctionExport(symbol: string, name: string): void;
  }): void;
}

/** What is used of `assemblyscript/asc`. Its own declarations would add AssemblyScript's globals to every file. */
export interface Compiler {
  createMemoryStream(): { toString(): string };
  main(
    args: string[],
    options: {
      stderr: unknown;
      transforms: Transform[];
      readFile(name: string, baseDir: string): string | Promise<string | null>;
      writeFile(name: string, contents: string | Uint8Array): void;
    },
  ): Promise<unknown>;
}

export interface Compilation {
  readonly world: WitWorld;
  /** The plugin's package. */
  readonly folder: string;
  /** The file that exports the world's functions, as a path from `folder` with no extension. */
  readonly source: string;
  /** The SDK's package, which holds the bindings. */
  readonly sdkFolder: string;
}

const entryFile = 'plugin-entry.ts';

/** A generator lives for one call, so it never frees. Any other plugin collects its garbage between calls. */
const runtimeOf = (world: WitWorld) => (world.name === 'worldgen' ? 'stub' : 'minimal');

/** Gives each export the name that the lowering fixes. */
function renameExports(world: WitWorld): Transform {
  const renames = Object.values(world.exports).flatMap((owner) =>
    Object.keys(owner.functions).flatMap((name) => [
      { from: entrySymbol(name), to: exportName(owner, name) },
      { from: entrySymbol(name, true), to: cleanUpName(exportName(owner, name)) },
    ]),
  );
  return {
    afterCompile(module) {
      for (const { from, to } of renames) {
        module.removeExport(from);
        module.addFunctionExport(`${entryFile.replace(/\.ts$/, '')}/${from}`, to);
      }
    },
  };
}

/** The module's bytes, which keep their function names for the fuel profile, and what the compiler had to say. */
export async function compileAssemblyScript(
  asc: Compiler,
  { world, folder, source, sdkFolder }: Compilation,
): Promise<{ bytes: Uint8Array | undefined; report: string }> {
  const read = (path: string) => readFile(path, 'utf8').catch(() => null);
  const entry = await readFile(join(sdkFolder, 'assembly', `${world.name}-entry.ts`), 'utf8');
  const stderr = asc.createMemoryStream();
  let bytes: Uint8Array | undefined;
  const flags = ['--optimizeLevel', '3', '--shrinkLevel', '0', '--debug', '--enable', 'simd'];
  await asc.main(
    [entryFile, '--baseDir', folder, '--outFile', 'plugin.wasm', '--runtime', runtimeOf(world), ...flags],
    {
      stderr,
      transforms: [renameExports(world)],
      readFile(name, baseDir) {
        if (name === entryFile) return entry.replace(pluginPlaceholder, () => `./${source}`);
        const [, inSdk] = name.replaceAll('\\', '/').split(`${sdkName}/`);
        return read(inSdk === undefined ? resolve(baseDir, name) : join(sdkFolder, inSdk));
      },
      writeFile(_, contents) {
        if (typeof contents !== 'string') bytes = contents;
      },
    },
  );
  return { bytes, report: stderr.toString() };
}
