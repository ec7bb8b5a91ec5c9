import { Buffer, BufferUsage, Container, Geometry, GlProgram, Mesh, Shader, UniformGroup } from 'pixi.js';
import type { CityTable } from '#engine/map/city-table.ts';
import type { ChunkedMap } from '#engine/map/game-map.ts';
import { xOf, yOf } from '#engine/map/grid.ts';
import { clamp, piecesIn, type Viewport } from './camera.ts';
import { watcher } from './changes.ts';
import { cityDotColour, pixelOf } from './colours.ts';
import type { MapUnit, MapViewProperties } from './types.ts';

const vertex = /* glsl */ `#version 300 es
  in vec2 aPosition;
  in float aColour;
  out vec3 vColour;
  uniform mat3 uProjectionMatrix, uWorldTransformMatrix, uTransformMatrix;
  uniform float uSide;

  void main() {
    gl_Position = vec4((uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aPosition + 0.5, 1.0)).xy, 0.0, 1.0);
    gl_PointSize = uSide;
    int colour = int(aColour);
    vColour = vec3(colour & 255, colour >> 8 & 255, colour >> 16) / 255.0;
  }
`;

const fragment = /* glsl */ `#version 300 es
  in vec3 vColour;
  out vec4 finalColor;
  uniform float uSide, uRoundness;

  void main() {
    vec2 offset = abs(gl_PointCoord - 0.5);
    float toRim = (0.5 - mix(max(offset.x, offset.y), length(offset), uRoundness)) * uSide;
    vec3 colour = uSide < 4.0 ? vColour : mix(vec3(0.1), vColour, clamp(toRim - uSide * 0.12, 0.0, 1.0));
    finalColor = vec4(colour, 1.0) * clamp(toRim + 0.5, 0.0, 1.0) * min(1.0, uSide / 3.0);
  }
`;

const dotLength = 3;
const colourNumber = (colour: string) => pixelOf(colour) & 0xffffff;

/** Things too far away for their pictures, all in one draw call. Each is a column, a row and a colour. */
class Dots extends Container {
  readonly #buffer = new Buffer({
    data: new Float32Array(dotLength),
    usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
  });
  readonly #geometry = new Geometry({
    topology: 'point-list',
    attributes: {
      aPosition: { buffer: this.#buffer, format: 'float32x2', stride: 4 * dotLength, offset: 0 },
      aColour: { buffer: this.#buffer, format: 'float32', stride: 4 * dotLength, offset: 8 },
    },
  });
  readonly #style = new UniformGroup({ uSide: { value: 1, type: 'f32' }, uRoundness: { value: 0, type: 'f32' } });
  readonly #shader = new Shader({
    glProgram: GlProgram.from({ vertex, fragment, preferredFragmentPrecision: 'highp' }),
    resources: { style: this.#style },
  });
  protected count = 0;

  protected fill(dots: Float32Array): void {
    this.count = dots.length / dotLength;
    if (this.count > 0) this.#buffer.data = dots;
  }

  protected draw({ grid, seen, ratio }: Viewport, side: number, roundness: number): void {
    this.#style.uniforms.uSide = side * ratio;
    this.#style.uniforms.uRoundness = roundness;
    const copies = this.count > 0 ? piecesIn(grid, seen) : [];
    while (this.children.length > copies.length) this.children.at(-1)?.destroy();
    copies.forEach(({ dx, dy }, index) => {
      const mesh = this.children[index] ?? this.addChild(new Mesh({ geometry: this.#geometry, shader: this.#shader }));
      mesh.position.set(dx, dy);
    });
  }

  override destroy(): void {
    super.destroy({ children: true });
    this.#geometry.destroy(true);
    this.#shader.destroy();
  }
}

export class CityDots extends Dots {
  readonly #restyled = watcher();
  readonly #edited = watcher();
  #rows = new WeakMap<CityTable[number], Float32Array>();

  show(view: Viewport, map: ChunkedMap, look: MapViewProperties['cityLook']): void {
    if (this.#restyled(look, map.width)) this.#rows = new WeakMap();
    if (this.#edited(map.cities, this.#rows)) {
      const rows = map.cities.map((row) => this.#rows.get(row) ?? this.#readRow(row, map, look));
      const dots = new Float32Array(rows.reduce((sum, row) => sum + row.length, 0));
      rows.reduce((offset, row) => (dots.set(row, offset), offset + row.length), 0);
      this.fill(dots);
    }
    // Where cities crowd, their dots shrink, so that the land still shows.
    const spacing = view.zoom * Math.sqrt((map.width * map.height) / this.count);
    this.draw(view, Math.max(view.zoom * 0.85, clamp(spacing / 5, 1, 6)), 0);
  }

  #readRow(row: CityTable[number], map: ChunkedMap, look: MapViewProperties['cityLook']): Float32Array {
    const dots: number[] = [];
    for (const cities of row) {
      for (const city of cities) {
        const colour = cityDotColour(city, look?.(city));
        if (colour) dots.push(xOf(map, city.tile), yOf(map, city.tile), colourNumber(colour));
      }
    }
    const packed = new Float32Array(dots);
    this.#rows.set(row, packed);
    return packed;
  }
}

export class UnitDots extends Dots {
  readonly #changed = watcher();

  show(view: Viewport, units: readonly MapUnit[]): void {
    if (this.#changed(units)) {
      const dots = new Float32Array(units.length * dotLength);
      units.forEach(({ x, y, tint }, index) => dots.set([x, y, colourNumber(tint.background)], index * dotLength));
      this.fill(dots);
    }
    this.draw(view, Math.max(5, view.zoom * 0.7), 1);
  }
}
