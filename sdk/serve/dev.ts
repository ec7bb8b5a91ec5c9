import type { ServerResponse } from 'node:http';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { devEventsPath, devPackagePath, type DevEvent } from '#pipeline/library/dev-protocol.ts';
import { isFromThisMachine, isLoopbackOrigin } from './loopback.ts';

/**
 * Serves a package under development to pages of this machine, and of the `allowed` origins. Gives the function that
 * publishes each new state; without an archive, the last good one stays.
 */
export function serveDevPackage(
  site: FastifyInstance,
  allowed: readonly string[],
): (event: DevEvent, archive?: Blob) => void {
  const listeners = new Set<ServerResponse>();
  let latest: { event?: DevEvent; archive?: Blob } = {};
  const send = (listener: ServerResponse) =>
    listener.write(latest.event ? `data: ${JSON.stringify(latest.event)}\n\n` : ':\n\n');

  function headersFor(request: FastifyRequest): Record<string, string> | undefined {
    const { origin } = request.headers;
    if (!isFromThisMachine(request) || (origin && !isLoopbackOrigin(origin) && !allowed.includes(origin)))
      return undefined;
    return {
      'cache-control': 'no-store',
      'cross-origin-resource-policy': origin ? 'cross-origin' : 'same-origin',
      ...(origin && { 'access-control-allow-origin': origin }),
    };
  }

  site.get(devPackagePath, async (request, reply) => {
    const headers = headersFor(request);
    if (!headers || !latest.archive) return reply.code(headers ? 404 : 403).send();
    return reply
      .headers(headers)
      .type('application/zip')
      .send(Buffer.from(await latest.archive.arrayBuffer()));
  });
  site.get(devEventsPath, (request, reply) => {
    const headers = headersFor(request);
    if (!headers) return void reply.code(403).send();
    const listener = reply.hijack().raw.writeHead(200, { ...headers, 'content-type': 'text/event-stream' });
    listeners.add(listener.on('close', () => listeners.delete(listener)));
    send(listener);
  });
  return (event, archive = latest.archive) => {
    latest = { event, archive };
    listeners.forEach(send);
  };
}
