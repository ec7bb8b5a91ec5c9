import type { PackageSource } from '#pipeline/check/source.ts';
import type { ContentType } from '#schemas/content-types.ts';
import { scenarioField } from '#schemas/scenario.ts';

/** For a content type whose draft is not simply the JSON of its file. */
export interface DraftCodec {
  /** The draft of the root file at `path`, and the other files that it took in. Undefined leaves the files as they are. */
  read(source: PackageSource, path: string): Promise<{ draft: unknown; absorbed: readonly string[] } | undefined>;
  /** The files of a draft by path: a JSON value or bytes. Undefined when `read` had left the files as they were. */
  write(draft: unknown, path: string): Promise<ReadonlyMap<string, unknown> | undefined>;
}

export const draftCodecs: Readonly<Partial<Record<ContentType, () => Promise<DraftCodec>>>> = {
  maps: async () => (await import('../map/draft-codec.ts')).mapDraftCodec(),
  scenarios: async () => (await import('../map/draft-codec.ts')).mapDraftCodec(scenarioField),
};
