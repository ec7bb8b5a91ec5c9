import { readArchive } from '../archive/intake.ts';
import type { IntakeLimits } from '../archive/limits.ts';
import { fileSource } from './files.ts';
import { serveInWorker } from './worker.ts';

const api = { read: (path: string, limits?: IntakeLimits) => readArchive(fileSource(path), { limits }) };

export type IntakeWorker = typeof api;

serveInWorker(api);
