import { audition } from '#authoring/game/audition.ts';
import { readSave } from '#pipeline/game/read-save.ts';
import { AiHost } from '#pipeline/plugins/ai/ai-host.ts';
import { fromText, pluginWorkerStarter } from './probe-tools.ts';

/** Runs an AI on a recorded game, as the SDK's harness does. */
export default async function ({ ai, save, seat }) {
  const host = new AiHost(await pluginWorkerStarter('ai'));
  const file = { hash: 'ai', read: async () => fromText(ai) };
  const { recording, problems } = await audition(await readSave(fromText(save)), seat, { file }, host);
  return { recording, problems: problems.length };
}
