/** The figures as tables: the Lab's table views, and what `elc simulate` prints. */
import type { FlatMap } from '#engine/map/game-map.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { tracks } from '#schemas/victory-vocabulary.ts';
import { vocabulary } from '#schemas/vocabulary.ts';
import type { Comparison, Measure, Shift } from './comparison.ts';
import type { Figures, GroundFigures } from './figures.ts';
import type { Estimate } from './statistics.ts';

export const labText = messages('lab.table', {
  /** One side of a game, counted from 1. */
  seatNumber: 'Seat {seat}',
  /** A number on its own. */
  number: '{value, number, ::.##}',
  /** A change in a number, with its sign. */
  signed: '{value, number, ::+? .##}',
  /** A share on its own. */
  percent: '{value, number, ::percent .#}',
  /** A change in a share. "pt" is short for percentage points. */
  points: '{value, number, ::+?} pt',
  /** From one number to another. */
  range: '{low} to {high}',
  /** A chance that is too small to write out. */
  tiny: 'under {value}',
  /** A tile's column and row. */
  tile: '{x}, {y}',
  /** Title of a chart and its table. */
  winsTitle: 'Wins by seat',
  /** Title of a chart and its table. */
  lengthTitle: 'Game length',
  /** Title of a chart and its table. A Track is a way to win. */
  tracksTitle: 'What ended the game',
  /** Title of a chart and its table. */
  unitsTitle: 'Units',
  /** Title of a table. */
  citiesTitle: 'Who ends up holding each city',
  /** Title of a table. */
  fightsTitle: 'Where fights happen',
  /** Title of a table that compares two versions. */
  shiftsTitle: 'What moved',
  /** Column heading. */
  seat: 'Seat',
  /** Column heading. */
  wins: 'Wins',
  /** Column heading: a share of the games. */
  share: 'Share',
  /** Column heading: a confidence interval. */
  interval: '95% interval',
  /** Column heading: an average. */
  citiesHeld: 'Cities at the end',
  /** Column heading. */
  figure: 'Figure',
  /** Column heading. */
  turns: 'Turns',
  /** Row heading. */
  shortest: 'Shortest',
  /** Row heading: from the first quartile to the third. */
  middleHalf: 'Middle half',
  /** Row heading. */
  median: 'Median',
  /** Row heading. */
  longest: 'Longest',
  /** Row heading: the length that game setup predicts. */
  estimate: 'Estimate',
  /** Column heading: a way to win. */
  track: 'Track',
  /** Column heading. */
  games: 'Games',
  /** Column heading. */
  unit: 'Unit',
  /** Column heading: how many are built, on average. */
  built: 'Built a game',
  /** Column heading: the share of games in which one was built. */
  gamesBuilt: 'Games built in',
  /** Column heading. */
  spending: 'Share of spending',
  /** Column heading: the cost of what it destroys, divided by its own. */
  yield: 'Destroys for its cost',
  /** Column heading: an average. */
  captured: 'Cities taken a game',
  /** Column heading. */
  city: 'City',
  /** Column heading: a city that no seat holds. */
  neutral: 'Neutral',
  /** Column heading. */
  place: 'Tile',
  /** Column heading: an average. */
  fights: 'Fights a game',
  /** Column heading: the version that is compared with. */
  before: 'Other version',
  /** Column heading: the version under test. */
  after: 'This version',
  /** Column heading. */
  change: 'Change',
  /** Column heading: a p-value. */
  chance: 'Chance by luck',
  /** Column heading: that p-value, corrected for the number of comparisons. */
  corrected: 'Allowing for all figures',
  /** Column heading. */
  verdict: 'Verdict',
  /** Row heading. */
  winsOf: 'Wins of seat {seat}',
  /** Row heading. {track} is a way to win. */
  endedBy: 'Games ended by {track}',
  /** Row heading. {name} is a unit's name. */
  builtOf: '{name}: built a game',
  /** Row heading. Works are what units cost. */
  destroyedBy: '{name}: Works destroyed a game',
});

export const verdicts = vocabulary('labVerdict', 'MOD-800', {
  real: ['More than noise', 'Luck does not explain it, even allowing for how many figures were compared.'],
  hint: ['Perhaps', 'It would count on its own, but among this many figures luck makes some look so.'],
  noise: ['Within noise', 'Luck alone often moves it this far.'],
});

export type TableCell = Message | string;

export interface FigureTable {
  readonly title: Message;
  readonly headings: readonly Message[];
  /** The first cell of a row names it. */
  readonly rows: readonly (readonly TableCell[])[];
}

const text = labText;
export const asNumber = (value: number) => say(text.number, { value });
export const asPercent = (value: number) => say(text.percent, { value });
export const seatLabel = (seat: number) => say(text.seatNumber, { seat: seat + 1 });

/** Names a tile after its city, or else by its column and row. */
export function placeNamer({ width, cities }: FlatMap): (tile: number) => TableCell {
  const names = new Map(cities.flatMap(({ tile, name }) => (name ? [[tile, name] as const] : [])));
  return (tile) => names.get(tile) ?? say(text.tile, { x: String(tile % width), y: String(Math.floor(tile / width)) });
}

const asRange = ({ low, high }: Omit<Estimate, 'value'>, as: (value: number) => Message) =>
  say(text.range, { low: as(low), high: as(high) });

export const winsTable = ({ seats }: Figures): FigureTable => ({
  title: text.winsTitle,
  headings: [text.seat, text.wins, text.share, text.interval, text.citiesHeld],
  rows: seats.map(({ wins, share, cities }, seat) => [
    ...[seatLabel(seat), asNumber(wins), asPercent(share.value)],
    ...[asRange(share, asPercent), asNumber(cities)],
  ]),
});

export const lengthTable = ({ length }: Figures): FigureTable => ({
  title: text.lengthTitle,
  headings: [text.figure, text.turns],
  rows: [
    [text.shortest, asNumber(length.shortest)],
    [text.median, asNumber(length.median)],
    [text.longest, asNumber(length.longest)],
    [text.middleHalf, asRange({ low: length.lowQuartile, high: length.highQuartile }, asNumber)],
    [text.estimate, asRange(length.estimate, asNumber)],
  ],
});

export const tracksTable = (figures: Figures): FigureTable => ({
  title: text.tracksTitle,
  headings: [text.track, text.games, text.share, text.interval],
  rows: figures.tracks.map(({ track, games, share }) => [
    ...[tracks.terms[track].label, asNumber(games)],
    ...[asPercent(share.value), asRange(share, asPercent)],
  ]),
});

export const unitsTable = ({ units, games }: Figures): FigureTable => ({
  title: text.unitsTitle,
  headings: [text.unit, text.built, text.gamesBuilt, text.spending, text.yield, text.captured],
  rows: units.map((unit) => [
    ...[unit.name, asNumber(unit.built / games), asPercent(unit.gamesBuilt / games), asPercent(unit.spending)],
    ...[unit.yield === null ? '–' : asNumber(unit.yield), asNumber(unit.captured / games)],
  ]),
});

export function citiesTable({ cities, games }: GroundFigures, nameOf: (tile: number) => TableCell): FigureTable {
  return {
    title: text.citiesTitle,
    headings: [text.city, ...(cities[0]?.held ?? []).map((_, seat) => seatLabel(seat)), text.neutral, text.fights],
    rows: cities.map(({ tile, held, fights }) => [
      nameOf(tile),
      ...[...held, held.reduce((left, each) => left - each, games)].map((each) => asPercent(each / games)),
      asNumber(fights / games),
    ]),
  };
}

export const fightsTable = ({ fights, games }: GroundFigures, nameOf: (tile: number) => TableCell): FigureTable => ({
  title: text.fightsTitle,
  headings: [text.place, text.fights],
  rows: fights.map((place) => [nameOf(place.tile), asNumber(place.fights / games)]),
});

export function measureLabel(measure: Measure): Message {
  if (measure.kind === 'wins') return say(text.winsOf, { seat: measure.seat + 1 });
  if (measure.kind === 'track') return say(text.endedBy, { track: tracks.terms[measure.track].label });
  if (measure.kind === 'turns') return text.lengthTitle;
  return say(measure.kind === 'built' ? text.builtOf : text.destroyedBy, { name: measure.name });
}

const isShare = ({ kind }: Measure) => kind === 'wins' || kind === 'track';

export const asAmount = (measure: Measure, value: number) => (isShare(measure) ? asPercent(value) : asNumber(value));

const asChance = (value: number) => (value < 0.001 ? say(text.tiny, { value: asPercent(0.001) }) : asPercent(value));

function shiftRow({ measure, before, after, change, chance, correctedChance, verdict }: Shift): TableCell[] {
  const asChange = (value: number) =>
    isShare(measure)
      ? say(text.points, { value: Math.max(-100, Math.min(100, Math.round(100 * value))) })
      : say(text.signed, { value });
  return [
    ...[measureLabel(measure), verdicts.terms[verdict].label],
    ...[asAmount(measure, before), asAmount(measure, after), asChange(after - before)],
    ...[change ? asRange(change, asChange) : '–', asChance(chance), asChance(correctedChance)],
  ];
}

export const shiftsTable = ({ shifts }: Comparison): FigureTable => ({
  title: text.shiftsTitle,
  headings: [
    text.figure,
    text.verdict,
    text.before,
    text.after,
    text.change,
    text.interval,
    text.chance,
    text.corrected,
  ],
  rows: shifts.map(shiftRow),
});
