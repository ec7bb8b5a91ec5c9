import type { OwnCity } from '#engine/game/seat/view.ts';
import type { UnitRecord } from '#engine/game/state.ts';
import { postures, reflexes } from '#schemas/command-vocabulary.ts';
import { messages, say, verbatim, type Message } from '#schemas/message.ts';
import type { Step } from '#schemas/orders.ts';
import { industryLevels } from '#schemas/world-vocabulary.ts';
import type { Cast } from './cast.ts';
import { labelOfStep } from './order-commands.ts';

const text = messages('play.tasks', {
  /** A step of an order stack. {order} is such as "March", and {target} a place or a unit. */
  step: '{order}: {target}',
  /** A step of an order stack that has waypoints. */
  route: '{order}: {target}, by {count, plural, one {# waypoint} other {# waypoints}}',
  /** What a unit is doing. */
  disbanding: 'Disbands when the turn ends',
  /** What a unit is doing. {unit} is its carrier. */
  aboard: 'Aboard {unit}',
  /** What a unit is doing. */
  following: 'In Formation with {unit}',
  /** What a unit is doing. */
  waiting: 'No orders: holds its post',
  /** What a unit without orders is doing. {posture} is such as "Survey". */
  posture: '{posture}, by its Doctrine',
  /** What a city is doing. */
  idle: 'Building nothing',
  /** What a city is doing. {level} is such as "Foundry". */
  upgrade: 'Upgrade to {level}',
});

function nameOf(cast: Cast, id: number | undefined): string | undefined {
  const { own, pieces } = cast.sitting.sight;
  const unit = own.units.find((each) => each.id === id);
  const foe = unit ? undefined : pieces.find((each) => each.id === id);
  return unit ? cast.unitName(unit) : foe && cast.typeName(foe.type);
}

export function describeStep(cast: Cast, step: Step): Message {
  const { kind, tiles = [], unit } = step;
  const [order, last] = [labelOfStep(step), tiles.at(-1)];
  const target = nameOf(cast, unit) ?? (last === undefined ? undefined : cast.placeName(last));
  if (target === undefined) return order;
  return say(kind === 'march' && tiles.length > 1 ? text.route : text.step, { order, target, count: tiles.length - 1 });
}

/** What a unit will do in the next Cascade. */
export function taskOf(cast: Cast, { disbanding, reflex, steps, carrier, leader, posture }: UnitRecord): Message {
  if (disbanding) return text.disbanding;
  if (reflex) return reflexes.terms[reflex].label;
  if (steps[0]) return describeStep(cast, steps[0]);
  if (carrier || leader)
    return say(carrier ? text.aboard : text.following, { unit: nameOf(cast, carrier || leader) ?? '' });
  return posture === 'hold' ? text.waiting : say(text.posture, { posture: postures.terms[posture].label });
}

export const industryLabel = (industry: number): Message =>
  industryLevels.terms[industryLevels.names[industry - 1]!].label;

export const upgradeLabel = ({ industry }: OwnCity): Message =>
  say(text.upgrade, { level: industryLabel(industry + 1) });

export function workOf(cast: Cast, city: OwnCity): Message {
  if (city.upgrading) return upgradeLabel(city);
  return city.production ? verbatim(cast.typeName(city.production.type)) : text.idle;
}
