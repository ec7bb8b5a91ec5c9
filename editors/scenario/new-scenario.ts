import { html } from 'lit';
import { groundFor } from '#authoring/map/work.ts';
import { copyOfItem, freeItem, nameOfItem, withItem } from '#authoring/project/items.ts';
import { itemsIn, manifestOf, withDocument, type Project } from '#authoring/project/project.ts';
import { scenarioOn } from '#authoring/scenario/seat-edits.ts';
import { ask } from '#components/base/dialog.ts';
import { startRulesOf } from '#engine/map/check-map.ts';
import { flatten, isMapDraft, type MapDraft } from '#engine/map/game-map.ts';
import { REFERENCE_SEED, startsFor } from '#engine/map/starts.ts';
import type { Item } from '#schemas/manifest.ts';
import { messages } from '#schemas/message.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import { select } from '../map/controls.ts';
import { askForNewMap } from '../map/new-map-dialog.ts';
import { dependencyOn, loadChosenSet } from '../map/terrain-dialog.ts';
import type { ProjectElement } from '../project/project-element.ts';

const text = messages('newScenario', {
  /** Title of a dialog, and name of an undo step. */
  heading: 'New scenario',
  /** Label of the choice of map in that dialog. */
  ground: 'Its ground',
  /** One of those choices. */
  copy: 'A copy of {name}',
  /** One of those choices. */
  fresh: 'A new map',
  /** Main button of that dialog. */
  next: 'Continue',
});

/** The project's own first unit set, or else the stock one. */
async function firstUnitSet({ project, library }: ProjectElement) {
  const { id, version } = manifestOf(project);
  const own = itemsIn(project).find(({ type }) => type === 'unitSets');
  if (own) return dependencyOn({ package: id, version, key: own.key, name: '' }, project);
  const { manifest, packageHash } = (await library.list()).find((each) => each.manifest.id === 'elc.base')!;
  return dependencyOn(
    { package: manifest.id, version: manifest.version, key: 'standard', name: '', packageHash },
    project,
  );
}

async function terrainSetOf(host: ProjectElement, { terrainSet }: MapDraft): Promise<TerrainSet | undefined> {
  const isOwn = terrainSet.package === manifestOf(host.project).id;
  const listed = isOwn
    ? undefined
    : (await host.library.list()).find(({ manifest }) => manifest.id === terrainSet.package);
  if (!isOwn && !listed) return undefined;
  const choice = { ...terrainSet, name: '', version: listed?.manifest.version ?? '', packageHash: listed?.packageHash };
  return (await loadChosenSet(choice, host.library, host.project))?.set;
}

/** Copies a map, with its art, into a new scenario. Its seats get the starts that game setup would give them. */
export async function scenarioFromMap(host: ProjectElement, original: Item): Promise<Item | undefined> {
  const map = host.project.documents.get(original.path) as MapDraft;
  const [set, units] = await Promise.all([terrainSetOf(host, map), firstUnitSet(host)]);
  const dealt = set && startsFor(flatten(map), groundFor({ map, set }), startRulesOf(map), REFERENCE_SEED).starts;
  const item = freeItem(host.project, 'scenarios', map.name);
  const copy = await copyOfItem(host.project, original, item);
  const edit = (project: Project) => {
    const copied = copy(units.depend(project));
    const draft = copied.documents.get(item.path) as MapDraft;
    return withDocument(copied, item.path, scenarioOn(draft, units.reference, host.t, dealt));
  };
  return host.apply(text.heading, edit) ? item : undefined;
}

export async function addScenario(host: ProjectElement): Promise<Item | undefined> {
  const { project, t } = host;
  const maps = itemsIn(project).filter(({ type, path }) => type === 'maps' && isMapDraft(project.documents.get(path)));
  let key = maps[0]?.key ?? '';
  const choices = maps.map((each) => [each.key, t(text.copy, { name: nameOfItem(project, each) })] as const);
  const body = () =>
    html`<label class="stack"
      >${t(text.ground)}${select([...choices, ['', t(text.fresh)]], key, (chosen) => (key = chosen))}</label
    >`;
  if (maps.length > 0 && !(await ask(host, { heading: text.heading, confirm: text.next, body }))) return undefined;
  const original = maps.find((each) => each.key === key);
  if (original) return scenarioFromMap(host, original);

  const [made, units] = await Promise.all([askForNewMap(host, project, text.heading), firstUnitSet(host)]);
  if (!made) return undefined;
  const item = freeItem(host.project, 'scenarios', made.map.name);
  const author = made.map.author || (manifestOf(project).authors[0] ?? '');
  const draft = scenarioOn({ ...made.map, author }, units.reference, t);
  return host.apply(text.heading, (now) => withItem(units.depend(made.chosen.depend(now)), item, draft))
    ? item
    : undefined;
}
