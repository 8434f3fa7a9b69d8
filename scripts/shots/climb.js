import { inWater } from '../sampleSaves.js';
import { takeClock } from './clock.js';
import { capture } from './Studio.js';

const FRAME = { width: 480, height: 300 };
const SCENE_ONLY = {
  style: 'body * { visibility: hidden !important; } canvas { visibility: visible !important; }',
};
const ALTAR_TIERS = [3, 4, 5, 6, 7];
/** The Open Blue, whose swell makes the step from the skiff hardest. */
const CLIMBED = 6;
/** Metres from the middle of the stack. */
const RANGE = { seen: 13, reached: 4.6 };
const SECONDS_A_FRAME = 0.35;

/** Puts her between the start and the altar, facing it. */
async function approach(page, game, range) {
  const { altar } = await game.tick(0.02);
  const share = 1 - range / Math.hypot(altar.x, altar.z);
  const player = { x: altar.x * share, z: altar.z * share, heading: Math.atan2(altar.x, -altar.z) };
  await page.evaluate((player) => window.setGameState({ player }), player);
  await game.wait(1);
}

/** Strips of the way up and the way down; then each altar from the start and close to, asleep and awake. */
export async function climb(studio) {
  await studio.visit('/fishing', { ...FRAME, state: inWater(CLIMBED) }, async (page) => {
    const game = await takeClock(page);
    async function strip(name, lastStage) {
      const pictures = [];
      await page.keyboard.press('e');
      let state = await game.until(({ climb }) => climb && climb !== 'mooring' && climb !== 'atop');
      while (state.climb !== lastStage) {
        pictures.push(await capture(page, SCENE_ONLY));
        state = await game.tick(SECONDS_A_FRAME);
      }
      await studio.sheet(`climb-${name}`, pictures, 4);
      return state;
    }

    await approach(page, game, RANGE.reached);
    const { paused } = await strip('up', 'atop');
    // The scroll holds the game until it is put away.
    if (paused) await page.keyboard.press('Escape');
    await game.wait(0.5);
    await strip('down', null);
  });

  const pictures = [];
  for (const tier of ALTAR_TIERS) {
    for (const altars of [[], [tier]]) {
      await studio.visit('/fishing', { ...FRAME, state: { ...inWater(tier), altars } }, async (page) => {
        const game = await takeClock(page);
        await game.tick();
        pictures.push(await capture(page, SCENE_ONLY));
        await approach(page, game, RANGE.seen);
        pictures.push(await capture(page, SCENE_ONLY));
      });
    }
  }
  await studio.sheet('climb-altars', pictures, 4);
}
