// From 1.65, Playwright sends a WebDriver BiDi command that Firefox ESR 153 lacks. This is the last release before it.
import { firefox } from 'playwright-esr';
import { findFirefox } from '../../scripts/firefox.js';
import { test as base, expect, readSave } from './fixtures.js';
import { landFish } from './player.js';

const test = base.extend({
  page: async ({ baseURL, actionTimeout, watch }, use) => {
    const browser = await firefox.launch({ channel: 'moz-firefox', executablePath: findFirefox() });
    const context = watch(await browser.newContext({ baseURL, viewport: { width: 960, height: 540 } }));
    context.setDefaultTimeout(actionTimeout);
    await use(await context.newPage());
    await browser.close();
  },
});

for (const [quality, scene] of Object.entries({ chart: 'fallback', low: 'ready' })) {
  test(`Firefox opens every page and lands a fish, at quality=${quality} @slow`, async ({
    page,
  }, testInfo) => {
    const follow = (name) => page.getByRole('link', { name }).first().click();
    const see = (role, name) => page.getByRole(role, { name }).first().waitFor();
    const shoot = (name) => page.screenshot({ path: testInfo.outputPath(`${name}.png`) });
    const expectScene = () => expect.poll(() => page.getAttribute('html', 'data-scene')).toBe(scene);

    const hasWebGL = await page.evaluate(() => !!document.createElement('canvas').getContext('webgl2'));
    test.skip(scene === 'ready' && !hasWebGL, 'This Firefox has no WebGL. Under xvfb-run, it has.');

    await page.goto(`/?quality=${quality}&seed=6`);
    await see('heading', /cast into the deep/i);
    await expectScene();
    await shoot('landing');

    await follow('Enter the water');
    await see('button', 'CAST');
    await expectScene();
    await shoot('lake');
    const { score } = await landFish(page);
    const { points, tank } = (await readSave(page)).state;
    expect([points, tank.length]).toEqual([score, 1]);
    const name = await page
      .getByRole('region', { name: 'Catch' })
      .getByRole('heading')
      .getAttribute('aria-label');
    await expectScene();
    await shoot('catch');

    await page.goto(`/aquarium?species=${tank[0].species}&quality=${quality}`);
    await see('heading', name);
    await expectScene();
    await shoot('aquarium');

    await follow('Rod Upgrades');
    await see('heading', 'Rod Upgrades');
    await shoot('rods');
    await page.getByRole('button', { name: 'Settings' }).click();
    await see('dialog', 'Settings');
    await shoot('settings');

    await page.goto('/no/such/page');
    await see('heading', 'Uncharted water');
  });
}
