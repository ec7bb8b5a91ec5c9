import { GameRunner } from '#authoring/game/runner.ts';
import { termsLayer } from '#engine/presets/parameters.ts';
import { below, openStream, pick, shuffled } from '#engine/random/stream.ts';
import { factsOfGame } from '#engine/terms/facts.ts';
import { landRatios } from '#schemas/generation.ts';
import { isShareTrack, tracks } from '#schemas/victory-vocabulary.ts';
import { services, stockPlan } from './ai-games.ts';

function settingsOf(track, stream) {
  const between = (min, max) => min + below(stream, max - min + 1);
  if (track === 'ascendancy') return { threshold: between(30, 200), A: between(1, 5), RotP: between(5, 40) };
  if (track === 'attrition') return { threshold: between(2, 8), WarPeriod: between(5, 25) };
  if (!isShareTrack(track)) return { vigil: between(1, 10) };
  const threshold = track === 'atlas' || track === 'throne' ? between(700, 1000) : between(400, 850);
  const floor = Math.max(track === 'throne' ? 510 : 300, threshold - between(0, 300));
  return { threshold, floor, ebb: pick(stream, [0, 10, 10, 20, 40]), vigil: between(1, 10) };
}

/** A setup drawn from its number: one in four has the standard Terms, and the rest one to three Tracks of their own. */
export function trialSetup(number: number) {
  const stream = openStream(String(number), 'length trial');
  const size = pick(stream, ['skirmish', 'skirmish', 'skirmish', 'small', 'small', 'small', 'small', 'medium']);
  const seats = pick(stream, size === 'skirmish' ? [2, 2, 3, 4] : [2, 2, 3, 4, 4, 6, 8]);
  const optional = tracks.names.filter((track) => track !== 'lastStanding' && track !== 'horizon');
  const chosen = shuffled(stream, optional).slice(0, 1 + below(stream, 3));
  const terms = {
    H: pick(stream, [150, 200, 300]),
    charterMode: chosen.includes('charter') ? 'open' : 'off',
    tracks: { horizon: {}, ...Object.fromEntries(chosen.map((track) => [track, settingsOf(track, stream)])) },
  };
  const generation = {
    'generation.landRatio': pick(stream, Object.values(landRatios)),
    'generation.cityDensity': pick(stream, [8, 12, 16, 16, 16, 24, 32]),
  };
  return {
    size,
    seats: Array(seats).fill('stock'),
    set: { ...generation, ...(number % 4 === 0 ? {} : termsLayer(terms)) },
  };
}

/** Plays a setup between stock AIs. Undefined if the linter refuses it on this seed's map. */
export async function playTrial(number: number, seed: number) {
  const { runner } = await GameRunner.start(await stockPlan({ ...trialSetup(number), seed }), services);
  if (!runner) return undefined;
  const [{ terms }, facts] = [runner.game, factsOfGame(runner.game)];
  const { turn: turns, track } = await runner.playOut();
  return { terms, facts, turns, track };
}
