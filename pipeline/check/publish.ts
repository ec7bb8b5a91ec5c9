import { contentTypeFacts, contentTypes, type ContentType } from '#schemas/content-types.ts';
import { messages, say } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';
import { formatJson } from '../json/format.ts';
import type { ReachedPart } from './layout.ts';
import type { PackageSource } from './source.ts';

const text = messages('publishCaps', {
  /** An item is too large to publish. {type} is a content type such as "Map". */
  item: '{type} “{key}” has {size, number} bytes{kind, select, images { of images} sound { of sound} other {}}, but at most {cap, number} may be published.',
  /** A whole package is too large to publish. */
  archive: 'The archive has {size, number} bytes, but at most {cap, number} may be published.',
});

/** Bytes allowed for each item of a type, and for the whole archive (MOD-885). A workshop may set its own. */
export type Caps = Readonly<Record<ContentType | 'archive', number>>;

export const defaultCaps = {
  ...Object.fromEntries(contentTypes.names.map((type) => [type, contentTypeFacts[type].cap])),
  archive: 512 * 1024 * 1024,
} as Caps;

const isSound = (path: string) => /\.(wav|ogg|oga|opus|flac|mp3)$/i.test(path);

function sizeOf({ documents, blobs }: PackageSource, path: string): number {
  if (!documents.has(path)) return blobs.get(path)?.size ?? 0;
  return new TextEncoder().encode(formatJson(documents.get(path))).length;
}

export function checkItemCaps(source: PackageSource, parts: readonly ReachedPart[], caps: Caps): Problem[] {
  return parts.flatMap(({ item, path, companion, reaches }) => {
    const type = companion === 'assets.json' ? 'assetPacks' : item.type;
    const files = [...new Set([path, ...reaches.map((reach) => reach.path)])];
    const groups: Record<string, string[]> =
      type === 'assetPacks'
        ? { images: files.filter((file) => !isSound(file)), sound: files.filter(isSound) }
        : { files };
    return Object.entries(groups).flatMap(([kind, group]) => {
      const size = group.reduce((sum, file) => sum + sizeOf(source, file), 0);
      const args = { type: contentTypes.terms[item.type].label, key: item.key, kind, size, cap: caps[type] };
      return size > caps[type] ? [error('MOD-885', '', say(text.item, args), { file: path })] : [];
    });
  });
}

export function checkArchiveCap(size: number, caps: Caps): Problem[] {
  return size > caps.archive ? [error('MOD-885', '', say(text.archive, { size, cap: caps.archive }))] : [];
}

/** A problem as it counts when its package is published. */
export const atPublish = (problem: Problem): Problem =>
  problem.blocksPublish ? { ...problem, severity: 'error' } : problem;
