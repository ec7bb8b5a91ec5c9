import { contentTypeFacts, contentTypes } from '#schemas/content-types.ts';
import { idPattern } from '#schemas/identifiers.ts';
import { isObject, pointerTo, valueAt } from '#schemas/json.ts';
import { manifestPath } from '#schemas/manifest.ts';
import { messages, say, verbatim } from '#schemas/message.ts';
import { error, inFile, type Problem } from '#schemas/problem.ts';
import { isJsonPath } from '../json/parse.ts';
import { checkPart, type FindPackage, type Scope } from './context.ts';
import { checkFiles } from './files.ts';
import { reachedParts, type ReachedPart } from './layout.ts';
import { checkManifest } from './manifest.ts';
import { atPublish, checkItemCaps, type Caps } from './publish.ts';
import { checkReferences } from './references.ts';
import { manifestOf, pathsOf, type PackageSource } from './source.ts';

const text = messages('packageCheck', {
  /** A package lacks its main file. */
  noManifest: 'There is no manifest.json at the top of the package.',
  /** A package uses an id that starts with "elc." */
  reservedId: 'Ids that start with “elc.” belong to the built-in packages. Choose your own, such as yourname.{rest}.',
  /** A document's own id differs from its key in the manifest. {member} is a name such as setId. */
  idIsNotKey: '{member} is “{id}”, but the manifest lists this file as “{key}”. The two must be equal.',
  /** The program has no rules for a kind of file. {kind} is a content type or a file name. */
  unsupported: 'This version cannot check content of the kind “{kind}”, so it cannot accept it.',
  /** Button of a one-click repair. */
  change: 'Change to “{name}”',
});

export interface CheckOptions {
  readonly findPackage?: FindPackage;
  /** The package is a built-in at its pinned hash, and so may have an `elc.` id. */
  readonly certified?: boolean;
  /** Judge it for publishing under these caps: `defaultCaps`, or a workshop's own. */
  readonly publishCaps?: Caps;
}

export const isReservedId = (id: string): boolean => id.startsWith('elc.');

function checkOwnId({ item, path, companion }: ReachedPart, document: unknown): Problem[] {
  const member = contentTypeFacts[item.type].idMember;
  if (companion || member === undefined || !idPattern.regex.test(item.key)) return [];
  const pointer = pointerTo('', member);
  const id = valueAt(document, pointer);
  if (typeof id !== 'string' || id === item.key) return [];
  const fix = { label: say(text.change, { name: item.key }), changes: [{ pointer, value: item.key }] };
  return [error('MOD-040', pointer, say(text.idIsNotKey, { member, id, key: item.key }), { file: path, fix })];
}

async function checkWholePart(scope: Scope, part: ReachedPart): Promise<Problem[]> {
  const { item, path, companion, checker } = part;
  const { documents, blobs } = scope.source;
  const needsJson = isJsonPath(companion ?? contentTypeFacts[item.type].path);
  if (!(needsJson ? documents : blobs).has(path)) return [];
  if (!checker) {
    const kind = companion ? verbatim(companion) : contentTypes.terms[item.type].label;
    return [error('MOD-040', '', say(text.unsupported, { kind }), { file: path })];
  }
  return [
    ...checkOwnId(part, documents.get(path)),
    ...(await checkPart(scope, part, checker)),
    ...(await checkReferences(scope, part)),
  ];
}

/**
 * Every problem of a package's content, in one pass (MOD-080). After an edit, only the checkers that read what changed
 * run again.
 */
export async function checkPackage(source: PackageSource, options: CheckOptions = {}): Promise<Problem[]> {
  const paths = pathsOf(source);
  if (!paths.has(manifestPath)) return [error('MOD-020', '', text.noManifest)];
  if (!source.documents.has(manifestPath)) return [];
  const draft = source.documents.get(manifestPath);
  const found = [inFile(manifestPath, checkManifest(draft))];
  if (!isObject(draft)) return found.flat();
  const { id } = manifestOf(source);
  if (isReservedId(id) && !options.certified)
    found.push([error('MOD-120', '/id', say(text.reservedId, { rest: id.slice(4) }), { file: manifestPath })]);

  const parts = await reachedParts(source.documents, paths);
  for (const part of parts) found.push(await checkWholePart({ source, findPackage: options.findPackage }, part));
  found.push(checkFiles(parts, paths, source.unparsed ?? new Set()));
  if (!options.publishCaps) return found.flat();
  return [...found.flat().map(atPublish), ...checkItemCaps(source, parts, options.publishCaps)];
}
