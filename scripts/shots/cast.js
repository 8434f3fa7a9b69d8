import { ASSISTED, inWater } from '../sampleSaves.js';
import { importSource } from '../source.js';
import { takeClock } from './clock.js';
import { keepFrame } from './film.js';

const { SPECIES, weightKgAt } = await importSource('catalogue/species/index.ts');

const SCREEN = { width: 800, height: 450 };
const COLUMNS = 3;
const FRAME = 1 / 60;
/** Seconds after the release. */
const MOMENTS = [0.14, 0.24, 0.31, 0.38, 0.46, 0.6, 0.8, 1.05];
const AIM_SECONDS = { tap: 0.08, long: 0.9 };
/** Open water, on the lightest rod that reaches its giants. */
const IN_THE_BLUE = {
  ...inWater(6),
  rods: { reedcutter: 3, ironwake: 1, moonthread: 4 },
  equippedRod: 'ironwake',
};
const GIANT_KG = 22;
const STEP = 0.2;
/** She is back in the picture for the end of a fight. A frame is kept as the fish's stamina falls under each of these. */
const STAMINAS = [15, 9, 4];
const LONGEST_SECONDS = 240;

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

function hookedKg({ hooked, fish }) {
  const gapTo = ({ x, z }) => Math.hypot(x - hooked.x, z - hooked.z);
  const [{ species, lengthCm }] = fish.toSorted((one, other) => gapTo(one) - gapTo(other));
  return weightKgAt(
    SPECIES.find(({ id }) => id === species),
    lengthCm,
  );
}

/** Fishes with the assist until a fish of this weight tires. */
async function fightStrip(page, game, leastKg) {
  const pictures = [];
  for (let seconds = 0; seconds < LONGEST_SECONDS; seconds += STEP) {
    const state = await game.tick(STEP);
    if (state.hooked?.stamina < STAMINAS[pictures.length] && hookedKg(state) >= leastKg)
      pictures.push(await keepFrame(page));
    if (pictures.length === STAMINAS.length) return pictures;
    if (['idle', 'landed', 'lost'].includes(state.phase)) await game.cast();
  }
  throw new Error(`No fish of ${leastKg} kg was fought to the end.`);
}

/** A tap from the shallows and a long cast from the skiff, and then a fight from each: the second braced against a giant. */
export async function cast(studio) {
  for (const [name, fight, state, aim, leastKg] of [
    ['wading', 'pumping', undefined, AIM_SECONDS.tap, 0],
    ['aboard', 'braced', IN_THE_BLUE, AIM_SECONDS.long, GIANT_KG],
  ]) {
    await studio.film('/fishing', { ...SCREEN, state, prepare: ASSISTED }, async (page) => {
      const game = await takeClock(page);
      await studio.sheet(`cast-${name}-${studio.quality}`, await castStrip(page, game, aim), COLUMNS);
      await studio.sheet(`cast-${fight}-${studio.quality}`, await fightStrip(page, game, leastKg), COLUMNS);
    });
  }
}
