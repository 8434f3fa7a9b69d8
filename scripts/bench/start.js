import { setTimeout } from 'node:timers/promises';
import { openGame } from '../sampleSaves.js';
import { against, median, ratioOf } from './figures.js';
import { probedScreen, SIGNS } from './probe.js';

/** Start times are noisy: the median of a few moves by a fifth from run to run. */
const RUNS = 21;
/** Multiples of the baseline's start. The whole scene waits for every shader, those for under water among them. */
const BUDGET = { firstFrame: 2, whole: 7 };
/** The renderer goes on with a closed page's frames, which must not slow the next page. */
const SETTLING_MS = 1500;

/** Each page has a browser profile of its own, so no file is cached. */
async function msUntil(sign, browser, url) {
  const page = await openGame(browser, url, probedScreen(sign));
  const ms = await page.evaluate(() => window.probe.signMs);
  await page.close();
  await setTimeout(SETTLING_MS);
  return ms;
}

export async function startRows({ browser, gameUrl, baselineUrl }) {
  const lakeUrl = `${gameUrl}/fishing?quality=low&seed=1`;
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    runs.push({
      firstFrame: await msUntil(SIGNS.firstFrame, browser, lakeUrl),
      baseline: await msUntil(SIGNS.whole, browser, baselineUrl),
      whole: await msUntil(SIGNS.whole, browser, lakeUrl),
    });
  }
  const rowOf = (moment) => ({
    ms: Math.round(median(runs.map((run) => run[moment]))),
    'times baseline': against(ratioOf(runs.map((run) => [run[moment], run.baseline])), BUDGET[moment]),
  });
  return {
    'start of the lake, low: water, sky and shore': rowOf('firstFrame'),
    'start of the lake, low: the whole scene': rowOf('whole'),
  };
}
