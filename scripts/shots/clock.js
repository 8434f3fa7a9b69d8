/**
 * Runs in the page. From then on its time moves only when told, so a slow screenshot cannot lose a fish.
 * `step` runs a frame and returns the game's state, and `tick` first waits for the screen.
 */
export function stopTime(now = performance.now()) {
  if (window.step) return;
  const due = [];
  performance.now = () => now;
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now });
  const paint = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => due.push(callback);
  window.step = (seconds) => {
    now += seconds * 1000;
    due.splice(0).forEach((callback) => callback(now));
    return window.getGameState?.();
  };
  window.tick = (seconds) => new Promise((resolve) => paint(() => resolve(window.step(seconds))));
}

const ARROWS = { [-1]: 'ArrowLeft', 1: 'ArrowRight' };
/** Shares of the limit, low enough that a frame of 0.4 s cannot carry the tension past it. */
const LEVELS = { pumps: 0.55, leans: 0.8 };

/** Takes over the clock of a page, and returns ways to play Fishing by real keys, a frame at a time. */
export async function takeClock(page) {
  await page.evaluate(stopTime);
  const tick = (seconds = 0.25) => page.evaluate((seconds) => window.tick(seconds), seconds);
  const hold = (down) => page.keyboard[down ? 'down' : 'up']('Space');

  async function until(done, act = async () => {}) {
    let state = await tick(0.02);
    for (let frames = 0; !done(state); frames++) {
      if (frames === 900) throw new Error(`The game never left the phase "${state.phase}".`);
      await act(state);
      state = await tick(0.4);
    }
    return state;
  }

  async function cast() {
    await hold(false);
    await page.keyboard.press('Space');
    await tick(0.1);
  }

  let arrow = null;
  async function lean(side) {
    const key = ARROWS[side] ?? null;
    if (key === arrow) return;
    if (arrow) await page.keyboard.up(arrow);
    if ((arrow = key)) await page.keyboard.down(arrow);
  }

  /** Obeys the cue, pumps between moves, and leans against a move for cover while the line will bear it. */
  async function answer({ hooked: { cue, tension, limit, heading, coverSide } }) {
    await hold(cue ? cue === 'hold' : tension < LEVELS.pumps * limit);
    await lean(heading === coverSide && tension < LEVELS.leans * limit ? -heading : 0);
  }

  const castUntil = (done) => until(done, ({ phase }) => phase !== 'casting' && cast());

  return {
    cast,
    castUntil,
    tick,
    hold,
    until,
    async wait(seconds) {
      for (let left = seconds; left > 0; left -= 0.5) await tick(Math.min(left, 0.5));
    },
    async hook() {
      await castUntil(({ phase }) => phase === 'bite');
      await hold(true);
      await tick();
    },
    async fightUntil(done) {
      const state = await until((state) => !state.hooked || done(state), answer);
      await lean(0);
      return state;
    },
  };
}
