import type { Message } from '#schemas/message.ts';
import type { Problem } from '#schemas/problem.ts';
import { worldOf } from '../game/board/world.ts';
import { placeUnits } from '../game/placing.ts';
import type { GameSetup } from '../game/setup.ts';
import { emptyGame, handOverCities } from '../game/start.ts';
import { layerParameters } from '../presets/parameters.ts';

const { values: parameters } = layerParameters();

/**
 * Places units by the game's own rules, on a map that need not be playable yet. `omitted` gives the reason for each
 * position in the list that is left out, and `problems` is what game setup would say.
 */
export function tryPlacing(board: Omit<GameSetup, 'seed' | 'parameters'>): {
  omitted: Map<number, Message>;
  problems: Problem[];
} {
  const { map, terrainSet, unitSet, seats, units = [] } = board;
  const world = worldOf(map, terrainSet, unitSet);
  const holdings = seats.map(({ cities = [] }) => cities);
  const capitals = holdings.map(([first = 0]) => first);
  const game = emptyGame({ ...board, seed: '0', parameters }, world, capitals);
  handOverCities(game, holdings);
  const omitted = new Map<number, Message>();
  return { omitted, problems: placeUnits(game, units, omitted) };
}
