import { MapView } from '#components/map-view/map-view.ts';
import type { MapViewProperties } from '#components/map-view/types.ts';
import { sampleEditing, sampleGame, sampleMap, sampleTerrain } from './sample-map.ts';

export default { title: 'Map view' };

function view(properties: Partial<MapViewProperties> = {}) {
  const element = Object.assign(new MapView(), { map: sampleMap(), terrainSet: sampleTerrain }, properties);
  element.style.blockSize = '90vh';
  return element;
}

export const StockArt = () => view();

export const Editing = () => view({ ...sampleEditing, showGrid: true, showCoordinates: true });

export const Playing = () => view({ ...sampleGame, dragPans: true });

export const TorusFromAfar = () => view({ map: sampleMap('torus'), camera: { x: 12, y: 8, zoom: 12 } });

export const TerrainWithoutArt = () => {
  const terrains = sampleTerrain.terrains.map((terrain) => ({ ...terrain, assetKeys: [`own.${terrain.id}`] }));
  return view({ terrainSet: { ...sampleTerrain, terrains } });
};
