import { blankDocument, blankProject } from '#authoring/project/blanks.ts';
import { draftOf, packageOf, type Draft } from '#authoring/project/conversion.ts';
import { projectWithCopy } from '#authoring/project/fork.ts';
import { freeItem, withItem } from '#authoring/project/items.ts';
import { itemsIn, type Project } from '#authoring/project/project.ts';
import { cleanFiles } from '#pipeline/package/pack.ts';
import { failure } from '#pipeline/problem-error.ts';
import { contentTypes, type ContentType } from '#schemas/content-types.ts';
import { messages, say } from '#schemas/message.ts';
import type { FolderFiles } from '../cli/new-folder.ts';
import { openValidPackage } from '../cli/open.ts';
import { format } from '../cli/output.ts';
import type { NewPackage } from './kinds.ts';

const text = messages('cli.new.data', {
  /** The package named by --copy has no item of the wanted type. {type} is a content type such as "Unit set". */
  nothingToCopy: 'This package has no item of the type {type}.',
});

async function copyInto(blank: Project, path: string, type: ContentType, name: string): Promise<Draft> {
  const from = await draftOf(await openValidPackage(path));
  const original = itemsIn(from.project).find((item) => item.type === type);
  if (!original) throw failure('MOD-040', say(text.nothingToCopy, { type: contentTypes.terms[type].label }), path);
  return { ...from, project: await projectWithCopy(blank, from.project, original, name) };
}

/** A package with one blank or copied item of a type, or with none. */
export async function* dataPackage({ id, name, copy }: NewPackage, type?: ContentType): FolderFiles {
  const blank = blankProject(name, format, id);
  const project = type ? withItem(blank, freeItem(blank, type, name), blankDocument(type, format), name) : blank;
  const readBlob = () => Promise.resolve(new Uint8Array());
  yield* cleanFiles(await packageOf(type && copy ? await copyInto(blank, copy, type, name) : { project, readBlob }));
}
