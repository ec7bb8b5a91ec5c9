import { compareIds } from '#schemas/identifiers.ts';
import { pointerTo } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { error, warning, type Problem } from '#schemas/problem.ts';
import { spritesField, type SpriteEntry } from '#schemas/sprites.ts';
import { readDraft } from '../draft.ts';
import { nearestName, withSuggestion } from '../suggest.ts';
import { isNormalEntry, shadowsOf, unitConditions, type Conditions } from './first-match.ts';

const text = messages('spriteCheck', {
  /** A unit has sprite entries, but none for the state "normal". */
  noNormal: '{unit} has sprite entries, but no “normal” one to show when none of them matches.',
  /** Button of a one-click repair. */
  addNormal: 'Add a normal entry',
  /** An entry can never be chosen. Both numbers count from 1. */
  shadowed: 'Entry {entry} can never show, because entry {earlier} comes first and matches whenever it does.',
  /** Button of a one-click repair. */
  moveUp: 'Move it above entry {earlier}',
  /** Button of a one-click repair. */
  remove: 'Remove it',
  /** Sprite entries name a unit that the set lacks. */
  unknownUnit: 'The set has no unit “{unit}”, so these sprite entries are never used.',
});

/** Warns of each entry of the list at `pointer` that an earlier one hides completely. */
export function checkShadows<Entry>(
  entries: readonly Entry[],
  conditionsOf: (entry: Entry) => Conditions,
  pointer: string,
): Problem[] {
  const conditions = entries.map(conditionsOf);
  return shadowsOf(conditions).flatMap((earlier, index) => {
    if (earlier === undefined) return [];
    const args = { entry: index + 1, earlier: earlier + 1 };
    const others = entries.toSpliced(index, 1);
    const isRepeat = conditions[earlier]!.length === conditions[index]!.length;
    const fix = isRepeat
      ? { label: text.remove, changes: [{ pointer, value: others }] }
      : { label: say(text.moveUp, args), changes: [{ pointer, value: others.toSpliced(earlier, 0, entries[index]!) }] };
    return warning('MOD-440', pointerTo(pointer, index), say(text.shadowed, args), { fix });
  });
}

function checkEntries(unit: string, entries: readonly SpriteEntry[]): Problem[] {
  const pointer = pointerTo('', unit);
  const problems = checkShadows(entries, unitConditions, pointer);
  if (entries.length === 0 || entries.some(isNormalEntry)) return problems;
  const value = { states: ['normal'], asset: `unit.${unit}` };
  const fix = { label: text.addNormal, changes: [{ pointer: pointerTo(pointer, entries.length), value }] };
  return [...problems, error('MOD-440', pointer, say(text.noNormal, { unit }), { fix })];
}

/** Checks a `sprites.json` against the ids of the units beside it (MOD-430, MOD-440). */
export function checkSprites(draft: unknown, unitIds: ReadonlySet<string>): Problem[] {
  const { value: sprites, problems: misshapen, isSound } = readDraft(spritesField, draft);
  const problems = [...misshapen];
  for (const unit of Object.keys(sprites).sort(compareIds)) {
    const pointer = pointerTo('', unit);
    if (!unitIds.has(unit)) {
      const message = withSuggestion(say(text.unknownUnit, { unit }), nearestName(unit, unitIds));
      const fix = { label: text.remove, changes: [{ pointer, value: undefined }] };
      problems.push(warning('MOD-430', pointer, message, { fix }));
    }
    if (isSound(pointer)) problems.push(...checkEntries(unit, sprites[unit]!));
  }
  return problems;
}
