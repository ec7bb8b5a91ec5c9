import { existsSync } from 'node:fs';
import { Option } from 'commander';
import { manifestOf } from '#pipeline/check/source.ts';
import { failure } from '#pipeline/problem-error.ts';
import { contentTypes, type ContentType } from '#schemas/content-types.ts';
import { idPattern } from '#schemas/identifiers.ts';
import { itemsOf } from '#schemas/manifest.ts';
import { messages, say } from '#schemas/message.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import { openValidPackage } from './open.ts';
import { format } from './output.ts';

const text = messages('cli.openItem', {
  /** A package lacks what was asked for. {type} is, say, "Map generator". */
  noItem: '{id} has no such {type}. {count, plural, =0 {It has none.} other {It has {keys}.}}',
  /** Help for --terrain. PATH and KEY stay as they are. */
  terrain: 'the terrain set, as PATH or PATH:KEY',
});

/** Opens `PATH:KEY`, the first item of `PATH`, or `KEY` of the stock package. */
export async function openItem(named: string, type: ContentType, stock: { package: string; key: string }) {
  const written = !existsSync(named) && idPattern.regex.test(named) ? `${stock.package}:${named}` : named;
  const [, path = written, key] = (!existsSync(written) && /^(.+):(\w+)$/.exec(written)) || [];
  const source = await openValidPackage(path);
  const manifest = manifestOf(source);
  const items = itemsOf(manifest).filter((item) => item.type === type);
  const item = items.find((each) => each.key === (key ?? stock.key)) ?? (key === undefined ? items[0] : undefined);
  if (item) return { source, manifest, item };
  const args = {
    id: manifest.id,
    type: contentTypes.terms[type].label,
    count: items.length,
    keys: items.map((each) => each.key),
  };
  throw failure('MOD-040', say(text.noItem, args));
}

export const terrainOption = () => new Option('--terrain <name>', format(text.terrain));

/** A terrain set, by default the stock one, and how a map names it. */
export async function openTerrainSet(named = 'elc.base:world') {
  const { source, manifest, item } = await openItem(named, 'terrainSets', { package: 'elc.base', key: 'world' });
  const reference = { package: manifest.id, key: item.key, range: `^${manifest.version}` };
  return { set: source.documents.get(item.path) as TerrainSet, reference };
}
