import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import { globSync } from 'tinyglobby';
import { ensureChromium } from '#tests/support/chromium.ts';
import { startServices } from '#tests/support/services.ts';

const [only, filter = ''] = process.argv.slice(2);

function node(...args: string[]): void {
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

function find(pattern: string, ...ignore: string[]): string[] {
  return globSync(pattern, { ignore: ['**/node_modules/**', 'dist/**', ...ignore] })
    .filter((path) => path.includes(filter))
    .sort();
}

function runNodeTests(files: string[]): void {
  // A failed test may leave a server running, which would otherwise keep its process waiting for ever.
  const options = ['--test', '--test-concurrency=2', '--test-reporter=spec', '--test-force-exit'];
  if (files.length > 0) node('--import', 'tsx', ...options, ...files);
}

/** web-test-runner cannot import CommonJS libraries, so it is given bundled tests. */
async function runElementTests(): Promise<void> {
  const entryPoints = find('**/*.element.test.ts');
  if (entryPoints.length === 0) return;
  const outdir = '.cache/element-tests';
  rmSync(outdir, { recursive: true, force: true });
  const theme = { in: 'components/base/theme.css', out: 'theme' };
  const entries = [theme, ...entryPoints.map((path) => ({ in: path, out: path.replace(/\.ts$/, '') }))];
  await build({ entryPoints: entries, outdir, bundle: true, splitting: true, format: 'esm', sourcemap: true });
  ensureChromium();
  node('--import', 'tsx', 'node_modules/@web/test-runner/dist/bin.js', '--config', 'tests/web-test-runner.config.js');
}

function runJourneys(): void {
  const files = find('tests/journeys/**/*.journey.ts');
  if (files.length === 0) return;
  ensureChromium();
  node('node_modules/playwright/cli.js', 'test', '--config', 'tests/playwright.config.ts', ...files);
}

/** The workshop's tests once more, on PostgreSQL and an S3 server. */
async function runOnServices(): Promise<void> {
  const services = await startServices();
  process.env.ELC_TEST_SERVICES = services.description;
  runNodeTests(find('workshop-server/*.test.ts'));
  await services.stop();
}

const suites: Record<string, () => void | Promise<void>> = {
  unit: () => runNodeTests(find('**/*.test.ts', '**/*.element.test.ts')),
  element: runElementTests,
  journey: runJourneys,
  engines: () => runNodeTests(find('tests/engines/*.engines.ts')),
  services: runOnServices,
  soak: () => runNodeTests(find('**/*.soak.ts')),
};

node('--import', 'tsx', 'scripts/build.ts');
for (const name of only ? [only] : ['unit', 'element', 'journey']) {
  const suite = suites[name];
  if (!suite) throw new Error(`Usage: npm test -- [${Object.keys(suites).join(' | ')}] [part of a path]`);
  await suite();
}
