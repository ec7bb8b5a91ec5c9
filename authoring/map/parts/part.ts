import type { Term } from '#schemas/message.ts';
import type { Refusal } from '#schemas/problem.ts';
import type { Placement } from '../clip.ts';
import type { TileSet } from '../tile-set.ts';
import type { Work } from '../work.ts';

/**
 * One kind of thing that lies on a map's tiles. The eraser, the clipboard, symmetry and resizing work through these, so
 * that no kind is ever left behind.
 */
export interface MapPart extends Term {
  /** A plain map has none of its things. */
  readonly isForScenarios?: true;
  /** Takes its things off some tiles. `terrain` is the id of what erased ground becomes. */
  erase(work: Work, tiles: TileSet, terrain: string): Refusal | void;
  /** Replaces its things on the tiles that a clip covers by copies of the clip's. */
  paste(work: Work, placement: Placement): Refusal | void;
  /**
   * Moves its things onto a map of a new size. The clip is the whole of the old map. The work's map has the new size,
   * fresh layers and no cities, and every other member as it was.
   */
  resize(work: Work, placement: Placement): void;
  /** Removes those of its things that a change to some tiles has left against the rules, and counts them as lost. */
  tidy?(work: Work, touched: TileSet): void;
}
