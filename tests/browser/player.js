import { expect } from '@playwright/test';

const GLANCE_MS = 60;

export const look = (page) => page.evaluate(() => window.getGameState());

export const spaceBar = (page) => (down) => page.keyboard[down ? 'down' : 'up']('Space');

/** A press is not answered until a later frame, and a second one before then would undo it. */
async function awaitAnswer(page, phases) {
  // `waitForFunction` needs `eval`, and stock Firefox cannot be told to bypass the policy.
  while (!phases.includes((await look(page)).phase)) await page.waitForTimeout(GLANCE_MS);
}

/** Shares of the limit: the top of the band that pays, how far a pump falls, and what a prize leaves room for. */
const PUMP = { top: 0.84, falls: 0.16, prize: 0.6, leansTo: 0.9 };
/** The most that tension rises in a second, as a share of the limit. */
const RISES = 0.4;

/**
 * What a good player does now: whether the button is `down`, and the `side` to lean to. `seconds` will pass before the next
 * look. One who can lean keeps room for that against a fish that is `wily`.
 */
export function handsFor({ cue, tension, limit, heading, coverSide }, wasDown, seconds, wily = false) {
  const share = tension / limit;
  const top = Math.max((wily ? PUMP.prize : PUMP.top) - RISES * seconds, 0.45);
  return {
    down: cue ? cue === 'hold' : share < (wasDown ? top : top - PUMP.falls),
    side: heading === coverSide && share + RISES * seconds < PUMP.leansTo ? -heading : 0,
  };
}

export const leanKeys = (page) => async (side) => {
  await page.keyboard[side < 0 ? 'down' : 'up']('a');
  await page.keyboard[side > 0 ? 'down' : 'up']('d');
};

/**
 * Plays in real time until `done(state)`: by keys, or by `press(down)` alone, with no lean. After a loss it casts again, as a
 * player would.
 */
export async function playUntil(page, done, press) {
  const lean = press ? () => {} : leanKeys(page);
  press ??= spaceBar(page);
  let [held, leaning, looked] = [false, 0, Date.now()];
  async function hold(down, side = 0) {
    if (down !== held) await press((held = down));
    if (side !== leaning) await lean((leaning = side));
  }

  for (;;) {
    const state = await look(page);
    const seconds = (Date.now() - looked) / 1000;
    looked = Date.now();
    if (done(state)) {
      await hold(false);
      return state;
    }
    const { phase, hooked } = state;
    if (hooked) {
      const { down, side } = handsFor(hooked, held, seconds, hooked.cursed);
      await hold(down, side);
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
