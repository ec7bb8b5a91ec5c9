import { allCities, cityTable } from '#engine/map/city-table.ts';
import { asDraft, isMapDraft, layersOf, type MapDraft } from '#engine/map/game-map.ts';
import type { Size } from '#engine/map/grid.ts';
import { layerOfRuns, runsOfLayer } from '#engine/map/layer-runs.ts';
import { chunkPathOf, readRuns, writeRuns } from '#pipeline/map/codec.ts';
import { folderOf } from '#schemas/content-types.ts';
import type { GroupField } from '#schemas/fields.ts';
import { mapField } from '#schemas/map.ts';
import type { DraftCodec } from '../project/draft-codecs.ts';

/** Up to this many tiles, a map's layers are written into its document, where they can be read and compared. */
const LARGEST_INLINE = 256 * 256;

/** The name of the chunk beside a map's file, if the map is large enough to need one. */
function chunkNameFor({ width, height }: Size, path: string): string | undefined {
  if (width * height <= LARGEST_INLINE) return undefined;
  return `${path.slice(folderOf(path).length).replace(/\.json$/i, '')}.tiles.gz`;
}

/** A map's files by path: its document, and the bytes of its chunk if it has one. */
export function filesOfMap(draft: MapDraft, path: string): Map<string, unknown> {
  const layers = layersOf((name) => runsOfLayer(draft.layers[name]));
  const { document, chunk } = writeRuns(
    { ...draft, layers, cities: allCities(draft.cities) },
    chunkNameFor(draft, path),
  );
  const files = new Map<string, unknown>([[path, document]]);
  return chunk ? files.set(chunkPathOf(document, path)!, chunk) : files;
}

/** A file whose geography is not sound stays as it is, so that its problems can be shown and nothing is lost. */
export const mapDraftCodec = (field: GroupField = mapField): DraftCodec => ({
  async read(source, path) {
    const document = source.documents.get(path);
    const chunk = chunkPathOf(document, path);
    const absorbed = chunk !== undefined && source.blobs.has(chunk) ? [chunk] : [];
    const { map } = readRuns(
      document,
      absorbed[0] === undefined ? undefined : await source.readBlob(absorbed[0]),
      field,
    );
    if (!map) return undefined;
    const layers = layersOf((name) => layerOfRuns(map, map.layers[name]));
    return { draft: asDraft({ ...map, layers, cities: cityTable(map, map.cities) }), absorbed };
  },
  write: (draft, path) => Promise.resolve(isMapDraft(draft) ? filesOfMap(draft, path) : undefined),
});
