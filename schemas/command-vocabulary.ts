import { vocabulary, type NameOf } from './vocabulary.ts';

export const postures = vocabulary('posture', 'CM-330', {
  hold: ['Hold', 'Stays at its post.'],
  march: ['March', 'Follows a route. With none, it goes to the friendly city nearest the front.'],
  screen: ['Screen', 'Patrols a line. With none, it patrols between its city and the front.'],
  survey: ['Survey', 'Explores an area. With none, it goes to the nearest unseen ground.'],
  hunt: ['Hunt', 'Goes for the nearest known enemy or city.'],
  escort: ['Escort', 'Stays beside another unit. With none, it picks one that needs cover.'],
});
export type Posture = NameOf<typeof postures>;

export const stances = vocabulary('stance', 'TM-630', {
  steady: ['Steady', 'Attacks at the odds that its Engage Sanction gives.'],
  aggressive: ['Aggressive', 'Attacks at odds 150‰ worse than its Engage Sanction gives.'],
  evasive: ['Evasive', 'Plans its routes around known enemies.'],
});
export type Stance = NameOf<typeof stances>;

export const formationRoles = vocabulary('formationRole', 'CM-770', {
  vanguard: ['Vanguard', 'Goes ahead of the unit that it escorts.'],
  line: ['Line', 'Goes beside the unit that it escorts.'],
  support: ['Support', 'Shares the tile of the unit that it escorts.'],
  rear: ['Rear', 'Goes behind the unit that it escorts.'],
});
export type FormationRole = NameOf<typeof formationRoles>;

export const reflexes = vocabulary('reflex', 'CM-290', {
  refuel: ['Refuelling', 'It is going to a base before its endurance ends.'],
  withdraw: ['Withdrawing', 'It is going to a city, and stays there until it is repaired.'],
});
