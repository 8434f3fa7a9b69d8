import { defineConfig } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium } from './scripts/chromium.js';

export default defineConfig({
  testDir: 'tests/browser',
  // The game runs in real time, and software rendering takes every core there is.
  workers: 1,
  timeout: 360_000,
  expect: { timeout: 60_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 60_000,
    // Playwright waits on a condition by `eval`, which the game's policy refuses. policy.spec.js plays without this.
    bypassCSP: true,
    launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS },
  },
});
