import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { dirname, join, parse, resolve } from 'node:path';
import type { ItemName } from '#authoring/project/references.ts';
import { escapeMistake } from '#pipeline/check/paths.ts';
import { parseJsonBytes } from '#pipeline/json/parse.ts';
import { chunkPathOf, readMap, type WholeMap } from '#pipeline/map/codec.ts';
import { failure, ProblemError } from '#pipeline/problem-error.ts';
import { contentTypeFacts } from '#schemas/content-types.ts';
import { idFrom } from '#schemas/identifiers.ts';
import { valueAt } from '#schemas/json.ts';
import { manifestPath } from '#schemas/manifest.ts';
import { mapField } from '#schemas/map.ts';
import { messages, say } from '#schemas/message.ts';
import { inFile } from '#schemas/problem.ts';
import { scenarioField } from '#schemas/scenario.ts';
import { openTerrainSet } from './open-item.ts';
import { findBuiltIn } from './open.ts';

const text = messages('cli.mapFile', {
  /** A path names a folder, a device or a huge file. */
  unreadable: 'It must be a file of at most {max} MiB.',
  /** A map uses a terrain set that is not built in. --terrain stays as it is. */
  noTerrainSet: 'The map uses the terrain set {key} of {package}. Say where that package is with --terrain.',
  /** A scenario uses a unit set that is not built in. --units stays as it is. */
  noUnitSet: 'The scenario uses the unit set {key} of {package}. Name that package, or another set, with --units.',
});

const LARGEST_FILE = 4 * contentTypeFacts.maps.cap;

/** In a package, `maps/KEY/map.json` must have its folder's name for its id. */
export function mapIdFor(file: string): string {
  const { name, dir } = parse(file);
  return idFrom(name === 'map' ? parse(dir).base : name, undefined, 'map');
}

export async function readInput(file: string): Promise<Uint8Array> {
  const stats = await stat(file);
  if (stats.isFile() && stats.size <= LARGEST_FILE) return readFile(file);
  throw failure('MOD-085', say(text.unreadable, { max: LARGEST_FILE >> 20 }), file);
}

/** Reads a map's or a scenario's document and its chunk, and throws any mistake of form. */
export async function openMapFile(file: string): Promise<WholeMap> {
  const parsed = parseJsonBytes(await readInput(file));
  if (parsed.problems.length > 0) throw new ProblemError(inFile(file, parsed.problems));
  const chunk = chunkPathOf(parsed.value, '');
  const escape = chunk && escapeMistake(chunk);
  if (escape) throw failure('MOD-085', escape, file);
  const path = chunk && join(dirname(file), chunk);
  const field = valueAt(parsed.value, '/seats') === undefined ? mapField : scenarioField;
  const { map, problems } = readMap(parsed.value, path && existsSync(path) ? await readInput(path) : undefined, field);
  if (map && problems.length === 0) return map;
  throw new ProblemError(inFile(file, problems));
}

async function enclosingPackage(file: string, id: string): Promise<string | undefined> {
  for (let folder = dirname(resolve(file)); folder !== dirname(folder); folder = dirname(folder)) {
    const manifest = join(folder, manifestPath);
    if (existsSync(manifest) && valueAt(parseJsonBytes(await readInput(manifest)).value, '/id') === id) return folder;
  }
  return undefined;
}

/** A set that a file names, as an option would name it: a built-in one, or one of the package that the file is in. */
export async function setNameFor({ package: id, key }: ItemName, file: string, missing: 'noTerrainSet' | 'noUnitSet') {
  const path = (await findBuiltIn(id, '*')) ? id : await enclosingPackage(file, id);
  if (path === undefined) throw failure('MOD-050', say(text[missing], { key, package: id }), file);
  return `${path}:${key}`;
}

/** The set that `--terrain` names, or else the map's own. */
export async function terrainSetFor(map: WholeMap, file: string, named: string | undefined) {
  return (await openTerrainSet(named ?? (await setNameFor(map.terrainSet, file, 'noTerrainSet')))).set;
}
