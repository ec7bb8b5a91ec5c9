import { defaultOf } from '../field-values.ts';
import type { ChoiceField, Field, FlagsField, GroupField, TextField } from '../fields.ts';
import type { Term } from '../message.ts';
import { constraints } from './constraints.ts';
import type { Schema } from './keywords.ts';

/** The annotations that these schemas add to JSON Schema 2020-12. A validator can ignore them. */
export const annotationKeywords = ['x-rule', 'x-restrictive', 'x-localizable', 'enumDescriptions'];

const about = ({ label, help }: Term, rule: string): Schema => ({
  title: label.text,
  description: `${help.text} (${rule})`,
  'x-rule': rule,
});

function textSchema({ minLength, maxLength, pattern, localizable }: TextField): Schema {
  return {
    type: 'string',
    ...(minLength > 0 && { minLength }),
    maxLength,
    ...(pattern && { pattern: pattern.regex.source }),
    ...(localizable && { 'x-localizable': true }),
  };
}

function choiceSchema({ vocabulary: { names, terms } }: ChoiceField): Schema {
  return { type: 'string', enum: names, enumDescriptions: names.map((name) => terms[name]!.help.text) };
}

const closedObject = (members: [string, Schema][]): Schema => ({
  type: 'object',
  properties: Object.fromEntries(members),
  additionalProperties: false,
});

function flagsSchema({ vocabulary: { names, terms }, rule, restrictive }: FlagsField): Schema {
  return closedObject(
    names.map((name) => {
      const mark = restrictive?.includes(name) && {
        'x-restrictive': true,
        title: `${terms[name]!.label.text} (restrictive)`,
      };
      return [name, { ...about(terms[name]!, rule), type: 'boolean', ...mark }];
    }),
  );
}

function groupSchema(field: GroupField): Schema {
  const members = Object.entries(field.members);
  const required = members.filter(([, member]) => !member.optional).map(([name]) => name);
  return {
    ...closedObject(members.map(([name, member]) => [name, schemaOf(member)])),
    ...(required.length > 0 && { required }),
  };
}

function shapeOf(field: Field): Schema {
  switch (field.kind) {
    case 'integer':
      return { type: 'integer', ...(field.only ? { enum: field.only } : { minimum: field.min, maximum: field.max }) };
    case 'text':
      return textSchema(field);
    case 'boolean':
      return { type: 'boolean' };
    case 'choice':
      return choiceSchema(field);
    case 'flags':
      return flagsSchema(field);
    case 'list': {
      const { item, minItems, maxItems, unique } = field;
      return { type: 'array', items: schemaOf(item), minItems, maxItems, ...(unique && { uniqueItems: true }) };
    }
    case 'group':
      return groupSchema(field);
    case 'table':
      return { type: 'object', propertyNames: shapeOf(field.key), additionalProperties: schemaOf(field.entry) };
  }
}

/** What an editor's completion fills in. A default that the field itself would refuse is no help. */
function offeredDefault(field: Field): Schema | undefined {
  const isPlain =
    ['integer', 'boolean', 'choice'].includes(field.kind) || (field.kind === 'text' && field.default !== '');
  return isPlain && !field.whenAbsent ? { default: defaultOf(field) } : undefined;
}

function schemaOf(field: Field): Schema {
  const rules = constraints.get(field);
  const shape = { ...shapeOf(field), ...(rules && { allOf: rules }) };
  return {
    ...about(field, field.rule),
    ...(field.nullable ? { anyOf: [shape, { type: 'null' }] } : shape),
    ...offeredDefault(field),
  };
}

/** The JSON Schema of a document. It stands alone, with no reference to resolve. */
export function jsonSchemaOf(field: Field): Schema {
  return { $schema: 'https://json-schema.org/draft/2020-12/schema', ...schemaOf(field) };
}
