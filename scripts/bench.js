// Frame cost and load cost of the built game, against the budgets. `npm run bench -- low` runs the scenes so named.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { createServer } from 'vite';
import { serveDist } from '../bin/serve.js';
import { installProbe } from './bench/probe.js';
import { launchChromium } from './chromium.js';
import { inWater, openGame, sampleState } from './sampleSaves.js';

const DIST = fileURLToPath(new URL('../dist', import.meta.url));
const SCREEN = { width: 1280, height: 720, prepare: installProbe };
const FRAMES = { warmUp: 2, timed: 5 };

/** `times` is a multiple of the baseline's frame time. */
const LAKE = {
  low: { draws: 45, triangles: 150_000, times: 2 },
  medium: { draws: 90, triangles: 600_000, times: 4 },
  high: { draws: 90, triangles: 600_000, times: 10 },
};
const TANK = { low: { draws: 40, megabytes: 48, times: 2 }, high: { draws: 40, megabytes: 128, times: 12 } };
const LOAD_KB = { landingScript: 125, dist: 950 };

const FULL_TANK = sampleState({ fish: 500, species: 128 });
const SCENES = [
  ...Object.entries(LAKE).flatMap(([quality, budget]) => [
    { name: `landing, ${quality}`, path: `/?quality=${quality}`, budget },
    ...[1, 2, 3, 4, 5, 6, 7, 8].map((tier) => ({
      name: `water ${tier}, ${quality}`,
      path: `/fishing?quality=${quality}&seed=1`,
      state: inWater(tier),
      budget,
    })),
  ]),
  ...Object.entries(TANK).map(([quality, budget]) => ({
    name: `full tank, ${quality}`,
    path: `/aquarium?tier=all&quality=${quality}`,
    state: FULL_TANK,
    budget,
  })),
];

const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];
const against = (value, most) => (most ? `${value} / ${most}${value > most ? ' OVER' : ''}` : String(value));
const gzippedKb = (paths) =>
  Math.round(paths.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0) / 1000);
const measure = (page) => page.evaluate(() => window.probe.measure());

/** Waits until its fish are built, which the workers do faster with nothing being drawn. */
async function openHeld(browser, url, state) {
  const page = await openGame(browser, url, { ...SCREEN, state });
  await page.evaluate(() => window.probe.hold());
  do {
    await page.waitForTimeout(3000);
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
    'fish textures, MB': against(Math.round(timed.at(-1)[0].textureBytes / 1e6), budget.megabytes),
    ms: Math.round(median(timed.map(([scene]) => scene.ms))),
    'times baseline': against(
      Number(median(timed.map(([scene, base]) => scene.ms / base.ms)).toFixed(1)),
      budget.times,
    ),
  };
}

/** The shell's scripts, and Landing's own with all that they import statically. */
function landingScripts() {
  const needed = new Set();
  function add(file) {
    const path = join(DIST, 'assets', file);
    if (needed.has(path)) return;
    needed.add(path);
    for (const [, imported] of readFileSync(path, 'utf8').matchAll(/(?:from|import)\s*"\.\/([^"]+\.js)"/g))
      add(imported);
  }
  add(readFileSync(join(DIST, 'index.html'), 'utf8').match(/assets\/([^"]+\.js)"/)[1]);
  add(readdirSync(join(DIST, 'assets')).find((file) => /^LandingPage.*\.js$/.test(file)));
  return [...needed];
}

const files = readdirSync(DIST, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
console.table({
  'script before Landing can be used': {
    'kB, gzipped': against(gzippedKb(landingScripts()), LOAD_KB.landingScript),
  },
  'all of dist/': {
    'kB, gzipped': against(gzippedKb(files.map((file) => join(file.parentPath, file.name))), LOAD_KB.dist),
  },
});

const filters = process.argv.slice(2);
const browser = await launchChromium();
const site = await serveDist();
const sources = await (
  await createServer({ logLevel: 'error', server: { port: 0 }, optimizeDeps: { noDiscovery: true } })
).listen();
try {
  const baseline = await openHeld(browser, `${sources.resolvedUrls.local[0]}scripts/bench/baseline.html`);
  const rows = {};
  for (const { name, path, state, budget } of SCENES) {
    if (filters.length > 0 && !filters.some((filter) => name.includes(filter))) continue;
    const page = await openHeld(browser, site.url + path, state);
    rows[name] = await compare(page, baseline, budget);
    console.error(`${name}: ${rows[name].ms} ms`);
    await page.close();
  }
  console.table(rows);
} finally {
  await browser.close();
  await sources.close();
  site.close();
}
