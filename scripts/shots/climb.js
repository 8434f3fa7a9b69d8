import { inWater, sampleState } from '../sampleSaves.js';
import { importSource } from '../source.js';
import { takeClock } from './clock.js';
import { keepFrame } from './film.js';

const { ALTAR_TIERS, riddleOf } = await importSource('catalogue/altars.ts');
const { speciesOf } = await importSource('catalogue/species/index.ts');

const FRAME = { width: 480, height: 300 };
const VIEW = { width: 640, height: 400 };
const SCENE_ONLY = {
  style: 'body * { visibility: hidden !important; } canvas { visibility: visible !important; }',
};
/** The Open Blue, whose swell makes the step from the skiff hardest. */
const CLIMBED = 6;
/** Metres from the middle of the stack. */
const RANGE = { seen: 18, reached: 4.6 };
const SECONDS_A_FRAME = 0.48;
const WAKING_FRAMES = 12;

/** Puts her between the start and the altar, facing it. */
async function approachAltar(page, game, range = RANGE.reached) {
  const { altar } = await game.tick(0.02);
  const share = 1 - range / Math.hypot(altar.x, altar.z);
  const player = { x: altar.x * share, z: altar.z * share, heading: Math.atan2(altar.x, -altar.z) };
  await page.evaluate((player) => window.setGameState({ player }), player);
  await game.wait(1);
}

async function climbAndWake(studio, page) {
  const game = await takeClock(page);
  async function strip(name, isDone) {
    const pictures = [];
    do pictures.push(await keepFrame(page, SCENE_ONLY));
    while (!isDone(await game.tick(SECONDS_A_FRAME), pictures.length));
    await studio.sheet(`climb-${name}`, pictures, 4);
  }

  await approachAltar(page, game);
  await page.keyboard.press('e');
  await game.until(({ climb }) => climb === 'ascending');
  await strip('up', ({ climb }) => climb === 'atop');
  await game.tick();
  // A carving is pressed by key, since a click waits for frames that the held clock never gives.
  for (const species of riddleOf(CLIMBED).carvings)
    await page
      .getByRole('dialog')
      .getByRole('button', { name: speciesOf(species).name })
      .press('Enter');
  await strip('waking', (_, frames) => frames === WAKING_FRAMES);
  await game.wait(4);
  await page.keyboard.press('e');
  await strip('down', ({ climb }) => climb === null);
}

/** Strips of the way up, the waking and the way down; then each altar from the start and from nearer. */
export async function climb(studio) {
  const state = sampleState({ fish: 120, ...inWater(CLIMBED) });
  await studio.film('/fishing', { ...FRAME, state }, (page) => climbAndWake(studio, page));

  const pictures = [];
  for (const tier of ALTAR_TIERS) {
    await studio.film('/fishing', { ...VIEW, state: inWater(tier) }, async (page) => {
      const game = await takeClock(page);
      await game.tick();
      pictures.push(await keepFrame(page, SCENE_ONLY));
      await approachAltar(page, game, RANGE.seen);
      pictures.push(await keepFrame(page, SCENE_ONLY));
    });
  }
  await studio.sheet('climb-altars', pictures, 2);
}
