import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import type { PublishedSchema } from '#schemas/json-schema/published.ts';
import type { BuildStep } from './step.ts';

const folder = 'dist/schemas';

/** One self-contained ES module that exports an ajv validator under each schema's name. It compiles nothing when it runs. */
export async function validatorsModule(published: readonly PublishedSchema[]): Promise<string> {
  const [{ Ajv2020 }, standalone, { build }, { annotationKeywords }] = await Promise.all([
    import('ajv/dist/2020.js'),
    import('ajv/dist/standalone/index.js'),
    import('esbuild'),
    import('#schemas/json-schema/generate.ts'),
  ]);
  const ajv = new Ajv2020({
    allErrors: true,
    ownProperties: true,
    keywords: annotationKeywords,
    code: { source: true, esm: true, optimize: false },
  });
  for (const { name, schema } of published) ajv.addSchema(schema, name);
  const contents = standalone.default(ajv, Object.fromEntries(published.map(({ name }) => [name, name])));
  const stdin = { contents, resolveDir: import.meta.dirname };
  const { outputFiles } = await build({ stdin, bundle: true, format: 'esm', minify: true, write: false });
  return outputFiles[0]!.text;
}

const declarations = (published: readonly PublishedSchema[]) => `export interface Validator {
  (document: unknown): boolean;
  /** Why the last document was refused, in ajv's form. */
  errors?: { instancePath: string; schemaPath: string; keyword: string; params: object; message?: string }[] | null;
}
${published.map(({ name }) => `export const ${name}: Validator;\n`).join('')}`;

/** Writes each `NAME.schema.json`, and their precompiled validators. */
export const schemasStep: BuildStep = {
  name: 'schemas',
  inputs: ['schemas/**'],
  output: `${folder}/validators.js`,
  async run() {
    const published = (await import('#schemas/json-schema/published.ts')).publishedSchemas();
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    for (const { fileName, schema } of published)
      writeFileSync(`${folder}/${fileName}`, `${JSON.stringify(schema, null, 2)}\n`);
    writeFileSync(`${folder}/validators.d.ts`, declarations(published));
    writeFileSync(`${folder}/validators.js`, await validatorsModule(published));
  },
};
