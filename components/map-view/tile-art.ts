import { settings, Tilemap } from '@pixi/tilemap';
import { Container, type TextureSource } from 'pixi.js';
import type { ChunkedMap } from '#engine/map/game-map.ts';
import { wrapsX, wrapsY, type Rect } from '#engine/map/grid.ts';
import { composeBlock, strata, type Stamp, type Stratum } from './block-art.ts';
import { blockSide, chunksAround, readWindow } from './block-window.ts';
import { grown, piecesIn, snapped, type Piece } from './camera.ts';
import { watcher } from './changes.ts';
import type { Legend } from './colours.ts';
import type { Shot } from './scene.ts';
import type { TileKit } from './tile-kit.ts';

// Its shader tests each texture in turn for every pixel. The stock art needs two, and a batch that needs more is split.
settings.TEXTURES_PER_TILEMAP = 4;

/** Draws from several textures, and frees its vertices at once, where the library leaves them to a later sweep. */
class Batch extends Tilemap {
  readonly #sources: TextureSource[] = [];

  constructor(readonly stratum: Stratum) {
    super([]);
    this.compositeParent = true;
  }

  /** -1 when the batch has no room for another texture. */
  indexOf(source: TextureSource): number {
    const index = this.#sources.indexOf(source);
    if (index >= 0 || this.#sources.length === settings.TEXTURES_PER_TILEMAP) return index;
    this.getTileset().push(source);
    return this.#sources.push(source) - 1;
  }

  /** The renderer must be told before any tile is added, or it keeps the old picture. */
  empty(): this {
    this.onViewUpdate();
    return this.clear();
  }

  override destroy(): void {
    const vertices = this.vb?.buf;
    super.destroy();
    vertices?.destroy();
  }
}

interface Block {
  readonly place: Piece;
  readonly chunksChanged: ReturnType<typeof watcher>;
  checked?: ChunkedMap;
  values?: Uint8Array;
  batches: Batch[];
}

function blocksIn(map: ChunkedMap, within: Rect): Map<string, Piece> {
  const places = new Map<string, Piece>();
  for (const { dx, dy, ...piece } of piecesIn(map, within)) {
    const area = snapped(piece, blockSide);
    for (let y = area.y; y < area.y + area.height; y += blockSide) {
      for (let x = area.x; x < area.x + area.width; x += blockSide) {
        const [width, height] = [Math.min(blockSide, map.width - x), Math.min(blockSide, map.height - y)];
        places.set(`${x + dx} ${y + dy}`, { x, y, width, height, dx, dy });
      }
    }
  }
  return places;
}

/** The map close up. It keeps the blocks that are in view, and makes one again only when its own tiles change. */
export class TileArt extends Container {
  readonly #strata = new Map(strata.map((name) => [name, this.addChild(new Container({ sortableChildren: true }))]));
  readonly #blocks = new Map<string, Block>();
  readonly #restyled = watcher();
  readonly #renamed = watcher();

  /** Says whether some of the view has no art yet, and whether some has art that is out of date. */
  show({ view, map, legend, budget }: Shot, kit: TileKit | undefined): { hasGaps: boolean; isBehind: boolean } {
    const isRestyled = this.#restyled(kit, map.width, map.height, map.topology);
    const wanted = kit ? blocksIn(map, grown(view.seen, 0.5)) : new Map<string, Piece>();
    for (const [key, block] of this.#blocks) {
      if (!isRestyled && wanted.has(key)) continue;
      for (const batch of block.batches) batch.destroy();
      this.#blocks.delete(key);
    }
    if (!kit) return { hasGaps: true, isBehind: false };
    // The old art stays up until each block has been made again.
    if (this.#renamed(legend)) {
      for (const [key, { place, batches }] of this.#blocks)
        this.#blocks.set(key, { place, batches, chunksChanged: watcher() });
    }

    const deadline = performance.now() + budget;
    let [hasGaps, isBehind, made] = [false, false, 0];
    for (const [key, place] of wanted) {
      let block = this.#blocks.get(key);
      if (!block) this.#blocks.set(key, (block = { place, chunksChanged: watcher(), batches: [] }));
      if (block.checked === map) continue;
      if (made > 0 && performance.now() > deadline) {
        hasGaps ||= block.batches.length === 0;
        isBehind = true;
      } else if (this.#refresh(block, map, kit, legend)) made++;
    }
    kit.upload();
    return { hasGaps, isBehind };
  }

  #refresh(block: Block, map: ChunkedMap, kit: TileKit, legend: Legend): boolean {
    block.checked = map;
    if (!block.chunksChanged(...chunksAround(map, block.place))) return false;
    const values = readWindow(map, block.place);
    if (block.values?.every((value, index) => value === values[index])) return false;
    block.values = values;
    const spare = block.batches.splice(0);
    composeBlock(map, block.place, values, kit, legend, this.#stampFor(block, spare, map, kit.side));
    for (const batch of spare) batch.destroy();
    return true;
  }

  #stampFor({ place, batches }: Block, spare: Batch[], map: ChunkedMap, side: number): Stamp {
    const open: Partial<Record<Stratum, Batch>> = {};
    const [west, east] = wrapsX(map) ? [-1, Infinity] : [-place.x, map.width - place.x];
    const [north, south] = wrapsY(map) ? [-1, Infinity] : [-place.y, map.height - place.y];
    const nextBatch = (stratum: Stratum) => {
      const index = spare.findIndex((batch) => batch.stratum === stratum);
      if (index >= 0) return spare.splice(index, 1)[0]!.empty();
      const batch = new Batch(stratum);
      batch.position.set(place.x + place.dx, place.y + place.dy);
      batch.scale.set(1 / side);
      batch.zIndex = batch.y * 2 ** 20 + batch.x;
      return this.#strata.get(stratum)!.addChild(batch);
    };
    return (stratum, cell, x, y, clip) => {
      const left = Math.max(clip?.x ?? x, west);
      const top = Math.max(clip?.y ?? y, north);
      const right = Math.min(clip ? clip.x + clip.width : x + 1, east);
      const bottom = Math.min(clip ? clip.y + clip.height : y + 1, south);
      if (right <= left || bottom <= top) return;
      let batch = open[stratum];
      let texture = batch?.indexOf(cell.source) ?? -1;
      while (!batch || texture < 0) {
        batches.push((batch = open[stratum] = nextBatch(stratum)));
        texture = batch.indexOf(cell.source);
      }
      batch.tile(texture, left * side, top * side, {
        u: cell.u + (left - x) * side,
        v: cell.v + (top - y) * side,
        tileWidth: (right - left) * side,
        tileHeight: (bottom - top) * side,
      });
    };
  }
}
