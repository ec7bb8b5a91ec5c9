import type { FastifyReply, FastifyRequest } from 'fastify';
import type { StoredFile } from '../handlers/handler.ts';
import type { ByteRange, FileStore } from '../storage/file-store.ts';

/** One range, as RFC 9110 reads it. Any other form is ignored, as it allows. The range may start past the end. */
function rangeOf(header: string, size: number): ByteRange | undefined {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(header) ?? [];
  if (!first) return last ? { start: Math.max(0, size - Number(last)), end: size - 1 } : undefined;
  if (last && Number(last) < Number(first)) return undefined;
  return { start: Number(first), end: Math.min(size - 1, last ? Number(last) : size) };
}

/** An upload shares the editor's origin, so it is only ever an attachment, whose type no browser may guess (MOD-125). */
export async function sendFile(store: FileStore, file: StoredFile, request: FastifyRequest, reply: FastifyReply) {
  const { key, size } = file;
  const etag = `"${key.slice(0, 32)}"`;
  const { range: asked = '', 'if-range': edition = etag, 'if-none-match': known } = request.headers;
  const lasting = { etag, 'cache-control': file.caching, 'accept-ranges': 'bytes' };
  if (known?.includes(etag)) return reply.code(304).headers(lasting).send();
  const range = edition === etag ? rangeOf(asked, size) : undefined;
  if (range && range.start >= size) return reply.code(416).header('content-range', `bytes */${size}`).send();
  // Opened first, so that a failure is not cached for a year.
  const body = request.method === 'HEAD' ? undefined : await store.read(key, range);
  if (range) reply.code(206).header('content-range', `bytes ${range.start}-${range.end}/${size}`);
  return reply
    .headers({
      ...lasting,
      'content-type': file.type,
      'content-length': range ? range.end - range.start + 1 : size,
      'content-disposition': `attachment; filename="${file.name.replace(/[^\w.+-]/g, '_')}"`,
    })
    .send(body);
}
