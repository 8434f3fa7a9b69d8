import { CANVAS, countColours, expectDrawn, loseContext } from './canvas.js';
import { expect, expectScene, readSave, test } from './fixtures.js';
import { hookFish, landFish, look } from './player.js';

test.use({ viewport: { width: 720, height: 420 } });

test('in 3D, on one canvas: enter, land a fish, and see it in the tank', async ({ page }) => {
  await page.goto('/?quality=low&seed=2');
  await expectDrawn(page);
  const canvas = await page.locator(CANVAS).elementHandle();

  await page.getByRole('link', { name: 'Enter the water' }).click();
  await expect(page.getByRole('button', { name: 'CAST' })).toBeVisible();
  await expectDrawn(page);
  await landFish(page);
  const [{ species }] = (await readSave(page)).state.tank;

  await page.getByRole('link', { name: 'Aquarium' }).click();
  await expect(page.getByRole('button', { name: /, tier 1, 1 kept/ })).toBeVisible();
  await expectDrawn(page);
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(page.getByRole('list', { name: 'Fish that could not be shown' })).toBeHidden();
  await page.getByRole('button', { name: /, tier 1, 1 kept/ }).click();
  await expect(page).toHaveURL(new RegExp(`species=${species}`));
  expect(await canvas.evaluate((element) => element.isConnected)).toBe(true);
});

test('the bare lake is shown while the rest is still being built, and is not yet called ready @slow', async ({
  page,
}) => {
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (window.glimpse || !document.querySelector('[data-glimpsed=true]')) return;
      const picture = document.querySelector('canvas[data-engine]').toDataURL();
      window.glimpse = { picture, status: document.documentElement.dataset.scene };
    }).observe(document, { subtree: true, attributeFilter: ['data-glimpsed'] });
  });
  await page.goto('/fishing?quality=low&seed=1');
  await expectDrawn(page);
  const { picture, status } = await page.evaluate(() => window.glimpse);
  expect(status).toBe('loading');
  expect(await countColours(page, Buffer.from(picture.split(',')[1], 'base64'))).toBeGreaterThan(2000);
});

test('on Landing, the ribbon has dissolved by the time that it would cross her face @slow', async ({
  page,
}) => {
  await page.goto('/?quality=low&seed=2');
  await expectScene(page, 'ready');
  const style = `${CANVAS}, [data-faded] { visibility: hidden !important; }`;
  const coloursAt = async (y) =>
    countColours(page, await page.screenshot({ style, clip: { x: 460, y, width: 240, height: 100 } }));
  expect(await coloursAt(300)).toBeGreaterThan(100);
  await page.evaluate(() => scrollTo(0, 200));
  await expect.poll(() => coloursAt(100)).toBeLessThan(10);
});

test('a context lost in a fight hands that fight to the chart, and the scene then comes back by itself @slow', async ({
  page,
}) => {
  await page.goto('/fishing?quality=low&seed=3');
  await expectScene(page, 'ready');
  const { hooked } = await hookFish(page);
  await loseContext(page);
  await expectScene(page, 'fallback');
  expect((await look(page)).hooked.species).toBe(hooked.species);
  await landFish(page);
  expect((await readSave(page)).state.tank).toHaveLength(1);

  await page.getByRole('button', { name: 'Keep' }).click();
  await expectDrawn(page);
});

test('on high quality, with its mirror and bloom, the lake draws', async ({ page }) => {
  await page.setViewportSize({ width: 400, height: 260 });
  await page.goto('/fishing?quality=high&seed=1');
  await expectDrawn(page);
});
