import { below, openStream, pick, shuffled, streamNames, type Stream } from '../random/stream.ts';
import { assessStarts, MIN_NEUTRALS, MIN_WALKABLE, type Fairness, type StartRules } from './fairness.ts';
import type { FlatMap } from './game-map.ts';
import { distance } from './grid.ts';
import type { Ground } from './ground.ts';
import { Survey } from './survey.ts';

/** The search is bounded by these, not by the size of the map. */
const CANDIDATES = 400;
const RESTARTS = 16;
const SWAPS_FOR_EACH_SEAT = 30;
const SAMPLES = 12;

const penaltyOf = ({ faults }: Fairness) => faults.reduce((sum, fault) => sum + 200 + fault.shortfall, 0);

/** Some cities that could each be a start, or, where there are too few, any cities. */
function candidatesOf(survey: Survey, rules: StartRules, stream: Stream): number[] {
  const tiles = shuffled(
    stream,
    [...survey.cities.keys()].sort((a, b) => a - b),
  );
  const fit: number[] = [];
  for (const tile of tiles.slice(0, 10 * CANDIDATES)) {
    const { near, walkable } = survey.site(tile);
    const hasRoom = near.length >= MIN_NEUTRALS + rules.startCities - 1 && walkable.length >= MIN_WALKABLE;
    if (hasRoom && !survey.cities.get(tile)!.landmark && fit.push(tile) === CANDIDATES) break;
  }
  return fit.length >= rules.seats ? fit : [...new Set([...fit, ...tiles])].slice(0, CANDIDATES);
}

/** Each start takes the nearest cities that are free, and are not Landmarks, in turn with its rivals. */
function settle(survey: Survey, firsts: readonly number[], rules: StartRules): Fairness {
  const starts = firsts.map((tile) => [tile]);
  const taken = new Set(firsts);
  for (let round = 1; round < rules.startCities; round++) {
    for (const tiles of starts) {
      const next = survey.site(tiles[0]!).near.find((tile) => !taken.has(tile) && !survey.cities.get(tile)!.landmark);
      if (next === undefined) continue;
      tiles.push(next);
      taken.add(next);
    }
  }
  return assessStarts(survey, starts, rules);
}

/** Starts that are alike and far apart: each is the furthest from the rest among a few that resemble the first. */
function scatter(survey: Survey, candidates: readonly number[], seats: number, stream: Stream): number[] {
  const firsts = [pick(stream, candidates)];
  const model = survey.site(firsts[0]!);
  const isClose = (a: number, b: number) => 4 * a >= 3 * b && 4 * b >= 3 * a;
  const alike = candidates.filter((tile) => {
    const { near, land } = survey.site(tile);
    return isClose(near.length, model.near.length) && isClose(land, model.land);
  });
  const room = (tile: number) => Math.min(...firsts.map((other) => distance(survey.map, tile, other)));
  while (firsts.length < Math.min(seats, candidates.length)) {
    const free = (alike.length >= 2 * seats ? alike : candidates).filter((tile) => !firsts.includes(tile));
    const samples = Array.from({ length: SAMPLES }, () => pick(stream, free));
    firsts.push(samples.reduce((best, tile) => (room(tile) > room(best) ? tile : best)));
  }
  return firsts;
}

function search(survey: Survey, rules: StartRules, stream: Stream): Fairness {
  const candidates = candidatesOf(survey, rules, stream);
  if (candidates.length <= rules.seats) return settle(survey, candidates, rules);
  let best: Fairness | undefined;
  for (let restart = 0; restart < RESTARTS && best?.faults.length !== 0; restart++) {
    let current = settle(survey, scatter(survey, candidates, rules.seats, stream), rules);
    for (let swap = 0; swap < SWAPS_FOR_EACH_SEAT * rules.seats && current.faults.length > 0; swap++) {
      const firsts = current.reports.map(({ tile }) => tile);
      const seat = below(stream, 2) === 0 ? pick(stream, current.faults).seat! : below(stream, rules.seats);
      const tile = pick(stream, candidates);
      if (firsts.includes(tile)) continue;
      const next = settle(survey, firsts.with(seat, tile), rules);
      if (penaltyOf(next) <= penaltyOf(current)) current = next;
    }
    if (!best || penaltyOf(current) < penaltyOf(best)) best = current;
  }
  return best!;
}

/** The seed with which a map is checked. */
export const REFERENCE_SEED = '0';

/**
 * Picks fair starts from a game's seed, or the least unfair that it finds, with their faults. When the seed finds no
 * fair ones, it deals out those of the reference seed: a map that passes its check can be played with any seed.
 */
export function pickStarts(map: FlatMap, ground: Ground, rules: StartRules, seed: bigint | string): Fairness {
  const survey = new Survey(map, ground);
  const stream = openStream(seed, streamNames.starts);
  const found = search(survey, rules, stream);
  if (found.faults.length === 0 || String(seed) === REFERENCE_SEED) return found;
  const reference = search(survey, rules, openStream(REFERENCE_SEED, streamNames.starts));
  return reference.faults.length > 0 ? found : assessStarts(survey, shuffled(stream, reference.starts), rules);
}

/** The starts of a game on this map: the map's own when it has them for these rules, and otherwise picked ones. */
export function startsFor(map: FlatMap, ground: Ground, rules: StartRules, seed: bigint | string): Fairness {
  const { starts } = map;
  const fits = starts?.length === rules.seats && starts.every((tiles) => tiles.length === rules.startCities);
  return fits ? assessStarts(new Survey(map, ground), starts, rules) : pickStarts(map, ground, rules, seed);
}
