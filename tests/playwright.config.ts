import { defineConfig } from 'playwright/test';
import { launchOptions } from './support/chromium.ts';

export default defineConfig({
  testDir: 'journeys',
  testMatch: '*.journey.ts',
  outputDir: '../.cache/journeys',
  reporter: 'list',
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1440, height: 900 },
    // Each new browser would otherwise fetch the whole product for offline use.
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
  },
});
