import { kebabCase } from '#schemas/wit/model.ts';

export const camelCase = (name: string): string => name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

export const pascalCase = (name: string): string => camelCase(`-${name}`);

export const snakeCase = (name: string): string => kebabCase(name).replaceAll('-', '_');

/** Source lines. A nested list is indented, and whatever is not text is left out. */
export type Lines = readonly (string | false | undefined | Lines)[];

export function render(lines: Lines, indent = '  '): string {
  const flatten = (each: Lines, prefix: string): string[] =>
    each.flatMap((line) => {
      if (typeof line === 'string') return [line && prefix + line];
      return line ? flatten(line, prefix + indent) : [];
    });
  return `${flatten(lines, '').join('\n').trimEnd()}\n`;
}

export const jsDoc = (text: string | undefined): string | undefined => (text ? `/** ${text} */` : undefined);

export const generatedNotice = (packageName: string): string => `// Generated from ${packageName}.wit. Do not edit.`;
