import { existsSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { isAbsolute, join, relative } from 'node:path';
import { checkShape } from '#engine/shape.ts';
import { sha256Hex } from '#pipeline/digest.ts';
import { parseJsonBytes } from '#pipeline/json/parse.ts';
import { declaredKinds } from '#pipeline/plugins/check-interface.ts';
import { openModule } from '#pipeline/plugins/check-plugin.ts';
import type { PluginFile } from '#pipeline/plugins/module-cache.ts';
import { failure, ProblemError } from '#pipeline/problem-error.ts';
import { itemsOf, manifestField, manifestPath, type Manifest } from '#schemas/manifest.ts';
import { messages, say } from '#schemas/message.ts';
import { inFile, isError, type Problem } from '#schemas/problem.ts';
import { worldgenWorld } from '#schemas/wit/generated/worldgen.ts';
import type { WitWorld } from '#schemas/wit/model.ts';
import { pluginWorlds } from '#schemas/wit/worlds.ts';

const text = messages('pluginSdk.files', {
  /** A package has no plugin among its items. */
  none: 'The manifest lists no plugin.',
  /** A manifest names a file outside its package. */
  outside: 'The plugin’s path “{path}” leads out of the package.',
  /** A plugin's file is not there yet. The command stays as it is. */
  unbuilt: 'The plugin has not been built. Run: npm run build',
});

/** A plugin that a package lists, built or not. */
export interface PluginItem {
  readonly key: string;
  /** From the working folder. */
  readonly path: string;
  readonly world: WitWorld;
}

export interface OpenPlugin extends PluginItem, PluginFile {
  readonly bytes: Uint8Array;
}

/** A JSON file's value. Throws what is wrong with its text, or else the errors that `check` finds. */
export async function readChecked<T>(path: string, check: (value: unknown) => Problem[]): Promise<T> {
  const { value, problems } = parseJsonBytes(await readFile(path));
  const errors = problems.length > 0 ? problems : check(value).filter(isError);
  if (errors.length > 0) throw new ProblemError(inFile(path, errors));
  return value as T;
}

export async function pluginsIn(folder: string): Promise<PluginItem[]> {
  const file = join(folder, manifestPath);
  const manifest = await readChecked<Manifest>(file, (value) => checkShape(manifestField, value));
  const items = itemsOf(manifest).flatMap(({ type, key, path }) => {
    const world = pluginWorlds[type];
    const inside = relative(folder, join(folder, path));
    if (world && (isAbsolute(inside) || inside.startsWith('..')))
      throw failure('MOD-085', say(text.outside, { path }), file);
    return world ? [{ key, path: join(folder, path), world }] : [];
  });
  if (items.length === 0) throw failure('MOD-040', text.none, file);
  return items;
}

async function open(item: Omit<PluginItem, 'world'>, world?: WitWorld): Promise<OpenPlugin> {
  const bytes = await readFile(item.path);
  const module = world ? undefined : openModule(bytes);
  const kinds = module && 'exports' in module ? declaredKinds(module) : undefined;
  world ??= Object.values(pluginWorlds).find(({ name }) => kinds?.has(name)) ?? worldgenWorld;
  return { ...item, world, bytes, hash: await sha256Hex(bytes), read: () => Promise.resolve(bytes) };
}

/** The module at a path, of the kind that it says it is; or each one that a package's folder lists. */
export async function openPlugins(path: string): Promise<OpenPlugin[]> {
  if (!statSync(path).isDirectory()) return [await open({ key: '', path })];
  const items = await pluginsIn(path);
  const unbuilt = items.find((item) => !existsSync(item.path));
  if (unbuilt) throw failure('MOD-040', text.unbuilt, unbuilt.path);
  return Promise.all(items.map((item) => open(item, item.world)));
}
