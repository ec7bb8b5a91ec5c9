import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { versionsIn } from '#authoring/diff/packages.ts';
import { counterpartIn, type Files, type Version } from '#authoring/diff/versions.ts';
import { nameOfItem } from '#authoring/project/items.ts';
import { findItem, itemsIn } from '#authoring/project/project.ts';
import type { ProjectSummary } from '#authoring/project/project-database.ts';
import type { ProjectShelf } from '#authoring/project/project-shelf.ts';
import type { Session } from '#authoring/project/session.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import { itemsOf } from '#schemas/manifest.ts';
import { messages, say, verbatim, type Message } from '#schemas/message.ts';
import type { ItemView } from '../project/item-view.ts';
import { momentsOf } from './moments.ts';

const text = messages('versionSources', {
  /** Heading of choices of what to compare. */
  here: 'This project',
  /** Heading of choices of what to compare. */
  checkpoints: 'Checkpoints',
  /** Heading of choices of what to compare. */
  packages: 'Built-in and installed',
  /** Heading of choices of what to compare. */
  projects: 'Other projects',
  /** One such choice: an item as it is now. */
  now: '{name}, now',
  /** One such choice: an item of a package. */
  packaged: '{name} {version}: {key}',
  /** One such choice: the item of the package that this project was made from. */
  origin: '{name} {version}: {key} (this project’s origin)',
});

/** Something that an item can be compared with. */
export interface Source {
  /** Names it in the route. */
  readonly id: string;
  readonly group: Message;
  readonly label: Message;
  readonly isOrigin?: boolean;
  /** For a version in the open project. */
  readonly version?: Version;
  /** For one that has to be loaded. */
  open?(): Promise<(Version & { readonly session: Session }) | undefined>;
}

export interface Elsewhere {
  readonly packages: Awaited<ReturnType<PackageLibrary['list']>>;
  readonly projects: readonly ProjectSummary[];
}

export const lookElsewhere = async (library: PackageLibrary, shelf: ProjectShelf): Promise<Elsewhere> => ({
  packages: await library.list(),
  projects: await shelf.list().catch(() => []),
});

/** The options of a `<select>`, under their headings. Each one's value is its source's id. */
export function sourceOptions(host: ItemView, sources: readonly Source[], chosen: Source | undefined) {
  const option = ({ id, label }: Source) =>
    html`<option value=${id} .selected=${live(id === chosen?.id)}>${host.t(label)}</option>`;
  const group = (heading: Message) =>
    html`<optgroup label=${host.t(heading)}>${sources.filter((each) => each.group === heading).map(option)}</optgroup>`;
  return [...new Set(sources.map((source) => source.group))].map(group);
}

export const sourceIdOf = (key: string) => `item.${key}`;

/** Every item of the view's type that can be reached: in the project, its checkpoints, the library and other projects. */
export function sourcesFor(host: ItemView, { packages, projects }: Elsewhere): Source[] {
  const { project, item, workbench, workbenches } = host;
  const now = { files: project, item };
  const isAlike = ({ type }: { type: string }) => type === item.type;
  const likest = (files: Files) =>
    counterpartIn(files, now) ?? versionsIn(files).find((version) => isAlike(version.item));

  const here = itemsIn(project)
    .filter(isAlike)
    .map((each) => ({
      id: sourceIdOf(each.key),
      group: text.here,
      label: say(text.now, { name: nameOfItem(project, each) }),
      version: { files: project, item: each },
    }));
  const moments = workbench.session.readOnly
    ? []
    : momentsOf(workbench.session).filter(({ state }) => counterpartIn(state, now));
  const kept = moments.map(({ id, label, state }) => ({
    id,
    group: text.checkpoints,
    label,
    version: counterpartIn(state, now),
  }));
  const packaged = packages.flatMap(({ manifest, packageHash }) =>
    itemsOf(manifest)
      .filter(isAlike)
      .map(({ key }) => {
        const isOrigin = packageHash === project.origin?.packageHash && !workbench.session.readOnly;
        const open = async () => {
          const session = (await workbenches.open(['review', packageHash]))?.session;
          return session && { files: session.project, item: findItem(session.project, key)!, session };
        };
        const label = say(isOrigin ? text.origin : text.packaged, {
          name: manifest.name,
          version: manifest.version,
          key,
        });
        return { id: `${packageHash}.${key}`, group: text.packages, label, isOrigin, open };
      }),
  );
  const others = projects.filter(
    ({ id, types, deletedAt }) => id !== workbench.path[1] && types.includes(item.type) && deletedAt === undefined,
  );
  const shelved = others.map(({ id, name }) => {
    const open = async () => {
      const session = (await workbenches.open(['project', id]))?.session;
      const version = session && likest(session.project);
      return version && { ...version, session };
    };
    return { id: `project.${id}`, group: text.projects, label: verbatim(name), open };
  });
  return [...here, ...kept, ...packaged, ...shelved];
}
