import { GameRunner } from '#authoring/game/runner.ts';
import { readSave } from '#pipeline/game/read-save.ts';
import { verifySave } from '#pipeline/game/replays.ts';
import { stateHash } from '#pipeline/game/saved-game.ts';
import { AiHost } from '#pipeline/plugins/ai/ai-host.ts';
import { fromText, pluginWorkerStarter } from './probe-tools.ts';

/** Replays a save's log, and plays its setup afresh with each AI in a worker. */
export default async function ({ ai, save }) {
  const saved = await readSave(fromText(save));
  const { setup, players, pins } = saved;
  const host = new AiHost(await pluginWorkerStarter('ai'));
  const findAi = () => ({ hash: 'ai', read: async () => fromText(ai) });
  const { runner } = await GameRunner.start({ setup, players, pins }, { host, findAi });
  let fuel = 0;
  await runner.playOut(({ ais }) => ais.forEach((report) => (fuel += report.fuel)));
  return { played: await stateHash(runner.save().snapshot), replayed: (await verifySave(saved)).stateHash, fuel };
}
