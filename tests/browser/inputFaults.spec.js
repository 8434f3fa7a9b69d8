import { expect, openChart, readSave, test } from './fixtures.js';
import { expectStill, landFish, look, spaceBar } from './player.js';

const phaseOf = async (page) => (await look(page)).phase;

test('on an AZERTY keyboard the key in the place of W steers, and is named Z', async ({ page }) => {
  await openChart(page);
  const devtools = await page.context().newCDPSession(page);
  const send = (type, code, key) => devtools.send('Input.dispatchKeyEvent', { type, code, key });
  await send('keyDown', 'KeyW', 'z');
  await expect.poll(async () => (await look(page)).player.z).toBeLessThan(-0.3);
  await send('keyUp', 'KeyW', 'z');
  await expect(page.getByRole('complementary', { name: 'Controls' })).toContainText('ZASD');
});

test('Space fishes while a button has the focus, and neither presses it nor scrolls', async ({ page }) => {
  await openChart(page);
  await page.getByRole('button', { name: 'Settings' }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Settings' })).toBeFocused();
  await page.keyboard.press('Space');
  await expect.poll(() => phaseOf(page)).not.toBe('idle');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('losing the focus pauses, and lets go of held keys without casting', async ({ page }) => {
  await openChart(page);
  await page.keyboard.down('s');
  await expect.poll(async () => (await look(page)).player.z).toBeGreaterThan(0.3);
  await page.keyboard.down('Space');
  await expect(page.getByRole('note', { name: 'Guidance' })).toContainText('Let go');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  expect((await look(page)).paused).toBe(true);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expectStill(page);
  await page.keyboard.up('Space');
  await expectStill(page);
  expect(await look(page)).toMatchObject({ phase: 'idle', lastLoss: null });
});

test('with Toggle and a remapped key, taps alone land a fish @slow', async ({ page }) => {
  const keys = {
    fish: 'KeyJ',
    up: 'KeyW',
    left: 'KeyA',
    down: 'KeyS',
    right: 'KeyD',
    context: 'KeyE',
    release: 'KeyR',
    follow: 'KeyF',
    ask: 'KeyQ',
  };
  await openChart(page, { reel: 'toggle', keys });
  await expect(page.getByRole('note', { name: 'Guidance' })).toContainText('Press J to cast');
  await spaceBar(page)(true);
  await spaceBar(page)(false);
  await expectStill(page);
  expect(await phaseOf(page)).toBe('idle');
  await landFish(
    page,
    async (down) => (down || (await phaseOf(page)) === 'fighting') && page.keyboard.press('j'),
  );
  expect((await readSave(page)).state.tank).toHaveLength(1);
});

test('with the Wisp and the assist, a fish is caught from the announcements alone @slow', async ({
  page,
}) => {
  await openChart(page, { assist: 'on', wisp: 'silent' });
  const said = page.locator('[role=status][aria-live]');
  await expect(page.getByRole('note', { name: 'Guidance' })).toHaveText('');
  await page.keyboard.press('q');
  await expect(page.getByRole('note', { name: 'Guidance' })).toContainText(
    /Something new swims at the .+: \d+ m/,
  );
  await page.keyboard.press('f');
  await expect(said).toContainText('Here: the');
  await page.keyboard.press('Space');
  await expect(said).toContainText('A new species');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true });

  test('one thumb aims by the joystick while the other holds CAST through a long press and a swipe', async ({
    page,
  }) => {
    await openChart(page);
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    const thumbOn = async (id, control) => {
      const { x, y, width, height } = await control.boundingBox();
      return { id, x: x + width / 2, y: y + height / 2 };
    };
    const right = await thumbOn(1, page.getByRole('button', { name: 'CAST' }));
    const left = await thumbOn(2, page.getByRole('img', { name: 'Joystick' }));

    await touch('touchStart', right);
    await touch('touchStart', right, left);
    await touch('touchMove', { ...right, y: right.y - 150 }, { ...left, x: left.x + 40 });
    await expect.poll(async () => (await look(page)).player.heading).toBeGreaterThan(1.4);
    expect(await phaseOf(page)).toBe('idle');
    expect(await page.evaluate(() => [scrollY, visualViewport.scale, String(getSelection())])).toEqual([
      0,
      1,
      '',
    ]);
    await touch('touchEnd');
    await expect.poll(() => phaseOf(page)).not.toBe('idle');
  });
});
