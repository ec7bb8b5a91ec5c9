import { nameOfItem } from '#authoring/project/items.ts';
import { itemsIn, type Project } from '#authoring/project/project.ts';
import { fieldsByPath } from '#pipeline/check/layout.ts';
import type { Format } from '#pipeline/messages/formatter.ts';
import { folderOf } from '#schemas/content-types.ts';
import { childField } from '#schemas/field-values.ts';
import type { Field } from '#schemas/fields.ts';
import { pointerTo, stepsOf, valueAt } from '#schemas/json.ts';
import { manifestField, manifestPath, type Item } from '#schemas/manifest.ts';
import type { Place } from './workbench.ts';

/** The item whose root file this is, or else the one in the nearest folder above it. */
export function itemOfFile(project: Project, file: string): Item | undefined {
  if (file === manifestPath || file === '') return undefined;
  const items = itemsIn(project);
  const above = items.filter(({ path }) => file.startsWith(folderOf(path)));
  return (
    items.find(({ path }) => path === file) ??
    above.sort((a, b) => folderOf(b.path).length - folderOf(a.path).length)[0]
  );
}

/** Names places as people know them, as in "Standard › Tanks › Hits". It gives nothing for a place in raw text. */
export function placeDescriber(project: Project, t: Format): (place: Place) => string | undefined {
  const fields = fieldsByPath(project.documents);
  return ({ file, pointer, position }) => {
    let field: Field | undefined = fields.get(file);
    if (!field || position) return undefined;
    const item = itemOfFile(project, file);
    const crumbs = [
      item ? nameOfItem(project, item) : t(manifestField.label),
      ...(item && item.path !== file ? [t(field.label)] : []),
    ];
    let value = project.documents.get(file);
    for (const step of stepsOf(pointer)) {
      const parent: Field | undefined = field;
      field = childField(parent, step);
      value = valueAt(value, pointerTo('', step));
      if (parent?.kind === 'list') {
        const name = [valueAt(value, '/name'), valueAt(value, '/id')].find(
          (each) => typeof each === 'string' && each !== '',
        );
        if (typeof name === 'string') crumbs.splice(-1, 1, name);
      } else crumbs.push(field && parent?.kind !== 'table' ? t(field.label) : step);
    }
    return crumbs.join(' › ');
  };
}
