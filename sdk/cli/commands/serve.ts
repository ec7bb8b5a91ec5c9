import type { Command } from 'commander';
import { failure } from '#pipeline/problem-error.ts';
import { messages, say } from '#schemas/message.ts';
import { dataOption, integerOption } from '../options.ts';
import { format, print } from '../output.ts';

const text = messages('cli.serve', {
  /** Help for `elc serve`. */
  about: 'serve the editor and the game client',
  /** Help for --port. */
  port: 'the port to listen on; 0 takes any free one',
  /** Help for --host. */
  host: 'the address to listen on',
  /** Printed once the server is ready. */
  ready: 'Editor:      {origin}/\nGame client: {origin}/client/\nPress Ctrl+C to stop.',
  /** The server could not start. */
  portInUse:
    'Port {port} is in use. Stop what is using it, or choose another with --port. A browser keeps projects for each port apart.',
});

interface Options {
  readonly port: number;
  readonly host: string;
  readonly data: string;
}

async function serve({ port, host }: Options): Promise<void> {
  const { createSite } = await import('../../serve/site.ts');
  const site = await createSite();
  const origin = await site.listen({ port, host }).catch((fault: NodeJS.ErrnoException) => {
    throw fault.code === 'EADDRINUSE' ? failure('MOD-125', say(text.portInUse, { port })) : fault;
  });
  print(text.ready, { origin });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void site.close());
}

export function define(command: Command): void {
  command
    .description(format(text.about))
    .addOption(integerOption('--port <n>', text.port, 0, 65535).env('PORT').default(4173))
    .option('--host <address>', format(text.host), '127.0.0.1')
    .addOption(dataOption())
    .action(serve);
}
