import { blankMap } from '#authoring/map/blank.ts';
import type { ElcElement } from '#components/base/elc-element.ts';
import { pickFiles } from '#components/base/files.ts';
import type { MapDraft, MapHead } from '#engine/map/game-map.ts';
import type { Grid } from '#engine/map/grid.ts';
import { term, type Term } from '#schemas/message.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';

/** What the new-map dialog has been told. */
export interface Wish {
  readonly head: MapHead;
  readonly grid: Grid;
  readonly set: TerrainSet;
  readonly fill: string;
  /** Whether the user chose the name, or left it as offered. */
  readonly isNamed: boolean;
}

/** One way to start a map (MOD-700). */
export interface Beginning extends Term {
  /** Which of the dialog's questions matter to it. */
  readonly asks: readonly ('size' | 'fill')[];
  /** The view of the map to open. */
  readonly view: string;
  /** Undefined when the user backs out. */
  make(wish: Wish, host: ElcElement): MapDraft | Promise<MapDraft | undefined>;
}

export const beginnings: readonly Beginning[] = [
  {
    ...term('beginning.blank', 'One terrain', 'An empty map to paint on.'),
    asks: ['size', 'fill'],
    view: 'map',
    make: ({ head, grid, set, fill }) => blankMap(head, grid, set, fill),
  },
  {
    ...term('beginning.generate', 'A generator', 'Next you tune a live preview, and keep the map that you like.'),
    asks: ['size'],
    view: 'generate',
    make: ({ head, grid, set, fill }) => blankMap(head, grid, set, fill),
  },
  {
    ...term(
      'beginning.import',
      'A picture or a Tiled map',
      'Next you choose the file. With a Tiled map, also choose its tilesets and their pictures.',
    ),
    asks: [],
    view: 'map',
    async make(wish, host) {
      const files = await pickFiles({
        accept: '.png,.jpg,.jpeg,.webp,.avif,.svg,.tmx,.tmj,.json,.tsx,.tsj',
        multiple: true,
      });
      return files.length > 0 ? (await import('./import-dialog.ts')).askToImport(host, files, wish) : undefined;
    },
  },
];
