import { inWater } from '../sampleSaves.js';
import { takeClock } from './clock.js';
import { keepFrame } from './film.js';
import { scrollToStop, stopsOf } from './scrolling.js';
import { SCREENS } from './Studio.js';

const FRAME = { width: 480, height: 300 };
const SCENE_ONLY = {
  style: 'body * { visibility: hidden !important; } canvas { visibility: visible !important; }',
};
const STRIP_FRAMES = 8;

/** Each stop of the scroll, at each width. */
export async function landing(studio) {
  for (const screen of SCREENS) {
    await studio.film('/', screen, async (page) => {
      const pictures = [await keepFrame(page)];
      for (const stop of await stopsOf(page)) {
        await scrollToStop(page, stop);
        pictures.push(await keepFrame(page));
      }
      await studio.sheet(`landing-scroll-${screen.width}`, pictures, screen.width > screen.height ? 2 : 7);
    });
  }
}

/** The waters, a row each, facing north, east, south and west. */
export async function waters(studio) {
  const pictures = [];
  for (const tier of studio.tiers) {
    await studio.film('/fishing', { ...FRAME, state: inWater(tier) }, async (page) => {
      const game = await takeClock(page);
      for (const quarter of [0, 1, 2, 3]) {
        await page.evaluate(
          (heading) => window.setGameState({ player: { heading } }),
          (quarter * Math.PI) / 2,
        );
        await game.wait(1.5);
        pictures.push(await keepFrame(page, SCENE_ONLY));
      }
    });
  }
  await studio.sheet('waters', pictures, 4);
}

/** Strips of the cast, a run, a jump and a landing, played in the River Mouth. */
export async function motion(studio) {
  await studio.film('/fishing', { ...FRAME, state: { rods: { reedcutter: 3 }, tier: 2 } }, async (page) => {
    const game = await takeClock(page);
    const isTold = (move) => page.getByRole('region', { name: 'Fight' }).getByText(`${move}:`).isVisible();
    async function strip(name, seconds) {
      const pictures = [];
      for (let frame = 0; frame < STRIP_FRAMES; frame++) {
        await game.tick(seconds / STRIP_FRAMES);
        pictures.push(await keepFrame(page, SCENE_ONLY));
      }
      await studio.sheet(`motion-${name}`, pictures, 4);
    }

    await game.hold(true);
    await game.wait(0.5);
    await game.hold(false);
    await strip('cast', 1.2);
    const unseen = new Set(['run', 'jump']);
    while (unseen.size > 0) {
      await game.hook();
      while ((await game.fightUntil(({ hooked }) => hooked.cue === 'release')).hooked) {
        await game.hold(false);
        for (const move of unseen) if ((await isTold(move)) && unseen.delete(move)) await strip(move, 2.2);
        await game.fightUntil(({ hooked }) => !hooked.cue);
      }
      await strip('landing', 1.1);
    }
  });
}

export const heroine = (studio) =>
  studio.previews(
    { heroine: 'dev/heroine.html?shots=idle:face,idle:front,idle:back&columns=3&quality=high' },
    { width: 1680, height: 800 },
  );

/** A sheet of sixteen for each water. */
export const fish = (studio) =>
  studio.previews(
    Object.fromEntries(studio.tiers.map((tier) => [`fish-${tier}`, `dev/fish.html?tier=${tier}`])),
    {
      width: 1600,
      height: 1000,
    },
  );
