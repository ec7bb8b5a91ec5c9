import { addFords, assignDepths } from '#authoring/map/commands.ts';
import { Sketch } from './sketch.ts';

/** The duel. It is drawn with a half turn of live symmetry, so each seat has just what the other has. */
export function twinRivers(): Sketch {
  const map = new Sketch({
    name: 'Twin rivers',
    guid: '5d0c6a52-7f1e-4b8a-9c35-0e6f41a7b202',
    description: 'A duel on a map that is the same for both seats, over the valley between two Rivers.',
    briefing: [
      'Westmark and Eastmark start alike in every way, and each knows the land. Between their two Rivers lies the Vale, with all three Landmarks.',
      'Hold the Landmarks, most of the Regions or most of the cities, or take the other Seat. Whoever hurries to the Vale leaves towns untaken at home, and whoever waits must cross a River to get there.',
    ],
    width: 45,
    height: 31,
    ground: 'ocean',
    seats: [
      { name: 'Westmark', startingWorks: 80 },
      { name: 'Eastmark', startingWorks: 80 },
    ],
    terms: {
      H: 250,
      tracks: {
        dominion: { threshold: 850, floor: 700, vigil: 8 },
        hegemony: { threshold: 850, floor: 700, vigil: 8 },
        keys: { threshold: 1000, floor: 700, vigil: 20 },
        throne: {},
        horizon: {},
      },
    },
    parameters: { 'fog.mode': 1 },
  });
  map.symmetry = 'turn';
  map.paint('plains', 10, [7, 15], [10, 9], [17, 8], [22, 7], [22, 15], [14, 16], [11, 21], [20, 23]);
  map.paint('plains', 5, [4, 21], [8, 25], [13, 26]);
  map.paint('plains', 4, [5, 7], [9, 4], [13, 4]);
  map.scatter('woods', 5, 60, [7, 5], [13, 6]);
  map.scatter('woods', 4, 60, [13, 24], [19, 19]);
  map.scatter('hills', 4, 65, [12, 13], [13, 18]);
  map.scatter('mountains', 2, 75, [12, 15], [13, 17]);
  map.scatter('hills', 3, 55, [20, 11], [24, 10]);
  map.scatter('marsh', 3, 55, [17, 5], [19, 4]);
  map.scatter('desert', 4, 70, [4, 22], [7, 25]);
  map.river([16, 1], [16, 9], [17, 11], [17, 17], [16, 19], [16, 30]);

  const seat = map.city([6, 15], 'Westhold, Easthold', { class: 'city', industry: 2 });
  const north = map.city([8, 9], 'Aldermoor, Birchmoor');
  const south = map.city([8, 21], 'Saltwick, Sandwick');
  const upper = map.city([14, 8], 'Highford, Lowford', { class: 'city' });
  const lower = map.city([13, 22], 'Elmstead, Yewstead');
  const gate = map.city([15, 14], 'Westgate, Eastgate');
  const heart = map.city([22, 15], 'Meeting', { class: 'metropolis', traits: ['farmland'], landmark: true });
  const watch = map.city([22, 6], 'Northwatch, Southwatch', { class: 'city', landmark: true });
  map.region('Westmark, Eastmark', seat, north, south);
  map.region('The West Bank, The East Bank', upper, lower, gate);
  map.region('The Vale', heart, watch);
  map.road(seat, north, upper, watch, heart);
  map.road(seat, south, lower, [22, 24]);
  map.road(upper, gate, heart);
  map.run(addFords(map.everywhere), assignDepths(map.everywhere));

  map.give(0, seat);
  map.units(0, seat, 'militia', 'scouts');
  map.units(0, [7, 13], 'rifles', 'rifles');
  map.units(0, [7, 17], 'rifles', 'rifles');
  return map;
}
