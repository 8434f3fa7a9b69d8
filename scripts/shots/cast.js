import { inWater } from '../sampleSaves.js';
import { takeClock } from './clock.js';
import { keepFrame } from './film.js';

const SCREEN = { width: 800, height: 450 };
const COLUMNS = 3;
const FRAME = 1 / 60;
/** Seconds after the release. */
const MOMENTS = { cast: [0.12, 0.22, 0.3, 0.37, 0.46, 0.65, 0.9, 1.15], stagger: [0.3, 0.7] };
const AIM_SECONDS = { tap: 0.08, long: 0.9 };
/** Open water on a rod that is far too light for it, so that any fish is a giant. */
const OUTMATCHED = { ...inWater(6), equippedRod: 'reedcutter' };
const STEP = 0.1;
/** Seconds: for the camera to settle at the waterline, and between two frames of a fight. */
const FIGHT = { settles: 1.5, between: 0.4, frames: 4, longest: 240 };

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
  return [...aiming, ...(await framesAt(page, game, MOMENTS.cast))];
}

/** Fishes and fights by the word, until a fish has been on for a while with her in the picture. */
async function fightInSight(game) {
  let inSight = 0;
  for (let seconds = 0; seconds < FIGHT.longest; seconds += STEP) {
    const { phase, hooked, view } = await game.tick(STEP);
    inSight = hooked && view === 'waterline' ? inSight + STEP : 0;
    if (inSight > FIGHT.settles) return;
    if (['idle', 'landed', 'lost'].includes(phase)) await game.cast();
    else await game.hold(phase === 'bite' || (hooked?.cue ? hooked.cue === 'hold' : hooked?.tension < 70));
  }
  throw new Error('No fish was fought at the waterline.');
}

/** She fights, and then reels on until the fish is lost or landed. */
async function fightStrip(page, game) {
  await fightInSight(game);
  await game.hold(true);
  const moments = Array.from({ length: FIGHT.frames }, (_, frame) => (frame + 1) * FIGHT.between);
  const pictures = await framesAt(page, game, moments);
  while ((await game.tick(STEP)).hooked);
  await game.hold(false);
  return [...pictures, ...(await framesAt(page, game, MOMENTS.stagger))];
}

/** A tap from the shallows and a long cast from the skiff, and then a fight from each: the second braced against a giant. */
export async function cast(studio) {
  for (const [name, state, aim] of [
    ['wading', undefined, AIM_SECONDS.tap],
    ['aboard', OUTMATCHED, AIM_SECONDS.long],
  ]) {
    await studio.film('/fishing', { ...SCREEN, state }, async (page) => {
      const game = await takeClock(page);
      await studio.sheet(`cast-${name}-${studio.quality}`, await castStrip(page, game, aim), COLUMNS);
      await studio.sheet(`braced-${name}-${studio.quality}`, await fightStrip(page, game), COLUMNS);
    });
  }
}
