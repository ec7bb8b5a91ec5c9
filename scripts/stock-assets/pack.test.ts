import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ArtRules } from '#engine/art/art-rules.ts';
import { openPicture } from '#pipeline/assets/image/open-picture.ts';
import { edgePieces, registeredKeys, unitSoundEvents } from '#schemas/asset-keys.ts';
import { stockTerrain, stockUnits } from '#tests/support/stock.ts';
import { stockPackFiles } from './pack.ts';
import { stockSounds } from './sounds.ts';

const files = stockPackFiles();
const pack = JSON.parse(files.get('assets.json'));
const { units } = stockUnits;
const registry = registeredKeys({ terrains: stockTerrain.terrains, unitIds: units.map(({ id }) => id) });

const pixelsOf = async (file, side) =>
  (await (await openPicture(Buffer.from(files.get(file)))).draw({ width: side, height: side })).data;

test('the stock pack covers the registry, and has no key outside it', () => {
  const has = ({ key, kind }) => key in pack[`${kind}s`];
  assert.deepEqual(
    registry.filter((each) => !each.extra && each.group !== 'unitSound' && !has(each)),
    [],
  );
  assert.equal(registry.filter(has).length, Object.keys(pack.images).length + Object.keys(pack.sounds).length);
  for (const { id } of stockTerrain.terrains) {
    for (const piece of ['base_2', ...edgePieces]) assert.ok(pack.images[`${id}.${piece}`], `${id}.${piece}`);
  }
  const rules = new ArtRules([{ ...pack, tier: 'builtIn' }]);
  for (const unit of units) {
    assert.ok(pack.names[`unit.${unit.id}`], unit.id);
    for (const event of unitSoundEvents) assert.ok(pack.sounds[rules.unitSound(unit, event)], `${unit.id} ${event}`);
  }
});

test('at 24 px every unit shows its seat, and has a silhouette of its own', async () => {
  const silhouettes = [];
  for (const { id } of units) {
    const { file, mask } = pack.images[`unit.${id}`];
    const [picture, weights] = [await pixelsOf(file, 24), await pixelsOf(mask, 24)];
    const weightOf = (channel) =>
      weights.reduce(
        (sum, value, at) => (at % 4 === channel ? sum + (value * weights[at + 3 - channel]) / 255 ** 2 : sum),
        0,
      );
    assert.ok(
      weightOf(1) >= 20 && weightOf(0) >= 4,
      `${id}: ${weightOf(1)} of background, ${weightOf(0)} of foreground`,
    );
    const silhouette = picture.filter((_, at) => at % 4 === 3);
    for (const [other, theirs] of silhouettes) {
      const differing = silhouette.filter((alpha, at) => Math.abs(alpha - theirs[at]) > 127).length;
      assert.ok(differing >= 36, `${id} and ${other} differ in ${differing} pixels`);
    }
    silhouettes.push([id, silhouette]);
  }
});

test('every sound is short, starts and ends without a click, and is the same each time', () => {
  const [{ samples }, again] = [stockSounds(), stockSounds()];
  for (const [name, sound] of samples) {
    assert.ok(sound.length < 2.5 * 22_050 && sound.some((sample) => Math.abs(sample) > 10_000), name);
    assert.ok(Math.abs(sound[0]) < 100 && Math.abs(sound.at(-2)) < 100, name);
  }
  assert.deepEqual(samples, again.samples);
});
