import { assignDepths } from '#authoring/map/commands.ts';
import { Sketch } from './sketch.ts';

/** The war at sea, drawn as one quarter with live symmetry. */
export function fourHarbours(): Sketch {
  const map = new Sketch({
    name: 'Four harbours',
    guid: '5d0c6a52-7f1e-4b8a-9c35-0e6f41a7b203',
    description: 'Four island powers, each with a fleet, and five Landmarks that only ships can reach.',
    briefing: [
      'Each power holds one harbour on an island too small to win with. Between each two neighbours lies an islet with a Landmark, and in the middle lies Crown Isle, with the fifth.',
      'Your Ferry is loaded and your escorts are at sea. Troops go down with their Ferry, so guard it. Hold most of the Landmarks, of the ports or of all the cities to win.',
    ],
    width: 51,
    height: 39,
    ground: 'ocean',
    seats: ['The Red Sails', 'The Blue League', 'The Gold Company', 'The Teal Wardens'].map((name) => ({
      name,
      startingWorks: 120,
    })),
    terms: { H: 300, tracks: { dominion: {}, keys: { vigil: 8 }, admiralty: {}, throne: {}, horizon: {} } },
    parameters: { 'fog.mode': 1 },
  });
  map.symmetry = 'quad';
  map.paint('plains', 7, [7, 7], [11, 6]);
  map.paint('plains', 5, [6, 10], [10, 9]);
  map.paint('plains', 3, [13, 4], [15, 4]);
  map.paint('plains', 5, [24, 6], [25, 7]);
  map.paint('plains', 3, [6, 19], [9, 18]);
  map.paint('plains', 5, [22, 19], [25, 17]);
  map.paint('desert', 2, [17, 13], [18, 12]);
  map.scatter('woods', 4, 60, [5, 6], [9, 4]);
  map.scatter('hills', 3, 70, [8, 8], [9, 7]);
  map.scatter('woods', 3, 50, [23, 5], [25, 5]);
  map.scatter('hills', 3, 50, [23, 18], [25, 18]);
  map.scatter('marsh', 2, 50, [6, 18], [7, 19]);

  const port = { class: 'city', industry: 2, traits: ['shipworks'] } as const;
  const harbour = map.city([12, 10], 'Redhaven, Bluehaven, Goldhaven, Tealhaven', port);
  const cape = map.city([15, 4], 'Gull Point, Tern Point, Skua Point, Petrel Point');
  const cove = map.city([5, 11], 'Herring Cove, Mackerel Cove, Pilchard Cove, Sprat Cove');
  const light = map.city([25, 9], 'North Light, South Light', { landmark: true });
  const rock = map.city([10, 19], 'West Rock, East Rock', { landmark: true });
  const crown = map.city([25, 19], 'Crown', { class: 'metropolis', traits: ['farmland'], landmark: true });
  const quay = map.city([20, 19], 'West Quay, East Quay');
  map.region('Red Isle, Blue Isle, Gold Isle, Teal Isle', harbour, cape, cove);
  map.region('The Lights', light);
  map.region('The Rocks', rock);
  map.region('Crown Isle', crown, quay);
  map.road(cape, harbour, cove);
  map.road(quay, crown);
  map.run(assignDepths(map.everywhere));

  map.give(0, harbour);
  map.units(0, harbour, 'militia', 'rifles', 'rifles');
  map.units(0, [13, 11], 'ferry');
  map.load([13, 11], 'marines', 'rifles');
  map.units(0, [14, 12], 'destroyer');
  map.units(0, [15, 10], 'cutter');
  return map;
}
