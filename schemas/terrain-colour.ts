import { terrainStem } from './asset-keys.ts';
import type { Terrain } from './terrain-set.ts';

/** The stock art's ground, by the stem of its keys. */
export const stockTerrainColours = {
  plains: '#9dbd62',
  desert: '#e6cd8c',
  tundra: '#b3b9a0',
  woods: '#4f8a4b',
  hills: '#b5ad68',
  mountains: '#8f8578',
  marsh: '#6f9a7c',
  icefield: '#e8f1f5',
  shallows: '#62b8cf',
  sea: '#3f93bd',
  ocean: '#2e72a3',
};
const stock = new Map(Object.entries(stockTerrainColours));

/** What authors commonly call their land, and the colour that they would expect. */
const suggestions: readonly (readonly [RegExp, string])[] = [
  [/lava|magma|volcan/, '#c4502e'],
  [/(^|_)ash|waste|ruin|crater/, '#6e6866'],
  [/snow|(^|_)ice|glacier|salt/, stockTerrainColours.icefield],
  [/forest|wood|taiga|jungle/, stockTerrainColours.woods],
  [/swamp|bog|marsh|(^|_)fen/, stockTerrainColours.marsh],
  [/tundra|moor|heath/, stockTerrainColours.tundra],
  [/sand|dune|desert|beach/, stockTerrainColours.desert],
  [/savann|steppe|farm|field/, '#c5c168'],
  [/canyon|mesa|badland/, '#c08457'],
];

type Coloured = Pick<Terrain, 'id' | 'assetKeys' | 'depth' | 'view' | 'block' | 'concealment' | 'sight'>;

function likeliest(terrain: Coloured): string {
  const { shallows, sea, ocean, mountains, hills, woods, marsh, desert, plains } = stockTerrainColours;
  if (terrain.depth > 0) return [shallows, sea][terrain.depth - 1] ?? ocean;
  const suggested = suggestions.find(([pattern]) => pattern.test(terrain.id));
  if (suggested) return suggested[1];
  if (terrain.view > 0) return terrain.view > 1 ? mountains : hills;
  if (terrain.block > 0) return woods;
  if (terrain.concealment > 0) return marsh;
  return terrain.sight > 0 ? desert : plains;
}

/** A little lighter or darker, and a little off in hue, so that like terrains can be told apart. */
function shifted(colour: string, id: string): string {
  let hash = 0;
  for (const letter of id) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x9e3779b1) >>> 0;
  const channels = [0, 1, 2].map((index) => {
    const shift = (hash >>> 27) - 16 + ((hash >>> (12 + 4 * index)) & 15) - 8;
    const value = parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16) + shift;
    return Math.min(255, Math.max(0, value)).toString(16).padStart(2, '0');
  });
  return `#${channels.join('')}`;
}

/** The stem of the stock terrain that one without pictures is taken to look like, if there is any. */
export function stockLikeness(terrain: Coloured): string | undefined {
  const colour = likeliest(terrain);
  return [...stock].find(([, own]) => own === colour)?.[0];
}

/** A terrain's flat colour as `#rrggbb`: for maps seen from afar, for rendered pictures, and where it has no art. */
export function terrainColour(terrain: Coloured): string {
  const stem = terrainStem(terrain);
  if (stem === terrain.id) return stock.get(stem) ?? shifted(likeliest(terrain), terrain.id);
  return shifted(stock.get(stem) ?? likeliest(terrain), terrain.id);
}
