import { nearestName, withSuggestion } from '#engine/suggest.ts';
import { manifestOf, type PackageSource } from '#pipeline/check/source.ts';
import { failure } from '#pipeline/problem-error.ts';
import { contentTypes, type ContentType } from '#schemas/content-types.ts';
import { itemsOf, type Item } from '#schemas/manifest.ts';
import { messages, say, type Message } from '#schemas/message.ts';

const text = messages('cli.pick', {
  /** {kind} is a label such as Unit or Terrain set. {names} lists what there is. */
  unknown: '{kind}: there is no “{name}”. The choices are: {names}.',
  /** {kind} is a label such as Unit set. */
  none: '{kind}: this package has none.',
  /** {kind} is a label such as Unit set, and {option} is an option such as --set. */
  several: '{kind}: this package has several. Choose one with {option}: {names}.',
});

const namesShown = 40;
const listed = (names: readonly string[]) =>
  names.slice(0, namesShown).join(', ') + (names.length > namesShown ? ', …' : '');

/** The one of `choices` that an argument names, or else an error that says what there is. */
export function pickNamed<T>(choices: ReadonlyMap<string, T>, name: string, kind: Message, rule: string): T {
  const choice = choices.get(name);
  if (choice !== undefined) return choice;
  const names = [...choices.keys()];
  throw failure(
    rule,
    withSuggestion(say(text.unknown, { kind, name, names: listed(names) }), nearestName(name, names)),
  );
}

/** The item with this key or, with no key, the only one of its type. `option` is how the user can give a key. */
export function pickItem(
  source: Pick<PackageSource, 'documents'>,
  type: ContentType,
  key: string | undefined,
  option: string,
): Item {
  const items = itemsOf(manifestOf(source)).filter((item) => item.type === type);
  const kind = contentTypes.terms[type].label;
  if (items.length === 0) throw failure('MOD-040', say(text.none, { kind }));
  if (key !== undefined) return pickNamed(new Map(items.map((item) => [item.key, item])), key, kind, 'MOD-040');
  if (items.length === 1) return items[0]!;
  throw failure('MOD-040', say(text.several, { kind, option, names: listed(items.map((item) => item.key)) }));
}
