import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { contentSecurityPolicy } from '../../sdk/serve/policy.ts';

const inRepository = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const checks = { bundlerTimings: false };

export default defineConfig({
  root: inRepository('apps'),
  publicDir: false,
  cacheDir: inRepository('.cache/vite'),
  logLevel: 'warn',
  worker: { format: 'es', rolldownOptions: { checks } },
  plugins: [
    {
      // For a plain file host, which sends no policy header.
      name: 'content-security-policy',
      transformIndexHtml: () => [
        { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: contentSecurityPolicy } },
      ],
    },
  ],
  build: {
    outDir: inRepository('dist/web'),
    emptyOutDir: true,
    target: ['chrome123', 'firefox128', 'safari17.5'],
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      input: [inRepository('apps/index.html'), inRepository('apps/client/index.html'), inRepository('apps/embed.ts')],
      output: { entryFileNames: ({ name }) => (name === 'embed' ? 'embed.js' : 'assets/[name]-[hash].js') },
      checks,
    },
  },
});
