import { placeAmongTiers } from '#engine/map/size-tier.ts';
import { manifestOf, type PackageSource } from '#pipeline/check/source.ts';
import { conform } from '#schemas/field-values.ts';
import { isList, valueAt } from '#schemas/json.ts';
import { itemsOf } from '#schemas/manifest.ts';
import { factsView, type Facts } from './views.ts';

type Files = Pick<PackageSource, 'documents' | 'blobs'>;

const lengthOf = (value: unknown) => (isList(value) ? value.length : 0);

function mapFactsOf(document: unknown) {
  const read = (name: string) => valueAt(document, `/${name}`);
  const [width, height] = [Number(read('width')), Number(read('height'))];
  const { tier, below, above } = placeAmongTiers({ width, height });
  return {
    width,
    height,
    topology: read('topology'),
    size: tier ?? below ?? above,
    seats: read('seatCount'),
    cities: lengthOf(read('cities')),
    regions: read('regionCount'),
    landmarks: read('landmarkCount'),
  };
}

/** What a listing says of a package without being told (MOD-830). Documents must be in the form of their files. */
export function factsOf({ documents, blobs }: Files): Facts {
  const items = itemsOf(manifestOf({ documents })).map((item) => ({ ...item, document: documents.get(item.path) }));
  const ofType = (...types: string[]) => items.filter(({ type }) => types.includes(type));
  return conform(factsView, {
    content: items.map(({ type, key, document }) => ({ type, key, name: valueAt(document, '/name') ?? key })),
    maps: ofType('maps', 'scenarios').map(({ type, key, document }) => ({ type, key, ...mapFactsOf(document) })),
    units: ofType('unitSets').reduce((sum, { document }) => sum + lengthOf(valueAt(document, '/units')), 0),
    plugins: ofType('aiPlayers', 'mapGenerators').map(({ type, key, path }) => ({ type, key, ...blobs.get(path) })),
    locales: ofType('localizations').map(({ key }) => key),
  });
}
