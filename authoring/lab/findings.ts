/** What the figures mean, in plain words. */
import { greatest, least } from 'd3';
import { messages, say, type Message } from '#schemas/message.ts';
import type { Problem } from '#schemas/problem.ts';
import type { Comparison } from './comparison.ts';
import { neverBuilt, takingOver, type Figures } from './figures.ts';
import type { Outcome } from './series.ts';
import { asAmount, asPercent, measureLabel } from './tables.ts';

const text = messages('lab.finding', {
  /** {share} and {even} are percentages. */
  uneven: 'Seat {seat} wins {share} of the games, where an equal share is {even}. That is more than noise.',
  /** {low} and {high} are percentages. */
  even: 'No seat’s wins differ from an equal share by more than noise. After this many games, a seat’s true share could still be anywhere from {low} to {high}.',
  /** All the numbers are turns, but for {share}, a percentage. */
  length:
    'The median game lasts {median, number} turns. The estimate is {low, number} to {high, number}, and {share} of the games end inside theirs.',
  /** {names} lists units. */
  neverBuilt: 'Never built: {names}.',
  /** {name} is a unit, and {share} a percentage. */
  takesOver: 'Takes over: {name}, with {share} of all that is spent on units.',
  /** Said of a set of units. */
  varied: 'Every unit gets built, and none takes over.',
  /** Two versions were played on the same seeds. */
  same: 'The two versions gave the same figures on {pairs, plural, one {the one seed} other {all # seeds}}.',
  /** {figure} is such as "Game length". {before} and {after} are its values. */
  real: '{figure} went from {before} to {after}. That is more than noise.',
  /** Follows a few sentences that each name a difference. */
  more: '{count, plural, one {# more figure} other {# more figures}} also moved by more than noise.',
  /** Two versions were played on the same seeds. */
  noise:
    'No difference is more than noise after {pairs, plural, one {# pair} other {# pairs}} of games. That does not prove the versions alike: a small difference needs more games to show.',
  /** {figures} lists things such as "Game length". */
  hints:
    'May have moved: {figures}. With {compared, number} figures compared, luck alone makes some look like this, so check on fresh seeds.',
});

export interface Finding {
  /** `notable` asks for the author's attention, `sound` reassures, and `plain` does neither. */
  readonly tone: 'notable' | 'sound' | 'plain';
  readonly message: Message;
}

const finding = (tone: Finding['tone'], ...sentence: Parameters<typeof say>): Finding => ({
  tone,
  message: say(...sentence),
});

function fairness({ seats }: Figures): Finding[] {
  const even = asPercent(1 / seats.length);
  // Of two seats, one loses just what the other wins.
  const uneven = seats.flatMap(({ isUneven, share: { value } }, seat) =>
    isUneven && (seats.length > 2 || value > 0.5)
      ? finding('notable', text.uneven, { seat: seat + 1, share: asPercent(value), even })
      : [],
  );
  if (uneven.length > 0) return uneven;
  const shares = seats.map(({ share }) => share);
  const [{ low }, { high }] = [least(shares, (share) => share.low)!, greatest(shares, (share) => share.high)!];
  return [finding('plain', text.even, { low: asPercent(low), high: asPercent(high) })];
}

function variety(figures: Figures): Finding[] {
  const names = neverBuilt(figures).map(({ name }) => name);
  const found = [
    ...(names.length > 0 ? [finding('notable', text.neverBuilt, { names })] : []),
    ...takingOver(figures).map(({ name, spending }) =>
      finding('notable', text.takesOver, { name, share: asPercent(spending) }),
    ),
  ];
  return found.length > 0 ? found : [finding('sound', text.varied, {})];
}

/** There must have been a game. */
export function findingsOf(figures: Figures): Finding[] {
  const { median, estimate, asEstimated } = figures.length;
  const length = { median, ...estimate, share: asPercent(asEstimated / figures.games) };
  return [...fairness(figures), finding('plain', text.length, length), ...variety(figures)];
}

const mostNamed = 5;

export function findingsOfComparison({ pairs, shifts }: Comparison): Finding[] {
  if (pairs === 0) return [];
  if (shifts.length === 0) return [finding('plain', text.same, { pairs })];
  const real = shifts.filter(({ verdict }) => verdict === 'real');
  const figures = shifts.filter(({ verdict }) => verdict === 'hint').map(({ measure }) => measureLabel(measure));
  return [
    ...real.slice(0, mostNamed).map(({ measure, before, after }) => {
      const amounts = { before: asAmount(measure, before), after: asAmount(measure, after) };
      return finding('notable', text.real, { figure: measureLabel(measure), ...amounts });
    }),
    ...(real.length > mostNamed ? [finding('notable', text.more, { count: real.length - mostNamed })] : []),
    ...(real.length === 0 ? [finding('plain', text.noise, { pairs })] : []),
    ...(figures.length > 0 ? [finding('plain', text.hints, { figures, compared: shifts.length })] : []),
  ];
}

/** Each problem once, with the seeds of the games that had it. */
export function problemsOf(outcomes: readonly Outcome[]): { problem: Problem; seeds: ReadonlySet<string> }[] {
  const found = new Map<string, { problem: Problem; seeds: Set<string> }>();
  for (const { seed, problems } of outcomes)
    for (const problem of problems) {
      const key = JSON.stringify([problem.pointer, problem.message]);
      if (!found.has(key)) found.set(key, { problem, seeds: new Set() });
      found.get(key)!.seeds.add(seed);
    }
  return [...found.values()];
}
