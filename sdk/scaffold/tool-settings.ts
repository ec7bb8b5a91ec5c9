import { publishedSchemas } from '#schemas/json-schema/published.ts';

const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

/** Dot-files for git and VS Code. None of them is part of the package. */
export function toolSettings(): [path: string, content: string][] {
  const schemas = publishedSchemas().map((each) => ({ ...each, path: `.vscode/schemas/${each.fileName}` }));
  const associations = schemas.map(({ fileMatch, path }) => ({ fileMatch, url: `./${path}` }));
  return [
    // Only JSON is hashed in a canonical form, so a changed line ending in any other file changes the package hash.
    ['.gitattributes', '* -text\n'],
    ['.vscode/settings.json', json({ 'files.eol': '\n', 'json.schemas': associations })],
    ...schemas.map(({ path, schema }): [string, string] => [path, json(schema)]),
  ];
}
