import type { ShareTrack } from '#schemas/victory-vocabulary.ts';
import { controlsRegion } from '../../map/city-rules.ts';
import { outputOf } from '../economy/output.ts';
import { NONE, type Game, type GameCity, type GameSeat } from '../state.ts';

export const CONCORD_INTEGRATION = 90;

/** VC-1860. */
export const standingWeights = {
  city: 10,
  region: 25,
  landmark: 40,
  industry: 5,
  sealedOrder: 30,
  warrant: 20,
} as const;
export const TENURE_PENALTY = 250;

export const holds = (game: Game, seat: GameSeat, tile: number): boolean => game.cities.get(tile)?.owner === seat.index;

/** The seat that controls a Region, or `NONE` (GR-1030). */
export function controllerOf(game: Game, region: number): number {
  const { capital, cities } = game.world.regions[region]!;
  const owner = game.cities.get(capital ?? NONE)?.owner ?? NONE;
  if (owner === NONE) return NONE;
  const held = cities.filter((tile) => game.cities.get(tile)!.owner === owner).length;
  return controlsRegion(true, held, cities.length) ? owner : NONE;
}

function regionsOf(game: Game, seat: GameSeat): number {
  const isSeatOfControl = ({ tile, site: { region } }: GameCity) =>
    region !== null && game.world.regions[region]?.capital === tile && controllerOf(game, region) === seat.index;
  return seat.cities.filter(isSeatOfControl).length;
}

function sum(cities: Iterable<GameCity>, worth: (city: GameCity) => number | boolean): number {
  let total = 0;
  for (const city of cities) total += Number(worth(city));
  return total;
}

const populationOf = (seat: GameSeat): number => sum(seat.cities, ({ population }) => population);

export function standingOf(game: Game, seat: GameSeat): number {
  const weights = standingWeights;
  const standing =
    sum(
      seat.cities,
      ({ site, industry }) =>
        weights.city + weights.landmark * Number(site.landmark) + weights.industry * (industry - 1),
    ) +
    weights.region * regionsOf(game, seat) +
    weights.sealedOrder * seat.sealedOrders.filter(({ progress, needed }) => progress === needed).length +
    weights.warrant * seat.warrantsServed;
  return holds(game, seat, seat.capital) ? standing : Math.floor((standing * (1000 - TENURE_PENALTY)) / 1000);
}

/** What each seat holds of a share Track, and the whole, which takes in what is neutral. */
function holdingsOf(game: Game, track: ShareTrack): [held: (seat: GameSeat) => number, whole: number] {
  const by = (worth: (city: GameCity) => number | boolean): [(seat: GameSeat) => number, number] => [
    (seat) => sum(seat.cities, worth),
    sum(game.cities.values(), worth),
  ];
  switch (track) {
    case 'dominion':
      return [(seat) => seat.cities.length, game.cities.size];
    case 'census':
      return by(({ population }) => population);
    case 'hegemony':
      return [(seat) => regionsOf(game, seat), game.world.regions.length];
    case 'keys':
      return [(seat) => sum(seat.cities, ({ site }) => site.landmark), game.rotation.length];
    case 'forge':
      return by((city) => outputOf(game, city));
    case 'admiralty':
      return by(({ coastal }) => coastal);
    case 'concord':
      return [(seat) => sum(seat.cities, ({ integration }) => integration >= CONCORD_INTEGRATION), game.cities.size];
    case 'atlas':
      return [(seat) => seat.recorded, game.occupants.length];
    case 'throne':
      return [(seat) => game.seats.filter(({ capital }) => holds(game, seat, capital)).length, game.seats.length];
  }
}

/** Each seat's ‰ share of a Track. Where there is nothing to hold, it is 0. */
export function sharesOf(game: Game, track: ShareTrack): number[] {
  const [held, whole] = holdingsOf(game, track);
  return game.seats.map((seat) => (whole === 0 ? 0 : Math.floor((1000 * held(seat)) / whole)));
}

/** The best seat first: by Standing, cities, Population, then seat order. */
export const byTieChain = (a: GameSeat, b: GameSeat): number =>
  b.standing - a.standing ||
  b.cities.length - a.cities.length ||
  populationOf(b) - populationOf(a) ||
  a.index - b.index;
