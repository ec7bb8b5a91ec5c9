import { distance, forEachWithin } from '../../map/grid.ts';
import { directionTo } from '../board/passage.ts';
import { findShortRoute, plannedCost, seemsTaken } from '../board/routes.ts';
import { Mark } from '../board/world.ts';
import { NONE } from '../state.ts';
import { canAttack, canWalk, dropRoute, strike, takeStep, type Activation } from './activation.ts';
import { canReturnFrom } from './range.ts';
import { engageThreshold, isSanctioned, targetAt, type Target } from './targets.ts';

/** How many of the most promising targets a unit tries to find a way to. */
const APPROACHES = 3;

const mayStrikeFrom = (act: Activation, tile: number) => act.unit.kind.flags.expendable || canReturnFrom(act, tile, 0);

function sanctionedTargets(act: Activation, radius: number): Target[] {
  const { game, unit } = act;
  const { grid, marks } = game.world;
  const enemies = engageThreshold(unit.conduct) <= 1000 ? ~(1 << unit.seat) : 0;
  const cities = unit.conduct.seize && unit.kind.flags.capture ? Mark.city : 0;
  const targets: Target[] = [];
  if (!enemies && !cities) return targets;
  forEachWithin(grid, unit.tile, radius, (tile) => {
    if (!(game.occupants[tile]! & enemies || marks[tile]! & cities)) return;
    const target = targetAt(game, unit, unit.tile, tile);
    if (target && isSanctioned(unit, target)) targets.push(target);
  });
  const span = ({ tile }: Target) => Math.max(unit.kind.reach, distance(grid, unit.tile, tile));
  return targets.sort((a, b) => Number(b.captures) - Number(a.captures) || b.win - a.win || span(a) - span(b));
}

/** The steps, first to last, to a tile from which the unit can and may attack in this activation. */
function approach(act: Activation, target: Target): number[] | undefined {
  const { game, seat, unit } = act;
  const { grid } = game.world;
  const { pursue } = unit.conduct;
  const within = target.captures ? 0 : unit.kind.reach;
  const route = findShortRoute(game, unit, target.tile, within, 16 * (pursue + 2));
  if (route.goal === NONE) return undefined;
  const tiles = route.tiles.slice(Number(target.captures)).reverse();
  let from = unit.tile;
  let { points } = act;
  for (const tile of tiles) {
    points -= plannedCost(game, seat, unit, from, tile, directionTo(grid, from, tile));
    if (points < 0 && (act.hasStepped || from !== unit.tile)) return undefined;
    if (seemsTaken(game, seat, unit, tile)) return undefined;
    from = tile;
  }
  if (distance(grid, unit.post, from) > pursue || !mayStrikeFrom(act, from)) return undefined;
  const there = targetAt(game, unit, from, target.tile);
  return there && isSanctioned(unit, there) ? tiles : undefined;
}

/** Attacks what its Sanctions allow, straying as far as `pursue` lets it. Says whether the unit did anything. */
export function engageUnasked(act: Activation): boolean {
  const { game, unit } = act;
  const { kind } = unit;
  if (!canAttack(act) || !kind.strikes) return false;
  const stride = canWalk(act)
    ? Math.max(1, Math.floor(act.points / kind.cheapest)) + Number(kind.domain === 'land')
    : 0;
  const slack = unit.conduct.pursue + distance(game.world.grid, unit.post, unit.tile);
  let approaches = 0;
  for (const target of sanctionedTargets(act, kind.reach + Math.min(stride, slack))) {
    if (distance(game.world.grid, unit.tile, target.tile) <= kind.reach) {
      if (mayStrikeFrom(act, unit.tile) && strike(act, target.tile)) return true;
      continue;
    }
    const tiles = approaches++ < APPROACHES ? approach(act, target) : undefined;
    if (!tiles) continue;
    dropRoute(unit);
    for (const tile of tiles) if (takeStep(act, tile) !== 'moved' || act.over) return true;
    strike(act, target.tile);
    return true;
  }
  return false;
}
