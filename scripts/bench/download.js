import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { against } from './figures.js';

const DIST = fileURLToPath(new URL('../../dist', import.meta.url));
const LANDING_BUDGET_KB = 125;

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

export const downloadRows = () => ({
  'script before Landing can be used': {
    'kB, gzipped': against(gzippedKb(landingScripts()), LANDING_BUDGET_KB),
  },
  'all of dist/': { 'kB, gzipped': against(gzippedKb(everyFile())) },
});
