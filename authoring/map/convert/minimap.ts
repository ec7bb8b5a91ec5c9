import { resized, withLongestSide } from '#pipeline/assets/image/pixels.ts';
import { encodePng } from '#pipeline/assets/image/png.ts';
import { packageOf, type FindPackage } from '#pipeline/check/context.ts';
import { manifestOf, type Bytes, type PackageSource } from '#pipeline/check/source.ts';
import { terrainSetOf } from '#pipeline/map/checker.ts';
import { chunkPathOf, readMap } from '#pipeline/map/codec.ts';
import { rootFields } from '#schemas/documents.ts';
import { conform } from '#schemas/field-values.ts';
import type { GroupField } from '#schemas/fields.ts';
import { own } from '#schemas/json.ts';
import { itemsOf } from '#schemas/manifest.ts';
import { terrainSetField } from '#schemas/terrain-set.ts';
import { renderMap } from './render.ts';

const longestSide = 640;

/** A PNG of a package's first scenario, or else its first map (MOD-830). Documents must be in the form of their files. */
export async function minimapOf(source: PackageSource, findPackage: FindPackage): Promise<Bytes | undefined> {
  const item = ['scenarios', 'maps'].flatMap((type) =>
    itemsOf(manifestOf(source)).filter((each) => each.type === type),
  )[0];
  if (!item) return undefined;
  const document = source.documents.get(item.path);
  const chunk = chunkPathOf(document, item.path);
  const bytes = chunk !== undefined && source.blobs.has(chunk) ? await source.readBlob(chunk) : undefined;
  const { map } = readMap(document, bytes, rootFields[item.type] as GroupField);
  const reference = terrainSetOf(document);
  const home = await packageOf({ source, findPackage }, reference);
  const path = home && own(manifestOf(home).content.terrainSets, reference.key);
  if (!map || !path) return undefined;
  const scale = Math.floor(longestSide / Math.max(map.width, map.height));
  const chart = renderMap(map, conform(terrainSetField, home.documents.get(path)), Math.max(1, scale));
  return encodePng(scale > 0 ? chart : resized(chart, withLongestSide(chart, longestSide)));
}
