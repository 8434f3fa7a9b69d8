import { openGame } from '../sampleSaves.js';
import { against, median, ratioOf } from './figures.js';
import { PROBED_SCREEN } from './probe.js';

const RUNS = 3;
const BUDGET = 2;

/** Each page has a browser profile of its own, so nothing is cached. */
async function firstFrameMs(browser, url) {
  const page = await openGame(browser, url, PROBED_SCREEN);
  const ms = await page.evaluate(() => window.probe.firstFrameMs);
  await page.close();
  return ms;
}

export async function startRows({ browser, gameUrl, baselineUrl }) {
  const pairs = [];
  for (let run = 0; run < RUNS; run++) {
    pairs.push([
      await firstFrameMs(browser, `${gameUrl}/fishing?quality=low&seed=1`),
      await firstFrameMs(browser, baselineUrl),
    ]);
  }
  return {
    'start of the lake, low': {
      'ms to the first frame': Math.round(median(pairs.map(([game]) => game))),
      'times baseline': against(ratioOf(pairs), BUDGET),
    },
  };
}
