import { nearestName, withSuggestion } from '#engine/suggest.ts';
import { contentTypes } from '#schemas/content-types.ts';
import { packageIdPattern } from '#schemas/identifiers.ts';
import { own, pointerTo } from '#schemas/json.ts';
import { manifestPath } from '#schemas/manifest.ts';
import { messages, say } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';
import { packageOf, type Scope } from './context.ts';
import type { ReachedPart } from './layout.ts';
import { manifestOf } from './source.ts';

const text = messages('packageReferences', {
  /** A document uses another package that the manifest does not list. */
  undeclared: '“{file}” refers to the package {id}, so that must be among the dependencies.',
  /** A document names an item that does not exist. {type} is a content type such as "Terrain set". */
  noSuchItem: 'The package {id} has no item “{key}” of the type {type}.',
  /** Button of a one-click repair. */
  declare: 'Add the dependency',
});

/** Each item that a part names must exist, where its package is at hand, and that package must be a dependency. */
export async function checkReferences(scope: Scope, { path, checker }: ReachedPart): Promise<Problem[]> {
  const manifest = manifestOf(scope.source);
  const problems: Problem[] = [];
  const undeclared = new Set<string>();
  for (const reference of checker?.references?.(scope.source.documents.get(path)) ?? []) {
    const { package: id, key, type } = reference;
    if (!packageIdPattern.regex.test(id)) continue;
    const target = await packageOf(scope, reference);
    if (id !== manifest.id && own(manifest.dependencies, id) === undefined && !undeclared.has(id)) {
      const [pointer, value] = [pointerTo('/dependencies', id), target ? `^${manifestOf(target).version}` : '*'];
      const fix = { label: text.declare, changes: [{ pointer, value: reference.range ?? value }] };
      problems.push(error('MOD-050', pointer, say(text.undeclared, { file: path, id }), { file: manifestPath, fix }));
      undeclared.add(id);
    }
    const keys = target && Object.keys(own(manifestOf(target).content, type) ?? {}).sort();
    if (!keys || keys.includes(key)) continue;
    const message = say(text.noSuchItem, { id, key, type: contentTypes.terms[type].label });
    problems.push(error('MOD-050', reference.pointer, withSuggestion(message, nearestName(key, keys)), { file: path }));
  }
  return problems;
}
