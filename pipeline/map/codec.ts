import { countLandmarks } from '#engine/map/check-regions.ts';
import { checkReferences, highestValue } from '#engine/map/check-structure.ts';
import { Findings } from '#engine/map/findings.ts';
import { layersOf, type FlatMap, type Layers, type MapHead } from '#engine/map/game-map.ts';
import { expandRuns, type Runs } from '#engine/map/layer-runs.ts';
import { checkScenarioReferences } from '#engine/scenario/check-references.ts';
import { checkShape } from '#engine/shape.ts';
import { folderOf } from '#schemas/content-types.ts';
import type { GroupField } from '#schemas/fields.ts';
import { isObject, stepsOf, valueAt, type JsonObject } from '#schemas/json.ts';
import { mapField, mapLayers, type MapDocument } from '#schemas/map.ts';
import { messages, say } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';
import { isScenario } from '#schemas/scenario.ts';
import type { Bytes } from '../check/source.ts';
import { readChunk, writeChunk } from './chunk-file.ts';
import { soundRuns, toRuns } from './runs.ts';

const text = messages('map.codec', {
  /** A map file gives its tiles twice, or not at all. */
  layersOrChunk: 'A map has either “layers” or “chunk”, and not both.',
  /** The file that holds a map's tiles is absent. */
  noChunk: 'The chunk “{path}” is missing.',
  /** A count at the top of a map file disagrees with its lists. {member} is a name such as regionCount. */
  wrongCount: '{member} is {stated}, but the map has {count}.',
  /** Button of a one-click repair. */
  correct: 'Change it to {count}',
  /** Stands for the problems that a long list leaves out. */
  more: 'The file has {count, plural, one {# more mistake} other {# more mistakes}}.',
});

const rule = 'MOD-810';
const MOST_LISTED = 200;
/** The members without which the tiles cannot be laid out. */
const tileMembers = new Set(['width', 'height', 'palette', 'chunk']);
/** With these too, a map can be shown and edited, whatever is wrong with the rest. */
const geographyMembers = new Set([
  ...tileMembers,
  'topology',
  'layers',
  'cities',
  'regions',
  'starts',
  'seats',
  'units',
]);

/** A map as files, the generator host and the game pass it around. */
export type WholeMap = MapHead & FlatMap;

/** A map whose layers are runs, as both forms of file have them. */
type MapInRuns = Omit<WholeMap, 'layers'> & { readonly layers: Layers<Runs> };

/** The path of a document's chunk, from the root of its package. */
export function chunkPathOf(document: unknown, path: string): string | undefined {
  const chunk = valueAt(document, '/chunk');
  return typeof chunk === 'string' && chunk !== '' ? folderOf(path) + chunk : undefined;
}

/** The document of a map, but for its tiles. */
export function describeMap(map: Omit<WholeMap, 'layers'>): MapDocument {
  const { layers, draftVersion, ...described } = map as WholeMap & { draftVersion?: unknown };
  return { ...described, regionCount: map.regions.length, landmarkCount: countLandmarks(map.cities) };
}

/** With a `chunk` name, the tiles go into that file's bytes; without, into the document. */
export function writeRuns(map: MapInRuns, chunk?: string): { document: MapDocument; chunk?: Bytes } {
  if (chunk !== undefined) return { document: { ...describeMap(map), chunk }, chunk: writeChunk(map, map.layers) };
  return { document: { ...describeMap(map), layers: layersOf((name) => Array.from(map.layers[name])) } };
}

export const writeMap = (map: WholeMap, chunk?: string) =>
  writeRuns({ ...map, layers: layersOf((name) => toRuns(map.layers[name])) }, chunk);

/** Runs are left to `soundRuns`, which is much faster on millions of them. */
function shapeProblems(document: JsonObject, field: GroupField): Problem[] {
  const layers = isObject(document.layers) && { ...document.layers, ...layersOf(() => [0, 1]) };
  const problems = checkShape(field, layers ? { ...document, layers } : document);
  const hasOne = Object.hasOwn(document, 'layers') !== Object.hasOwn(document, 'chunk');
  return hasOne ? problems : [error(rule, '/chunk', text.layersOrChunk), ...problems];
}

function countProblems(document: MapDocument): Problem[] {
  const counts = { regionCount: document.regions.length, landmarkCount: countLandmarks(document.cities) };
  return (['regionCount', 'landmarkCount'] as const).flatMap((member) => {
    const [stated, count, pointer] = [document[member], counts[member], `/${member}`];
    if (!Number.isInteger(stated) || stated === count) return [];
    const fix = { label: say(text.correct, { count }), changes: [{ pointer, value: count }] };
    return [error(rule, pointer, say(text.wrongCount, { member, stated, count }), { fix })];
  });
}

function readLayers(document: MapDocument, chunk: Uint8Array | undefined, findings: Findings) {
  if (document.chunk !== undefined) {
    if (chunk) return readChunk(chunk, document, findings);
    return void findings.add('error', '/chunk', { rule, message: say(text.noChunk, { path: document.chunk }) });
  }
  if (!isObject(document.layers)) return undefined;
  const tiles = document.width * document.height;
  const layers = layersOf((name) => {
    const bounds = { name, pointer: `/layers/${name}`, tiles, max: highestValue(name, document.palette) };
    return soundRuns(document.layers![name], bounds, findings);
  });
  return mapLayers.names.every((name) => layers[name]) ? (layers as Layers<Runs>) : undefined;
}

/**
 * Reads a document of any shape, and lists its mistakes of form. `map` is there when the geography is sound, even if
 * its head has mistakes, and keeps whatever further members `field` describes. The rules are `checkMap`'s to judge.
 */
export function readRuns(
  written: unknown,
  chunk?: Uint8Array,
  field: GroupField = mapField,
): { map?: MapInRuns; problems: Problem[] } {
  if (!isObject(written)) return { problems: checkShape(field, written) };
  const misshapen = shapeProblems(written, field);
  const faulty = new Set(misshapen.map(({ pointer }) => stepsOf(pointer)[0]));
  const isRequired = (name: string) => Object.hasOwn(field.members, name) && !field.members[name]!.optional;
  const spoils = (names: ReadonlySet<string>) =>
    [...names].some((name) => faulty.has(name) || (isRequired(name) && !Object.hasOwn(written, name)));
  const problems = misshapen.slice(0, MOST_LISTED);
  if (misshapen.length > MOST_LISTED) {
    problems.push(error(rule, '', say(text.more, { count: misshapen.length - MOST_LISTED })));
  }
  if (spoils(tileMembers)) return { problems };

  const document = written as MapDocument;
  const findings = new Findings(document);
  const layers = readLayers(document, chunk, findings);
  if (spoils(geographyMembers)) return { problems: [...problems, ...findings.problems] };
  checkReferences(document, findings);
  if (isScenario(document)) checkScenarioReferences(document, findings);
  problems.push(...findings.problems, ...countProblems(document));
  if (!layers || findings.problems.length > 0) return { problems };
  const { chunk: name, regionCount, landmarkCount, ...rest } = document;
  return { map: { ...rest, layers }, problems };
}

/** `readRuns`, with a byte for each tile. */
export function readMap(...source: Parameters<typeof readRuns>): { map?: WholeMap; problems: Problem[] } {
  const { map, problems } = readRuns(...source);
  if (!map) return { problems };
  return {
    map: { ...map, layers: layersOf((name) => expandRuns(map.layers[name], map.width * map.height)) },
    problems,
  };
}
