import { html } from 'lit';
import { artContext } from '#components/art/art-service.ts';
import '#components/map-view/map-view.ts';
import { ArtRules } from '#engine/art/art-rules.ts';
import { bundleName } from '#pipeline/assets/bundle-format.ts';
import { sampleMap, sampleTerrain } from '../../stories/sample-map.ts';
import { mount } from './element.ts';

async function loadStockLayer() {
  const { packages } = await (await fetch('/dist/content/index.json')).json();
  const folder = `/dist/content/${bundleName(packages.find(({ manifest }) => manifest.id === 'elc.base').packageHash)}`;
  const bundle = await (await fetch(`${folder}/bundle.json`)).json();
  const bitmapOf = async (file) => file && createImageBitmap(await (await fetch(`${folder}/${file}`)).blob());
  const pages = bundle.pages.map((page) => ({
    ...page,
    load: async () => ({ colour: await bitmapOf(page.file), mask: await bitmapOf(page.mask) }),
  }));
  const images = Object.entries(bundle.packs[0].images).map(([key, frame]) => [
    key,
    { ...frame, page: pages[frame.page] },
  ]);
  return { ...bundle.packs[0], tier: 'builtIn', images: Object.fromEntries(images) };
}
let stockLayer;

/** Mounts a map view of the sample map, with the built stock art under any `images` (key to frame), and draws it. */
export async function mountMapView(properties = {}, { width = 480, height = 320, images = {} } = {}) {
  const rules = new ArtRules([
    { tier: 'global', images, sounds: {}, names: {} },
    await (stockLayer ??= loadStockLayer()),
  ]);
  const art = { rules, frame: (key) => rules.supplierOf('images', key)?.images[key] };
  const service = { watch: (_, listener) => (listener(art), () => undefined) };
  const view = await mount(html`<elc-map-view style="width: ${width}px; height: ${height}px"></elc-map-view>`, [
    artContext,
    service,
  ]);
  Object.assign(view, { map: sampleMap(), terrainSet: sampleTerrain }, properties);
  await view.drawn;
  return view;
}
