import { readFileSync } from 'node:fs';
import { assemblyScriptBindings, assemblyScriptEntry } from './assemblyscript.ts';
import { hostBindings } from './host.ts';
import { parseWit, type Wit } from './parse-wit.ts';
import { rustBindings } from './rust.ts';

/** Each comes after those that it uses. */
const packageNames = ['host', 'worldgen', 'ai'];

/** The product's WIT packages, then those in any further files. */
export function readWit(...morePaths: string[]): Wit {
  const paths = [...packageNames.map((name) => `schemas/wit/${name}.wit`), ...morePaths];
  return parseWit(paths.map((path) => readFileSync(path, 'utf8')));
}

/** The guests' bindings, by their path in the SDK's package. */
export function guestFiles(wit: Wit): Map<string, string> {
  const files = new Map<string, string>();
  for (const each of wit.packages) {
    files.set(`assembly/${each.name}.ts`, assemblyScriptBindings(wit, each));
    files.set(`rust/src/${each.name}.rs`, rustBindings(wit, each));
    if (each.world) files.set(`assembly/${each.name}-entry.ts`, assemblyScriptEntry(wit, each.name, each.world));
  }
  return files;
}

/** The host's bindings, by their path in the repository. They are committed, since the type checker reads them. */
export async function hostFiles(): Promise<Map<string, string>> {
  const { format, resolveConfig } = await import('prettier');
  const wit = readWit();
  const files = new Map<string, string>();
  for (const each of wit.packages) {
    const filepath = `schemas/wit/generated/${each.name}.ts`;
    files.set(filepath, await format(hostBindings(wit, each), { ...(await resolveConfig(filepath)), filepath }));
  }
  return files;
}
