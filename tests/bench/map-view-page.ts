import '#components/base/theme.css';
import { chunkRect, forEachChunkIn } from '#engine/map/chunk-table.ts';
import { packChunk } from '#engine/map/chunk.ts';
import { editLayer, filledLayer, readRect } from '#engine/map/layer.ts';
import { mountMapView } from '#tests/support/map-view.ts';

const withTerrain = (map, terrain) => ({ ...map, layers: { ...map.layers, terrain } });

function dabbed(map, dab, value) {
  const { terrain } = map.layers;
  const edit = (put) =>
    forEachChunkIn(dab, (column, row) => {
      const { x, y, width, height } = chunkRect(map, column, row);
      const tiles = readRect(terrain, { x, y, width, height }).map((old, at) => {
        const [across, down] = [x + (at % width) - dab.x, y + Math.floor(at / width) - dab.y];
        return across >= 0 && down >= 0 && across < dab.width && down < dab.height ? value : old;
      });
      put(column, row, packChunk(tiles, 0, width, width, height));
    });
  return withTerrain(map, editLayer(terrain, edit));
}

let view;
let original;

/** Each gives the properties to set in each frame. */
const scripts = {
  pan: (count, { x, y, zoom }) =>
    Array.from({ length: count }, (_, step) => ({
      camera: { x: x + (24 * (step + 1)) / zoom, y: y + (10 * step) / zoom, zoom },
    })),
  zoom: (count, camera) =>
    Array.from({ length: count }, (_, step) => ({ camera: { ...camera, zoom: camera.zoom * 0.96 ** (step + 1) } })),
  stroke(count, { x, y }) {
    let { map } = view;
    return Array.from({ length: count }, (_, step) => {
      const dab = { x: Math.floor(x) - 14 + step, y: Math.floor(y) - 8 + (step >> 1), width: 5, height: 5 };
      return { map: (map = dabbed(map, dab, 3 + (step % 2))), previews: [{ ...dab, terrain: 3 }] };
    });
  },
  zoomOut: () => [{ camera: undefined }],
  fill: () => [{ map: withTerrain(original, filledLayer(original, 1)) }],
  undo: () => [{ map: original }],
};

let steps;

Object.assign(window, {
  async show(json) {
    original = JSON.parse(json);
    const camera = { x: original.width / 2, y: original.height / 2, zoom: 32 };
    view = await mountMapView(
      { map: original, camera, showGrid: true, showCoordinates: true },
      { width: 1100, height: 760 },
    );
  },
  /** Uses a small view for a few seconds, so that what is timed is compiled, as it soon is for a user. */
  async warmUp() {
    const [{ cssText }, { camera }] = [view.style, view];
    view.style.cssText = 'width: 96px; height: 96px';
    for (const name of ['stroke', 'stroke', 'stroke', 'pan', 'zoom']) {
      view.camera = camera;
      steps = scripts[name](24, camera);
      await this.play();
    }
    view.style.cssText = cssText;
    Object.assign(view, { camera, map: original });
  },
  async prepare(name, count, zoom) {
    if (zoom !== undefined) view.camera = zoom === 0 ? undefined : { ...view.camera, zoom };
    await view.drawn;
    steps = scripts[name](count, view.camera);
  },
  /** Returns the number of frames. Work that is put off until after the last is not waited for. */
  async play() {
    for (const properties of steps) {
      await Object.assign(view, properties).updateComplete;
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    }
    return steps.length;
  },
});
