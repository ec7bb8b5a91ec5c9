import { vocabulary, type NameOf } from './vocabulary.ts';

export const movementClasses = vocabulary('movementClass', 'GR-290', {
  foot: ['Foot', 'Walks. Can enter every land terrain.'],
  tracked: ['Tracked', 'Runs on tracks. Needs a Ford or a Bridge to cross a River.'],
  wheeled: ['Wheeled', 'Runs on wheels. Needs a Ford or a Bridge to cross a River.'],
  naval: ['Naval', 'Sails on water at least as deep as its draft.'],
  air: ['Air', 'Flies over any terrain that has an air cost.'],
});
export type MovementClass = NameOf<typeof movementClasses>;

export const installations = vocabulary('installation', 'GR-420', {
  road: ['Road', 'Lowers the entry cost to 2 for a land unit that comes from a Road or a city.'],
  fort: ['Fort', 'Adds 500‰ to the defence of whoever stands in it.'],
  airfield: ['Airfield', 'Refuels aircraft. Needs a terrain whose foot cost is 8 or less.'],
});
export type Installation = NameOf<typeof installations>;

export const crossings = vocabulary('crossing', 'GR-450', {
  river: ['River', 'Costs 8 more on foot, stops vehicles, and adds 250‰ to the defender.'],
  ford: ['Ford', 'Costs any land unit 4 more, and adds 125‰ to the defender.'],
  bridge: ['Bridge', 'Costs nothing to cross, and adds 125‰ to the defender.'],
});
export type Crossing = NameOf<typeof crossings>;

export const cityClasses = vocabulary('cityClass', 'EC-320', {
  town: ['Town', 'The smallest city, with at most one trait.'],
  city: ['City', 'A middling city, with at most two traits.'],
  metropolis: ['Metropolis', 'The largest city, with one to three traits.'],
});
export type CityClass = NameOf<typeof cityClasses>;

export const cityTraits = vocabulary('trait', 'EC-460', {
  farmland: ['Farmland', 'Population grows twice as fast. Never together with a Quarry.'],
  quarry: ['Quarry', 'Adds 250‰ to Works. Never together with Farmland.'],
  shipworks: ['Shipworks', 'Warships, submarines and transports cost 250‰ less. Coastal cities only.'],
  freePort: ['Free Port', 'Adds 200‰ to Works. Coastal cities only.'],
  motorWorks: ['Motor Works', 'Armour and artillery cost 250‰ less.'],
  aerodrome: ['Aerodrome', 'Fighters, bombers and missiles cost 250‰ less.'],
  academy: ['Academy', 'Units built here start at veterancy 1.'],
  citadel: ['Citadel', 'The city adds 500‰ to defence in place of 250‰.'],
});
export type CityTrait = NameOf<typeof cityTraits>;

/** In order: a level's number is its position plus one. */
export const industryLevels = vocabulary('industry', 'US-810', {
  depot: ['Depot', 'Industry 1, where every generated start begins.'],
  workshop: ['Workshop', 'Industry 2.'],
  foundry: ['Foundry', 'Industry 3.'],
  arsenal: ['Arsenal', 'Industry 4, the highest.'],
});
