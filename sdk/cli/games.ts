import { readFile } from 'node:fs/promises';
import type { GameResult } from '#engine/game/state.ts';
import { readSave } from '#pipeline/game/read-save.ts';
import type { SavedGame } from '#pipeline/game/saved-game.ts';
import { problemsIn, ProblemError } from '#pipeline/problem-error.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { tracks } from '#schemas/victory-vocabulary.ts';

const text = messages('cli.game', {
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

/** Each problem that it throws names the save, and the file inside it. */
export async function openSave(path: string): Promise<SavedGame> {
  const bytes = await readFile(path);
  return readSave(bytes).catch((thrown: unknown) => {
    throw new ProblemError(
      problemsIn(thrown).map((problem) => ({ ...problem, file: [path, problem.file].filter(Boolean).join('/') })),
    );
  });
}
