import { distance } from '../../map/grid.ts';
import { lose } from '../board/lives.ts';
import { isAlive, ownerAt } from '../board/stacks.ts';
import { isAtBase } from '../cascade/range.ts';
import { closeRanks } from '../command/formations.ts';
import type { Game, GameSeat, GameUnit } from '../state.ts';
import { grow, integrate, runProduction } from './production.ts';

export function updateSupply(game: Game, seat: GameSeat): void {
  const range = game.setup.parameters['economy.supplyRange'];
  const sources = seat.cities.map(({ tile }) => ({ tile, range }));
  for (const { kind, tile } of seat.units) {
    if (kind.flags.supply) sources.push({ tile, range: kind.unit.capabilities?.supplyRadius ?? 0 });
  }
  for (const unit of seat.units) {
    if (unit.kind.domain !== 'land') continue;
    const isNear = (source: (typeof sources)[number]) =>
      distance(game.world.grid, unit.tile, source.tile) <= source.range;
    unit.unsupplied = unit.carrier === 0 && !sources.some(isNear);
  }
}

function endure(game: Game, unit: GameUnit): void {
  const { endurance } = unit.kind.unit;
  if (endurance === 0 || !isAlive(unit)) return;
  if (!isAtBase(game, unit)) {
    if (++unit.away > endurance) lose(game, unit, 'endurance');
    return;
  }
  unit.away = 0;
  if (unit.reflex !== 'refuel') return;
  unit.reflex = null;
  unit.post = unit.tile;
}

function recover(game: Game, unit: GameUnit): void {
  if (!unit.fought && unit.disorder > 0) unit.disorder--;
  if (unit.hits < unit.kind.unit.hits && ownerAt(game, unit.tile) === unit.seat) unit.hits++;
  unit.entrenched = unit.kind.domain === 'land' && !unit.moved && !unit.fired && unit.carrier === 0;
  unit.exposed = unit.moved || unit.fired;
  unit.moved = unit.fired = unit.fought = unit.intercepted = unit.spent = false;
}

function buryDead(game: Game, seat: GameSeat): void {
  if (seat.units.every(isAlive)) return;
  seat.units = seat.units.filter(isAlive);
  closeRanks(game, seat);
}

/** Production, supply, endurance, Integration and repair. Vision waits for the Seal, which may remove units. */
export function runReckoning(game: Game): void {
  for (const seat of game.seats) {
    buryDead(game, seat);
    const fielded = seat.units.slice();
    runProduction(game, seat);
    updateSupply(game, seat);
    for (const unit of fielded) endure(game, unit);
    for (const city of seat.cities) integrate(game, city);
    for (const city of seat.cities) grow(game, city);
    for (const unit of fielded) if (isAlive(unit)) recover(game, unit);
    buryDead(game, seat);
  }
  for (const event of game.events) {
    if (event.kind === 'fight' && event.defender.id === 0) game.cities.get(event.defender.tile)!.militiaLost = 0;
  }
}
