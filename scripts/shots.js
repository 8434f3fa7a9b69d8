// Screenshots of the built game, into shots/. `npm run shots -- waters motion --quality high` picks the sets.
import { mkdir } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { serveDist } from '../bin/serve.js';
import { launchChromium } from './chromium.js';
import { fish, heroine, landing, motion, waters } from './shots/art.js';
import { climb } from './shots/climb.js';
import { leviathan } from './shots/leviathan.js';
import { pages } from './shots/pages.js';
import { Studio } from './shots/Studio.js';

const SETS = { pages, landing, waters, motion, climb, leviathan, heroine, fish };
const FOLDER = fileURLToPath(new URL('../shots', import.meta.url));

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { quality: { type: 'string', default: 'low' } },
});
const names = positionals.length > 0 ? positionals : ['pages'];
const unknown = names.find((name) => name !== 'all' && !Object.hasOwn(SETS, name));
if (unknown) {
  console.error(`There is no set named "${unknown}". Choose from: all, ${Object.keys(SETS).join(', ')}.`);
  process.exit(1);
}

await mkdir(FOLDER, { recursive: true });
const browser = await launchChromium();
const site = await serveDist();
try {
  const studio = new Studio(browser, site.url, values.quality, FOLDER);
  for (const name of names.includes('all') ? Object.keys(SETS) : names) await SETS[name](studio);
} finally {
  await browser.close();
  site.close();
}
