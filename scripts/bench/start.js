import { setTimeout } from 'node:timers/promises';
import { openGame } from '../sampleSaves.js';
import { against, median, ratioOf } from './figures.js';
import { PROBED_SCREEN } from './probe.js';

const RUNS = 5;
const BUDGET = 2;
/** The renderer goes on with a closed page's frames, which must not slow the next page. */
const SETTLING_MS = 1500;

/** Each page has a browser profile of its own, so no file is cached. */
async function startOf(browser, url) {
  const page = await openGame(browser, url, PROBED_SCREEN);
  const moments = await page.evaluate(() => ({ ...window.probe }));
  await page.close();
  await setTimeout(SETTLING_MS);
  return moments;
}

export async function startRows({ browser, gameUrl, baselineUrl }) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    runs.push({
      lake: await startOf(browser, `${gameUrl}/fishing?quality=low&seed=1`),
      baseline: await startOf(browser, baselineUrl),
    });
  }
  const rowOf = (moment) => ({
    ms: Math.round(median(runs.map(({ lake }) => lake[moment]))),
    'times baseline': against(
      ratioOf(runs.map(({ lake, baseline }) => [lake[moment], baseline[moment]])),
      BUDGET,
    ),
  });
  return {
    'start of the lake, low: water, sky and shore': rowOf('firstFrameMs'),
    'start of the lake, low: the whole scene': rowOf('readyMs'),
  };
}
