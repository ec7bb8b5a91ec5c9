import { basename, resolve } from 'node:path';
import type { Command } from 'commander';
import { defaultDevPort } from '#pipeline/library/dev-protocol.ts';
import { diskFolder } from '#pipeline/node/files.ts';
import type { OpenPackage } from '#pipeline/package/contents.ts';
import { readFolder } from '#pipeline/package/folder.ts';
import { packToBlob } from '#pipeline/package/pack.ts';
import { requireValid } from '#pipeline/package/validate.ts';
import { watchFolder } from '#pipeline/package/watch.ts';
import { ProblemError } from '#pipeline/problem-error.ts';
import { messages } from '#schemas/message.ts';
import { listen, portOption } from '../listen.ts';
import { checkOptionsFor } from '../open.ts';
import { format, noteProblems, print } from '../output.ts';

const text = messages('cli.dev', {
  /** Help for the command. */
  about: 'serve a folder to the game, and reload it there whenever a file changes',
  /** Help for the argument. */
  folder: 'the folder that has manifest.json',
  /** Help for --allow-origin. */
  allow: 'also let the pages of these origins read the package',
  /** Printed once the server is ready. */
  ready:
    'Open {origin}/client/#/mods/developer?watch\nOr, in a Mod Manager that is open already, watch {origin} under Developer.\nPress Ctrl+C to stop.',
  /** Printed after each change. */
  loaded:
    '{at, time, medium} {good, select, true {Ready} other {Not reloaded: the game keeps the last version without errors}}',
});

async function build(source: OpenPackage) {
  const { problems } = await requireValid(source, await checkOptionsFor(source));
  return { problems, archive: await packToBlob(source, { compress: false }) };
}

async function run(path: string, { port, allowOrigin = [] }: { port: number; allowOrigin?: string[] }): Promise<void> {
  const [folder, name] = [diskFolder(path), basename(resolve(path))];
  await readFolder(folder);
  const [{ createSite }, { serveDevPackage }] = await Promise.all([
    import('../../serve/site.ts'),
    import('../../serve/dev.ts'),
  ]);
  const site = await createSite();
  const publish = serveDevPackage(site, allowOrigin);
  const closing = new AbortController();
  site.addHook('onClose', () => closing.abort());
  print(text.ready, { origin: await listen(site, '127.0.0.1', port) });
  for await (const result of watchFolder(folder, build, closing.signal)) {
    const isGood = !(result instanceof ProblemError);
    publish({ name, problems: isGood ? [] : result.problems }, isGood ? result.archive : undefined);
    noteProblems(result.problems);
    print(text.loaded, { at: Date.now(), good: String(isGood) });
  }
}

export function define(command: Command): void {
  command
    .description(format(text.about))
    .argument('<dir>', format(text.folder))
    .addOption(portOption(defaultDevPort))
    .option('--allow-origin <origin...>', format(text.allow))
    .action(run);
}
