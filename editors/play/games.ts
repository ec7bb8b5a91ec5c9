import { createContext } from '@lit/context';
import type { PackedPlugin } from '#authoring/game/match.ts';
import type { GamePlan, SavedGame } from '#pipeline/game/saved-game.ts';
import type { ContentType } from '#schemas/content-types.ts';
import type { SeatColours } from '#schemas/seat-colours.ts';
import type { Workbench } from '../project/workbench.ts';
import type { Route } from '../shell/router.ts';

/** What players see of a game, and no rule reads. It is kept in the game's saves. */
export interface Presentation {
  readonly title: string;
  readonly briefing?: string;
  /** By seat. One that lacks colours has those of its position, and one that lacks a name is called after them. */
  readonly seats?: readonly { readonly name?: string; readonly colours?: SeatColours }[];
  /** The items that the game uses. Its art, translations and encyclopedia are found from them. */
  readonly items: readonly { readonly type: ContentType; readonly package: string; readonly key: string }[];
}

/** A game that an editor opens. It shows the project's unsaved art and text, and is not autosaved. */
export interface Playtest {
  readonly workbench: Workbench;
  /** Where "Back to the editor" leads. */
  readonly returnTo: Route;
}

export interface NewGame {
  /** With no human seat, the game is watched. */
  readonly plan: GamePlan;
  /** Every AI that a player names, and the stock AI. */
  readonly ais: readonly PackedPlugin[];
  readonly presentation: Presentation;
  readonly playtest?: Playtest;
}

export interface ReplayOptions {
  /** Absent for a save that carries its own. */
  readonly presentation?: Presentation;
  readonly playtest?: Playtest;
}

/** Opens games for the game screen. Each way in gives the route to go to, or throws `ProblemError`. */
export interface Games {
  start(game: NewGame): Promise<Route>;
  openReplay(save: SavedGame, options?: ReplayOptions): Promise<Route>;
  /** Loads the screen and starts the worker, for when a game is likely to follow. */
  warm(): void;
}

export const gamesContext = createContext<Games>('elc-games');
