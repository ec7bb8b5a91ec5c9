import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { MirroredUnit, MirrorIndex } from '#authoring/keeping/mirror-protocol.ts';
import { writeWhole } from '#pipeline/node/files.ts';

export interface UnitName {
  readonly store: string;
  readonly id: string;
}

const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);

/** The mirror on disk: `STORE/ID/unit.json` names the files of `STORE/ID/parts/`, and is written after them. */
export class MirrorFolder {
  readonly folder: string;

  constructor(data: string) {
    this.folder = resolve(data, 'mirror');
  }

  partPath({ store, id }: UnitName, part = ''): string {
    return join(this.folder, store, id, 'parts', part);
  }

  async index(): Promise<MirrorIndex> {
    const units: MirrorIndex['units'][number][] = [];
    for (const store of await namesIn(this.folder)) {
      for (const id of await namesIn(join(this.folder, store))) {
        const unit = await this.read({ store, id });
        if (unit) units.push({ store, id, stamp: unit.stamp, writer: unit.writer });
      }
    }
    return { folder: this.folder, units };
  }

  /** Undefined for a unit that was never completed, or that this version cannot read. */
  async read({ store, id }: UnitName): Promise<MirroredUnit | undefined> {
    const parse = (json: string) => JSON.parse(json) as MirroredUnit & { format: number };
    const unit = await readFile(join(this.folder, store, id, 'unit.json'), 'utf8')
      .then(parse)
      .catch(() => undefined);
    return unit?.format === 1 ? { ...unit, store, id } : undefined;
  }

  async writePart(name: UnitName, part: string, bytes: AsyncIterable<Uint8Array>): Promise<void> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    await writeWhole(this.partPath(name, part), bytes);
  }

  /** Gives the parts that are not there yet. Only if there are none does it change anything. */
  async commit({ store, id, stamp, parts, writer }: MirroredUnit): Promise<string[]> {
    const missing = parts.filter((part) => !existsSync(this.partPath({ store, id }, part)));
    if (missing.length > 0) return missing;
    await writeWhole(join(this.folder, store, id, 'unit.json'), JSON.stringify({ format: 1, stamp, writer, parts }));
    const kept = new Set(parts);
    for (const part of await namesIn(this.partPath({ store, id })))
      if (!kept.has(part)) await rm(this.partPath({ store, id }, part), { force: true });
    return [];
  }

  remove({ store, id }: UnitName): Promise<void> {
    return rm(join(this.folder, store, id), { recursive: true, force: true });
  }
}
