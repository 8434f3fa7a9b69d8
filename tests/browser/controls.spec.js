import { expect, expectScene, openChart, readSave, startWith, test } from './fixtures.js';
import { hookFish, landFish, look } from './player.js';

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('the mouse steers by a click on the water, and fishes by the round button @slow', async ({ page }) => {
  await openChart(page);
  await page.mouse.click(800, 400);
  await expect.poll(async () => (await look(page)).player.x).toBeGreaterThan(1);
  await page.getByRole('button', { name: 'CAST' }).hover();
  await landFish(page, (down) => page.mouse[down ? 'down' : 'up']());
  expect((await readSave(page)).state.tank).toHaveLength(1);
});

test.describe('on a phone, with reduced motion', () => {
  test.use({
    viewport: { width: 375, height: 740 },
    hasTouch: true,
    isMobile: true,
    reducedMotion: 'reduce',
  });

  test('touch steers by the joystick and lands a fish', async ({ page }) => {
    await openChart(page);
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    const stick = await middleOf(page.getByRole('img', { name: 'Joystick' }));
    await touch('touchStart', stick);
    await touch('touchMove', { x: stick.x + 40, y: stick.y });
    await expect.poll(async () => (await look(page)).player.x).toBeGreaterThan(0.5);
    await touch('touchEnd');

    const button = await middleOf(page.getByRole('button', { name: 'CAST' }));
    await landFish(page, (down) => (down ? touch('touchStart', button) : touch('touchEnd')));
    const name = page.getByRole('region', { name: 'Catch' }).getByRole('heading');
    await expect(name).not.toBeEmpty();
    expect(await name.evaluate((heading) => heading.getAnimations({ subtree: true }).length)).toBe(0);
  });
});

test('a menu pauses a fight and hears the reel let go, and a visit to another page leaves it as it was @slow', async ({
  page,
}) => {
  await openChart(page);
  await hookFish(page);
  await page.keyboard.down('Space');
  await page.waitForFunction(() => window.getGameState().hooked.tension > 25);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeVisible();
  const paused = await look(page);
  await page.waitForTimeout(400);
  expect(await look(page)).toEqual({ ...paused, paused: true });

  await page.keyboard.up('Space');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect.poll(async () => (await look(page)).hooked.tension).toBeLessThan(paused.hooked.tension);
  await page.getByRole('link', { name: 'Rod Upgrades' }).click();
  await expectScene(page, 'ready');
  await page.goBack();
  await expect(page.getByRole('meter', { name: 'Fish stamina' })).toBeVisible();
  expect((await look(page)).hooked.species).toBe(paused.hooked.species);
});

test('the state helpers clamp, refuse what is not a number, and never touch the save', async ({ page }) => {
  await startWith(page, { points: 7 });
  await openChart(page);
  const saved = await readSave(page);
  const set = (patch) => page.evaluate((patch) => (window.setGameState(patch), window.getGameState()), patch);

  expect(await set({ player: { x: 3, z: -20, heading: 1 }, score: 120, sanity: -5 })).toMatchObject({
    player: { x: 3, z: -20, heading: 1, stance: 'aboard' },
    score: 120,
    points: 7,
    sanity: 0,
    depthLabel: 'Black Tide',
  });
  expect((await set({ player: { z: -900 } })).player).toMatchObject({ x: 3, z: -55 });
  expect(await set({ score: 5, sanity: NaN })).toMatchObject({ score: 120, sanity: 0 });
  expect(await set({ casting: true })).toMatchObject({ phase: 'casting', casting: true });
  expect(await set({ casting: false })).toMatchObject({ phase: 'idle', casting: false });
  expect(await readSave(page)).toEqual(saved);
});

test('an unknown address leads back, and Settings closes on Escape', async ({ page, expectedErrors }) => {
  expectedErrors.push(/status of 404/);
  await page.goto('/no/such/water.html?quality=chart');
  await expectScene(page, 'ready');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('radio', { name: 'Reduced' }).check();
  await expect(page.locator('html')).toHaveAttribute('data-motion', 'reduced');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.getByRole('link', { name: 'Back to the lake' }).click();
  await expect(page.getByRole('button', { name: 'CAST' })).toBeVisible();
});
