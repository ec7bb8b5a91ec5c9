import type { UnitClass } from '#schemas/unit-vocabulary.ts';
import type { Unit } from '#schemas/unit.ts';
import type { CityTrait } from '#schemas/world-vocabulary.ts';
import { meetsRequirements, type BuildSite } from '../../units/industry.ts';
import { deepestDraft } from '../board/world.ts';
import type { Game, GameCity } from '../state.ts';

/** All that decides what a city can build, and at what price. Its `industry` is held to its seat's cap (US-900). */
export interface Site extends BuildSite {
  /** The greatest draft that it can launch. */
  readonly draft: number;
}

export function siteOf(game: Game, { tile, owner, site, coastal, industry, integration }: GameCity): Site {
  return {
    class: site.class,
    traits: site.traits,
    coastal,
    industry: Math.min(industry, game.seats[owner]!.industryCap),
    integration,
    draft: coastal ? deepestDraft(game.world, tile) : 0,
  };
}

export function buildFault(unit: Unit, site: Site): 'requirements' | 'harbour' | undefined {
  if (!meetsRequirements(unit, site)) return 'requirements';
  return unit.draft > site.draft ? 'harbour' : undefined;
}

const DISCOUNT = 250;

/** The trait that makes each class cheaper (EC-460). */
const discountedBy: Readonly<Partial<Record<UnitClass, CityTrait>>> = {
  warship: 'shipworks',
  submarine: 'shipworks',
  transport: 'shipworks',
  armour: 'motorWorks',
  artillery: 'motorWorks',
  fighter: 'aerodrome',
  bomber: 'aerodrome',
  missile: 'aerodrome',
};

/** In thousandths of a Work. */
export function priceOf(unit: Unit, { traits }: Pick<Site, 'traits'>): number {
  const trait = discountedBy[unit.class];
  return unit.cost * (trait && traits.includes(trait) ? 1000 - DISCOUNT : 1000);
}
