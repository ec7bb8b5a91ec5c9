import { existsSync } from 'node:fs';
import { dirname, parse, resolve } from 'node:path';
import { newHead } from '#authoring/map/blank.ts';
import { buildImported, type Imported } from '#authoring/map/convert/imported.ts';
import { decodePicture, defaultPictureOptions, importPicture } from '#authoring/map/convert/picture.ts';
import type { PictureOptions } from '#authoring/map/convert/picture-options.ts';
import { mayBeTiled } from '#authoring/map/convert/tiled-document.ts';
import { importTiled } from '#authoring/map/convert/tiled-import.ts';
import { filesOfMap } from '#authoring/map/draft-codec.ts';
import { describeLosses } from '#authoring/map/work.ts';
import { nearestName, withSuggestion } from '#engine/suggest.ts';
import { formatJson } from '#pipeline/json/format.ts';
import { writeWhole } from '#pipeline/node/files.ts';
import { failure, ProblemError, problemsIn } from '#pipeline/problem-error.ts';
import { mapField, MAX_SIDE, type Topology } from '#schemas/map.ts';
import { messages, say } from '#schemas/message.ts';
import { inFile } from '#schemas/problem.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import { mapIdFor, readInput } from './map-file.ts';
import { openTerrainSet } from './open-item.ts';
import { format, note, print, printJson, printTable } from './output.ts';

const text = messages('cli.mapImport', {
  /** --map names a colour or a tile that the file does not have. */
  noSwatch: 'The source has no “{key}” to map. It has {keys}.',
  /** --map names a terrain that the set does not have. */
  noTerrain: 'The terrain set has no terrain “{id}”.',
  /** An option for pictures was given with a Tiled map. The options' names stay as they are. */
  notPicture: '--width, --height, --mode and --sea-level are for pictures, and this is a Tiled map.',
  /** How many tiles have one colour or tile of the source. */
  tiles: '{count, plural, one {# tile} other {# tiles}}',
  /** The command has finished. */
  done: 'Wrote {file}: {width} × {height} tiles.',
});

export interface ImportOptions extends Partial<PictureOptions> {
  readonly output: string;
  readonly terrain?: string;
  readonly topology?: Topology;
  readonly map?: readonly (readonly [key: string, terrain: string])[];
  readonly json?: boolean;
}

async function readSource(file: string, options: ImportOptions, set: TerrainSet): Promise<Imported> {
  const bytes = await readInput(file);
  if (mayBeTiled(bytes)) {
    if ((options.width ?? options.height ?? options.mode ?? options.seaLevel) !== undefined)
      throw failure('MOD-700', text.notPicture);
    const readBeside = async (path: string) => {
      const beside = resolve(dirname(file), path);
      return existsSync(beside) ? readInput(beside) : undefined;
    };
    return importTiled(bytes, readBeside, set);
  }
  const pixels = await decodePicture(bytes);
  const defaults = defaultPictureOptions(pixels);
  const inProportion = (side: number | undefined, ratio: number) =>
    side && Math.min(MAX_SIDE, Math.max(1, Math.round(side * ratio)));
  const width = options.width ?? inProportion(options.height, pixels.width / pixels.height) ?? defaults.width;
  const height = options.height ?? inProportion(options.width, pixels.height / pixels.width) ?? defaults.height;
  const mode = options.mode ?? (options.seaLevel === undefined ? defaults.mode : 'height');
  return importPicture(pixels, { width, height, mode, seaLevel: options.seaLevel ?? defaults.seaLevel }, set);
}

function mappingOf({ swatches }: Imported, pairs: ImportOptions['map'], set: TerrainSet): string[] {
  const ids = set.terrains.map(({ id }) => id);
  const terrains = swatches.map(({ suggested }) => suggested);
  for (const [key, id] of pairs ?? []) {
    const isMeant = (name: string) => name.toLowerCase().replace('#', '') === key.toLowerCase().replace('#', '');
    const index = [
      swatches.findIndex((swatch) => isMeant(swatch.key)),
      swatches.findIndex(({ label }) => isMeant(format(label))),
    ].find((found) => found >= 0);
    if (index === undefined)
      throw failure('MOD-700', say(text.noSwatch, { key, keys: swatches.map((swatch) => swatch.key) }));
    if (!ids.includes(id)) throw failure('MOD-700', withSuggestion(say(text.noTerrain, { id }), nearestName(id, ids)));
    terrains[index] = id;
  }
  return terrains;
}

export async function importMap(file: string, options: ImportOptions): Promise<void> {
  const { set, reference } = await openTerrainSet(options.terrain);
  const source = await readSource(file, options, set).catch((thrown: unknown) => {
    throw new ProblemError(inFile(file, problemsIn(thrown)));
  });
  const terrains = mappingOf(source, options.map, set);
  const head = newHead(parse(file).name, reference, { ...source.head, mapId: mapIdFor(options.output) });
  const { map, losses } = buildImported(
    { ...source, topology: options.topology ?? source.topology },
    terrains,
    head,
    set,
  );
  const { base, dir } = parse(options.output);
  // The chunk goes first, so that the document never names one that is not there.
  for (const [name, content] of [...filesOfMap(map, base)].reverse()) {
    await writeWhole(resolve(dir, name), content instanceof Uint8Array ? content : formatJson(content, mapField));
  }

  for (const message of [...source.notes, describeLosses(losses)]) if (message) note(message);
  const mapping = source.swatches.map(({ key, label, tiles }, index) => ({
    key,
    label: format(label),
    tiles,
    terrain: terrains[index]!,
  }));
  const result = { file: options.output, width: map.width, height: map.height };
  if (options.json) return printJson({ ...result, mapping });
  printTable(
    mapping.map(({ key, label, tiles, terrain }) => [
      key,
      label === key ? '' : label,
      format(text.tiles, { count: tiles }),
      terrain,
    ]),
  );
  print(text.done, result);
}
