/** Runs an AI against a recorded game (MOD-670). The harness and the check across engines both come here. */
import { Script } from '#engine/game/replay.ts';
import { resolveTurn } from '#engine/game/turn.ts';
import { sha256Hex } from '#pipeline/digest.ts';
import { beginningOf } from '#pipeline/game/replays.ts';
import type { SavedGame } from '#pipeline/game/saved-game.ts';
import { hashOfJson } from '#pipeline/json/hash.ts';
import type { AiHost } from '#pipeline/plugins/ai/ai-host.ts';
import type { AiTurn } from '#pipeline/plugins/ai/session.ts';
import type { PluginFile } from '#pipeline/plugins/module-cache.ts';
import { failure, ProblemError } from '#pipeline/problem-error.ts';
import { stockAi } from '#schemas/ai-players.ts';
import type { JsonObject } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { warning, type Problem } from '#schemas/problem.ts';
import { AiSeat, freshAiState } from './ai-seat.ts';

const text = messages('game.audition', {
  /** A recorded game has fewer seats. Here seats count from 0. */
  noSeat: 'The game has no seat {seat}: its seats are 0 to {last}.',
  /** A problem of an AI under test. {problem} is a whole sentence. */
  inTurn: 'In turn {turn}: {problem}',
  /** An AI under test gave illegal orders. */
  rejected: '{count, plural, one {# order was} other {# orders were}} rejected, the first in turn {turn}.',
});

/** All of an audition that must be the same on every engine (MOD-600). */
export interface AiRecording {
  /** A digest of every order, and of each memory that was saved. */
  readonly orders: string;
  readonly turns: number;
  readonly fuel: number;
  /** A digest of the log, and of which fault there was. An engine's own words for a trap are left out. */
  readonly said: string;
}

export interface Audition {
  readonly recording: AiRecording;
  /** One for each turn. A fault ends the audition. */
  readonly turns: readonly AiTurn[];
  readonly problems: readonly Problem[];
}

function problemsOf(turns: readonly AiTurn[]): Problem[] {
  const rejected = turns.map((turn) => ('fault' in turn ? 0 : turn.rejected));
  const count = rejected.reduce((sum, each) => sum + each, 0);
  const problems =
    count > 0 ? [warning('TM-250', '', say(text.rejected, { count, turn: rejected.findIndex(Boolean) + 1 }))] : [];
  const last = turns.at(-1);
  if (last && 'fault' in last) {
    problems.push({ ...last.fault, message: say(text.inTurn, { turn: turns.length, problem: last.fault.message }) });
  }
  return problems;
}

async function recordingOf(turns: readonly AiTurn[]): Promise<AiRecording> {
  const given = turns.map(async (turn) => ('fault' in turn ? null : [turn.orders, await sha256Hex(turn.memory)]));
  return {
    orders: await hashOfJson(await Promise.all(given)),
    turns: turns.length,
    fuel: turns.reduce((sum, { fuel }) => sum + fuel, 0),
    said: await hashOfJson(turns.map((turn) => [turn.log, 'fault' in turn ? turn.fault.message.id : null])),
  };
}

/**
 * Shows an AI each turn of one seat, and keeps what it answers. The game goes on by its log whatever the AI orders, so
 * every build of the AI is asked the same questions.
 */
export async function audition(
  save: SavedGame,
  seat: number,
  { file, options }: { file: PluginFile; options?: JsonObject },
  host: AiHost,
): Promise<Audition> {
  const game = beginningOf(save);
  const standing = game.seats[seat];
  if (!standing) throw failure('MOD-670', say(text.noSeat, { seat, last: game.seats.length - 1 }));
  const script = new Script(save.log);
  const ai = new AiSeat(seat, { kind: 'ai', ai: stockAi, options }, freshAiState(game, seat), {
    host,
    findAi: () => file,
  });
  const turns: AiTurn[] = [];
  try {
    const unusable = await ai.load(game);
    if (unusable.length > 0) throw new ProblemError(unusable);
    while (!game.result && standing.alive && game.turn <= save.snapshot.turn && ai.state.faults === 0) {
      turns.push(await ai.think(game));
      ai.settle(turns.at(-1)!);
      script.giveOrders(game);
      resolveTurn(game);
    }
  } finally {
    ai.stop();
  }
  return { recording: await recordingOf(turns), turns, problems: problemsOf(turns) };
}
