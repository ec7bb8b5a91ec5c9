import { isList, isObject, own } from '#schemas/json.ts';

/**
 * `after`, with each part that equals its counterpart in `before` replaced by that very object. A document parsed
 * afresh then costs history, autosave and the checks only what really changed.
 */
export function sharingWith(before: unknown, after: unknown): unknown {
  if (isList(before) && isList(after)) {
    const shift = before.length - after.length;
    const items = after.map((item, index) => {
      const inPlace = sharingWith(before[index], item);
      if (shift === 0 || inPlace === before[index]) return inPlace;
      return sharingWith(before[index + shift], item) === before[index + shift] ? before[index + shift] : inPlace;
    });
    return shift === 0 && items.every((item, index) => item === before[index]) ? before : items;
  }
  if (!isObject(before) || !isObject(after)) return after;
  const members = Object.entries(after).map(([key, value]) => [key, sharingWith(own(before, key), value)] as const);
  const isSame =
    members.length === Object.keys(before).length && members.every(([key, value]) => value === own(before, key));
  return isSame ? before : Object.fromEntries(members);
}
