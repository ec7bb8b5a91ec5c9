import { refreshVision } from './board/vision.ts';
import { runCascade } from './cascade/cascade.ts';
import { runReckoning } from './economy/reckoning.ts';
import type { GameEvent } from './events.ts';
import type { Game } from './state.ts';
import { runSeal } from './victory/seal.ts';

/**
 * Closes Orders, runs the Cascade, the Reckoning and the Seal, and opens the next turn's Orders. It gives all that
 * happened; `eventsFor` gives what one seat may know of it. A game that is over stays as it is.
 */
export function resolveTurn(game: Game): readonly GameEvent[] {
  if (game.result) return [];
  game.events = [];
  for (const seat of game.seats) seat.charted = [];
  runCascade(game);
  runReckoning(game);
  runSeal(game);
  game.turn++;
  refreshVision(game);
  return game.events;
}
