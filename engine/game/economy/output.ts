import { neighbours } from '../../map/grid.ts';
import { cityWorks, industryMultipliers } from '../../units/industry.ts';
import { stackAt } from '../board/stacks.ts';
import { NONE, type Game, type GameCity, type GameSeat } from '../state.ts';

/** Below this Integration, a city with no garrison is in unrest. */
export const UNREST_BELOW = 25;
/** The most of its output, in ‰, that a seat pays in upkeep. */
export const UPKEEP_LIMIT = 750;
const traitBonuses = { quarry: 250, freePort: 200 } as const;

export const isInUnrest = (game: Game, city: GameCity): boolean =>
  city.integration < UNREST_BELOW && !stackAt(game, city.tile).some(({ kind }) => kind.flags.garrison);

export function isBesieged(game: Game, { tile, owner }: GameCity): boolean {
  if (owner === NONE) return false;
  return neighbours(game.world.grid, tile).some(
    (next) =>
      game.occupants[next]! & ~(1 << owner) &&
      stackAt(game, next).some(({ seat, kind }) => seat !== owner && kind.domain !== 'air'),
  );
}

/** Works a turn, in thousandths, before upkeep. */
export function outputOf(game: Game, city: GameCity): number {
  if (isInUnrest(game, city)) return 0;
  const { site, industry, integration } = city;
  let traits = 1000;
  if (site.traits.includes('quarry')) traits += traitBonuses.quarry;
  if (site.traits.includes('freePort')) traits += traitBonuses.freePort;
  const full = Math.floor((cityWorks[site.class] * industryMultipliers[industry - 1]! * traits) / 1000);
  const output = Math.floor((full * (500 + 5 * integration)) / 1000);
  return isBesieged(game, city) ? Math.floor(output / 2) : output;
}

/** A seat's Works for one turn, in thousandths. */
export interface Budget {
  readonly output: number;
  readonly upkeep: number;
  /** Upkeep is past its limit, so no unit that needs any is finished. */
  readonly overdrawn: boolean;
  /** What each of the seat's cities has left to build with, in their order. */
  readonly net: readonly number[];
}

export function budgetOf(game: Game, seat: GameSeat): Budget {
  const outputs = seat.cities.map((city) => outputOf(game, city));
  const output = outputs.reduce((sum, each) => sum + each, 0);
  const upkeep = 1000 * seat.units.reduce((sum, { kind }) => sum + kind.unit.upkeep, 0);
  const paid = Math.min(upkeep, Math.floor((output * UPKEEP_LIMIT) / 1000));
  const net = outputs.map((each) => each && each - Math.floor((each * paid) / output));
  return { output, upkeep, overdrawn: paid < upkeep, net };
}
