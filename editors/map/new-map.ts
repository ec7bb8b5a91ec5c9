import { blankProject } from '#authoring/project/blanks.ts';
import { freeItem, withItem } from '#authoring/project/items.ts';
import { manifestOf, type Project } from '#authoring/project/project.ts';
import type { Item } from '#schemas/manifest.ts';
import { messages } from '#schemas/message.ts';
import type { Home } from '../home/home.ts';
import type { ProjectElement } from '../project/project-element.ts';
import { askForNewMap, type NewMap } from './new-map-dialog.ts';

const text = messages('newMap', {
  /** Name of an undo step. */
  add: 'New map',
});

function withMap(project: Project, item: Item, { map, chosen }: NewMap): Project {
  const author = map.author || (manifestOf(project).authors[0] ?? '');
  return withItem(chosen.depend(project), item, { ...map, author });
}

/** Opens the new map itself, since a beginning may lead to a view other than the first. */
export async function addMap(host: ProjectElement): Promise<undefined> {
  const made = await askForNewMap(host, host.project);
  if (!made) return;
  const item = freeItem(host.project, 'maps', made.map.name);
  if (host.apply(text.add, (project) => withMap(project, item, made))) host.openItem(item, made.view);
}

export async function startMapProject(home: Home): Promise<readonly string[] | undefined> {
  const made = await askForNewMap(home);
  if (!made) return undefined;
  const project = blankProject(made.map.name, home.t);
  const item = freeItem(project, 'maps', made.map.name);
  const { path } = await home.workbenches.create(withMap(project, item, made), text.add);
  return [...path, item.key, made.view];
}
