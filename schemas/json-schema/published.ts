import { companionNames, contentTypeFacts, contentTypes } from '../content-types.ts';
import { companionFields, rootFields } from '../documents.ts';
import type { Field } from '../fields.ts';
import { manifestField, manifestPath } from '../manifest.ts';
import { jsonSchemaOf } from './generate.ts';
import type { Schema } from './keywords.ts';

export interface PublishedSchema {
  /** Such as `unitset`. */
  readonly name: string;
  /** Such as `unitset.schema.json`. */
  readonly fileName: string;
  /** Globs of the files that it describes, where the tools put them in a package. */
  readonly fileMatch: readonly string[];
  readonly field: Field;
  readonly schema: Schema;
}

const singular = (plural: string) => plural.toLowerCase().replace(/ies$/, 'y').replace(/s$/, '');

/** The schema of the manifest, and of each kind of document that a package can hold. */
export function publishedSchemas(): PublishedSchema[] {
  const kinds = new Map<Field, { name: string; glob: string }>([
    [manifestField, { name: 'manifest', glob: manifestPath }],
  ]);
  for (const type of contentTypes.names) {
    const field = rootFields[type];
    const { path } = contentTypeFacts[type];
    if (field) kinds.set(field, { name: singular(type), glob: path.replace(/^.*\*\//, '') });
  }
  for (const file of companionNames) {
    const field = companionFields[file];
    if (field) kinds.set(field, { name: file.replace('.json', ''), glob: file });
  }
  return [...kinds].map(([field, { name, glob }]) => ({
    name,
    fileName: `${name}.schema.json`,
    fileMatch: [glob],
    field,
    schema: jsonSchemaOf(field),
  }));
}
