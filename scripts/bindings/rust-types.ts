import { layoutOf, tagOf } from '#schemas/wit/lowering.ts';
import type { WitNames, WitRecord, WitType, WitVariant } from '#schemas/wit/model.ts';
import type { Wit } from './parse-wit.ts';
import { pascalCase, snakeCase, type Lines } from './text.ts';

const keywords =
  /^(as|async|await|box|break|const|continue|do|dyn|else|enum|final|fn|for|if|impl|in|let|loop|macro|match|mod|move|mut|override|ref|return|static|struct|trait|try|type|use|virtual|where|while|yield)$/;

export const identifier = (name: string): string => snakeCase(name).replace(keywords, 'r#$1');

export const rustDoc = (text: string | undefined): string | undefined => (text ? `/// ${text}` : undefined);

const plainValue = 'Clone, Copy, Debug, Default, PartialEq, Eq';

interface Parts {
  readonly definition: Lines;
  readonly take: Lines;
  readonly put: Lines;
}

/** Rust's form of each WIT type. */
export class RustTypes {
  constructor(private readonly wit: Wit) {}

  typeOf(type: WitType | null): string {
    if (type === null) return '()';
    if (typeof type === 'string') return type === 'string' ? 'String' : type.replace('s', 'i');
    if (!('item' in type)) return this.wit.nameOf(type);
    return `${type.kind === 'list' ? 'Vec' : 'Option'}<${this.typeOf(type.item)}>`;
  }

  borrowedTypeOf(type: WitType): string {
    if (type === 'string') return '&str';
    if (typeof type === 'string' || 'names' in type) return this.typeOf(type);
    return type.kind === 'list' ? `&[${this.typeOf(type.item)}]` : `&${this.typeOf(type)}`;
  }

  private record(type: WitRecord, name: string): Parts {
    const { offsets } = layoutOf(type);
    const fields = Object.entries(type.fields);
    const members = fields.flatMap(([field, each]) => [
      rustDoc(this.wit.docOf(type, field)),
      `pub ${identifier(field)}: ${this.typeOf(each)},`,
    ]);
    const takes = fields.map(([field], index) => `${identifier(field)}: Take::take(at.add(${offsets[index]})),`);
    return {
      definition: ['#[derive(Clone, Debug, PartialEq, Eq)]', `pub struct ${name} {`, members, '}'],
      take: ['Self {', takes, '}'],
      put: fields.map(([field], index) => `self.${identifier(field)}.put(at.add(${offsets[index]}));`),
    };
  }

  private flags(type: WitNames, name: string): Parts {
    const bits = tagOf(type);
    const constants = type.names.flatMap((each, index) => [
      rustDoc(this.wit.docOf(type, each)),
      `pub const ${snakeCase(each).toUpperCase()}: Self = Self(1 << ${index});`,
    ]);
    return {
      definition: [
        ...[`#[derive(${plainValue})]`, `pub struct ${name}(pub ${bits});`, `impl ${name} {`, constants],
        ...[['pub fn contains(self, other: Self) -> bool { self.0 & other.0 == other.0 }'], '}'],
        `impl core::ops::BitOr for ${name} {`,
        ...[['type Output = Self;', 'fn bitor(self, other: Self) -> Self { Self(self.0 | other.0) }'], '}'],
      ],
      take: ['Self(Take::take(at))'],
      put: ['self.0.put(at);'],
    };
  }

  private cases(type: WitVariant | WitNames, name: string): Parts {
    const payloadAt = `at.add(${layoutOf(type).offsets[0]})`;
    const cases =
      type.kind === 'variant' ? Object.entries(type.cases) : type.names.map((each) => [each, null] as const);
    const members = cases.flatMap(([each, payload]) => [
      rustDoc(this.wit.docOf(type, each)),
      `${pascalCase(each)}${payload ? `(${this.typeOf(payload)})` : ''},`,
    ]);
    const takes = cases.map(
      ([each, payload], tag) => `${tag} => Self::${pascalCase(each)}${payload ? `(Take::take(${payloadAt}))` : ''},`,
    );
    const puts = cases.map(([each, payload], tag) => {
      const arm = payload ? `(value) => { ${tag}u8.put(at); value.put(${payloadAt}) }` : ` => ${tag}u8.put(at),`;
      return `Self::${pascalCase(each)}${arm}`;
    });
    const derive = `#[derive(Clone, ${type.kind === 'enum' ? 'Copy, ' : ''}Debug, PartialEq, Eq)]`;
    return {
      definition: [derive, `pub enum ${name} {`, members, '}'],
      take: ['match u8::take(at) {', [...takes, '_ => unreachable!(),'], '}'],
      put: ['match self {', puts, '}'],
    };
  }

  declare(type: WitType): Lines {
    if (typeof type === 'string' || 'item' in type) return [];
    const { name, isResult } = this.wit.declarations.get(type)!;
    if (type.kind === 'variant' && isResult) {
      const payloads = Object.values(type.cases).map((payload) => this.typeOf(payload));
      return [`pub type ${name} = Result<${payloads.join(', ')}>;`, ''];
    }
    const { size, align } = layoutOf(type);
    const { definition, take, put } =
      type.kind === 'record'
        ? this.record(type, name)
        : type.kind === 'flags'
          ? this.flags(type, name)
          : this.cases(type, name);
    return [
      ...[rustDoc(this.wit.docOf(type)), ...definition, `impl Take for ${name} {`],
      [
        `const SIZE: usize = ${size};`,
        `const ALIGN: usize = ${align};`,
        'unsafe fn take(at: *mut u8) -> Self {',
        take,
        '}',
      ],
      ...['}', `impl Put for ${name} {`, ['unsafe fn put(&self, at: *mut u8) {', put, '}'], '}', ''],
    ];
  }
}
