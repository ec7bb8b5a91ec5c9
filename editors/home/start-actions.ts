import { blankProject } from '#authoring/project/blanks.ts';
import { itemsIn } from '#authoring/project/project.ts';
import { askForText } from '#components/base/dialog.ts';
import { checkShape } from '#engine/shape.ts';
import type { ContentType } from '#schemas/content-types.ts';
import { manifestField } from '#schemas/manifest.ts';
import { messages } from '#schemas/message.ts';
import { projectFromItem } from '../project/package-actions.ts';
import type { Workbench } from '../project/workbench.ts';
import type { Home } from './home.ts';

const text = messages('startActions', {
  /** Title of a dialog, and the first step of a new project's history. */
  newPackage: 'New package',
  /** Main button of that dialog. */
  create: 'Create',
  /** The name that a new package is offered. */
  name: 'My mod',
});

export async function reviewStock({ library, workbenches }: Home): Promise<Workbench> {
  const stock = (await library.list()).find(({ manifest }) => manifest.id === 'elc.base')!;
  return (await workbenches.open(['review', stock.packageHash]))!;
}

export async function copyStock(home: Home, type: ContentType): Promise<readonly string[]> {
  const stock = await reviewStock(home);
  return projectFromItem(
    home,
    stock,
    itemsIn(stock.project).find((item) => item.type === type)!,
  );
}

export async function startBlank(home: Home): Promise<readonly string[] | undefined> {
  const field = manifestField.members.name;
  const check = (typed: string) => checkShape(field, typed)[0]?.message;
  const name = await askForText(home, {
    heading: text.newPackage,
    confirm: text.create,
    label: field.label,
    value: home.t(text.name),
    check,
  });
  return name === undefined
    ? undefined
    : (await home.workbenches.create(blankProject(name, home.t), text.newPackage)).path;
}

/** Goes to game setup with the tutorial chosen. */
export async function playStockScenarios({ library, router }: Home): Promise<undefined> {
  const { packageHash } = (await library.list()).find(({ manifest }) => manifest.id === 'elc.scenarios')!;
  await (await import('../setup/play-package.ts')).playPackage(library, router, packageHash);
}
