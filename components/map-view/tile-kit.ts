import { CanvasSource, type TextureSource } from 'pixi.js';
import {
  edgePieces,
  registeredKeys,
  shoreStem,
  terrainStem,
  withVariants,
  type EdgePiece,
} from '#schemas/asset-keys.ts';
import { stockLikeness, terrainColour } from '#schemas/terrain-colour.ts';
import type { Terrain } from '#schemas/terrain-set.ts';
import type { Art, AtlasFrame, AtlasPage } from '../art/art-service.ts';
import { pageTextures } from '../art/page-textures.ts';
import { missingTerrainColour } from './colours.ts';
import { edgeOutline } from './edge-outline.ts';

/** The top left corner of a square picture whose side is the kit's `side`. */
export interface Cell {
  readonly source: TextureSource;
  readonly u: number;
  readonly v: number;
}

/** A picture and its variants. */
export type Cells = readonly Cell[];

export interface TerrainCells {
  /** Of two terrains that meet, the one with the higher rank draws its edge over the other. */
  readonly rank: number;
  readonly isLand: boolean;
  readonly base: Cells;
  readonly edges: Readonly<Record<EdgePiece, Cells>>;
  readonly top: Cells;
  readonly between: Cells;
}

type Pen = CanvasRenderingContext2D;

const sheetSide = 2048;
const padding = 4;
/** As many terrains without edges as fill one sheet. Any more are cut when they first show. */
const preparedTerrains = 16;

function speckled(pen: Pen, colour: string): void {
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 64, 64);
  for (let index = 0; index < 14; index++) {
    pen.fillStyle = index % 2 ? '#ffffff24' : '#0000001a';
    pen.beginPath();
    pen.ellipse(6 + ((index * 23) % 53), 4 + ((index * index * 7 + index * 11) % 57), 1.5 + (index % 3), 1.1, 0, 0, 7);
    pen.fill();
  }
}

/**
 * The pictures that tiles are made of. A tilemap cannot scale, so those of the stock art's size are drawn straight from
 * their atlas pages, and the rest are redrawn at that size. Edges that a terrain lacks are cut from its ground.
 */
export class TileKit {
  readonly side: number;
  readonly #art: Art;
  readonly #pages: ReadonlyMap<AtlasPage, TextureSource>;
  readonly #terrains: readonly Terrain[];
  readonly #byKey = new Map<string, Cells>();
  readonly #byTerrain = new Map<Terrain | undefined, TerrainCells>();
  readonly #sheets: CanvasSource[] = [];
  #painted = 0;
  #isUploaded = true;

  static async load(art: Art, terrains: readonly Terrain[]): Promise<TileKit> {
    const keys = [
      ...registeredKeys({ terrains }).map(({ key }) => key),
      ...art.rules.keys('images').filter(isDetailKey),
    ];
    const pages = new Set(keys.flatMap((key) => art.frame(key)?.page ?? []));
    const sources = [...pages].map(async (page) => [page, (await pageTextures(page)).colour.source] as const);
    return new TileKit(art, terrains, new Map(await Promise.all(sources)));
  }

  private constructor(art: Art, terrains: readonly Terrain[], pages: ReadonlyMap<AtlasPage, TextureSource>) {
    this.#art = art;
    this.#terrains = terrains;
    this.#pages = pages;
    this.side = Math.min(256, Math.max(128, art.frame(`${shoreStem}.edge_n`)?.width ?? 0)) & ~1;
    for (const terrain of terrains.slice(0, preparedTerrains)) this.terrain(terrain);
  }

  cells(key: string): Cells {
    let cells = this.#byKey.get(key);
    if (!cells) this.#byKey.set(key, (cells = this.#framesOf(key).map((frame) => this.#cellOf(frame))));
    return cells;
  }

  terrain(terrain: Terrain | undefined): TerrainCells {
    let cells = this.#byTerrain.get(terrain);
    if (!cells) this.#byTerrain.set(terrain, (cells = this.#cut(terrain)));
    return cells;
  }

  /** Sends what has been painted since the last call to the GPU. */
  upload(): void {
    if (!this.#isUploaded) this.#sheets.at(-1)?.update();
    this.#isUploaded = true;
  }

  destroy(): void {
    for (const sheet of this.#sheets) sheet.destroy();
  }

  /** Leaves out pictures from a pack below that of `leader`: they were drawn to match a picture that it replaces. */
  #framesOf(key: string, leader = key): AtlasFrame[] {
    const { rules } = this.#art;
    const depthOf = (name: string) => rules.layers.indexOf(rules.supplierOf('images', name)!);
    const matching = withVariants(key).filter((name) => depthOf(leader) < 0 || depthOf(name) <= depthOf(leader));
    return matching.flatMap((name) => this.#art.frame(name) ?? []);
  }

  #cut(terrain: Terrain | undefined): TerrainCells {
    const [first = '', ...others] = terrain?.assetKeys ?? [];
    const details = (piece: string) =>
      terrain ? this.#framesOf(`${terrainStem(terrain)}.${piece}`, first).map((frame) => this.#cellOf(frame)) : [];
    const listed = others.filter((key) => !isDetailKey(key));
    const frames = [...new Set([...this.#framesOf(first), ...listed.flatMap((key) => this.#art.frame(key) ?? [])])];
    const colour = terrain ? terrainColour(terrain) : missingTerrainColour;
    const ground = (pen: Pen) => (frames[0] ? this.#draw(pen, frames[0]) : speckled(pen, colour));
    const base = frames.length > 0 ? frames.map((frame) => this.#cellOf(frame)) : [this.#paintTiled(ground, 0)];
    const edges = edgePieces.map((piece) => {
      const drawn = details(piece);
      return [piece, drawn.length > 0 ? drawn : [this.#paintTiled(ground, 32, piece)]];
    });
    const likeness = terrain && frames.length === 0 ? stockLikeness(terrain) : undefined;
    const scenery = (piece: string) => (likeness ? this.cells(`${likeness}.${piece}`) : details(piece));
    const { depth = 0, view = 0, block = 0 } = terrain ?? {};
    return {
      rank: (depth > 0 ? -depth : view + block) * 512 + (terrain ? this.#terrains.indexOf(terrain) : 256),
      isLand: depth === 0,
      base,
      edges: Object.fromEntries(edges) as TerrainCells['edges'],
      top: scenery('top'),
      between: scenery('between'),
    };
  }

  #draw(pen: Pen, { page, x, y, width, height }: AtlasFrame, margin = 0): void {
    const bitmap = this.#pages.get(page)?.resource as ImageBitmap | undefined;
    if (bitmap) pen.drawImage(bitmap, x, y, width, height, -margin, -margin, 64 + 2 * margin, 64 + 2 * margin);
  }

  #cellOf(frame: AtlasFrame): Cell {
    const source = this.#pages.get(frame.page);
    if (source && frame.width === this.side && frame.height === this.side) return { source, u: frame.x, v: frame.y };
    return this.#paint((pen) => {
      this.#draw(pen, frame, (padding * 64) / this.side);
      pen.clearRect(0, 0, 64, 64);
      this.#draw(pen, frame);
    });
  }

  /** Repeats a tile's ground from `shift` units before the cell's corner, within the outline of `piece`. */
  #paintTiled(ground: (pen: Pen) => void, shift: number, piece?: EdgePiece): Cell {
    return this.#paint((pen) => {
      if (piece) {
        const outline = new Path2D(edgeOutline(piece).area);
        pen.strokeStyle = '#00000020';
        pen.lineWidth = 2.5;
        pen.stroke(outline);
        pen.clip(outline);
      }
      for (let y = shift - 64; y < 70; y += 64) {
        for (let x = shift - 64; x < 70; x += 64) {
          pen.translate(x, y);
          ground(pen);
          pen.translate(-x, -y);
        }
      }
    });
  }

  /** `draw` works in a square of 64 units, and may run past it into the padding. */
  #paint(draw: (pen: Pen) => void): Cell {
    const pitch = this.side + 2 * padding;
    const across = Math.floor(sheetSide / pitch);
    const slot = this.#painted++ % (across * across);
    if (slot === 0) {
      this.upload();
      const sheet = new CanvasSource({ width: sheetSide, height: sheetSide, resolution: 1, autoGenerateMipmaps: true });
      this.#sheets.push(sheet);
    }
    const source = this.#sheets[this.#sheets.length - 1]!;
    const [left, top] = [(slot % across) * pitch, Math.floor(slot / across) * pitch];
    const pen = source.context2D;
    pen.save();
    pen.beginPath();
    pen.rect(left, top, pitch, pitch);
    pen.clip();
    pen.setTransform(this.side / 64, 0, 0, this.side / 64, left + padding, top + padding);
    draw(pen);
    pen.restore();
    this.#isUploaded = false;
    return { source, u: left + padding, v: top + padding };
  }
}

/** A terrain may list its edges and details among its keys. They are not variants of its ground. */
const isDetailKey = (key: string) => /\.((edge|corner|inner)_[nesw]+|top|between)(_\d)?$/.test(key);
