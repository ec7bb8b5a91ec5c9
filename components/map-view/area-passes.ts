import { Container, ImageSource } from 'pixi.js';
import { boundsOf, type Rect } from '#engine/map/grid.ts';
import type { Viewport } from './camera.ts';
import { watcher } from './changes.ts';
import { unknownColour, type Legend } from './colours.ts';
import { colourTable, dataTexture, TilePass } from './tile-pass.ts';
import type { Fog, Preview, TileArea, TileOverlay, Tracing } from './types.ts';

const outlines = { none: 0, own: 1, light: 2, dashed: 3, refusal: 4 };

/** Values or a mask that are absent count as 1 everywhere. */
interface Area extends TileArea {
  readonly values?: Uint8Array | Uint16Array;
  readonly colours: readonly (string | undefined)[];
  readonly outline: keyof typeof outlines;
  readonly hatched?: boolean;
}

const areaFragment = /* glsl */ `
  uniform sampler2D values, mask, colours;

  vec4 texelAt(sampler2D layer, vec2 tile) { return texelFetch(layer, min(held(tile), textureSize(layer, 0) - 1), 0); }
  int valueAt(vec2 tile) {
    vec2 at = wrapped(tile);
    if (min(at.x, at.y) < -0.5 || at.x > uSize.x - 0.5 || at.y > uSize.y - 0.5 || texelAt(mask, tile).r == 0.0) return -1;
    vec4 texel = texelAt(values, tile);
    return byteOf(texel.r) | byteOf(texel.g) << 8;
  }
  bool differs(int value, vec2 shift) {
    int other = valueAt(floor(vPlace + shift));
    return uOptions.x == ${outlines.own}.0 ? other != value : other < 0;
  }
  bool isNearRim(int value, float pixels) {
    vec2 shift = vec2(pixels / uZoom, 0.0);
    return differs(value, shift.xx) || differs(value, -shift.xx) || differs(value, shift.xy - shift.yx) || differs(value, shift.yx - shift.xy);
  }

  void main() {
    int value = valueAt(floor(vPlace));
    if (value < 0) discard;
    vec4 colour = colourAt(colours, min(value, textureSize(colours, 0).y * 256 - 1));
    int outline = int(uOptions.x);
    if (outline == ${outlines.own} && colour.a == 0.0) discard;
    bool stripe = mod((vPlace.x + vPlace.y) * uZoom, 10.0) < 4.0;
    if (uOptions.y > 0.0) colour.a = stripe ? min(1.0, colour.a * 1.5) : colour.a * 0.35;
    if (outline == ${outlines.own}) {
      if (isNearRim(value, clamp(uZoom / 8.0, 0.6, 2.0))) colour.a = 1.0;
    } else if (outline != ${outlines.none} && isNearRim(value, 3.0)) {
      vec3 line = outline == ${outlines.refusal} ? vec3(1.0, 0.25, 0.2) : vec3(1.0);
      bool isDark = !isNearRim(value, 2.0) || (outline == ${outlines.dashed} && stripe);
      colour = isDark ? vec4(0.08, 0.09, 0.12, 0.85) : vec4(line, 1.0);
    }
    finalColor = vec4(colour.rgb, 1.0) * colour.a;
  }
`;

class AreaPass extends TilePass<'values' | 'mask' | 'colours'> {
  readonly #changed = { values: watcher(), mask: watcher(), colours: watcher() };

  constructor() {
    super(areaFragment, ['values', 'mask', 'colours']);
  }

  /** `source` is the caller's object, whose identity stands for the contents of the arrays. */
  show(view: Viewport, source: object, area: Area): void {
    for (const name of ['values', 'mask'] as const) {
      const values = area[name]?.subarray(0, area.width * area.height);
      if (!this.#changed[name](values && source)) continue;
      this.bind(name, values?.length ? dataTexture(values, area.width) : dataTexture(Uint8Array.of(1), 1));
    }
    if (this.#changed.colours(area.colours.length > 256 ? source : area.colours.join()))
      this.bind('colours', colourTable(area.colours));
    this.cover(view, area, outlines[area.outline], Number(area.hatched ?? false));
  }
}

/** Some areas, one over another. */
export class AreaStack extends Container<AreaPass> {
  show<Source extends Rect>(view: Viewport, sources: readonly Source[], areaOf: (source: Source) => Area): void {
    while (this.children.length > sources.length) this.children.at(-1)?.destroy();
    sources.forEach((source, index) =>
      (this.children[index] ?? this.addChild(new AreaPass())).show(view, source, areaOf(source)),
    );
  }
}

export const overlayArea = (overlay: TileOverlay): Area => ({ ...overlay, outline: overlay.outlined ? 'own' : 'none' });

/** One tile is only outlined, so that what stands on it keeps its seat's colours. */
export const selectionArea = (area: TileArea): Area => ({
  ...area,
  colours: [undefined, area.width * area.height > 1 ? '#6ea0ff40' : '#6ea0ff01'],
  outline: 'dashed',
});

export function previewArea({ terrain, refused, ...area }: Preview, { colours }: Legend): Area {
  if (refused) return { ...area, colours: [undefined, '#e23b2e90'], outline: 'refusal', hatched: true };
  const ghosts = colours.map((colour) => `${colour}c0`);
  if (typeof terrain === 'object') return { ...area, values: terrain, colours: ghosts, outline: 'light' };
  return { ...area, colours: [undefined, terrain === undefined ? '#ffffff28' : ghosts[terrain]], outline: 'light' };
}

/** The fog fades out over the tiles that are known, so that it hides the whole of those that are not. */
const fogFragment = /* glsl */ `
  uniform sampler2D values, colours;

  vec2 knowledgeAt(vec2 tile) { return step(vec2(0.5, 1.5), vec2(texelFetch(values, held(tile), 0).r * 255.0)); }

  void main() {
    vec2 tile = floor(vPlace - 0.5), share = vPlace - 0.5 - tile, east = vec2(1.0, 0.0);
    vec2 knowledge = mix(
      mix(knowledgeAt(tile), knowledgeAt(tile + east), share.x),
      mix(knowledgeAt(tile + east.yx), knowledgeAt(tile + 1.0), share.x),
      share.y);
    float clear = smoothstep(0.45, 0.8, knowledge.x) * mix(0.58, 1.0, smoothstep(0.3, 0.7, knowledge.y));
    finalColor = colourAt(colours, 0) * (1.0 - clear);
  }
`;

export class FogPass extends TilePass<'values' | 'colours'> {
  readonly #changed = watcher();

  constructor() {
    super(fogFragment, ['values', 'colours']);
    this.bind('colours', colourTable([unknownColour]));
  }

  show(view: Viewport, fog: Fog | undefined): void {
    this.visible = false;
    if (!fog) return;
    if (this.#changed(fog, view.grid.width)) this.bind('values', dataTexture(fog.values, view.grid.width));
    this.cover(view, boundsOf(view.grid));
  }
}

const tracingFragment = /* glsl */ `
  uniform sampler2D picture;

  void main() { finalColor = texture(picture, vPlace / uSize) * uOptions.x; }
`;

export class TracingPass extends TilePass<'picture'> {
  readonly #changed = watcher();

  constructor() {
    super(tracingFragment, ['picture']);
  }

  show(view: Viewport, tracing: Tracing | undefined): void {
    this.visible = false;
    if (!tracing) return;
    if (this.#changed(tracing.picture))
      this.bind('picture', new ImageSource({ resource: tracing.picture, autoGenerateMipmaps: true }));
    this.cover(view, tracing, tracing.opacity);
  }
}

/** A line round each tile, a stronger one every eight tiles, and a light one along the sides of the map. */
export const gridFragment = /* glsl */ `
  float lineEvery(vec2 tiles) {
    vec2 away = abs(mod(vPlace + tiles / 2.0, tiles) - tiles / 2.0);
    return inside(min(away.x, away.y), 0.5) * smoothstep(5.0, 14.0, tiles.x * uZoom);
  }

  void main() {
    float dark = 0.2 * lineEvery(vec2(1.0)) + 0.2 * lineEvery(vec2(8.0)) + 0.15 * lineEvery(vec2(64.0));
    vec2 toSide = min(vPlace, uSize - vPlace);
    finalColor = mix(vec4(0.0, 0.0, 0.0, dark), vec4(0.8), inside(min(toSide.x, toSide.y), 1.0));
  }
`;
