import { inWater, openGame } from '../sampleSaves.js';
import { takeClock } from '../shots/clock.js';
import { FULL_TANK } from './frames.js';

/** Until the engine has optimised a function, it boxes the numbers in it. */
const FRAMES = { warmUp: 3000, counted: 600 };
const SAMPLING = {
  samplingInterval: 512,
  includeObjectsCollectedByMajorGC: true,
  includeObjectsCollectedByMinorGC: true,
};

const LAKE = '/fishing?quality=low&seed=1';
const SCENES = [
  // What three makes of a scene with next to nothing in it.
  { name: 'garbage in the baseline' },
  { name: 'garbage on Landing', path: '/?quality=low' },
  { name: 'garbage on the lake', path: LAKE, state: inWater(1) },
  { name: 'garbage in fights', path: LAKE, state: inWater(5), fishing: true },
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

/** Runs in the page. With `fishing` she casts whenever her line is in, and the assist does the rest. */
async function runFrames([frames, fishing]) {
  for (let frame = 0; frame < frames; frame++) {
    window.advance(1 / 60);
    if (frame % 30) continue;
    if (fishing && ['idle', 'landed', 'lost'].includes(window.getGameState().phase))
      for (const type of ['keydown', 'keyup'])
        document.body.dispatchEvent(new KeyboardEvent(type, { code: 'Space', key: ' ', bubbles: true }));
    await new Promise((resolve) => setTimeout(resolve));
  }
}

const bytesIn = ({ selfSize, children }) => children.reduce((sum, child) => sum + bytesIn(child), selfSize);

async function rowOf(page, fishing) {
  await page.getByRole('progressbar').first().waitFor({ state: 'hidden' });
  const clock = await takeClock(page);
  await clock.wait(1);
  await page.evaluate(runFrames, [FRAMES.warmUp, fishing]);
  const devtools = await page.context().newCDPSession(page);
  const commitsBefore = await page.evaluate(() => window.commits);
  await devtools.send('HeapProfiler.startSampling', SAMPLING);
  await page.evaluate(runFrames, [FRAMES.counted, fishing]);
  const { profile } = await devtools.send('HeapProfiler.stopSampling');
  return {
    'kB a frame': Number((bytesIn(profile.head) / FRAMES.counted / 1000).toFixed(1)),
    [`React commits in ${FRAMES.counted} frames`]:
      (await page.evaluate(() => window.commits)) - commitsBefore,
  };
}

export async function garbageRows({ browser, gameUrl, baselineUrl }, wanted) {
  const rows = {};
  for (const { name, path, state, fishing } of SCENES.filter(({ name }) => wanted(name))) {
    const page = await openGame(browser, path ? gameUrl + path : baselineUrl, {
      width: 900,
      height: 500,
      state,
      prepare: watchFrames,
    });
    rows[name] = await rowOf(page, fishing);
    await page.close();
  }
  return rows;
}
