import { probedScreen } from '../bench/probe.js';
import { WITH_THE_BELL } from '../sampleSaves.js';
import { takeClock } from './clock.js';
import { keepFrame } from './film.js';

const SCREENS = {
  wide: { width: 1280, height: 720 },
  upright: { width: 375, height: 740, hasTouch: true, isMobile: true },
  still: { width: 1280, height: 720, reducedMotion: 'reduce' },
};
/** Seconds from each frame of a strip to the next. */
const STRIPS = {
  rising: [3, 2, 2, 0.8, 0.7, 2.4],
  landing: [1, 3],
  leaving: [2, 1.2],
};
const MOVES = ['run', 'dive', 'jump', 'charge'];
/** Seconds of play to a frame. A tell is brief, and a longer step could miss it. */
const STEPS = { watching: 0.25, passing: 0.5 };

/** Runs in the page. */
function countShadersAndAssist() {
  const { prototype } = WebGL2RenderingContext;
  const { linkProgram } = prototype;
  window.shadersBuilt = 0;
  prototype.linkProgram = function (program) {
    window.shadersBuilt++;
    linkProgram.call(this, program);
  };
  localStorage.setItem(
    'cast-into-the-deep/settings',
    JSON.stringify({ version: 1, state: { assist: 'on' } }),
  );
}

/** Runs in the page: plays on until the game reaches a stage, or the lens shows a move or its tell. */
async function playOn({ seconds = 400, stage, move, telling, step }) {
  const isTold = () =>
    document.querySelector(`[data-telling=${telling}] strong`)?.textContent === `${move.toUpperCase()}:`;
  for (let left = seconds; left > 0; left -= step) {
    const { midnight } = await window.tick(Math.min(left, step));
    if (stage ? midnight?.stage === stage : move && isTold()) return;
  }
  if (stage || move) throw new Error(`The ${stage ?? move} never came.`);
}

async function film(studio, page, screen) {
  const game = await takeClock(page);
  const most = { draws: 0, triangles: 0 };
  const columns = screen === 'upright' ? 6 : 2;
  const play = (until) =>
    page.evaluate(playOn, { step: until.stage ? STEPS.passing : STEPS.watching, ...until });
  let pictures = [];

  async function shoot(seconds) {
    await play({ seconds });
    const drawn = await page.evaluate(() => window.probe.count(() => window.tick(0.02)));
    for (const key in most) most[key] = Math.max(most[key], drawn[key]);
    pictures.push(await keepFrame(page));
  }
  async function file(name) {
    await studio.sheet(`leviathan-${name}-${screen}`, pictures, columns);
    pictures = [];
    const built = await page.evaluate(() => window.shadersBuilt);
    console.log(
      `  Since the Bell: at most ${most.draws} draw calls and ${most.triangles} triangles, and ${built} shaders built.`,
    );
  }
  async function shootMove(move) {
    await play({ move, telling: true });
    await shoot(0.3);
    await play({ move, telling: false });
    await shoot(0.5);
  }

  await game.wait(1);
  await page.evaluate(() => (window.shadersBuilt = 0));
  await page.keyboard.press('b');
  for (const seconds of STRIPS.rising) await shoot(seconds);
  await file('rising');

  await play({ stage: 'waiting' });
  await game.castUntil(({ hooked }) => hooked);
  for (const move of MOVES.slice(0, 2)) await shootMove(move);
  await play({ stage: 'sounding' });
  for (const seconds of [1.5, 6]) await shoot(seconds);
  await play({ stage: 'hooked' });
  for (const move of MOVES.slice(2)) await shootMove(move);
  await play({ stage: 'sounding' });
  await play({ stage: 'hooked' });
  for (const seconds of [0.6, 4]) await shoot(seconds);
  await file('fight');

  await play({ stage: 'landed' });
  for (const seconds of STRIPS.landing) await shoot(seconds);
  await page.getByRole('button', { name: 'Keep' }).press('Enter');
  for (const seconds of STRIPS.leaving) await shoot(seconds);
  await file('landing');
}

/** Strips of the rising, the fight and the landing, played by the assist in the Open Blue. */
export async function leviathan(studio, screens = Object.keys(SCREENS)) {
  const prepare = `(${countShadersAndAssist})(); ${probedScreen().prepare};`;
  for (const screen of screens)
    await studio.film('/fishing', { ...SCREENS[screen], state: WITH_THE_BELL, prepare }, (page) =>
      film(studio, page, screen),
    );
}
