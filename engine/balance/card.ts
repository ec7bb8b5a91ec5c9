import type { Encyclopedia } from '#schemas/encyclopedia.ts';
import { own } from '#schemas/json.ts';
import type { Unit } from '#schemas/unit.ts';
import { contendersOf, marginOf, verdictOf, type Arena } from './margin.ts';

export interface Counters {
  /** The most decisive first, when derived. */
  readonly beats: readonly Unit[];
  readonly losesTo: readonly Unit[];
}

/** A part of a card, and whether the set's author wrote it or it follows from the numbers (MOD-295). */
export interface CardPart<Value> {
  readonly value: Value;
  readonly isAuthored: boolean;
}

/** All that the encyclopedia says of one unit, besides its own record. */
export interface Card {
  readonly unit: Unit;
  /** Undefined where none is authored, and one is to be made from the record. */
  readonly summary: string | undefined;
  readonly beats: CardPart<readonly Unit[]>;
  readonly losesTo: CardPart<readonly Unit[]>;
  readonly tips: readonly string[];
  /** What the numbers say, whatever was authored. */
  readonly derived: Counters;
}

function derivedCounters(units: readonly Unit[], place: number, arena: Arena): Counters {
  const contenders = contendersOf(units, arena);
  const mine = contenders[place]!;
  const matchups = contenders.map((other) => ({
    unit: other.unit,
    margin: marginOf(mine, other),
    reply: marginOf(other, mine),
  }));
  const withVerdict = (verdict: number) => matchups.filter(({ margin, reply }) => verdictOf(margin, reply) === verdict);
  return {
    beats: withVerdict(1)
      .sort((a, b) => b.margin - a.margin)
      .map(({ unit }) => unit),
    losesTo: withVerdict(-1)
      .sort((a, b) => b.reply - a.reply)
      .map(({ unit }) => unit),
  };
}

/** A complete card for the unit at `place`, from whatever part of it the encyclopedia has. Unknown ids are left out. */
export function cardOf(units: readonly Unit[], place: number, encyclopedia: Encyclopedia, arena: Arena): Card {
  const unit = units[place]!;
  const entry = own(encyclopedia, unit.id) ?? {};
  const derived = derivedCounters(units, place, arena);
  const byId = new Map(units.map((each) => [each.id, each]));
  const partOf = (name: keyof Counters) => ({
    value: entry[name]?.flatMap((id) => byId.get(id) ?? []) ?? derived[name],
    isAuthored: entry[name] !== undefined,
  });
  const tips = entry.tips?.filter((tip) => tip.trim() !== '') ?? [];
  return {
    unit,
    summary: entry.summary?.trim() || undefined,
    beats: partOf('beats'),
    losesTo: partOf('losesTo'),
    tips,
    derived,
  };
}
