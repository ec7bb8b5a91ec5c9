import { Tilemap } from '@pixi/tilemap';
import { expect } from 'chai';
import { editCities } from '#engine/map/city-table.ts';
import { chunked, flatten } from '#engine/map/game-map.ts';
import { OFF_MAP } from '#engine/map/grid.ts';
import { seatPalettes } from '#schemas/seat-colours.ts';
import { stockTerrainColours as colours } from '#schemas/terrain-colour.ts';
import { expectAccessible, findAll, until } from '#tests/support/element.ts';
import { mountMapView } from '#tests/support/map-view.ts';
import { sampleGame, sampleMap, sampleTerrain } from '../../stories/sample-map.ts';
import { Scene } from './scene.ts';

const part = (view, selector) => findAll(view, selector)[0];
const channelsOf = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
const isNear = (pixel, colour) => channelsOf(colour).every((channel, index) => Math.abs(channel - pixel[index]) < 24);

// A WebGL canvas can be read only in the frame that drew it.
const copy = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
const { draw } = Scene.prototype;
let frames = 0;
Scene.prototype.draw = async function (shot) {
  const outcome = await draw.call(this, shot);
  const canvas = shot.layers.shadowRoot.querySelector('.surface canvas');
  frames++;
  if (canvas && !outcome.unfinished) {
    Object.assign(copy.canvas, { width: canvas.width, height: canvas.height });
    copy.drawImage(canvas, 0, 0);
  }
  return outcome;
};

async function expectColour(view, x, y, colour) {
  await view.drawn;
  const [point, box] = [view.clientPointOf({ x, y }), view.getBoundingClientRect()];
  const pixel = copy.getImageData(
    (point.x - box.x) * devicePixelRatio,
    (point.y - box.y) * devicePixelRatio,
    1,
    1,
  ).data;
  expect(isNear(pixel, colour), `${[...pixel]} at ${x}, ${y} should be ${colour}`).to.equal(true);
}

function repainted(map, terrain, ...tiles) {
  const flat = flatten(map);
  for (const tile of tiles) flat.layers.terrain[tile] = map.palette.indexOf(terrain);
  return chunked(flat);
}

function reportsOf(view) {
  const reports = [];
  view.addEventListener('elc-map-pointer', ({ detail }) => reports.push(detail));
  return reports;
}
const phasesOf = (reports) =>
  reports
    .splice(0)
    .map(({ phase }) => phase)
    .join(' ');

function point(view, type, x, y, more = {}) {
  const client = view.clientPointOf({ x, y });
  part(view, '.surface').dispatchEvent(
    new PointerEvent(`pointer${type}`, { clientX: client.x, clientY: client.y, ...more }),
  );
}
const key = (view, type, name, more = {}) =>
  part(view, '.surface').dispatchEvent(
    new KeyboardEvent(`key${type}`, { key: name, bubbles: true, composed: true, ...more }),
  );

const small = { width: 256, height: 160 };

describe('the map view', () => {
  it('draws art close up and flat colours from afar, follows edits, and then rests', async () => {
    const view = await mountMapView({ showMinimap: false, camera: { x: 11.5, y: 7.5, zoom: 64 } }, small);
    await expectColour(view, 10.5, 7.5, '#dcc08a');
    await expectColour(view, 11.99, 6.55, '#8fd2e6');
    await expectColour(view, 10.5, 8.5, colours.plains);
    view.map = repainted(view.map, 'ocean', 8 * 24 + 10);
    await expectColour(view, 10.5, 8.5, colours.ocean);
    view.camera = { x: 11.5, y: 7.5, zoom: 7 };
    await expectColour(view, 10.5, 8.5, colours.ocean);
    await expectColour(view, 8.5, 13.5, colours.desert);
    await expectColour(view, 20.5, 8.5, '#fffaf0');

    const [before, request] = [frames, window.requestAnimationFrame];
    let requests = 0;
    window.requestAnimationFrame = (callback) => (requests++, request(callback));
    for (let count = 0; count < 3; count++) await new Promise(request);
    window.requestAnimationFrame = request;
    expect([frames - before, requests]).to.deep.equal([0, 0]);
  });

  it('makes again only the blocks that an edit touches, also across a seam', async () => {
    const view = await mountMapView(
      { map: sampleMap('cylinder'), showMinimap: false, camera: { x: 24, y: 8, zoom: 20 } },
      small,
    );
    const { tile } = Tilemap.prototype;
    async function blocksMadeBy(map) {
      const columns = new Set();
      Tilemap.prototype.tile = function (...picture) {
        columns.add(this.x);
        return tile.apply(this, picture);
      };
      await Object.assign(view, { map }).drawn.finally(() => (Tilemap.prototype.tile = tile));
      return [...columns];
    }
    expect(await blocksMadeBy({ ...view.map })).to.deep.equal([]);
    expect(await blocksMadeBy(repainted(view.map, 'desert', 8 * 24 + 19))).to.deep.equal([16]);
    expect(await blocksMadeBy(repainted(view.map, 'desert', 8 * 24 + 23))).to.deep.equal([16, 24]);
    await expectColour(view, 23.5, 8.5, colours.desert);
  });

  it('draws a terrain from one picture of any size, or from none', async () => {
    const picture = new OffscreenCanvas(20, 20);
    Object.assign(picture.getContext('2d'), { fillStyle: '#ff00ff' }).fillRect(0, 0, 20, 20);
    const page = { width: 20, height: 20, load: async () => ({ colour: await createImageBitmap(picture) }) };
    const images = { 'woods.base': { page, x: 0, y: 0, width: 20, height: 20, masked: false } };
    const terrains = sampleTerrain.terrains.map((each) =>
      each.id === 'plains' ? { ...each, assetKeys: ['none'] } : each,
    );
    const properties = {
      showMinimap: false,
      terrainSet: { ...sampleTerrain, terrains },
      camera: { x: 8, y: 8, zoom: 64 },
    };
    const view = await mountMapView(properties, { ...small, images });
    // Neither the stock trees nor the stock edges go with the new ground, and its own edge rounds the corner.
    await expectColour(view, 7.5, 7.5, '#ff00ff');
    await expectColour(view, 7.5, 7.2, '#ff00ff');
    await expectColour(view, 7.03, 7.03, colours.plains);
  });

  it('draws each layer, also round a side that wraps', async () => {
    const blue = await createImageBitmap(new ImageData(Uint8ClampedArray.of(0, 0, 255, 255), 1));
    const fog = new Uint8Array(24 * 16).fill(2).fill(0, 8 * 24, 9 * 24);
    const view = await mountMapView(
      {
        ...{ map: sampleMap('cylinder'), showMinimap: false, camera: { x: 24, y: 7, zoom: 32 }, fog: { values: fog } },
        overlays: [
          {
            x: 23,
            y: 5,
            width: 3,
            height: 1,
            values: Uint16Array.of(300, 999, 300),
            colours: Object.assign([], { 300: '#ff0000' }),
          },
        ],
        tracing: { x: 22, y: 6, width: 1, height: 1, picture: blue, opacity: 1 },
        previews: [{ x: 0, y: 6, width: 2, height: 1, mask: Uint8Array.of(0, 1), terrain: 1 }],
        units: [{ id: 'own_unit', class: 'armour', x: 0, y: 7, tint: seatPalettes[2], hits: 1, maxHits: 4 }],
      },
      small,
    );
    await expectColour(view, 23.5, 5.5, '#ff0000');
    await expectColour(view, 24.5, 5.5, colours.sea);
    await expectColour(view, 25.5, 5.5, '#ff0000');
    await expectColour(view, 22.5, 6.5, '#0000ff');
    await expectColour(view, 24.5, 6.5, colours.sea);
    await expectColour(view, 25.5, 6.5, '#c5c89c');
    await expectColour(view, 24.5, 7.48, seatPalettes[2].background);
    await expectColour(view, 24.5, 8.5, '#161a22');
    expect(part(view, '.hits').style.getPropertyValue('--share')).to.equal('25%');
  });

  it('takes a deleted city off the minimap and out of the labels', async () => {
    const view = await mountMapView({ camera: { x: 20, y: 8, zoom: 32 } }, small);
    const pixel = () => part(view, '.minimap canvas').getContext('2d').getImageData(20, 8, 1, 1).data;
    const labels = () => findAll(view, '.label').map((label) => label.textContent);
    expect([isNear(pixel(), '#fffaf0'), labels().includes('Far Holm')]).to.deep.equal([true, true]);
    view.map = { ...view.map, cities: editCities(view.map, [], [8 * 24 + 20]) };
    await view.drawn;
    expect([isNear(pixel(), colours.plains), labels().includes('Far Holm')]).to.deep.equal([true, false]);
  });

  it('reports drags across the seam, and keeps pans and pinches to itself', async () => {
    const view = await mountMapView({ map: sampleMap('cylinder'), camera: { x: 24, y: 2, zoom: 10 } }, small);
    const reports = reportsOf(view);
    point(view, 'down', 23.5, 1.5, { button: 2, shiftKey: true });
    point(view, 'move', 25.5, 1.5);
    point(view, 'up', 25.5, -1.5);
    expect(reports.map(({ x, tile, button }) => [x, tile, button])).to.deep.equal([
      [23.5, 47, 2],
      [25.5, 25, 2],
      [25.5, OFF_MAP, 2],
    ]);
    expect([reports[0].shiftKey, phasesOf(reports)]).to.deep.equal([true, 'down move up']);

    point(view, 'down', 23, 2);
    key(view, 'down', 'Escape');
    point(view, 'up', 23, 2);
    expect(phasesOf(reports)).to.equal('down cancel');

    key(view, 'down', ' ');
    point(view, 'down', 23, 2);
    point(view, 'move', 20, 2);
    point(view, 'up', 23, 2);
    key(view, 'up', ' ');
    expect([view.camera.x, phasesOf(reports)]).to.deep.equal([27, '']);

    const finger = (pointerId) => ({ pointerId, pointerType: 'touch' });
    point(view, 'down', 26, 2, finger(1));
    point(view, 'down', 28, 2, finger(2));
    point(view, 'move', 30, 2, finger(2));
    expect(view.clientPointOf({ x: 26, y: 2 }).x - view.getBoundingClientRect().x).to.be.closeTo(118, 0.01);
    for (const id of [1, 2]) point(view, 'up', 26, 2, finger(id));
    expect([view.camera.zoom, phasesOf(reports)]).to.deep.equal([20, 'down cancel']);

    view.dragPans = true;
    point(view, 'down', 26, 2);
    point(view, 'up', 26, 2);
    point(view, 'down', 26, 2);
    point(view, 'move', 28, 2);
    point(view, 'up', 26, 2);
    expect(phasesOf(reports)).to.equal('down up');
  });

  it('zooms about the pointer with a wheel, and pans with a trackpad', async () => {
    const view = await mountMapView({ camera: { x: 12, y: 8, zoom: 8 } }, small);
    const wheel = (timeStamp, deltas) => {
      const { x: clientX, y: clientY } = view.clientPointOf({ x: 16, y: 8 });
      const event = new WheelEvent('wheel', { clientX, clientY, ...deltas });
      part(view, '.surface').dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: timeStamp }));
    };
    wheel(0, { deltaX: 8, deltaY: 16 });
    expect(view.camera).to.deep.equal({ x: 13, y: 10, zoom: 8 });
    const before = view.clientPointOf({ x: 16, y: 8 });
    wheel(1000, { deltaY: -100 });
    await view.drawn;
    expect(view.camera.zoom).to.be.closeTo(11.2, 0.001);
    expect(view.clientPointOf({ x: 16, y: 8 }).x).to.be.closeTo(before.x, 0.01);
  });

  it('is worked by keyboard, and says what is under the cursor', async () => {
    const view = await mountMapView({ ...sampleGame, showCoordinates: true, camera: { x: 3.5, y: 6.5, zoom: 32 } });
    const reports = reportsOf(view);
    key(view, 'down', 'Enter');
    key(view, 'down', 'ArrowRight');
    key(view, 'up', 'Enter');
    expect(reports.map(({ phase, tile }) => `${phase} ${tile}`)).to.deep.equal(['down 147', 'move 148', 'up 148']);
    await view.drawn;
    expect(part(view, '[role=status]').textContent).to.contain('Column 4, row 6: Plains, Westmere, and 1 unit');
    for (let count = 0; count < 3; count++) key(view, 'down', 'ArrowRight', { ctrlKey: true });
    await view.drawn;
    expect(part(view, '[role=status]').textContent).to.contain('Column 23, row 6: unexplored');
    expect(view.clientPointOf({ x: 24, y: 6 }).x).to.be.below(view.getBoundingClientRect().right);
    await expectAccessible(view);
  });

  it('comes back from a lost context, and says so where there is no WebGL', async () => {
    const view = await mountMapView({ showMinimap: false, camera: { x: 10.5, y: 7.5, zoom: 64 } }, small);
    const context = part(view, '.surface canvas').getContext('webgl2').getExtension('WEBGL_lose_context');
    context.loseContext();
    await until(() => part(view, '[role=alert]')?.textContent.includes('Nothing is lost'));
    view.map = repainted(view.map, 'desert', 8 * 24 + 10);
    context.restoreContext();
    await until(() => !part(view, '[role=alert]'));
    await expectColour(view, 10.5, 8.5, colours.desert);
    await expectColour(view, 10.5, 7.5, '#dcc08a');

    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === 'webgl2' ? null : getContext.call(this, kind, options);
    };
    const without = await mountMapView({}, small).finally(() => (HTMLCanvasElement.prototype.getContext = getContext));
    await until(() => part(without, '[role=alert]')?.textContent.includes('WebGL 2 is off or missing'));
    part(without, '[role=alert] button').click();
    await without.drawn;
    expect(part(without, '[role=alert]')).to.equal(undefined);
  });

  it('keeps the pointer on its tile when the pixel ratio changes, and survives being moved', async () => {
    const view = await mountMapView({ showMinimap: false, camera: { x: 10.5, y: 7.5, zoom: 64 } }, small);
    const [reports, { x, y }] = [reportsOf(view), view.getBoundingClientRect()];
    const real = Object.getOwnPropertyDescriptor(window, 'devicePixelRatio');
    try {
      window.devicePixelRatio = 1.5;
      view.parentNode.append(view);
      await expectColour(view, 11.99, 6.55, '#8fd2e6');
      expect(part(view, '.surface canvas').width).to.equal(384);
      part(view, '.surface').dispatchEvent(new PointerEvent('pointermove', { clientX: x + 192, clientY: y + 80 }));
      expect(reports.at(-1)).to.include({ x: 11.5, y: 7.5, tile: 7 * 24 + 11 });
    } finally {
      Object.defineProperty(window, 'devicePixelRatio', real);
    }
  });
});
