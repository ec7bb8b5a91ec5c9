import { predict, type Prediction } from '../../combat/predict.ts';
import { distance } from '../../map/grid.ts';
import { directionTo } from '../board/passage.ts';
import { findRoute, plannedCost } from '../board/routes.ts';
import { combatantOf, groundAt, militiaOf, targetAt } from '../cascade/targets.ts';
import { budgetOf } from '../economy/output.ts';
import { upgradePrice } from '../economy/production.ts';
import { priceOf } from '../economy/sites.ts';
import { NONE, type Game, type GameUnit } from '../state.ts';
import { checkOrder, type Rejection } from './check-order.ts';
import { orderBoardOf } from './submit.ts';

// Each of these is worked out from what the seat knows, and changes nothing.

function ownUnit(game: Game, seat: number, id: number): GameUnit | undefined {
  const unit = game.units.get(id);
  return unit?.seat === seat ? unit : undefined;
}

export interface RoutePreview {
  /** Each tile that the unit would enter, with the turn in which it would, counting this one as 1. */
  readonly steps: readonly { readonly tile: number; readonly turn: number }[];
  /** Otherwise it ends as near as the unit can get. */
  readonly arrives: boolean;
}

/** The way that a march through some waypoints would take. */
export function previewRoute(game: Game, seat: number, id: number, waypoints: readonly number[]): RoutePreview {
  const unit = ownUnit(game, seat, id);
  const steps: RoutePreview['steps'][number][] = [];
  if (!unit || unit.kind.points === 0 || unit.kind.flags.garrisonOnly) return { steps, arrives: false };
  const { points } = unit.kind;
  let [from, turn, left] = [unit.tile, 1, points];
  for (const waypoint of waypoints) {
    for (const tile of findRoute(game, unit, waypoint, 0, from).tiles.reverse()) {
      const cost = plannedCost(game, game.seats[seat]!, unit, from, tile, directionTo(game.world.grid, from, tile));
      if (cost > left && left < points) [turn, left] = [turn + 1, points];
      left -= cost;
      steps.push({ tile, turn });
      from = tile;
    }
  }
  return { steps, arrives: from === waypoints.at(-1) };
}

export interface AttackPreview {
  /** The tile that the unit would attack from. */
  readonly from: number;
  /** The id of the unit that would defend, or 0 for a militia. */
  readonly defender: number;
  /** A win would take the city. */
  readonly captures: boolean;
  readonly prediction: Prediction;
}

/** The fight that an attack on a tile would be, were nothing to change first. Undefined where there would be none. */
export function previewAttack(game: Game, seat: number, id: number, tile: number): AttackPreview | undefined {
  const unit = ownUnit(game, seat, id);
  if (!unit?.kind.strikes || !targetAt(game, unit, unit.tile, tile)) return undefined;
  let from = unit.tile;
  const isAssault = unit.kind.flags.capture && game.cities.has(tile);
  if (distance(game.world.grid, from, tile) > unit.kind.reach || (isAssault && unit.carrier === 0)) {
    const route = findRoute(game, unit, tile, isAssault ? 0 : unit.kind.reach);
    if (route.goal !== NONE) from = route.tiles[Number(isAssault)] ?? from;
  }
  const target = targetAt(game, unit, from, tile);
  if (!target) return undefined;
  const defender = target.defender ? combatantOf(target.defender) : militiaOf(game, target.city!);
  const prediction = predict(combatantOf(unit), defender, groundAt(game, unit, from, tile));
  if ('reason' in prediction) return undefined;
  return { from, defender: target.defender?.id ?? 0, captures: target.captures, prediction };
}

export interface BuildOption {
  /** The id of a unit, or null for the upgrade. */
  readonly type: string | null;
  /** In thousandths of a Work; 0 for an upgrade past the top. */
  readonly price: number;
  /** At the city's present output; null when it makes nothing. */
  readonly turns: number | null;
  readonly rejection?: Rejection;
}

/** The upgrade and then every unit of the set, in display order, with the reason for each that the city cannot build. */
export function buildOptions(game: Game, index: number, tile: number): BuildOption[] {
  const seat = game.seats[index]!;
  const at = seat.cities.findIndex((city) => city.tile === tile);
  const city = seat.cities[at];
  if (!city) return [];
  const board = orderBoardOf(game, index);
  const output = budgetOf(game, seat).net[at]!;
  const option = (type: string | null, price: number, order: unknown): BuildOption => {
    const owed = Math.max(1, price - city.stock);
    const turns = Math.max(Math.ceil(owed / (2 * output)), Math.ceil((owed - seat.grant) / output));
    const rejection = checkOrder(board, order);
    return { type, price, turns: output === 0 ? null : turns, ...(rejection && { rejection }) };
  };
  return [
    option(null, upgradePrice(city.industry) || 0, { kind: 'upgrade', city: tile }),
    ...game.setup.unitSet.units.map((unit) =>
      option(unit.id, priceOf(unit, city.site), { kind: 'produce', city: tile, type: unit.id }),
    ),
  ];
}
