import { readFileSync } from 'node:fs';
import { expect, expectScene, startWith } from './fixtures.js';
import { startHost, test } from './staticHost.js';

const SLOW = { tag: '@slow' };
const { state: SAVE } = JSON.parse(readFileSync('tests/fixtures/saves/version-1.json', 'utf8'));
const PLAIN_HOSTS = {
  'at the root of a plain host': {},
  'in a folder of a plain host': { folder: '/games/the%20deep/' },
  'in a folder named like a page, on a host that adds no slash': { folder: '/fishing/', addsSlash: false },
};
const CATCH_ALL_HOSTS = {
  'a host that sends 404.html': { folder: '/games/deep/', missing: [404, '404.html'] },
  'a host that sends index.html': { folder: '/games/deep/', missing: [200, 'index.html'] },
};

const heading = (page, name) => page.getByRole('heading', { name }).first();

for (const [name, hosting] of Object.entries(PLAIN_HOSTS)) {
  test.describe(name, SLOW, () => {
    test.use({ hosting, bypassCSP: false });

    test('Landing has its still and its type, and every page that it links to can be reloaded', async ({
      page,
      host,
    }) => {
      await page.goto(`${host.home}?quality=chart`);
      await expect(page.locator('[data-plate] img')).not.toHaveJSProperty('naturalWidth', 0);
      expect(
        await page.evaluate(() =>
          Promise.all([...document.fonts].map(async (font) => (await font.load()).status)),
        ),
      ).toEqual(['loaded', 'loaded']);

      const links = await page
        .getByRole('navigation', { name: 'Pages' })
        .getByRole('link')
        .evaluateAll((all) => all.map(({ href }) => href));
      expect(links).toEqual(
        expect.arrayContaining(['fishing', 'aquarium', 'rods'].map((route) => host.home + route)),
      );
      for (const link of links) {
        await page.goto(`${link}?quality=chart`);
        await expect(page.locator('nav [aria-current=page]')).toHaveJSProperty('href', link);
        await expect(page.getByRole('main')).toBeVisible();
      }
      expect(host.requests.filter((path) => !(host.origin + path).startsWith(host.home))).toEqual([]);
    });

    test('a deep link keeps its query, however its path ends', async ({ page, host }) => {
      await startWith(page, SAVE);
      const query = '?species=european-perch&quality=chart';
      for (const ending of ['', '/', '/index.html']) {
        await page.goto(`${host.home}aquarium${ending}${query}`);
        await expect(heading(page, 'European perch')).toBeVisible();
        await expect(page).toHaveURL(`${host.home}aquarium${query}`);
      }
      await page.goto(`${host.home}index.html?quality=chart`);
      await expect(page).toHaveTitle('Cast Into the Deep');
      await expect(page.getByRole('link', { name: /Continue/ }).first()).toBeVisible();
    });
  });
}

for (const [name, hosting] of Object.entries(CATCH_ALL_HOSTS)) {
  test.describe(name, SLOW, () => {
    test.use({ hosting, bypassCSP: false });

    // The browser logs each address that it tries in vain, so these pages are not watched for errors.
    test('an unknown address at any depth gets a page that leads back', async ({ browser, host }) => {
      const page = await browser.newPage({ serviceWorkers: 'block' });
      for (const path of ['nowhere', 'nowhere/', 'no/such/fishing', 'rods/old.html']) {
        await page.goto(`${host.home}${path}?quality=chart`);
        await expect(heading(page, 'Uncharted water')).toHaveCSS('text-transform', 'uppercase');
        await page.getByRole('link', { name: 'Back to the lake' }).click();
        await expect(page.getByRole('img', { name: /chart/ })).toBeVisible();
        await expect(page).toHaveURL(`${host.home}fishing`);
      }
      await page.close();
    });
  });
}

test('a first script that never arrives leaves a message', SLOW, async ({ browser, host }) => {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.route('**/*.js', (route) => route.abort());
  for (const path of ['', 'rods']) {
    await page.goto(host.home + path);
    await expect(page.getByText('could not be loaded')).toBeVisible();
  }
  await page.close();
});

test('a deep link whose styles never arrive leaves a message', SLOW, async ({ browser, host }) => {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.route('**/*.css', (route) => route.abort());
  await page.goto(`${host.home}rods`);
  await expect(page.getByText('could not be loaded')).toBeVisible();
  await page.close();
});

/** Keeps the files that match from the page, until the function that it resolves to is called. */
async function holdBack(page, files) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(files, (route) => released.then(() => route.continue()));
  return release;
}

test('a deep link waits for slow styles', SLOW, async ({ browser, host }) => {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const release = await holdBack(page, '**/*.css');
  await Promise.all([
    page.waitForEvent('requestfinished', (request) => request.url().includes('RodsPage')),
    page.goto(`${host.home}rods`, { waitUntil: 'domcontentloaded' }),
  ]);
  await expect(page.locator('script[type=module]')).toHaveCount(0);
  release();
  await expect(page.getByRole('heading', { level: 1 })).toHaveCSS('text-transform', 'uppercase');
  await page.close();
});

test('while the first page is slow to come, the masthead leads elsewhere', SLOW, async ({ page, host }) => {
  const release = await holdBack(page, '**/FishingPage-*.js');
  await page.goto(`${host.home}fishing?quality=chart`, { waitUntil: 'commit' });
  await page.getByRole('link', { name: 'Rod Upgrades' }).click();
  await expect(page).toHaveTitle(/^Rod Upgrades/);
  release();
});

test.describe('the content security policy', SLOW, () => {
  test.use({ hosting: { folder: '/deep/', missing: [404, '404.html'] }, bypassCSP: false });

  test('lets nothing reach another origin, from any kind of page', async ({ browser, host }) => {
    const other = await startHost();
    const page = await browser.newPage({ serviceWorkers: 'block' });
    const reachOut = (url) => {
      const add = (tag, fields) => document.head.append(Object.assign(document.createElement(tag), fields));
      window.refused = new Set();
      addEventListener('securitypolicyviolation', (event) => window.refused.add(event.effectiveDirective));
      fetch(url, { mode: 'no-cors' }).catch(() => {});
      new FontFace('Other', `url(${url})`).load().catch(() => {});
      for (const tag of ['script', 'img', 'iframe']) add(tag, { src: url });
      add('link', { rel: 'stylesheet', href: url });
    };
    for (const path of ['', 'rods', 'nowhere']) {
      await page.goto(`${host.home}${path}?quality=chart`);
      await page.evaluate(reachOut, `${other.home}mark.svg`);
      await expect
        .poll(() => page.evaluate(() => [...window.refused].sort()))
        .toEqual(['connect-src', 'font-src', 'frame-src', 'img-src', 'script-src-elem', 'style-src-elem']);
    }
    expect(other.requests).toEqual([]);

    // From a page with no policy, the same calls do get through.
    await page.goto(`${host.home}manifest.webmanifest`);
    await page.evaluate(reachOut, `${other.home}mark.svg`);
    await expect.poll(() => other.requests).toContain('/mark.svg');
    await page.close();
    other.stop();
  });

  test('leaves the fish builder, the saved picture and the export working', async ({ page, host }) => {
    async function saveBy(name) {
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        page.getByRole('button', { name }).click(),
      ]);
      return readFileSync(await download.path(), 'latin1');
    }
    await startWith(page, SAVE);
    await page.setViewportSize({ width: 640, height: 400 });
    await page.goto(`${host.home}aquarium?species=european-perch&quality=low`);
    await expectScene(page, 'ready');
    await expect
      .poll(() => page.workers().map((worker) => worker.url()))
      .toContainEqual(expect.stringContaining(host.home));
    expect(await saveBy(/picture/i)).toMatch(/^\x89PNG/);
    await page.getByRole('button', { name: 'Settings' }).click();
    expect(JSON.parse(await saveBy(/^Export/)).state).toMatchObject(SAVE);
  });
});
