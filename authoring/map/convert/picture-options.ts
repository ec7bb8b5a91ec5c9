import type { Size } from '#engine/map/grid.ts';
import { vocabulary, type NameOf } from '#schemas/vocabulary.ts';

export const pictureModes = vocabulary('pictureMode', 'MOD-700', {
  colour: ['By colour', 'Each colour becomes a terrain.'],
  height: ['As a height map', 'Dark is deep water, and light is high ground.'],
});
type PictureMode = NameOf<typeof pictureModes>;

export interface PictureOptions extends Size {
  readonly mode: PictureMode;
  /** In per cent of the way from the darkest pixel to the lightest. */
  readonly seaLevel: number;
}
