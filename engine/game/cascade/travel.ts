import { distance } from '../../map/grid.ts';
import { directionTo } from '../board/passage.ts';
import { findRoute, findShortRoute, plannedCost, seemsTaken } from '../board/routes.ts';
import { admits } from '../board/stacks.ts';
import { NONE } from '../state.ts';
import { canWalk, dropRoute, takeStep, type Activation } from './activation.ts';
import { engageUnasked } from './engage.ts';
import { canReturnFrom } from './range.ts';

/** `stuck` is as near as the ground lets it get. `short` is where going on would leave it no way home. */
export type Journey = 'arrived' | 'underway' | 'stuck' | 'short';

export interface Manner {
  /** How near to the goal is near enough. */
  readonly within?: number;
  /** Attacks on the way, as its Sanctions allow. */
  readonly engages?: boolean;
  /** Goes on even if it cannot then get home. */
  readonly oneWay?: boolean;
  /** Its post stays where it is, and does not move along with it. */
  readonly keepsPost?: boolean;
}

const PLANS_PER_ACTIVATION = 3;
const DETOUR_LENGTH = 4;
const DETOUR_SEARCH = 60;

/** Replaces the next few tiles of the route with a way round whoever stands on them. */
function detour({ game, unit }: Activation): void {
  const kept = Math.max(0, unit.route.length - DETOUR_LENGTH);
  const way = findShortRoute(game, unit, unit.route[kept]!, 0, DETOUR_SEARCH);
  if (way.goal !== NONE) unit.route.splice(kept, Infinity, ...way.tiles);
}

function expectedCost({ game, seat, unit }: Activation, next: number | undefined): number {
  const { grid } = game.world;
  if (next === undefined || distance(grid, unit.tile, next) !== 1) return 0;
  return plannedCost(game, seat, unit, unit.tile, next, directionTo(grid, unit.tile, next));
}

/** Cargo stays aboard until there is a way from the ship right to its goal. */
function plan({ game, seat, unit }: Activation, goal: number, within: number): Journey | undefined {
  const isClosed = seat.record[goal] === 1 && !admits({ world: game.world, map: seat.map }, unit.kind, goal);
  const route = findRoute(game, unit, goal, isClosed ? Math.max(1, within) : within);
  const isAdrift = unit.carrier !== 0 && route.goal === NONE;
  unit.goal = goal;
  unit.route = isAdrift ? [] : route.tiles;
  if (unit.route.length > 0) return undefined;
  return isAdrift ? 'underway' : 'stuck';
}

/** Follows the unit's route towards a tile for as long as its points last, planning and mending the route as needed. */
export function travel(act: Activation, goal: number, { within = 0, engages, oneWay, keepsPost }: Manner): Journey {
  const { game, seat, unit } = act;
  if (unit.goal !== goal) dropRoute(unit);
  for (let plans = 0, isMended = false; ;) {
    if (distance(game.world.grid, unit.tile, goal) <= within) return 'arrived';
    if (engages && engageUnasked(act) && plans++ >= PLANS_PER_ACTIVATION) return 'underway';
    if (!canWalk(act)) return 'underway';
    const next = unit.route.at(-1);
    const cost = expectedCost(act, next);
    if (next === undefined || cost === 0) {
      const outcome = plans++ < PLANS_PER_ACTIVATION ? plan(act, goal, within) : 'underway';
      if (outcome) return outcome;
    } else if (seemsTaken(game, seat, unit, next)) {
      if (next === goal) return 'arrived';
      if (isMended) return 'underway';
      detour(act);
      isMended = true;
      // A city that it cannot enter is no passing obstacle, and neither is the end of the route.
      if (unit.route.at(-1) === next && (game.cities.has(next) || unit.route.length === 1)) unit.route.length = 0;
    } else {
      if (!oneWay && !canReturnFrom(act, next, act.points - cost)) return 'short';
      const outcome = takeStep(act, next);
      if (outcome === 'spent' || (outcome === 'barred' && plans++ >= PLANS_PER_ACTIVATION)) return 'underway';
      if (outcome === 'barred') continue;
      unit.route.pop();
      if (!keepsPost) unit.post = next;
      isMended = false;
    }
  }
}
