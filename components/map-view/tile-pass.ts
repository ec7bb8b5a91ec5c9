import {
  BufferImageSource,
  Geometry,
  GlProgram,
  Mesh,
  Shader,
  Texture,
  UniformGroup,
  type TextureSource,
} from 'pixi.js';
import { wrapsX, wrapsY, type Rect } from '#engine/map/grid.ts';
import { piecesIn, type Viewport } from './camera.ts';
import { pixelOf } from './colours.ts';

const vertex = /* glsl */ `#version 300 es
  in vec2 aPosition;
  in vec2 aPlace;
  out vec2 vPlace;

  void main() {
    gl_Position = vec4(aPosition, 0.0, 1.0);
    vPlace = aPlace;
  }
`;

const preamble = /* glsl */ `#version 300 es
  in vec2 vPlace;
  out vec4 finalColor;
  uniform vec2 uSize;
  uniform vec2 uWraps;
  uniform float uZoom;
  uniform float uRatio;
  uniform vec4 uOptions;

  vec2 wrapped(vec2 tile) { return mix(tile, mod(tile + 0.5, uSize) - 0.5, uWraps); }
  ivec2 held(vec2 tile) { return ivec2(clamp(wrapped(tile), vec2(0.0), uSize - 1.0) + 0.5); }
  int byteOf(float channel) { return int(channel * 255.0 + 0.5); }
  vec4 colourAt(sampler2D table, int index) { return texelFetch(table, ivec2(index & 255, index >> 8), 0); }
  float inside(float tiles, float pixels) { return clamp((pixels - tiles * uZoom) * uRatio + 0.5, 0.0, 1.0); }
`;

const formats = { 1: 'r8unorm', 2: 'rg8unorm', 4: 'rgba8unorm' } as const;

/** A texture over some numbers, one texel each. It shares their memory. */
export function dataTexture(values: Uint8Array | Uint16Array | Uint32Array, width: number): BufferImageSource {
  return new BufferImageSource({
    resource: new Uint8Array(values.buffer, values.byteOffset, values.byteLength),
    width,
    height: values.length / width,
    format: formats[values.BYTES_PER_ELEMENT as keyof typeof formats],
    alphaMode: 'no-premultiply-alpha',
    scaleMode: 'nearest',
  });
}

/** The table that `colourAt` reads. It ends with a clear entry. */
export function colourTable(colours: readonly (string | undefined)[]): BufferImageSource {
  const pixels = new Uint32Array(256 * ((colours.length >> 8) + 1));
  colours.forEach((colour, index) => (pixels[index] = colour ? pixelOf(colour) : 0));
  return dataTexture(pixels, 256);
}

/**
 * Runs a fragment shader over whatever is in view of a rectangle of tiles. The shader gets the position within the
 * rectangle as `vPlace`, and the helpers of the preamble above.
 */
export class TilePass<Sampler extends string = never> extends Mesh<Geometry, Shader> {
  readonly #uniforms;
  readonly #textures = new Map<Sampler, TextureSource>();

  constructor(fragment: string, samplers: readonly Sampler[] = []) {
    const uniforms = new UniformGroup({
      uSize: { value: new Float32Array(2), type: 'vec2<f32>' },
      uWraps: { value: new Float32Array(2), type: 'vec2<f32>' },
      uZoom: { value: 1, type: 'f32' },
      uRatio: { value: 1, type: 'f32' },
      uOptions: { value: new Float32Array(4), type: 'vec4<f32>' },
    });
    const glProgram = GlProgram.from({ vertex, fragment: preamble + fragment, preferredFragmentPrecision: 'highp' });
    const blanks = Object.fromEntries(samplers.map((name) => [name, Texture.EMPTY.source]));
    const attribute = () => ({ buffer: new Float32Array(12), format: 'float32x2' }) as const;
    super({
      geometry: new Geometry({ attributes: { aPosition: attribute(), aPlace: attribute() } }),
      shader: new Shader({ glProgram, resources: { uniforms, ...blanks } }),
    });
    this.#uniforms = uniforms.uniforms;
  }

  /** The pass owns the texture from now on. */
  bind(name: Sampler, texture: TextureSource): void {
    this.shader!.resources[name] = texture;
    this.#textures.get(name)?.destroy();
    this.#textures.set(name, texture);
  }

  /** `options` become `uOptions`. */
  cover({ grid, seen, zoom, ratio }: Viewport, rect: Rect, ...options: number[]): void {
    const positions: number[] = [];
    const places: number[] = [];
    for (const { x, y, width, height, dx, dy } of piecesIn(grid, seen, rect)) {
      for (const corner of [0, 1, 2, 1, 3, 2]) {
        const [cornerX, cornerY] = [x + (corner & 1) * width, y + (corner >> 1) * height];
        positions.push((2 * (cornerX + dx - seen.x)) / seen.width - 1, 1 - (2 * (cornerY + dy - seen.y)) / seen.height);
        places.push(cornerX - rect.x, cornerY - rect.y);
      }
    }
    this.visible = places.length > 0;
    if (!this.visible) return;
    this.geometry.getBuffer('aPosition').data = new Float32Array(positions);
    this.geometry.getBuffer('aPlace').data = new Float32Array(places);
    const uniforms = this.#uniforms;
    uniforms.uSize.set([rect.width, rect.height]);
    uniforms.uWraps.set([
      Number(wrapsX(grid) && rect.width === grid.width),
      Number(wrapsY(grid) && rect.height === grid.height),
    ]);
    uniforms.uZoom = zoom;
    uniforms.uRatio = ratio;
    uniforms.uOptions.set(options);
  }

  override destroy(): void {
    const { geometry, shader } = this;
    super.destroy();
    geometry.destroy(true);
    shader!.destroy();
    for (const texture of this.#textures.values()) texture.destroy();
  }
}
