import { expose, transfer } from 'comlink';
import { addFords, assignDepths, nameCities, scatterCities } from '#authoring/map/commands.ts';
import type { Imported } from '#authoring/map/convert/imported.ts';
import type { PictureOptions } from '#authoring/map/convert/picture-options.ts';
import type { TiledFormat } from '#authoring/map/convert/tiled-export.ts';
import { fairnessView, landMassAreas, movementAreas, regionAreas } from '#authoring/map/overlays.ts';
import { proposeLandmarks, proposeRegions } from '#authoring/map/propose.ts';
import { symmetrize, type Kept } from '#authoring/map/symmetrize.ts';
import type { Symmetry } from '#authoring/map/symmetry.ts';
import { TileSet, type Area } from '#authoring/map/tile-set.ts';
import { groundFor, perform, type Canvas, type Losses, type Step } from '#authoring/map/work.ts';
import { diff, patch, type Delta } from '#authoring/project/delta.ts';
import type { StartRules } from '#engine/map/fairness.ts';
import { flatten, type MapHead } from '#engine/map/game-map.ts';
import type { Pixels } from '#pipeline/assets/image/pixels.ts';
import '#pipeline/problem-transfer.ts';
import type { Topology } from '#schemas/map.ts';
import { Refusal } from '#schemas/problem.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import type { MovementClass } from '#schemas/world-vocabulary.ts';

export interface JobOptions {
  /** By default, the whole map. */
  readonly area?: Area;
  readonly seed: number;
  readonly symmetry?: Symmetry;
  readonly kept?: Kept;
}

/** The edits that look at the whole map, and so are kept off the page's thread. */
const jobs = {
  depths: assignDepths,
  fords: addFords,
  cities: (tiles, { seed }) => scatterCities(tiles, seed),
  names: (tiles, { seed }) => nameCities(tiles, seed),
  regions: () => proposeRegions,
  landmarks: () => proposeLandmarks,
  symmetry: (_tiles, { symmetry = 'none', kept }) => symmetrize(symmetry, kept),
} satisfies Record<string, (tiles: TileSet, options: JobOptions) => Step>;
export type JobName = keyof typeof jobs;

export type AreaKind = 'regions' | 'masses' | MovementClass;

let canvas: Canvas;
let picture: Pixels | undefined;
let imported: Imported;

const service = {
  /** Brings the worker's copy of the open map up to date. */
  follow(delta: Delta): void {
    canvas = patch(canvas, delta);
  },

  areas(kind: AreaKind) {
    const [map, ground] = [flatten(canvas.map), groundFor(canvas)];
    const areas =
      kind === 'regions'
        ? regionAreas(map, ground)
        : kind === 'masses'
          ? landMassAreas(map, ground)
          : movementAreas(map, ground, kind);
    return transfer(areas, [areas.values.buffer]);
  },

  fairness: (rules: StartRules, seed: string) => fairnessView(flatten(canvas.map), groundFor(canvas), rules, seed),

  /** Gives the change as a delta, so that the page's new map shares with its old one. */
  run(name: JobName, options: JobOptions): { refusal?: Refusal; delta?: Delta; losses?: Losses } {
    const { map } = canvas;
    const result = perform(
      canvas,
      jobs[name](options.area ? TileSet.ofArea(map, options.area) : TileSet.all(map), options),
    );
    if (result instanceof Refusal) return { refusal: result };
    return { delta: result.map === map ? undefined : diff(map, result.map), losses: result.losses };
  },

  async render(scale: number) {
    return (await import('#authoring/map/convert/render.ts')).renderPng(flatten(canvas.map), canvas.set, scale);
  },

  /** The map and its tileset's picture, in one archive. */
  async exportTiled(format: TiledFormat, stem: string) {
    const [{ exportTiled }, { strToU8, zipSync }] = await Promise.all([
      import('#authoring/map/convert/tiled-export.ts'),
      import('fflate'),
    ]);
    const { text, image, imageName } = await exportTiled(flatten(canvas.map), canvas.set, format, stem);
    return zipSync({ [`${stem}.${format}`]: strToU8(text), [imageName]: image }, { level: 1 });
  },

  /** Reads a picture, or a Tiled map among the files that it names. For a picture, it gives the likeliest options. */
  async openSource(files: readonly File[], set: TerrainSet) {
    const { openSource } = await import('#authoring/map/convert/source.ts');
    const sources = files.map((file) => ({
      name: file.name,
      read: async () => new Uint8Array(await file.arrayBuffer()),
    }));
    const source = await openSource(sources, set);
    picture = source.pixels;
    imported = source.imported;
    return { name: source.name, options: source.options };
  },

  /** Reads the open picture again with `options`, and describes the source. */
  async readSource(options: PictureOptions | undefined, set: TerrainSet) {
    if (picture && options)
      imported = (await import('#authoring/map/convert/picture.ts')).importPicture(picture, options, set);
    const { swatches, notes, head, topology } = imported;
    return { swatches, notes, head, topology };
  },

  async buildSource(terrains: readonly string[], head: MapHead, topology: Topology, set: TerrainSet) {
    return (await import('#authoring/map/convert/imported.ts')).buildImported(
      { ...imported, topology },
      terrains,
      head,
      set,
    );
  },
};

export type MapWorker = typeof service;

expose(service);
