import { inWater, openGame, WITH_THE_BELL } from '../sampleSaves.js';
import { approachAltar } from '../shots/climb.js';
import { takeClock } from '../shots/clock.js';
import { sampleAllocations } from './allocations.js';
import { FULL_TANK } from './frames.js';

/** Until the engine has optimised a function, it boxes the numbers in it. */
const FRAMES = { warmUp: 3000, counted: 600 };

const LAKE = '/fishing?quality=low&seed=1';
const SCENES = [
  // What three makes of a scene with next to nothing in it.
  { name: 'garbage in the baseline' },
  { name: 'garbage on Landing', path: '/?quality=low' },
  { name: 'garbage on the lake', path: LAKE, state: inWater(1) },
  { name: 'garbage in fights', path: LAKE, state: inWater(5), pastime: 'fishing' },
  {
    name: 'garbage on the climb',
    path: LAKE,
    state: { ...inWater(6), altars: [6] },
    begin: approachAltar,
    pastime: 'climbing',
    during: 'climb',
  },
  {
    name: 'garbage at midnight',
    path: LAKE,
    state: WITH_THE_BELL,
    begin: (page) => page.keyboard.press('b'),
    pastime: 'fishing',
    during: 'midnight',
  },
  {
    name: 'garbage in a full tank',
    path: '/aquarium?tier=all&quality=low',
    state: FULL_TANK,
  },
];

/** Runs in the page. Counts React's commits, and skips the rasteriser, which has no part in either figure. */
function watchFrames() {
  const gl = WebGL2RenderingContext.prototype;
  for (const draw of ['drawArrays', 'drawElements']) gl[draw] = gl[`${draw}Instanced`] = () => {};
  localStorage.setItem(
    'cast-into-the-deep/settings',
    JSON.stringify({ version: 1, state: { assist: 'on' } }),
  );
  window.commits = 0;
  window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
    supportsFiber: true,
    inject: () => 1,
    onCommitFiberRoot: () => window.commits++,
  };
}

/** Runs in the page. She casts whenever her line is in, and the assist does the rest; or she climbs up and down. */
async function runFrames([frames, pastime]) {
  function press(code, key) {
    for (const type of ['keydown', 'keyup'])
      document.body.dispatchEvent(new KeyboardEvent(type, { code, key, bubbles: true }));
  }
  for (let frame = 0; frame < frames; frame++) {
    window.advance(1 / 60);
    if (frame % 30) continue;
    if (pastime === 'climbing') press('KeyE', 'e');
    if (pastime === 'fishing' && ['idle', 'landed', 'lost'].includes(window.getGameState().phase))
      press('Space', ' ');
    await new Promise((resolve) => setTimeout(resolve));
  }
}

async function rowOf(page, { name, begin, pastime, during }) {
  await page.getByRole('progressbar').first().waitFor({ state: 'hidden' });
  const clock = await takeClock(page);
  await clock.wait(1);
  await begin?.(page, clock);
  await page.evaluate(runFrames, [FRAMES.warmUp, pastime]);
  const commitsBefore = await page.evaluate(() => window.commits);
  const bytes = await sampleAllocations(page, () => page.evaluate(runFrames, [FRAMES.counted, pastime]));
  const commits = (await page.evaluate(() => window.commits)) - commitsBefore;
  if (during && !(await clock.tick(0.02))[during]) throw new Error(`No ${during} was seen in "${name}".`);
  const aFrame = (total) => Number((total / FRAMES.counted / 1000).toFixed(2));
  return {
    'kB a frame: three and Fiber': aFrame(bytes.three),
    "the game's numbers": aFrame(bytes.numbers),
    "the game's objects": aFrame(bytes.objects),
    [`React commits in ${FRAMES.counted} frames`]: commits,
  };
}

export async function garbageRows({ browser, gameUrl, baselineUrl }, wanted) {
  const rows = {};
  for (const scene of SCENES.filter(({ name }) => wanted(name))) {
    const { name, path, state } = scene;
    const page = await openGame(browser, path ? gameUrl + path : baselineUrl, {
      width: 900,
      height: 500,
      state,
      prepare: watchFrames,
    });
    rows[name] = await rowOf(page, scene);
    await page.close();
  }
  return rows;
}
