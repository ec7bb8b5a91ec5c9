import { playwrightLauncher } from '@web/test-runner-playwright';
import { launchOptions } from './support/chromium.ts';

export default {
  rootDir: '.',
  files: '.cache/element-tests/**/*.element.test.js',
  concurrency: 1,
  testRunnerHtml: (framework) =>
    `<!doctype html><html lang="en"><link rel="stylesheet" href="/.cache/element-tests/theme.css"><script type="module" src="${framework}"></script></html>`,
  browsers: [playwrightLauncher({ product: 'chromium', launchOptions: launchOptions() })],
  testFramework: { config: { timeout: 30_000 } },
  testsStartTimeout: 60_000,
};
