/** A JSON Schema, or a part of one. */
export type Schema = Readonly<Record<string, unknown>>;

/** An object that has the member at this path, with a value that fits `schema`. */
export function having(path: string, schema: Schema): Schema {
  return path
    .split('.')
    .reduceRight((inner, name) => ({ type: 'object', required: [name], properties: { [name]: inner } }), schema);
}

export const atLeast = (minimum: number): Schema => ({ type: 'integer', minimum });

export const atMost = (maximum: number): Schema => ({ type: 'integer', maximum });

export const is = (value: string | number | boolean): Schema => ({ const: value });

export const not = (schema: Schema): Schema => ({ not: schema });

export const allOf = (...schemas: Schema[]): Schema => ({ allOf: schemas });

export const anyOf = (...schemas: Schema[]): Schema => ({ anyOf: schemas });

export const containing = (item: Schema): Schema => ({ type: 'array', contains: item });

export const nonEmpty: Schema = { type: 'array', minItems: 1 };

/** A rule across fields, marked with its id. */
export const when = (rule: string, condition: Schema, then: Schema, otherwise?: Schema): Schema => ({
  $comment: rule,
  if: condition,
  then,
  ...(otherwise && { else: otherwise }),
});

export const always = (rule: string, schema: Schema): Schema => ({ $comment: rule, ...schema });
