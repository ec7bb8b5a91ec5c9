import type { City } from '#schemas/map.ts';
import { messages, say } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import { cityClasses, cityTraits, type CityClass, type CityTrait } from '#schemas/world-vocabulary.ts';
import { neighbours, type Grid } from './grid.ts';

const text = messages('map.cityRules', {
  /** A city has a trait that needs water beside it. {trait} is the trait's name. */
  inland: '{name} is not beside water, so it cannot have {trait}.',
  /** A city has two traits that exclude each other. */
  exclusive: '{name} cannot have both Farmland and a Quarry.',
  /** A city has too many or too few traits for its class. {class} is Town, City or Metropolis. */
  count: '{name} cannot have {count, plural, one {# trait} other {# traits}}: the class {class} takes {min} to {max}.',
});

/** EC-320. */
export const cityClassFacts: Readonly<
  Record<CityClass, { minTraits: number; maxTraits: number; population: number; militiaHits: number }>
> = {
  town: { minTraits: 0, maxTraits: 1, population: 5, militiaHits: 2 },
  city: { minTraits: 0, maxTraits: 2, population: 15, militiaHits: 3 },
  metropolis: { minTraits: 1, maxTraits: 3, population: 40, militiaHits: 4 },
};

export const needsCoast = (trait: CityTrait): boolean => trait === 'shipworks' || trait === 'freePort';

/** Whether a neighbour is water (GR-190). */
export const isCoastal = (grid: Grid, tile: number, depthAt: (tile: number) => number): boolean =>
  neighbours(grid, tile).some((next) => depthAt(next) > 0);

/** Why a city cannot have its traits, if it cannot. `coastal` is asked only when it matters. */
export function traitFault(city: City, coastal: () => boolean): Refusal | undefined {
  const { name, traits } = city;
  const port = traits.find(needsCoast);
  if (port && !coastal()) return new Refusal('EC-460', say(text.inland, { name, trait: cityTraits.terms[port].label }));
  if (traits.includes('farmland') && traits.includes('quarry')) {
    return new Refusal('EC-460', say(text.exclusive, { name }));
  }
  const { minTraits: min, maxTraits: max } = cityClassFacts[city.class];
  if (traits.length >= min && traits.length <= max) return undefined;
  const args = { name, count: traits.length, class: cityClasses.terms[city.class].label, min, max };
  return new Refusal('EC-320', say(text.count, args));
}

/** A seat controls a Region when it holds the capital and more than half of the cities (GR-1030). */
export const controlsRegion = (holdsCapital: boolean, held: number, cities: number): boolean =>
  holdsCapital && 2 * held > cities;
