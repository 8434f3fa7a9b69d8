// The built game's costs, against their budgets. `npm run bench -- low start` runs the rows so named.
import { serveDist } from '../bin/serve.js';
import { downloadRows } from './bench/download.js';
import { frameRows } from './bench/frames.js';
import { realTimeRows } from './bench/realTime.js';
import { savingRows } from './bench/saving.js';
import { serveBaseline } from './bench/serveBaseline.js';
import { startRows } from './bench/start.js';
import { launchChromium } from './chromium.js';

const filters = process.argv.slice(2);
const wanted = (name) => filters.length === 0 || filters.some((filter) => name.includes(filter));

function print(rows) {
  if (Object.keys(rows).length > 0) console.table(rows);
}

if (wanted('save')) print(await savingRows());

const browser = await launchChromium();
const [site, baseline] = await Promise.all([serveDist(), serveBaseline()]);
try {
  const bench = { browser, gameUrl: site.url, baselineUrl: baseline.url };
  if (wanted('download')) print(await downloadRows(bench));
  if (wanted('start')) print(await startRows(bench));
  print(await frameRows(bench, wanted));
  print(await realTimeRows(bench, wanted));
} finally {
  await browser.close();
  await baseline.close();
  site.close();
}
