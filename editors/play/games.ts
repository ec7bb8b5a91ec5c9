import { createContext } from '@lit/context';
import type { PackedPlugin } from '#authoring/game/match.ts';
import type { Presentation } from '#authoring/play/presentation.ts';
import type { GamePlan, SavedGame } from '#pipeline/game/saved-game.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import type { Workbench } from '../project/workbench.ts';
import type { Route } from '../shell/router.ts';
import type { GameHost } from './game-host.ts';

export type { Presentation };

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
export class Games {
  #host: Promise<GameHost> | undefined;

  constructor(private readonly library: PackageLibrary) {}

  /** The open games and the saved ones. Its code loads, and its worker starts, on first use. */
  get host(): Promise<GameHost> {
    return (this.#host ??= import('./game-host.ts').then(({ GameHost }) => new GameHost(this.library)));
  }

  async start(game: NewGame): Promise<Route> {
    return (await this.host).start(game);
  }

  async openReplay(save: SavedGame, options: ReplayOptions = {}): Promise<Route> {
    return (await this.host).openReplay(save, options);
  }

  /** Loads the screen, starts the worker and compiles the stock AI, for when a game is likely to follow. */
  warm(): void {
    // A failure shows when a game is opened.
    Promise.all([
      this.host.then((host) => host.warm()),
      import('./game-screen.ts'),
      import('#components/map-view/painter.ts'),
    ]).catch(() => undefined);
  }
}

export const gamesContext = createContext<Games>('elc-games');
