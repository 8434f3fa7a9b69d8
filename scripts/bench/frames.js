import { ASSISTED, fullTank, inWater, openGame } from '../sampleSaves.js';
import { FILMING } from '../shots/film.js';
import { against, median, ratioOf } from './figures.js';
import { probedScreen } from './probe.js';

const FRAMES = { warmUp: 2, timed: 5 };

/** The frame time is a multiple of the baseline's: `above` with only the air in view, and otherwise `under`. */
const LAKE = {
  low: { draws: 45, triangles: 150_000, above: 2, under: 4 },
  medium: { draws: 90, triangles: 600_000, above: 4.5, under: 7 },
  high: { draws: 90, triangles: 600_000, above: 12, under: 15 },
};
const TANK = { low: { draws: 40, megabytes: 48, times: 2 }, high: { draws: 40, megabytes: 128, times: 13 } };
const TIERS = [1, 2, 3, 4, 5, 6, 7, 8];

/** Runs in the page. Casts whenever the line is in, and plays on for `seconds`, or else until a fish is landed. */
async function fishOn(seconds) {
  const [STEP, LONG_STEP, LONGEST] = [0.05, 0.25, 900];
  for (let left = seconds ?? LONGEST; left > 1e-6; left -= seconds ? STEP : LONG_STEP) {
    const { phase } = window.getGameState();
    if (phase === 'landed' && !seconds) return;
    if (phase === 'idle' || phase === 'lost') window.setGameState({ casting: true });
    await window.tick(seconds ? STEP : LONG_STEP);
  }
  if (!seconds) throw new Error('The assist landed no fish.');
}

/** The moments of one outing, in order, and the way to each from the one before. */
const MOMENTS = {
  above: (page) => page.evaluate(() => window.tick(0.1)),
  waterline: (page) => page.evaluate(fishOn, 1.15),
  below: (page) => page.evaluate(fishOn, 1.85),
  async 'a landing'(page) {
    await page.evaluate(fishOn);
    await page.evaluate(fishOn, 2);
  },
};

const measure = (page) => page.evaluate(() => window.probe.measure());

/** Waits until its fish are built, which the workers do faster with nothing being drawn. */
async function openHeld(browser, url, state) {
  const page = await openGame(browser, url, { ...probedScreen(), state });
  await page.evaluate(() => window.probe.hold());
  do {
    await page.waitForTimeout(1000);
    await measure(page);
  } while (await page.getByRole('progressbar').first().isVisible());
  return page;
}

/** Frames of the scene and of the baseline take turns, so that both suffer the same noise. */
async function compare(page, baseline, budget) {
  const pairs = [];
  for (let frame = 0; frame < FRAMES.warmUp + FRAMES.timed; frame++)
    pairs.push([await measure(page), await measure(baseline)]);
  const timed = pairs.slice(FRAMES.warmUp);
  const most = (field) => Math.round(Math.max(...timed.map(([scene]) => scene[field])));
  return {
    draws: against(most('draws'), budget.draws),
    triangles: against(most('triangles'), budget.triangles),
    'fish textures, MB': against(timed.at(-1)[0].textureBytes / 1e6, budget.megabytes),
    ms: Math.round(median(timed.map(([scene]) => scene.ms))),
    'times baseline': against(ratioOf(timed.map((pair) => pair.map(({ ms }) => ms))), budget.times),
  };
}

/** Plays one outing with nothing drawn, and stops the game's clock at each moment that is wanted. */
async function measureWater({ browser, gameUrl, baseline, wanted, record }, tier, quality) {
  const nameOf = (moment) => `${moment} in water ${tier}, ${quality}`;
  const moments = Object.keys(MOMENTS);
  const last = moments.findLastIndex((moment) => wanted(nameOf(moment)));
  if (last < 0) return;
  const screen = probedScreen();
  const page = await openGame(browser, `${gameUrl}/fishing?quality=${quality}&seed=1`, {
    ...screen,
    prepare: `${screen.prepare}; ${FILMING} ${ASSISTED}`,
    state: inWater(tier),
  });
  const paint = (isPainting) =>
    page.evaluate((isPainting) => void (window.isPainting = isPainting), isPainting);
  for (const moment of moments.slice(0, last + 1)) {
    await MOMENTS[moment](page);
    if (moment === 'above') await page.evaluate(() => void (window.probe.links = 0));
    if (!wanted(nameOf(moment))) continue;
    const { above, under, ...counts } = LAKE[quality];
    await paint(true);
    const row = await compare(page, baseline, { ...counts, times: moment === 'above' ? above : under });
    await paint(false);
    record(nameOf(moment), {
      ...row,
      'shaders linked': against(await page.evaluate(() => window.probe.links), 0),
    });
  }
  await page.close();
}

async function measurePage({ browser, gameUrl, baseline, wanted, record }, name, path, budget, state) {
  if (!wanted(name)) return;
  const page = await openHeld(browser, gameUrl + path, state);
  record(name, await compare(page, baseline, budget));
  await page.close();
}

export async function frameRows({ browser, gameUrl, baselineUrl }, wanted) {
  const rows = {};
  function record(name, row) {
    rows[name] = row;
    console.error(`${name}: ${Object.values(row).join(', ')}`);
  }
  const run = { browser, gameUrl, baseline: await openHeld(browser, baselineUrl), wanted, record };
  for (const [quality, budget] of Object.entries(LAKE)) {
    await measurePage(run, `landing, ${quality}`, `/?quality=${quality}`, { ...budget, times: budget.above });
    for (const tier of TIERS) await measureWater(run, tier, quality);
  }
  for (const [quality, budget] of Object.entries(TANK))
    await measurePage(
      run,
      `full tank, ${quality}`,
      `/aquarium?tier=all&quality=${quality}`,
      budget,
      fullTank(),
    );
  await run.baseline.close();
  return rows;
}
