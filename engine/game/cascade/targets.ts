import { edgeCodes, installationBits } from '#schemas/map.ts';
import { crossings } from '#schemas/world-vocabulary.ts';
import { fightOf, type Combatant, type Fight } from '../../combat/fight.ts';
import { oddsOf } from '../../combat/odds.ts';
import type { Ground } from '../../combat/terrain-defence.ts';
import { cityClassFacts } from '../../map/city-rules.ts';
import { distance } from '../../map/grid.ts';
import { directionTo, edgeBetween } from '../board/passage.ts';
import { plannedCost } from '../board/routes.ts';
import { stackAt } from '../board/stacks.ts';
import { sees, Sense } from '../board/vision.ts';
import { isCityTile, terrainAt } from '../board/world.ts';
import type { Game, GameCity, GameUnit } from '../state.ts';

export const AGGRESSION = 150;
const NEVER = 1000;

/** What a unit would meet if it attacked a tile. */
export interface Target {
  readonly tile: number;
  /** Absent for a militia, and for a city whose militia is already beaten. */
  readonly defender?: GameUnit;
  /** A city with no defender but its militia. */
  readonly city?: GameCity;
  /** A win takes the city. */
  readonly captures: boolean;
  /** Absent when there is nobody left to fight. */
  readonly fight?: Fight;
  readonly win: number;
}

export function combatantOf({ kind, hits, veterancy, disorder, unsupplied, entrenched }: GameUnit): Combatant {
  return { unit: kind.unit, hits, veterancy, disorder, unsupplied, entrenched };
}

export function militiaOf(game: Game, city: GameCity): Combatant {
  const hits = cityClassFacts[city.site.class].militiaHits;
  const def = game.setup.parameters['generation.neutralDefence'];
  const unit = { domain: 'land', hits, def, atkLand: 0, atkSea: 0, atkAir: 0, flak: 0, strikeRun: 0 } as const;
  return { unit, hits: hits - city.militiaLost };
}

/** The ground of a fight, for an attacker on `from`. Only a neighbour attacks across a River. Unseen ground is flat. */
export function groundAt(game: Game, attacker: GameUnit, from: number, tile: number): Ground {
  const { world } = game;
  const { map, record } = game.seats[attacker.seat]!;
  const city = isCityTile(world, tile) ? game.cities.get(tile) : undefined;
  const isKnown = record[from] === 1;
  const isBeside = isKnown && distance(world.grid, from, tile) === 1;
  const edge = isBeside ? edgeBetween(world, map, from, tile, directionTo(world.grid, from, tile)) : 0;
  return {
    terrain: terrainAt(world, tile),
    fort: (map.layers.installations[tile]! & installationBits.fort) !== 0,
    city: city !== undefined,
    citadel: city?.site.traits.includes('citadel'),
    attackerElevation: isKnown ? terrainAt(world, from).view : 0,
    crossing: edge === 0 ? undefined : crossings.names.find((name) => edgeCodes[name] === edge),
  };
}

/** From further off, it is taken that the unit will find a side from which it can enter. */
export function canEnterCity(game: Game, unit: GameUnit, from: number, tile: number): boolean {
  const { world } = game;
  if (!unit.kind.flags.capture || unit.kind.points === 0) return false;
  if (distance(world.grid, from, tile) > 1) return true;
  return plannedCost(game, game.seats[unit.seat]!, unit, from, tile, directionTo(world.grid, from, tile)) > 0;
}

/**
 * Of the enemies that its seat sees on a tile, the one that gives a unit its lowest chance defends. Against capture,
 * only land units defend a city. Its militia comes after them.
 */
export function targetAt(game: Game, unit: GameUnit, from: number, tile: number): Target | undefined {
  const seat = game.seats[unit.seat]!;
  const city = isCityTile(game.world, tile) ? game.cities.get(tile) : undefined;
  if (city && (city.owner === unit.seat || !(seat.watch[tile]! & Sense.ground))) return undefined;
  const captures = city !== undefined && canEnterCity(game, unit, from, tile);
  const attacker = combatantOf(unit);
  let ground: Ground | undefined;
  let hardest: Target | undefined;
  let isManned = false;
  for (const defender of stackAt(game, tile)) {
    if (defender.seat === unit.seat || !sees(seat, defender)) continue;
    if (defender.kind.domain === 'land') isManned = true;
    else if (captures) continue;
    const fight = fightOf(attacker, combatantOf(defender), (ground ??= groundAt(game, unit, from, tile)));
    if (!fight) continue;
    const { win } = oddsOf(fight);
    if (!hardest || win < hardest.win) hardest = { tile, defender, captures: false, fight, win };
  }
  if (hardest || isManned || !city) return hardest;
  const militia = militiaOf(game, city);
  if (militia.hits === 0) return captures ? { tile, city, captures, win: 1000 } : undefined;
  const fight = fightOf(attacker, militia, ground ?? groundAt(game, unit, from, tile));
  return fight && { tile, city, captures, fight, win: oddsOf(fight).win };
}

/** The least chance to win at which a unit attacks unasked; more than 1000 if it never does. */
export function engageThreshold({ engage, stance }: GameUnit['conduct']): number {
  if (engage === NEVER) return NEVER + 1;
  return stance === 'aggressive' ? Math.max(0, engage - AGGRESSION) : engage;
}

/** Whether its Sanctions let a unit attack unasked: `seize` for a militia, and `engage` for any other defender. */
export function isSanctioned({ conduct }: GameUnit, target: Target): boolean {
  return target.city ? target.captures && conduct.seize : target.win >= engageThreshold(conduct);
}
