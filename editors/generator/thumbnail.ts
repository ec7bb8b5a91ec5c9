import type { FlatMap } from '#engine/map/game-map.ts';
import { pointOf } from '#engine/map/grid.ts';
import { seatPalettes } from '#schemas/seat-colours.ts';
import { terrainColour } from '#schemas/terrain-colour.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';

const longestSide = 240;

/** A small picture of a generated map, with a dot at each start. Its cost does not follow the map's size. */
export function thumbnailOf(map: FlatMap, set: TerrainSet): ImageData {
  const scale = longestSide / Math.max(map.width, map.height);
  const [width, height] = [Math.ceil(map.width * scale), Math.ceil(map.height * scale)];
  const colours = set.terrains.map((terrain) => parseInt(`${terrainColour(terrain).slice(1)}ff`, 16));
  const ground = new ImageData(width, height);
  const pixels = new DataView(ground.data.buffer);
  for (let y = 0; y < height; y++) {
    const row = Math.floor((y * map.height) / height) * map.width;
    for (let x = 0; x < width; x++) {
      pixels.setUint32(4 * (y * width + x), colours[map.layers.terrain[row + Math.floor((x * map.width) / width)]!]!);
    }
  }
  const canvas = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  canvas.putImageData(ground, 0, 0);
  Object.assign(canvas, { strokeStyle: 'white', lineWidth: 2 });
  map.starts?.forEach(([tile], seat) => {
    const { x, y } = pointOf(map, tile!);
    canvas.fillStyle = seatPalettes[seat]!.background;
    canvas.beginPath();
    canvas.arc((x + 0.5) * scale, (y + 0.5) * scale, 7, 0, 2 * Math.PI);
    canvas.fill();
    canvas.stroke();
  });
  return canvas.getImageData(0, 0, width, height);
}
