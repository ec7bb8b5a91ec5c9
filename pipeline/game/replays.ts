import { Replay } from '#engine/game/replay.ts';
import { RULES_VERSION } from '#engine/game/setup.ts';
import { snapshotOf } from '#engine/game/snapshot.ts';
import { openGame } from '#engine/game/start.ts';
import type { Game } from '#engine/game/state.ts';
import { messages, say } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';
import { failure, ProblemError } from '../problem-error.ts';
import { stateHash, type SavedGame } from './saved-game.ts';
import { saveFiles } from './write-save.ts';

const text = messages('game.replay', {
  /** A saved game cannot be replayed. */
  otherRules:
    'This game began under version {saved} of the rules, and these are version {known}. It can be continued, but not replayed.',
  /** A saved game's orders do not fit its setup. {seat} counts from 1. */
  refused: 'The log does not belong to this game: the rules refuse an order of seat {seat} in turn {turn}.',
  /** A saved game's orders lead somewhere else than its state. The two values are hashes. */
  diverged: 'Replaying the log gives the state {replayed}, but the save holds {saved}.',
});

/** A saved game as it began. Throws `ProblemError` if these rules cannot replay the game. */
export function beginningOf({ rulesVersion, setup }: SavedGame): Game {
  if (rulesVersion !== RULES_VERSION) {
    throw failure('AR-350', say(text.otherRules, { saved: rulesVersion, known: RULES_VERSION }));
  }
  const { game, problems } = openGame(setup);
  if (!game) throw new ProblemError(problems);
  return game;
}

/** A replay at turn 1. It throws as `beginningOf` does. */
export const replayOf = (save: SavedGame): Replay => new Replay(beginningOf(save), save.log, save.snapshot.turn);

/** Plays a save's log from its setup. There is no problem when that gives the state that the save holds. */
export async function verifySave(save: SavedGame): Promise<{ stateHash: string; problems: Problem[] }> {
  const replay = replayOf(save);
  const game = replay.seek(replay.lastTurn);
  const [replayed, saved] = await Promise.all([stateHash(snapshotOf(game)), stateHash(save.snapshot)]);
  const { refused } = replay;
  const message = refused
    ? say(text.refused, { turn: refused.turn, seat: refused.seat + 1 })
    : replayed !== saved && say(text.diverged, { replayed, saved });
  return { stateHash: replayed, problems: message ? [error('AR-350', '', message, { file: saveFiles.log })] : [] };
}
