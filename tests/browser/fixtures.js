import { test as base, expect } from '@playwright/test';
import { serveDist } from '../../bin/serve.js';
import { CHROMIUM_FLAGS, findChromium } from '../../scripts/chromium.js';

export { expect };

export const SAVE_KEY = 'cast-into-the-deep/save';

/** Options for pages that draw no 3D, which paint and resize far faster without the emulated GPU. */
export const WITHOUT_GPU = {
  launchOptions: {
    executablePath: findChromium(),
    args: [...CHROMIUM_FLAGS, '--disable-gpu-compositing', '--disable-accelerated-2d-canvas'],
  },
};

/** Every test gets the production build, and fails on a console error or a request to anywhere else. */
export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern.
    async ({}, use) => {
      const site = await serveDist();
      await use(site);
      site.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site.url),

  // `page.route` does not see the requests that a service worker answers.
  serviceWorkers: 'block',

  /** A test pushes a pattern for each error that it causes on purpose. Each must then be logged, and nothing else. */
  // eslint-disable-next-line no-empty-pattern -- as above.
  expectedErrors: ({}, use) => use([]),

  watch: async ({ baseURL, expectedErrors }, use) => {
    const faults = [];
    await use((context) => {
      context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      context.on('weberror', (thrown) => faults.push(String(thrown.error())));
      context.on('request', (request) => {
        const { origin, protocol } = new URL(request.url());
        if (origin !== baseURL && protocol !== 'data:') faults.push(`Outside request: ${request.url()}`);
      });
      return context;
    });
    expect(faults.filter((fault) => !expectedErrors.some((pattern) => pattern.test(fault)))).toEqual([]);
    for (const pattern of expectedErrors) expect(faults).toContainEqual(expect.stringMatching(pattern));
  },
  context: ({ context, watch }, use) => use(watch(context)),
});

export const expectScene = (page, status) =>
  expect(page.locator('html')).toHaveAttribute('data-scene', status);

export const readSave = (page) => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), SAVE_KEY);

/** Gives the browser this save, unless it has one already. */
export const startWith = (page, state) =>
  page.addInitScript(
    ([key, text]) => localStorage.setItem(key, localStorage.getItem(key) ?? text),
    [SAVE_KEY, JSON.stringify({ version: 1, state })],
  );

/** Every page that loads from now on starts with these settings. */
export const withSettings = (page, state) =>
  page.addInitScript(
    (text) => localStorage.setItem('cast-into-the-deep/settings', text),
    JSON.stringify({ version: 1, state }),
  );

export async function openChart(page, settings = {}) {
  await withSettings(page, settings);
  await page.goto('/fishing?quality=chart&seed=6');
  await expect(page.getByRole('img', { name: /chart/ })).toBeVisible();
}
