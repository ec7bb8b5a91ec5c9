import { assetPackField, namePoolField, type AssetPack } from '#schemas/asset-pack.ts';
import { companionPath, folderOf } from '#schemas/content-types.ts';
import { conform } from '#schemas/field-values.ts';
import { itemsOf, type Item } from '#schemas/manifest.ts';
import { spritesField } from '#schemas/sprites.ts';
import { manifestOf, type PackageSource } from '../check/source.ts';
import type { BundlePack } from './bundle-format.ts';
import type { Jobs } from './compile.ts';
import { jobsOf, sortedEntries, type ImageJob, type SoundJob } from './jobs.ts';

/** A pack with the job that will make each picture and sound. */
export type PackPlan = BundlePack<ImageJob, SoundJob>;

type Files = Pick<PackageSource, 'documents' | 'blobs'>;

/** Whether an item of this type is an asset pack, or may have one of its own (MOD-400). */
export const canHoldArt = ({ type }: Pick<Item, 'type'>): boolean =>
  ['assetPacks', 'unitSets', 'terrainSets', 'maps', 'scenarios'].includes(type);

export const packPathOf = (item: Item): string =>
  item.type === 'assetPacks' ? item.path : companionPath(item.path, 'assets.json');

const planned = new WeakMap<object, { path: string; blobs: Files['blobs'] } & Pick<PackPlan, 'images' | 'sounds'>>();

/** The same tables for as long as the pack and the blobs are the same objects, so an edit elsewhere costs nothing. */
function jobTables(pack: AssetPack, path: string, blobs: Files['blobs']) {
  const known = planned.get(pack);
  if (known?.path === path && known.blobs === blobs) return known;
  const { images, sounds } = jobsOf(pack, path, (file) => blobs.get(file));
  const tables = { path, blobs, images: Object.fromEntries(images), sounds: Object.fromEntries(sounds) };
  planned.set(pack, tables);
  return tables;
}

function planPack({ documents, blobs }: Files, item: Item): PackPlan[] {
  const path = packPathOf(item);
  const sprites = item.type === 'unitSets' ? documents.get(companionPath(item.path, 'sprites.json')) : undefined;
  if (!documents.has(path) && sprites === undefined) return [];
  const pack = conform(assetPackField, documents.get(path));
  const { images, sounds } = jobTables(pack, path, blobs);
  const pools = sortedEntries(pack.names).map(([key, { file, replace }]) => {
    const names = conform(namePoolField, documents.get(folderOf(path) + file)).names.filter(Boolean);
    return [key, { names, replace }] as const;
  });
  const plan = {
    item: item.key,
    scoped: item.type !== 'assetPacks',
    images,
    sounds,
    names: Object.fromEntries(pools),
    cityBands: pack.cityBands,
    citySprites: pack.citySprites,
    sprites: sprites === undefined ? undefined : Object.fromEntries(sortedEntries(conform(spritesField, sprites))),
  };
  return [plan];
}

/** Every pack of a package, global or scoped. The package may be a draft. */
export function planPacks(files: Files): PackPlan[] {
  return itemsOf(manifestOf(files))
    .filter(canHoldArt)
    .flatMap((item) => planPack(files, item));
}

export const jobsIn = (plans: readonly PackPlan[]): Jobs => ({
  images: plans.flatMap((plan) => Object.values(plan.images)),
  sounds: plans.flatMap((plan) => Object.values(plan.sounds)),
});

/** Puts something else in place of each picture and sound of a pack, and leaves out those for which there is nothing. */
export function mapPack<Image, Sound, NewImage, NewSound>(
  pack: BundlePack<Image, Sound>,
  image: (from: Image) => NewImage | undefined,
  sound: (from: Sound) => NewSound | undefined,
): BundlePack<NewImage, NewSound> {
  function mapped<From, To>(table: Readonly<Record<string, From>>, convert: (from: From) => To | undefined) {
    const entries = Object.entries(table).map(([key, value]) => [key, convert(value)] as const);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Record<string, To>;
  }
  return { ...pack, images: mapped(pack.images, image), sounds: mapped(pack.sounds, sound) };
}
