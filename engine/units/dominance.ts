import { compareIds } from '#schemas/identifiers.ts';
import { buildables, domains, restrictiveFlags, unitFlags } from '#schemas/unit-vocabulary.ts';
import type { Unit } from '#schemas/unit.ts';
import { cityTraits } from '#schemas/world-vocabulary.ts';
import { cityClassRank } from './industry.ts';
import { commandSpanOf, hasFlag } from './traits.ts';

/** A unit as US-770 compares it. */
interface Merits {
  readonly unit: Unit;
  /** One bit for each flag, cargo domain and buildable that it has. */
  readonly features: number;
  /** One bit for each restrictive flag and needed trait. */
  readonly burdens: number;
  /** Higher is better in each. */
  readonly scores: readonly number[];
  /** Grows with every merit, so only a unit with a greater total can dominate this one. */
  readonly total: number;
  /** The last answer, which stays true of the rivals that it was found among. */
  last?: { readonly rivals: ReadonlySet<Merits>; readonly dominator: Merits | undefined };
}

const featureFlags = unitFlags.names.filter((flag) => !restrictiveFlags.some((each) => each === flag));
const maskOf = (bits: readonly boolean[]) => bits.reduce((mask, bit) => mask * 2 + Number(bit), 0);
const countOf = (bits: readonly boolean[]) => bits.filter(Boolean).length;
const zeroIsBest = (value: number) => value || 1000;

function scoresOf(unit: Unit): number[] {
  const { buildRequirements: needs, capabilities: can = {} } = unit;
  const lowerIsBetter = [unit.cost, unit.upkeep, unit.manpower, unit.slots, unit.draft];
  const demands = [needs.minIndustry, cityClassRank(needs.minCityClass), Number(needs.coastal), needs.minIntegration];
  const ranges = [can.interceptZone, can.supplyRadius, can.integrationRate, can.bombardRange, can.dropRange];
  return [
    ...[...lowerIsBetter, ...demands].map((value) => 0 - value),
    ...[unit.hits, unit.atkLand, unit.atkSea, unit.atkAir, unit.def, unit.flak, unit.initiativeBase],
    ...[unit.move, unit.vision, unit.visionAir, unit.capacity, unit.carryMaxSlots, commandSpanOf(unit)],
    ...[unit.endurance, unit.strikeRun].map(zeroIsBest),
    ...ranges.map((value) => value ?? 0),
  ];
}

const remembered = new WeakMap<Unit, Merits>();

function meritsOf(unit: Unit): Merits {
  let merits = remembered.get(unit);
  if (merits) return merits;
  const features = [
    ...featureFlags.map((flag) => hasFlag(unit, flag)),
    ...domains.names.map((domain) => unit.carryDomains.includes(domain)),
    ...buildables.names.map((name) => unit.capabilities?.buildables?.includes(name) === true),
  ];
  const burdens = [
    ...restrictiveFlags.map((flag) => hasFlag(unit, flag)),
    ...cityTraits.names.map((trait) => unit.buildRequirements.requiresTraits.includes(trait)),
  ];
  const scores = scoresOf(unit);
  const total = scores.reduce((sum, score) => sum + score, countOf(features) - countOf(burdens));
  merits = { unit, features: maskOf(features), burdens: maskOf(burdens), scores, total, last: undefined };
  remembered.set(unit, merits);
  return merits;
}

function dominates(better: Merits, worse: Merits): boolean {
  if (better.total <= worse.total || worse.features & ~better.features || better.burdens & ~worse.burdens) return false;
  for (let at = 0; at < worse.scores.length; at++) if (better.scores[at]! < worse.scores[at]!) return false;
  return true;
}

/** The strongest first, then by id, so that a search can stop at its first find. */
const byRank = (a: Merits, b: Merits) => b.total - a.total || compareIds(a.unit.id, b.unit.id);

function firstDominator(ranked: readonly Merits[], merits: Merits): Merits | undefined {
  for (const rival of ranked) {
    if (rival.total <= merits.total) break;
    if (dominates(rival, merits)) return rival;
  }
  return undefined;
}

/** After an edit, each untouched unit is compared only with the rivals that are new to it. */
function findAmong(ranked: readonly Merits[], found: Map<Unit, Unit>): void {
  const rivals = new Set(ranked);
  const newcomers = new Map<ReadonlySet<Merits>, Merits[]>();
  for (const merits of ranked) {
    const { last } = merits;
    let dominator: Merits | undefined;
    if (last && (!last.dominator || rivals.has(last.dominator))) {
      const fresh = newcomers.get(last.rivals) ?? ranked.filter((rival) => !last.rivals.has(rival));
      newcomers.set(last.rivals, fresh);
      const newcomer = firstDominator(fresh, merits);
      dominator = newcomer && !(last.dominator && byRank(last.dominator, newcomer) <= 0) ? newcomer : last.dominator;
    } else dominator = firstDominator(ranked, merits);
    merits.last = { rivals, dominator };
    if (dominator) found.set(merits.unit, dominator.unit);
  }
}

/** Each dominated unit, with the strongest unit that dominates it; nothing dominates that one (US-770). */
export function dominatorsOf(units: readonly Unit[]): Map<Unit, Unit> {
  const kinds = new Map<string, Merits[]>();
  for (const unit of units) {
    const kind = `${unit.domain} ${unit.terrainClass}`;
    if (!kinds.has(kind)) kinds.set(kind, []);
    kinds.get(kind)!.push(meritsOf(unit));
  }
  const found = new Map<Unit, Unit>();
  for (const rivals of kinds.values()) findAmong(rivals.sort(byRank), found);
  return found;
}
