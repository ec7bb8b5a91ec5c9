import type { Bytes } from '#pipeline/check/source.ts';
import { sha256Hex } from '#pipeline/digest.ts';
import { isCertified, type SavedGame } from '#pipeline/game/saved-game.ts';
import { presentationOf } from './presentation.ts';
import type { SaveSummary, StoredSave } from './save-store.ts';

/** A save as the store keeps it. `bytes` is its file. */
export async function storedSave(
  save: SavedGame,
  bytes: Bytes,
  label: Pick<SaveSummary, 'id' | 'name' | 'savedAt'>,
): Promise<StoredSave> {
  const { snapshot, players, pins, extras } = save;
  const summary: SaveSummary = {
    ...label,
    title: presentationOf(extras).title,
    turn: snapshot.result?.turn ?? snapshot.turn,
    isOver: snapshot.result !== null,
    seats: players.length,
    certified: isCertified(save),
    pins,
    hash: await sha256Hex(bytes),
  };
  return { summary, bytes };
}
