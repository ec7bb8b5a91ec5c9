/** A plugin's options (MOD-630). Its JSON Schema becomes a field description, which checks values and draws the form. */
import { checkShape } from '#engine/shape.ts';
import * as fields from '#schemas/fields.ts';
import type { Field, GroupField } from '#schemas/fields.ts';
import { isList, isObject, own, pointerTo, type JsonObject } from '#schemas/json.ts';
import { messages, say, term, verbatim, type Message, type Term } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';
import { parseJson } from '../json/parse.ts';
import { ProblemError } from '../problem-error.ts';

const text = messages('plugin.options', {
  /** {at} is a place in the plugin's description of its options. {reason} is one of the sentences that follow. */
  schema: 'The plugin’s options schema cannot be used at {at}. {reason}',
  /** The words in quotes are JSON Schema's, and stay as they are. */
  type: 'An option’s “type” must be “integer”, “boolean”, “string”, “array” or “object”. There are no fractions.',
  /** The word in quotes is JSON Schema's, and stays as it is. */
  root: 'The schema must describe an “object”.',
  /** {name} is a keyword of JSON Schema. */
  keyword: 'The keyword “{name}” is not supported there.',
  /** {name} is a keyword of JSON Schema. */
  value: 'The value of “{name}” is of the wrong kind, or out of range.',
  /** {name} is the name of an option. */
  name: '“{name}” cannot name an option. Use up to 64 letters, digits, hyphens and underscores, starting with a letter.',
  /** The schema is too large. */
  size: 'A schema may hold {count} options, nested {depth} deep.',
  /** {reason} is a whole sentence about one option. */
  defaults: 'The plugin’s default options do not fit its own schema. {reason}',
  /** {name} is one of the plugin's functions, and {reason} is a whole sentence. */
  json: 'The plugin’s {name} did not give usable JSON. {reason}',
  /** Follows the sentence above. */
  tooLong: 'It is longer than {max, number} characters.',
});

/** What a plugin says about its options, checked. */
export interface PluginOptions {
  readonly schema: JsonObject;
  readonly defaults: JsonObject;
}

type Terrains = readonly { readonly id: string; readonly name: string; readonly identity?: string }[];

/** The fuel in which a plugin must start and describe its options. */
export const optionsFuel = 50_000_000;

const rule = 'MOD-630';
const most = { count: 200, depth: 4, choices: 256, characters: 65_536 };
const about = term('plugin.options', 'Options', 'Settings that this plugin has of its own.');

const annotations = ['$schema', '$id', '$comment', 'type', 'title', 'description', 'default', 'examples'];
const keywords: Readonly<Record<string, readonly string[]>> = {
  integer: ['minimum', 'maximum', 'enum'],
  boolean: [],
  string: ['enum', 'oneOf', 'minLength', 'maxLength', 'format'],
  array: ['items', 'minItems', 'maxItems', 'uniqueItems'],
  object: ['properties', 'required', 'additionalProperties'],
};

function refuse(at: string, reason: Message): never {
  throw new ProblemError([error(rule, '', say(text.schema, { at: `#${at}`, reason }))]);
}

function termOf(schema: JsonObject, name: string): Term {
  const words = (value: unknown, fallback: string) =>
    verbatim(typeof value === 'string' ? value.slice(0, 500) : fallback);
  return { label: words(schema.title, name), help: words(schema.description, '') };
}

class Converter {
  private count = 0;

  constructor(private readonly terrains: Terrains | undefined) {}

  private bounds(schema: JsonObject, at: string, names: [string, string], min: number, max: number): [number, number] {
    const read = (name: string, fallback: number, least: number) => {
      const value = schema[name] ?? fallback;
      const isSound = typeof value === 'number' && Number.isInteger(value) && value >= least && value <= max;
      return isSound ? value : refuse(at, say(text.value, { name }));
    };
    const low = read(names[0], min, min);
    return [low, read(names[1], max, low)];
  }

  private listed<T>(schema: JsonObject, at: string, name: string, read: (item: unknown) => T | false): T[] | undefined {
    const given = schema[name];
    if (given === undefined) return undefined;
    const items = isList(given) && given.length <= most.choices ? given.map(read) : [];
    return items.length > 0 && !items.includes(false) ? (items as T[]) : refuse(at, say(text.value, { name }));
  }

  private text(schema: JsonObject, at: string, label: Term): Field {
    const named = (name: unknown, each: JsonObject) =>
      typeof name === 'string' && ([name, termOf(each, name)] as const);
    const isTerrain = schema.format === 'terrain-id';
    const choices =
      this.listed(schema, at, 'enum', (name) => named(name, {})) ??
      this.listed(schema, at, 'oneOf', (each) => isObject(each) && named(each.const, each)) ??
      (isTerrain
        ? this.terrains?.map(({ id, name, identity }) => [id, termOf({ description: identity }, name)] as const)
        : undefined);
    if (choices) {
      return fields.choice(label, rule, {
        rule,
        names: choices.map(([name]) => name),
        terms: Object.fromEntries(choices),
      });
    }
    const [minLength, maxLength] = this.bounds(schema, at, ['minLength', 'maxLength'], 0, 10_000);
    return fields.text(label, rule, { minLength, maxLength });
  }

  private members(schema: JsonObject, at: string, defaults: unknown): fields.Members {
    const { properties = {} } = schema;
    if (!isObject(properties)) refuse(at, say(text.value, { name: 'properties' }));
    const members = Object.entries(properties).map(([name, member]) => {
      if (!/^[A-Za-z][\w-]{0,63}$/.test(name)) refuse(at, say(text.name, { name: name.slice(0, 80) }));
      const initial = isObject(defaults) ? own(defaults, name) : undefined;
      return [name, this.convert(member, pointerTo(at, 'properties', name), name, initial)] as const;
    });
    return Object.fromEntries(members);
  }

  private bare(schema: JsonObject, at: string, label: Term, initial: unknown): Field {
    switch (schema.type) {
      case 'integer': {
        const [min, max] = this.bounds(schema, at, ['minimum', 'maximum'], -(2 ** 31), 2 ** 31 - 1);
        const only = this.listed(schema, at, 'enum', (value) => Number.isInteger(value) && (value as number));
        return fields.integer(label, rule, min, max, only && { only });
      }
      case 'string':
        return this.text(schema, at, label);
      case 'array': {
        const [minItems, maxItems] = this.bounds(schema, at, ['minItems', 'maxItems'], 0, most.choices);
        const item = { ...this.convert(schema.items, pointerTo(at, 'items'), '', undefined), ...label };
        return fields.list(label, rule, item, {
          minItems,
          maxItems,
          ...(schema.uniqueItems === true && { unique: true }),
        });
      }
      case 'object':
        return fields.group(label, rule, this.members(schema, at, initial));
      default:
        return fields.boolean(label, rule);
    }
  }

  convert(schema: unknown, at: string, name: string, initial: unknown): Field {
    const allowed = isObject(schema) && typeof schema.type === 'string' ? own(keywords, schema.type) : undefined;
    if (!allowed || !isObject(schema)) refuse(at, text.type);
    if (++this.count > most.count || at.split('/').length > 2 * most.depth + 1) refuse(at, say(text.size, most));
    const stray = Object.keys(schema).find((key) => !annotations.includes(key) && !allowed.includes(key));
    if (stray !== undefined) refuse(at, say(text.keyword, { name: stray.slice(0, 80) }));
    const field = this.bare(schema, at, termOf(schema, name), initial);
    return 'default' in field && typeof initial === typeof field.default
      ? ({ ...field, default: initial } as Field)
      : field;
  }
}

/** With `terrains`, an option of the format `terrain-id` is a choice among them. Throws `ProblemError`. */
export function optionsField({ schema, defaults }: PluginOptions, terrains?: Terrains): GroupField {
  const field = new Converter(terrains).convert(schema, '', '', defaults);
  return field.kind === 'group' ? { ...field, ...about } : refuse('', text.root);
}

function objectFrom(name: string, json: string): JsonObject {
  const unusable = (reason: Message) => new ProblemError([error(rule, '', say(text.json, { name, reason }))]);
  if (json.length > most.characters) throw unusable(say(text.tooLong, { max: most.characters }));
  const parsed = parseJson(json);
  if (parsed.problems[0]) throw unusable(parsed.problems[0].message);
  if (!isObject(parsed.value)) throw unusable(text.root);
  return parsed.value;
}

/** Reads what a plugin's two functions gave. Throws `ProblemError`. */
export function readOptions(schemaJson: string, defaultsJson: string): PluginOptions {
  const options = {
    schema: objectFrom('options-schema', schemaJson),
    defaults: objectFrom('default-options', defaultsJson),
  };
  const misfits = checkShape(optionsField(options), options.defaults).slice(0, 20);
  if (misfits.length > 0)
    throw new ProblemError(misfits.map(({ message }) => error(rule, '', say(text.defaults, { reason: message }))));
  return options;
}

/** The values that a plugin is given: those chosen, over its defaults. Problems point into `/options`. */
export function resolveOptions(
  options: PluginOptions,
  chosen: JsonObject,
  terrains?: Terrains,
): { values: JsonObject; problems: Problem[] } {
  const values = { ...options.defaults, ...chosen };
  return { values, problems: checkShape(optionsField(options, terrains), values, {}, '/options') };
}
