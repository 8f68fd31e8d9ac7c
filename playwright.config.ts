import { defineConfig } from '@playwright/test';
import { chromiumOptions, findFirefox, findHeadlessShell, firefoxOptions } from './scripts/browsers.js';

const port = Number(process.env.TEST_PORT ?? 4836);

const firefox = {
  name: 'firefox',
  testMatch: 'journey.spec.ts',
  // Firefox is slow to start, so its tests run in turn in one browser.
  fullyParallel: false,
  use: { browserName: 'firefox', channel: 'moz-firefox', launchOptions: firefoxOptions() },
} as const;

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: { baseURL: `http://127.0.0.1:${port}/`, viewport: { width: 1280, height: 720 } },
  webServer: { command: `node bin/pour-and-leap.js --port ${port} --no-open`, port },
  projects: [
    // CI must have Firefox; elsewhere it is used if it is there. It goes first, so that no worker idles at the end.
    ...(process.env.CI || findFirefox() ? [firefox] : []),
    // Animation is slow to draw without a GPU, so it is on only in the tests that ask for it.
    {
      name: 'chromium',
      use: { launchOptions: chromiumOptions(findHeadlessShell()), serviceWorkers: 'block', reducedMotion: 'reduce' },
    },
  ],
});
