import type { FastifyRequest } from 'fastify';
import { isLoopbackName } from '#authoring/keeping/mirror-protocol.ts';

export const isLoopbackAddress = (address = ''): boolean =>
  /^(localhost|::1|(::ffff:)?127\.\d+\.\d+\.\d+)$/.test(address);

export const isLoopbackOrigin = (origin: string): boolean =>
  URL.canParse(origin) && isLoopbackName(new URL(origin).hostname);

/**
 * Whether a request comes straight from this machine, under one of its loopback names. The name defeats DNS rebinding.
 * A reverse proxy also connects from this machine, and gives itself away by its headers, or by speaking HTTP/1.0.
 */
export function isFromThisMachine({ headers, socket, raw }: FastifyRequest): boolean {
  const isProxied =
    raw.httpVersion === '1.0' ||
    Object.keys(headers).some((name) => /^(x-forwarded-|(forwarded|via|x-real-ip)$)/.test(name));
  return isLoopbackAddress(socket.remoteAddress) && isLoopbackOrigin(`http://${headers.host}`) && !isProxied;
}
