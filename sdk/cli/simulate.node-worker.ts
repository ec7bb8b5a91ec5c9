import { playMatch, type GameSummary, type Match } from '#authoring/game/match.ts';
import { writeSave } from '#pipeline/game/write-save.ts';
import { serveInWorker } from '#pipeline/node/worker.ts';

let match: Match;

const api = {
  prepare(given: Match): void {
    match = given;
  },
  async play(seed: string, keepsSave: boolean): Promise<{ summary: GameSummary; save?: Uint8Array }> {
    const { summary, runner } = await playMatch(match, seed);
    return keepsSave ? { summary, save: await writeSave(runner.save()) } : { summary };
  },
};

export type SimulateApi = typeof api;

serveInWorker(api);
