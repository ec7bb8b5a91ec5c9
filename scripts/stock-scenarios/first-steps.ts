import { addFords, assignDepths } from '#authoring/map/commands.ts';
import { Sketch } from './sketch.ts';

/** The tutorial: a strong start, easy towns close by, and a weak rival behind a River. */
export function firstSteps(): Sketch {
  const map = new Sketch({
    name: 'First steps',
    guid: '5d0c6a52-7f1e-4b8a-9c35-0e6f41a7b201',
    description: 'The tutorial. Take a few towns, build an army, and unseat a weak rival.',
    briefing: [
      'You hold Hearth, in the west. The Pretender holds Crowkeep, in the far east. Take Crowkeep and keep it, or hold most of the island’s cities, and you win.',
      '1. Give orders. Select a unit, then choose the tile that it should go to. Nothing moves until you end the turn, and then every seat’s orders are carried out together.',
      '2. Take a town. Send your Rifles along the Road to Millbrook and Applegarth. A neutral town has a militia, so read the odds before you attack, and attack with two units rather than one. Rifles and Tanks can capture. Scouts cannot.',
      '3. Build. Every city turns its Works into units. Select Hearth and have it build Rifles, and give each town that you take something to build too. A new town works slowly until it has settled.',
      '4. Look ahead. Send the Scouts east to lift the fog. Woods and Hills favour whoever defends them, and attacking across a River is harder.',
      '5. Grow, then strike. Raising a city’s Industry opens stronger units, and the Pretender cannot raise any. Gather at Bridgend, cross the River in strength, and leave a unit in Hearth: it is your Seat.',
    ],
    width: 34,
    height: 22,
    ground: 'ocean',
    seats: [
      { name: 'Hearth', playedBy: 'human', background: '#2456e6', industryCap: 3, startingWorks: 150 },
      { name: 'The Pretender', playedBy: 'ai', background: '#d8322a', industryCap: 1 },
    ],
    terms: {
      H: 200,
      tracks: { dominion: { threshold: 800, floor: 700, vigil: 3 }, throne: { vigil: 3 }, horizon: {} },
    },
    parameters: { 'fog.mode': 2 },
  });
  map.paint('plains', 9, [7, 11], [12, 8], [18, 11], [26, 10]);
  map.paint('plains', 7, [8, 15], [14, 16], [22, 15], [28, 13]);
  map.paint('plains', 4, [11, 4], [17, 4], [20, 6]);
  map.paint('plains', 3, [3, 13], [5, 17]);
  map.scatter('woods', 5, 65, [13, 4], [17, 5]);
  map.scatter('woods', 4, 60, [8, 17], [15, 18]);
  map.scatter('hills', 4, 65, [24, 7], [28, 8]);
  map.scatter('hills', 3, 70, [13, 11], [14, 12]);
  map.scatter('mountains', 2, 80, [24, 7], [26, 7]);
  map.scatter('marsh', 3, 50, [21, 17], [24, 16]);
  map.river([21, 2], [21, 9], [22, 10], [22, 13], [21, 15], [21, 21]);

  const hearth = map.city([6, 11], 'Hearth', { class: 'city', industry: 2, traits: ['farmland'] });
  const millbrook = map.city([10, 8], 'Millbrook');
  const applegarth = map.city([10, 14], 'Applegarth');
  const oakhanger = map.city([15, 6], 'Oakhanger');
  const reedham = map.city([16, 16], 'Reedham');
  const bridgend = map.city([19, 11], 'Bridgend', { class: 'city', landmark: true });
  const thornby = map.city([25, 14], 'Thornby');
  const crowkeep = map.city([28, 10], 'Crowkeep');
  map.region('The Home Fields', hearth, millbrook, applegarth);
  map.region('The Midlands', bridgend, oakhanger, reedham);
  map.region('The Far Bank', crowkeep, thornby);
  map.road(hearth, millbrook, oakhanger, bridgend, crowkeep, thornby);
  map.road(hearth, applegarth, reedham, bridgend);
  map.run(addFords(map.everywhere), assignDepths(map.everywhere));

  map.give(0, hearth);
  map.give(1, crowkeep);
  map.reveal(0, 10, [4, 9], [9, 8], [9, 14], [4, 14]);
  map.units(0, hearth, 'militia');
  map.units(0, [8, 9], 'rifles', 'rifles');
  map.distinguish([8, 9], { name: 'The Old Guard', veterancy: 2 });
  map.units(0, [8, 13], 'rifles', 'rifles');
  map.units(0, [8, 11], 'scouts');
  map.units(1, crowkeep, 'militia');
  return map;
}
