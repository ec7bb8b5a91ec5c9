import type { Unit } from '#schemas/unit.ts';
import { contendersOf, marginOf, verdictOf, type Arena, type Verdict } from './margin.ts';

/** Who beats whom in one roster. It is plain data, and units are named by their places in the roster. */
export interface CounterWeb {
  readonly ids: readonly string[];
  /** At `attacker × ids.length + defender`. */
  readonly margins: Int16Array;
  /** How many units each one beats, and how many beat it. */
  readonly wins: Uint16Array;
  readonly losses: Uint16Array;
  readonly keys: readonly string[];
}

/** With an earlier web, only the fights of the units that have changed since are worked out. */
export function counterWebOf(units: readonly Unit[], arena: Arena, earlier?: CounterWeb): CounterWeb {
  const contenders = contendersOf(units, arena);
  const count = units.length;
  const keys = contenders.map(({ key }) => key);
  const earlierPlaces = new Map(earlier?.keys.map((key, place) => [key, place]));
  const was = Int32Array.from(keys, (key) => earlierPlaces.get(key) ?? -1);
  const known = earlier?.margins ?? new Int16Array();
  const knownCount = earlier?.ids.length ?? 0;
  const margins = new Int16Array(count * count);
  for (let a = 0; a < count; a++) {
    for (let b = 0; b < count; b++) {
      const isKnown = was[a]! >= 0 && was[b]! >= 0;
      margins[a * count + b] = isKnown
        ? known[was[a]! * knownCount + was[b]!]!
        : marginOf(contenders[a]!, contenders[b]!);
    }
  }
  const wins = new Uint16Array(count);
  const losses = new Uint16Array(count);
  for (let a = 0; a < count; a++) {
    for (let b = a + 1; b < count; b++) {
      const verdict = verdictOf(margins[a * count + b]!, margins[b * count + a]!);
      if (verdict === 0) continue;
      wins[verdict > 0 ? a : b]!++;
      losses[verdict > 0 ? b : a]!++;
    }
  }
  return { ids: units.map(({ id }) => id), margins, wins, losses, keys };
}

export const marginIn = (web: CounterWeb, attacker: number, defender: number): number =>
  web.margins[attacker * web.ids.length + defender]!;

export const verdictIn = (web: CounterWeb, a: number, b: number): Verdict =>
  verdictOf(marginIn(web, a, b), marginIn(web, b, a));

/** The places of the units that one unit beats and loses to, the most decisive first. */
export function countersOf(web: CounterWeb, unit: number): { beats: number[]; losesTo: number[] } {
  const places = [...web.ids.keys()];
  const withVerdict = (verdict: Verdict) => places.filter((other) => verdictIn(web, unit, other) === verdict);
  return {
    beats: withVerdict(1).sort((a, b) => marginIn(web, unit, b) - marginIn(web, unit, a)),
    losesTo: withVerdict(-1).sort((a, b) => marginIn(web, b, unit) - marginIn(web, a, unit)),
  };
}

/** The places of the units that nothing beats, and of those that beat nothing. */
export function outliersOf({ ids, wins, losses }: CounterWeb): { unbeaten: number[]; winless: number[] } {
  const places = ids.length > 1 ? [...ids.keys()] : [];
  return { unbeaten: places.filter((at) => losses[at] === 0), winless: places.filter((at) => wins[at] === 0) };
}
