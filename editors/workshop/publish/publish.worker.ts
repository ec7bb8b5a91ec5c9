import { expose } from 'comlink';
import { blobSource } from '#pipeline/archive/byte-source.ts';
import { openArchive, readArchive } from '#pipeline/archive/intake.ts';
import { browserReader } from '#pipeline/browser/reader.ts';
import { manifestOf } from '#pipeline/check/source.ts';
import { requireSound } from '#pipeline/package/validate.ts';
import '#pipeline/problem-transfer.ts';
import { WorkshopClient } from '#workshop-client/client.ts';
import { factsOf } from '#workshop-client/facts.ts';
import { precheck } from '#workshop-client/precheck.ts';

/** What a workshop would hold against an archive, and what it would say of it. */
async function examine(file: Blob, server: string, token: string | undefined) {
  const archive = blobSource(file);
  const source = await requireSound(openArchive(await readArchive(archive), archive));
  const { find } = browserReader();
  const problems = await precheck(new WorkshopClient(server, token), source, file.size, find);
  const facts = factsOf(source);
  const minimap = facts.maps[0] && (await (await import('#authoring/map/convert/minimap.ts')).minimapOf(source, find));
  const { termsPreviewsOf } = await import('#workshop-client/terms-preview.ts');
  return {
    problems,
    sheet: { ...source.hashes, manifest: manifestOf(source), size: file.size, facts },
    minimap: minimap && new Blob([minimap]),
    terms: termsPreviewsOf(source),
  };
}

export type Examine = typeof examine;

expose(examine);
