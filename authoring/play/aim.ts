import { canLoad, stackAt } from '#engine/game/board/stacks.ts';
import { sees } from '#engine/game/board/vision.ts';
import { checkOrder, rejection } from '#engine/game/seat/check-order.ts';
import { previewAttack, previewRoute, type AttackPreview, type RoutePreview } from '#engine/game/seat/previews.ts';
import { orderBoardOf } from '#engine/game/seat/submit.ts';
import type { Game, GameUnit, UnitRecord } from '#engine/game/state.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { STACK_DEPTH, stepField, type Step } from '#schemas/orders.ts';

const text = messages('play.aim', {
  /** Why an order cannot be given. */
  noFriend: 'Point at another of your units.',
  /** Why an order cannot be given. */
  full: 'An order stack holds at most {most} steps.',
  /** Why an order cannot be given. */
  noWay: 'No way there is known for this unit.',
});

/** What the player has asked for with the next tile. `auto` does what suits the tile. */
export type Intent = 'auto' | 'bridge' | Exclude<Step['kind'], 'hold' | 'hunt' | 'build'>;

/** What pointing a unit at a tile would order. */
export interface Aim {
  readonly tile: number;
  /** The unit's whole stack afterwards. */
  readonly steps: readonly Step[];
  readonly route: RoutePreview['steps'];
  readonly attack?: AttackPreview;
  readonly refusal?: Message;
}

/** A unit's stack, without the waypoints that it has passed. */
export function stepsLeft({ steps, progress }: UnitRecord): readonly Step[] {
  const [first, ...rest] = steps;
  return first?.kind === 'march' && first.tiles ? [{ ...first, tiles: first.tiles.slice(progress) }, ...rest] : steps;
}

/** Adds a step. A waypoint lengthens the route or the line that ends the stack. */
function withStep(steps: readonly Step[], step: Step): Step[] {
  const last = steps.at(-1);
  const tiles = [...(last?.tiles ?? []), ...(step.tiles?.slice(-1) ?? [])];
  const isLine =
    last?.kind === step.kind && (step.kind === 'march' || step.kind === 'screen') && last.tiles && step.tiles;
  return isLine && tiles.length <= stepField.members.tiles.maxItems
    ? [...steps.slice(0, -1), { ...last, tiles }]
    : [...steps, step];
}

function waypointsOf(game: Game, steps: readonly Step[]): number[] {
  return steps.flatMap(({ kind, tiles = [], unit = 0 }) => {
    if (kind === 'escort' || kind === 'load') return game.units.get(unit)?.tile ?? [];
    return kind === 'paradrop' ? [] : kind === 'build' ? tiles.slice(0, 1) : tiles;
  });
}

/** The way that a unit would take to carry out some steps. */
export const routeOf = (game: Game, unit: GameUnit, steps = stepsLeft(unit)): Aim['route'] =>
  previewRoute(game, unit.seat, unit.id, waypointsOf(game, steps)).steps;

/** `from` is where the unit will be when it comes to this step. */
function stepFor(game: Game, unit: GameUnit, tile: number, intent: Intent, from: number): Step | undefined {
  const seat = game.seats[unit.seat]!;
  const others = stackAt(game, tile).filter((other) => other !== unit);
  const friends = others.filter((other) => other.seat === unit.seat);
  const carrier = friends.find((other) => canLoad(other, unit));
  const tiles = [tile];
  switch (intent) {
    case 'auto': {
      const owner = seat.reports.get(tile)?.owner ?? unit.seat;
      const isPrize = owner !== unit.seat && unit.kind.flags.capture;
      if (isPrize || previewAttack(game, unit.seat, unit.id, tile)) return stepFor(game, unit, tile, 'attack', from);
      if (carrier && !game.cities.has(tile)) return { kind: 'load', unit: carrier.id };
      const isShore =
        unit.kind.domain === 'sea' && seat.record[tile] && !game.world.ground.depth[game.world.terrain[tile]!];
      return { kind: isShore && unit.cargo.length > 0 && !game.cities.has(tile) ? 'unload' : 'march', tiles };
    }
    case 'attack': {
      const foe = game.cities.has(tile)
        ? undefined
        : others.find((other) => other.seat !== unit.seat && sees(seat, other));
      return { kind: 'attack', tiles, ...(foe && { unit: foe.id }) };
    }
    case 'escort':
      return friends[0] && { kind: 'escort', unit: friends[0].id };
    case 'load': {
      const other = carrier ?? friends.find((each) => canLoad(unit, each));
      return other && { kind: 'load', unit: other.id };
    }
    case 'screen':
      return { kind: 'screen', tiles: [from, tile] };
    case 'bridge':
      return { kind: 'build', what: 'bridge', tiles: [from, tile] };
    default:
      return { kind: intent, tiles };
  }
}

/** It reads only what the unit's seat knows. With `isAdded` the step goes after the unit's present ones. */
export function aimAt(game: Game, unit: GameUnit, tile: number, intent: Intent, isAdded: boolean): Aim {
  const before = isAdded ? stepsLeft(unit) : [];
  const from = waypointsOf(game, before).at(-1) ?? unit.tile;
  const step = stepFor(game, unit, tile, intent, from);
  const refuse = (refusal: Message): Aim => ({ tile, steps: [], route: [], refusal });
  if (!step) return refuse(intent === 'load' ? rejection('cannotCarry').message : text.noFriend);
  const steps = withStep(before, step);
  if (steps.length > STACK_DEPTH) return refuse(say(text.full, { most: STACK_DEPTH }));
  const rejected = checkOrder(orderBoardOf(game, unit.seat), { kind: 'stack', unit: unit.id, steps });
  if (rejected) return refuse(rejected.message);
  const attack = step.kind === 'attack' ? previewAttack(game, unit.seat, unit.id, tile) : undefined;
  const route = routeOf(game, unit, attack ? [...before, { kind: 'march', tiles: [attack.from] }] : steps);
  const isStuck = step.kind === 'march' && route.length === 0 && tile !== unit.tile && unit.carrier === 0;
  return isStuck ? refuse(text.noWay) : { tile, steps, route, attack };
}
