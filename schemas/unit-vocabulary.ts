import { term } from './message.ts';
import { vocabulary, type NameOf } from './vocabulary.ts';

export const unitClasses = vocabulary('unitClass', 'US-090', {
  infantry: ['Infantry', 'Troops on foot or in light vehicles.'],
  armour: ['Armour', 'Armoured vehicles. Cheaper at a Motor Works.'],
  artillery: ['Artillery', 'Guns and rockets. Cheaper at a Motor Works.'],
  support: ['Support', 'Engineers, administrators and supply columns.'],
  fighter: ['Fighter', 'Aircraft that fight aircraft. Cheaper at an Aerodrome.'],
  bomber: ['Bomber', 'Aircraft that strike the surface. Cheaper at an Aerodrome.'],
  missile: ['Missile', 'Weapons that fly once. Cheaper at an Aerodrome.'],
  warship: ['Warship', 'Fighting ships. Cheaper at a Shipworks.'],
  submarine: ['Submarine', 'Ships that dive. Cheaper at a Shipworks.'],
  transport: ['Transport', 'Carries other units. Cheaper at a Shipworks.'],
});
export type UnitClass = NameOf<typeof unitClasses>;

export const domains = vocabulary('domain', 'US-120', {
  land: ['Land', 'Moves on foot, tracks or wheels, and is attacked with the land attack.'],
  sea: ['Sea', 'Moves on water, and is attacked with the sea attack.'],
  air: ['Air', 'Flies, and is attacked with the air attack.'],
});
export type Domain = NameOf<typeof domains>;

export const buildables = vocabulary('buildable', 'GR-420', {
  road: ['Road', 'Builds a Road on its tile.'],
  airfield: ['Airfield', 'Builds an Airfield on its tile.'],
  fort: ['Fort', 'Builds a Fort on its tile.'],
  bridge: ['Bridge', 'Builds a Bridge over a River beside its tile.'],
});
export type Buildable = NameOf<typeof buildables>;

export const unitFlags = vocabulary('flag', 'US-470', {
  capture: ['Capture', 'Takes a city by beating its last defender.'],
  garrison: ['Garrison', 'Keeps the city that it stands in out of unrest.'],
  administer: ['Administer', 'Raises the Integration of its city by its integration rate each turn.'],
  supply: ['Supply', 'Keeps land units in supply within its supply radius.'],
  construct: ['Construct', 'Builds what its list of buildables names.'],
  amphibious: ['Amphibious', 'Can attack straight from a ship, and crosses Rivers at no cost.'],
  paradrop: ['Paradrop', 'Jumps as far as its drop range from a city or an Airfield.'],
  breakthrough: ['Breakthrough', 'After a win, can move on and attack once more.'],
  bombard: ['Bombard', 'Attacks within its bombard range, and loses no hits in the rounds.'],
  intercept: ['Intercept', 'Once a turn, attacks an aircraft that enters its intercept zone.'],
  cargoLost: ['Cargo lost', 'Its cargo dies with it. Every carrier needs this.'],
  submerged: ['Submerged', 'Seen only by adjacent units, and by Sonar within vision.'],
  sonar: ['Sonar', 'Sees Submerged units within its vision.'],
  camouflaged: ['Camouflaged', 'Until it moves or fires, seen only by adjacent units and by Radar.'],
  radar: ['Radar', 'Sees Camouflaged units, and ignores concealment.'],
  reactiveOnly: ['Reactive only', 'Never starts an attack, though it can intercept.'],
  garrisonOnly: ['Garrison only', 'Never leaves a city, except as cargo.'],
  expendable: ['Expendable', 'Is removed after its attack.'],
});
export type UnitFlag = NameOf<typeof unitFlags>;

/** The flags that cost a unit something (US-490). */
export const restrictiveFlags = ['reactiveOnly', 'garrisonOnly', 'expendable'] as const;

export const flagGroups = [
  {
    ...term('flagGroup.territory', 'Territory', 'Taking, holding and improving ground.'),
    names: ['capture', 'garrison', 'administer', 'supply', 'construct'],
  },
  {
    ...term('flagGroup.manoeuvre', 'Manoeuvre', 'Ways to reach a fight.'),
    names: ['amphibious', 'paradrop', 'breakthrough'],
  },
  { ...term('flagGroup.fire', 'Fire', 'Ways to attack from afar.'), names: ['bombard', 'intercept'] },
  { ...term('flagGroup.transport', 'Transport', 'What happens to cargo.'), names: ['cargoLost'] },
  {
    ...term('flagGroup.detection', 'Detection', 'Hiding and finding.'),
    names: ['submerged', 'sonar', 'camouflaged', 'radar'],
  },
  {
    ...term('flagGroup.restrictive', 'Restrictive', 'These are costs, not features: each takes something away.'),
    names: restrictiveFlags,
  },
] as const;
