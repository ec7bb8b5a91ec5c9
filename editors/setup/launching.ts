import type { Arrangement } from '#authoring/game/arrange.ts';
import type { FlatMap } from '#engine/map/game-map.ts';
import type { GamePlan } from '#pipeline/game/saved-game.ts';
import type { Format } from '#pipeline/messages/formatter.ts';
import { contentMessage } from '#pipeline/translation/content-strings.ts';
import { playerKinds, type GameWish } from '#schemas/game-wish.ts';
import { valueAt } from '#schemas/json.ts';
import { seatPalettes } from '#schemas/seat-colours.ts';
import type { NewGame, Presentation } from '../play/games.ts';
import type { FixedSeat } from './seat-table.ts';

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

const kindsFor = { anyone: playerKinds.names, human: ['human'], ai: ['ai', 'passive'] } as const;

/** What a scenario fixes of its seats, in the reader's language. */
export function fixedSeatsOf({ scenario }: Arrangement, t: Format): FixedSeat[] | undefined {
  return scenario?.seats.map(({ name, foreground, background, playedBy }, index) => ({
    name: t(contentMessage(scenario, `seats.${index}.name`, name)),
    colours: { foreground, background },
    kinds: kindsFor[playedBy],
  }));
}

export const briefingOf = ({ scenario }: Arrangement, t: Format): string | undefined =>
  scenario?.briefing ? t(contentMessage(scenario, 'briefing', scenario.briefing)) : undefined;

export function presentationOf(wish: GameWish, arrangement: Arrangement, title: string, t: Format): Presentation {
  const fixed = fixedSeatsOf(arrangement, t)?.map(({ name, colours }, index) => ({
    name: wish.seats[index]?.name ?? name,
    colours,
  }));
  const seats =
    fixed ??
    wish.seats.map(({ name, colours }) => {
      const { foreground, background } = seatPalettes[colours] ?? seatPalettes[0]!;
      return { name, colours: { foreground, background } };
    });
  const items = arrangement.used.map(({ type, package: id, key }) => ({ type, package: id, key }));
  return { title, briefing: briefingOf(arrangement, t), seats, items };
}

export function newGameOf(wish: GameWish, arrangement: Arrangement, plan: GamePlan, title: string, t: Format): NewGame {
  return { plan, ais: arrangement.match.ais, presentation: presentationOf(wish, arrangement, title, t) };
}
