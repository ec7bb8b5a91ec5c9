/** AssemblyScript's form of each WIT type, and the functions that read and write it in memory. */
import { layoutOf, tagOf } from '#schemas/wit/lowering.ts';
import {
  isInteger,
  type WitInteger,
  type WitList,
  type WitOption,
  type WitRecord,
  type WitType,
  type WitVariant,
} from '#schemas/wit/model.ts';
import type { Wit } from './parse-wit.ts';
import { jsDoc, pascalCase, type Lines } from './text.ts';

export const integerName = (integer: WitInteger): string => integer.replace('s', 'i');

/** Whether it is a number, and so can neither be null nor need a function to cross. */
const isNumber = (type: WitType) => (typeof type === 'string' ? type !== 'string' : 'names' in type);

type Bodies = [read: Lines, write: Lines];

export class AssemblyScriptTypes {
  /** `prefix` is the namespace that holds the package's own declarations. */
  constructor(
    private readonly wit: Wit,
    private readonly prefix = '',
  ) {}

  typeOf(type: WitType): string {
    if (typeof type === 'string') return isInteger(type) ? integerName(type) : type;
    if (!('item' in type)) return this.wit.nameOf(type);
    const { item } = type;
    if (type.kind === 'option') return `${isNumber(item) ? `Some<${this.typeOf(item)}>` : this.typeOf(item)} | null`;
    return isInteger(item)
      ? `${item.startsWith('u') ? 'Uint' : 'Int'}${item.slice(1)}Array`
      : `Array<${this.typeOf(item)}>`;
  }

  private blankOf(type: WitType): string {
    if (typeof type === 'string') return type === 'string' ? "''" : type === 'bool' ? 'false' : '0';
    if ('names' in type) return '0';
    return type.kind === 'option' ? 'null' : `new ${this.typeOf(type)}(${type.kind === 'list' ? '0' : ''})`;
  }

  read(type: WitType, at: string): string {
    if (type === 'bool') return `load<u8>(${at}) != 0`;
    if (isNumber(type)) return `${isInteger(type) ? '' : '<i32>'}load<${integerName(tagOf(type))}>(${at})`;
    return `${this.prefix}__read${this.wit.nameOf(type)}(${at})`;
  }

  write(type: WitType, at: string, value: string): string {
    const integer = integerName(tagOf(type));
    if (isNumber(type)) return `store<${integer}>(${at}, <${integer}>${value});`;
    return `${this.prefix}__write${this.wit.nameOf(type)}(${at}, ${value});`;
  }

  private declareVariant(type: WitVariant, name: string): Lines {
    const cases = Object.entries(type.cases);
    const fields = cases.flatMap(([tag, payload]) => {
      if (!payload) return [];
      const isSetLater =
        payload === 'string' || (typeof payload === 'object' && this.blankOf(payload).startsWith('new'));
      return isSetLater
        ? `${tag}!: ${this.typeOf(payload)};`
        : `${tag}: ${this.typeOf(payload)} = ${this.blankOf(payload)};`;
    });
    const makers = cases.flatMap(([tag, payload]) => [
      jsDoc(this.wit.docOf(type, tag)),
      `static ${tag}(${payload ? `value: ${this.typeOf(payload)}` : ''}): ${name} {`,
      [`const made = new ${name}();`, `made.tag = ${name}Tag.${pascalCase(tag)};`],
      [payload ? `made.${tag} = value;` : undefined, 'return made;'],
      '}',
    ]);
    const tags = `export enum ${name}Tag { ${cases.map(([tag]) => pascalCase(tag)).join(', ')} }`;
    return [`export class ${name} {`, [`tag: ${name}Tag = 0;`, ...fields, ...makers], '}', tags];
  }

  declare(type: WitType): Lines {
    if (typeof type === 'string' || 'item' in type) return [];
    const name = this.wit.nameOf(type);
    const documented = (member: string, line: string) => [jsDoc(this.wit.docOf(type, member)), line];
    if (type.kind === 'variant') return [jsDoc(this.wit.docOf(type)), ...this.declareVariant(type, name), ''];
    const members =
      type.kind === 'record'
        ? Object.entries(type.fields).flatMap(([field, each]) =>
            documented(field, `${field}: ${this.typeOf(each)} = ${this.blankOf(each)};`),
          )
        : type.names.flatMap((each, index) =>
            documented(each, `${pascalCase(each)} = ${type.kind === 'flags' ? `1 << ${index}` : index},`),
          );
    return [...documented('', `export ${type.kind === 'record' ? 'class' : 'enum'} ${name} {`), members, '}', ''];
  }

  private recordBodies(type: WitRecord): Bodies {
    const { offsets } = layoutOf(type);
    const fields = Object.entries(type.fields).map(([name, each], index) => ({
      name,
      each,
      at: `at + ${offsets[index]}`,
    }));
    const reads = fields.map(({ name, each, at }) => `value.${name} = ${this.read(each, at)};`);
    return [
      [`const value = abi.unfilled<${this.typeOf(type)}>();`, ...reads, 'return value;'],
      fields.map(({ name, each, at }) => this.write(each, at, `value.${name}`)),
    ];
  }

  private variantBodies(type: WitVariant): Bodies {
    const at = `at + ${layoutOf(type).offsets[0]}`;
    const cases = Object.entries(type.cases).flatMap(([name, each], tag) => (each ? [{ name, each, tag }] : []));
    const reads = cases.map(
      ({ name, each, tag }) => `if (value.tag == ${tag}) value.${name} = ${this.read(each, at)};`,
    );
    const writes = cases.map(
      ({ name, each, tag }) => `if (value.tag == ${tag}) ${this.write(each, at, `value.${name}`)}`,
    );
    return [
      [`const value = new ${this.typeOf(type)}();`, 'value.tag = load<u8>(at);', ...reads, 'return value;'],
      ['store<u8>(at, <u8>value.tag);', ...writes],
    ];
  }

  private optionBodies(type: WitOption): Bodies {
    const { item } = type;
    const at = `at + ${layoutOf(type).offsets[0]}`;
    const some = isNumber(item) ? `new Some<${this.typeOf(item)}>(${this.read(item, at)})` : this.read(item, at);
    const write = this.write(item, at, isNumber(item) ? 'value.value' : 'value');
    return [
      ['if (load<u8>(at) == 0) return null;', `return ${some};`],
      ['store<u8>(at, value === null ? 0 : 1);', `if (value !== null) ${write}`],
    ];
  }

  private listBodies(type: WitList): Bodies {
    const { item } = type;
    const name = this.typeOf(type);
    const made = `const value = new ${name}(load<i32>(at, 4));`;
    if (isInteger(item)) {
      return [[made, 'abi.takeBytes(at, value);', 'return value;'], ['abi.lend(at, value.dataStart, value.length);']];
    }
    const { size } = layoutOf(item);
    const loop = 'for (let index = 0; index < value.length; index++)';
    const place = `items + <usize>index * ${size}`;
    return [
      [
        made,
        'const items = load<usize>(at);',
        `${loop} value[index] = ${this.read(item, place)};`,
        'abi.release(at);',
        'return value;',
      ],
      [
        `const items = abi.scratch(value.length * ${size});`,
        `${loop} ${this.write(item, place, 'value[index]')}`,
        'abi.lend(at, items, value.length);',
      ],
    ];
  }

  private bodiesOf(type: WitType): Bodies | undefined {
    if (type === 'string') return [['return abi.takeString(at);'], ['abi.lendString(at, value);']];
    if (typeof type === 'string' || 'names' in type) return undefined;
    if (type.kind === 'record') return this.recordBodies(type);
    if (type.kind === 'variant') return this.variantBodies(type);
    return type.kind === 'list' ? this.listBodies(type) : this.optionBodies(type);
  }

  marshallers(type: WitType): Lines {
    const [read, write] = this.bodiesOf(type) ?? [];
    if (!read) return [];
    const name = this.wit.nameOf(type);
    return [
      ...[`export function __read${name}(at: usize): ${this.typeOf(type)} {`, read, '}', ''],
      ...[`export function __write${name}(at: usize, value: ${this.typeOf(type)}): void {`, write, '}', ''],
    ];
  }
}
