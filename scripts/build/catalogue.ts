import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import type { ESTree } from 'vite';
import type { Catalogue, SourceString } from '#pipeline/translation/content-strings.ts';
import type { BuildStep } from './step.ts';

const sources =
  '{schemas,engine,pipeline,authoring,components,editors,apps,sdk,workshop-client,workshop-server}/**/*.ts';
const ignore = ['**/*.test.ts', '**/*.soak.ts', '**/assembly/**', '**/node_modules/**', 'schemas/vocabulary.ts'];

interface SourceFile {
  readonly path: string;
  readonly comments: readonly { readonly value: string; readonly start: number; readonly end: number }[];
}

function literalOf(node: ESTree.Node | null | undefined, { path }: SourceFile): string {
  if (node?.type === 'Literal' && typeof node.value === 'string') return node.value;
  if (node?.type === 'TemplateLiteral' && node.expressions.length === 0) return node.quasis[0]!.value.cooked!;
  throw new Error(`${path}, at offset ${node?.start}: the key and text of a message must be literals`);
}

function membersOf(node: ESTree.Node | undefined, file: SourceFile) {
  if (node?.type !== 'ObjectExpression') throw new Error(`${file.path}: messages must be given as an object literal`);
  return node.properties.map((property) => {
    if (property.type !== 'Property') throw new Error(`${file.path}: messages cannot be spread`);
    const name = property.key.type === 'Identifier' ? property.key.name : literalOf(property.key, file);
    return { name, value: property.value, start: property.start };
  });
}

/** A name and its explanation are each the other's context. */
const termStrings = (key: string, label: string, help: string): SourceString[] => [
  {
    key: `ui.term.${key}.label`,
    source: label,
    comment: `A name or heading. It means: ${help.length > 160 ? `${help.slice(0, 160)}…` : help}`,
  },
  { key: `ui.term.${key}.help`, source: help, comment: `The explanation of “${label}”.` },
];

function stringsOfCall(
  { callee, arguments: [first, second, third] }: ESTree.CallExpression,
  file: SourceFile,
): SourceString[] {
  const name = callee.type === 'Identifier' ? callee.name : '';
  if (name === 'term') return termStrings(literalOf(first, file), literalOf(second, file), literalOf(third, file));
  if (name === 'vocabulary') {
    return membersOf(third, file).flatMap(({ name: word, value }) => {
      const [label, help] = value.type === 'ArrayExpression' ? value.elements : [value];
      return termStrings(`${literalOf(first, file)}.${word}`, literalOf(label, file), literalOf(help, file));
    });
  }
  if (name !== 'messages') return [];
  return membersOf(second, file).map(({ name: member, value, start }) => {
    const comment = file.comments.findLast(({ end }) => end <= start)?.value ?? '';
    const words = comment
      .replace(/^\s*\*+/gm, '')
      .replace(/\s+/g, ' ')
      .trim();
    return { key: `ui.${literalOf(first, file)}.${member}`, source: literalOf(value, file), comment: words };
  });
}

/** Reads every declared message from the source, in the order of the files, so that neighbours stay together. */
async function extractCatalogue(): Promise<Catalogue> {
  const { parseSync, Visitor } = await import('vite');
  const found = new Map<string, SourceString & { path: string }>();
  const clashes: string[] = [];
  for (const path of globSync(sources, { ignore }).sort()) {
    const code = readFileSync(path, 'utf8');
    if (!/\b(messages|term|vocabulary)\(/.test(code)) continue;
    const { program, comments } = parseSync(path, code);
    const CallExpression = (call: ESTree.CallExpression) => {
      for (const string of stringsOfCall(call, { path, comments })) {
        const other = found.get(string.key);
        if (other && other.source !== string.source)
          clashes.push(`${path} and ${other.path} both declare ${string.key}`);
        found.set(string.key, { ...string, path });
      }
    };
    new Visitor({ CallExpression }).visit(program);
  }
  if (clashes.length > 0) throw new Error(clashes.join('\n'));
  return { format: 1, strings: [...found.values()].map(({ path, ...string }) => string) };
}

export const catalogueStep: BuildStep = {
  name: 'catalogue',
  inputs: [sources],
  output: 'dist/locales/catalogue.json',
  async run() {
    mkdirSync('dist/locales', { recursive: true });
    writeFileSync(this.output, JSON.stringify(await extractCatalogue()));
  },
};
