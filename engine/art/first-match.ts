import type { CitySprite } from '#schemas/asset-pack.ts';
import type { SpriteEntry } from '#schemas/sprites.ts';

/** What an entry asks for. A unit's `normal` asks for nothing. */
export type Conditions = readonly string[];

export const unitConditions = (entry: SpriteEntry): Conditions => entry.states.filter((state) => state !== 'normal');

/** Serves for an entry, whose level and band may be open, and for a city, whose are known. */
export function cityConditions({ industry, band, states }: Omit<CitySprite, 'asset'>): Conditions {
  return [...(industry === undefined ? [] : [`industry ${industry}`]), ...(band ? [`band ${band}`] : []), ...states];
}

export const allHold = (wanted: Conditions, facts: Conditions): boolean => wanted.every((each) => facts.includes(each));

export const isNormalEntry = (entry: SpriteEntry): boolean => entry.states.length > 0 && !unitConditions(entry).length;

/** For each entry, the first earlier one that matches whenever it does, and so hides it for good (MOD-440). */
export function shadowsOf(entries: readonly Conditions[]): (number | undefined)[] {
  return entries.map((conditions, index) => {
    const first = entries.findIndex((other) => allHold(other, conditions));
    return first < index ? first : undefined;
  });
}
