import type { FastifyInstance } from 'fastify';
import { failure } from '#pipeline/problem-error.ts';
import { messages, say } from '#schemas/message.ts';
import type { Config } from '#workshop-server/config.ts';

const text = messages('serveWorkshop', {
  /** The workshop's database or file store failed. {reason} is the system's own message. */
  cannotOpen: 'The workshop cannot open its database or its files: {reason}',
});

/** Names the cause when the workshop's storage cannot be opened. */
export function cannotOpen(fault: NodeJS.ErrnoException): never {
  throw failure('MOD-890', say(text.cannotOpen, { reason: fault.message || String(fault.code) }));
}

/**
 * Hands every request under `/api/` to the workshop. One that serves only this machine from a folder is opened by its
 * first request, so that the editor starts at once and works without it. Any other is opened now, to fail early.
 */
export async function serveWorkshop(site: FastifyInstance, config: Config): Promise<void> {
  const open = async () => (await (await import('#workshop-server/server.ts')).createWorkshopServer(config)).app;
  let opening: ReturnType<typeof open> | undefined;
  if (!config.isPrivate || config.databaseUrl || config.bucket) await (opening = open()).catch(cannotOpen);

  site.addHook('onRequest', async (request, reply) => {
    if (!request.url.startsWith('/api/')) return;
    try {
      const workshop = await (opening ??= open());
      workshop.routing(request.raw, reply.hijack().raw);
    } catch (fault) {
      opening = undefined;
      console.error(JSON.stringify({ level: 50, time: Date.now(), msg: `the workshop cannot open: ${String(fault)}` }));
      const [{ unavailable }, { apiHeaders }] = await Promise.all([
        import('#workshop-server/refusals.ts'),
        import('#workshop-server/http/headers.ts'),
      ]);
      return reply.code(503).headers(apiHeaders).send({ problems: unavailable().problems });
    }
  });
  site.addHook('onClose', async () => (await opening?.catch(() => undefined))?.close());
}
