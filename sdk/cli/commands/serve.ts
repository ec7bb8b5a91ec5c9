import type { Command } from 'commander';
import { messages } from '#schemas/message.ts';
import { isLoopbackAddress } from '../../serve/loopback.ts';
import { listen, portOption } from '../listen.ts';
import { dataOption } from '../options.ts';
import { format, print } from '../output.ts';

const text = messages('cli.serve', {
  /** Help for `elc serve`. */
  about: 'serve the editor, the game client and the workshop',
  /** Help for --host. */
  host: 'the address to listen on',
  /** Printed once the server is ready. */
  ready:
    'Editor:      {origin}/\nGame client: {origin}/client/\nWorkshop:    {origin}/api/openapi.json\nPress Ctrl+C to stop.',
  /** Help for --no-mirror. */
  noMirror: 'do not keep a copy of the browser’s projects, saves and package list in the data folder',
});

interface Options {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly mirror: boolean;
}

async function serve({ port, host, data, mirror }: Options): Promise<void> {
  const { createSite } = await import('../../serve/site.ts');
  const { readConfig } = await import('#workshop-server/config.ts');
  const workshop = readConfig(process.env, data, isLoopbackAddress(host));
  const site = await createSite({ mirrorIn: mirror && workshop.isPrivate ? data : undefined, workshop });
  print(text.ready, { origin: await listen(site, host, port) });
}

export function define(command: Command): void {
  command
    .description(format(text.about))
    .addOption(portOption(4173).env('PORT'))
    .option('--host <address>', format(text.host), '127.0.0.1')
    .addOption(dataOption())
    .option('--no-mirror', format(text.noMirror))
    .action(serve);
}
