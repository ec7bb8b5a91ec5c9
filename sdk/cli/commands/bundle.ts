import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { isLitter } from '#pipeline/archive/reduce.ts';
import { bundleIndexName, defaultScale, largestScale } from '#pipeline/assets/bundle-format.ts';
import { bundlePackage } from '#pipeline/assets/bundle.ts';
import { intoFolder } from '#pipeline/node/bundle-folder.ts';
import { requireValid } from '#pipeline/package/validate.ts';
import { failure } from '#pipeline/problem-error.ts';
import { messages } from '#schemas/message.ts';
import { seatPalettes, type SeatColours } from '#schemas/seat-colours.ts';
import { checkOptionsFor, openPackage } from '../open.ts';
import { integerOption, jsonOption, outputOption, pathArgument } from '../options.ts';
import { format, noteProblems, print, printJson, problemAsJson } from '../output.ts';

const text = messages('cli.bundle', {
  /** Help for the command. */
  about: 'build a package’s atlas pages, tinted pictures and playable sounds',
  /** Help for -o. */
  output: 'the folder to write, which must be new, empty or an earlier bundle',
  /** Help for --scale. */
  scale: 'device pixels for each CSS pixel, at which SVG is drawn',
  /** Help for --seats. */
  seats: 'bake masked pictures in the colours of this many stock seats',
  /** Help for --tint. */
  tint: 'bake them in these colours too, as in ffffff,d8322a; may be repeated',
  /** The value of --tint is malformed. */
  badTint: 'It must be a foreground and a background colour of six hex digits each, joined by a comma.',
  /** The output folder has other files in it. */
  notEmpty: 'This folder holds something other than a bundle. Choose a new one, so that nothing is overwritten.',
  /** Shown while the command works. */
  progress: 'Bundling: {done, number} of {total, number}',
  /** The command has finished. */
  done: 'Wrote {images, plural, one {# picture} other {# pictures}} on {pages, plural, one {# page} other {# pages}}, and {sounds, plural, one {# sound} other {# sounds}}, to {folder}',
});

interface Options {
  readonly output: string;
  readonly scale: number;
  readonly seats: number;
  readonly tint?: readonly SeatColours[];
  readonly json?: boolean;
}

function addTint(value: string, earlier: readonly SeatColours[] = []): SeatColours[] {
  const [, foreground, background] = /^#?([\da-f]{6}),#?([\da-f]{6})$/.exec(value.toLowerCase()) ?? [];
  if (!foreground) throw new InvalidArgumentError(format(text.badTint));
  return [...earlier, { foreground: `#${foreground}`, background: `#${background}` }];
}

/** The index is last: a folder that has one holds a whole bundle. */
const bundleEntries = ['pages', 'pictures', 'sounds', bundleIndexName];

function requireReplaceable(folder: string): void {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => !isLitter(name)) : [];
  const isBundle = names.includes(bundleIndexName) && names.every((name) => bundleEntries.includes(name));
  if (names.length > 0 && !isBundle) throw failure('MOD-505', text.notEmpty, folder);
}

function showProgress(done: number, total: number): void {
  if (process.stderr.isTTY)
    process.stderr.write(`\r\x1b[K${done < total ? format(text.progress, { done, total }) : ''}`);
}

async function bundle(path: string, { output: folder, scale, seats, tint = [] }: Options) {
  const source = await openPackage(path);
  requireReplaceable(folder);
  const madeFolder = mkdirSync(folder, { recursive: true });
  const partial = mkdtempSync(join(folder, '.partial-'));
  try {
    const tints = [...seatPalettes.slice(0, seats), ...tint];
    const index = await bundlePackage(source, { scale, tints, write: intoFolder(partial), onProgress: showProgress });
    // Checking comes second, since it then has no file left to decode.
    const { problems } = await requireValid(source, await checkOptionsFor(source));
    for (const name of bundleEntries.toReversed()) rmSync(join(folder, name), { recursive: true, force: true });
    for (const name of bundleEntries)
      if (existsSync(join(partial, name))) renameSync(join(partial, name), join(folder, name));
    return { index, problems };
  } catch (thrown) {
    if (madeFolder) rmSync(madeFolder, { recursive: true });
    throw thrown;
  } finally {
    rmSync(partial, { recursive: true, force: true });
  }
}

export function define(command: Command): void {
  command
    .description(format(text.about))
    .addArgument(pathArgument())
    .addOption(outputOption('dir', text.output))
    .addOption(integerOption('--scale <n>', text.scale, 1, largestScale).default(defaultScale))
    .addOption(integerOption('--seats <n>', text.seats, 0, seatPalettes.length).default(seatPalettes.length))
    .addOption(new Option('--tint <colours>', format(text.tint)).argParser(addTint))
    .addOption(jsonOption())
    .action(async (path: string, options: Options) => {
      const { index, problems } = await bundle(path, options);
      const count = (kind: 'images' | 'sounds') => index.packs.flatMap((pack) => Object.keys(pack[kind])).length;
      const made = {
        folder: options.output,
        pages: index.pages.length,
        images: count('images'),
        sounds: count('sounds'),
      };
      if (options.json) return printJson({ ...made, problems: problems.map(problemAsJson) });
      noteProblems(problems);
      print(text.done, made);
    });
}
