// Renders Landing's stills, the share image and the README's picture, from the built game. Build first, and again afterward.
// `npm run stills -- lake` renders the files so named.
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { serveDist } from '../bin/serve.js';
import { launchChromium } from './chromium.js';
import { openGame } from './sampleSaves.js';
import { takeClock } from './shots/clock.js';
import { capture } from './shots/film.js';

const SCENE_ONLY = `
  body * { visibility: hidden; }
  canvas { visibility: visible; }
  [data-plate] { left: 0 !important; width: 100vw !important; height: 100vh !important; }`;
const WITHOUT_CONTROLS = 'nav, a, button, .label { visibility: hidden; }';
/** Long enough for the wind to lift her hair, and short of her first blink. */
const SETTLING_SECONDS = 1.5;

async function landing(page, style) {
  await page.addStyleTag({ content: `* { transition: none !important; } ${style}` });
  // The page measures its plate again on a resize.
  await page.locator('[data-plate]').dispatchEvent('resize');
  await (await takeClock(page)).wait(SETTLING_SECONDS);
}

async function fight(page) {
  const game = await takeClock(page);
  await page.getByRole('button', { name: 'Dismiss the controls' }).click();
  await game.hook();
  // By now the fish is up, and the camera has the angler back in the picture.
  const isUp = ({ view, hooked }) => view === 'waterline' && hooked.stamina < 28;
  const { hooked } = await game.fightUntil(
    (state) => isUp(state) && state.hooked.tension > 45 && !state.hooked.cue,
  );
  if (!hooked) throw new Error('The fight ended before the rod was bent enough for the picture.');
}

const plate = (width) => ({
  path: '/?',
  screen: { width, height: 900 },
  stage: (page) => landing(page, SCENE_ONLY),
  encode: (picture) => picture.avif({ quality: 48 }),
});

/** The two plates have the proportions that the page gives them. */
const STILLS = {
  'public/hero-wide.avif': plate(1710),
  'public/hero-tall.avif': plate(900),
  'public/share.jpg': {
    path: '/?',
    screen: { width: 1200, height: 630 },
    stage: (page) => landing(page, WITHOUT_CONTROLS),
    encode: (picture) => picture.jpeg({ quality: 55, mozjpeg: true }),
  },
  'docs/lake.webp': {
    path: '/fishing?seed=4&',
    screen: { width: 1280, height: 720 },
    stage: fight,
    encode: (picture) => picture.webp({ quality: 80 }),
  },
};

const [wanted = ''] = process.argv.slice(2);
const browser = await launchChromium();
const site = await serveDist();
try {
  for (const [file, { path, screen, stage, encode }] of Object.entries(STILLS)) {
    if (!file.includes(wanted)) continue;
    const page = await openGame(browser, `${site.url}${path}quality=high`, screen);
    await stage(page);
    await encode(sharp(await capture(page))).toFile(fileURLToPath(new URL(`../${file}`, import.meta.url)));
    await page.close();
    console.log(file);
  }
} finally {
  await browser.close();
  site.close();
}
