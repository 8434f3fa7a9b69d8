import { probedScreen } from '../bench/probe.js';
import { ASSISTED, inWater, WITH_THE_BELL } from '../sampleSaves.js';
import { importSource } from '../source.js';
import { takeClock } from './clock.js';
import { takeRod } from './deep.js';
import { keepFrame, skipCharting } from './film.js';

const { waterOf } = await importSource('waters/index.ts');
const { trueDepthOf } = await importSource('waters/column.ts');
const { TAP_RANGE } = await importSource('game/line/cast.ts');

const WIDE = { width: 1280, height: 720, deviceScaleFactor: 0.5 };
const PHONE = { width: 375, height: 740, hasTouch: true, isMobile: true, deviceScaleFactor: 0.7 };
/** Each is one whole midnight, or a glimpse. */
const FILMS = {
  blue: { tier: 6, screen: WIDE },
  forest: { tier: 3, screen: WIDE },
  phone: { tier: 1, screen: PHONE },
  still: { tier: 8, screen: { ...WIDE, reducedMotion: 'reduce' } },
  chart: { tier: 4, screen: WIDE, path: '/fishing?quality=chart' },
  twilight: { tier: 7, screen: WIDE, glimpsedAt: 'jelly-bloom' },
  abyss: { tier: 8, screen: WIDE, glimpsedAt: 'throat' },
};
const SOUNDING = [0.5, 0.6, 2.6, 5.2, 5.6, 5.6, 5.6, 5.6, 5.6, 5.6];
/** In the order of play. A number is seconds to a frame, `lean` waits for a danger, and `calm` for the end of one. */
const STRIPS = {
  rising: [4, 4, 2.5],
  tow: [1.2, 5, 'lean', 0.9, 3, 3],
  down: SOUNDING,
  dark: [1.6, 'lean', 'calm', 0.9, 5, 'lean', 'calm', 1.5],
  up: [2.8, ...Array(7).fill(5.6), 1.8],
  waterline: [0.3, 1.9, 'lean', 0.9, 3.3, 3.3],
  landed: [0.8, 3],
  leaving: [2, 1.2],
};
const GLIMPSE = { depth: 6, stepsApart: 11, frames: 6 };
/** Seconds of play to a step. A danger is brief, and a longer step could miss it. */
const STEPS = { brief: 0.1, watching: 0.25, passing: 0.5 };

/** Runs in the page: plays on for some seconds, or until the midnight reaches an act, a stage, a danger or a calm. */
async function playOn({ until, step }) {
  const isTimed = typeof until === 'number';
  for (let left = isTimed ? until : 400; left > 0; left -= step) {
    const { midnight } = await window.tick(Math.min(left, step));
    if ([midnight?.act, midnight?.stage, midnight?.lean ? 'lean' : 'calm'].includes(until)) return;
  }
  if (!isTimed) throw new Error(`The ${until} never came.`);
}

async function film(studio, page, name, strips) {
  const game = await takeClock(page);
  const play = (until, step = STEPS.watching) => page.evaluate(playOn, { until, step });
  const columns = name === 'phone' ? 10 : 3;

  async function shoot(strip) {
    const most = { draws: 0, triangles: 0 };
    const pictures = [];
    for (const until of strips[strip] ?? []) {
      await play(until, until === 'lean' ? STEPS.brief : STEPS.watching);
      if (until === 'calm') continue;
      if (until === 'lean') await play(0.1);
      const drawn = await page.evaluate(() => window.probe.count(() => window.tick(0.02)));
      for (const key in most) most[key] = Math.max(most[key], drawn[key]);
      pictures.push(await keepFrame(page));
    }
    if (pictures.length === 0) return;
    await studio.sheet(`leviathan-${name}-${strip}`, pictures, Math.min(columns, pictures.length));
    const built = await page.evaluate(() => window.probe.links);
    console.log(
      `  At most ${most.draws} draw calls and ${most.triangles} triangles. ${built} shaders built since the Bell.`,
    );
  }

  if ((await game.tick()).player.stance === 'wading') await page.keyboard.press('e');
  await game.until(({ player }) => player.stance === 'aboard');
  await game.wait(1);
  await page.evaluate(() => (window.probe.links = 0));
  await page.keyboard.press('b');
  await shoot('rising');
  await play('waiting', STEPS.passing);
  await game.castUntil(({ hooked }) => hooked);
  for (const act of ['tow', 'down', 'dark', 'up', 'waterline', 'landed']) {
    await play(act, STEPS.passing);
    await shoot(act);
  }
  await play(1.5);
  await page.getByRole('button', { name: 'Keep' }).press('Enter');
  await shoot('leaving');
}

/** Ordinary fishing in one of the last two waters, with the lure swum clear of every fish. */
async function glimpse(studio, page, tier, lie) {
  const { game, fishUntil } = await takeRod(page);
  const { x, z } = waterOf(tier).lies.find(({ id }) => id === lie);
  await page.evaluate((player) => window.setGameState({ player }), { x, z: z + TAP_RANGE, heading: 0 });
  await game.wait(2);
  const depthM = trueDepthOf(waterOf(tier), GLIMPSE.depth);
  await fishUntil('The deep', ({ lure }) => lure.depthM >= depthM, true);
  const pictures = [];
  while (pictures.length < GLIMPSE.frames) {
    let steps = 0;
    await fishUntil('The next frame', () => ++steps === GLIMPSE.stepsApart, true);
    pictures.push(await keepFrame(page));
  }
  await studio.sheet(`leviathan-glimpse-${tier}`, pictures, 3);
}

/** A strip of each part of midnight, played by the assist: in two unlike waters, on a phone, with reduced motion and on the chart. */
export async function leviathan(studio, names = Object.keys(FILMS), strips = STRIPS) {
  const prepare = `(${skipCharting})(); ${ASSISTED} ${probedScreen().prepare};`;
  for (const name of names) {
    const { tier, screen, glimpsedAt, path = '/fishing' } = FILMS[name];
    if (glimpsedAt) {
      await studio.film('/fishing', { ...screen, state: inWater(tier) }, (page) =>
        glimpse(studio, page, tier, glimpsedAt),
      );
      continue;
    }
    const state = { ...WITH_THE_BELL, ...inWater(tier) };
    await studio.film(path, { ...screen, state, prepare }, (page) => film(studio, page, name, strips));
  }
}
