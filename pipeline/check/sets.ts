import { checkTerrainSet } from '#engine/terrain/check.ts';
import { checkEncyclopedia } from '#engine/units/check-encyclopedia.ts';
import { checkUnitSet } from '#engine/units/check.ts';
import { conform } from '#schemas/field-values.ts';
import { valueAt } from '#schemas/json.ts';
import { messages } from '#schemas/message.ts';
import { warning } from '#schemas/problem.ts';
import { terrainSetField } from '#schemas/terrain-set.ts';
import { checkPicturesExist } from './assets.ts';
import type { FileChecker } from './checker.ts';

const text = messages('setCheckers', {
  /** An encyclopedia.json lies in the folder of some other kind of item. */
  noUnitSet: 'An encyclopedia describes the unit set beside it, and this folder has none.',
});

export const unitSetChecker: FileChecker = {
  references(document) {
    const pointer = '/suggestedRulePreset';
    const [id, key] = ['package', 'key'].map((member) => valueAt(document, `${pointer}/${member}`));
    return typeof id === 'string' && typeof key === 'string'
      ? [{ type: 'rulePresets', package: id, key, pointer }]
      : [];
  },
  check: (document) => checkUnitSet(document),
};

export const terrainSetChecker: FileChecker = {
  async check(document, context) {
    const uses = conform(terrainSetField, document).terrains.flatMap(({ assetKeys }, terrain) =>
      assetKeys.map((key, index) => ({ key, pointer: `/terrains/${terrain}/assetKeys/${index}` })),
    );
    return [...checkTerrainSet(document), ...(await checkPicturesExist(uses, context))];
  },
};

export const encyclopediaChecker: FileChecker = {
  check: (document, context) =>
    context.item.type === 'unitSets'
      ? checkEncyclopedia(document, context.document(context.item.path))
      : [warning('MOD-295', '', text.noUnitSet)],
};
