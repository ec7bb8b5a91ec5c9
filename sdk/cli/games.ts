import { readFile } from 'node:fs/promises';
import { readSave } from '#pipeline/game/read-save.ts';
import type { SavedGame } from '#pipeline/game/saved-game.ts';
import { problemsIn, ProblemError } from '#pipeline/problem-error.ts';

/** Each problem that it throws names the save, and the file inside it. */
export async function openSave(path: string): Promise<SavedGame> {
  const bytes = await readFile(path);
  return readSave(bytes).catch((thrown: unknown) => {
    throw new ProblemError(
      problemsIn(thrown).map((problem) => ({ ...problem, file: [path, problem.file].filter(Boolean).join('/') })),
    );
  });
}
