import { existsSync } from 'node:fs';
import { nearestName, withSuggestion } from '#engine/suggest.ts';
import type { CheckOptions } from '#pipeline/check/package.ts';
import { openFolderOrArchive } from '#pipeline/node/open.ts';
import { builtIns } from '#pipeline/node/shelf.ts';
import type { OpenPackage, SoundPackage } from '#pipeline/package/contents.ts';
import { requireValid } from '#pipeline/package/validate.ts';
import { failure } from '#pipeline/problem-error.ts';
import { PackageReader } from '#pipeline/store/reader.ts';
import { messages, say } from '#schemas/message.ts';

const text = messages('cli.open', {
  /** The PATH argument names nothing. */
  notFound: 'There is no folder, file or built-in package “{path}”.',
});

const reader = new PackageReader([builtIns]);

/** A built-in package by its id, such as `elc.base`. */
export const findBuiltIn = reader.find;

/** Reads a command's PATH, whatever problems its content has: a folder, an archive, or the id of a built-in. */
export async function openPackage(path: string): Promise<OpenPackage> {
  if (existsSync(path)) return openFolderOrArchive(path);
  const records = await builtIns.records();
  const record = records.find(({ manifest }) => manifest.id === path);
  if (record) return reader.open(record.packageHash);
  const likely = nearestName(
    path,
    records.map(({ manifest }) => manifest.id),
  );
  throw failure('MOD-080', withSuggestion(say(text.notFound, { path }), likely));
}

async function isCertified({ hashes }: OpenPackage): Promise<boolean> {
  return (await builtIns.records()).some(({ packageHash }) => packageHash === hashes?.packageHash);
}

export async function checkOptionsFor(source: OpenPackage): Promise<CheckOptions> {
  return { findPackage: findBuiltIn, certified: await isCertified(source) };
}

/** Reads a command's PATH, and throws all of its problems if any is an error. A built-in was checked at build. */
export async function openValidPackage(path: string): Promise<SoundPackage> {
  const source = await openPackage(path);
  const options = await checkOptionsFor(source);
  return options.certified ? { ...source, hashes: source.hashes! } : requireValid(source, options);
}
