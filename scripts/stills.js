// Renders Landing's stills and the share image into public/, from the built game. Build first, and again afterward.
import { writeFile } from 'node:fs/promises';
import { serveDist } from '../bin/serve.js';
import { launchChromium } from './chromium.js';

const SCENE_ONLY = `
  body * { visibility: hidden; }
  canvas { visibility: visible; }
  [data-plate] { left: 0 !important; width: 100vw !important; height: 100vh !important; }`;
const WITHOUT_CONTROLS = 'nav, a, button, .label { visibility: hidden; }';
/** A frame of high quality can take many seconds without a GPU. */
const PATIENCE_MS = 300_000;
/** Long enough for the wind to lift her hair, and short of her first blink. */
const SETTLING = { frames: 3, ms: 1500 };

/** The two plates have the proportions that the page gives them. */
const STILLS = [
  { file: 'hero-wide.webp', format: 'webp', width: 1710, height: 900, style: SCENE_ONLY },
  { file: 'hero-tall.webp', format: 'webp', width: 900, height: 900, style: SCENE_ONLY },
  { file: 'share.jpg', format: 'jpeg', width: 1200, height: 630, style: WITHOUT_CONTROLS },
];

/** Runs in the page. */
async function settleAndFreeze({ frames, ms }) {
  const until = performance.now() + ms;
  for (let frame = 0; frame < frames || performance.now() < until; frame++)
    await new Promise(requestAnimationFrame);
  window.requestAnimationFrame = () => 0;
}

async function render(browser, url, { file, format, width, height, style }) {
  const page = await browser.newPage({ viewport: { width, height } });
  page.setDefaultTimeout(PATIENCE_MS);
  await page.goto(`${url}/?quality=high`);
  await page.addStyleTag({ content: `* { transition: none !important; } ${style}` });
  // The page measures its plate again on a resize.
  await page.locator('[data-plate]').dispatchEvent('resize');
  await page.waitForSelector('html[data-scene=ready]', { state: 'attached' });
  await page.evaluate(settleAndFreeze, SETTLING);
  const devtools = await page.context().newCDPSession(page);
  const { data } = await devtools.send('Page.captureScreenshot', { format, quality: 80 });
  await writeFile(new URL(`../public/${file}`, import.meta.url), data, 'base64');
  await page.close();
  console.log(`public/${file}`);
}

const browser = await launchChromium();
const server = await serveDist();
try {
  for (const still of STILLS) await render(browser, server.url, still);
} finally {
  await browser.close();
  server.close();
}
