import { messages, say, type Message } from '#schemas/message.ts';
import { tracks } from '#schemas/victory-vocabulary.ts';
import type { GameResult } from './state.ts';

const text = messages('game.outcome', {
  /** How a game ended. {seat} counts from 1, and {track} is a way to win, such as Dominion. */
  won: 'Seat {seat} won by {track} in turn {turn}.',
  /** How a game ended. */
  drawn: 'The last seats resigned together in turn {turn}.',
});

export function describeResult({ winner, track, turn }: GameResult): Message {
  return winner < 0
    ? say(text.drawn, { turn })
    : say(text.won, { seat: winner + 1, track: tracks.terms[track].label, turn });
}
