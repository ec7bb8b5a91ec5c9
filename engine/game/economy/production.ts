import { cityClassFacts } from '../../map/city-rules.ts';
import { upgradeCosts } from '../../units/industry.ts';
import { enrol, recruit } from '../board/lives.ts';
import { hasRoom, put, stackAt } from '../board/stacks.ts';
import { giveFirstDoctrine } from '../command/doctrines.ts';
import { enlist, templateOf } from '../command/formations.ts';
import { fillRequisitions } from '../command/requisitions.ts';
import { actorOf, announce } from '../events.ts';
import type { Game, GameCity, GameSeat, Production } from '../state.ts';
import { budgetOf, isBesieged } from './output.ts';
import { buildFault, priceOf, siteOf } from './sites.ts';

export const GROWTH_TURNS = 4;
export const FULL_INTEGRATION = 100;

export const upgradePrice = (industry: number): number => 1000 * upgradeCosts[industry - 1]!;

/** What the city is working towards, in thousandths; 0 when it is idle. */
export function priceOfWork(game: Game, city: GameCity): number {
  if (city.upgrading) return upgradePrice(city.industry);
  return city.production ? priceOf(game.world.kinds.get(city.production.type)!.unit, city.site) : 0;
}

function finishUnit(game: Game, seat: GameSeat, city: GameCity, production: Production, overdrawn: boolean): boolean {
  const kind = game.world.kinds.get(production.type)!;
  const { manpower, upkeep } = kind.unit;
  if (city.population <= manpower || (overdrawn && upkeep > 0) || !hasRoom(game, kind, seat.index, city.tile)) {
    return false;
  }
  city.population -= manpower;
  const unit = enrol(game, recruit(seat, kind, city.tile));
  if (city.site.traits.includes('academy')) unit.veterancy = 1;
  put(game, unit, city.tile);
  giveFirstDoctrine(seat, unit, production.doctrine);
  const template = templateOf(seat.command, production.template);
  if (template) enlist(game, seat, unit, template);
  announce(game, 1 << seat.index, { kind: 'built', unit: actorOf(unit) });
  if (!production.repeat || buildFault(kind.unit, siteOf(game, city))) city.production = null;
  return true;
}

/** A city finishes at most one thing a turn. While a finished unit waits, the city puts nothing more by. */
export function runProduction(game: Game, seat: GameSeat): void {
  fillRequisitions(game, seat);
  const { net, overdrawn } = budgetOf(game, seat);
  seat.cities.forEach((city, at) => {
    const price = priceOfWork(game, city);
    if (city.stock < price) {
      const granted = Math.min(seat.grant, net[at]!);
      seat.grant -= granted;
      city.stock += net[at]! + granted;
    }
    if (price === 0 || city.stock < price) return;
    if (city.upgrading) {
      city.upgrading = false;
      announce(game, 1 << seat.index, {
        kind: 'upgraded',
        seat: seat.index,
        city: city.tile,
        industry: ++city.industry,
      });
    } else if (!finishUnit(game, seat, city, city.production!, overdrawn)) return;
    city.stock -= price;
  });
}

/** The rates of all the administrators in a city add up. */
export function integrate(game: Game, city: GameCity): void {
  if (city.integration === FULL_INTEGRATION) return;
  let rate = 0;
  for (const { kind } of stackAt(game, city.tile)) {
    if (kind.flags.administer) rate += kind.unit.capabilities?.integrationRate ?? 0;
  }
  if (rate > 0 && !isBesieged(game, city)) city.integration = Math.min(FULL_INTEGRATION, city.integration + rate);
}

/** A neutral city does not grow. */
export function grow(game: Game, city: GameCity): void {
  const period = city.site.traits.includes('farmland') ? GROWTH_TURNS / 2 : GROWTH_TURNS;
  if (game.turn % period === 0 && city.population < 2 * cityClassFacts[city.site.class].population) city.population++;
}
