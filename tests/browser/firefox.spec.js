import { findFirefox } from '../../scripts/firefox.js';
import { expect, expectScene, readSave, test } from './fixtures.js';
import { landFish } from './player.js';

// This channel drives an ordinary Firefox, over WebDriver BiDi.
test.use({
  browserName: 'firefox',
  channel: 'moz-firefox',
  launchOptions: { executablePath: findFirefox() },
  serviceWorkers: 'allow',
  viewport: { width: 800, height: 450 },
});

for (const quality of ['chart', 'low']) {
  test(
    `Firefox opens every page and lands a fish, at quality=${quality}`,
    { tag: '@slow' },
    async ({ page }) => {
      const scene = quality === 'chart' ? 'fallback' : 'ready';
      const follow = (name) => page.getByRole('link', { name }).first().click();
      const hasWebGL = await page.evaluate(() => !!document.createElement('canvas').getContext('webgl2'));
      test.skip(scene === 'ready' && !hasWebGL, 'This Firefox has no WebGL. Under xvfb-run, it has.');

      await page.goto(`/?quality=${quality}&seed=6`);
      await expectScene(page, scene);
      await expect(page.getByRole('heading', { level: 1 })).toHaveAccessibleName(/cast into the deep/i);

      await follow('Enter the water');
      await expect(page.getByRole('button', { name: 'CAST' })).toBeVisible();
      await expectScene(page, scene);
      const { score } = await landFish(page);
      const { points, tank } = (await readSave(page)).state;
      expect([points, tank.length]).toEqual([score, 1]);
      const name = await page
        .getByRole('region', { name: 'Catch' })
        .getByRole('heading')
        .getAttribute('aria-label');

      await page.goto(`/aquarium?species=${tank[0].species}&quality=${quality}`);
      await expect(page.getByRole('heading', { name })).toBeVisible();
      await expectScene(page, scene);

      await follow('Rod Upgrades');
      await expect(page.getByRole('heading', { name: 'Rod Upgrades' })).toBeVisible();
      await page.getByRole('button', { name: 'Settings' }).click();
      await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();

      await page.goto('/no/such/page');
      await expect(page.getByRole('heading', { name: 'Uncharted water' })).toBeVisible();
    },
  );
}
