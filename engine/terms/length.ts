import { isShareTrack, tracks, type ShareTrack, type Track } from '#schemas/victory-vocabulary.ts';
import { thresholdAt } from '../game/victory/schedule.ts';
import type { FullTerms } from '../presets/parameters.ts';
import type { SetupFacts } from './facts.ts';
import fitted from './length-model.json' with { type: 'json' };

/**
 * The figures that `npm run fit-length` fits to self-play. `pace` is in thousandths of a turn, and the rest are ‰
 * factors; each list gives its factor at the values of `knots`.
 */
export type LengthModel = typeof fitted;

const knots = {
  seats: [2, 3, 5, 8],
  land: [200, 400, 650, 850],
  /** Cities to 1,000 land tiles. */
  density: [6, 16, 40],
  share: [100, 300, 500, 700, 1000],
};

/** No estimate looks further ahead than this. */
const never = 5000;

export interface LengthEstimate {
  /** In turns. `high` is at most twice `low`, and none is past the Horizon. */
  readonly low: number;
  readonly likely: number;
  readonly high: number;
  /** The Track most likely to end the game. */
  readonly track: Track;
}

const times = (value: number, perMille: number) => Math.floor((value * perMille) / 1000);

function factorAt(model: LengthModel, name: keyof typeof knots, value: number): number {
  const [xs, ys] = [knots[name], model[name]];
  const next = xs.findIndex((x) => x >= value);
  if (next <= 0) return next === 0 ? ys[0]! : ys.at(-1)!;
  return (
    ys[next - 1]! + Math.floor(((ys[next]! - ys[next - 1]!) * (value - xs[next - 1]!)) / (xs[next]! - xs[next - 1]!))
  );
}

/** How long it takes to get anywhere on this map, in thousandths of a turn. */
function paceOf(model: LengthModel, { tiles, land, seats, cities }: SetupFacts): number {
  const density = Math.floor((cities * 1_000_000) / Math.max(1, tiles * land));
  const factors = [factorAt(model, 'seats', seats), factorAt(model, 'land', land), factorAt(model, 'density', density)];
  return factors.reduce(times, model.pace.base + model.pace.perSide * Math.floor(Math.sqrt(tiles)));
}

/** Where there are only a few things to hold, a threshold asks for the next whole one. */
function shareNeeded(track: ShareTrack, threshold: number, facts: SetupFacts): number {
  const whole = track === 'throne' ? facts.seats : track === 'keys' ? facts.landmarks : 1000;
  return whole > 0 ? Math.floor((1000 * Math.ceil((threshold * whole) / 1000)) / whole) : 1000;
}

/** The turn by which the leading seat would win one Track, were it the only one. */
function turnsToWin(model: LengthModel, track: Exclude<Track, 'horizon'>, terms: FullTerms, facts: SetupFacts): number {
  const pace = paceOf(model, facts);
  const turnsAt = (factor: number) => Math.floor(times(pace, factor) / 1000);
  if (track === 'ascendancy' || track === 'attrition') {
    const { lead, perPoint, perSeat } = model[track];
    const { ascendancy, attrition } = terms.tracks;
    const unopposed =
      track === 'ascendancy'
        ? Math.ceil(ascendancy!.threshold / ascendancy!.A)
        : attrition!.threshold * attrition!.WarPeriod;
    return turnsAt(lead) + times(unopposed, perPoint + perSeat * (facts.seats - 2));
  }
  const turnsToHold = (share: number) => turnsAt(times(factorAt(model, 'share', share), model.tracks[track]));
  if (!isShareTrack(track))
    return track === 'charter' ? turnsToHold(500) + terms.tracks.charter!.vigil : turnsToHold(1000);
  const settings = terms.tracks[track]!;
  // The threshold only falls, so the first turn that is late enough can be found by halving.
  let [early, late] = [0, never];
  while (late - early > 1) {
    const turn = (early + late) >> 1;
    if (turnsToHold(shareNeeded(track, thresholdAt(settings, turn), facts)) <= turn) late = turn;
    else early = turn;
  }
  return late + settings.vigil;
}

/** How long a game between stock AIs would last (VC-2030). The Terms must be within their ranges. */
export function estimateLength(terms: FullTerms, facts: SetupFacts, model: LengthModel = fitted): LengthEstimate {
  let [turns, track]: [number, Track] = [never, 'lastStanding'];
  for (const each of tracks.names) {
    if (each === 'horizon' || !terms.tracks[each]) continue;
    const needed = Math.max(1, turnsToWin(model, each, terms, facts));
    if (needed < turns) [turns, track] = [needed, each];
  }
  const last = terms.tracks.horizon ? terms.H : never;
  const low = Math.min(last, Math.ceil((turns * 707) / 1000));
  return {
    low,
    likely: Math.min(last, turns),
    high: Math.min(last, 2 * low),
    track: turns >= last && terms.tracks.horizon ? 'horizon' : track,
  };
}
