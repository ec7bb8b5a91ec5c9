import { isObject, own } from '#schemas/json.ts';
import { itemsOf } from '#schemas/manifest.ts';
import type { Problem } from '#schemas/problem.ts';
import type { CheckContext, FileChecker, ItemReference } from './checker.ts';
import type { Part } from './layout.ts';
import { manifestOf, type PackageSource } from './source.ts';

/** Gives another package, built in or installed, in a version that the range admits. It should cache what it loads. */
export type FindPackage = (id: string, range: string) => Promise<Pick<PackageSource, 'documents'> | undefined>;

/** The package under check, and the way to others. */
export interface Scope {
  readonly source: PackageSource;
  readonly findPackage?: FindPackage;
}

/** The package that a reference leads to, if it is at hand. */
export async function packageOf({ source, findPackage }: Scope, reference: ItemReference) {
  const { id, dependencies } = manifestOf(source);
  if (reference.package === id) return source;
  return findPackage?.(reference.package, reference.range ?? own(dependencies, reference.package) ?? '*');
}

async function find(scope: Scope, reference: ItemReference): Promise<unknown> {
  const target = await packageOf(scope, reference);
  const path = target && own(own(manifestOf(target).content, reference.type), reference.key);
  return path === undefined ? undefined : target?.documents.get(path);
}

/** Something that a checker read, and how to read it again. */
type Reading = readonly [read: (scope: Scope) => unknown, value: unknown];

function recordingContext(scope: Scope, { item, path }: Part, readings: Reading[]): CheckContext {
  function record<T>(read: (scope: Scope) => T): T {
    const value = read(scope);
    readings.push([read, value]);
    return value;
  }
  record(({ source }) => manifestOf(source).id);
  const blob = (file: string) => {
    record(({ source }) => source.blobs.get(file)?.hash);
    return scope.source.blobs.get(file);
  };
  return {
    item,
    path,
    packageId: manifestOf(scope.source).id,
    document: (file) => record(({ source }) => source.documents.get(file)),
    blob,
    bytes(file) {
      blob(file);
      return scope.source.readBlob(file);
    },
    items(type) {
      const items = record(({ source }) => own(manifestOf(source).content, type));
      return itemsOf({ content: { [type]: items ?? {} } });
    },
    find: (reference) => record((current) => find(current, reference)),
  };
}

async function stillHold(readings: readonly Reading[], scope: Scope): Promise<boolean> {
  for (const [read, value] of readings) {
    const now = read(scope);
    if (now !== value && !(now instanceof Promise && (await now) === (await value))) return false;
  }
  return true;
}

const results = new WeakMap<object, { name: string; readings: Reading[]; problems: readonly Problem[] }>();

/** Runs a checker, unless its file and all else that it read last time are the same objects still. */
export async function checkPart(scope: Scope, part: Part, checker: FileChecker): Promise<readonly Problem[]> {
  const { item, path } = part;
  const document = scope.source.documents.get(path);
  const identity = isObject(document) ? document : (scope.source.blobs.get(path) ?? {});
  const name = `${item.type}\0${item.key}\0${item.path}\0${path}`;
  const known = results.get(identity);
  if (known?.name === name && (await stillHold(known.readings, scope))) return known.problems;
  const readings: Reading[] = [];
  const found = await checker.check(document, recordingContext(scope, part, readings));
  const problems = found.map((problem) => (problem.file ? problem : { ...problem, file: path }));
  results.set(identity, { name, readings, problems });
  return problems;
}
