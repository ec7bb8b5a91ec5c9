import type { Bytes } from '#pipeline/check/source.ts';
import { sha256Hex } from '#pipeline/digest.ts';
import { summarize } from '../project/autosave.ts';
import { Journal, type JournalRecord } from '../project/journal.ts';
import type { ProjectDatabase, ProjectSummary } from '../project/project-database.ts';
import { partNamed, readChecked, type KeptStore, type KeptUnit } from './kept-store.ts';
import { decodeStructured, encodeStructured } from './structured.ts';

/** A journal only grows, so every segment but its last is sent once. */
const segmentLength = 50;

const stampOf = ({ savedAt, deletedAt }: ProjectSummary) => `${savedAt}-${deletedAt ?? 0}`;
const digestOf = (value: unknown) => sha256Hex(encodeStructured(value));

/** Projects, each with its whole history, its checkpoints and its files. */
export class KeptProjects implements KeptStore {
  readonly channel = 'elc-projects';
  /** By project, the names of the segments that are full. */
  readonly #settled = new Map<string, string[]>();

  constructor(private readonly database: ProjectDatabase) {}

  async list(): Promise<Map<string, string>> {
    return new Map((await this.database.summaries()).map((summary) => [summary.id, stampOf(summary)]));
  }

  async open(id: string): Promise<KeptUnit | undefined> {
    const summary = (await this.database.summaries()).find((each) => each.id === id);
    if (!summary) return undefined;
    const settled = this.#settled.get(id) ?? this.#settled.set(id, []).get(id)!;
    const segments = [...settled];
    const fresh = new Map<string, Bytes>();
    const name = async (prefix: string, value: unknown) => {
      const bytes = encodeStructured(value);
      const part = await partNamed(prefix, bytes);
      fresh.set(part, bytes);
      return part;
    };
    const segment = (index: number) => this.database.records(id, index * segmentLength, segmentLength);
    for (let records; (records = await segment(segments.length)).length > 0;) {
      segments.push(await name(`journal-${segments.length}`, records));
      if (records.length < segmentLength) break;
      settled[segments.length - 1] = segments.at(-1)!;
    }
    const head = await name('head', { format: 1, savedAt: summary.savedAt, deletedAt: summary.deletedAt });
    const read = async (part: string) => {
      const [kind, key = ''] = part.split('-');
      if (kind === 'blob') return (await this.database.blob(id, key)) as Bytes;
      return fresh.get(part) ?? encodeStructured(await segment(Number(key)));
    };
    const blobs = (await this.database.blobHashes(id)).map((hash) => `blob-${hash}`);
    return { stamp: stampOf(summary), parts: [head, ...segments, ...blobs], read };
  }

  /** A project that is here takes what it lacks. If the two have gone different ways, the other becomes a copy. */
  async restore(id: string, unit: KeptUnit): Promise<string> {
    const partsOf = (kind: string) => unit.parts.filter((part) => part.startsWith(`${kind}-`));
    const head = decodeStructured(await readChecked(unit, partsOf('head')[0]!)) as ProjectSummary & { format: number };
    if (head.format !== 1) throw new Error(`project format ${head.format}`);
    const theirs: JournalRecord[] = [];
    for (const part of partsOf('journal'))
      theirs.push(...(decodeStructured(await readChecked(unit, part)) as JournalRecord[]));
    const journal = new Journal();
    for (const record of theirs) journal.replay(record);

    let mine = await this.database.records(id);
    const shared = Math.min(mine.length, theirs.length);
    if ((await digestOf(mine.slice(0, shared))) !== (await digestOf(theirs.slice(0, shared)))) {
      id = `${id.slice(0, 36)}-${(await digestOf(theirs)).slice(0, 12)}`;
      mine = await this.database.records(id);
    }
    if (mine.length >= theirs.length) return id;
    const blobs = new Map<string, Bytes>();
    for (const part of partsOf('blob')) blobs.set(part.slice('blob-'.length), await readChecked(unit, part));
    const times = { savedAt: Number(head.savedAt), deletedAt: head.deletedAt && Number(head.deletedAt) };
    const summary = { ...summarize(id, journal.steps[journal.cursor]!.state), ...times };
    this.#settled.delete(id);
    return (await this.database.append(summary, mine.length, theirs.slice(mine.length), blobs))
      ? id
      : this.restore(id, unit);
  }
}
