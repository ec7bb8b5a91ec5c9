import { createReadStream, existsSync } from 'node:fs';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { isKeptName } from '#authoring/keeping/kept-store.ts';
import { mirrorHeaders, mirrorPath } from '#authoring/keeping/mirror-protocol.ts';
import { isList, isObject } from '#schemas/json.ts';
import { isFromThisMachine } from './loopback.ts';
import { MirrorFolder, type UnitName } from './mirror-folder.ts';

interface Route {
  Params: UnitName & { part: string };
}

function isOwnPage(request: FastifyRequest): boolean {
  const { headers } = request;
  return (
    isFromThisMachine(request) &&
    (headers.origin ?? `http://${headers.host}`) === `http://${headers.host}` &&
    (headers['sec-fetch-site'] ?? 'same-origin') === 'same-origin' &&
    Object.entries(mirrorHeaders).every(([name, value]) => headers[name] === value)
  );
}

function addRoutes(site: FastifyInstance, mirror: MirrorFolder): void {
  let queue: Promise<unknown> = Promise.resolve();
  const inTurn = <Result>(job: () => Promise<Result>): Promise<Result> => (queue = queue.then(job, job));

  site.addContentTypeParser('application/octet-stream', (_request, stream, done) => done(null, stream));
  site.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    if (!isOwnPage(request)) return reply.code(403).send();
    if (!Object.values(request.params as object).every(isKeptName)) return reply.code(400).send();
  });
  site.get(mirrorPath, () => mirror.index());
  const unit = `${mirrorPath}:store/:id`;
  site.get<Route>(unit, async ({ params }, reply) => (await mirror.read(params)) ?? reply.code(404).send());
  site.delete<Route>(unit, async ({ params }, reply) =>
    reply.code(204).send(await inTurn(() => mirror.remove(params))),
  );
  site.put<Route>(unit, { bodyLimit: 16 * 1024 * 1024 }, async ({ params, body }, reply) => {
    const { stamp, writer, parts } = isObject(body) ? body : ({} as Record<string, unknown>);
    if (typeof stamp !== 'string' || typeof writer !== 'string' || !isList(parts) || !parts.every(isKeptName))
      return reply.code(400).send();
    const missing = await inTurn(() => mirror.commit({ ...params, stamp, writer, parts }));
    return reply.code(missing.length > 0 ? 409 : 200).send(missing);
  });
  site.get<Route>(`${unit}/:part`, ({ params }, reply) => {
    const path = mirror.partPath(params, params.part);
    return existsSync(path)
      ? reply.type('application/octet-stream').send(createReadStream(path))
      : reply.code(404).send();
  });
  site.put<Route>(`${unit}/:part`, async ({ params, body, raw }, reply) => {
    if (body !== raw) return reply.code(415).send();
    await mirror.writePart(params, params.part, raw);
    return reply.code(204).send();
  });
}

/** Offers the mirror of `authoring/keeping/` in a data folder, to this machine's own page alone. Without one, says so. */
export async function serveMirror(site: FastifyInstance, data: string | undefined): Promise<void> {
  if (data === undefined) return void site.get(mirrorPath, (_request, reply) => reply.code(204).send());
  await site.register((scope, _options, done) => {
    addRoutes(scope, new MirrorFolder(data));
    done();
  });
}
