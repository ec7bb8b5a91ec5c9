import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Plugin } from 'esbuild';

const libraryFile = /new URL\(\s*'([./]*node_modules\/[^']+)',\s*import\.meta\.url,?\s*\)/g;

/** Copies each library file that a `codecs.ts` names with `new URL` to lie beside the bundle, as Vite does by itself. */
export const namedFiles = (outdir: string): Plugin => ({
  name: 'named-files',
  setup(build) {
    build.onLoad({ filter: /codecs\.ts$/ }, ({ path }) => {
      mkdirSync(outdir, { recursive: true });
      const contents = readFileSync(path, 'utf8').replace(libraryFile, (_whole, file: string) => {
        copyFileSync(resolve(dirname(path), file), join(outdir, basename(file)));
        return `new URL('./${basename(file)}', import.meta.url)`;
      });
      return { contents, loader: 'ts' };
    });
  },
});
