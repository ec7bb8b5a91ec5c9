import { messages, say, type Message, type MessageArguments } from '#schemas/message.ts';
import { controlsRegion } from './city-rules.ts';
import type { Findings, Weight } from './findings.ts';
import type { Starts } from './game-map.ts';
import { distance } from './grid.ts';
import { NEAR, type Survey } from './survey.ts';

const text = messages('map.fairness', {
  /** The map cannot give every seat a start. */
  seats: 'The map has starts for {count, plural, one {# seat} other {# seats}}, not {seats}.',
  /** A seat begins with the wrong number of cities. */
  cities: 'Seat {seat} starts with {count, plural, one {# city} other {# cities}}, not {wanted}.',
  /** Two starts are too close together. */
  crowded:
    'Seat {seat} starts {distance, plural, one {# tile} other {# tiles}} from a rival, and must be at least {wanted} away.',
  /** A seat would own a Region before the first turn. {name} is the Region's name. */
  region: 'Seat {seat} starts in control of the Region {name}.',
  /** A start has too few cities to take. */
  fewNeutrals:
    'Seat {seat} has {count, plural, one {# neutral city} other {# neutral cities}} within {near} tiles, and needs {wanted}.',
  /** A start has far fewer cities to take than another. */
  poor: 'Seat {seat} has {count} neutral cities near it, under {share}‰ of the {most} of the richest start.',
  /** A start is much further from its rivals than the others are. */
  remote:
    'Seat {seat} is {distance} tiles from its nearest rival, over twice the {shortest} between the closest two starts.',
  /** A start has too few cities within walking distance. */
  stranded:
    'Seat {seat} can walk to {count, plural, one {# neutral city} other {# neutral cities}} within {near} steps, and needs {wanted}.',
  /** A start has far less land around it than another. */
  cramped: 'Seat {seat} has {count} land tiles near it, under {share}‰ of the {most} of the roomiest start.',
  /** A start is itself a Landmark. */
  onLandmark: 'Seat {seat} starts in a Landmark.',
  /** Most Landmarks are closest to one start. */
  landmarks: 'Seat {seat} is the nearest to {count} Landmarks, and may be the nearest to {most}.',
  /** No route joins two starts. */
  cutOff: 'Seat {seat} cannot reach seat {other} over land, or over water between coastal cities.',
});

export const MIN_NEUTRALS = 3;
export const MIN_WALKABLE = 2;
/** In ‰: the least that the worst start may have of what the best one has. */
export const FAIR_SHARE = 600;

export interface StartRules {
  readonly seats: number;
  readonly startCities: number;
  readonly minStartSeparation: number;
}

/** What one seat's start has. */
export interface StartReport {
  readonly tile: number;
  readonly neutrals: number;
  readonly walkable: number;
  readonly land: number;
  readonly rivalDistance: number;
  /** The Landmarks to which it alone is the nearest. */
  readonly landmarks: number;
}

export interface FairnessFault {
  readonly rule: string;
  readonly message: Message;
  /** Counted from 0. */
  readonly seat?: number;
  /** In ‰: how far from meeting the rule. A search for fair starts follows it. */
  readonly shortfall: number;
}

export interface Fairness {
  readonly starts: Starts;
  readonly reports: readonly StartReport[];
  readonly faults: readonly FairnessFault[];
}

function landmarkShares({ map, landmarks }: Survey, firsts: readonly number[]): number[] {
  const shares = firsts.map(() => 0);
  for (const landmark of landmarks) {
    const distances = firsts.map((tile) => distance(map, tile, landmark));
    const least = Math.min(...distances);
    if (distances.indexOf(least) === distances.lastIndexOf(least)) shares[distances.indexOf(least)]!++;
  }
  return shares;
}

function reportOn(survey: Survey, starts: Starts): StartReport[] {
  const held = new Set(starts.flat());
  const neutralAmong = (tiles: readonly number[]) => tiles.reduce((sum, tile) => sum + Number(!held.has(tile)), 0);
  const firsts = starts.map((tiles) => tiles[0]!);
  const shares = landmarkShares(survey, firsts);
  return firsts.map((tile, seat) => {
    const { near, walkable, land } = survey.site(tile);
    const rivals = firsts.filter((other) => other !== tile).map((other) => distance(survey.map, tile, other));
    const rivalDistance = rivals.length > 0 ? Math.min(...rivals) : 0;
    return {
      tile,
      neutrals: neutralAmong(near),
      walkable: neutralAmong(walkable),
      land,
      rivalDistance,
      landmarks: shares[seat]!,
    };
  });
}

function controlledRegion(survey: Survey, tiles: readonly number[]): string | undefined {
  const regions = tiles.map((tile) => survey.cities.get(tile)!.region);
  for (const [index, region] of regions.entries()) {
    if (region === null) continue;
    const { capital, name } = survey.map.regions[region]!;
    const held = regions.filter((other) => other === region).length;
    if (controlsRegion(capital === tiles[index], held, survey.regionSizes[region]!)) return name;
  }
  return undefined;
}

/** Judges starts, each of which must be a city, by GR-1560 to GR-1620. */
export function assessStarts(survey: Survey, starts: Starts, rules: StartRules): Fairness {
  const reports = reportOn(survey, starts);
  const faults: FairnessFault[] = [];
  if (starts.length !== rules.seats) {
    faults.push({
      rule: 'GR-1560',
      message: say(text.seats, { count: starts.length, seats: rules.seats }),
      shortfall: 1000,
    });
    if (starts.length < 2) return { starts, reports, faults };
  }
  const richest = Math.max(...reports.map((report) => report.neutrals));
  const roomiest = Math.max(...reports.map((report) => report.land));
  const shortest = Math.min(...reports.map((report) => report.rivalDistance));
  const landmarkCap = (survey.landmarks.length + 1) >> 1;
  const networks = reports.map(({ tile }) => survey.network(tile));
  const company = networks.map((network) => networks.filter((other) => other === network).length);
  const hub = company.indexOf(Math.max(...company));

  reports.forEach(({ tile, neutrals, walkable, land, rivalDistance, landmarks }, seat) => {
    const atLeast = (rule: string, has: number, needs: number, message: Message, args: MessageArguments = {}) => {
      if (has >= needs) return;
      const shortfall = Math.ceil((1000 * (needs - has)) / needs);
      faults.push({
        rule,
        seat,
        shortfall,
        message: say(message, { seat: seat + 1, near: NEAR, share: FAIR_SHARE, ...args }),
      });
    };
    const require = (rule: string, holds: boolean, message: Message, args?: MessageArguments) =>
      atLeast(rule, Number(holds), 1, message, args);
    const { startCities, minStartSeparation: apart } = rules;
    const count = starts[seat]!.length;
    const region = controlledRegion(survey, starts[seat]!);
    require('GR-1560', count === startCities, text.cities, { count, wanted: startCities });
    atLeast('GR-1560', rivalDistance, apart, text.crowded, { distance: rivalDistance, wanted: apart });
    require('GR-1560', region === undefined, text.region, { name: region ?? '' });
    atLeast('GR-1570', neutrals, MIN_NEUTRALS, text.fewNeutrals, { count: neutrals, wanted: MIN_NEUTRALS });
    if (neutrals >= MIN_NEUTRALS)
      atLeast('GR-1570', 1000 * neutrals, FAIR_SHARE * richest, text.poor, { count: neutrals, most: richest });
    atLeast('GR-1580', 2 * shortest, rivalDistance, text.remote, { distance: rivalDistance, shortest });
    atLeast('GR-1590', walkable, MIN_WALKABLE, text.stranded, { count: walkable, wanted: MIN_WALKABLE });
    atLeast('GR-1600', 1000 * land, FAIR_SHARE * roomiest, text.cramped, { count: land, most: roomiest });
    require('GR-1610', !survey.cities.get(tile)!.landmark, text.onLandmark);
    atLeast('GR-1610', landmarkCap, landmarks, text.landmarks, { count: landmarks, most: landmarkCap });
    require('GR-1620', networks[seat] === networks[hub], text.cutOff, { other: hub + 1 });
  });
  return { starts, reports, faults };
}

export function reportFairness(
  { faults, reports }: Fairness,
  findings: Findings,
  weight: Weight,
  pointer: string,
): void {
  for (const fault of faults) {
    findings.add(weight, pointer, fault, fault.seat === undefined ? undefined : reports[fault.seat]!.tile);
  }
}
