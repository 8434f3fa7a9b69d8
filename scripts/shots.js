// Screenshots of the built game, into shots/. `npm run shots -- waters motion --quality high` picks the sets,
// and `--waters 1,8` narrows those that go through the waters.
import { mkdir } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { serveDist } from '../bin/serve.js';
import { launchChromium } from './chromium.js';
import { fish, heroine, landing, motion, waters } from './shots/art.js';
import { cast } from './shots/cast.js';
import { climb } from './shots/climb.js';
import { cursed } from './shots/cursed.js';
import { deep } from './shots/deep.js';
import { fights } from './shots/fights.js';
import { landings } from './shots/landings.js';
import { leviathan } from './shots/leviathan.js';
import { night } from './shots/night.js';
import { pages } from './shots/pages.js';
import { Studio } from './shots/Studio.js';
import { tank } from './shots/tank.js';

const SETS = {
  pages,
  landing,
  waters,
  deep,
  fights,
  motion,
  climb,
  leviathan,
  night,
  heroine,
  cast,
  landings,
  fish,
  cursed,
  tank,
};
const FOLDER = fileURLToPath(new URL('../shots', import.meta.url));

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    quality: { type: 'string', default: 'low' },
    waters: { type: 'string', default: '1,2,3,4,5,6,7,8' },
  },
});
const names = positionals.length > 0 ? positionals : ['pages'];
const unknown = names.find((name) => name !== 'all' && !Object.hasOwn(SETS, name));
if (unknown) {
  console.error(`There is no set named "${unknown}". Choose from: all, ${Object.keys(SETS).join(', ')}.`);
  process.exit(1);
}
if (!/^[1-8](,[1-8])*$/.test(values.waters)) {
  console.error(
    `--waters takes numbers from 1 to 8 with commas between, such as 1,8, and not "${values.waters}".`,
  );
  process.exit(1);
}

await mkdir(FOLDER, { recursive: true });
const browser = await launchChromium();
const site = await serveDist();
try {
  const studio = new Studio(browser, site.url, values.quality, FOLDER, values.waters.split(',').map(Number));
  for (const name of names.includes('all') ? Object.keys(SETS) : names) await SETS[name](studio);
} finally {
  await browser.close();
  site.close();
}
