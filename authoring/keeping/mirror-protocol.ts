import type { UnitListing } from './kept-store.ts';

// GET    /mirror/                 the `MirrorIndex`; 204 where there is no mirror
// GET    /mirror/STORE/ID         a `MirroredUnit`
// PUT    /mirror/STORE/ID         replaces it in one step; 409 with the names of the parts still to be sent
// DELETE /mirror/STORE/ID
// GET    /mirror/STORE/ID/PART    and PUT, the bytes
export const mirrorPath = '/mirror/';

/** Another site cannot send this without a preflight, which the server never grants. */
export const mirrorHeaders = { 'x-elc-mirror': '1' };

export interface MirroredUnit extends UnitListing {
  /** The browser that last wrote it. */
  readonly writer: string;
}

export interface MirrorIndex {
  readonly folder: string;
  readonly units: readonly Omit<MirroredUnit, 'parts'>[];
}

export const isLoopbackName = (hostname: string): boolean => ['localhost', '127.0.0.1', '[::1]'].includes(hostname);
