import fc from 'fast-check';
import { childField } from '#schemas/field-values.ts';
import type { Field } from '#schemas/fields.ts';
import { isList, isObject, pointerTo, withChanges } from '#schemas/json.ts';

const junk = fc.constantFrom(undefined, null, true, 0, -1, 1.5, 2 ** 53, '', '5', 'constructor', [], {}, [null], {
  a: 1,
});
const words = ['plains', 'Rifles', 'a.b', 'two\nlines', 'end\n', '1.0', '1.2.3-rc.1', 'v1.2.3', 'pt-BR', 'pt_br'];
const paths = ['a/b.json', '../b.json', 'a\\b.json', '.a.json', 'a.wasm', 'https://example.org', 'ftp://a'];

function nearMisses(field: Field | undefined): fc.Arbitrary<unknown> {
  switch (field?.kind) {
    case 'integer':
      return fc.oneof(
        fc.constantFrom(field.min - 1, field.min, field.min + 1, field.max, field.max + 1),
        fc.integer({ min: field.min, max: Math.min(field.max, field.min + 1000) }),
      );
    case 'text':
      return fc.constantFrom(
        ...words,
        ...paths,
        ...[0, 1].map((more) => '😀'.repeat(Math.min(field.maxLength, 300) + more)),
      );
    case 'boolean':
      return fc.boolean();
    case 'choice':
      return fc.constantFrom(...field.vocabulary.names);
    case 'list':
      return fc.array(nearMisses(field.item), { maxLength: 4 });
    default:
      return junk;
  }
}

/** Every place that a value has or that its description allows, and one that it does not allow in each object. */
function* placesIn(field: Field | undefined, value: unknown, pointer = ''): Iterable<[string, Field | undefined]> {
  if (pointer) yield [pointer, field];
  const described =
    field?.kind === 'group' ? Object.keys(field.members) : field?.kind === 'flags' ? field.vocabulary.names : [];
  const present = isList(value) ? Object.keys(value) : isObject(value) ? [...Object.keys(value), 'constructor'] : [];
  for (const step of new Set([...described, ...present])) {
    const child = value && Object.hasOwn(value, step) ? value[step] : undefined;
    yield* placesIn(childField(field, step), child, pointerTo(pointer, step));
  }
}

/** A document with up to three changes: mostly values at or just past the edge of a field's range, and some junk. */
export function mutantsOf(field: Field, document: unknown): fc.Arbitrary<unknown> {
  const change = fc
    .constantFrom(...placesIn(field, document))
    .chain(([pointer, at]) =>
      fc.oneof({ weight: 5, arbitrary: nearMisses(at) }, junk).map((value) => ({ pointer, value })),
    );
  return fc.array(change, { minLength: 1, maxLength: 3 }).map((changes) => withChanges(document, changes));
}
