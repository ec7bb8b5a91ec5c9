import { statSync } from 'node:fs';
import type { Remote } from 'comlink';
import { openArchive } from '../archive/intake.ts';
import type { IntakeLimits } from '../archive/limits.ts';
import type { OpenPackage } from '../package/contents.ts';
import { readFolder } from '../package/folder.ts';
import { diskFolder, fileSource } from './files.ts';
import type { IntakeWorker } from './intake.node-worker.ts';
import { inWorker } from './worker.ts';

/** Reads an archive on disk, in a worker thread (MOD-085). */
export async function openArchiveFile(path: string, limits?: IntakeLimits): Promise<OpenPackage> {
  const source = fileSource(path);
  // An unreadable file fails here, where the system's error keeps its code.
  await source.read(0, 0);
  return openArchive(await inWorker('intake', (worker: Remote<IntakeWorker>) => worker.read(path, limits)), source);
}

export const openFolderOrArchive = (path: string): Promise<OpenPackage> =>
  statSync(path).isDirectory() ? readFolder(diskFolder(path)) : openArchiveFile(path);
