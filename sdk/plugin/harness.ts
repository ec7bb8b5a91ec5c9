/** Runs a package's generators on the requests in its `recordings.json`, and compares what they give (MOD-670). */
import { join } from 'node:path';
import { checkTerrainSet } from '#engine/terrain/check.ts';
import { formatJson } from '#pipeline/json/format.ts';
import { writeWhole } from '#pipeline/node/files.ts';
import type { GeneratorHost } from '#pipeline/plugins/worldgen/generator-host.ts';
import { recordingOf } from '#pipeline/plugins/worldgen/recording.ts';
import type { MapRequest } from '#pipeline/plugins/worldgen/request.ts';
import { readSettings, type MapSettings } from '#pipeline/plugins/worldgen/settings.ts';
import { isList, isObject, own, sameJson, valueAt, type JsonObject } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { error, inFile, type Problem } from '#schemas/problem.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import stockTerrain from '../../content/elc.base/terrain/world/terrainset.json' with { type: 'json' };
import { note } from '../cli/output.ts';
import { openPlugins, readChecked, type OpenPlugin } from './plugin-files.ts';

const text = messages('pluginSdk.harness', {
  /** The file of test cases has the wrong form. The words in quotes stay as they are. */
  shape: 'The file must be an object with “schemaVersion” 1 and a list of objects, “cases”.',
  /** A plugin gave two answers to one request. */
  unsteady: '{key} gave two different results for the same request.',
  /** A plugin's map is not the one on record. The command stays as it is. */
  changed: '{key} no longer makes the recorded map. If that is meant, run: npm test -- --record',
  /** The same plugin file behaves differently on this machine. */
  differs: 'This very build of {key} was recorded with other fuel or another log, so it is not deterministic.',
  /** One test case has passed. */
  passed: '{key}, case {number}: {attempts, plural, one {# attempt} other {# attempts}}, {fuel, number} fuel',
});

export const recordingsName = 'recordings.json';

export type Terrain = Pick<MapRequest, 'terrainSet' | 'terrainSetRef'>;

/** The terrain set in a file, or else the stock one. */
export async function terrainFrom(path: string | undefined): Promise<Terrain> {
  if (path === undefined) return { terrainSet: stockTerrain as unknown as TerrainSet, terrainSetRef: 'elc.base:world' };
  const terrainSet = await readChecked<TerrainSet>(path, checkTerrainSet);
  return { terrainSet, terrainSetRef: `local.file:${terrainSet.terrainSetId}` };
}

const settingsOf = ({ recorded, ...settings }: JsonObject, index: number) => readSettings(settings, `/cases/${index}`);

function checkCases(written: unknown): Problem[] {
  const cases = valueAt(written, '/cases');
  if (valueAt(written, '/schemaVersion') !== 1 || !isList(cases) || !cases.every(isObject))
    return [error('MOD-670', '', text.shape)];
  return cases.map(settingsOf).flatMap((settings) => (Array.isArray(settings) ? settings : []));
}

async function runCase(host: GeneratorHost, plugin: OpenPlugin, request: MapRequest, before: unknown) {
  const { key } = plugin;
  const made = await host.generate(plugin, request);
  const recording = { ...(await recordingOf(made)), build: plugin.hash };
  const again = { ...(await recordingOf(await host.generate(plugin, request))), build: plugin.hash };
  const mismatch =
    (!sameJson(recording, again) && text.unsteady) ||
    (isObject(before) && before.map !== recording.map && text.changed) ||
    (isObject(before) && before.build === plugin.hash && !sameJson(before, recording) && text.differs);
  return { recording, problems: made.map && mismatch ? [error('MOD-600', '', say(mismatch, { key }))] : made.problems };
}

/** Each case must give a valid map, twice the same, and the recorded one. With `record`, it becomes the recorded one. */
export async function testPlugins(
  host: GeneratorHost,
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
      const { recording, problems: found } = await runCase(host, plugin, request, before);
      if (found.length === 0)
        note(text.passed, { key: plugin.key, number: index + 1, attempts: recording.attempts, fuel: recording.fuel });
      problems.push(...found.map((problem) => ({ ...problem, pointer: `/cases/${index}` })));
      recorded.set(plugin.key, recording);
    }
    updated.push({ ...each, recorded: Object.fromEntries(recorded) });
  }
  if (record && problems.length === 0) await writeWhole(file, formatJson({ schemaVersion: 1, cases: updated }));
  return inFile(file, problems);
}
