import { execSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { expect, expectScene, readSave, SAVE_KEY, startWith, withSettings } from './fixtures.js';
import { hookFish, landFish } from './player.js';
import { fillStorage } from './quota.js';
import { test } from './staticHost.js';

const SLOW = { tag: '@slow' };
/** Time for the game to take an update several times over, if it were going to. */
const SEVERAL_GLANCES_MS = 3500;

test.use({ serviceWorkers: 'allow', hosting: { folder: '/deep/' }, viewport: { width: 800, height: 450 } });

async function visit(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

test(
  'the browser finds the game installable, from a deep link too',
  SLOW,
  async ({ launchOptions, host }, { outputDir }) => {
    // Nothing can be installed from the private window that a test is given.
    const browser = await chromium.launchPersistentContext(outputDir, launchOptions);
    const page = await browser.newPage();
    await visit(page, `${host.home}rods/`);
    const devtools = await browser.newCDPSession(page);
    expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
    expect(await devtools.send('Page.getAppManifest')).toMatchObject({
      errors: [],
      manifest: { startUrl: host.home, scope: host.home },
    });
    await browser.close();
  },
);

test('nothing is fetched for later until the first page has arrived', SLOW, async ({ page, host }) => {
  const held = new Promise((resolve) => page.route('**/LandingPage*.js', resolve));
  await page.goto(`${host.home}?quality=chart`, { waitUntil: 'commit' });
  const route = await held;
  await page.waitForTimeout(SEVERAL_GLANCES_MS);
  expect(host.requests).not.toContain('/deep/sw.js');
  await route.continue();
  await expect.poll(() => host.requests).toContain('/deep/sw.js');
});

test(
  'after one visit to one page, the whole game plays with its host gone',
  SLOW,
  async ({ page, context, host }) => {
    await visit(page, `${host.home}rods`);
    host.stop();

    const kept = await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map(({ url }) => new URL(url).pathname.replace('/deep/', ''));
    });
    const files = readdirSync('dist', { recursive: true }).filter((path) => path.includes('.'));
    expect(files.filter((file) => !kept.includes(file)).sort()).toEqual(['404.html', 'share.jpg', 'sw.js']);

    await page.close();
    page = await context.newPage();
    await page.goto(`${host.home}?quality=chart&seed=6`);
    await page.getByRole('link', { name: 'Enter the water' }).first().click();
    await expect(page.getByRole('img', { name: /chart/ })).toBeVisible();
    await landFish(page);
    const [{ species }] = (await readSave(page)).state.tank;

    await page.goto(`${host.home}aquarium?species=${species}&quality=low`);
    await expectScene(page, 'ready');
    await page.goto(`${host.home}rods/`);
    await expect(page.getByRole('heading', { name: 'Rod Upgrades' })).toBeVisible();
    await page.goto(`${host.home}nowhere`);
    await expect(page.getByRole('heading', { name: 'Uncharted water' })).toBeVisible();
  },
);

test.describe('an update', SLOW, () => {
  let nextBuild;
  test.beforeAll(() => {
    nextBuild = mkdtempSync(join(tmpdir(), 'cast-into-the-deep-'));
    execSync(`npx vite build --logLevel error --assetsDir next --outDir "${nextBuild}"`);
  });
  test.afterAll(() => rmSync(nextBuild, { recursive: true }));

  const entry = (page) => page.locator('script[src]');
  const expectNextBuild = (page) => expect(entry(page)).toHaveAttribute('src', /next\//);

  /** The player comes back to the tab, which has it look for a new build. */
  async function deploy(page, host) {
    host.dist = nextBuild;
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  }
  const awaitDownload = (page) =>
    expect.poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)).toBe(true);

  async function expectHeldBack(page) {
    await page.waitForTimeout(SEVERAL_GLANCES_MS);
    expect(await entry(page).getAttribute('src')).toMatch(/assets\//);
  }

  async function pauseFightOnRodsPage(page, host) {
    await withSettings(page, { assist: 'on' });
    await visit(page, `${host.home}fishing?quality=chart&seed=6`);
    await hookFish(page);
    // A real click waits for the page to settle, and the assist could land the fish meanwhile.
    await page.locator('nav [href$=rods]').dispatchEvent('click');
    await expect(page.getByRole('heading', { name: 'Rod Upgrades' })).toBeVisible();
  }

  async function finishFightThenUpdate(page) {
    await expectHeldBack(page);
    await page.getByRole('link', { name: 'Fishing', exact: true }).click();
    await expect(page.getByRole('region', { name: 'Catch' })).toBeVisible();
    await expectHeldBack(page);
    await page.getByRole('button', { name: 'Keep' }).click();
    await expectHeldBack(page);
    await page.getByRole('link', { name: 'Rod Upgrades' }).first().click();
    await expectNextBuild(page);
    expect((await readSave(page)).state.tank).toHaveLength(1);
  }

  test('waits for a paused fight, the fight itself, the catch and the outing', async ({ page, host }) => {
    await pauseFightOnRodsPage(page, host);
    await deploy(page, host);
    await awaitDownload(page);
    await finishFightThenUpdate(page);
  });

  test('waits for an outing, until the player asks for it', async ({ page, host }) => {
    await visit(page, `${host.home}fishing?quality=chart&seed=6`);
    // The first press fetches the sound, which the old build must still be there to give.
    await page.keyboard.press('KeyW');
    await page.evaluate(() => window.setGameState({ score: 40 }));
    await deploy(page, host);
    await awaitDownload(page);
    await expectHeldBack(page);
    await page.getByRole('button', { name: 'Update' }).click();
    await expectNextBuild(page);
  });

  test('waits for a fight in another tab', async ({ page, context, host }) => {
    await pauseFightOnRodsPage(page, host);
    const other = await context.newPage();
    await visit(other, `${host.home}rods`);
    await deploy(other, host);
    await awaitDownload(other);
    await expectHeldBack(other);
    await finishFightThenUpdate(page);
    await expectNextBuild(other);
  });

  test('waits until a change to the save has been written', async ({ page, host }) => {
    await startWith(page, { points: 35 });
    await visit(page, `${host.home}rods`);
    await page.evaluate(() => localStorage.removeItem('cast-into-the-deep/backup'));
    const makeRoom = await fillStorage(page);
    await page.getByRole('button', { name: 'Upgrade Reedcutter, 35 points' }).click();
    await expect(page.getByText(/storage is full/)).toBeVisible();
    await deploy(page, host);
    await awaitDownload(page);
    await expectHeldBack(page);
    await makeRoom();
    await expectNextBuild(page);
    expect((await readSave(page)).state.rods).toEqual({ reedcutter: 2 });
  });

  test('comes at once when the player asks, for a save from a newer version', async ({ page, host }) => {
    await page.addInitScript((key) => localStorage.setItem(key, '{"version":99,"state":{}}'), SAVE_KEY);
    await visit(page, `${host.home}rods`);
    host.dist = nextBuild;
    await page.getByRole('button', { name: 'Update' }).click();
    await expectNextBuild(page);
  });
});
