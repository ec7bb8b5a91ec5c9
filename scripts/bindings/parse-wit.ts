import { integerBytes, type WitFunction, type WitInterface, type WitType, type WitWorld } from '#schemas/wit/model.ts';
import { camelCase, pascalCase } from './text.ts';

export interface WitPackage {
  /** The part after `empire:`. */
  readonly name: string;
  /** Its named types, each after those that it uses. */
  readonly types: WitType[];
  readonly interfaces: Record<string, WitInterface>;
  readonly world?: WitWorld;
}

export interface Declaration {
  /** In Pascal case. */
  readonly name: string;
  readonly packageName: string;
  readonly isResult: boolean;
}

/** What the generators need beyond the model, looked up by the identity of a type or function. */
export class Wit {
  readonly packages: WitPackage[] = [];
  readonly declarations = new Map<WitType, Declaration>();
  /** Comments by member name; the owner's own is under the empty name. */
  readonly docs = new Map<WitType | WitFunction, Map<string, string>>();
  readonly scopes = new Map<string, Map<string, WitType>>();

  docOf(owner: WitType | WitFunction, member = ''): string | undefined {
    return this.docs.get(owner)?.get(member);
  }

  /** A name for any type, as in `ListOfCity`. */
  nameOf(type: WitType): string {
    if (typeof type === 'string') return pascalCase(type);
    return 'item' in type ? `${pascalCase(type.kind)}Of${this.nameOf(type.item)}` : this.declarations.get(type)!.name;
  }
}

class PackageParser {
  private readonly tokens: string[];
  private at = 0;
  private doc = '';
  private scope = new Map<string, WitType>();
  private readonly types: WitType[] = [];
  private readonly interfaces: Record<string, WitInterface> = {};
  private name = '';
  private version = '';

  constructor(
    private readonly wit: Wit,
    source: string,
  ) {
    const tokens = source.match(/\/\/.*|\d+\.\d+\.\d+|%?[a-z][a-z0-9-]*|->|\S/g) ?? [];
    this.tokens = tokens.filter((token) => !/^\/\/(?!\/)/.test(token));
  }

  private peek(): string | undefined {
    while (this.tokens[this.at]?.startsWith('///')) this.doc += this.tokens[this.at++]!.slice(3);
    return this.tokens[this.at];
  }

  private fail(problem: string): never {
    throw new Error(`${this.name}.wit: ${problem}, near "${this.tokens.slice(this.at - 4, this.at + 2).join(' ')}"`);
  }

  private next(): string {
    const token = this.peek() ?? this.fail('the file ends too soon');
    this.at++;
    return token.replace(/^%/, '');
  }

  private accept(token: string): boolean {
    return this.peek() === token && Boolean(this.next());
  }

  private expect(...tokens: string[]): void {
    for (const token of tokens) if (!this.accept(token)) this.fail(`expected "${token}"`);
  }

  private takeDoc(): string {
    this.peek();
    const doc = this.doc.trim();
    this.doc = '';
    return doc;
  }

  /** Reads `name…, name…` up to `close`, and notes each member's comment. */
  private members<T>(close: string, docs: Map<string, string>, rest: () => T): Record<string, T> {
    const members: Record<string, T> = {};
    while (!this.accept(close)) {
      const doc = this.takeDoc();
      const name = camelCase(this.next());
      docs.set(name, doc);
      members[name] = rest();
      if (this.peek() !== close) this.expect(',');
    }
    return members;
  }

  private before<T>(close: string, value: T): T {
    this.expect(close);
    return value;
  }

  private typeAfter(token: string): WitType {
    this.expect(token);
    return this.type();
  }

  private declare(type: WitType, name: string, isResult = false): WitType {
    const known = this.types.find((each) => this.wit.nameOf(each) === name);
    if (known) return isResult ? known : this.fail(`${name} is declared twice`);
    this.wit.declarations.set(type, { name, packageName: this.name, isResult });
    this.types.push(type);
    return type;
  }

  private result(alias?: string): WitType {
    const cases: Record<'ok' | 'err', WitType | null> = { ok: null, err: null };
    if (this.accept('<')) {
      if (!this.accept('_')) cases.ok = this.type();
      if (this.accept(',')) cases.err = this.type();
      this.expect('>');
    }
    const parts = Object.values(cases).map((payload) => (payload ? this.wit.nameOf(payload) : 'Nothing'));
    return this.declare({ kind: 'variant', cases }, alias ?? `ResultOf${parts.join('Or')}`, true);
  }

  private type(alias?: string): WitType {
    const name = this.next();
    if (name === 'bool' || name === 'string' || Object.hasOwn(integerBytes, name)) return name as WitType;
    if (name === 'result') return this.result(alias);
    if (name !== 'list' && name !== 'option') return this.scope.get(name) ?? this.fail(`there is no type ${name}`);
    const item = this.before('>', this.typeAfter('<'));
    if (name === 'option' && typeof item === 'object' && item.kind === 'option') this.fail('options do not nest');
    return { kind: name, item };
  }

  private namedType(kind: string, docs: Map<string, string>): WitType {
    this.expect('{');
    if (kind === 'record') return { kind, fields: this.members('}', docs, () => this.typeAfter(':')) };
    const cases = this.members('}', docs, () => (this.accept('(') ? this.before(')', this.type()) : null));
    const names = Object.keys(cases);
    if (names.length > (kind === 'flags' ? 32 : 256)) this.fail(`the ${kind} has too many members`);
    return kind === 'enum' || kind === 'flags' ? { kind, names } : { kind: 'variant', cases };
  }

  /** Reads `name` or `empire:package/name@version`. */
  private reference(): { packageName: string; name: string } {
    if (!this.accept('empire')) return { packageName: this.name, name: this.next() };
    this.expect(':');
    const reference = { packageName: this.before('/', this.next()), name: this.before('@', this.next()) };
    this.next();
    return reference;
  }

  private use(): void {
    const { packageName, name } = this.reference();
    const scope = this.wit.scopes.get(`${packageName}/${name}`);
    this.expect('.', '{');
    while (!this.accept('}')) {
      const used = this.next();
      this.scope.set(used, scope?.get(used) ?? this.fail(`${name} has no type ${used}`));
      this.accept(',');
    }
    this.expect(';');
  }

  private interface(name: string): void {
    const functions: Record<string, WitFunction> = {};
    this.scope = new Map();
    this.wit.scopes.set(`${this.name}/${name}`, this.scope);
    while (!this.accept('}')) {
      const docs = new Map([['', this.takeDoc()]]);
      const word = this.next();
      if (this.accept(':')) {
        this.expect('func', '(');
        const params = this.members(')', docs, () => this.typeAfter(':'));
        const func = this.before(';', this.accept('->') ? { params, result: this.type() } : { params });
        this.wit.docs.set((functions[camelCase(word)] = func), docs);
      } else if (word === 'use') {
        this.use();
      } else if (word === 'type') {
        const alias = this.before('=', this.next());
        this.scope.set(alias, this.before(';', this.type(pascalCase(alias))));
      } else if (['record', 'enum', 'flags', 'variant'].includes(word)) {
        const typeName = this.next();
        const type = this.declare(this.namedType(word, docs), pascalCase(typeName));
        this.scope.set(typeName, type);
        this.wit.docs.set(type, docs);
      } else this.fail(`"${word}" is outside the supported subset`);
    }
    if (Object.keys(functions).length === 0) return;
    this.interfaces[camelCase(name)] = { id: `empire:${this.name}/${name}`, version: this.version, functions };
  }

  private world(name: string): WitWorld {
    const sides: Record<'imports' | 'exports', Record<string, WitInterface>> = { imports: {}, exports: {} };
    while (!this.accept('}')) {
      const side = this.accept('import') ? sides.imports : this.before('export', sides.exports);
      const { packageName, name: wanted } = this.before(';', this.reference());
      const { interfaces } = this.wit.packages.find((each) => each.name === packageName) ?? this.package();
      side[camelCase(wanted)] = interfaces[camelCase(wanted)] ?? this.fail(`${wanted} has no functions`);
    }
    return { name, version: this.version, ...sides };
  }

  private package(): WitPackage {
    return { name: this.name, types: this.types, interfaces: this.interfaces };
  }

  parse(): WitPackage {
    this.expect('package', 'empire', ':');
    this.name = this.before('@', this.next());
    this.version = this.before(';', this.next());
    let world: WitWorld | undefined;
    while (this.peek() !== undefined) {
      this.takeDoc();
      if (this.accept('interface')) this.interface(this.before('{', this.next()));
      else if (this.accept('world')) world = this.world(this.before('{', this.next()));
      else this.fail('expected an interface or a world');
    }
    return { ...this.package(), world };
  }
}

/** Parses one package from each source. A package comes after those that it uses. */
export function parseWit(sources: readonly string[]): Wit {
  const wit = new Wit();
  for (const source of sources) wit.packages.push(new PackageParser(wit, source).parse());
  return wit;
}
