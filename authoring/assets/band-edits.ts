import { cityKey } from '#schemas/asset-keys.ts';
import { defaultCityBands, type CityBand } from '#schemas/asset-pack.ts';
import { idFrom } from '#schemas/identifiers.ts';
import { own } from '#schemas/json.ts';
import type { Item } from '#schemas/manifest.ts';
import { industryLevels } from '#schemas/world-vocabulary.ts';
import type { Edit, Project } from '../project/project.ts';
import { withKeyRenamed } from './art-references.ts';
import { packIn, withPackChanges } from './pack-edits.ts';

export function bandsIn(project: Project, item: Item): readonly CityBand[] {
  const { cityBands } = packIn(project, item);
  return cityBands?.length ? cityBands : defaultCityBands;
}

/** Each band starts after the one before it, and the last ends at 100, so no edit leaves a gap or an overlap. */
const editBands =
  (item: Item, edit: (bands: readonly CityBand[]) => readonly CityBand[]): Edit =>
  (project) => {
    const value = edit(bandsIn(project, item)).map(({ id, to }, index, bands) => ({
      id,
      from: (bands[index - 1]?.to ?? -1) + 1,
      to: index === bands.length - 1 ? 100 : to,
    }));
    return withPackChanges(project, item, [{ pointer: '/cityBands', value }]);
  };

/** Moves the end of a band, as far as leaves it and the next a value each. */
export const endBandAt = (item: Item, index: number, to: number): Edit =>
  editBands(item, (bands) => {
    const band = bands[index]!;
    return bands.with(index, { ...band, to: Math.max(band.from, Math.min(to, (bands[index + 1]?.to ?? 101) - 1)) });
  });

export const splitBand = (item: Item, index: number): Edit =>
  editBands(item, (bands) => {
    const band = bands[index]!;
    const id = idFrom(band.id, new Set(bands.map((each) => each.id)));
    return bands.toSpliced(index, 1, { ...band, to: Math.floor((band.from + band.to) / 2) }, { ...band, id });
  });

/** Its range goes to the next band, or else to the one before. */
export const removeBand = (item: Item, index: number): Edit => editBands(item, (bands) => bands.toSpliced(index, 1));

export const useDefaultBands =
  (item: Item): Edit =>
  (project) =>
    withPackChanges(project, item, [{ pointer: '/cityBands', value: undefined }]);

/** The band's pictures and city sprites follow. */
export const renameBand =
  (item: Item, index: number, id: string): Edit =>
  (project) => {
    const bands = bandsIn(project, item);
    const old = bands[index]!.id;
    const { citySprites = [], images } = packIn(project, item);
    const entries = citySprites.flatMap(({ band }, at) =>
      band === old ? { pointer: `/citySprites/${at}/band`, value: id } : [],
    );
    const value = bands.with(index, { ...bands[index]!, id });
    return industryLevels.names.reduce(
      (state, _, level) => {
        const [key, to] = [cityKey(level + 1, old), cityKey(level + 1, id)];
        return own(images, key) && !own(images, to) ? withKeyRenamed(state, item, 'images', key, to) : state;
      },
      withPackChanges(project, item, [{ pointer: '/cityBands', value }, ...entries]),
    );
  };
