import { addFords, assignDepths } from '#authoring/map/commands.ts';
import { Sketch } from './sketch.ts';

/** The siege: an army with little behind it, against a rich fortress that wins by lasting. */
export function siegeOfHarrowgate(): Sketch {
  const map = new Sketch({
    name: 'Siege of Harrowgate',
    guid: '5d0c6a52-7f1e-4b8a-9c35-0e6f41a7b204',
    description: 'A large army against a small garrison behind Rivers and Forts, with time on the garrison’s side.',
    briefing: [
      'The Host has the army: Tanks, Howitzers and many Rifles. Its camps can replace little of it. It wins by taking Harrowgate and holding it for three turns.',
      'The Garrison has the ground: a citadel, a River, Forts, and better workshops. Harrowgate and its two outworks are Landmarks, and each scores a point a turn for whoever holds it. With all three, the Garrison wins in fifty turns.',
      'Each outwork that falls slows that clock, and starts one for the Host.',
    ],
    width: 40,
    height: 27,
    ground: 'ocean',
    seats: [
      { name: 'The Host', industryCap: 2, startingWorks: 100, charter: 'usurper' },
      {
        name: 'The Garrison',
        background: '#f6f1e4',
        foreground: '#1c45b8',
        industryCap: 3,

        charter: 'usurper',
      },
    ],
    terms: {
      H: 200,
      charterMode: 'open',
      tracks: { ascendancy: { threshold: 150, A: 3 }, charter: { vigil: 3 }, horizon: {} },
    },
    parameters: { 'fog.mode': 2, 'economy.supplyRange': 10 },
  });
  map.paint('plains', 10, [3, 3], [3, 23], [11, 21], [11, 5], [18, 7], [18, 19], [25, 17], [25, 9], [31, 13]);
  map.paint('plains', 7, [0, 0], [0, 26]);
  map.paint('plains', 4, [29, 6], [33, 7]);
  map.scatter('woods', 6, 55, [2, 1], [12, 2], [16, 5]);
  map.scatter('woods', 5, 55, [3, 24], [14, 23]);
  map.scatter('woods', 3, 55, [13, 11], [14, 16]);
  map.scatter('marsh', 3, 55, [19, 21], [22, 20]);
  map.scatter('hills', 4, 65, [26, 6], [32, 7], [33, 11]);
  map.scatter('hills', 3, 70, [27, 11], [27, 15]);
  map.scatter('mountains', 2, 80, [30, 6], [33, 7]);
  map.river([22, 1], [22, 9], [21, 11], [21, 16], [22, 18], [22, 26]);

  const harrowgate = map.city([30, 13], 'Harrowgate', {
    class: 'city',
    traits: ['citadel'],
    industry: 2,
    landmark: true,
  });
  const north = map.city([24, 8], 'North Barbican', { landmark: true });
  const south = map.city([24, 18], 'South Barbican', { landmark: true });
  const camp = map.city([5, 13], 'The Great Camp', { class: 'city', industry: 2 });
  const upper = map.city([10, 6], 'Ashlea');
  const lower = map.city([10, 20], 'Fenwick');
  const market = map.city([16, 13], 'Tollmarket');
  map.region('The Harrow', harrowgate, north, south);
  map.region('The Uplands', camp, upper);
  map.region('The Water Meadows', market, lower);
  map.road(upper, camp, lower);
  map.road(camp, market);
  map.road(north, harrowgate, south);
  map.paint('hills', 1, [23, 12]);
  map.paint('hills', 1, [23, 14]);
  map.forts([23, 12], [23, 14], [28, 13]);
  map.run(addFords(map.everywhere), assignDepths(map.everywhere));

  map.give(0, camp, upper, lower);
  map.give(1, harrowgate, north, south);
  map.reveal(0, 10, [3, 3], [3, 23], [11, 21], [11, 5], [20, 8], [20, 18], [16, 13], [30, 13]);
  map.reveal(1, 10, [34, 8], [34, 18], [25, 19], [25, 7], [17, 7], [17, 19]);

  map.units(0, camp, 'militia');
  for (const row of [8, 13, 18]) {
    map.units(0, [11, row], 'rifles', 'rifles', 'rifles');
    map.units(0, [10, row], 'howitzers', 'tanks');
  }
  map.distinguish([10, 13], { name: 'The Ram', veterancy: 2 });
  map.units(0, [9, 13], 'supply_column', 'scouts');

  map.units(1, harrowgate, 'militia', 'militia', 'militia', 'howitzers', 'rifles');
  map.distinguish(harrowgate, { name: 'The Gate Watch', veterancy: 2 });
  for (const outwork of [north, south]) map.units(1, outwork, 'militia', 'militia', 'rifles');
  for (const row of [12, 14]) map.units(1, [23, row], 'rifles', 'rifles');
  map.distinguish([23, 14], { name: 'The Rearguard', veterancy: 1, hits: 1 });
  return map;
}
