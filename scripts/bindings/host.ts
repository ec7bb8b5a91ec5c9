/** The host's bindings: a TypeScript type and a model for everything in a package. The model drives the marshalling. */
import {
  integerBytes,
  isInteger,
  type WitFunction,
  type WitInterface,
  type WitType,
  type WitWorld,
} from '#schemas/wit/model.ts';
import type { Wit, WitPackage } from './parse-wit.ts';
import { generatedNotice, jsDoc, pascalCase, render, type Lines } from './text.ts';
import { foreignTypes } from './used-types.ts';

const quoted = (names: readonly string[]) => names.map((name) => `'${name}'`);

const objectOf = <T>(members: Readonly<Record<string, T>>, write: (value: T, name: string) => string) =>
  `{ ${Object.entries(members)
    .map(([name, value]) => `${name}: ${write(value, name)}`)
    .join(', ')} }`;

class HostWriter {
  constructor(private readonly wit: Wit) {}

  private typeOf(type: WitType): string {
    if (isInteger(type)) return integerBytes[type] === 8 ? 'bigint' : 'number';
    if (typeof type === 'string') return type === 'bool' ? 'boolean' : type;
    if (!('item' in type)) return this.wit.nameOf(type);
    const { item } = type;
    if (type.kind === 'option') return `${this.typeOf(item)} | null`;
    if (!isInteger(item)) return `readonly (${this.typeOf(item)})[]`;
    return `${integerBytes[item] === 8 ? 'Big' : ''}${item.startsWith('u') ? 'Uint' : 'Int'}${item.slice(1)}Array`;
  }

  modelName(type: WitType): string {
    return `${this.wit.nameOf(type).replace(/^./, (letter) => letter.toLowerCase())}Type`;
  }

  private modelOf = (type: WitType | null): string => {
    if (type === null || typeof type === 'string') return JSON.stringify(type);
    return 'item' in type ? `{ kind: '${type.kind}', item: ${this.modelOf(type.item)} }` : this.modelName(type);
  };

  private definitionOf(type: WitType): [definition: Lines, model: string] {
    const name = this.wit.nameOf(type);
    if (typeof type === 'string' || 'item' in type) throw new Error(`${name} has no definition`);
    if (type.kind === 'record') {
      const fields = Object.entries(type.fields).flatMap(([field, each]) => [
        jsDoc(this.wit.docOf(type, field)),
        `readonly ${field}: ${this.typeOf(each)};`,
      ]);
      return [[`export interface ${name} {`, fields, '}'], `fields: ${objectOf(type.fields, this.modelOf)}`];
    }
    if (type.kind === 'variant') {
      const cases = Object.entries(type.cases).map(
        ([tag, payload]) => `{ readonly tag: '${tag}'${payload ? `; readonly value: ${this.typeOf(payload)}` : ''} }`,
      );
      return [[`export type ${name} = ${cases.join(' | ')};`], `cases: ${objectOf(type.cases, this.modelOf)}`];
    }
    const union = quoted(type.names).join(' | ');
    const value = type.kind === 'enum' ? union : `Readonly<Partial<Record<${union}, boolean>>>`;
    return [[`export type ${name} = ${value};`], `names: [${quoted(type.names).join()}]`];
  }

  declareType(type: WitType): Lines {
    const [definition, model] = this.definitionOf(type);
    const { kind } = type as Exclude<WitType, string>;
    const constant = `export const ${this.modelName(type)}: WitType = { kind: '${kind}', ${model} };`;
    return [jsDoc(this.wit.docOf(type)), ...definition, constant, ''];
  }

  declareInterface(name: string, { id, version, functions }: WitInterface): Lines {
    const methods = Object.entries(functions).flatMap(([method, func]) => {
      const params = Object.entries(func.params).map(([param, type]) => `${param}: ${this.typeOf(type)}`);
      const result = func.result ? this.typeOf(func.result) : 'void';
      return [jsDoc(this.wit.docOf(func)), `${method}(${params.join()}): ${result};`];
    });
    const modelOf = ({ params, result }: WitFunction) =>
      `{ params: ${objectOf(params, this.modelOf)}${result ? `, result: ${this.modelOf(result)}` : ''} }`;
    const model = `{ id: '${id}', version: '${version}', functions: ${objectOf(functions, modelOf)} }`;
    const constant = `export const ${name}Interface: WitInterface = ${model};`;
    return [`export interface ${pascalCase(name)}Api {`, methods, '}', constant, ''];
  }
}

function declareWorld({ name, version, imports, exports }: WitWorld): Lines {
  const types = (side: WitWorld['imports']) => objectOf(side, (_, each) => `${pascalCase(each)}Api`);
  const models = (side: WitWorld['imports']) => objectOf(side, (_, each) => `${each}Interface`);
  const api = `{ imports: ${types(imports)}, exports: ${types(exports)} }`;
  const model = `{ name: '${name}', version: '${version}', imports: ${models(imports)}, exports: ${models(exports)} }`;
  return [`export const ${name}World: WitWorld<${api}> = ${model};`];
}

/** The source of `schemas/wit/generated/<package>.ts`, not yet formatted. */
export function hostBindings(wit: Wit, owner: WitPackage): string {
  const writer = new HostWriter(wit);
  const { name, types, interfaces, world } = owner;
  const foreign = foreignTypes(wit, owner);
  const body = render([
    ...types.flatMap((type) => writer.declareType(type)),
    ...Object.entries(interfaces).flatMap(([each, model]) => writer.declareInterface(each, model)),
    ...(world ? declareWorld(world) : []),
  ]);
  const imports = wit.packages.flatMap((other) => {
    const apis = Object.keys(other === owner ? {} : other.interfaces).filter((each) => world?.imports[each]);
    const used = (foreign.get(other.name) ?? []).filter((type) => body.includes(writer.modelName(type)));
    const names = [
      ...apis.flatMap((each) => [`${each}Interface`, `type ${pascalCase(each)}Api`]),
      ...used.flatMap((type) => [writer.modelName(type), `type ${wit.nameOf(type)}`]),
    ];
    return names.length > 0 ? [`import { ${names.join()} } from './${other.name}.ts';`] : [];
  });
  const modelTypes = ['WitInterface', 'WitType', 'WitWorld'].filter((each) => body.includes(each));
  return render([
    generatedNotice(name),
    `import type { ${modelTypes.join()} } from '../model.ts';`,
    ...imports,
    '',
    body,
  ]);
}
