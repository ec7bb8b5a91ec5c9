/** One game of a series, and what is counted in it. This half runs in a worker. */
import type { GameEvent } from '#engine/game/events.ts';
import type { Game } from '#engine/game/state.ts';
import type { FlatMap } from '#engine/map/game-map.ts';
import { factsOfGame } from '#engine/terms/facts.ts';
import { estimateLength, type LengthEstimate } from '#engine/terms/length.ts';
import type { SavedGame } from '#pipeline/game/saved-game.ts';
import { planOf, playMatch, type GameSummary, type Match } from '../game/match.ts';

/** What all the units of one type did in one game, over all seats. */
export interface UnitTally {
  built: number;
  /** Those built, and those that a scenario placed. */
  fielded: number;
  /** The cost of the enemy units for which they got the credit. */
  destroyed: number;
  /** Cities taken. */
  captured: number;
}

export interface Trial extends GameSummary {
  readonly estimate: LengthEstimate;
  /** By unit id. A type that was never in the game is absent. */
  readonly units: ReadonlyMap<string, UnitTally>;
  /** How many fights there were on each tile that had any. */
  readonly fights: ReadonlyMap<number, number>;
  /** The seat that held each city at the end, or `NONE`, by tile. */
  readonly holders: ReadonlyMap<number, number>;
}

export const emptyTally = (): UnitTally => ({ built: 0, fielded: 0, destroyed: 0, captured: 0 });

class Count {
  readonly units = new Map<string, UnitTally>();
  readonly fights = new Map<number, number>();

  of(type: string): UnitTally {
    if (!this.units.has(type)) this.units.set(type, emptyTally());
    return this.units.get(type)!;
  }

  add(event: GameEvent, { world }: Game): void {
    if (event.kind === 'built') this.of(event.unit.type).built++;
    else if (event.kind === 'captured') this.of(event.unit.type).captured++;
    else if (event.kind === 'fight')
      this.fights.set(event.defender.tile, (this.fights.get(event.defender.tile) ?? 0) + 1);
    else if (event.kind === 'lost') {
      const { unit, by } = event;
      this.of(unit.type).fielded++;
      if (by?.type && by.seat !== unit.seat) this.of(by.type).destroyed += world.kinds.get(unit.type)!.unit.cost;
    }
  }
}

/** Throws `ProblemError` if the game cannot be set up. */
export async function playTrial(match: Match, seed: string): Promise<Trial> {
  const count = new Count();
  const { summary, runner } = await playMatch(match, seed, ({ events }, game) => {
    for (const event of events) count.add(event, game);
  });
  const { game } = runner;
  for (const { type, hits } of game.units.values()) if (hits > 0) count.of(type).fielded++;
  const holders = new Map([...game.cities.values()].map(({ tile, owner }) => [tile, owner]));
  const estimate = estimateLength(game.terms, factsOfGame(game));
  return { ...summary, estimate, units: count.units, fights: count.fights, holders };
}

/** What a worker offers. A match is sent once, and then named by its position. */
export function trialApi() {
  const matches: Match[] = [];
  return {
    prepare(given: readonly Match[]): void {
      matches.splice(0, Infinity, ...given);
    },
    play: (match: number, seed: string): Promise<Trial> => playTrial(matches[match]!, seed),
    /** A series keeps no saves, since a seed always gives the same game again. */
    save: async (match: Match, seed: string): Promise<SavedGame> => (await playMatch(match, seed)).runner.save(),
    map: async (match: Match, seed: string): Promise<FlatMap> => (await planOf(match, seed)).setup.map,
  };
}

export type TrialApi = ReturnType<typeof trialApi>;
