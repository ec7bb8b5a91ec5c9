/** Runs a package's plugins on the cases in its `recordings.json`, and compares what they give (MOD-670). */
import { join } from 'node:path';
import { audition, type AiRecording } from '#authoring/game/audition.ts';
import { checkShape } from '#engine/shape.ts';
import { checkTerrainSet } from '#engine/terrain/check.ts';
import { formatJson } from '#pipeline/json/format.ts';
import { writeWhole } from '#pipeline/node/files.ts';
import type { GeneratorHost } from '#pipeline/plugins/worldgen/generator-host.ts';
import { recordingOf, type Recording } from '#pipeline/plugins/worldgen/recording.ts';
import type { MapRequest } from '#pipeline/plugins/worldgen/request.ts';
import { readSettings, type MapSettings } from '#pipeline/plugins/worldgen/settings.ts';
import { group, integer, optional, text as textField, type ValueOf } from '#schemas/fields.ts';
import { isList, isObject, own, sameJson, valueAt, type JsonObject } from '#schemas/json.ts';
import { MAX_SEATS } from '#schemas/map.ts';
import { messages, say, term } from '#schemas/message.ts';
import { error, inFile, isError, type Problem } from '#schemas/problem.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import { aiWorld } from '#schemas/wit/generated/ai.ts';
import stockTerrain from '../../content/elc.base/terrain/world/terrainset.json' with { type: 'json' };
import { openSave } from '../cli/games.ts';
import { note } from '../cli/output.ts';
import { stockGame, workerAiHost } from './ai-games.ts';
import { openPlugins, readChecked, type OpenPlugin } from './plugin-files.ts';

const text = messages('pluginSdk.harness', {
  /** The file of test cases has the wrong form. The words in quotes stay as they are. */
  shape: 'The file must be an object with “schemaVersion” 1 and a list of objects, “cases”.',
  /** A plugin gave two answers to one request. */
  unsteady: '{key} gave two different results for the same request.',
  /** A plugin's map, or its orders, are not those on record. The command stays as it is. */
  changed:
    '{key} no longer {kind, select, ai {gives the recorded orders} other {makes the recorded map}}. If that is meant, run: npm test -- --record',
  /** The same plugin file behaves differently on this machine. */
  differs: 'This very build of {key} was recorded with other fuel or another log, so it is not deterministic.',
  /** One test case has passed. */
  passed:
    '{key}, case {number}: {kind, select, ai {{count, plural, one {# turn} other {# turns}}} other {{count, plural, one {# attempt} other {# attempts}}}}, {fuel, number} fuel',
});

export const recordingsName = 'recordings.json';

export type Terrain = Pick<MapRequest, 'terrainSet' | 'terrainSetRef'>;

/** The terrain set in a file, or else the stock one. */
export async function terrainFrom(path: string | undefined): Promise<Terrain> {
  if (path === undefined) return { terrainSet: stockTerrain as unknown as TerrainSet, terrainSetRef: 'elc.base:world' };
  const terrainSet = await readChecked<TerrainSet>(path, checkTerrainSet);
  return { terrainSet, terrainSetRef: `local.file:${terrainSet.terrainSetId}` };
}

const settingsOf = ({ recorded, game, seat, ...settings }: JsonObject, index: number) =>
  readSettings(settings, `/cases/${index}`);

/** What a case says of a recorded game, for an AI. */
const gameField = group(term('harness.case', 'Case', 'One test of a plugin.'), 'MOD-670', {
  game: optional(
    textField(term('harness.game', 'Game', 'A save, as a path from the package.'), 'MOD-670', { minLength: 1 }),
  ),
  seat: optional(
    integer(term('harness.seat', 'Seat', 'The seat to play, counted from 0.'), 'MOD-670', 0, MAX_SEATS - 1),
  ),
});

const gameOf = ({ game, seat }: JsonObject) => ({
  ...(game !== undefined && { game }),
  ...(seat !== undefined && { seat }),
});

function checkCases(written: unknown): Problem[] {
  const cases = valueAt(written, '/cases');
  if (valueAt(written, '/schemaVersion') !== 1 || !isList(cases) || !cases.every(isObject))
    return [error('MOD-670', '', text.shape)];
  return [
    ...cases.map(settingsOf).flatMap((settings) => (Array.isArray(settings) ? settings : [])),
    ...cases.flatMap((each, index) => checkShape(gameField, gameOf(each), {}, `/cases/${index}`)),
  ];
}

/** One run of one case. `count` is its attempts or its turns. */
type Trial = () => Promise<{ recording: Recording | AiRecording; count: number; problems: readonly Problem[] }>;

const generatorTrial =
  (host: GeneratorHost, plugin: OpenPlugin, request: MapRequest): Trial =>
  async () => {
    const made = await host.generate(plugin, request);
    return { recording: await recordingOf(made), count: made.attempts, problems: made.problems };
  };

async function aiTrial(
  sdkFolder: string,
  folder: string,
  plugin: OpenPlugin,
  request: MapRequest,
  each: JsonObject,
): Promise<Trial> {
  const { game, seat = 0 } = gameOf(each) as ValueOf<typeof gameField>;
  const save = game === undefined ? await stockGame(sdkFolder, request) : await openSave(join(folder, game));
  const host = workerAiHost();
  return async () => {
    const { recording, problems } = await audition(save, seat, { file: plugin, options: request.options }, host);
    return { recording, count: recording.turns, problems };
  };
}

async function runCase(trial: Trial, plugin: OpenPlugin, before: unknown) {
  const { recording: first, count, problems } = await trial();
  const recording = { ...first, build: plugin.hash };
  const result = 'map' in first ? 'map' : 'orders';
  const mismatch =
    (!sameJson(first, (await trial()).recording) && text.unsteady) ||
    (isObject(before) && before[result] !== valueAt(first, `/${result}`) && text.changed) ||
    (isObject(before) && before.build === plugin.hash && !sameJson(before, recording) && text.differs);
  const named = { key: plugin.key, kind: plugin.world.name };
  const found = mismatch && !problems.some(isError) ? [error('MOD-600', '', say(mismatch, named))] : problems;
  return { recording, problems: found, summary: { ...named, count, fuel: first.fuel } };
}

/** Each case must give a valid result, twice the same, and the recorded one. With `record`, it becomes the recorded one. */
export async function testPlugins(
  host: GeneratorHost,
  sdkFolder: string,
  folder: string,
  terrain: Terrain,
  record = false,
): Promise<Problem[]> {
  const file = join(folder, recordingsName);
  const plugins = await openPlugins(folder);
  const { cases } = await readChecked<{ cases: JsonObject[] }>(file, checkCases);
  const problems: Problem[] = [];
  const updated: JsonObject[] = [];
  for (const [index, each] of cases.entries()) {
    const request = { ...(settingsOf(each, index) as MapSettings), ...terrain };
    const recorded = new Map<string, unknown>();
    for (const plugin of plugins) {
      const before = record || !isObject(each.recorded) ? undefined : own(each.recorded, plugin.key);
      const isAi = plugin.world === aiWorld;
      if (!isAi && each.game !== undefined) continue;
      const trial = isAi
        ? await aiTrial(sdkFolder, folder, plugin, request, each)
        : generatorTrial(host, plugin, request);
      const { recording, problems: found, summary } = await runCase(trial, plugin, before);
      if (!found.some(isError)) note(text.passed, { ...summary, number: index + 1 });
      problems.push(...found.map((problem) => ({ ...problem, pointer: `/cases/${index}` })));
      recorded.set(plugin.key, recording);
    }
    updated.push({ ...each, recorded: Object.fromEntries(recorded) });
  }
  if (record && !problems.some(isError)) await writeWhole(file, formatJson({ schemaVersion: 1, cases: updated }));
  return inFile(file, problems);
}
