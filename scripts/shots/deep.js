import { inWater } from '../sampleSaves.js';
import { importSource } from '../source.js';
import { takeClock } from './clock.js';
import { keepFrame } from './film.js';

const { waterOf } = await importSource('waters/index.ts');
const { bedDepthAt, trueDepthOf } = await importSource('waters/column.ts');

const SCREENS = { desktop: { width: 1280, height: 720 }, phone: { width: 375, height: 740 } };
/** Pixels to a CSS pixel. The pages are laid out at full size, and drawn in a quarter of the time. */
const SCALE = 0.5;
const STRIP = { screen: { width: 960, height: 540 }, frames: 8, columns: 4 };
/** Shares of the way to the bed. The first is at least `shallowest` scene metres down, where the camera has gone under. */
const DEPTHS = { shares: [0.3, 0.62, 0.95], shallowest: 3 };
/** Scene metres down. */
const FALL = [2.5, 4.5, 6.5, 9, 12, 15.5, 18.5, 24];
const STEP = 0.1;
const LONGEST_SECONDS = 120;
/** The lure is swum this many metres from its splash before it is swum back. */
const DODGE = 2.5;

/** Plays by real keys, a step at a time. */
export async function takeRod(page) {
  const game = await takeClock(page);
  let [arrow, splash, away] = [null, null, 'ArrowLeft'];

  async function swim(key) {
    if (key === arrow) return;
    if (arrow) await page.keyboard.up(arrow);
    if ((arrow = key)) await page.keyboard.down(arrow);
  }

  /** Casts again whenever the line is in. With `dodges`, it swims the lure clear of any fish that attends to it. */
  async function fishUntil(what, done, dodges = false) {
    for (let seconds = 0; seconds < LONGEST_SECONDS; seconds += STEP) {
      const state = await game.tick(STEP);
      const { lure, phase } = state;
      if (lure && done(state)) return (await swim(null), state);
      splash = lure && (splash ?? lure);
      const isFar = lure && Math.hypot(lure.x - splash.x, lure.z - splash.z) > DODGE;
      if (isFar && !arrow) [away, splash] = [away === 'ArrowLeft' ? 'ArrowRight' : 'ArrowLeft', lure];
      await swim(dodges && lure?.attending ? away : null);
      if (['idle', 'landed', 'lost'].includes(phase)) await game.cast();
    }
    throw new Error(`${what} never came.`);
  }

  /** Brings the line in, on a screen of this size. */
  async function startOn(screen) {
    await swim(null);
    await page.evaluate(() => window.setGameState({ casting: false }));
    await page.setViewportSize(screen);
    await page.waitForFunction(
      (width) => document.querySelector('canvas[data-engine]').clientWidth === width,
      screen.width,
      { polling: 50 },
    );
    await game.wait(2);
  }
  return { game, swim, fishUntil, startOn };
}

async function threeDepths(page, { fishUntil }, water) {
  const { lure } = await fishUntil('The splash', () => true);
  const bed = bedDepthAt(water, lure.x, lure.z);
  const pictures = [];
  for (const share of DEPTHS.shares) {
    const depthM = trueDepthOf(water, Math.max(share * bed, DEPTHS.shallowest));
    // The lure may have been swum over higher ground.
    const isThere = ({ lure }) => lure.depthM >= depthM || (lure.action === 'still' && !lure.attending);
    await fishUntil(`A depth of ${Math.round(depthM)} m`, isThere, true);
    pictures.push(await keepFrame(page));
  }
  return pictures;
}

/** The Abyss from the surface to the lights. */
async function fall({ fishUntil, startOn }, page, water) {
  await startOn(STRIP.screen);
  const pictures = [];
  for (const depth of FALL) {
    const depthM = trueDepthOf(water, depth);
    await fishUntil(`A depth of ${Math.round(depthM)} m`, ({ lure }) => lure.depthM >= depthM, true);
    pictures.push(await keepFrame(page));
  }
  return pictures;
}

async function strips(studio, page, { game, swim, fishUntil, startOn }, tier) {
  async function strip(name, seconds, act = async () => {}) {
    const pictures = [];
    for (let frame = 0; frame < STRIP.frames; frame++) {
      for (let left = seconds / STRIP.frames; left > 1e-6; left -= STEP)
        await act(await game.tick(Math.min(left, STEP)));
      pictures.push(await keepFrame(page));
    }
    await studio.sheet(`deep-${tier}-${name}-${studio.quality}`, pictures, STRIP.columns);
  }
  const reaching = (stage) => fishUntil(`A fish's ${stage}`, ({ lure }) => lure.attending?.stage === stage);

  await startOn(STRIP.screen);
  await game.cast();
  await strip('crossing', 2.4);
  await startOn(STRIP.screen);
  await reaching('follow');
  await strip('follow', 2.4);
  await startOn(STRIP.screen);
  await reaching('follow');
  await game.wait(0.8);
  await swim('ArrowLeft');
  await strip('refusal', 3, ({ lure }) => lure?.attending || swim(null));
  await startOn(STRIP.screen);
  await reaching('close');
  let hasWaited = 0;
  await strip('take', 2.4, ({ phase }) => phase === 'bite' && ++hasWaited > 4 && game.hold(true));
}

/** Each water at three depths on both screens. The first has strips of the crossing, a follow, a refusal and a take, and the last of the fall. */
export async function deep(studio) {
  for (const tier of studio.tiers) {
    const options = { ...SCREENS.desktop, deviceScaleFactor: SCALE, state: inWater(tier) };
    await studio.film('/fishing', options, async (page) => {
      const rod = await takeRod(page);
      const pictures = [];
      for (const screen of Object.values(SCREENS)) {
        await rod.startOn(screen);
        pictures.push(...(await threeDepths(page, rod, waterOf(tier))));
      }
      await studio.sheet(`deep-${tier}-${studio.quality}`, pictures, pictures.length);
      if (tier === 1) await strips(studio, page, rod, tier);
      if (tier === 8)
        await studio.sheet(
          `deep-8-fall-${studio.quality}`,
          await fall(rod, page, waterOf(tier)),
          STRIP.columns,
        );
    });
  }
}
