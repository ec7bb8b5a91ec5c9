import { savesChannel, type SaveStore, type SaveSummary } from '../play/save-store.ts';
import { storedSave } from '../play/stored-save.ts';
import { partNamed, readChecked, type KeptStore, type KeptUnit } from './kept-store.ts';
import { decodeStructured, encodeStructured } from './structured.ts';

const stampOf = ({ savedAt, hash }: SaveSummary) => `${savedAt}-${hash.slice(0, 12)}`;

/** Saved games. One that differs from the save with its id here becomes a copy. */
export const keptSaves = (store: SaveStore): KeptStore => ({
  channel: savesChannel,

  list: async () => new Map((await store.list()).map((summary) => [summary.id, stampOf(summary)])),

  async open(id): Promise<KeptUnit | undefined> {
    const stored = await store.get(id);
    if (!stored) return undefined;
    const { name, savedAt, hash } = stored.summary;
    const head = encodeStructured({ format: 1, name, savedAt });
    const parts = new Map([
      [await partNamed('head', head), head],
      [`file-${hash}`, stored.bytes],
    ]);
    return {
      stamp: stampOf(stored.summary),
      parts: [...parts.keys()],
      read: (part) => Promise.resolve(parts.get(part)!),
    };
  },

  async restore(id, unit) {
    const read = (kind: string) => readChecked(unit, unit.parts.find((part) => part.startsWith(`${kind}-`)) ?? kind);
    const { format, name, savedAt } = decodeStructured(await read('head')) as SaveSummary & { format: number };
    if (format !== 1) throw new Error(`saved game format ${format}`);
    const bytes = await read('file');
    const { readSave } = await import('#pipeline/game/read-save.ts');
    const label = { id, name: name && String(name), savedAt: Number(savedAt) };
    const { summary } = await storedSave(await readSave(bytes), bytes, label);
    const mine = (await store.get(id))?.summary;
    if (mine?.hash === summary.hash) return id;
    const localId = mine ? `${id.slice(0, 36)}-${summary.hash.slice(0, 12)}` : id;
    if (!(await store.get(localId))) await store.put({ summary: { ...summary, id: localId }, bytes });
    return localId;
  },
});
