// Whether the game can be played in real time at the quality that it picks for itself.
import { inWater, openGame } from '../sampleSaves.js';
import { median } from './figures.js';

const REACTION_MS = 250;
const SETTLING_MS = 12_000;
const BITES = 5;
const GLANCE_MS = 20;
/** Between presses that cast or twitch. A catch ignores the button at first, so a cast may need a second one. */
const PRESS_MS = 2000;
const LONGEST_PLAY_MS = 300_000;
/** The first water forgives a mistake. The last has the shortest strike and tells. */
const TIERS = [1, 8];

/** Runs in the page. The state that a frame shows becomes `seen` once that frame is finished and a player has reacted. */
function watchScreen(reactionMs) {
  const gl = document.querySelector('canvas[data-engine]').getContext('webgl2');
  const unfinished = [];
  window.finished = [];
  window.seen = window.getGameState();
  let drew = false;
  const { drawElements } = gl;
  gl.drawElements = (...call) => {
    drew = true;
    drawElements.apply(gl, call);
  };
  requestAnimationFrame(function onFrame() {
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    unfinished.push({ fence, drew, state: window.getGameState(), begun: performance.now() });
    drew = false;
    requestAnimationFrame(onFrame);
  });
  setInterval(() => {
    while (unfinished[0] && gl.getSyncParameter(unfinished[0].fence, gl.SYNC_STATUS) === gl.SIGNALED) {
      const { fence, drew, state, begun } = unfinished.shift();
      gl.deleteSync(fence);
      if (drew) window.finished.push({ begun, lag: performance.now() - begun });
      setTimeout(() => (window.seen = state), reactionMs);
    }
  }, 5);
}

/** Runs in the page. The browser's own timing, from each key to the next picture that it shows. */
function watchKeys() {
  window.keyLags = [];
  new PerformanceObserver((list) => {
    for (const { name, duration } of list.getEntries())
      if (name.startsWith('key')) window.keyLags.push(duration);
  }).observe({ type: 'event', durationThreshold: 16 });
}

/** Plays by real keys, knowing only what has been seen. Returns how each bite ended. */
async function play(page) {
  const endings = [];
  let [held, pumping, before, stageBefore, pressedAt] = [false, true, null, undefined, 0];
  async function hold(down) {
    if (down === held) return;
    held = down;
    await page.keyboard[down ? 'down' : 'up']('Space');
  }
  const deadline = Date.now() + LONGEST_PLAY_MS;
  while (endings.length < BITES && Date.now() < deadline) {
    const { phase, lure, hooked, lastLoss } = await page.evaluate(() => window.seen);
    if (phase === 'fighting') {
      pumping = hooked.tension < (pumping ? 55 : 40);
      await hold(hooked.cue ? hooked.cue === 'hold' : pumping);
    } else if (phase === 'bite') {
      await hold(true);
    } else {
      if (['bite', 'fighting'].includes(before)) endings.push(phase === 'landed' ? phase : lastLoss);
      if (phase !== before || lure?.attending?.stage !== stageBefore) pressedAt = Date.now();
      await hold(false);
      // It lets the lure sink, and twitches it only for a fish that follows and will not close in.
      const wantsPress = phase !== 'casting' || lure?.attending?.stage === 'follow';
      if (wantsPress && Date.now() - pressedAt > PRESS_MS) {
        pressedAt = Date.now();
        await page.keyboard.press('Space');
      }
    }
    stageBefore = lure?.attending?.stage;
    before = phase;
    await page.waitForTimeout(GLANCE_MS);
  }
  return endings;
}

async function rowOf(page) {
  await page.waitForTimeout(SETTLING_MS);
  await page.evaluate(watchScreen, REACTION_MS);
  await page.evaluate(watchKeys);
  const endings = await play(page);
  const frames = await page.evaluate(() => window.finished);
  return {
    resolution: await page.locator('canvas[data-engine]').evaluate((canvas) => canvas.width / innerWidth),
    'frames a second': Number(((1000 * frames.length) / (frames.at(-1).begun - frames[0].begun)).toFixed(1)),
    'ms until a frame is finished': Math.round(median(frames.map(({ lag }) => lag))),
    'ms from a key to the screen': median(await page.evaluate(() => window.keyLags)),
    bites: endings.join(', '),
  };
}

export async function realTimeRows({ browser, gameUrl }, wanted) {
  const rows = {};
  for (const tier of TIERS) {
    const name = `real time on Auto, water ${tier}`;
    if (!wanted(name)) continue;
    const screen = { width: 1280, height: 720, state: inWater(tier) };
    const page = await openGame(browser, `${gameUrl}/fishing?seed=1`, screen);
    rows[name] = await rowOf(page);
    await page.close();
  }
  return rows;
}
