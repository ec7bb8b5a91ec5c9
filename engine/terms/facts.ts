import type { Parameters } from '#schemas/rule-preset.ts';
import { shareTracks, type ShareTrack } from '#schemas/victory-vocabulary.ts';
import type { Game } from '../game/state.ts';
import { sharesOf } from '../game/victory/holdings.ts';
import { fewestCities, MIN_REGIONS } from '../map/check-generated.ts';

/** All that the linter and the length estimate ask about a game before its first turn. */
export interface SetupFacts {
  readonly tiles: number;
  /** In ‰ of the tiles. */
  readonly land: number;
  readonly seats: number;
  readonly cities: number;
  readonly coastalCities: number;
  readonly regions: number;
  readonly landmarks: number;
  readonly hasFullFog: boolean;
  /** The largest ‰ share that any seat starts with. A Track that is absent starts at nothing. */
  readonly startShares: Readonly<Partial<Record<ShareTrack, number>>>;
}

const hasFullFog = (values: Parameters) => values['fog.mode'] === 2;

export function factsOfGame(game: Game): SetupFacts {
  const { map, parameters } = game.setup;
  const { terrain } = map.layers;
  const { depth } = game.world.ground;
  let landTiles = 0;
  for (const type of terrain) if (depth[type] === 0) landTiles++;
  return {
    tiles: terrain.length,
    land: Math.floor((1000 * landTiles) / terrain.length),
    seats: game.seats.length,
    cities: game.cities.size,
    coastalCities: [...game.cities.values()].filter(({ coastal }) => coastal).length,
    regions: map.regions.length,
    landmarks: game.rotation.length,
    hasFullFog: hasFullFog(parameters),
    startShares: Object.fromEntries(shareTracks.map((track) => [track, Math.max(...sharesOf(game, track))])),
  };
}

/** What a generated map of some size can be counted on to have, before one is made. */
export function expectedFacts(size: { width: number; height: number }, seats: number, values: Parameters): SetupFacts {
  const tiles = size.width * size.height;
  const land = values['generation.landRatio'];
  const startCities = values['generation.startCities'];
  const cities = Math.max(
    fewestCities(seats, startCities),
    Math.floor((tiles * land * values['generation.cityDensity']) / 1_000_000),
  );
  const ofCities = Math.floor((1000 * startCities) / cities);
  return {
    tiles,
    land,
    seats,
    cities,
    coastalCities: Math.floor((cities * (1000 - land)) / 1000),
    regions: MIN_REGIONS,
    landmarks: MIN_REGIONS,
    hasFullFog: hasFullFog(values),
    startShares: {
      dominion: ofCities,
      census: ofCities,
      forge: ofCities,
      concord: ofCities,
      throne: Math.floor(1000 / seats),
    },
  };
}
