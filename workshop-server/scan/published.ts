import { createWriteStream, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { proxy } from 'comlink';
import { admits } from '#pipeline/resolve/versions.ts';
import { versionsOf } from '../catalogue.ts';
import type { Workshop } from '../workshop.ts';
import type { FetchPublished } from './scan.node-worker.ts';

/** Lets the scan read what an upload refers to, such as a map's terrain set. The copies go into the upload's folder. */
export function publishedInto({ db, store }: Workshop, folder: string): FetchPublished {
  return proxy(async (id: string, range: string) => {
    const fitting = (await versionsOf(db, [id])).filter(({ version }) => admits(range, version));
    const best = fitting.find(({ isListed }) => isListed) ?? fitting[0];
    if (!best) return undefined;
    const path = join(folder, best.file);
    if (!existsSync(path)) await pipeline(await store.read(best.file), createWriteStream(path));
    return path;
  });
}
