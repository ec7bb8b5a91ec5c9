import { encyclopediaField } from '#schemas/encyclopedia.ts';
import { conform } from '#schemas/field-values.ts';
import { compareIds } from '#schemas/identifiers.ts';
import { isList, own, pointerTo, valueAt } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { warning, type Problem } from '#schemas/problem.ts';
import { unitSetField } from '#schemas/unit-set.ts';
import { readDraft } from '../draft.ts';
import { fixedBy, warnOfEach } from '../findings.ts';
import { nearestName, withSuggestion } from '../suggest.ts';

const text = messages('encyclopedia.check', {
  /** An encyclopedia has a card for a unit that does not exist. */
  strayCard: 'This card is for “{id}”, but the set has no such unit.',
  /** A card lists a unit that does not exist. */
  strayName: 'This card names “{id}”, but the set has no such unit.',
  /** Button of a one-click repair. */
  change: 'Change to “{name}”',
  /** Button of a one-click repair. */
  remove: 'Remove it',
});

/** A use of an id: as the key of a card, or in one of a card's lists. */
interface Mention {
  readonly id: string;
  readonly pointer: string;
  /** The ids that already stand beside it, which a repair must not repeat. */
  readonly siblings: readonly string[];
  readonly isCard: boolean;
}

/** The problems of an `encyclopedia.json`, given the unit set beside it (MOD-295). Both may be drafts. */
export function checkEncyclopedia(draft: unknown, unitSet: unknown): Problem[] {
  const { value: cards, problems, isSound } = readDraft(encyclopediaField, draft);
  if (!isList(valueAt(unitSet, '/units'))) return [...problems];
  const ids = new Set(conform(unitSetField, unitSet).units.map(({ id }) => id));
  const malformed = new Set(problems.map(({ pointer }) => pointer));
  const keys = Object.keys(cards).sort(compareIds);
  const strays: Mention[] = [];
  for (const key of keys) {
    const at = pointerTo('', key);
    if (!ids.has(key) && !malformed.has(at)) strays.push({ id: key, pointer: at, siblings: keys, isCard: true });
    for (const member of ['beats', 'losesTo'] as const) {
      const siblings = own(cards, key)?.[member] ?? [];
      siblings.forEach((id, index) => {
        if (ids.has(id)) return;
        const pointer = `${at}/${member}/${index}`;
        if (isSound(pointer)) strays.push({ id, pointer, siblings, isCard: false });
      });
    }
  }

  const warn = ({ id, pointer, siblings, isCard }: Mention) => {
    const taken = new Set(siblings);
    const name = nearestName(
      id,
      [...ids].filter((each) => !taken.has(each)),
    );
    const message = withSuggestion(say(isCard ? text.strayCard : text.strayName, { id }), name);
    if (name === undefined) return warning('MOD-295', pointer, message, fixedBy(text.remove, pointer, undefined));
    const changes = isCard
      ? [
          { pointer, value: undefined },
          { pointer: pointerTo('', name), value: valueAt(draft, pointer) },
        ]
      : [{ pointer, value: name }];
    return warning('MOD-295', pointer, message, { fix: { label: say(text.change, { name }), changes } });
  };
  return problems.concat(warnOfEach(strays, '', warn));
}
