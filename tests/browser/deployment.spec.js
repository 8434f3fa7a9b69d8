import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { expect, readSave, test as base, withSettings } from './fixtures.js';
import { clickHeld, hookAndHold, letItLand } from './heldFight.js';

const DIST = new URL('../../dist', import.meta.url);
const HASHED = /(-[\w-]{8})(\.(?:js|css))\b/g;

/** Makes the folder into the next build: the same game, with a new hash on every script and style sheet. */
function deploy(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => /\.(html|js|css)$/.test(name));
  const rehash = (text) => text.replace(HASHED, '$1-next$2');
  for (const name of files) {
    const path = join(folder, name);
    writeFileSync(path, rehash(readFileSync(path, 'utf8')));
    renameSync(path, join(folder, rehash(name)));
  }
}

const test = base.extend({
  /** The host answers for a missing file with the game's page, where another would say 404. */
  pageForMissing: [false, { option: true }],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern.
  folder: async ({}, use, { outputDir }) => {
    const folder = join(outputDir, 'site');
    cpSync(DIST, folder, { recursive: true });
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  baseURL: async ({ folder, pageForMissing }, use) => {
    const server = createServer(sirv(folder, { dev: true, single: pageForMissing, ignores: false }));
    await once(server.listen(0, 'localhost'), 'listening');
    await use(`http://localhost:${server.address().port}`);
    server.close().closeAllConnections();
  },
  loads: async ({ page }, use) => {
    const loads = [];
    page.on(
      'request',
      (request) => request.isNavigationRequest() && loads.push(new URL(request.url()).pathname),
    );
    await use(loads);
  },
});

test.use({ viewport: { width: 640, height: 400 } });
const MISSING_FILE = /status of 404|MIME type|Failed to fetch dynamically imported module/;

test.beforeEach(({ page, expectedErrors }) => {
  expectedErrors.push(MISSING_FILE);
  return withSettings(page, { assist: 'on', quality: 'chart', controlsDismissed: true });
});

async function deployUnderOpenTab(page, folder) {
  await page.goto('/rods');
  await expect(page).toHaveTitle(/^Rod Upgrades/);
  deploy(folder);
}

const runsNextBuild = (page) =>
  page.evaluate(() => document.querySelector('script[type=module]').src.endsWith('-next.js'));

for (const [host, pageForMissing] of Object.entries({
  'says 404': false,
  'answers everything with a page': true,
})) {
  test.describe(`on a host that ${host}`, () => {
    test.use({ pageForMissing });

    test('a tab left open across a deployment reloads once, into the page that she asked for', async ({
      page,
      folder,
      loads,
    }) => {
      await deployUnderOpenTab(page, folder);
      await page.getByRole('link', { name: 'Aquarium' }).click();
      await expect(page.getByRole('heading', { name: 'The tank is empty' })).toBeVisible();
      expect([loads, await runsNextBuild(page)]).toEqual([['/rods', '/aquarium'], true]);
    });
  });
}

test('a deployment during a fight waits until the fish is landed and kept @slow', async ({
  page,
  folder,
  loads,
}) => {
  await page.goto('/fishing?seed=3');
  await expect(page.getByRole('img', { name: /chart/ })).toBeVisible();
  const hooked = await hookAndHold(page);
  deploy(folder);
  await clickHeld(page.getByRole('link', { name: 'Aquarium' }));
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByText('The page will reload once your line is in')).toBeVisible();
  await page.getByRole('link', { name: 'Back to the lake' }).click();

  await letItLand(page);
  expect(loads).toEqual(['/fishing']);
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Keep' }).click()]);
  await expect(page.getByRole('button', { name: 'CAST' })).toBeVisible();
  expect([loads, await runsNextBuild(page)]).toEqual([['/fishing', '/fishing'], true]);
  expect((await readSave(page)).state.tank).toMatchObject([{ species: hooked.species }]);
});

test('a cache that keeps sending the old build causes one reload, and no loop @slow', async ({
  page,
  folder,
  loads,
}) => {
  await deployUnderOpenTab(page, folder);
  const isCached = (path) => !/AquariumPage-/.test(path) && !path.endsWith('/dist/index.html');
  cpSync(DIST, folder, { recursive: true, filter: isCached });

  const isCheck = (request) => request.resourceType() === 'fetch' && new URL(request.url()).pathname === '/';
  const checkedAgain = page.waitForEvent(
    'requestfinished',
    (request) => isCheck(request) && loads.length > 1,
  );
  await page.getByRole('link', { name: 'Aquarium' }).click();
  await checkedAgain;
  await page.getByRole('link', { name: 'Rod Upgrades' }).click();
  await expect(page).toHaveTitle(/^Rod Upgrades/);
  expect([loads, await runsNextBuild(page)]).toEqual([['/rods', '/aquarium'], false]);
});
