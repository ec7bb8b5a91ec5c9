import type { FormationRole } from '#schemas/command-vocabulary.ts';
import { stepField, type Step } from '#schemas/orders.ts';
import { distance, DX, DY, OFF_MAP, step as tileBeside } from '../../map/grid.ts';
import { directionTo } from '../board/passage.ts';
import { findNearest, plannedCost, seemsTaken, type Route } from '../board/routes.ts';
import { admits } from '../board/stacks.ts';
import { NONE, type GameUnit } from '../state.ts';
import { canWalk, dropRoute, type Activation } from './activation.ts';
import { engageUnasked } from './engage.ts';
import { findQuarry, findWard, frontCity, frontOf, isWorthHunting, nearestHome, SEARCH_LIMIT } from './quarry.ts';
import { isInRange } from './range.ts';
import { travel, type Journey } from './travel.ts';

/** The turns for which a Posture that found nothing to do stops searching. */
const REST = 3;
/** How far towards the front a Screen with no line reaches. */
export const PICKET_DEPTH = 4;
const VEERS = [0, 1, 7, 2, 6, 3, 5, 4];
const LEGS_PER_ACTIVATION = 6;
const engages = true;

const isResting = ({ game, unit }: Activation) => game.turn < unit.restUntil;

function rest({ game, unit }: Activation): Journey {
  unit.restUntil = game.turn + REST;
  dropRoute(unit);
  return 'stuck';
}

function adopt(unit: GameUnit, { goal, tiles }: Route): void {
  unit.goal = goal;
  unit.route = tiles;
}

function hold(act: Activation): Journey {
  const { unit } = act;
  if (unit.tile === unit.post || unit.carrier !== 0) return 'underway';
  const journey = travel(act, unit.post, { engages, keepsPost: true });
  if (journey !== 'underway') unit.post = unit.tile;
  return journey === 'short' ? journey : 'underway';
}

function march(act: Activation, { tiles = [] }: Step): Journey {
  const { unit } = act;
  if (tiles.length === 0) {
    if (isResting(act)) return 'stuck';
    const goal = unit.goal === NONE ? frontCity(act) : unit.goal;
    const journey = goal === NONE ? 'stuck' : travel(act, goal, { engages });
    return journey === 'arrived' || journey === 'stuck' ? rest(act) : journey;
  }
  for (; unit.progress < tiles.length; unit.progress++) {
    const journey = travel(act, tiles[unit.progress]!, { engages });
    if (journey === 'underway' || journey === 'short') return journey;
  }
  return 'arrived';
}

/** From the nearest friendly city, a few tiles straight out, as nearly towards the front as the ground allows. */
function picketLine(act: Activation): number[] {
  const { game, seat, unit } = act;
  const { grid } = game.world;
  const home = nearestHome(act, unit.tile);
  if (home === NONE) return [unit.tile];
  const front = frontOf(act, home);
  const ahead = front === NONE || front === home ? unit.id >> 3 : directionTo(grid, home, front);
  for (const veer of VEERS) {
    const way = (ahead + veer) & 7;
    let end = home;
    for (let depth = 0; depth < PICKET_DEPTH; depth++) {
      const next = tileBeside(grid, end, DX[way]!, DY[way]!);
      if (next === OFF_MAP || seat.reports.has(next) || plannedCost(game, seat, unit, end, next, way) === 0) break;
      end = next;
    }
    if (end !== home) return [end, home];
  }
  return [home];
}

/** Goes along the line and back, for ever. */
function screen(act: Activation, { tiles = [] }: Step): Journey {
  const { unit } = act;
  if (isResting(act)) return 'underway';
  const line = tiles.length > 0 ? tiles : picketLine(act);
  const round = [...line, ...line.slice(1, -1).reverse()];
  for (let legs = 0; legs < Math.min(round.length, LEGS_PER_ACTIVATION); legs++) {
    const journey = travel(act, round[unit.progress % round.length]!, { engages });
    if (journey === 'underway') return journey;
    unit.progress = (unit.progress + 1) % round.length;
    if (journey === 'short') return journey;
    if (journey === 'stuck' && !act.hasStepped) {
      rest(act);
      break;
    }
  }
  return 'underway';
}

/** Goes to one goal after another, as `next` finds them, and is done when it finds none. */
function roam(act: Activation, isWanted: (tile: number) => boolean, next: () => Route | undefined): Journey {
  const { unit } = act;
  for (let legs = 0; legs < LEGS_PER_ACTIVATION && canWalk(act); legs++) {
    if (unit.goal === NONE || unit.route.length === 0 || !isWanted(unit.goal)) {
      const route = isResting(act) ? undefined : next();
      if (!route || route.goal === NONE) return isResting(act) ? 'stuck' : rest(act);
      adopt(unit, route);
    }
    const { goal } = unit;
    const from = unit.tile;
    const journey = travel(act, goal, {
      engages,
      within: unit.route[0] === goal ? 0 : 1,
      oneWay: unit.kind.flags.expendable,
    });
    if (journey === 'underway') return journey;
    dropRoute(unit);
    if (journey === 'short') return journey;
    if (engageUnasked(act) || unit.tile === from) break;
  }
  return 'underway';
}

function survey(act: Activation, { tiles, radius = stepField.members.radius.default }: Step): Journey {
  const { game, seat, unit } = act;
  const { grid } = game.world;
  const centre = tiles?.[0];
  if (seat.recorded === seat.record.length) return 'stuck';
  if (centre !== undefined && distance(grid, unit.tile, centre) > radius && unit.progress === 0) {
    const journey = travel(act, centre, { engages, within: radius });
    if (journey === 'underway' || journey === 'short') return journey;
  }
  unit.progress = 1;
  const isWanted = (tile: number) =>
    seat.record[tile] === 0 && (centre === undefined || distance(grid, centre, tile) <= radius) && isInRange(act, tile);
  return roam(act, isWanted, () => findNearest(game, unit, isWanted, SEARCH_LIMIT));
}

function hunt(act: Activation): Journey {
  if (engageUnasked(act) && act.over) return 'underway';
  return roam(
    act,
    (tile) => isWorthHunting(act, tile),
    () => findQuarry(act),
  );
}

/** Eighths of a turn clockwise from the leader's heading. The line has a place on either side. */
const bearings: Readonly<Record<Exclude<FormationRole, 'support'>, number>> = { vanguard: 0, line: 2, rear: 4 };

function stationBy({ game, seat, unit }: Activation, ward: GameUnit): number {
  const { role = 'line' } = unit.conduct;
  const side = role === 'line' && unit.id & 8 ? 4 : 0;
  const way = role === 'support' ? NONE : (ward.heading + bearings[role] + side) & 7;
  const tile = way === NONE ? ward.tile : tileBeside(game.world.grid, ward.tile, DX[way]!, DY[way]!);
  const isOpen =
    tile !== OFF_MAP && seat.record[tile] === 1 && admits({ world: game.world, map: seat.map }, unit.kind, tile);
  return isOpen && (tile === unit.tile || !seemsTaken(game, seat, unit, tile)) ? tile : NONE;
}

/** An escort keeps to the route that it has while its ward is this far off, or further. */
const CLOSING_DISTANCE = 8;

function escort(act: Activation, step: Step): Journey {
  const { game, unit } = act;
  const { grid } = game.world;
  const ward = step.unit ? game.units.get(step.unit) : findWard(act);
  if (!ward) return 'stuck';
  if (isResting(act)) return 'underway';
  const span = distance(grid, unit.tile, ward.tile);
  const isOnCourse =
    span >= CLOSING_DISTANCE && unit.route.length > 0 && 4 * distance(grid, unit.goal, ward.tile) < span;
  const station = isOnCourse ? unit.goal : stationBy(act, ward);
  const journey = travel(act, station === NONE ? ward.tile : station, { engages, within: station === NONE ? 1 : 0 });
  if (journey === 'stuck') rest(act);
  return journey === 'short' ? journey : 'underway';
}

/** Each gives `underway` for as long as its step should stay on the stack. */
export const runPosture = { hold, march, screen, survey, hunt, escort };
