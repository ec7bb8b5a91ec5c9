import type { SaveSummary } from '#authoring/play/save-store.ts';
import type { Params, Route } from '../shell/router.ts';

/**
 * The route of a game. Its second step is also the id of its autosave. With `from` it began as that save, with `replay`
 * it replays that save, and `back` is the editor of a playtest.
 */
export const routeOf = (id: string, params: Params = {}): Route => ({ path: ['game', id], params });

/** A game that goes on from a save. A named save stays as it is, and the game gets an autosave of its own. */
export const routeToPlay = ({ id, name }: SaveSummary): Route =>
  name === undefined ? routeOf(id) : routeOf(crypto.randomUUID(), { from: id });

export const routeToReplay = ({ id }: SaveSummary): Route => routeOf(crypto.randomUUID(), { replay: id });
