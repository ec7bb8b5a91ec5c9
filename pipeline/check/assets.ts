import { checkAssetPack, checkNamePool } from '#engine/art/check-asset-pack.ts';
import { checkCoverage, checkKeyUses, type KeyUse } from '#engine/art/check-coverage.ts';
import { checkSprites } from '#engine/art/check-sprites.ts';
import { assetPackField, stockArt, type AssetPack } from '#schemas/asset-pack.ts';
import { companionPath, folderOf } from '#schemas/content-types.ts';
import { conform } from '#schemas/field-values.ts';
import { pointerTo } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { error, inFile, type Problem } from '#schemas/problem.ts';
import { spritesField } from '#schemas/sprites.ts';
import { unitSetField } from '#schemas/unit-set.ts';
import { checkImages, checkSounds } from '../assets/check-files.ts';
import { filesOf, jobsOf, sortedEntries, type ReadFile } from '../assets/jobs.ts';
import { isJsonPath } from '../json/parse.ts';
import type { CheckContext, FileChecker } from './checker.ts';
import { pathMistake } from './paths.ts';

const text = messages('assetPaths', {
  /** A list of names has the wrong file name. */
  notJson: '“{file}” is a name pool, so it must be a .json file.',
  /** A picture or a sound has the wrong file name. */
  isJson: '“{file}” is a JSON file, but a picture or a sound belongs here.',
});

function checkFileNames(pack: AssetPack): Problem[] {
  return filesOf(pack).flatMap(({ file, pointer }) => {
    const mistake = pathMistake(file);
    if (mistake) return error('MOD-120', pointer, mistake);
    const isPool = pointer.startsWith('/names/');
    return isJsonPath(file) === isPool
      ? []
      : error('MOD-400', pointer, say(isPool ? text.notJson : text.isJson, { file }));
  });
}

/** Warns of keys that have no picture in the item's own pack, the package's global packs or the built-in art. */
export async function checkPicturesExist(uses: readonly KeyUse[], context: CheckContext): Promise<Problem[]> {
  const stock = uses.length > 0 && (await context.find({ type: 'assetPacks', ...stockArt }));
  if (!stock) return [];
  const paths = [companionPath(context.path, 'assets.json'), ...context.items('assetPacks').map(({ path }) => path)];
  const packs = [stock, ...paths.map((path) => context.document(path))];
  return checkKeyUses(uses, new Set(packs.flatMap((pack) => Object.keys(conform(assetPackField, pack).images))));
}

const unitIdsOf = (context: CheckContext) =>
  conform(unitSetField, context.document(context.item.path)).units.map(({ id }) => id);

const spriteUses = (draft: unknown): KeyUse[] =>
  sortedEntries(conform(spritesField, draft)).flatMap(([unit, entries]) =>
    entries.map(({ asset }, index) => ({ key: asset, pointer: pointerTo('', unit, index, 'asset') })),
  );

export const spritesChecker: FileChecker = {
  check: async (draft, context) => [
    ...checkSprites(draft, new Set(unitIdsOf(context))),
    ...(await checkPicturesExist(spriteUses(draft), context)),
  ],
};

function checkPools(pack: AssetPack, context: CheckContext): Problem[] {
  return sortedEntries(pack.names).flatMap(([key, { file }]) => {
    const path = folderOf(context.path) + file;
    const pool = context.document(path);
    return pool === undefined ? [] : inFile(path, checkNamePool(pool, key));
  });
}

export const assetPackChecker: FileChecker = {
  reaches: (draft, path) =>
    filesOf(conform(assetPackField, draft))
      .filter(({ file }) => !pathMistake(file))
      .map(({ file, pointer }) => ({ path: folderOf(path) + file, pointer })),

  async check(draft, context) {
    const pack = conform(assetPackField, draft);
    const { images, sounds } = jobsOf(pack, context.path, (path) => context.blob(path));
    const read: ReadFile = ({ path }) => context.bytes(path);
    const sprites = context.items('unitSets').map(({ path }) => context.document(companionPath(path, 'sprites.json')));
    const named = new Set(sprites.flatMap(spriteUses).map(({ key }) => key));
    const cityUses = (pack.citySprites ?? []).map(({ asset }, at) => ({
      key: asset,
      pointer: `/citySprites/${at}/asset`,
    }));
    return [
      ...checkAssetPack(draft),
      ...checkFileNames(pack),
      ...checkPools(pack, context),
      ...checkCoverage(pack, named, context.item.type === 'unitSets' ? unitIdsOf(context) : undefined),
      ...(await checkPicturesExist(cityUses, context)),
      ...(await checkImages(images, read)),
      ...(await checkSounds(sounds, read)),
    ];
  },
};
