import '#editors/assets/art-reference.ts';
import '#editors/assets/asset-editor.ts';
import '#editors/assets/city-sprites.ts';
import '#editors/assets/mask-painter.ts';
import '#editors/assets/unit-sprites.ts';
import { ContextProvider } from '@lit/context';
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { action } from 'storybook/actions';
import { ArtProgress } from '#editors/assets/art-progress.ts';
import { ArtLibrary, artLibraryContext } from '#editors/assets/service/art-library.ts';
import { blankPixels } from '#pipeline/assets/image/pixels.ts';
import { PackageLibrary } from '#pipeline/browser/library.ts';
import { conform } from '#schemas/field-values.ts';
import { seatPalettes } from '#schemas/seat-colours.ts';
import { spriteStates } from '#schemas/sprites.ts';
import { terrainSetField } from '#schemas/terrain-set.ts';
import { unitSetField } from '#schemas/unit-set.ts';
import world from '../content/elc.base/terrain/world/terrainset.json' with { type: 'json' };
import stock from '../content/elc.base/units/standard/unitset.json' with { type: 'json' };
import { ofItem } from './support.ts';

export default { title: 'Editors/Art and sound' } satisfies Meta;

const { terrains } = conform(terrainSetField, world);
const { units } = conform(unitSetField, stock);
const slots = units.map((unit, index) => ({
  table: 'images',
  key: `unit.${unit.id}`,
  isInPack: index < 3,
  tinted: true,
  isVariant: false,
  unit,
}));

export const GlobalPack: StoryObj = {
  render: () => ofItem('assetPacks', (item) => html`<elc-asset-editor .item=${item}></elc-asset-editor>`),
};
export const ScopedPack: StoryObj = {
  render: () => ofItem('unitSets', (item) => html`<elc-asset-editor .item=${item}></elc-asset-editor>`),
};
export const KeyGrid: StoryObj = {
  render: () =>
    html`<elc-key-grid
      label="Units"
      style="block-size: 30rem"
      .slots=${slots}
      .selected=${slots[0]}
      @elc-select-key=${action('select')}
    ></elc-key-grid>`,
};
export const KeyInspector: StoryObj = {
  render: () =>
    ofItem('assetPacks', (item) => html`<elc-key-inspector .item=${item} .keySlot=${slots[0]}></elc-key-inspector>`),
};
export const MaskPainter: StoryObj = {
  render: () =>
    ofItem('assetPacks', (item) => html`<elc-mask-painter .item=${item} key="unit.tanks"></elc-mask-painter>`),
};
export const MaskCanvas: StoryObj = {
  render: () =>
    html`<elc-mask-canvas
      style="block-size: 20rem"
      radius="4"
      .pixels=${blankPixels({ width: 64, height: 64 })}
      @elc-dab=${action('dab')}
    ></elc-mask-canvas>`,
};
export const UnitSprites: StoryObj = {
  render: () => ofItem('unitSets', (item) => html`<elc-unit-sprites .item=${item}></elc-unit-sprites>`),
};
export const CitySprites: StoryObj = {
  render: () => ofItem('assetPacks', (item) => html`<elc-city-sprites .item=${item}></elc-city-sprites>`),
};
export const EntryList: StoryObj = {
  render: () =>
    html`<elc-entry-list
      .states=${spriteStates}
      .entries=${[
        { states: ['veteran'], asset: 'unit.marines' },
        { states: ['normal'], asset: 'unit.rifles' },
      ]}
      .trace=${[
        { key: 'unit.marines', outcome: 'notMatched' },
        { key: 'unit.rifles', outcome: 'chosen' },
      ]}
      @elc-change-entries=${action('change')}
    ></elc-entry-list>`,
};
export const ImportReview: StoryObj = {
  render: () =>
    html`<elc-import-review
      .known=${{ images: ['unit.rifles'], sounds: [], units: [] }}
      .rows=${[
        { path: 'soldier.png', match: { slot: 'picture', key: 'soldier', isKnown: false } },
        { path: 'rifles.png', match: { slot: 'picture', key: 'unit.rifles', isKnown: true } },
      ]}
      @elc-change-key=${action('key')}
    ></elc-import-review>`,
};
export const ArtReference: StoryObj = {
  render: () =>
    ofItem('unitSets', (item) => html`<elc-art-reference .item=${item} .unit=${units[0]}></elc-art-reference>`),
};
export const Sprites: StoryObj = {
  render: () =>
    html`${seatPalettes.map((tint, index) => html`<elc-sprite style="--size: 64px" .terrain=${terrains[index]} .unit=${units[index]} .tint=${tint}></elc-sprite>`)}`,
};
export const SeatPreview: StoryObj = {
  render: () =>
    html`<elc-seat-preview
      style="inline-size: 19rem"
      .terrains=${terrains}
      .city=${{ industry: 3, integration: 70 }}
    ></elc-seat-preview>`,
};
export const Progress: StoryObj = {
  render() {
    const art = new ArtLibrary(new PackageLibrary());
    art.preparing.set('example', { name: 'Winter art', share: 0.4 });
    const box = document.createElement('div');
    new ContextProvider(box, { context: artLibraryContext, initialValue: art });
    box.append(new ArtProgress());
    return box;
  },
};
