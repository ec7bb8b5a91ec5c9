import { expect } from 'chai';
import { html } from 'lit';
import { defaultRecipe } from '#authoring/generation/recipe.ts';
import { layersOf } from '#engine/map/game-map.ts';
import { expectAccessible, findAll, mount, until } from '#tests/support/element.ts';
import terrainSet from '../../content/elc.base/terrain/world/terrainset.json' with { type: 'json' };
import { libraryContext } from '../services.ts';
import './generator-preview.ts';
import { generatorsContext } from './generator-service.ts';

const view = Promise.resolve({});
const source = {
  documents: new Map([['manifest.json', { id: 'elc.worldgen', content: { mapGenerators: { standard: 'a.wasm' } } }]]),
  blobs: new Map([['a.wasm', { hash: 'abc' }]]),
  hashes: {},
};
const library = {
  view: () => view,
  subscribe: () => () => undefined,
  find: async (id) => (id === 'elc.worldgen' ? source : undefined),
};

/** A map whose width tells which call it answers. */
function generationOf(width) {
  const layers = layersOf(() => new Uint8Array(width * 16));
  const map = {
    width,
    height: 16,
    topology: 'flat',
    palette: ['plains'],
    layers,
    cities: [],
    regions: [],
    starts: [[0], [9]],
  };
  const start = { neutrals: 4, walkable: 2, land: 100, rivalDistance: 9, landmarks: 1 };
  return { map, starts: [start, { ...start, land: 80 }], problems: [], notes: [], log: [], attempts: 1, fuel: 1234 };
}

/** A preview whose host answers only when told to, and takes no notice of cancellation. */
async function mountPreview() {
  const calls: any[] = [];
  const generate = (_file, request, { signal }) => new Promise((answer) => calls.push({ request, signal, answer }));
  const preview = await mount(
    html`<elc-generator-preview style="block-size: 300px" .terrainSet=${terrainSet}></elc-generator-preview>`,
    [libraryContext, library],
    [generatorsContext, { host: async () => ({ generate }) }],
  );
  const call = (count) => until(() => calls[count - 1]);
  const button = (words) => until(() => findAll(preview, 'button').find((each) => each.textContent.includes(words)));
  return { preview, calls, call, button, mapView: findAll(preview, 'elc-map-view')[0] };
}

const textOf = (element) =>
  findAll(element, '*')
    .map((each) => each.textContent)
    .join();

describe('the generator preview', () => {
  it('never shows a superseded map, whether that arrives before or after the one that follows it', async () => {
    const { preview, call, mapView } = await mountPreview();
    const widths: number[] = [];
    Object.defineProperty(mapView, 'map', { get: () => undefined, set: (map) => widths.push(map?.width) });
    const first = await call(1);
    preview.recipe = { ...defaultRecipe, seed: '2' };
    const second = await call(2);
    preview.recipe = { ...defaultRecipe, seed: '3' };
    const third = await call(3);
    expect([first, second, third].map(({ signal }) => signal.aborted)).to.deep.equal([true, true, false]);

    first.answer(generationOf(16));
    await new Promise(requestAnimationFrame);
    third.answer(generationOf(48));
    await until(() => widths.includes(48));
    second.answer(generationOf(32));
    await new Promise(requestAnimationFrame);
    expect([...new Set(widths.filter(Boolean))]).to.deep.equal([48]);
    expect(textOf(preview)).to.include('Seed 3: 48 × 16, 0 cities, fairness 80%');
  });

  it('asks only when something changed, and can be cancelled and started again', async () => {
    const { preview, calls, call, button } = await mountPreview();
    const first = await call(1);
    preview.recipe = structuredClone(defaultRecipe);
    (await button('Cancel')).click();
    expect([calls.length, first.signal.aborted]).to.deep.equal([1, true]);
    (await button('Generate')).click();
    (await call(2)).answer(generationOf(16));
    await until(() => preview.generated?.map);
    (await button('Details')).click();
    await until(() => textOf(preview).includes('1,234 fuel'));
    await expectAccessible(preview);
    preview.recipe = { ...defaultRecipe, seed: '5' };
    const last = await call(3);
    preview.remove();
    expect(last.signal.aborted).to.equal(true);
  });

  it('names a generator that is not installed, and keeps the last map', async () => {
    const { preview, call, mapView } = await mountPreview();
    (await call(1)).answer(generationOf(16));
    await until(() => mapView.map);
    preview.recipe = { ...defaultRecipe, generator: { package: 'example.gone', key: 'isles' } };
    await until(() => textOf(preview).includes('example.gone:isles is not installed'));
    expect([mapView.map.width, preview.generated.map]).to.deep.equal([16, undefined]);
    await expectAccessible(preview);
  });
});
