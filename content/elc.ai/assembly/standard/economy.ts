import {
  BuildOption,
  Domain,
  Order,
  orders,
  OwnCity,
  Track,
  UnitFlags,
  UnitType,
  view,
} from '@everylastcity/plugin-sdk/assembly/ai';
import { hasFlag, produce } from '@everylastcity/plugin-sdk/assembly/ai-tools';
import { random } from '@everylastcity/plugin-sdk/assembly/host';
import { Census } from './counters';
import { Needs } from './needs';
import { Role } from './roles';
import { Reserve, Situation } from './situation';

/** The Works of a town, a city and a metropolis; what each upgrade costs; and the ‰ of those Works that it adds. */
const cityWorks: StaticArray<i32> = [4, 6, 9];
const upgradeCosts: StaticArray<i32> = [60, 120, 200];
const upgradeGains: StaticArray<i32> = [500, 700, 800];

/** Past this per cent of output in upkeep, cities would rather upgrade than build. */
const STRAINED = 45;
/** A unit that takes longer than this many turns to build counts for less. */
const SLOW_BUILD = 12;
/** The per cent of its merit that a type loses when it is all that a seat has for its role. */
const SAMENESS = 65;

/** Chooses what one idle city does next. */
class Foreman {
  private readonly options: BuildOption[];
  private readonly luck: Uint32Array;

  constructor(
    private readonly now: Situation,
    private readonly census: Census,
    private readonly own: OwnCity,
    private readonly needs: Needs,
  ) {
    const options = view.buildOptions(own.city.tile);
    this.options = options;
    this.luck = random.draw(options.length);
  }

  private merit(role: Role, at: i32): i32 {
    const option = this.options[at];
    const type = this.now.types[option.unitType];
    const works = option.price / 1000 + 1;
    switch (role) {
      case Role.Scout:
        return (10_000 * type.move * (type.vision + 1)) / works;
      case Role.Administrator:
        return (10_000 * type.integrationRate * (type.move + 2)) / works;
      case Role.Supplier:
        return (10_000 * type.supplyRadius * type.move) / works;
      case Role.Ferry:
      case Role.Flattop:
        return (10_000 * min(type.capacity, 8) * (type.move + 2)) / (works * (1 + type.draft));
      case Role.Engineer:
        return 10_000 / works + 1;
      case Role.Guard:
        return this.census.worth(type, option.price, true);
      default:
        return (this.census.worth(type, option.price, false) * this.reach(type) * this.rarity(option.unitType)) / 100;
    }
  }

  /** How well a unit gets at the enemy from this city. */
  private reach(type: UnitType): i32 {
    const isLander = hasFlag(type, UnitFlags.Amphibious) && this.needs.landing();
    const stride = max(type.move, type.dropRange);
    return (6 + min(stride, 6)) * (isLander ? 2 : 1);
  }

  /** In per cent. The more of a role that one type fills, the more easily the enemy counters it. */
  private rarity(unitType: i32): i32 {
    const now = this.now;
    return 100 - (SAMENESS * now.fielded[unitType]) / (now.counts[now.campaign.roles[unitType]] + 3);
  }

  /** Builds the best unit for a role, of those that have `flag`, with a little chance in the choice, and says whether there is one. */
  build(role: Role, flag: UnitFlags = 0): bool {
    const now = this.now;
    let best = -1;
    let most: i64 = 0;
    for (let at = 0; at < this.options.length; at++) {
      const option = this.options[at];
      const type = now.types[option.unitType];
      const itsRole = now.campaign.roles[option.unitType];
      if (itsRole !== role && !(role === Role.Guard && itsRole === Role.Captor)) continue;
      if (type.manpower > this.own.city.population || (now.board.overdrawn && type.upkeep > 0)) continue;
      if (flag !== 0 && !hasFlag(type, flag)) continue;
      const turns = max(SLOW_BUILD, (option.price - this.own.stock) / max(500, this.own.output));
      const merit = (i64(this.merit(role, at)) * (70 + (this.luck[at] % 61)) * SLOW_BUILD) / turns;
      if (merit <= most) continue;
      best = option.unitType;
      most = merit;
    }
    if (best < 0) return false;
    produce(this.own.city.tile, best);
    now.count(best, this.own.city.tile);
    return true;
  }
}

class Treasury {
  private upgrading: i32 = 0;
  private topIndustry: i32 = 0;
  readonly strain: i32;

  constructor(private readonly now: Situation) {
    const board = now.board;
    this.strain = i32((100 * board.upkeep) / max<i64>(1, board.output));
    for (let index = 0; index < board.ownCities.length; index++) {
      const own = board.ownCities[index];
      this.upgrading += i32(own.upgrading);
      this.topIndustry = max(this.topIndustry, own.city.industry + i32(own.upgrading));
    }
  }

  /** Upgrades if that pays soon enough. `isIdle` says that the city has nothing better to do. */
  upgrade(own: OwnCity, isIdle: bool): bool {
    const now = this.now;
    const city = own.city;
    const temperament = now.campaign.temperament;
    if (city.industry >= now.campaign.info.industryCap) return false;
    if (!isIdle) {
      const gain = (cityWorks[city.cityClass] * upgradeGains[city.industry - 1] * (100 + city.integration)) / 200;
      const payback = (1000 * upgradeCosts[city.industry - 1]) / gain;
      const opensTier = city.industry >= this.topIndustry;
      const patience = (temperament.patience * (2 + i32(opensTier) + i32(now.isOn(Track.Forge)))) / 2;
      if (payback > min(patience, now.campaign.info.horizon - now.board.turn)) return false;
      if (this.upgrading >= (now.board.ownCities.length + temperament.builders - 2) / temperament.builders)
        return false;
    }
    this.upgrading++;
    this.topIndustry = max(this.topIndustry, city.industry + 1);
    orders.submit(Order.upgrade(city.tile));
    return true;
  }
}

function employ(now: Situation, census: Census, treasury: Treasury, own: OwnCity): void {
  const needs = new Needs(now, census, own);
  const foreman = new Foreman(now, census, own, needs);
  if (needs.defence() && foreman.build(Role.Guard)) return;
  if (needs.scout() && foreman.build(Role.Scout)) return;
  if (needs.settlers() && foreman.build(Role.Captor)) return;
  if (needs.ferry() && foreman.build(Role.Ferry)) return;
  if (needs.administrator() && foreman.build(Role.Administrator)) return;
  if (needs.garrison() && foreman.build(Role.Guard, UnitFlags.Garrison)) return;
  if (needs.pathfinder() && foreman.build(Role.Warship)) return;
  if (treasury.upgrade(own, treasury.strain > STRAINED)) return;
  if (needs.airDefence() && foreman.build(Role.Flak)) return;
  if (needs.gunship() && foreman.build(Role.Warship, UnitFlags.Bombard)) return;
  if (needs.warship() && foreman.build(Role.Warship)) return;
  if (needs.flattop() && foreman.build(Role.Flattop)) return;
  if (needs.aircraft() && foreman.build(Role.Aircraft)) return;
  if (needs.support(Role.Gun, 5) && foreman.build(Role.Gun)) return;
  if (needs.support(Role.Skirmisher, 4) && foreman.build(Role.Skirmisher)) return;
  if (needs.supplier() && foreman.build(Role.Supplier)) return;
  if (needs.support(Role.Engineer, 6) && foreman.build(Role.Engineer)) return;
  if (needs.troops() && foreman.build(Role.Captor)) return;
  if (treasury.upgrade(own, true) || foreman.build(Role.Aircraft) || foreman.build(Role.Captor)) return;
  if (!foreman.build(Role.Skirmisher)) foreman.build(Role.Gun);
}

/** Sets every idle city to work. A seat that cannot pay its upkeep lets one idle unit go each turn. */
export function runEconomy(now: Situation): void {
  const census = new Census(now);
  const treasury = new Treasury(now);
  const cities = now.board.ownCities;
  for (let index = 0; index < cities.length; index++) {
    const own = cities[index];
    const isCaughtOut = own.upgrading && own.besieged;
    if ((own.price === 0 || isCaughtOut) && now.hasFuel(Reserve.Economy)) employ(now, census, treasury, own);
  }
  for (let index = 0; index < now.pieces.length && now.board.overdrawn; index++) {
    const piece = now.pieces[index];
    const isIdle =
      piece.type.domain === Domain.Land && piece.errand.goal < 0 && !piece.prize && piece.unit.carrier === 0;
    if (!isIdle || piece.type.upkeep === 0) continue;
    orders.submit(Order.disband(piece.unit.id));
    break;
  }
}
