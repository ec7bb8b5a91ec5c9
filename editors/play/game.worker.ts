import { expose, proxy } from 'comlink';
import { servicesOf, type PackedPlugin } from '#authoring/game/match.ts';
import { SaveStore, type SaveSummary } from '#authoring/play/save-store.ts';
import { storedSave } from '#authoring/play/stored-save.ts';
import { GameTable } from '#authoring/play/table.ts';
import type { Bytes } from '#pipeline/check/source.ts';
import { readSave } from '#pipeline/game/read-save.ts';
import type { GamePlan, SavedGame } from '#pipeline/game/saved-game.ts';
import { writeSave } from '#pipeline/game/write-save.ts';
import { AiHost } from '#pipeline/plugins/ai/ai-host.ts';
import { startBrowserAiWorker } from '#pipeline/plugins/browser-worker.ts';
import '#pipeline/problem-transfer.ts';

type Label = Pick<SaveSummary, 'id' | 'name'>;

const aiHost = new AiHost(startBrowserAiWorker);
const saves = new SaveStore();
const tables = new Map<string, GameTable>();

function lay(id: string, table: GameTable) {
  tables.set(id, table);
  return proxy(table);
}

async function store(save: SavedGame, bytes: Bytes, label: Label): Promise<SaveSummary> {
  const stored = await storedSave(save, bytes, { ...label, savedAt: Date.now() });
  await saves.put(stored);
  return stored.summary;
}

const api = {
  readSave,

  async compile(ai: PackedPlugin): Promise<void> {
    await aiHost.load((await servicesOf([ai], aiHost).findAi(ai))!);
  },

  play: async (id: string, origin: GamePlan | SavedGame, ais: readonly PackedPlugin[]) =>
    lay(id, await GameTable.play(origin, ais, aiHost)),

  replay: (id: string, save: SavedGame) => lay(id, GameTable.replay(save)),

  fileOf: (id: string) => writeSave(tables.get(id)!.save()),

  async keep(id: string, label: Label): Promise<SaveSummary> {
    const save = tables.get(id)!.save();
    return store(save, await writeSave(save), label);
  },

  keepFile: async (bytes: Bytes, label: Label) => store(await readSave(bytes), bytes, label),

  close(id: string): void {
    tables.get(id)?.close();
    tables.delete(id);
  },
};

export type GameWorker = typeof api;

expose(api);
