import { ASSISTED } from '../sampleSaves.js';
import { takeClock } from './clock.js';
import { FIGHTS, hook, saveLacking } from './fights.js';
import { keepFrame } from './film.js';

const SCREEN = { width: 800, height: 450 };
const COLUMNS = 3;
const FRAME = 1 / 60;
/** Seconds after the release. */
const MOMENTS = [0.14, 0.24, 0.31, 0.38, 0.46, 0.6, 0.8, 1.05];
const AIM_SECONDS = { tap: 0.08, long: 0.9 };
/** A frame is kept once the marlin is up with less stamina than each of these. */
const STAMINAS = [30, 18, 10, 4];
const STEP = 0.1;

/** Her hair and the rod need small steps. */
async function pass(game, seconds) {
  for (let left = seconds; left > FRAME / 2; left -= 2 * FRAME) await game.tick(Math.min(left, 2 * FRAME));
}

async function framesAt(page, game, moments) {
  const pictures = [];
  for (const [index, moment] of moments.entries()) {
    await pass(game, moment - (moments[index - 1] ?? 0) - FRAME);
    pictures.push(await keepFrame(page));
  }
  return pictures;
}

async function castStrip(page, game, aimSeconds) {
  await game.wait(1.5);
  await game.hold(true);
  const aiming = await framesAt(page, game, [aimSeconds]);
  await game.hold(false);
  return [...aiming, ...(await framesAt(page, game, MOMENTS))];
}

/** A marlin fights at the surface, so she is in the picture for much of it. */
async function bracedStrip(page, game) {
  const pictures = [];
  let { hooked, view } = await hook(page, game, FIGHTS.marlin.id);
  while (hooked) {
    if (view === 'waterline' && hooked.stamina < STAMINAS[pictures.length])
      pictures.push(await keepFrame(page));
    ({ hooked, view } = await game.tick(STEP));
  }
  return pictures;
}

/** A tap from the shallows, a long cast from the skiff, and her boot on the gunwale against a giant. */
export async function cast(studio) {
  const file = (name, pictures, columns = COLUMNS) =>
    studio.sheet(`cast-${name}-${studio.quality}`, pictures, columns);
  await studio.film('/fishing', SCREEN, async (page) => {
    await file('wading', await castStrip(page, await takeClock(page), AIM_SECONDS.tap));
  });
  await studio.film(
    '/fishing',
    { ...SCREEN, state: saveLacking(FIGHTS.marlin), prepare: ASSISTED },
    async (page) => {
      const game = await takeClock(page);
      await file('aboard', await castStrip(page, game, AIM_SECONDS.long));
      await file('braced', await bracedStrip(page, game), 2);
    },
  );
}
