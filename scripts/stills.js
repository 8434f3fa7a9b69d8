// Renders Landing's stills, the share image and the README's picture, from the built game. Build first, and again afterward.
// `npm run stills -- lake hero` renders the files so named.
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { serveDist } from '../bin/serve.js';
import { launchChromium } from './chromium.js';
import { ASSISTED, inWater, openGame, sampleState } from './sampleSaves.js';
import { takeClock } from './shots/clock.js';
import { FILMING, keepFrame } from './shots/film.js';
import { land } from './shots/landings.js';
import { scrollToStop } from './shots/scrolling.js';

const SCENE_ONLY = 'body * { visibility: hidden !important; } canvas { visibility: visible !important; }';
const WHOLE_PLATE = '[data-plate] { left: 0 !important; width: 100vw !important; height: 100vh !important; }';
const WITHOUT_CONTROLS = 'nav, a, button { visibility: hidden; }';
/** Long enough for the wind to lift her hair, and short of her first blink. */
const SETTLING_SECONDS = 1.5;
const WORTH_SHOWING_KG = 4;
const WIDE = { width: 1280, height: 720 };

/** The page and the canvas hear of a new size in real time. */
async function layOut(page, screen, style) {
  const sheet = await page.addStyleTag({ content: `* { transition: none !important; } ${style}` });
  await page.setViewportSize(screen);
  await page.waitForFunction((width) => document.querySelector('canvas').width === width, screen.width, {
    polling: 100,
  });
  await page.locator('[data-plate]').dispatchEvent('resize');
  await page.evaluate(() => window.tick(0));
  return () => sheet.evaluate((element) => element.remove());
}

const firstScreen = (screen, style, encode) => async (page) => {
  const restore = await layOut(page, screen, style);
  const picture = await keepFrame(page);
  await restore();
  return encode(sharp(picture));
};

/** The two plates have the proportions that the page gives them. */
const plate = (width) =>
  firstScreen({ width, height: 900 }, SCENE_ONLY + WHOLE_PLATE, (picture) => picture.avif({ quality: 48 }));

const chapter = (stop) => [
  `src/pages/landing/story/stills/${stop}.avif`,
  async (page) => {
    await layOut(page, WIDE, SCENE_ONLY);
    await scrollToStop(page, stop);
    return sharp(await keepFrame(page)).avif({ quality: 35, effort: 6 });
  },
];

/** Fishes until she has a good one across her arms. */
async function held(page) {
  const game = await takeClock(page);
  await land(page, game, 'arms', ({ weightKg }) => weightKg > WORTH_SHOWING_KG);
  await game.wait(2);
  return sharp(await keepFrame(page)).webp({ quality: 78 });
}

/** Each visit takes its files in order. */
const VISITS = [
  {
    path: '/?',
    files: [
      ['public/hero-wide.avif', plate(1710)],
      ['public/hero-tall.avif', plate(900)],
      [
        'public/share.jpg',
        firstScreen({ width: 1200, height: 630 }, WITHOUT_CONTROLS, (picture) =>
          picture.jpeg({ quality: 55, mozjpeg: true }),
        ),
      ],
      ...['waterline', 'shallows', 'blue', 'twilight', 'abyss', 'shore'].map(chapter),
    ],
  },
  {
    path: '/fishing?seed=4&',
    state: sampleState({ fish: 32, ...inWater(3) }),
    files: [['docs/lake.webp', held]],
  },
];

const wanted = process.argv.slice(2);
const browser = await launchChromium();
const site = await serveDist();
try {
  for (const { path, state, files } of VISITS) {
    const due = files.filter(([file]) => wanted.length === 0 || wanted.some((name) => file.includes(name)));
    if (due.length === 0) continue;
    const options = { ...WIDE, state, prepare: FILMING + ASSISTED };
    const page = await openGame(browser, `${site.url}${path}quality=high`, options);
    await (await takeClock(page)).wait(SETTLING_SECONDS);
    for (const [file, take] of due) {
      await (await take(page)).toFile(fileURLToPath(new URL(`../${file}`, import.meta.url)));
      console.log(file);
    }
    await page.close();
  }
} finally {
  await browser.close();
  site.close();
}
