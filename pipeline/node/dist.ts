import { fileURLToPath } from 'node:url';

/** A path inside the built product. This file and the bundle in `dist/node/` both lie two folders below the root. */
export const distPath = (path = ''): string => fileURLToPath(new URL(`../../dist/${path}`, import.meta.url));
