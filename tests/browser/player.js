import { expect } from '@playwright/test';

const GLANCE_MS = 60;

export const look = (page) => page.evaluate(() => window.getGameState());

export const spaceBar = (page) => (down) => page.keyboard[down ? 'down' : 'up']('Space');

/** A press is not answered until a later frame, and a second one before then would undo it. */
async function awaitAnswer(page, phases) {
  // `waitForFunction` needs `eval`, and stock Firefox cannot be told to bypass the policy.
  while (!phases.includes((await look(page)).phase)) await page.waitForTimeout(GLANCE_MS);
}

/** Plays in real time, by `press(down)`, until `done(state)`. After a loss it casts again, as a player would. */
export async function playUntil(page, done, press = spaceBar(page)) {
  let held = false;
  let pumping = true;
  async function hold(down) {
    if (down !== held) await press((held = down));
  }

  for (;;) {
    const state = await look(page);
    if (done(state)) {
      await hold(false);
      return state;
    }
    const { phase, hooked } = state;
    if (hooked) {
      pumping = hooked.tension < (pumping ? 70 : 45);
      await hold(hooked.cue ? hooked.cue === 'hold' : pumping);
    } else if (phase !== 'casting') {
      await hold(false);
      await hold(true);
      await hold(phase === 'bite');
      await awaitAnswer(page, phase === 'bite' ? ['fighting', 'lost', 'idle'] : ['casting', 'bite']);
    }
    await page.waitForTimeout(GLANCE_MS);
  }
}

export const landFish = (page, press) => playUntil(page, ({ phase }) => phase === 'landed', press);
export const hookFish = (page, press) => playUntil(page, ({ phase }) => phase === 'fighting', press);

/** She comes to a stop while the game goes on around her. */
export async function expectStill(page) {
  async function isStill() {
    const before = await look(page);
    await page.waitForTimeout(300);
    const after = await look(page);
    return (
      after.fish[0].x !== before.fish[0].x &&
      after.player.x === before.player.x &&
      after.player.z === before.player.z
    );
  }
  await expect.poll(isStill, { timeout: 10_000 }).toBe(true);
}
