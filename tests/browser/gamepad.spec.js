import { expect, readSave, startWith, test } from './fixtures.js';
import { BUTTONS, plugIn } from './pad.js';
import { expectStill, landFish, look } from './player.js';

async function takePad(page) {
  await page.evaluate(plugIn);
  // A pad is read once a frame, so each change lasts for one.
  const set = (name, pressed) =>
    page.evaluate(
      ([index, pressed]) => {
        window.pad.buttons[index].pressed = pressed;
        return new Promise(requestAnimationFrame);
      },
      [BUTTONS[name], pressed],
    );
  async function tap(name) {
    await set(name, true);
    await set(name, false);
  }
  async function reach(control) {
    await expect(control).toBeVisible();
    for (let presses = 0; presses < 60; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) return;
      await tap('Down');
    }
    throw new Error('The D-pad never reached it.');
  }
  return { set, tap, reach, choose: (control) => reach(control).then(() => tap('A')) };
}

test('a gamepad alone enters, steers, lands a fish, buys an upgrade and works the menus @slow', async ({
  page,
}) => {
  await startWith(page, { points: 35 });
  await page.goto('/?quality=chart&seed=5');
  const enter = page.getByRole('link', { name: /Continue/ }).first();
  await expect(enter).toBeVisible();
  const pad = await takePad(page);
  await pad.choose(enter);
  await expect(page.getByRole('button', { name: 'CAST' })).toContainText('RT');

  await page.evaluate(() => (window.pad.axes[0] = 1));
  await expect.poll(async () => (await look(page)).player.x).toBeGreaterThan(0.5);
  await page.evaluate(() => (window.pad.axes[0] = 0));
  await pad.tap('Start');
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await pad.tap('B');
  await expect(page.getByRole('dialog')).toBeHidden();

  await landFish(page, (down) => pad.set('RT', down));
  expect(await page.evaluate(() => window.pad.rumbles)).toBeGreaterThan(1);
  await pad.choose(page.getByRole('link', { name: 'Rod Upgrades' }));
  await pad.choose(page.getByRole('button', { name: /^Upgrade Reedcutter/ }));
  expect((await readSave(page)).state).toMatchObject({ rods: { reedcutter: 2 }, tank: [{ cursed: false }] });

  await pad.choose(page.getByRole('button', { name: 'Settings' }));
  const music = page.getByRole('slider', { name: 'Music' });
  await pad.reach(music);
  await pad.tap('Right');
  await expect(music).toHaveAttribute('aria-valuetext', '90%');
});

test('a pad that is unplugged lets go of the stick', async ({ page }) => {
  await page.goto('/fishing?quality=chart&seed=5');
  await expect(page.getByRole('button', { name: 'CAST' })).toBeVisible();
  await takePad(page);
  await page.evaluate(() => (window.pad.axes[1] = 1));
  await expect.poll(async () => (await look(page)).player.z).toBeGreaterThan(0.5);
  await page.evaluate(() => (window.pad = null));
  await expectStill(page);
});
