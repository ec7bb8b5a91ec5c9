import type { FastifyInstance } from 'fastify';
import { failure } from '#pipeline/problem-error.ts';
import { messages, say } from '#schemas/message.ts';
import { integerOption } from './options.ts';

const text = messages('cli.listen', {
  /** Help for --port. */
  port: 'the port to listen on; 0 takes any free one',
  /** The server could not start. */
  portInUse:
    'Port {port} is in use. Stop what is using it, or choose another with --port. A browser keeps projects for each port apart.',
});

export const portOption = (usual: number) => integerOption('--port <n>', text.port, 0, 65535).default(usual);

/** Listens on exactly that port until Ctrl+C, and gives the origin. */
export async function listen(site: FastifyInstance, host: string, port: number): Promise<string> {
  const origin = await site.listen({ port, host }).catch(async (fault: NodeJS.ErrnoException) => {
    await site.close();
    throw fault.code === 'EADDRINUSE' ? failure('MOD-125', say(text.portInUse, { port })) : fault;
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void site.close());
  return origin;
}
