import type { MapViewProperties } from '#components/map-view/types.ts';
import { chunked, layersOf, type ChunkedMap } from '#engine/map/game-map.ts';
import { edgeCodes, installationBits, type City, type Topology } from '#schemas/map.ts';
import { seatPalettes } from '#schemas/seat-colours.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import terrainSet from '../content/elc.base/terrain/world/terrainset.json';

export const sampleTerrain = terrainSet as TerrainSet;

const letters = {
  p: 'plains',
  d: 'desert',
  t: 'tundra',
  w: 'woods',
  h: 'hills',
  M: 'mountains',
  m: 'marsh',
  I: 'icefield',
  '.': 'shallows',
  ':': 'sea',
  '#': 'ocean',
};
const rows = [
  '##::..IIIII...::::######',
  '#::..tttIIItt...:::::###',
  '::..tttttMMtttw....:::##',
  ':..wwtthMMMMhwwww...::##',
  ':.wwwwphhMMMhhwwpp..:::#',
  ':.wwwppphhMhhppppp...:::',
  ':..wpppppphpppp..p.....:',
  '::.ppppwwpppppp.....pp.:',
  '::.pppwwwppppp...:.pph.:',
  '::..ppwwppppmm..::.ppp.:',
  '#::.pppppppmmm..::..p..:',
  '#::..ddpphppm...:::...::',
  '#::.ddddhhppp..::::::::#',
  '#::..dddddpp..:::...:###',
  '##::...ddd...::#:.w.:###',
  '###:::.....:::##:...:###',
];
const width = 24;
const at = (x: number, y: number) => y * width + x;

function city(x: number, y: number, name: string, more: Partial<City> = {}): City {
  return {
    tile: at(x, y),
    name,
    class: 'town',
    traits: [],
    industry: 1,
    population: 5,
    landmark: false,
    region: 0,
    ...more,
  };
}

/** An island with one of everything. */
export function sampleMap(topology: Topology = 'flat'): ChunkedMap {
  const layers = layersOf(() => new Uint8Array(width * rows.length));
  layers.terrain.set([...rows.join('')].map((letter) => Object.keys(letters).indexOf(letter)));
  const roads = [
    at(5, 6),
    at(6, 6),
    at(7, 6),
    at(8, 6),
    at(9, 7),
    at(10, 7),
    at(11, 7),
    at(12, 7),
    at(14, 6),
    at(14, 5),
    at(15, 5),
  ];
  for (const tile of [...roads, at(9, 8), at(9, 9), at(8, 10), at(7, 11)])
    layers.installations[tile] = installationBits.road;
  layers.installations[at(12, 4)] = installationBits.fort;
  layers.installations[at(5, 9)] = installationBits.airfield;
  for (const tile of [at(10, 4), at(10, 5), at(11, 6), at(11, 8), at(11, 9), at(12, 5)])
    layers.edgeEast[tile] = edgeCodes.river;
  for (const tile of [at(11, 5), at(12, 5), at(12, 9), at(13, 9), at(3, 7), at(4, 7), at(5, 8)])
    layers.edgeSouth[tile] = edgeCodes.river;
  layers.edgeEast[at(4, 8)] = edgeCodes.ford;
  layers.edgeEast[at(11, 7)] = edgeCodes.bridge;
  const cities = [
    city(4, 6, 'Westmere', { class: 'city', industry: 2 }),
    city(13, 7, 'Saltgate', { class: 'metropolis', traits: ['freePort'], industry: 4, landmark: true }),
    city(16, 4, 'Larchby'),
    city(6, 12, 'Dunwell', { class: 'city', industry: 3 }),
    city(20, 8, 'Far Holm'),
    city(6, 2, 'Coldharbour'),
  ];
  const regions = [{ name: 'The Island', capital: at(4, 6) }];
  return chunked({ width, height: rows.length, topology, palette: Object.values(letters), layers, cities, regions });
}

const [red, blue] = [seatPalettes[0]!, seatPalettes[1]!];
const middles = (...places: [number, number][]) => places.map(([x, y]) => ({ x: x + 0.5, y: y + 0.5 }));

/** What a game in progress lays over the sample map. */
export const sampleGame = {
  cityLook: ({ name }) => {
    if (name === 'Saltgate') return { tint: blue, integration: 100, isSeat: true };
    return ['Westmere', 'Dunwell'].includes(name)
      ? { tint: red, integration: name === 'Dunwell' ? 10 : 70 }
      : undefined;
  },
  units: [
    { id: 'rifles', class: 'infantry', x: 7, y: 6, tint: red, hits: 1, maxHits: 3 },
    { id: 'militia', class: 'infantry', x: 4, y: 6, tint: red },
    { id: 'scouts', class: 'infantry', x: 9, y: 9, tint: red },
    { id: 'tanks', class: 'armour', x: 9, y: 9, tint: red, hits: 3, maxHits: 4, states: ['veteran'] },
    { id: 'howitzers', class: 'artillery', x: 12, y: 4, tint: blue, states: ['entrenched'] },
    { id: 'battleship', class: 'warship', x: 16, y: 9, tint: blue },
    { id: 'submarine', class: 'submarine', x: 15, y: 12, tint: red, states: ['submerged'] },
    { id: 'fighters', class: 'fighter', x: 7, y: 8, tint: red },
  ],
  routes: [{ points: middles([9, 9], [10, 8], [11, 7], [12, 7]), arrow: true, dashed: true }],
  markers: [{ tile: at(9, 9) }, { tile: at(18, 13), name: 'start', tint: seatPalettes[2], label: '3' }],
  fog: {
    values: Uint8Array.from(
      rows.join(''),
      (_, tile) => [13, 10].filter((reach) => Math.hypot((tile % width) - 9, tile / width - 9) < reach).length,
    ),
  },
} satisfies Partial<MapViewProperties>;

/** What a map editor lays over it. */
export const sampleEditing = {
  overlays: [
    {
      x: 3,
      y: 4,
      width: 6,
      height: 6,
      values: Uint8Array.from({ length: 36 }, (_, index) => (index % 7 < 4 && index < 24 ? 1 : 2)),
      colours: [undefined, '#d8322a50', '#6b2a9450'],
      outlined: true,
    },
    { x: 9, y: 2, width: 3, height: 3, values: new Uint16Array(9), colours: ['#000000a0'], hatched: true },
  ],
  selection: { x: 5, y: 11, width: 5, height: 3 },
  previews: [
    { x: 15, y: 10, width: 3, height: 3, mask: Uint8Array.of(0, 1, 0, 1, 1, 1, 0, 1, 0), terrain: 3 },
    { x: 21, y: 3, width: 1, height: 1, refused: true },
  ],
} satisfies Partial<MapViewProperties>;
