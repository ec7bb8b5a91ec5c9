import { checkShape } from '#engine/shape.ts';
import { sameJson } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import { placedUnitField, type ScenarioUnit } from '#schemas/scenario.ts';
import type { Canvas, Step, Work } from '../map/work.ts';
import { faultsAt } from './judge.ts';
import { keeping, setUnits, stacksOf, unitsOf, type ScenarioDraft } from './layer.ts';
import { loseUnits, tooManyUnits } from './parts.ts';

const text = messages('scenario.units', {
  /** Why a unit cannot be placed, moved or changed. {reason} is a whole sentence. */
  refused: '{unit} cannot be placed so. {reason}',
  /** Why a placed unit cannot be given so many hits. */
  hits: '{unit} has at most {max, plural, one {# hit} other {# hits}}.',
  /** Why a unit cannot be placed. */
  unknown: 'Choose a unit of the scenario’s unit set first.',
});

export const definitionOf = ({ unitSet }: Canvas, type: string | undefined) =>
  unitSet?.units.find(({ id }) => id === type);

/** Its own name, or else that of its kind, or else the id of a kind that the set lacks. */
export const nameOfUnit = (canvas: Canvas, { name, type }: ScenarioUnit): string =>
  name ?? definitionOf(canvas, type)?.name ?? type;

/** Why the scenario cannot have these units, one of which is new or changed. What else was wrong already may stay so. */
function faultWith(canvas: Canvas, units: readonly ScenarioUnit[], changed: number): Refusal | undefined {
  const { tile } = units[changed]!;
  const map = { ...canvas.map, units } as ScenarioDraft;
  const before = faultsAt(canvas, tile);
  const after = [...faultsAt({ map, set: canvas.set, unitSet: canvas.unitSet }, tile)];
  const [, reason] = after.find(([index]) => !before.has(index)) ?? [];
  return reason && new Refusal('MOD-770', say(text.refused, { unit: nameOfUnit(canvas, units[changed]!), reason }));
}

/** The list with one unit replaced or added. Its cargo keeps its tile and its owner. */
function withUnit(units: readonly ScenarioUnit[], index: number, unit: ScenarioUnit): ScenarioUnit[] {
  const { tile, seat } = unit;
  const list = units.map((each) => (each.carrier === index ? { ...each, tile, seat } : each));
  list[index] = unit;
  return list;
}

/** The units of a tile that could take a unit aboard. It need not be on that tile yet. */
export function carriersFor(canvas: Canvas, index: number, unit: ScenarioUnit): number[] {
  const units = unitsOf(canvas.map);
  if (!definitionOf(canvas, unit.type) || units.some(({ carrier }) => carrier === index)) return [];
  return (stacksOf(units).get(unit.tile) ?? []).filter((carrier) => {
    const other = units[carrier]!;
    if (carrier === index || other.carrier !== undefined || !definitionOf(canvas, other.type)) return false;
    return !faultWith(canvas, withUnit(units, index, { ...unit, carrier }), index);
  });
}

/** Stands a unit on its tile or, where it cannot stand, puts it aboard the first carrier there that has room. */
function settle(work: Work, index: number, { carrier: former, ...unit }: ScenarioUnit): Refusal | void {
  const units = unitsOf(work.map);
  const fault = faultWith(work, withUnit(units, index, unit), index);
  const [carrier] = fault ? carriersFor(work, index, unit) : [];
  if (fault && carrier === undefined) return fault;
  return setUnits(work, withUnit(units, index, carrier === undefined ? unit : { ...unit, carrier }));
}

export const placeUnit =
  (unit: ScenarioUnit): Step =>
  (work) => {
    if (!definitionOf(work, unit.type)) return new Refusal('MOD-770', text.unknown);
    const { length } = unitsOf(work.map);
    const refusal = tooManyUnits(length + 1);
    if (refusal ?? unit.carrier === undefined) return refusal ?? settle(work, length, unit);
    const units = [...unitsOf(work.map), unit];
    return faultWith(work, units, length) ?? setUnits(work, units);
  };

export const moveUnit =
  (index: number, tile: number): Step =>
  (work) => {
    const unit = unitsOf(work.map)[index]!;
    return unit.tile === tile ? undefined : settle(work, index, { ...unit, tile });
  };

/** Edits a unit where it is (MOD-770). A unit of another kind starts at full strength. */
export const changeUnit =
  (index: number, { hits, ...wanted }: ScenarioUnit): Step =>
  (work) => {
    const units = unitsOf(work.map);
    const unit = hits === undefined || wanted.type !== units[index]!.type ? wanted : { ...wanted, hits };
    if (sameJson(unit, units[index])) return undefined;
    const max = definitionOf(work, unit.type)?.hits ?? Infinity;
    if ('hits' in unit && unit.hits > max && unit.hits !== units[index]!.hits)
      return new Refusal('US-230', say(text.hits, { unit: nameOfUnit(work, unit), max }));
    const [misshapen] = checkShape(placedUnitField, unit);
    if (misshapen) return new Refusal(misshapen.rule, misshapen.message);
    const changed = withUnit(units, index, unit);
    return faultWith(work, changed, index) ?? setUnits(work, changed);
  };

/** Its cargo goes with it, and is counted as lost. */
export const removeUnit =
  (index: number): Step =>
  (work) => {
    const units = unitsOf(work.map);
    loseUnits(
      work,
      keeping(units, ({ carrier }) => carrier !== index),
    );
    const position = index - units.slice(0, index).filter(({ carrier }) => carrier === index).length;
    setUnits(
      work,
      keeping(unitsOf(work.map), (_, each) => each !== position),
    );
  };
