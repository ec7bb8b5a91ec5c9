import { html } from 'lit';
import { adoptTerrainSet, missingTerrains } from '#authoring/map/terrain-change.ts';
import { describeLosses, perform, type Outcome } from '#authoring/map/work.ts';
import { dependOn } from '#authoring/project/items.ts';
import { manifestOf, withDocument, type Project } from '#authoring/project/project.ts';
import { ask } from '#components/base/dialog.ts';
import type { MapDraft } from '#engine/map/game-map.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import { manifestOf as manifestOfPackage } from '#pipeline/check/source.ts';
import { conform } from '#schemas/field-values.ts';
import { own } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { terrainSetField, type TerrainSet } from '#schemas/terrain-set.ts';
import type { ItemChoice } from '../project/item-picker.ts';
import { labelled, select, terrainOptions } from './controls.ts';
import type { MapItemView } from './map-item-view.ts';

const text = messages('mapTerrainDialog', {
  /** Title of a dialog, and name of an undo step. */
  heading: 'Move the map to {name}',
  /** In that dialog. */
  hint: 'The map uses terrains that this set lacks. Choose what each becomes.',
  /** Label of a choice of terrain. {id} is the id of the missing one. */
  becomes: '{id} ({count, plural, one {# tile} other {# tiles}}) becomes',
  /** Main button of that dialog. */
  confirm: 'Change',
});

export interface ChosenSet {
  readonly set: TerrainSet;
  readonly reference: MapDraft['terrainSet'];
  /** Declares the set's package as a dependency. */
  depend(project: Project): Project;
}

/** How a map or a scenario names a chosen item. */
export function dependencyOn(choice: ItemChoice, project?: Project): Omit<ChosenSet, 'set'> {
  const declared = project && own(manifestOf(project).dependencies, choice.package);
  const range = choice.packageHash === undefined ? {} : { range: declared ?? `^${choice.version}` };
  const depend = dependOn({ id: choice.package, version: choice.version });
  return { reference: { package: choice.package, key: choice.key, ...range }, depend };
}

/** Undefined for a set that has no terrains. */
export async function loadChosenSet(
  choice: ItemChoice,
  library: PackageLibrary,
  project?: Project,
): Promise<ChosenSet | undefined> {
  const source = choice.packageHash === undefined ? project! : await library.open(choice.packageHash);
  const path = own(own(manifestOfPackage(source).content, 'terrainSets'), choice.key);
  const set = conform(terrainSetField, source.documents.get(path ?? ''));
  return set.terrains.length > 0 ? { set, ...dependencyOn(choice, project) } : undefined;
}

/** Moves a map to a terrain set as one undo step, after asking what each terrain that the set lacks should become. */
export async function askAboutTerrains(
  host: MapItemView,
  reference: MapDraft['terrainSet'],
  set: TerrainSet,
  depend?: ChosenSet['depend'],
) {
  const map = host.draft as MapDraft;
  const missing = missingTerrains(map, set, host.terrainSet);
  const mapping = new Map(missing.map(({ id, suggested }) => [id, suggested]));
  const heading = say(text.heading, { name: set.name });
  const body = () =>
    html`<div class="stack">
      <p>${host.t(text.hint)}</p>
      ${missing.map(({ id, tiles: count }) =>
        labelled(
          host,
          say(text.becomes, { id, count }),
          select(terrainOptions(set), mapping.get(id)!, (to) => mapping.set(id, to)),
        ),
      )}
    </div>`;
  if (missing.length > 0 && !(await ask(host, { heading, confirm: text.confirm, body }))) return;
  const outcome = perform(
    { map: host.draft as MapDraft, set, unitSet: host.unitSet },
    adoptTerrainSet(reference, mapping),
  ) as Outcome;
  const losses = describeLosses(outcome.losses);
  const isDone = host.apply(heading, (project) =>
    withDocument(depend?.(project) ?? project, host.item.path, outcome.map),
  );
  if (isDone && losses) host.offerUndo(losses);
}
