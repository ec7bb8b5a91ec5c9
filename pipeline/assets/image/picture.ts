import type { Message } from '#schemas/message.ts';
import type { Pixels, Size } from './pixels.ts';

/** An image file that has been measured but not yet decoded. */
export interface Picture extends Size {
  /** A vector picture has a shape, but no size of its own. */
  readonly vector: boolean;
  /** What the author should be told of the file. */
  readonly warnings: readonly Message[];
  /** Throws an `AssetFault` when the file is damaged. */
  draw(size: Size): Promise<Pixels>;
}
