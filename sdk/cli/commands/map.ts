import { extname, join, parse, resolve } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { pictureModes } from '#authoring/map/convert/picture-options.ts';
import { defaultScale, largestScale } from '#authoring/map/convert/scale.ts';
import { writeWhole } from '#pipeline/node/files.ts';
import { failure } from '#pipeline/problem-error.ts';
import { MAX_SIDE, MIN_SIDE, topologies } from '#schemas/map.ts';
import { messages, say } from '#schemas/message.ts';
import { openMapFile, terrainSetFor } from '../map-file.ts';
import type { ImportOptions } from '../map-import.ts';
import { terrainOption } from '../open-item.ts';
import { integerOption, jsonOption, outputOption } from '../options.ts';
import { format, print, printJson } from '../output.ts';

const text = messages('cli.map', {
  /** Help for the command. */
  about: 'import, export and draw maps',
  /** Help for a subcommand. */
  import: 'make a map from a picture, or from an orthogonal Tiled map',
  /** Help for a subcommand. */
  export: 'write a map for Tiled, as .tmx, .tmj or .json, or as a .png picture',
  /** Help for a subcommand. */
  render: 'draw a map as a PNG picture',
  /** Help for an argument. */
  source: 'a PNG, JPEG, WebP, AVIF or SVG picture, or a Tiled map in TMX or JSON',
  /** Help for an argument. */
  document: 'a map or scenario document',
  /** Help for -o. */
  output: 'the file to write',
  /** Help for --mode. */
  mode: 'how a picture is read (default: height for a grey picture, and otherwise colour)',
  /** Help for --width. */
  width: 'columns of tiles, for a picture (default: one for each pixel)',
  /** Help for --height. */
  height: 'rows of tiles, for a picture (default: in proportion)',
  /** Help for --sea-level. */
  seaLevel: 'for a height map: the per cent of its range that is under water (default: 50)',
  /** Help for --topology. */
  topology: 'which sides of the map join',
  /** Help for --map. */
  map: 'gives a colour, band or tile a terrain, as in 2e72a3=ocean; may be repeated',
  /** The value of --map has no equals sign. */
  notPair: 'It must be a colour, band or tile, then “=”, then the id of a terrain.',
  /** Help for --scale. */
  scale: 'pixels to a tile; from 4, cities, Roads and Rivers are drawn too',
  /** --scale would make too large a picture. */
  tooLarge: 'A map of this size can be drawn with at most {max} pixels to a tile.',
  /** The output's name does not tell the format. */
  extension: 'error: the output must end in {extensions}',
  /** The output would replace the input. */
  sameFile: 'error: the output must not be the input',
  /** The command has finished. */
  done: 'Wrote {files}.',
});

interface ExportOptions {
  readonly output: string;
  readonly terrain?: string;
  readonly scale?: number;
  readonly json?: boolean;
}

function addPair(written: string, pairs: ImportOptions['map'] = []): ImportOptions['map'] {
  const [, key, terrain] = /^(.+)=(.+)$/.exec(written) ?? [];
  if (!key || !terrain) throw new InvalidArgumentError(format(text.notPair));
  return [...pairs, [key.trim(), terrain.trim()]];
}

async function exportMap(file: string, { output, terrain, scale, json }: ExportOptions): Promise<void> {
  const map = await openMapFile(file);
  const set = await terrainSetFor(map, file, terrain);
  const { dir, name, ext } = parse(output);
  const files = new Map<string, string | Uint8Array>();
  if (ext.toLowerCase() === '.png') {
    const { renderPng } = await import('#authoring/map/convert/render.ts');
    if (scale && scale > largestScale(map))
      throw failure('MOD-085', say(text.tooLarge, { max: largestScale(map) }), file);
    files.set(output, await renderPng(map, set, scale ?? defaultScale(map)));
  } else {
    const { exportTiled } = await import('#authoring/map/convert/tiled-export.ts');
    const { text, image, imageName } = await exportTiled(map, set, ext.toLowerCase() === '.tmx' ? 'tmx' : 'json', name);
    files.set(output, text).set(join(dir, imageName), image);
  }
  for (const [path, content] of files) await writeWhole(path, content);
  if (json) printJson({ files: [...files.keys()] });
  else print(text.done, { files: [...files.keys()] });
}

export function define(command: Command): void {
  command.description(format(text.about));
  const subcommand = (name: 'import' | 'export' | 'render', extensions: readonly string[]) =>
    command
      .command(name)
      .description(format(text[name]))
      .argument('<file>', format(name === 'import' ? text.source : text.document))
      .addOption(outputOption('file', text.output))
      .addOption(terrainOption())
      .addOption(jsonOption())
      .hook('preAction', (called) => {
        const { output } = called.opts<ExportOptions>();
        if (resolve(output) === resolve(called.args[0]!)) called.error(format(text.sameFile));
        if (!extensions.includes(extname(output).toLowerCase()))
          called.error(format(text.extension, { extensions: extensions.join(', ') }));
      });

  subcommand('import', ['.json'])
    .addOption(new Option('--map <key=terrain>', format(text.map)).argParser(addPair))
    .addOption(new Option('--mode <mode>', format(text.mode)).choices(pictureModes.names))
    .addOption(integerOption('--width <n>', text.width, MIN_SIDE, MAX_SIDE))
    .addOption(integerOption('--height <n>', text.height, MIN_SIDE, MAX_SIDE))
    .addOption(integerOption('--sea-level <n>', text.seaLevel, 0, 100))
    .addOption(new Option('--topology <name>', format(text.topology)).choices(topologies.names))
    .action(async (file: string, options: ImportOptions) =>
      (await import('../map-import.ts')).importMap(file, options),
    );
  for (const each of [subcommand('export', ['.tmx', '.tmj', '.json', '.png']), subcommand('render', ['.png'])]) {
    each.addOption(integerOption('--scale <n>', text.scale, 1, MAX_SIDE)).action(exportMap);
  }
}
