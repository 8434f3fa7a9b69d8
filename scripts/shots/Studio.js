import { writeFile } from 'node:fs/promises';
import { createServer } from 'vite';
import { openGame } from '../sampleSaves.js';
import { capture, FILMING } from './film.js';

export const SCREENS = [
  { width: 375, height: 740, hasTouch: true, isMobile: true },
  { width: 768, height: 1024, hasTouch: true },
  { width: 1280, height: 720 },
];

/** Milliseconds. A sheet of every species is slow without a GPU. */
const LONGEST_PREVIEW = 1_800_000;

/** Opens pages one at a time, and files their pictures. */
export class Studio {
  constructor(browser, url, quality, folder, tiers) {
    Object.assign(this, { browser, url, quality, folder, tiers });
  }

  /** Visits a page of the game, whose time passes only by `takeClock` and which draws only for `keepFrame`. */
  film(path, { prepare = '', ...options }, act) {
    return this.visit(path, { ...options, prepare: FILMING + prepare }, async (page) => {
      // Parts of a scene are fetched after it is ready, and must join it at the same frame in every run.
      await page.waitForLoadState('networkidle');
      await act(page);
    });
  }

  async visit(path, options, act) {
    const url = new URL(path, this.url);
    if (!url.searchParams.has('quality')) url.searchParams.set('quality', this.quality);
    url.searchParams.set('seed', '1');
    const page = await openGame(this.browser, url.href, options);
    await act(page);
    await page.close();
  }

  async file(name, picture) {
    await writeFile(`${this.folder}/${name}.png`, picture);
    console.log(`shots/${name}.png`);
  }

  /** Lays pictures out in rows, as one. */
  async sheet(name, pictures, columns) {
    const page = await this.browser.newPage();
    const images = pictures.map(
      (picture) => `<img src="data:image/png;base64,${picture.toString('base64')}">`,
    );
    const grid = `display: inline-grid; grid-template-columns: repeat(${columns}, auto); gap: 4px; background: black`;
    await page.setContent(`<div style="${grid}">${images.join('')}</div>`);
    await this.file(name, await page.locator('div').screenshot());
    await page.close();
  }

  /** Files pages of dev/, which the build leaves out. `paths` maps a picture's name to its address, and `take` may file it otherwise. */
  async previews(paths, screen, take = async (name, page) => this.file(name, await capture(page))) {
    const server = await (await createServer({ logLevel: 'error', server: { port: 0 } })).listen();
    try {
      for (const [name, path] of Object.entries(paths)) {
        await this.visit(server.resolvedUrls.local[0] + path, screen, async (page) => {
          await page.waitForSelector('html[data-scene=ready]', {
            state: 'attached',
            timeout: LONGEST_PREVIEW,
          });
          await take(name, page);
        });
      }
    } finally {
      await server.close();
    }
  }
}
