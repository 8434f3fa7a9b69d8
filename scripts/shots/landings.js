import { ASSISTED, inWater, sampleState } from '../sampleSaves.js';
import { cast } from './cast.js';
import { takeClock } from './clock.js';
import { keepFrame } from './film.js';

const FRAME = { width: 480, height: 270 };
const SCREENS = {
  desktop: { width: 640, height: 360, columns: 4 },
  phone: { width: 375, height: 740, columns: 6 },
};
/** The water in which each kind of hold is filmed. */
const WATERS = { hand: 1, arms: 3, alongside: 6 };
/** Seconds between frames: from the landing to the hold, and then from a release. */
const GAPS = { landing: [0, 0.2, 0.2, 0.2, 0.2, 0.2, 0.3, 1.2], release: [0.25, 0.35, 0.5, 0.5] };
const STEP = 0.05;
const MOST_CASTS = 40;

/** Every species in one page, cut into a sheet of sixteen for each water. */
function sheets(studio) {
  const { tiers, quality } = studio;
  const path = `dev/holds.html?tier=${tiers}&size=${FRAME.width}x${FRAME.height}&columns=4`;
  return studio.previews({ holds: path }, FRAME, async (name, page) => {
    for (const [index, tier] of tiers.toSorted().entries()) {
      const address = await page.evaluate(
        ([top, height]) => {
          const whole = document.querySelector('canvas');
          const sheet = Object.assign(document.createElement('canvas'), { width: whole.width, height });
          sheet.getContext('2d').drawImage(whole, 0, -top);
          return sheet.toDataURL();
        },
        [4 * FRAME.height * index, 4 * FRAME.height],
      );
      await studio.file(`${name}-${tier}-${quality}`, Buffer.from(address.split(',')[1], 'base64'));
    }
  });
}

/** Runs in the page, where a whole fight takes one call. The last moments go by small steps, so that the landing is seen from its start. */
async function fishOn(step) {
  let state;
  do state = await window.tick(state?.hooked?.depthM < 2 ? step : 5 * step);
  while (['casting', 'bite', 'fighting'].includes(state.phase));
  return state;
}

/** Fishes with the assist until a catch has this hold. */
export async function land(page, game, hold, isWanted = () => true) {
  for (let casts = 0; casts < MOST_CASTS; casts++) {
    await game.cast();
    const { landed } = await page.evaluate(fishOn, STEP);
    if (landed?.hold === hold && isWanted(landed)) return;
    await game.wait(1.5);
    if (landed) await page.getByRole('button', { name: /^Keep/ }).dispatchEvent('click');
    await game.wait(1);
  }
  throw new Error(`No catch was held by ${hold}.`);
}

async function strip(page, game, gaps) {
  const pictures = [];
  for (const gap of gaps) {
    for (let left = gap - 1 / 60; left > 1e-6; left -= STEP) await game.tick(Math.min(left, STEP));
    pictures.push(await keepFrame(page));
  }
  return pictures;
}

/** Each kind of hold from real play, from the end of the fight to the release. No species is new, since a first is always kept. */
async function strips(studio) {
  for (const [hold, tier] of Object.entries(WATERS).filter(([, tier]) => studio.tiers.includes(tier))) {
    const state = sampleState({ fish: 127, ...inWater(tier) });
    for (const [name, { columns, ...screen }] of Object.entries(SCREENS)) {
      await studio.film('/fishing', { ...screen, state, prepare: ASSISTED }, async (page) => {
        const game = await takeClock(page);
        await land(page, game, hold);
        const pictures = await strip(page, game, GAPS.landing);
        await page.getByRole('button', { name: /^Release/ }).dispatchEvent('click');
        pictures.push(...(await strip(page, game, GAPS.release)));
        await studio.sheet(`landing-${hold}-${name}-${studio.quality}`, pictures, columns);
      });
    }
  }
}

export async function landings(studio) {
  await sheets(studio);
  await strips(studio);
  await cast(studio);
}
