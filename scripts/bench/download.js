import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { against } from './figures.js';

const DIST = fileURLToPath(new URL('../../dist', import.meta.url));
const BUDGET_KB = { landing: 125, firstCast: 850, all: 1250 };

const gzippedKb = (paths) => paths.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0) / 1000;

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

const everyFile = () =>
  readdirSync(DIST, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((file) => join(file.parentPath, file.name));

/** Every file that a new player's browser has asked for, the worker's too, by the time that the lake is ready. */
async function filesBeforeCast({ browser, gameUrl }) {
  const context = await browser.newContext({
    viewport: { width: 640, height: 360 },
    serviceWorkers: 'block',
  });
  const asked = new Set();
  context.on(
    'request',
    (request) => request.url().startsWith(gameUrl) && asked.add(new URL(request.url()).pathname),
  );
  const page = await context.newPage();
  await page.goto(`${gameUrl}/fishing?quality=low&seed=1`);
  await page.waitForSelector('html[data-scene=ready]', { state: 'attached', timeout: 300_000 });
  await context.close();
  return [...new Set([...asked].map((path) => join(DIST, extname(path) ? path : 'fishing/index.html')))];
}

const rowOf = (paths, budget) => ({ 'kB, gzipped': against(gzippedKb(paths), budget) });

export const downloadRows = async (bench) => ({
  'script before Landing can be used': rowOf(landingScripts(), BUDGET_KB.landing),
  'everything before the first cast': rowOf(await filesBeforeCast(bench), BUDGET_KB.firstCast),
  'all of dist/': rowOf(everyFile(), BUDGET_KB.all),
});
