import { messages, say, type Message } from '#schemas/message.ts';
import { isShareTrack, tracks, type ShareTrack, type Track } from '#schemas/victory-vocabulary.ts';
import { standingWeights } from '../game/victory/holdings.ts';
import { EBB_PERIOD, WARRANT_PERIOD } from '../game/victory/schedule.ts';
import type { FullTerms } from '../presets/parameters.ts';

const goals: Record<ShareTrack, Message> = messages('termsParagraph.goal', {
  /** Completes "you win by …". {share} is from 0 to 1. */
  dominion: 'holding {share, number, ::percent .#} of all cities',
  /** Completes "you win by …". {share} is from 0 to 1. */
  census: 'holding {share, number, ::percent .#} of all Population',
  /** Completes "you win by …". {share} is from 0 to 1. */
  hegemony: 'controlling {share, number, ::percent .#} of the Regions',
  /** Completes "you win by …". {share} is from 0 to 1. */
  keys: 'holding {share, number, ::percent .#} of the Landmarks',
  /** Completes "you win by …". {share} is from 0 to 1. */
  forge: 'making {share, number, ::percent .#} of all Works',
  /** Completes "you win by …". {share} is from 0 to 1. */
  admiralty: 'holding {share, number, ::percent .#} of the coastal cities',
  /** Completes "you win by …". {share} is from 0 to 1. */
  concord: 'holding {share, number, ::percent .#} of all cities, each well integrated',
  /** Completes "you win by …". {share} is from 0 to 1. */
  atlas: 'having seen {share, number, ::percent .#} of the map',
  /** Completes "you win by …". A Seat is a player's capital. {share} is from 0 to 1. */
  throne: 'holding {share, number, ::percent .#} of the Seats, your own among them,',
});

const text = messages('termsParagraph', {
  /** The first sentence of the paragraph that says how a game is won. */
  lastStanding: 'You win if no other seat has a city left.',
  /** One way to win. {track} is its name, and {goal} is such as "holding 70% of all cities". */
  share: '{track}: you win by {goal} {vigil, plural, one {at the end of a turn} other {for # turns running}}.',
  /** Follows that sentence. {ebb} is in percentage points, and {floor} is from 0 to 1. */
  ebb: '{way} That falls by {ebb, plural, one {# point} other {# points}} every {period} turns, to {floor, number, ::percent .#}.',
  /** One way to win. */
  ascendancy:
    '{track}: {A, plural, one {one Landmark is active, and scores} other {# Landmarks are active, and each scores}} a point a turn for its holder. Others take over every {RotP} turns, and {threshold, number} points win.',
  /** One way to win. */
  attrition:
    '{track}: every {WarPeriod} turns, the seat that destroyed the most Works scores a point, and {threshold} points win.',
  /** One way to win. */
  charter:
    '{track}: each seat is dealt a goal of its own, {mode, select, secret {in secret} other {for all to read}}, and wins by {vigil, plural, one {reaching it} other {keeping it for # turns running}}.',
  /** The last way to win. */
  horizon: 'If nobody has won by turn {H, number}, the highest Standing wins.',
  /** Shown in place of that sentence. */
  noHorizon: 'There is no last turn.',
  /** A way to raise one's Standing. */
  sealedOrders:
    'Each seat has {SO, plural, one {a Sealed Order} other {# Sealed Orders, each}} worth {worth} Standing.',
  /** A way to raise one's Standing. */
  warrants:
    'Every {period} turns, a Warrant offers {worth} Standing for taking a city of {mode, select, leader {the leading seat} other {a rival}}.',
});

function wayToWin(track: Track, terms: FullTerms): Message {
  const { label } = tracks.terms[track];
  if (!isShareTrack(track))
    return say(text[track], { track: label, H: terms.H, mode: terms.charterMode, ...terms.tracks[track] });
  const { threshold, floor, ebb, vigil } = terms.tracks[track]!;
  const way = say(text.share, { track: label, goal: say(goals[track], { share: threshold / 1000 }), vigil });
  return ebb > 0 && floor < threshold
    ? say(text.ebb, { way, ebb: ebb / 10, period: EBB_PERIOD, floor: floor / 1000 })
    : way;
}

/** How a game is won, in plain sentences. */
export function termsParagraph(terms: FullTerms): Message[] {
  const { SO, warrantMode: mode } = terms;
  return [
    ...tracks.names
      .filter((track) => track !== 'horizon' && terms.tracks[track])
      .map((track) => wayToWin(track, terms)),
    terms.tracks.horizon ? wayToWin('horizon', terms) : text.noHorizon,
    ...(SO > 0 ? [say(text.sealedOrders, { SO, worth: standingWeights.sealedOrder })] : []),
    ...(mode === 'off' ? [] : [say(text.warrants, { mode, period: WARRANT_PERIOD, worth: standingWeights.warrant })]),
  ];
}
