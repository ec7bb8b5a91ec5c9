import { chunkRect, chunksAlong, forEachChunkIn } from '#engine/map/chunk-table.ts';
import { CHUNK_SIDE, uniformChunk, uniformValue, unpackChunk, type Chunk } from '#engine/map/chunk.ts';
import type { ChunkedMap } from '#engine/map/game-map.ts';
import { boundsOf, type Rect, type Size } from '#engine/map/grid.ts';
import type { Layer } from '#engine/map/layer.ts';
import { mapLayers, type LayerName } from '#schemas/map.ts';
import { grown, piecesIn, snapped, type Viewport } from './camera.ts';
import { watcher } from './changes.ts';
import type { Legend } from './colours.ts';
import { colourTable, dataTexture, TilePass } from './tile-pass.ts';

const chunkArea = CHUNK_SIDE * CHUNK_SIDE;
const textureWidth = 2 * chunkArea;

/** From this zoom on, coasts, rivers, roads and installations are drawn too. */
const featureZoom = 2.5;

const fragment = /* glsl */ `
  uniform sampler2D terrain, installations, edgeEast, edgeSouth, colours;

  int valueAt(sampler2D layer, vec2 tile) {
    ivec2 at = held(tile);
    int chunk = (at.y >> 5) * ((int(uSize.x) + 31) >> 5) + (at.x >> 5);
    return byteOf(texelFetch(layer, ivec2((chunk & 1) << 10 | (at.y & 31) << 5 | at.x & 31, chunk >> 1), 0).r);
  }
  // Alpha is 1 for land and 0 for water.
  vec4 groundAt(vec2 place) { return colourAt(colours, valueAt(terrain, floor(place))); }
  bool hasRoad(vec2 tile) { return (valueAt(installations, tile) & 1) != 0; }
  float spoke(vec2 offset, vec2 way) { return length(offset - way * max(0.0, dot(offset, way)) / dot(way, way)); }

  vec3 withRiver(vec3 colour, int code, float away, float along) {
    if (code == 0) return colour;
    vec3 paint = code > 1 && abs(along) < 0.2 ? (code == 2 ? vec3(0.95, 0.9, 0.7) : vec3(0.3, 0.25, 0.2)) : vec3(0.2, 0.53, 0.78);
    return mix(colour, paint, inside(away, max(0.5, uZoom * 0.09)));
  }

  // The four nearest tiles vote by their nearness, which rounds every outline. A beach lies where land and water tie.
  vec3 blended(mat4 four, vec2 away) {
    vec2 share = smoothstep(0.0, 1.0, away);
    vec4 weights = vec4(1.0 - share.x, share.x, 1.0 - share.x, share.x) * vec4(1.0 - share.yy, share.yy);
    vec4 isLand = vec4(four[0].a, four[1].a, four[2].a, four[3].a), votes = vec4(0.0);
    for (int index = 0; index < 4; index++) {
      votes += weights[index] * vec4(four[0] == four[index], four[1] == four[index], four[2] == four[index], four[3] == four[index]);
    }
    vec4 sharp = pow(votes + 0.01, vec4(6.0)) * isLand, soft = (weights + 0.0001) * (1.0 - isLand);
    vec3 land = (four * sharp).rgb / max(dot(sharp, vec4(1.0)), 1e-12), water = (four * soft).rgb / max(dot(soft, vec4(1.0)), 1e-12);
    float inland = dot(weights, isLand), blur = min(0.12, 0.75 / (uZoom * uRatio));
    vec3 shore = mix(water, vec3(0.94, 0.89, 0.7), smoothstep(0.3 - blur, 0.3 + blur, inland));
    return mix(shore, land, smoothstep(0.48 - blur, 0.48 + blur, inland));
  }

  void main() {
    if (uZoom < ${featureZoom}) {
      vec2 quarter = vec2(0.25 / (uZoom * uRatio), 0.0);
      vec4 sum = groundAt(vPlace + quarter.xx) + groundAt(vPlace - quarter.xx)
        + groundAt(vPlace + quarter.xy - quarter.yx) + groundAt(vPlace - quarter.xy + quarter.yx);
      finalColor = vec4(sum.rgb / 4.0, 1.0);
      return;
    }
    if (uOptions.x == 0.0) {
      finalColor = vec4(groundAt(vPlace).rgb, 1.0);
      return;
    }
    vec2 tile = floor(vPlace), offset = vPlace - tile - 0.5;
    vec2 toward = step(0.0, offset) * 2.0 - 1.0, across = vec2(toward.x, 0.0), down = vec2(0.0, toward.y);
    vec2 toEdge = 0.5 - abs(offset);
    vec3 colour = blended(mat4(groundAt(tile), groundAt(tile + across), groundAt(tile + down), groundAt(tile + toward)), abs(offset));
    int built = valueAt(installations, tile);
    if ((built & 1) != 0) {
      bool beside = hasRoad(tile + across), below = hasRoad(tile + down);
      float toRoad = min(beside ? abs(offset.y) : length(offset), below ? abs(offset.x) : 9.0);
      if (!beside && !below && hasRoad(tile + toward)) toRoad = spoke(offset, toward);
      colour = mix(colour, vec3(0.47, 0.35, 0.2), inside(toRoad, max(0.5, uZoom * 0.08)));
    }
    vec2 corner = tile + min(toward, 0.0);
    colour = withRiver(colour, valueAt(edgeEast, vec2(corner.x, tile.y)), toEdge.x, offset.y);
    colour = withRiver(colour, valueAt(edgeSouth, vec2(tile.x, corner.y)), toEdge.y, offset.x);
    float square = max(abs(offset.x), abs(offset.y));
    if ((built & 2) != 0) colour = mix(colour, vec3(0.25, 0.23, 0.22), inside(abs(square - 0.3), uZoom * 0.07));
    if ((built & 4) != 0 && square < 0.38) colour = mix(colour, vec3(0.3, 0.33, 0.38), inside(abs(offset.x + offset.y), uZoom * 0.14));
    finalColor = vec4(colour, 1.0);
  }
`;

/** One layer as a texture. Each chunk's tiles lie together, so that a stroke uploads little. */
class LayerTexture {
  readonly source;
  readonly #bytes;
  readonly #held: Chunk[];

  constructor({ width, height }: Size) {
    const count = chunksAlong(width) * chunksAlong(height);
    this.#held = new Array<Chunk>(count).fill(uniformChunk(0));
    this.#bytes = new Uint8Array(Math.ceil(count / 2) * textureWidth);
    this.source = dataTexture(this.#bytes, textureWidth);
  }

  /** Unpacks the chunks of some areas that have changed. The rest wait until they come into view. */
  refresh(layer: Layer, areas: readonly Rect[]): void {
    const columns = chunksAlong(layer.width);
    let [start, end] = [Infinity, 0];
    const visit = (column: number, row: number) => {
      const index = row * columns + column;
      const chunk = layer.chunks[row]![column]!;
      if (chunk === this.#held[index]) return;
      this.#held[index] = chunk;
      const offset = index * chunkArea;
      const only = uniformValue(chunk);
      if (only === undefined) {
        const { width, height } = chunkRect(layer, column, row);
        unpackChunk(chunk, this.#bytes, offset, CHUNK_SIDE, width, height);
      } else this.#bytes.fill(only, offset, offset + chunkArea);
      start = Math.min(start, offset);
      end = Math.max(end, offset + chunkArea);
    };
    for (const area of areas) forEachChunkIn(area, visit);
    if (end > 0) this.source.update(start, end);
  }
}

/** The whole map in flat colours, at the same cost for any number of tiles. It also lies beneath the tile art. */
export class Overview extends TilePass<LayerName | 'colours'> {
  readonly #layers = new Map<LayerName, LayerTexture>();
  readonly #resized = watcher();
  readonly #recoloured = watcher();

  constructor() {
    super(fragment, [...mapLayers.names, 'colours']);
  }

  show(view: Viewport, map: ChunkedMap, legend: Legend, isCovered: boolean): void {
    if (this.#resized(map.width, map.height)) this.#layers.clear();
    if (this.#recoloured(legend)) {
      const colours = legend.colours.map((colour, value) => (legend.terrains[value]?.depth ? `${colour}00` : colour));
      this.bind('colours', colourTable(colours));
    }
    const hasFeatures = !isCovered && view.zoom >= featureZoom;
    const areas = piecesIn(map, snapped(grown(view.seen, 1), 1));
    for (const name of hasFeatures ? mapLayers.names : (['terrain'] as const)) {
      let texture = this.#layers.get(name);
      if (!texture) {
        this.#layers.set(name, (texture = new LayerTexture(map)));
        this.bind(name, texture.source);
      }
      texture.refresh(map.layers[name], areas);
    }
    this.cover(view, boundsOf(map), Number(hasFeatures));
  }
}
