import fastifyStatic from '@fastify/static';
import Fastify, { type FastifyInstance } from 'fastify';
import { distPath } from '#pipeline/node/dist.ts';
import type { Config } from '#workshop-server/config.ts';
import { serveMirror } from './mirror.ts';
import { contentSecurityPolicy } from './policy.ts';
import { serveWorkshop } from './workshop.ts';

/** Enough to upload the largest package on a slow line. */
const longestRequest = 60 * 60 * 1000;

export interface SiteOptions {
  /** The data folder in which this machine's own page may mirror its work. */
  readonly mirrorIn?: string;
  /** With this, the workshop is at `/api/`. */
  readonly workshop?: Config;
}

/** The editor at `/`, the game client at `/client/`, the built-ins at `/content/` and the schemas at `/schemas/`. */
export async function createSite({ mirrorIn, workshop }: SiteOptions = {}): Promise<FastifyInstance> {
  const site = Fastify({
    forceCloseConnections: true,
    requestTimeout: longestRequest,
    routerOptions: { maxParamLength: 200 },
  });
  if (workshop) await serveWorkshop(site, workshop);
  site.addHook('onRequest', async (_request, reply) => {
    reply.headers({
      'content-security-policy': `${contentSecurityPolicy}; frame-ancestors 'self'`,
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
    });
  });
  await site.register(fastifyStatic, { root: distPath('web'), redirect: true });
  const folders = [
    // A bundled file's name holds the hash of its content.
    { root: distPath('web/assets'), prefix: '/assets/', immutable: true, maxAge: '1y' },
    { root: distPath('content'), prefix: '/content/' },
    { root: distPath('locales'), prefix: '/locales/' },
    { root: distPath('schemas'), prefix: '/schemas/' },
  ];
  for (const folder of folders) await site.register(fastifyStatic, { ...folder, decorateReply: false });
  await serveMirror(site, mirrorIn);
  return site;
}
