import { defineConfig } from '@playwright/test';
import { LAUNCH_OPTIONS } from './scripts/site.js';

export default defineConfig({
  testDir: 'tests/browser',
  // The page uses every core while it computes, but a test mostly waits.
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 30_000 },
  // A service worker would answer the requests that some tests need to fail.
  use: { launchOptions: LAUNCH_OPTIONS, serviceWorkers: 'block', locale: 'en-US', viewport: { width: 1360, height: 900 } },
});
