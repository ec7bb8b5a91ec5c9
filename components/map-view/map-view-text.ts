import { cityAt } from '#engine/map/city-table.ts';
import type { ChunkedMap } from '#engine/map/game-map.ts';
import { pointOf } from '#engine/map/grid.ts';
import { valueOf } from '#engine/map/layer.ts';
import { installationBits } from '#schemas/map.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { installations } from '#schemas/world-vocabulary.ts';
import type { MapViewProperties } from './types.ts';

export const text = messages('mapView', {
  /** Names the map for a screen reader. */
  map: 'Map',
  /** Tells a screen reader's user how the map is worked. */
  keys: 'Arrow keys move the cursor, eight tiles at a time with Ctrl. Enter clicks; hold it and move to drag. Space with the arrow keys pans. Plus and minus zoom, and 0 shows the whole map.',
  /** A button on the map. */
  zoomIn: 'Zoom in',
  /** A button on the map. */
  zoomOut: 'Zoom out',
  /** A button on the map. */
  fit: 'Show the whole map',
  /** Shown in place of the map. */
  noWebGl:
    'The map cannot be drawn, because WebGL 2 is off or missing in this browser. Turn on graphics acceleration in its settings, or use another browser.',
  /** Shown in place of the map. */
  lost: 'The browser has interrupted graphics. Nothing is lost, and the map comes back when they do.',
  /** A button under the reason why the map cannot be drawn. */
  retry: 'Try again',
  /** Read out when the keyboard's cursor moves. `things` lists the terrain and whatever stands there. */
  tile: 'Column {x}, row {y}: {things}',
  /** Read out for a tile that the player has never seen. */
  unknown: 'unexplored',
  /** Read out as one of the things on a tile. */
  units: '{count, plural, one {# unit} other {# units}}',
});

/** Says no more of a tile than the map shows. */
export function describeTile(
  map: ChunkedMap,
  tile: number,
  { terrainSet, fog, cityLook, units }: Pick<MapViewProperties, 'terrainSet' | 'fog' | 'cityLook' | 'units'>,
): Message {
  const { x, y } = pointOf(map, tile);
  if (y >= map.height || fog?.values[tile] === 0) return say(text.tile, { x, y, things: [text.unknown] });
  const id = map.palette[valueOf(map.layers.terrain, tile)] ?? '';
  const built = valueOf(map.layers.installations, tile);
  const city = cityAt(map, tile);
  const count = units.filter((unit) => unit.x === x && unit.y === y).length;
  const things = [
    terrainSet?.terrains.find((terrain) => terrain.id === id)?.name ?? id,
    ...(city && !cityLook?.(city)?.hidden ? [city.name] : []),
    ...installations.names
      .filter((name) => built & installationBits[name])
      .map((name) => installations.terms[name].label),
    ...(count > 0 ? [say(text.units, { count })] : []),
  ];
  return say(text.tile, { x, y, things });
}
