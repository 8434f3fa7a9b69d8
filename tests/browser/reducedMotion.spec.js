import { readFileSync } from 'node:fs';
import { sampleState } from '../../scripts/sampleSaves.js';
import {
  CANVAS,
  countColours,
  expectDrawn,
  expectMoving,
  expectResting,
  framesDrawn,
  pictureScene,
  watchDrawing,
} from './canvas.js';
import { expect, expectScene, startWith, test, withSettings } from './fixtures.js';
import { look } from './player.js';

test.use({ viewport: { width: 640, height: 400 } });

test.beforeEach(({ page }) => page.addInitScript(watchDrawing));

const countCameraPlaces = (page) => page.evaluate(() => window.drawing.cameraPlaces.size);

async function chooseMotion(page, name) {
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('group', { name: 'Motion' }).getByRole('radio', { name }).check();
  await page.keyboard.press('Escape');
}

test('Landing holds still when the system asks, scrolls with the page, and is drawn only on change @slow', async ({
  page,
}) => {
  await page.goto('/?quality=low');
  await expectScene(page, 'ready');
  await expectMoving(page);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(page.locator('html')).toHaveAttribute('data-motion', 'reduced');
  await expectResting(page);
  await expectDrawn(page);
  const first = await page.screenshot();
  await expectResting(page);
  expect(first.equals(await page.screenshot()), 'nothing on the page moves').toBe(true);

  await page.evaluate(() => scrollTo(0, 200));
  expect(await framesDrawn(page)).toBe(0);
  expect((await page.locator(CANVAS).boundingBox()).y).toBe(-200);

  await page.evaluate(() => scrollTo(0, 0));
  await page.setViewportSize({ width: 375, height: 600 });
  await expect(page.locator(CANVAS)).toHaveJSProperty('width', 375);
  await expectDrawn(page);
  await expectResting(page);

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expectMoving(page);
  await page.getByRole('link', { name: 'Rod Upgrades' }).click();
  await expect(page).toHaveTitle(/^Rod Upgrades/);
  await expectResting(page);
});

test('the tank holds still by the setting, and still answers: a fish is fed, shown, turned and photographed @slow', async ({
  page,
}) => {
  await startWith(page, sampleState({ fish: 6 }));
  await page.goto('/aquarium?quality=low&tier=1');
  await expectScene(page, 'ready');
  await expectMoving(page);
  await chooseMotion(page, 'Reduced');

  let picture = Buffer.alloc(0);
  async function expectNewStillPicture() {
    await expect.poll(async () => picture.equals(await pictureScene(page))).toBe(false);
    await expectResting(page);
    picture = await pictureScene(page);
  }
  await expectNewStillPicture();
  await page.getByRole('button', { name: 'Feed' }).press('Enter');
  await expect(page.locator('[aria-live=polite]', { hasText: /^The .+\.$/ })).toHaveCount(1);
  await expectNewStillPicture();
  await page
    .getByRole('button', { name: /, 1 kept/ })
    .first()
    .press('Enter');
  await expectNewStillPicture();
  await page.getByRole('button', { name: 'Turn left' }).press('Enter');
  await expectNewStillPicture();

  const saving = page.waitForEvent('download');
  await page
    .getByRole('group', { name: 'View' })
    .getByRole('button', { name: 'Save a picture' })
    .press('Enter');
  expect(await countColours(page, readFileSync(await (await saving).path()))).toBeGreaterThan(2000);

  await chooseMotion(page, 'Full');
  await expectMoving(page);
});

test('on the lake, reducing motion during play fixes the camera and makes the catch instant @slow', async ({
  page,
}) => {
  await withSettings(page, { assist: 'on', controlsDismissed: true });
  await page.goto('/fishing?quality=low&seed=3');
  await expectScene(page, 'ready');
  async function cameraPlacesInAStep() {
    await framesDrawn(page);
    const before = await countCameraPlaces(page);
    const { x, z } = (await look(page)).player;
    await page.evaluate((player) => window.setGameState({ player }), { x: x + 0.4, z });
    await framesDrawn(page);
    return (await countCameraPlaces(page)) - before;
  }
  expect(await cameraPlacesInAStep()).toBeGreaterThan(1);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(page.locator('html')).toHaveAttribute('data-motion', 'reduced');
  expect(await cameraPlacesInAStep()).toBe(0);

  await page.getByRole('button', { name: 'Pause', exact: true }).click();
  await expectResting(page);
  await page.keyboard.press('Escape');
  await expectMoving(page);

  const animationsAtFirstSight = page.evaluate(async () => {
    const card = () => document.querySelector('[aria-label=Catch]');
    while (!card()) {
      if (['idle', 'lost'].includes(window.getGameState().phase)) window.setGameState({ casting: true });
      await new Promise(requestAnimationFrame);
    }
    return document.getAnimations().length;
  });
  expect(await animationsAtFirstSight).toBe(0);
});
