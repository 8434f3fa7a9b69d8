import { inWater, openGame, sampleState } from '../sampleSaves.js';
import { FILMING } from '../shots/film.js';
import { against, median, ratioOf } from './figures.js';
import { probedScreen } from './probe.js';

const FRAMES = { warmUp: 2, timed: 5 };

/** `times` is a multiple of the baseline's frame time. */
const LAKE = {
  low: { draws: 45, triangles: 150_000, times: 2 },
  medium: { draws: 90, triangles: 600_000, times: 4 },
  high: { draws: 90, triangles: 600_000, times: 10 },
};
const UNDER = { ...LAKE.low, times: 4 };
/** Seconds after a cast, by which the camera has swung to the waterline, and has gone under. */
const AFTER_CAST = { waterline: 1.15, below: 3 };
const TIERS = [1, 2, 3, 4, 5, 6, 7, 8];
const TANK = { low: { draws: 40, megabytes: 48, times: 2 }, high: { draws: 40, megabytes: 128, times: 12 } };

/** A few more than swim at once, since only one Leviathan is kept. */
const FULL_TANK = sampleState({ fish: 510, species: 128 });
const SCENES = [
  ...Object.entries(LAKE).flatMap(([quality, budget]) => [
    { name: `landing, ${quality}`, path: `/?quality=${quality}`, budget },
    ...TIERS.map((tier) => ({
      name: `water ${tier}, ${quality}`,
      path: `/fishing?quality=${quality}&seed=1`,
      state: inWater(tier),
      budget,
    })),
  ]),
  ...Object.entries(AFTER_CAST).flatMap(([view, afterCast]) =>
    TIERS.map((tier) => ({
      name: `${view} in water ${tier}, low`,
      path: '/fishing?quality=low&seed=1',
      state: inWater(tier),
      budget: UNDER,
      afterCast,
    })),
  ),
  ...Object.entries(TANK).map(([quality, budget]) => ({
    name: `full tank, ${quality}`,
    path: `/aquarium?tier=all&quality=${quality}`,
    state: FULL_TANK,
    budget,
  })),
];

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

/** Casts, plays on for so many seconds with nothing drawn, and stops the game's clock there. */
async function openAfterCast(browser, url, state, seconds) {
  const screen = probedScreen();
  const page = await openGame(browser, url, { ...screen, prepare: `${screen.prepare}; ${FILMING}`, state });
  await page.evaluate(async (seconds) => {
    await window.tick(0.1);
    window.probe.links = 0;
    window.setGameState({ casting: true });
    for (let left = seconds; left > 0; left -= 0.05) await window.tick(0.05);
    window.isPainting = true;
  }, seconds);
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

export async function frameRows({ browser, gameUrl, baselineUrl }, wanted) {
  const baseline = await openHeld(browser, baselineUrl);
  const rows = {};
  for (const { name, path, state, budget, afterCast } of SCENES.filter(({ name }) => wanted(name))) {
    const page = await (afterCast ? openAfterCast : openHeld)(browser, gameUrl + path, state, afterCast);
    rows[name] = await compare(page, baseline, budget);
    if (afterCast) rows[name]['shaders linked'] = against(await page.evaluate(() => window.probe.links), 0);
    console.error(`${name}: ${Object.values(rows[name]).join(', ')}`);
    await page.close();
  }
  return rows;
}
