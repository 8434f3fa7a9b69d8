import { inWater } from '../sampleSaves.js';
import { importSource } from '../source.js';
import { takeClock } from './clock.js';
import { keepFrame } from './film.js';

const { SPECIES, weightKgAt } = await importSource('catalogue/species/index.ts');

const SCREEN = { width: 800, height: 450 };
const COLUMNS = 3;
const FRAME = 1 / 60;
/** Seconds after the release. */
const MOMENTS = { cast: [0.14, 0.24, 0.31, 0.38, 0.46, 0.6, 0.8, 1.05], stagger: [0.3, 0.7] };
const AIM_SECONDS = { tap: 0.08, long: 0.9 };
/** Open water, on the lightest rod that reaches its giants. */
const IN_THE_BLUE = {
  ...inWater(6),
  rods: { reedcutter: 3, ironwake: 1, moonthread: 4 },
  equippedRod: 'ironwake',
};
const GIANT_KG = 22;
const STEP = 0.2;
/** Seconds, but for `frames`. */
const FIGHT = { between: 0.5, frames: 4, longest: 240 };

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

function hookedKg({ hooked, fish }) {
  const gapTo = ({ x, z }) => Math.hypot(x - hooked.x, z - hooked.z);
  const [{ species, lengthCm }] = fish.toSorted((one, other) => gapTo(one) - gapTo(other));
  return weightKgAt(
    SPECIES.find(({ id }) => id === species),
    lengthCm,
  );
}

/** Fights by the word, and keeps a frame now and then while she is in the picture with a fish of this weight. It lets lesser ones go. */
async function fightInSight(page, game, leastKg) {
  const pictures = [];
  let [inSight, step] = [0, STEP];
  for (let seconds = 0; pictures.length < FIGHT.frames; seconds += step) {
    if (seconds > FIGHT.longest) throw new Error('No fish was fought at the waterline.');
    const state = await game.tick(step);
    const { phase, hooked, view } = state;
    const isWanted = hooked && hookedKg(state) >= leastKg;
    inSight = isWanted && view === 'waterline' ? inSight + step : 0;
    step = inSight > 0 ? 3 * FRAME : STEP;
    if (inSight > FIGHT.between) {
      pictures.push(await keepFrame(page));
      inSight = FRAME;
    }
    if (['idle', 'landed', 'lost'].includes(phase)) await game.cast();
    else if (hooked && !isWanted) await game.hold(true);
    else await game.hold(phase === 'bite' || (hooked?.cue ? hooked.cue === 'hold' : hooked?.tension < 70));
  }
  return pictures;
}

/** She fights, and then reels on regardless until the fish is lost or landed. */
async function fightStrip(page, game, leastKg) {
  const pictures = await fightInSight(page, game, leastKg);
  await game.hold(true);
  while ((await game.tick(STEP / 2)).hooked);
  await game.hold(false);
  return [...pictures, ...(await framesAt(page, game, MOMENTS.stagger))];
}

/** A tap from the shallows and a long cast from the skiff, and then a fight from each: the second braced against a giant. */
export async function cast(studio) {
  for (const [name, fight, state, aim, leastKg] of [
    ['wading', 'pumping', undefined, AIM_SECONDS.tap, 0],
    ['aboard', 'braced', IN_THE_BLUE, AIM_SECONDS.long, GIANT_KG],
  ]) {
    await studio.film('/fishing', { ...SCREEN, state }, async (page) => {
      const game = await takeClock(page);
      await studio.sheet(`cast-${name}-${studio.quality}`, await castStrip(page, game, aim), COLUMNS);
      await studio.sheet(`cast-${fight}-${studio.quality}`, await fightStrip(page, game, leastKg), COLUMNS);
    });
  }
}
