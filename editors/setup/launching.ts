import type { Arrangement } from '#authoring/game/arrange.ts';
import type { FlatMap } from '#engine/map/game-map.ts';
import type { GamePlan } from '#pipeline/game/saved-game.ts';
import type { Format } from '#pipeline/messages/formatter.ts';
import { contentMessage } from '#pipeline/translation/content-strings.ts';
import type { GameWish } from '#schemas/game-wish.ts';
import { valueAt } from '#schemas/json.ts';
import { seatPalettes } from '#schemas/seat-colours.ts';
import type { NewGame, Presentation } from '../play/games.ts';

/** The game that an arrangement gives on a map: its own, or one that was generated for it. */
export function planOn({ match }: Arrangement, map: FlatMap, seed: string): GamePlan {
  const { setup, players, pins, hasLooseContent } = match;
  return { setup: { ...setup, seed, map }, players, pins, hasLooseContent };
}

/** The name of the map or scenario that a game is played on, if it is not generated. */
export function boardName({ used }: Arrangement, t: Format): string | undefined {
  const board = used.find(({ type }) => type === 'maps' || type === 'scenarios');
  const name = valueAt(board?.source.documents.get(board.path), '/name');
  return board && typeof name === 'string' ? t(contentMessage(board, 'name', name)) : undefined;
}

export function presentationOf(wish: GameWish, arrangement: Arrangement, title: string): Presentation {
  const seats = wish.seats.map(({ name, colours }) => {
    const { foreground, background } = seatPalettes[colours] ?? seatPalettes[0]!;
    return { name, colours: { foreground, background } };
  });
  const items = arrangement.used.map(({ type, package: id, key }) => ({ type, package: id, key }));
  return { title, seats, items };
}

export function newGameOf(wish: GameWish, arrangement: Arrangement, plan: GamePlan, title: string): NewGame {
  return { plan, ais: arrangement.match.ais, presentation: presentationOf(wish, arrangement, title) };
}
