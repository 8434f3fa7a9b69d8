import { expect, openChart, readSave, startWith, test } from './fixtures.js';
import { look } from './player.js';

const RICH = { points: 5000 };

const named = (page, name) => page.getByRole('button', { name });
const level = async (page) => (await readSave(page)).state.rods.reedcutter;

async function centreOf(control, id) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return { id, x: x + width / 2, y: y + height / 2 };
}

test('Upgrade buys one level for a double click or a held Enter, and one for each single click', async ({
  page,
}) => {
  await startWith(page, RICH);
  await page.goto('/rods');
  const upgrade = named(page, /^Upgrade Reedcutter/);
  await upgrade.dblclick();
  expect(await level(page)).toBe(2);
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  expect(await level(page)).toBe(3);
  await upgrade.click();
  await upgrade.click();
  expect(await level(page)).toBe(5);
});

test('a held Escape leaves the pause menu open, and Space held through it opens nothing', async ({
  page,
}) => {
  await openChart(page);
  await page.keyboard.down('Escape');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.down('Escape');
  await page.keyboard.up('Escape');
  await named(page, 'Resume').click();

  await named(page, /^Pause$/).click();
  await page.keyboard.down('Space');
  await page.keyboard.press('Escape');
  await expect(named(page, /^Pause$/)).toBeFocused();
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  expect(await look(page)).toMatchObject({ paused: false, phase: 'idle' });
});

test.describe('on a phone', () => {
  test.use({
    viewport: { width: 375, height: 740 },
    hasTouch: true,
    isMobile: true,
    reducedMotion: 'reduce',
  });

  test('a second finger pauses, mutes and resumes, once each, and the thumb on the reel still counts', async ({
    page,
  }) => {
    await openChart(page);
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    const thumb = await centreOf(named(page, 'CAST'), 1);
    async function tap(name) {
      const finger = await centreOf(named(page, name), 2);
      await touch('touchStart', thumb, finger);
      await touch('touchEnd', finger);
    }
    // The game waits at the bite, so that a slow machine cannot miss it. The thumb wakes it and strikes.
    await page.evaluate(async () => {
      while (window.getGameState().phase !== 'bite') {
        window.setGameState({ casting: true });
        await new Promise(requestAnimationFrame);
      }
      dispatchEvent(new Event('blur'));
    });
    await touch('touchStart', thumb);
    await tap(/^Pause$/);
    await tap('Mute');
    await expect(named(page, 'Unmute')).toBeVisible();
    const { stamina } = (await look(page)).hooked ?? { stamina: Infinity };
    await tap('Resume');
    await page.waitForFunction((before) => window.getGameState().hooked?.stamina < before, stamina);
  });
});
